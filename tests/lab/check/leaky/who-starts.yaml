# Leak: at setup, who goes first tells everyone whose hidden hand is the weakest.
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
define:
  strength(p): sum(c.value for c in p.hand)
flow:
  - shuffle: stock
  - {deal: 4, from: stock, to: hand}
  - each_player: players_from(lowest(players, 'strength'))  # leak
    do: [choose: play]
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
