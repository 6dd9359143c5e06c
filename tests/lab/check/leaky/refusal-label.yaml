# Leak: the words that refuse a second gamble tell that player the top card of the stock.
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
vars:
  gambled: {per_player: true, start: false}
flow:
  - shuffle: stock
  - {deal: 4, from: stock, to: hand}
  - repeat: 3
    do:
      - each_player: players
        do:
          - choose: play, gamble
actions:
  play:
    pick: {card: me.hand}
    do: [{move: card, to: me.won}]
  gamble:
    help: Once a game, score the top card of the stock unseen.
    require:
      "You have gambled already, so {top(stock)} stays where it is": not me.gambled  # leak
    do:
      - {set: me.gambled, to: true}
      - {deal: 1, from: stock, to: me.won}
scoring:
  lines:
    cards: sum(c.value for c in me.won)
