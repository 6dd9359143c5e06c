# A card in brackets lies face down.
game: klondike

scenarios:
  - name: The columns have one to seven cards, and 24 are left for the stock
    steps:
      - counts: {column_1: 1, column_4: 4, column_7: 7, stock: 24, waste: 0}

  - name: A run moves onto the next higher card of the other colour, and uncovers a card
    given: &table
      at: play
      zones:
        column_1: 9S
        column_2: (AD) (4C) 8H 7C
        column_3: (2S) 9D
        column_4: []
        column_5: (3H) KH
        column_6: AS
        column_7: (5C) 5S
        waste: 2D 6D
    steps:
      - {can_see: 8H 7C, cannot_see: 4C AD}
      - legal: [build 8H 1, build KH 4, build 6D 2, found AS, turn]
      - {refused: [build 8H 3, build 8H 4], because: alternating colours}
      - {refused: build 9S 4, because: No column ends one higher}
      - {refused: build 2D 1}
      - play: build 8H 1
        zones: {column_1: 9S 8H 7C, column_2: (AD) 4C}
        can_see: 4C
        cannot_see: AD

  - name: The top of the waste can be built on a column
    given: *table
    steps:
      - {play: build 6D 2, zones: {waste: 2D, column_2: (AD) (4C) 8H 7C 6D}}

  - name: Only a king fills a space
    given: *table
    steps:
      - {play: build KH 4, zones: {column_4: KH, column_5: 3H}}

  - name: A foundation goes up in its suit, and its top card may come back
    given:
      at: play
      zones: {home_S: AS, column_1: 2S, column_2: 3H, column_3: 2C, waste: 3S}
    steps:
      - {refused: [found 3S, found 2C], because: from the ace}
      - {play: found 2S, zones: {home_S: AS 2S}, scores: [2]}
      - {play: build 2S 2, zones: {home_S: AS, column_2: 3H 2S}, scores: [1]}

  - name: The stock is turned three at a time, and comes round in the same order
    given: &short_stock
      at: play
      zones: {stock: 2C 3C 4C 5C, waste: []}
      rest: column_7
    steps:
      - {play: turn, zones: {waste: 5C 4C 3C, stock: 2C}}
      - {play: turn, zones: {waste: 5C 4C 3C 2C}}
      - {play: turn, zones: {waste: [], stock: 2C 3C 4C 5C}}

  - name: Or one at a time
    options: {draw: 1}
    given: *short_stock
    steps:
      - {play: turn, zones: {waste: 5C}}

  - name: A position that keeps coming back can end the game
    options: {max_repeats: 1}
    given: *short_stock
    steps:
      - {play: [turn, turn, turn], over: false, vars: {repeats: 0}}
      - {play: turn, winners: []}

  - name: So does the last move that is allowed
    options: {max_moves: 2}
    steps:
      - {play: [turn, turn], winners: []}

  - name: With no move left, one resigns
    given:
      at: play
      zones:
        stock: []
        column_1: 2C
        column_2: 2S
        column_3: 4C
        column_4: 4S
        column_5: 6C
        column_6: 6S
        column_7: ... 8C
      rest: column_7
    steps:
      - {legal: resign}
      - {play: resign, winners: []}

  - name: The last card wins
    given:
      at: play
      zones:
        home_C: AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC
        home_D: AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD
        home_S: AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS
        home_H: AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH
        column_1: KH
    steps:
      - {play: found KH, scores: [52], winners: [0]}
