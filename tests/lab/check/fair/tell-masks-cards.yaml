# Fair: tell names a card pick, or {cards}, only to those who saw it; the rest read 'a card'.
format: 1
players: 3
decks:
  pack:
    each: {color: [red, blue, green], value: 1 to 8}
    name: "{color}-{value}"
zones:
  stock: {starts_with: pack, seen_by: nobody}
  hand: {per_player: true, seen_by: owner}
  won: {per_player: true, seen_by: all}
flow:
  - shuffle: stock
  - {deal: 4, from: stock, to: hand}
  - repeat: 3
    do:
      - each_player: players
        do:
          - choose: give
          - {deal: 1, from: stock, to: me.hand, tell: "{me} draws {cards}."}
          - choose: play
actions:
  play:
    pick: {card: me.hand}
    do: [{move: card, to: me.won}]
  give:
    pick: {card: me.hand}
    tell: "{me} slips {card} to {after(me)}."
    do: [{move: card, to: after(me).hand}]
scoring:
  lines:
    cards: sum(c.value for c in me.won)
