# Leak: hands face outwards, but the discard is picked by card, so its list of moves tells players their own cards.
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
          - choose: play, scrap
actions:
  play:
    pick: {place: places(me.hand)}
    do:
      - move: me.hand[place - 1]
        to: me.won
  scrap:
    help: Discard a card and draw another.
    pick:
      card: me.hand  # leak
    do:
      - {move: card, to: discard}
      - {deal: 1, from: stock, to: me.hand}
scoring:
  lines:
    cards: sum(c.value for c in me.won)
