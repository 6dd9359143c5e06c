# Leak: the log line of a blind swap tells everyone which card the player took from the stock.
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
vars:
  swapped: {per_player: true, start: false}
flow:
  - shuffle: stock
  - {deal: 4, from: stock, to: hand}
  - repeat: 3
    do:
      - each_player: players
        do:
          - choose: play, exchange
actions:
  play:
    pick: {card: me.hand}
    do: [{move: card, to: me.won}]
  exchange:
    require:
      You have exchanged already: not me.swapped
    pick: {place: places(me.hand)}
    do:
      - {set: me.swapped, to: true}
      - swap: me.hand[place - 1]
        with: top(stock)
        tell: "{me} exchanges a card for {top(stock)}."  # leak
scoring:
  lines:
    cards: sum(c.value for c in me.won)
