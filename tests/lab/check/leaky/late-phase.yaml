# Leak (late in the game): the name and turn order of the last phase tell everyone whether a six is among the last two cards of the stock.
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
flow:
  - shuffle: stock
  - {deal: 4, from: stock, to: hand}
  - repeat: 4
    do:
      - each_player: players
        do:
          - choose: play
          - {deal: 1, from: stock, to: me.hand}
  - if: any(c.value == 6 for c in stock)  # leak
    do:
      - {phase: jackpot_round, each_player: reversed(players), do: [choose: 'play, flip']}
    else:
      - {phase: last_round, each_player: players, do: [choose: 'play, flip']}
actions:
  play:
    pick: {card: me.hand}
    do: [{move: card, to: me.won}]
  flip:
    do: [{deal: 1, from: stock, to: me.won}]
scoring:
  lines:
    cards: sum(c.value for c in me.won)
