format: 1
title: Gin Rummy
summary: Draw and discard to make melds, and knock with ten points of deadwood or fewer.
credits: Elwood and Graham Baker.
players: 2
include: standard-pack

rules:
  Aim: >
    Arrange your ten cards into melds. A meld is a set of three or four cards of one rank (7C 7D 7S), or a run of
    three or more in one suit (9H 10H JH). Aces are low, and no card can be in two melds. The cards left over are your
    deadwood, in which an ace counts 1, a jack, queen or king 10, and any other card its number.
  The deal: >
    Each player gets ten cards, and one more is turned up to start the discard pile. The dealer's opponent may take it
    as their first draw, or pass, and then so may the dealer. If both pass, the opponent draws from the stock.
  Your turn: >
    Draw from the stock or take the top discard, and then discard any card but one that you have just taken.
    If a turn ends with two cards in the stock and no knock, the deal is void, and the same player deals again.
  Knocking: >
    If your discard leaves you 10 or less in deadwood, you may knock with it to end the deal. Then put down your melds.
    Your opponent puts down theirs, and may lay off cards that fit your melds, so that these are not deadwood either.
    A knock with no deadwood at all is gin, and nothing may be laid off against it.
  Scoring: >
    If the knocker has less deadwood, they score the difference, and 25 more for gin. Otherwise they are undercut,
    and their opponent scores the difference and 25. Gin cannot be undercut. Whoever scores deals next.
  The end: >
    The game ends when someone reaches the target, usually 100 points. They get 100 more, or 200 if the other won no
    deal. Each player also gets 25, called a box, for every deal that they won. The higher total wins.

own_rules:
  - So that every deal ends, it is void after 200 turns.
  - So that every game ends, it stops after 10 deals (`max_deals`). The last to win a deal then gets the 100 or 200.

options:
  target: {default: 100, min: 0, help: "The score that ends the game; 0 is one deal, with no bonuses."}
  max_deals: {default: 10, min: 1, help: The most deals in a game.}

decks:
  pack:
    each:
      rank: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]      # aces low
    fields:
      order: position(rank) + 1      # its place in a run
      points: min(order, 10)

zones:
  stock: {starts_with: pack, seen_by: nobody, memory_aid: false}
  discards: {seen_by: all}
  hand: {per_player: true, seen_by: owner}
  meld: {keys: [1, 2, 3], seen_by: all, ordered: false}      # the knocker's
  defence: {seen_by: all}                                    # the other player's melds

vars:
  deal: 0
  dealer: players[1]
  knocker: nobody
  deals_won: {per_player: true, start: 0}
  turn: {start: 0, shown: false}
  passes: {start: 0, shown: false}
  taken: {start: none, shown: false}      # the card taken from the discards in this turn

define:
  value(cards): sum(card.points for card in cards)
  is_run(cards): consecutive(cards, 'order') and len(distinct(cards, 'suit')) == 1
  is_meld(cards): len(distinct(cards, 'rank')) == 1 or is_run(cards)
  sets(cards): "[group for alike in groups(cards, 'rank') if len(alike) >= 3 for group in subsets(alike, 3, 4)]"
  runs(cards): >      # a hand is sorted, so a run's cards lie side by side
    [suit[start:end] for suit in groups(cards, 'suit') for start in range(len(suit) - 2)
     for end in range(start + 3, len(suit) + 1) if suit[end - 1].order - suit[start].order == end - 1 - start]
  melds(cards): sets(cards) + runs(cards)
  deadwood(cards): min([deadwood(cards - group) for group in melds(cards)] or [value(cards)])
  melds_down: "[number for number in keys(meld) if meld[number]]"
  defender: after(knocker)
  first_draw: turn == passes + 1      # every turn so far was passed

flow:
  - until: deal == max_deals or any(player.score >= target for player in players)
    do:
      - {add: 1, to: deal}
      - {set: knocker, to: nobody}
      - {set: turn, to: 0}
      - {set: passes, to: 0}
      - quiet: true
        do:
          - {move: hand + meld + defence + discards, to: stock}
          - {shuffle: stock}
          - {deal: 10, from: stock, to: hand}
      - {deal: 1, from: stock, to: discards, tell: "Deal {deal}. {dealer} turns up {cards}."}
      - phase: play
        turns: after(dealer)
        until: knocker != nobody or len(stock) <= 2 or turn == 200
        do:
          - {add: 1, to: turn}
          - {set: taken, to: none}
          - choose: draw, take, pass
          - {if: len(me.hand) > 10, choose: "discard, knock"}
      - if: knocker == nobody
        say: Nobody has knocked, and the deal is void.
        else: [call: show_hands, call: settle]
  - if: target
    do:
      - score: boxes
      - {if: dealer.deals_won, score: game, points: 100 if after(dealer).deals_won else 200, to: dealer}

procedures:
  show_hands:
    - {show: knocker.hand, tell: "{knocker} shows {cards}."}
    - {phase: melding, while: true, do: [{choose: "meld, done", by: knocker}]}
    - {show: defender.hand, tell: "{defender} shows {cards}."}
    - {phase: laying_off, while: true, do: [{choose: "defend, lay, finish", by: defender}]}
  settle:
    - {let: lead, be: value(defender.hand) - value(knocker.hand)}
    - if: lead > 0 or not knocker.hand
      do:
        - {score: knocks, points: lead if knocker.hand else lead + 25, to: knocker}
        - {set: dealer, to: knocker}
      else:
        - say: "{knocker} is undercut."
        - {score: undercuts, points: 25 - lead, to: defender}
        - {set: dealer, to: defender}
    - {add: 1, to: dealer.deals_won}

actions:
  draw:
    help: Draw the top card of the stock.
    require:
      Take the upcard or pass: not first_draw or passes == 2
    quiet: true
    do: [{deal: 1, from: stock, to: me.hand, tell: "{me} draws {cards}."}]
  take:
    help: Take the top card of the discard pile.
    require:
      You both passed that card: not first_draw or passes < 2
    note: "{top(discards)}"
    quiet: true
    do:
      - {set: taken, to: top(discards)}
      - {move: top(discards), to: me.hand, tell: "{me} takes {cards} from the discards."}
  pass:
    help: Leave the first upcard, and draw nothing.
    require:
      Only the first upcard may be passed: first_draw and passes < 2
    tell: "{me} passes."
    do: [{add: 1, to: passes}]
  discard:
    help: Discard a card, and end your turn.
    prompt: Discard a card. Beside each is the deadwood that it leaves.
    pick:
      card:
        from: me.hand
        require:
          You have just taken that card: card != taken
    note: leaves {deadwood(me.hand - [card])}
    tell: "{me} discards {card}."
    do: [{move: card, to: discards}]
  knock:
    help: Knock with a last discard, face down, and end the deal.
    require:
      Your deadwood must be 10 or less: deadwood(me.hand) <= 20      # a discard takes off 10 at most
    pick:
      card:
        from: me.hand
        require:
          You have just taken that card: card != taken
          Your deadwood must be 10 or less: deadwood(me.hand - [card]) <= 10
    note: leaves {deadwood(me.hand - [card])}
    tell: "{me} knocks."
    do: [{move: card, to: stock}, {set: knocker, to: me}]
  meld:
    help: Put down a set or a run.
    pick:
      cards:
        from: melds(me.hand)
        require:
          That would leave too much deadwood: deadwood(me.hand - cards) <= 10
    tell: "{me} melds {cards}."
    do: [{move: cards, from: me.hand, to: "meld[len(melds_down) + 1]"}]
  done:
    help: Stop melding, and count the rest of your hand as deadwood.
    require:
      Your deadwood must be 10 or less: value(me.hand) <= 10
    note: with {value(me.hand)} in deadwood
    quiet: true
    do:
      - {if: me.hand, say: "{me} has {value(me.hand)} in deadwood.", else: [say: "{me} has gin."]}
      - stop: melding
  defend:
    name: meld
    help: Put down a set or a run of your own, after the other player's knock.
    pick: {cards: melds(me.hand)}
    tell: "{me} melds {cards}."
    do: [{move: cards, from: me.hand, to: defence}]
  lay:
    help: Lay off a card on the knocker's meld of this number.
    require:
      There is no laying off against gin: knocker.hand
    pick:
      card: me.hand
      number:
        from: melds_down
        require:
          The card must fit the meld: is_meld(meld[number] + [card])
    tell: "{me} lays off {card} on meld {number}."
    do: [{move: card, to: "meld[number]"}]
  finish:
    help: Stop melding and laying off, and count the rest of your hand as deadwood.
    note: with {value(me.hand)} in deadwood
    quiet: true
    do: [say: "{me} has {value(me.hand)} in deadwood.", stop: laying_off]

scoring:
  lines:
    knocks: {help: "The difference in deadwood, and 25 more for gin."}
    undercuts: {help: "The difference in deadwood and 25, for having no more than the knocker."}
    boxes: {help: 25 for each deal won., points: 25 * me.deals_won}
    game: {help: "100 for ending the game, or 200 if the other player won no deal."}

strategies:
  heuristic:
    define:
      is_near(a, b): a.rank == b.rank or (a.suit == b.suit and abs(a.order - b.order) == 1)
      partners(card): len([other for other in me.hand if other != card and is_near(card, other)])
    prefer:
      - choose: knock
        lowest: deadwood(me.hand - [card])
        why: ends the deal, with {deadwood(me.hand - [card])} in deadwood
      - choose: discard
        lowest: deadwood(me.hand - [card]) + 3 * partners(card)
        why: sheds deadwood that is unlikely to make a meld
      - choose: take
        if: deadwood(sorted(me.hand + [top(discards)])) <= deadwood(me.hand)
        why: puts {top(discards)} into a meld
      - {choose: draw, why: "tries the stock, since {top(discards)} does not improve your melds"}
      - {choose: pass, why: leaves a card that does not improve your melds}
      - {choose: meld, lowest: "deadwood(me.hand - cards)", why: leaves the least deadwood}
      - {choose: lay, why: "takes {card.points} off your deadwood"}

display:
  zones:
    discards: {as: pile}
    defence: {as: row, label: defender's melds}
  values:
    deadwood: {text: "{deadwood(me.hand)}", if: me.hand}
  clicks: {draw: stock, take: discards, lay.number: meld}
  prompts:
    draw: Draw from the stock.
    take: Take the top discard.
    discard: Discard a card.
    knock: Choose a card to knock with.
    meld: Choose cards to meld.
    lay: Lay a card off on a meld.
    done: Keep the rest as deadwood.
    finish: Keep the rest as deadwood.
