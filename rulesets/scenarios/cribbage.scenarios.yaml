game: cribbage

scenarios:
  - name: Two players get six cards, and give two to the crib unseen
    given:
      at: discarding
      zones:
        hand: {0: AC 2C 3C 4C 5C 6C, 1: 7D 8D 9D 10D JD QD}
    steps:
      - {to_act: [0, 1], refused: discard AC}
      - play: [discard AC 2C, discard 7D 8D]
        zones: {crib: AC 2C 7D 8D}
        counts: {starter: 1}
        to_act: 1
        cannot_see: AC
        not_in_log: AC

  - name: Three players get five cards, and the crib gets one
    players: 3
    steps:
      - counts: {hand: {0: 5, 1: 5, 2: 5}, crib: 1}

  - name: Four players get five cards, and the crib none
    players: 4
    steps:
      - counts: {hand: {0: 5, 1: 5, 2: 5, 3: 5}, crib: 0}

  - name: A jack as starter is 2 for the dealer
    given: {at: cut, zones: {stock: ... JH}}
    steps:
      - scores: [2, 0]

  - name: Fifteen pegs 2, and a pair, three and four of a kind peg 2, 6 and 12
    given:
      at: pegging
      scores: [0, 0]
      zones:
        hand: {1: 5C 5D KC KD, 0: 5H 5S QC QD}
    steps:
      - {play: [play 5C, play 5H], scores: [2, 0]}
      - {play: play 5D, scores: [2, 8]}      # three of a kind, and 15
      - {play: play 5S, scores: [14, 8]}

  - name: A run pegs in any order, and a repeated rank breaks it
    given:
      at: pegging
      scores: [0, 0]
      zones:
        hand: {1: 2C 3C 5D KD, 0: 4H 5S QC QD}
    steps:
      - {play: [play 2C, play 4H, play 3C], scores: [0, 3]}
      - {play: play 5S, scores: [4, 3]}
      - {play: play 5D, scores: [4, 5]}      # only the pair

  - name: Aces are low, so Q K A is no run; 31 pegs 2, and the next count starts afresh
    given:
      at: pegging
      scores: [0, 0]
      zones:
        hand: {1: QC AC 10D 9D, 0: KH 10S 8C 7D}
    steps:
      - {play: [play QC, play KH, play AC], scores: [0, 0]}
      - {play: play 10S, scores: [2, 0], to_act: 1}
      - {play: play 10D, scores: [2, 0]}      # no pair with the last count's ten

  - name: The count may not pass 31; after a go the other plays on, and pegs 1 for the last card
    given:
      at: pegging
      scores: [0, 0]
      zones:
        hand: {1: KC 6C AD 3D, 0: QH 9S 8C 7D}
    steps:
      - {refused: go}
      - {play: [play KC, play QH, play 6C], legal: go, refused: play 7D, because: may not pass 31}
      - {play: [go, play AD], to_act: 1}
      - {play: play 3D, scores: [0, 1], to_act: 0, legal: [play 9S, play 8C, play 7D]}

  - name: The best hand is 29
    given:
      at: show
      scores: [0, 0]
      zones: {starter: 5S, played: {1: 5C 5D 5H JS, 0: 2C 4D 7H 9S}, crib: AC 2D 7S 9H}
    steps:
      # The dealer's hand has 2+4+9, and the crib has A+5+9 and A+2+5+7.
      - scores: [6, 29]

  # From here on, most hands are of even cards with no pair, which make no fifteens or runs.
  - name: A double run counts twice, and a run of four is not also runs of three
    given:
      at: show
      scores: [0, 0]
      zones: {starter: QS, played: {1: 10C JD JH KC, 0: 2C 4D 6H 8S}, crib: 2D 4H 6S 8C}
    steps:
      - scores: [0, 10]      # 4 + 4 + 2

  - name: A run of five is 5, and nobs is the jack of the starter's suit, in a hand or the crib
    given:
      at: show
      scores: [0, 0]
      zones: {starter: QS, played: {1: 9C 10D JH KC, 0: 2C 4D 6H 8S}, crib: 2D 4H 6S JS}
    steps:
      - scores: [1, 5]

  - name: Four of a suit score 4 in a hand and nothing in the crib, and five score 5
    given:
      at: show
      scores: [0, 0]
      zones: {starter: QS, played: {1: 2C 4C 6C 8C, 0: 2S 4S 6S 8S}, crib: 2D 4D 6D 8D}
    steps:
      - {scores: [5, 4], vars: {dealer: 1}}

  - name: A crib of the starter's suit scores 5
    given:
      at: show
      scores: [0, 0]
      zones: {starter: QS, played: {1: 2C 4D 6C 8C, 0: 2H 4H 6H 8D}, crib: 2S 4S 6S 8S}
    steps:
      - scores: [5, 0]

  - name: The dealer shows last, and so can lose with the better hand
    given:
      at: show
      scores: [120, 119]
      zones: {starter: 5S, played: {1: AC 2D 6H KS, 0: 5C 5D 5H JS}, crib: 2C 4D 7S 9H}
    steps:
      - {scores: [120, 121], winners: [1]}

  - name: The game can end in the play
    given:
      at: pegging
      scores: [119, 120]
      zones:
        hand: {1: 7C ..., 0: 8H ...}
    steps:
      - {play: [play 7C, play 8H], scores: [121, 120], winners: [0]}
