game: hearts
options: {target: 0}

scenarios:
  - name: Everyone passes three cards at once, to the next seat
    given:
      at: exchange
      zones:
        hand: {0: 2C 3C 4C ..., 1: QS KS AS ..., 2: 2H 3H 4H ..., 3: 2D 3D 4D ...}
    steps:
      - to_act: [0, 1, 2, 3]
        refused: pass 2C 3C
        because: exactly 3
      - {seat: 2, play: pass 2H 3H 4H, to_act: [0, 1, 3]}
      - {seat: 3, cannot_see: 2H 3H 4H, not_in_log: passes}
      - play: [pass 2C 3C 4C, pass QS KS AS, pass 2D 3D 4D]
        zones:
          hand: {0: 2D 3D 4D ..., 1: 2C 3C 4C ..., 2: QS KS AS ..., 3: 2H 3H 4H ...}
      - seat: 1
        knows:
          hand: {2: QS KS AS, 3: []}

  - name: The two of clubs leads, and others follow suit
    given:
      at: tricks
      zones:
        hand:
          2: 2C ...
          3: 3C 9C 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD
    steps:
      - {to_act: 2, legal: play 2C}
      - play: play 2C
        legal: [play 3C, play 9C]
        refused: play 2D
        because: Follow suit

  - name: No points on the first trick
    given:
      at: tricks
      zones:
        hand:
          0: 2C ...
          1: QS AH KH 2D 3D 4D 5D 6D 7D 8D 9D 10D JD
    steps:
      - play: play 2C
        refused: [play QS, play AH]
        because: No points on the first trick
      - {seat: 2, cannot_see: QS, can_see: 2C}

  - name: A hand of nothing but points may play one to the first trick
    given:
      at: tricks
      zones:
        hand:
          0: 2C ...
          1: QS 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH
    steps:
      - play: play 2C
        allowed: [play QS, play 3H]

  - name: The highest of the suit led takes the trick, and hearts wait to be broken
    given:
      at: tricks
      zones:
        hand: {0: 2C 5D, 1: 10C 2D 2H, 2: AS QS, 3: 9C 3D 3H 4S}
    steps:
      - play: [play 2C, play 10C, play AS, play 9C]
        to_act: 1
        zones: {won: {1: 2C 10C AS 9C}}
        refused: play 2H
        because: Hearts are not broken

  - name: The queen of spades breaks hearts
    given:
      at: tricks
      zones:
        hand: {0: 2C 5D 2H 6S, 1: 10C 2D 7S, 2: AS QS 8S, 3: 9C 3D 4S}
    steps:
      - play: [play 2C, play 10C, play AS, play 9C, play 2D, play QS, play 3D, play 5D]
        legal: [play 6S, play 2H]

  - name: A hand of nothing but hearts may lead one
    given:
      at: tricks
      zones:
        hand: {0: 2C 5D, 1: 10C 2H, 2: AS 2S, 3: 9C 3D}
    steps:
      - play: [play 2C, play 10C, play AS, play 9C]
        legal: play 2H
