# Fair: hands face outwards, so a prompt and note about the next player's hand tell the chooser only what they see.
format: 1
players: 2
decks:
  pack:
    each: {color: [red, blue, green], value: 1 to 6}
    name: "{color}-{value}"
zones:
  stock: {starts_with: pack, seen_by: nobody}
  hand: {per_player: true, seen_by: others}
  won: {per_player: true, seen_by: all}
  discard: {seen_by: all}
flow:
  - shuffle: stock
  - {deal: 4, from: stock, to: hand}
  - repeat: 3
    do:
      - each_player: players
        do:
          - choose: play, spoil
          - {deal: 1, from: stock, to: me.hand}
actions:
  play:
    pick: {place: places(me.hand)}
    do:
      - move: me.hand[place - 1]
        to: me.won
  spoil:
    prompt: "The best card of {after(me)} is {highest(after(me).hand, 'value')}."
    pick: {place: places(after(me).hand)}
    note: "{after(me).hand[place - 1]}"
    do:
      - move: after(me).hand[place - 1]
        to: discard
scoring:
  lines:
    cards: sum(c.value for c in me.won)
