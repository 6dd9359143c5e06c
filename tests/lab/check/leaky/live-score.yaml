# Leak: a live scoring line tells everyone how many played cards match each player's secret goal card.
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
  goal: {per_player: true, seen_by: owner}
flow:
  - shuffle: stock
  - {deal: 4, from: stock, to: hand}
  - {deal: 1, from: stock, to: goal}
  - repeat: 3
    do:
      - each_player: players
        do:
          - choose: play
  - show: goal
actions:
  play:
    pick: {card: me.hand}
    do: [{move: card, to: me.won}]
scoring:
  lines:
    cards: sum(c.value for c in me.won)
    mission:
      help: 3 for each card played of your secret color.
      live: true
      points: sum(3 for c in me.won for g in me.goal if c.color == g.color)  # leak
