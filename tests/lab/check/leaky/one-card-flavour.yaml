# Leak (rare): one card in 41 has flavour text that tells everyone when it is drawn into a hidden hand.
format: 1
players: 2
decks:
  pack:
    rows:
      - {name: peasant, value: 1, copies: 20}
      - {name: knight, value: 3, copies: 14}
      - {name: wizard, value: 5, copies: 6}
      - name: dragon
        value: 9
        procedures:
          on_draw:
            - say: A distant roar is heard.  # leak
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
          - choose: play
          - let: drawn
            be: top(stock)
          - {move: drawn, from: stock, to: me.hand}
          - call: drawn.on_draw
actions:
  play:
    pick: {card: me.hand}
    do: [{move: card, to: me.won}]
scoring:
  lines:
    cards: sum(c.value for c in me.won)
