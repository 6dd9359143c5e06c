game: leduc-poker

scenarios:
  - name: Bets are 2 and then 4, two at most in a round, and the first player opens both rounds
    given:
      at: first_round
      zones: {hand: {0: KS, 1: QS}, deck: ... JH}
    steps:
      - {to_act: 0, legal: [check, bet], cannot_see: QS JH}
      - {play: bet, legal: [call, raise, fold], vars: {stake: {0: 3, 1: 1}}}
      - {play: raise, legal: [call, fold], vars: {stake: {0: 3, 1: 5}}}
      - {play: call, to_act: 0, legal: [check, bet], zones: {board: JH}}
      - {play: [check, bet, raise], legal: [call, fold], vars: {stake: {0: 13, 1: 9}}}
      - {play: call, scores: [13, -13]}

  - name: A pair beats a higher card
    given:
      at: first_round
      zones: {hand: {0: KS, 1: JS}, deck: ... JH}
    steps:
      - {play: [check, check, check, check], scores: [-1, 1], log: "P2 shows JS, a pair"}

  - name: Equal ranks split the pot
    given:
      at: first_round
      zones: {hand: {0: QS, 1: QH}, deck: ... KH}
    steps:
      - {play: [bet, call, bet, call], scores: [0, 0], winners: [0, 1]}

  - name: A fold ends the hand, and costs only what the folder had staked
    given:
      at: first_round
      zones: {hand: {0: KS, 1: JS}}
    steps:
      - {play: [bet, raise, fold], scores: [-3, 3], counts: {board: 0}, not_in_log: shows}
