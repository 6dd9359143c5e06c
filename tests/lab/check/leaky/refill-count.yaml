# Leak: the number of cards drawn tells everyone that the drawer's hidden hand has no card above 3.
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
define:
  poor: all(c.value <= 3 for c in me.hand)
flow:
  - shuffle: stock
  - {deal: 3, from: stock, to: hand}
  - repeat: 3
    do:
      - each_player: players
        do:
          - choose: play
          - deal: 2 if poor else 1  # leak
            from: stock
            to: me.hand
actions:
  play:
    pick: {card: me.hand}
    do: [{move: card, to: me.won}]
scoring:
  lines:
    cards: sum(c.value for c in me.won)
