format: 1
title: Goofspiel
summary: Everyone has the same thirteen cards, and bids one in secret for each prize.
credits: Traditional; also known as the Game of Pure Strategy.
players: 2 to 4

rules:
  Aim: Win the prizes that add up to the most. There are thirteen, worth 1 to 13 points.
  Bidding: >
    Everyone holds the cards 1 to 13. The prizes are shuffled and turned up one at a time. For each, everyone
    bids one card in secret, and the bids are shown together. Every card that was bid is spent.
  Winning a prize: The highest bid takes the prize. If players tie for the highest bid, nobody takes it.

decks:
  bids:
    each:
      value: range(1, 14)
  prizes:
    each:
      value: range(1, 14)
    name: prize-{value}

zones:
  deck: {starts_with: prizes, seen_by: nobody}
  prize: {seen_by: all}
  discard: {seen_by: all}
  hand: {per_player: true, starts_with: bids, seen_by: owner}
  played: {per_player: true, seen_by: all}
  won: {per_player: true, seen_by: all}

define:
  bid_of(p): top(p.played).value
  leaders: where(players, bid_of=max(bid_of(p) for p in players))

flow:
  - {shuffle: deck, quiet: true}
  - phase: bidding
    while: deck
    do:
      - {deal: 1, from: deck, to: prize, quiet: true}
      - say: The next prize is worth {top(prize).value}.
      - at_once: players      # the bids stay sealed until all are in
        choose: bid
      - if: len(leaders) == 1
        move: prize
        to: leaders[0].won
        tell: "{leaders[0]} takes the prize."
        else:
          - {move: prize, to: discard, tell: "The highest bids tie, so nobody takes the prize."}

actions:
  bid:
    help: Bid a card for the prize.
    pick:
      card: me.hand
    tell: "{me} bids {card}."
    do:
      - {move: card, to: me.played}

scoring:
  lines:
    prizes:
      help: The value of each prize that you took.
      points: sum(card.value for card in me.won)
      live: true

display:
  cards:
    bids: {color: blue}
    prizes: {title: Prize, color: yellow, icon: ★}
  zones:
    prize: {size: large}
    played: {at: centre, as: row, size: small, label: bids}
    won: {as: fan}
    discard: {as: pile}
