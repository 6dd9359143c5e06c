# Leak (only with five players): the log tells everyone the colors of the cards left over, face down, by the uneven deal.
format: 1
players: {min: 2, max: 5, default: 3}
decks:
  pack:
    each: {color: [red, blue, green], value: 1 to 4}
    name: "{color}-{value}"
zones:
  stock: {starts_with: pack, seen_by: nobody}
  hand: {per_player: true, seen_by: owner}
  won: {per_player: true, seen_by: all}
  aside: {seen_by: nobody}
flow:
  - shuffle: stock
  - {deal: 12 // len(players), from: stock, to: hand}
  - if: stock
    do:
      - move: stock
        to: aside
        tell: "The spare cards ({[c.color for c in stock]}) are set aside face down."  # leak
  - repeat: 2
    do:
      - each_player: players
        do:
          - choose: play
actions:
  play:
    pick: {card: me.hand}
    do: [{move: card, to: me.won}]
scoring:
  lines:
    cards: sum(c.value for c in me.won)
