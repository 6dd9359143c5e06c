game: kuhn-poker

scenarios:
  - name: After two checks, the higher card wins the ante
    given:
      at: betting
      zones: {hand: {0: J, 1: Q}}
    steps:
      - {to_act: 0, legal: [check, bet], can_see: J, cannot_see: Q K}
      - {play: check, to_act: 1, legal: [check, bet]}
      - {play: check, scores: [-1, 1], winners: 1, log: P2 shows Q}

  - name: A called bet is worth two chips
    given:
      at: betting
      zones: {hand: {0: K, 1: Q}}
    steps:
      - {play: bet, to_act: 1, legal: [call, fold]}
      - {play: call, scores: [2, -2]}

  - name: A fold loses the ante, even with the better card, and nothing is shown
    given:
      at: betting
      zones: {hand: {0: K, 1: J}}
    steps:
      - {play: [check, bet], to_act: 0, legal: [call, fold]}
      - {play: fold, scores: [-1, 1], not_in_log: shows}
