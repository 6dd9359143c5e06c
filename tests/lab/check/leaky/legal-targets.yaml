# Leak: the legal targets of a theft tell the thief which opponents hold a red card.
format: 1
players: 3
decks:
  pack:
    each: {color: [red, blue, green], value: 1 to 6}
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
          - {choose: 'play, rob', otherwise: wait}
actions:
  play:
    pick: {card: me.hand}
    do: [{move: card, to: me.won}]
  rob:
    help: Take a card blind from another hand, in the hope of a red one.
    pick:
      victim:
        from: others
        require:
          They have nothing worth taking: any(c.color == 'red' for c in victim.hand)  # leak
    do: [{deal: 1, from: victim.hand, to: me.won}]
  wait: {help: Do nothing.}
scoring:
  lines:
    cards: sum(5 if c.color == 'red' else 1 for c in me.won)
