format: 1
title: Texas Hold'em
summary: No-limit poker with two cards each and five shared.
credits: Traditional.
players: {min: 2, max: 6, default: 3}
include: standard-pack

rules:
  Aim: >
    Win chips, by holding the best poker hand or by betting so that everyone else gives up. A player with no chips is
    out. The game ends when one player has them all, or after 20 hands (`hands`). Your score is your gain or loss.
  The deal: >
    A marker, the button, moves on one seat for each hand. The two players after it must bet the small blind and the big
    blind, usually 1 and 2 chips; when only two play, the button bets the small one. Everyone gets two hidden cards.
  The board: >
    There is a round of betting, begun by the player after the big blind. Then five shared cards are turned up:
    three (the flop), one (the turn) and one more (the river). Each time there is another round, begun after the button.
  Betting: >
    If you owe nothing you may check, which bets nothing. Otherwise call, to match the highest bet, or fold, to give up
    the hand. In either case you may raise instead, naming the total of your bet for this round. A raise must add at
    least the big blind, and at least as much as any earlier raise in the round. The round ends when everyone still in
    has had a turn and matched the bet. If all but one fold, that player takes the pot.
  All in: >
    You may put in all your chips even if they are too few for a full call or raise. You then bet no more, and can win
    from each player only as much as you put in; the rest is a side pot for the others. Those who have already had a
    turn may raise again only if the bet has since risen by a full raise.
  The showdown: >
    After the last round, each player still in makes their best five cards from their own two and the board. The best
    hand takes the pot. Equal hands split it, and odd chips go to the first of them after the button.
  The hands: >
    From the best down, these are a straight flush, four of a kind, a full house (three of a kind and a pair), a flush
    (five of one suit), a straight (five ranks in a row), three of a kind, two pairs, a pair, and a high card. Between
    hands of one kind, compare the ranks of the largest groups first, and then the other cards from the highest down.
    Aces are high, but also begin the lowest straight, A 2 3 4 5. No suit beats another.

options:
  stack: {default: 100, min: 2, help: The chips that each player starts with.}
  big_blind: {default: 2, min: 2, help: "The big blind. The small blind is half of it, rounded down."}
  hands: {default: 20, min: 1, help: The most hands in a game.}

data:
  kinds: [a high card, a pair, two pairs, three of a kind, a straight, a flush, a full house, four of a kind,
          a straight flush]

decks:
  pack:
    fields:
      value: position(rank) + 2

zones:
  deck: {starts_with: pack, seen_by: nobody}
  hand: {per_player: true, seen_by: owner}
  board: {seen_by: all}
  muck: {seen_by: nobody, memory_aid: false}

vars:
  deal: {start: 0, shown: false}
  button: players[-1]
  chips: {per_player: true, start: stack}
  bet: {per_player: true, start: 0, shown: false}             # in this round
  paid: {per_player: true, start: 0, shown: false}            # in this hand
  acted_at: {per_player: true, start: none, shown: false}     # `to_match` after their last turn in this round
  showing: {per_player: true, start: [], shown: false}        # the strength of their hand at the showdown
  to_match: {start: 0, shown: false}
  min_raise: {start: 0, shown: false}

define:
  still_in: "[player for player in players_from(after(button)) if player.hand]"
  next_in(player): "[other for other in players_from(after(player)) if other.hand][0]"
  can_bet(player): player.hand and player.chips > 0
  has_rival(player): any(can_bet(other) for other in players if other != player)
  must_act(player): can_bet(player) and (player.bet < to_match or (player.acted_at == none and has_rival(player)))
  to_call: min(to_match - me.bet, me.chips)
  all_in: me.bet + me.chips
  strength(cards):      # a list of the hand's kind and then its ranks; the greater list wins
    let:
      sets: reversed(sorted([[len(alike), alike[0].value] for alike in groups(cards, 'value')]))
      shape: "[set[0] for set in sets]"
      ranks: "[set[1] for set in sets]"
      ace_low: ranks == [14, 5, 4, 3, 2]
      straight: ace_low or consecutive(cards, 'value')
      flush: len(distinct(cards, 'suit')) == 1
      kind: >
        'a straight flush' if straight and flush else 'four of a kind' if shape == [4, 1]
        else 'a full house' if shape == [3, 2] else 'a flush' if flush else 'a straight' if straight
        else 'three of a kind' if shape == [3, 1, 1] else 'two pairs' if shape == [2, 2, 1]
        else 'a pair' if shape == [2, 1, 1, 1] else 'a high card'
    be: "[position(kind, kinds)] + ([5, 4, 3, 2, 1] if ace_low else ranks)"
  best_hand: max(strength(five) for five in subsets(me.hand + board, 5))

flow:
  - until: deal == hands or len([player for player in players if player.chips]) == 1
    do:
      - {add: 1, to: deal}
      - quiet: true
        do:
          - {move: hand + board + muck, to: deck}
          - {shuffle: deck}
          - {deal: 2, from: deck, to: "[player.hand for player in players if player.chips]"}
      - {set: button, to: next_in(button)}
      - say: Hand {deal}. {button} has the button.
      - {phase: preflop, call: blinds}
      - {phase: flop, if: len(still_in) > 1, call: "turn_up('flop', 3)"}
      - {phase: turn, if: len(still_in) > 1, call: "turn_up('turn', 1)"}
      - {phase: river, if: len(still_in) > 1, call: "turn_up('river', 1)"}
      - {phase: showdown, call: showdown}

procedures:
  pay(player, amount):
    - {add: -amount, to: player.chips}
    - {add: amount, to: player.bet}
    - {add: amount, to: player.paid}
  blinds:
    - {let: small, be: button if len(still_in) == 2 else next_in(button)}
    - {let: big, be: next_in(small)}
    - call: pay(small, min(big_blind // 2, small.chips))
    - call: pay(big, min(big_blind, big.chips))
    - say: "{small} bets the small blind of {small.bet}, and {big} the big blind of {big.bet}."
    - {set: to_match, to: big_blind}
    - call: betting(after(big))
  turn_up(name, count):
    - {deal: 1, from: deck, to: muck, quiet: true}
    - {deal: count, from: deck, to: board, tell: "The {name} is {cards}."}
    - call: betting(after(button))
  betting(first):
    - {set: acted_at, to: none}
    - {set: min_raise, to: big_blind}
    - turns: first
      while: len(still_in) > 1 and any(must_act(player) for player in players)
      skip: not must_act(me)
      do:
        - choose: fold, check, call, raise
        - {set: me.acted_at, to: to_match}
    - {set: bet, to: 0}
    - {set: to_match, to: 0}
  showdown:
    - each_player: players
      do:
        - {let: unmatched, be: me.paid - max(other.paid for other in others)}
        - if: unmatched > 0
          do:
            - say: "{me} takes back {unmatched} that nobody matched."
            - {add: -unmatched, to: me.paid}
            - {add: unmatched, to: me.chips}
    - if: len(still_in) > 1
      each_player: still_in
      do:
        - {show: me.hand, quiet: true}
        - {set: me.showing, to: best_hand}
        - say: "{me} shows {me.hand}, and has {kinds[me.showing[0]]}."
    - call: award('the pot')
    - {while: paid, do: [call: "award('a side pot')"]}
  award(name):      # a pot takes from each player as much as the shortest of its claimants has paid
    - {let: claimants, be: "[player for player in still_in if player.paid]"}
    - {let: level, be: min(player.paid for player in claimants)}
    - {let: pot, be: "sum(min(player.paid, level) for player in players)"}
    - {let: winners, be: "where(claimants, showing=max(player.showing for player in claimants))"}
    - each_player: winners
      do:
        - {let: share, be: "pot // len(winners) + (1 if position(me, winners) < pot % len(winners) else 0)"}
        - {add: share, to: me.chips}
        - say: "{me} wins {share} from {name}."
    - {each_player: players, do: [{set: me.paid, to: "max(me.paid - level, 0)"}]}

actions:
  fold:
    help: Give up this hand, and the chips that you have put in.
    require:
      You can check: me.bet < to_match
    tell: "{me} folds."
    do: [{move: me.hand, to: muck, quiet: true}]
  check:
    help: Stay in without betting.
    require:
      There is a bet to call: me.bet == to_match
    tell: "{me} checks."
  call:
    help: Match the highest bet.
    require:
      There is no bet to call: me.bet < to_match
    note: "{to_call}{', all in' if to_call == me.chips else ''}"
    tell: "{me} calls {to_call}{', and is all in' if to_call == me.chips else ''}."
    do: [call: "pay(me, to_call)"]
  raise:
    help: Bet or raise, to this total for the round.
    prompt: "{'Raise your bet to a new total' if to_match else 'Bet some chips'}."
    also_called: [bet]
    require:
      You cannot cover the bet: all_in > to_match
      The betting was not reopened: me.acted_at == none or to_match - me.acted_at >= min_raise
      Nobody is left to call: has_rival(me)
    pick:
      total: {from: "range(min(to_match + min_raise, all_in), all_in + 1)", listed: 600}
    tell: "{me} {'raises to' if to_match else 'bets'} {total}{', and is all in' if total == all_in else ''}."
    do:
      - {set: min_raise, to: "max(min_raise, total - to_match)"}
      - {set: to_match, to: total}
      - call: pay(me, total - me.bet)

scoring:
  lines:
    chips: {help: "The chips that you have won, less those lost.", live: true, points: me.chips + me.paid - stack}

strategies:
  heuristic:      # it bets on what it holds, and never bluffs
    define:
      high: max(card.value for card in me.hand)
      low: min(card.value for card in me.hand)
      opening: 2 if low == high >= 5 or low + high >= 22 else 1 if low == high or high >= 13 or low >= 7 else 0
      paired: "[card.value for card in me.hand if low == high or where(board, value=card.value)]"
      beats_the_board: len(board) < 5 or best_hand[:2] > strength(board)[:2]
      power: >      # 3 is strong, 2 good, 1 fair and 0 weak
        opening if not board
        else 3 if len(distinct(paired)) == 2 or (best_hand[0] >= 3 + (not paired) and beats_the_board)
        else 0 if not paired else 2 if max(paired) >= max(card.value for card in board) else 1
      pot: sum(paid)
    prefer:
      - choose: raise
        if: total <= to_match + max(pot, min_raise) and power >= (2 if to_match <= big_blind else 3)
        lowest: abs(total - to_match - pot * 2 // 3)
        why: builds the pot while your hand is likely to be the best
      - {choose: check, why: stays in for nothing}
      - choose: call
        if: 100 * to_call <= [25, 35, 50, 100][power] * (pot + to_call)      # the share of the pot that it hopes for
        why: costs {to_call}, which your hand is worth in a pot of {pot}
      - {choose: fold, why: "saves {to_call}, which is more than your hand is worth"}

display:
  zones:
    deck: {at: nowhere}
    muck: {at: nowhere}
    board: {as: row}
  values:
    hand: "{deal} of {hands}"
    pot: {text: "{sum(paid)}", if: paid}
    bet: {text: "{me.bet}", if: me.bet}
    all in: {text: "", if: me.hand and me.paid and not me.chips}
    folded: {text: "", if: not me.hand and me.chips}
    out: {text: "", if: not me.hand and not me.chips}
    holding: {text: "{kinds[best_hand[0]]}", if: me.hand and board}
  prompts:
    raise: Check, call or fold, or raise your bet to a new total.
