game: go-fish
players: 3

scenarios:
  - name: Seven cards each for up to three players
    steps:
      - {to_act: 0, counts: {hand: {0: 7, 1: 7, 2: 7}, pond: 31}}

  - name: Five cards each for more
    players: 4
    steps:
      - counts: {hand: {0: 5, 3: 5}, pond: 32}

  - name: Ask another player for a rank that you hold, get them all, and go again
    given:
      at: play
      zones: {hand: {0: 7C KC, 1: 7D 7S 2C, 2: 3C}}
    steps:
      - legal: [ask P2 7, ask P3 7, ask P2 K, ask P3 K]
        refused: ask P2 2
        because: a rank that you hold
      - play: ask P2 7
        zones: {hand: {0: 7C 7D 7S KC, 1: 2C}}
        to_act: 0
      - {seat: 2, log: P2 hands over 7D, knows: {hand: {0: 7D 7S}}}

  - name: Go fish, keep the card secret, and the next seat plays
    given:
      at: play
      zones: {hand: {0: 7C, 1: 2C, 2: 3C}, pond: ... 9H}
    steps:
      - {play: ask P3 7, zones: {hand: {0: 7C 9H}}, to_act: 1}
      - {seat: 1, log: Go fish!, not_in_log: 9H, knows: {hand: {0: []}}}

  - name: The turn may pass to the player who was asked
    options: {asked_goes_next: true}
    given:
      at: play
      zones: {hand: {0: 7C, 1: 2C, 2: 3C}, pond: ... 9H 7H}
    steps:
      - {play: ask P3 7, to_act: 0}
      - {play: ask P3 7, to_act: 2}

  - name: A lucky catch is shown, and earns another turn
    given:
      at: play
      zones: {hand: {0: 7C, 1: 2C, 2: 3C}, pond: ... 7H}
    steps:
      - {play: ask P2 7, to_act: 0}
      - {seat: 2, log: fishes 7H}

  - name: Without lucky catches, it is a card like any other
    options: {lucky_catch: false}
    given:
      at: play
      zones: {hand: {0: 7C, 1: 2C, 2: 3C}, pond: ... 7H}
    steps:
      - {play: ask P2 7, to_act: 1}
      - {seat: 2, not_in_log: 7H}

  - name: A book is laid down at once, whether dealt or fished
    given:
      at: play
      zones: {hand: {0: 7C 7D 7S KC, 1: 2C 2D 2S 2H 4C, 2: 3C}, pond: ... 7H}
    steps:
      - scores: [0, 1, 0]
      - {play: ask P2 K, scores: [1, 1, 0], zones: {hand: {0: KC, 1: 4C}}, to_act: 1}

  - name: With pairs, three of a rank make one book and leave a card
    options: {pairs: true}
    given:
      at: play
      zones: {hand: {0: 7C 7D 7S, 1: 2C 2D 2S 2H 4C, 2: 3C}}
    steps:
      - {scores: [1, 2, 0], counts: {hand: {0: 1, 1: 1}, books: {0: 2, 1: 4}}}

  - name: An emptied hand draws a card at once
    given:
      at: play
      zones: {hand: {0: 7C 7D 7S, 1: 7H, 2: 3C}, pond: ... 9H 10H}
    steps:
      - {play: ask P2 7, zones: {hand: {0: 10H, 1: 9H}}, to_act: 0}

  - name: The short game ends with the first empty hand
    options: {short_game: true}
    given:
      at: play
      zones: {hand: {0: 7C 7D 7S, 1: 7H 2C, 2: 3C}}
    steps:
      - {play: ask P2 7, over: true, winners: 0}

  - name: A rank denied while the pond has cards may be asked for again
    options: {asked_goes_next: true}
    given:
      at: play
      zones: {hand: {0: 7C, 1: 2C, 2: 3C}, pond: ... 9H 10H}
    steps:
      - {play: [ask P2 7, ask P1 2], allowed: ask P2 7}
