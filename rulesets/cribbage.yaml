format: 1
title: Cribbage
summary: Peg to 121 with fifteens, pairs and runs.
credits: Sir John Suckling.
players: 2 to 4
include: standard-pack

rules:
  Aim: >
    Be the first to the target, usually 121 points. You score, or peg, points as you make them, and the game ends
    the moment that someone gets there. Aces are low and count 1. Jacks, queens and kings count 10.
  The crib: >
    Two players are dealt six cards each, and three or four are dealt five. Keep four, and put the rest face down
    in the crib, an extra hand that scores for the dealer. With three players the crib also gets a card from the stock.
  The starter: One card, the starter, is then turned up. If it is a jack, the dealer pegs 2 for "his heels".
  The play: >
    Starting after the dealer, take turns to play a card and add it to the count, which may not pass 31.
    If no card of yours fits, say go, and the others play on. When nobody can, whoever played last pegs 1,
    or 2 if the count is exactly 31. The next player starts a new count from 0, until every card has been played.
  Pegging in the play: >
    Peg 2 for making the count 15. Peg 2 for a card of the same rank as the one before it, 6 for the third in a row
    and 12 for the fourth. If the last three or more cards make a run in any order, such as 4 6 5, peg 1 for each.
    Only cards in the present count can make pairs and runs.
  The show: >
    Each player, starting after the dealer, now scores their four cards together with the starter, and last the dealer
    scores the crib. Every different group of cards that adds up to 15 scores 2, and so does every pair. Every run
    of three or more that is not part of a longer one scores 1 a card. The jack of the starter's suit, "his nobs",
    scores 1. Then the next seat deals.
  Flushes: A hand of one suit scores 4 in the show, or 5 if the starter matches. A crib scores only a flush of five.

own_rules:
  - Four players each play for themselves, and not as partners.

options:
  target: {default: 121, min: 1, help: The score that wins.}

data:
  pair_names: {2: a pair, 6: three of a kind, 12: four of a kind}      # by their points

decks:
  pack:
    each:
      rank: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]      # aces low
    fields:
      order: position(rank) + 1      # its place in a run
      pips: min(order, 10)

zones:
  stock: {starts_with: pack, seen_by: nobody}
  starter: {seen_by: all}
  crib: {seen_by: nobody}
  hand: {per_player: true, seen_by: owner}
  played: {per_player: true, seen_by: all}

vars:
  dealer: first_player
  series: {start: [], shown: false}      # the cards in the present count
  said_go: {per_player: true, start: false}

define:
  count: sum(card.pips for card in series)
  last_player: holder(played, series[-1])
  endings: "[series[start:] for start in range(len(series))]"
  pairs_made: max(pairs(cards) for cards in endings if len(distinct(cards, 'rank')) == 1)
  run_made: max([len(cards) for cards in endings if len(cards) >= 3 and consecutive(cards, 'order')], default=0)
  fifteens(cards): 2 * len([group for group in subsets(cards, 2, 5) if sum(card.pips for card in group) == 15])
  pairs(cards): sum(len(alike) * (len(alike) - 1) for alike in groups(cards, 'rank'))
  runs_of(cards, length): length * len([group for group in subsets(cards, length) if consecutive(group, 'order')])
  runs(cards): runs_of(cards, 5) or runs_of(cards, 4) or runs_of(cards, 3)      # only the longest count
  one_suit(cards): len(distinct(cards, 'suit')) == 1
  flush(cards, is_crib): 5 if one_suit(cards + starter) else 4 if one_suit(cards) and not is_crib else 0
  nobs(cards): len(where(cards, rank='J', suit=top(starter).suit))

flow:
  - while: true      # until `peg` stops the game
    do:
      - say: "{dealer} deals, and has the crib."
      - quiet: true
        do:
          - {move: played + crib + starter, to: stock}
          - {shuffle: stock}
          - {deal: 6 if len(players) == 2 else 5, from: stock, to: hand}
          - {if: len(players) == 3, deal: 1, from: stock, to: crib}
      - {phase: discarding, choose: discard, at_once: players}
      - phase: cut
        do:
          - {deal: 1, from: stock, to: starter, tell: "The starter is {cards}."}
          - {if: top(starter).rank == 'J', call: "peg(dealer, 'heels', 2)"}
      - phase: pegging
        turns: after(dealer)
        while: hand
        skip: me.said_go or not me.hand
        do:
          - {choose: play, otherwise: go}
          - if: count == 31 or all(player.said_go or not player.hand for player in players)
            call: end_count
      - phase: show
        do:
          - each_player: players_from(after(dealer))
            do:
              - say: "{me} shows {sorted(me.played, 'order')}, with the starter {top(starter)}."
              - call: score_hand(me, me.played, false)
          - {show: crib, tell: "{dealer}'s crib is {cards}."}
          - call: score_hand(dealer, crib, true)
      - {set: dealer, to: after(dealer)}

procedures:
  peg(player, line, points):
    - {if: points, score: "{line}", points: points, to: player}
    - {if: player.score >= target, stop: game}
  end_count:
    - call: peg(last_player, 'last_card', 2 if count == 31 else 1)
    - next_turn: after(last_player)
    - {set: series, to: []}
    - {set: said_go, to: false}
  score_hand(player, cards, is_crib):
    - call: peg(player, 'fifteens', fifteens(cards + starter))
    - call: peg(player, 'pairs', pairs(cards + starter))
    - call: peg(player, 'runs', runs(cards + starter))
    - call: peg(player, 'flushes', flush(cards, is_crib))
    - call: peg(player, 'nobs', nobs(cards))

actions:
  discard:
    help: Keep four cards, and give the rest to the dealer's crib.
    prompt: Give {len(me.hand) - 4} of your cards to {'your own' if me == dealer else "the dealer's"} crib.
    pick:
      cards: {from: me.hand, count: len(me.hand) - 4}
    tell: "{me} puts {cards} in the crib."
    do: [{move: cards, to: crib}]
  play:
    help: Play a card, and add it to the count.
    prompt: Play a card. The count is {count}.
    pick:
      card:
        from: me.hand
        require:
          The count may not pass 31: count + card.pips <= 31
    note: makes {count + card.pips}
    note_if: series
    tell: "{me} plays {card}, and the count is {count + card.pips}."
    do:
      - {move: card, to: me.played}
      - {set: series, to: "series + [card]"}
      - {if: pairs_made, say: "That is {pair_names[pairs_made]}."}
      - {if: run_made, say: "That is a run of {run_made}."}
      - call: peg(me, 'pegging', (2 if count == 15 else 0) + pairs_made + run_made)
  go:
    help: Say go, since every card of yours would take the count past 31.
    tell: "{me} says go."
    do: [{set: me.said_go, to: true}]

scoring:
  lines:
    heels: {help: "2 for the dealer, when the starter is a jack."}
    pegging: {help: "Fifteens, pairs and runs made in the play."}
    last_card: {help: "1 for the last card of a count, or 2 if it makes 31."}
    fifteens: {help: 2 for each group of cards that adds up to 15 in the show.}
    pairs: {help: 2 for each pair in the show.}
    runs: {help: 1 for each card of each run in the show.}
    flushes: {help: "4 for a hand of one suit, or 5 for a hand or crib of the starter's suit."}
    nobs: {help: 1 for the jack of the starter's suit.}

display:
  zones:
    stock: {at: nowhere}
    played: {at: seat, as: row}
  values:
    count: {text: "{count}", if: starter}
    in the count: {text: "{series}", if: series}
