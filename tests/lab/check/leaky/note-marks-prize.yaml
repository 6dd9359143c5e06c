# Leak: a note in the list of moves tells the digger which face-down cards of the row are sixes.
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
  row: {seen_by: nobody}
flow:
  - shuffle: stock
  - {deal: 2, from: stock, to: hand}
  - {deal: 9, from: stock, to: row}
  - repeat: 2
    do:
      - each_player: players
        do:
          - choose: dig, play
actions:
  play:
    pick: {card: me.hand}
    do: [{move: card, to: me.won}]
  dig:
    help: Turn up a face-down card of the row, and keep it.
    pick: {place: places(row)}
    note: top prize
    note_if: row[place - 1].value == 6  # leak
    do:
      - move: row[place - 1]
        to: me.won
scoring:
  lines:
    cards: sum(c.value for c in me.won)
