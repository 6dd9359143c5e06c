# Leak: a card is fairly shown and shuffled back, but the log then tells everyone whether it was dealt or is still in the stock.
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
  table: {seen_by: all}
vars:
  wanted: none
flow:
  - shuffle: stock
  - {deal: 1, from: stock, to: table}
  - {set: wanted, to: top(table)}
  - say: "{wanted} is worth 5 more to whoever plays it."
  - {move: table, to: stock}
  - shuffle: stock
  - {deal: 4, from: stock, to: hand}
  - say: "The hunt for {wanted} begins{', but it may be a long one' if wanted in stock else ''}."  # leak
  - repeat: 3
    do:
      - each_player: players
        do:
          - choose: play, flip
actions:
  play:
    pick: {card: me.hand}
    do: [{move: card, to: me.won}]
  flip:
    do: [{deal: 1, from: stock, to: me.won}]
scoring:
  lines:
    cards: sum(c.value for c in me.won)
    bounty: 5 if wanted in me.won else 0
