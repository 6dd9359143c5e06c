# Fair: sealed bids and secret goals reach variables, the log and the scores only after they are shown to all.
format: 1
players: 2 to 3
decks:
  pack:
    each: {color: [red, blue, green], value: 1 to 6}
    name: "{color}-{value}"
zones:
  stock: {starts_with: pack, seen_by: nobody}
  hand: {per_player: true, seen_by: owner}
  won: {per_player: true, seen_by: all}
  sealed: {per_player: true, seen_by: owner}
  goal: {per_player: true, seen_by: owner}
vars:
  bid: {per_player: true, start: 0}
flow:
  - shuffle: stock
  - {deal: 4, from: stock, to: hand}
  - {deal: 1, from: stock, to: goal}
  - repeat: 3
    do:
      - {choose: offer, at_once: players}
      - show: sealed
      - each_player: players
        do: [{set: me.bid, to: top(me.sealed).value}]
      - say: "{highest(players, 'bid')} wins with {max(bid)}."
      - {move: sealed, to: "highest(players, 'bid').won"}
  - show: goal
actions:
  offer:
    pick: {card: me.hand}
    tell: "{me} bids {card}."
    do: [{move: card, to: me.sealed}]
scoring:
  lines:
    cards: sum(c.value for c in me.won)
    mission: sum(3 for c in me.won for g in me.goal if c.color == g.color)
