game: texas-holdem

scenarios:
  - name: The two after the button bet the blinds, and the next player begins
    steps:
      - counts: {hand: {0: 2, 1: 2, 2: 2}}
        vars: {button: 0, chips: {0: 100, 1: 99, 2: 98}}
        to_act: 0
        allowed: [fold, call, raise 4, raise 100]
        refused: [check, raise 3, raise 101]

  - name: The big blind has a turn, and later rounds begin after the button
    steps:
      - {play: [call, call], to_act: 2, allowed: [check, raise 4], refused: [fold, call]}
      - {play: check, phase: flop, counts: {board: 3}, to_act: 1, allowed: raise 2, refused: raise 1}
      - {play: [check, check, check], phase: turn, counts: {board: 4}, to_act: 1}
      - {play: [check, check, check], phase: river, counts: {board: 5}, to_act: 1}

  - name: With two players, the button bets the small blind, and is first only before the flop
    players: 2
    steps:
      - {vars: {button: 0, bet: {0: 1, 1: 2}}, to_act: 0}
      - {play: [call, check], to_act: 1}

  - name: A raise adds at least as much as the last
    steps:
      - {play: raise 10, allowed: raise 18, refused: raise 17}
      - {play: raise 30, allowed: raise 50, refused: raise 49}

  - name: When the others fold, the last player takes the pot unseen, and the button moves on
    steps:
      - {play: [raise 10, fold, fold], scores: [3, -1, -2], not_in_log: shows, vars: {button: 1}}

  - name: A short all-in does not reopen the betting
    given:
      at: preflop
      vars: {chips: {0: 100, 1: 100, 2: 14}}
    steps:
      - {play: [raise 10, call], legal: [fold, call, raise 14]}
      - {play: raise 14, legal: [fold, call], refused: raise 30, because: not reopened}

  - name: Nobody raises when all the others are all in
    players: 2
    given:
      at: preflop
      vars: {chips: {0: 20, 1: 180}}
    steps:
      - {play: raise 20, legal: [fold, call], refused: raise 40, because: Nobody is left}

  - name: A big blind that cannot be paid in full must still be called in full
    options: {big_blind: 10}
    given:
      at: preflop
      vars: {chips: {0: 100, 1: 100, 2: 3}}
    steps:
      - {play: call, vars: {bet: {0: 10, 1: 5, 2: 3}}}

  - name: Any raise can be made from a stack of a million
    options: {stack: 1000000}
    steps:
      - {play: raise 123457, vars: {chips: {0: 876543}}}

  - name: A player who is all in wins only the main pot, and chips that nobody matched go back
    options: {hands: 1}
    given:
      at: showdown
      zones: {board: 2C 7D 9H JS 3S, hand: {0: AC AD, 1: KC KD, 2: QC QD}}
      vars: {chips: {0: 0, 1: 0, 2: 150}, paid: {0: 20, 1: 50, 2: 80}}
    steps:
      - vars: {chips: {0: 60, 1: 60, 2: 180}}
        log: [P3 takes back 30, P1 wins 60 from the pot, P2 wins 60 from a side pot]

  - name: Equal hands split the pot, and the odd chip goes to the first after the button
    options: {hands: 1}
    given:
      at: showdown
      zones: {board: 10C JD QH KS 3S, hand: {0: AC 2D, 1: [], 2: AD 9D}}
      vars: {chips: {0: 90, 1: 99, 2: 90}, paid: {0: 10, 1: 1, 2: 10}}
    steps:
      - {scores: [0, -1, 1], winners: [2]}

  - name: A player with no chips is out, and the blinds pass them by
    given:
      at: showdown
      zones: {board: 2C 7D 9H JS 3S, hand: {0: AC AD, 1: KC KD, 2: []}}
      vars: {chips: {0: 0, 1: 0, 2: 100}, paid: {0: 100, 1: 100, 2: 0}}
    steps:
      - {counts: {hand: {0: 2, 1: 0, 2: 2}}, vars: {button: 2, bet: {0: 2, 1: 0, 2: 1}}}

  # From here on both players are all in, so a winner has every chip and the game ends.
  - name: A straight flush beats four of a kind
    players: 2
    given:
      at: showdown
      zones: {board: 5H 6H 7H 7C 2D, hand: {0: 8H 9H, 1: 7D 7S}}
      vars: &all_in {chips: {0: 0, 1: 0}, paid: {0: 100, 1: 100}}
    steps: [{winners: [0], log: has a straight flush}]

  - name: Four of a kind beats a full house
    players: 2
    given: {at: showdown, zones: {board: 5H 5C KH KC 2D, hand: {0: 5D 5S, 1: KD 3S}}, vars: *all_in}
    steps: [{winners: [0], log: has four of a kind}]

  - name: A full house beats a flush
    players: 2
    given: {at: showdown, zones: {board: 5H 5C KH 9H 2D, hand: {0: 5D 2S, 1: AH 3H}}, vars: *all_in}
    steps: [{winners: [0], log: has a full house}]

  - name: A flush beats a straight
    players: 2
    given: {at: showdown, zones: {board: 5H 6C 7H KH 2D, hand: {0: 2H 3H, 1: 8D 9S}}, vars: *all_in}
    steps: [{winners: [0], log: has a flush}]

  - name: The lowest straight, from the ace, beats three of a kind
    players: 2
    given: {at: showdown, zones: {board: 2H 3C 4H KS 9D, hand: {0: AD 5S, 1: KD KH}}, vars: *all_in}
    steps: [{winners: [0], log: has a straight}]

  - name: A straight to the six beats one from the ace
    players: 2
    given: {at: showdown, zones: {board: 2H 3C 4H 5S KD, hand: {0: 6D 9S, 1: AD AH}}, vars: *all_in}
    steps: [{winners: [0], log: has a straight}]

  - name: Three of a kind beats two pairs
    players: 2
    given: {at: showdown, zones: {board: 2H 7C 9H KS AD, hand: {0: 2D 2S, 1: AH KH}}, vars: *all_in}
    steps: [{winners: [0], log: has three of a kind}]

  - name: Two pairs beat a pair
    players: 2
    given: {at: showdown, zones: {board: 2H 3C 9H JS KD, hand: {0: 2D 3S, 1: AH AC}}, vars: *all_in}
    steps: [{winners: [0], log: has two pairs}]

  - name: A pair beats a high card, and a straight does not turn the corner
    players: 2
    given: {at: showdown, zones: {board: QH KC 2H 8S 7D, hand: {0: 2D 4S, 1: AD 3S}}, vars: *all_in}
    steps: [{winners: [0], log: has a pair}]

  - name: The three of a full house count before its pair
    players: 2
    given: {at: showdown, zones: {board: 9H 9C 4H 4S AD, hand: {0: 9D 2S, 1: AH 4C}}, vars: *all_in}
    steps: [{winners: [0], log: has a full house}]

  - name: Between equal pairs, the other cards decide
    players: 2
    given: {at: showdown, zones: {board: AH 9C 7H 4S 2D, hand: {0: AD KS, 1: AC QS}}, vars: *all_in}
    steps: [{winners: [0], log: has a pair}]

  - name: The fifth card can decide
    players: 2
    given: {at: showdown, zones: {board: AH KC 9H 7S 2D, hand: {0: 6D 3S, 1: 5C 4S}}, vars: *all_in}
    steps: [{winners: [0], log: has a high card}]

  - name: A sixth card does not count
    players: 2
    options: {hands: 1}
    given: {at: showdown, zones: {board: AH AC KH QS 9D, hand: {0: 8D 7S, 1: 3C 2S}}, vars: *all_in}
    steps: [{winners: [0, 1]}]
