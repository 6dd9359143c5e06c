format: 1
title: Rummy
summary: Draw and discard to make sets and runs, and be the first to empty your hand.
credits: Traditional.
players: 2 to 4
include: standard-pack

rules:
  Aim: Be the first to get rid of your cards, deal after deal, until someone has 100 points. The highest score wins.
  The deal: >
    Two players get 10 cards each, and three or four get 7. One card starts the discard pile, and the rest
    are the stock. The next seat starts the next deal.
  Your turn: >
    Draw from the stock, or take the top discard. Then meld and lay off as often as you like, and end by discarding.
    You may not discard the card that you have just taken from the pile, unless it is your last.
    When the stock runs out, all the discards but the top one are shuffled into a new one.
  Melds: >
    A meld goes face up on the table. It is a set of three or four cards of one rank (7C 7D 7S), or a run of three
    or more in one suit (9H 10H JH). Aces are low. To lay off is to add a card that fits to anyone's meld.
  Going out: >
    Play or discard your last card, and you score every card left in the other hands: 1 for an ace, 10 for a jack,
    queen or king, and its number for any other. Go out in one turn, with nothing put down before, and you have
    gone rummy, which scores double.
  A blocked deal: If nobody goes out, whoever holds the fewest points scores the difference from each other hand.

own_rules:
  - So that every deal ends, it is blocked after 60 turns. Players who tie for the lowest hand each score in full.
  - So that every game ends, it stops after 20 deals (`max_deals`). Players level at the top share the win.

options:
  target: {default: 100, min: 1, help: The score that ends the game.}
  max_deals: {default: 20, min: 1, max: 25, help: The most deals in a game.}
  aces_high: {default: false, help: "An ace may also follow a king (Q K A, but never K A 2), and counts 15."}
  block: {default: false, help: The deal is blocked as soon as a turn ends with the stock empty.}
  meld_first: {default: false, help: You may lay off only once you have made a meld of your own.}
  must_discard: {default: false, help: You can go out only by discarding.}
  rummy_bonus: {default: true, help: Going rummy scores double.}

decks:
  pack:
    each:
      rank: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]      # aces low
    fields:
      low: position(rank) + 1      # its place in a run, with the ace as 1
      high: 14 if rank == 'A' else low
      points: 15 if aces_high and rank == 'A' else min(low, 10)

zones:
  stock: {starts_with: pack, seen_by: nobody}
  discards: {seen_by: all}
  meld: {keys: "range(1, 9)", seen_by: all, ordered: false}      # four hands of 7 make eight melds at most
  hand: {per_player: true, seen_by: owner}

vars:
  deal: 0
  turn: 0
  taken: {start: none, shown: false}      # the card taken from the discards in this turn
  melded: {per_player: true, start: false, shown: false}

define:
  hand_size: 10 if len(players) == 2 else 7
  is_set(cards): len(distinct(cards, 'rank')) == 1
  in_order(cards): consecutive(cards, 'low') or (aces_high and consecutive(cards, 'high'))
  is_run(cards): len(distinct(cards, 'suit')) == 1 and in_order(cards)
  melds: "[n for n in keys(meld) if meld[n]]"
  can_spare(count): not must_discard or len(me.hand) > count
  held(p): sum(c.points for c in p.hand)
  winnings: sum(held(p) - held(me) for p in others) if held(me) == min(held(p) for p in players) else 0

flow:
  - until: deal == max_deals or any(p.score >= target for p in players)
    do:
      - {add: 1, to: deal}
      - {set: turn, to: 0}
      - {set: melded, to: false}      # a bare name sets everyone's
      - say: Deal {deal}.
      - quiet: true
        do:
          - {move: hand + meld + discards, to: stock}
          - {shuffle: stock}
          - {deal: hand_size, from: stock, to: hand}
          - {deal: 1, from: stock, to: discards}
      - phase: play
        turns: after(first_player, deal - 1)
        do: [call: take_turn]

procedures:
  take_turn:
    - {add: 1, to: turn}
    - {let: nothing_down, be: len(me.hand) == hand_size}
    - choose: draw, take
    - phase: melding
      while: me.hand
      do: [choose: "meld_set, meld_run, lay, discard"]
    - {set: taken, to: none}
    - if: not me.hand
      do:
        - say: "{me} goes {'rummy' if nothing_down else 'out'}."
        - call: count_hands
        - {if: nothing_down and rummy_bonus, score: going_rummy}
        - stop: play
    - if: turn == 60 or (block and not stock)
      do: [say: The deal is blocked., call: count_hands, stop: play]
    - if: not stock
      do:
        - {move: "discards[:-1]", to: stock, tell: The discards are shuffled into a new stock.}
        - {shuffle: stock, quiet: true}
  count_hands:
    - for: p in players
      do: [{if: p.hand, show: p.hand, tell: "{p} is left with {cards}."}]
    - score: cards_left
  put_down(cards):
    - {move: cards, from: me.hand, to: "meld[len(melds) + 1]", quiet: true}
    - {set: me.melded, to: true}

actions:
  draw:
    help: Draw the top card of the stock.
    quiet: true
    do: [{deal: 1, from: stock, to: me.hand, tell: "{me} draws {cards}."}]
  take:
    help: Take the top card of the discard pile.
    quiet: true
    do:
      - {set: taken, to: top(discards)}
      - {move: top(discards), to: me.hand, tell: "{me} takes {cards} from the discards."}
  meld_set:
    name: meld      # players type `meld` for this and for a run
    help: Put down three or four cards of one rank.
    pick:
      cards:
        from: me.hand
        min: 3
        same: rank
        require:
          Keep a card to discard: can_spare(len(cards))
    tell: "{me} melds {cards}."
    do: [call: put_down(cards)]
  meld_run:
    name: meld
    help: Put down three or more cards of one suit, in sequence.
    pick:
      cards:
        from: me.hand
        min: 3
        same: suit
        require:
          A run must be in sequence: in_order(cards)
          Keep a card to discard: can_spare(len(cards))
    tell: "{me} melds {cards}."
    do: [call: put_down(cards)]
  lay:
    help: Lay off a card on the meld of this number.
    require:
      There is no meld on the table yet: melds
      Make a meld of your own first: me.melded or not meld_first
      Keep a card to discard: can_spare(1)
    pick:
      card: me.hand
      number:
        from: melds
        require:
          The card must fit the meld: is_set(meld[number] + [card]) or is_run(meld[number] + [card])
    tell: "{me} lays off {card} on meld {number}."
    do: [{move: card, to: "meld[number]"}]
  discard:
    help: Discard a card, and end your turn.
    pick:
      card:
        from: me.hand
        if_able:      # waived if it is your last card
          You have just taken that card: card != taken
    tell: "{me} discards {card}."
    do: [{move: card, to: discards}, stop: melding]

scoring:
  lines:
    cards_left:
      help: For the lowest hand, what each other hand holds beyond it.
      points: winnings
    going_rummy:
      help: As much again, for going out all in one turn.
      points: winnings

display:
  zones:
    discards: {as: pile}
  clicks: {draw: stock, take: discards, lay.number: meld}
  prompts:
    draw: Draw from the stock.
    take: Take the top discard.
    meld: Choose cards to meld.
    lay: Lay a card off on a meld.
    discard: Discard to end your turn.
