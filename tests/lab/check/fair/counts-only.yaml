# Fair: the log, a variable, the turn order and a live score use only the sizes of hidden zones, which everyone sees.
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
  left: 0
define:
  held(p): len(p.hand)
flow:
  - shuffle: stock
  - {deal: 4, from: stock, to: hand}
  - repeat: 3
    do:
      - each_player: players_from(highest(players, 'held'))
        do:
          - choose: play, draw
          - {set: left, to: len(stock)}
          - say: "{me} holds {len([c for c in me.hand])}; the stock has {left}."
actions:
  play:
    pick: {card: me.hand}
    do: [{move: card, to: me.won}]
  draw:
    require:
      The stock is empty: stock
    do: [{deal: 1, from: stock, to: me.hand}]
scoring:
  lines:
    cards: sum(c.value for c in me.won)
    reserve: {live: true, points: len(me.hand)}
