# Fair: the total of all hidden cards together follows from the pack and the face-up cards.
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
  unseen: 63
flow:
  - shuffle: stock
  - {deal: 4, from: stock, to: hand}
  - repeat: 3
    do:
      - each_player: players
        do:
          - choose: play
          - {deal: 1, from: stock, to: me.hand}
          - set: unseen
            to: sum(c.value for c in stock) + sum(c.value for c in hand)
          - say: "{unseen} points are yet to be played, with {len(where(stock, color='red')) + len(where(hand, color='red'))} red cards."
actions:
  play:
    pick: {card: me.hand}
    do: [{move: card, to: me.won}]
scoring:
  lines:
    cards: sum(c.value for c in me.won)
