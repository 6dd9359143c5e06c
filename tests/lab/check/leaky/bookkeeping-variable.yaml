# Leak: a variable that the designer thought secret (shown false) tells everyone the value of each face-down bid.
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
  table: {per_player: true, seen_by: all}
vars:
  bid: {per_player: true, start: 0, shown: false}
flow:
  - shuffle: stock
  - {deal: 4, from: stock, to: hand}
  - repeat: 3
    do:
      - {each_player: players, do: [choose: offer]}
      - each_player: players
        do: [{move: me.sealed, to: me.table}]
      - let: winner
        be: highest(players, 'bid')
      - {move: table, to: winner.won}
      - {set: bid, to: 0}
actions:
  offer:
    pick: {card: me.hand}
    tell: "{me} bids {card} face down."
    do:
      - {move: card, to: me.sealed}
      - {set: me.bid, to: card.value}  # leak
scoring:
  lines:
    cards: sum(c.value for c in me.won)
