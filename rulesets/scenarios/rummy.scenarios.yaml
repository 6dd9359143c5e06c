game: rummy
players: 2

scenarios:
  - name: Two players get ten cards each
    steps:
      - {to_act: 0, counts: {hand: {0: 10, 1: 10}, discards: 1, stock: 31}, legal: [draw, take]}

  - name: Three players get seven cards each
    players: 3
    steps:
      - counts: {hand: {0: 7, 1: 7, 2: 7}, discards: 1, stock: 30}

  - name: A card drawn is secret, and may be discarded at once
    given:
      at: play
      zones: {stock: ... KS}
    steps:
      - {play: draw, log: P1 draws KS}
      - {seat: 1, cannot_see: KS, not_in_log: KS}
      - {play: discard KS, to_act: 1, zones: {discards: ... KS}}

  - name: A card taken is known to all, and may not be discarded until a later turn
    given:
      at: play
      zones: {discards: KS}
    steps:
      - {play: take, refused: discard KS, because: just taken}
      - {seat: 1, log: P1 takes KS, knows: {hand: {0: KS}}}

  - name: The card taken may be discarded on the next turn
    given:
      at: play
      zones: {discards: KS, stock: ... 3D 2D, hand: {0: 9H ...}}
    steps:
      - {play: [take, discard 9H, draw, discard 2D, draw], allowed: discard KS}

  - name: Melds are sets and runs of three or more, with aces low
    given:
      at: play
      zones:
        hand: {0: 7C 7D 7S AH 2H 3H 4H QH KH 5S}
        stock: ... 6S
    steps:
      - play: draw
        action: meld
        legal: [meld 7C 7D 7S, meld AH 2H 3H, meld 2H 3H 4H, meld AH 2H 3H 4H, meld 5S 6S 7S]
      - {refused: [meld QH KH AH, meld AH 2H 4H], because: in sequence}
      - play: [meld 7C 7D 7S, meld AH 2H 3H]
        to_act: 0
        zones: {meld_1: 7C 7D 7S, meld_2: AH 2H 3H}

  - name: High aces follow a king, but no run turns the corner
    options: {aces_high: true}
    given:
      at: play
      zones: {hand: {0: QH KH AH 2H 3H}, stock: ... 6S}
    steps:
      - {play: draw, action: meld, legal: [meld QH KH AH, meld AH 2H 3H]}
      - {play: meld QH KH AH, refused: lay 2H 1, because: must fit}

  - name: A card is laid off on any meld that it fits
    given:
      at: play
      zones:
        meld_1: 7C 7D 7S
        meld_2: 4H 5H 6H
        hand: {0: 7H 3H 8H 3S 8S}
        stock: ... KS
    steps:
      - {play: draw, action: lay, legal: [lay 7H 1, lay 7H 2, lay 3H 2]}
      - {play: lay 7H 2, action: lay, legal: [lay 3H 2, lay 8H 2], zones: {meld_2: 4H 5H 6H 7H}}

  - name: With meld_first, a meld of your own comes before laying off
    options: {meld_first: true}
    given:
      at: play
      zones: {meld_1: 7C 7D 7S, hand: {0: 7H 2C 3C 4C}, stock: ... KS}
    steps:
      - {play: draw, refused: lay 7H 1, because: of your own first}
      - {play: meld 2C 3C 4C, allowed: lay 7H 1}

  - name: Going out scores every other hand, and the next seat starts the next deal
    players: 3
    given:
      at: play
      zones: {hand: {0: 2C 3C 4C, 1: AS KD 5H, 2: 10S JS}, stock: ... 9D}
    steps:
      - play: [draw, meld 2C 3C 4C, discard 9D]
        scores: [36, 0, 0]
        log: [P1 goes out, P3 is left with 10S]
        to_act: 1
        counts: {hand: {0: 7, 1: 7, 2: 7}, meld_1: 0, discards: 1}
        vars: {melded: {0: false}}

  - name: Going out needs no discard, a high ace counts 15, and the target ends the game
    options: {aces_high: true, target: 20}
    given:
      at: play
      zones: {hand: {0: 2C 3C, 1: AS 5H}, discards: 4C}
    steps:
      - {play: [take, meld 2C 3C 4C], scores: [20, 0], over: true, winners: 0}

  - name: The card just taken may be discarded if it is the last
    given:
      at: play
      zones: {meld_1: 7C 7D 7S, hand: {0: 7H, 1: 5H}, discards: KS}
    steps:
      - {play: [take, lay 7H 1], legal: discard KS}

  - name: With must_discard, the last card cannot be melded or laid off
    options: {must_discard: true}
    given:
      at: play
      zones: {hand: {0: 2C 3C 4C}, stock: ... 5C}
    steps:
      - {play: draw, refused: meld 2C 3C 4C 5C, because: Keep a card}
      - {play: meld 2C 3C 4C, legal: discard 5C}

  - name: With must_discard, the last cards cannot make a set
    options: {must_discard: true}
    given:
      at: play
      zones: {hand: {0: 2C 2D}, stock: ... 2S}
    steps:
      - {play: draw, legal: [discard 2C, discard 2D, discard 2S]}

  - name: Going rummy scores double
    options: {max_deals: 1}
    given: &rummy_in_hand
      at: play
      zones: {hand: {0: AC 2C 3C 4C 5C 6C 7C 9D 9S 9H, 1: KS 4H}, stock: ... QD}
    steps:
      - play: &go_rummy [draw, meld AC 2C 3C 4C 5C 6C 7C, meld 9D 9S 9H, discard QD]
        log: P1 goes rummy
        lines: {cards_left: [14, 0], going_rummy: [14, 0]}

  - name: Without the bonus it scores as usual
    options: {rummy_bonus: false}
    given: *rummy_in_hand
    steps:
      - {play: *go_rummy, scores: [14, 0]}

  - name: An empty stock is made again from all the discards but the top one
    given: &last_card
      at: play
      zones: {hand: {0: 2C 9D, 1: KS 4H}, stock: QD, discards: 5S 6D 8H}
      rest: meld_8
    steps:
      - {play: [draw, discard QD], zones: {discards: QD}, counts: {stock: 3}, scores: [0, 0]}

  - name: With block, an empty stock ends the deal, and the lowest hand scores the difference
    options: {block: true}
    given: *last_card
    steps:
      - {play: [draw, discard QD], log: The deal is blocked, scores: [3, 0]}

  - name: The sixtieth turn blocks the deal, and equal lowest hands both score
    players: 3
    given:
      at: play
      zones: {hand: {0: 2C 3D, 1: 5H, 2: KS 4H}, stock: ... JD QD}
      vars: {turn: 58}
    steps:
      - {play: [draw, discard QD], scores: [0, 0, 0]}
      - {play: [draw, discard JD], scores: [9, 9, 0]}
