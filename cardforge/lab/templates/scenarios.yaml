# Examples that hold the rules to what you meant. Run them with:  cardforge test .
game: {{name}}.yaml
players: 2

scenarios:
  - name: The highest card takes the round
    given:
      at: rounds                 # start at this phase, with these cards
      zones:
        hand:
          0: red-3               # seats count from 0
          1: blue-7
    steps:
      - legal: [play red-3]
        cannot_see: blue-7
      - refused: play blue-7
        because: in your hand
      - play: [play red-3, play blue-7]
        scores: [0, 10]
        winners: 1
