# Examples that hold the rules to what you meant. Run them with:  cardforge test .
game: jinx.yaml
players: 2

scenarios:
  - name: Players follow the color, and a seven costs 15
    given:
      at: rounds                 # start at this phase, with these cards
      zones:
        hand:
          0: red-8 green-2       # seats count from 0
          1: red-7 blue-5
    steps:
      - play: play red-8
        refused: play blue-5
        because: Follow the color
      - play: [play red-7, play green-2, play blue-5]
        lines: {cards: [22, 0], jinx: [-15, 0]}
        winners: 0

  - name: A swap is secret, and happens once
    given:
      at: rounds
      zones:
        hand: {0: red-7 red-8, 1: red-1 red-2}
    steps:
      - play: swap red-7
      - {seat: 1, not_in_log: red-7}
      - play: [play red-8, play red-1]
        action: swap
        legal: []
