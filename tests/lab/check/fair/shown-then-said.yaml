# Fair: the stock's top card is named and stored only after it has been shown to everyone, with no shuffle between.
format: 1
players: 2
decks:
  pack:
    each: {color: [red, blue, green], value: 1 to 6}
    name: "{color}-{value}"
zones:
  stock: {starts_with: pack, seen_by: nobody}
  hand: {per_player: true, seen_by: owner}
  won: {per_player: true, seen_by: all}
vars:
  price: 0
flow:
  - shuffle: stock
  - {deal: 4, from: stock, to: hand}
  - repeat: 3
    do:
      - each_player: players
        do:
          - show: top(stock)
          - {set: price, to: top(stock).value}
          - say: "{top(stock)} is on offer."
          - choose: play, take
          - shuffle: stock
actions:
  play:
    pick: {card: me.hand}
    do: [{move: card, to: me.won}]
  take:
    note: "worth {price}"
    tell: "{me} takes {top(stock)}."
    do: [{deal: 1, from: stock, to: me.won}]
scoring:
  lines:
    cards: sum(c.value for c in me.won)
