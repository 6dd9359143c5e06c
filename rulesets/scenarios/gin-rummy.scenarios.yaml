game: gin-rummy
options: {target: 0}

scenarios:
  - name: Both may pass the first upcard, and then the first player must draw
    steps:
      - {counts: {hand: {0: 10, 1: 10}, discards: 1, stock: 31}, to_act: 0, legal: [take, pass]}
      - {play: pass, to_act: 1, legal: [take, pass]}
      - {play: pass, to_act: 0, legal: draw, refused: take, because: both passed}

  # Seat 0 has two runs, and with 9S a set. Seat 1 has a set of kings, and 4C 5C 9H 2D 3S 6S JH, which is 39.
  - name: A card just taken may not be discarded, and later turns draw or take
    given: &ready
      at: play
      zones:
        discards: 9S
        hand: {0: AC 2C 3C 4H 5H 6H 9C 9D 8S QD, 1: KC KD KH 4C 5C 9H 2D 3S 6S JH}
    steps:
      - {play: take, refused: discard 9S, because: just taken}
      - {play: discard QD, to_act: 1, legal: [draw, take], refused: pass, because: Only the first upcard}
      - {play: take, refused: knock QD, because: 10 or less}

  - name: The knocker melds, the other melds and lays off, and the knocker scores the difference
    given: *ready
    steps:
      - {play: take, action: knock, legal: [knock QD, knock 8S]}      # these leave 8 and exactly 10
      - {play: knock QD, legal: [meld AC 2C 3C, meld 4H 5H 6H, meld 9C 9D 9S], refused: done, because: 10 or less}
      - {seat: 1, not_in_log: QD}
      - play: &meld_it [meld AC 2C 3C, meld 4H 5H 6H, meld 9C 9D 9S, done]
        legal: [meld KC KD KH, lay 4C 1, lay 9H 3, finish]
        refused: lay 5C 1
        because: must fit
      - play: [lay 4C 1, lay 5C 1, lay 9H 3, meld KC KD KH, finish]
        scores: [13, 0]      # 2 + 3 + 6 + 10, less 8
        over: true

  - name: A card is in one meld only, and aces are low
    given:
      at: play
      zones:
        discards: 2D
        hand: {0: 7C 7D 7H 8H 9H QS KS AS 2C 2H}
    steps:
      - {play: take, refused: knock KS, because: 10 or less}      # 7 + 7 + 10 + 1

  - name: The knocker may not meld so as to leave more than 10
    given:
      at: play
      zones:
        discards: 7S
        hand: {0: 7C 7D 7H 8H 9H 2C 3C 4C AD KS}
    steps:
      - play: [take, knock KS]
        legal: [meld 7C 7D 7S, meld 7H 8H 9H, meld 2C 3C 4C]

  - name: Gin scores 25 more, and allows no laying off
    given:
      at: play
      zones:
        discards: 9S
        hand: {0: AC 2C 3C 4H 5H 6H 7H 9C 9D QD, 1: KC KD KH 4C 5C 9H 2D 3S 6S JH}
    steps:
      - play: &gin [take, knock QD, meld AC 2C 3C, meld 4H 5H 6H 7H, meld 9C 9D 9S, done]
        log: P1 has gin
        refused: lay 4C 1
        because: against gin
      - {play: [meld KC KD KH, finish], scores: [64, 0]}

  - name: Gin cannot be undercut
    given:
      at: play
      zones:
        discards: 9S
        hand: {0: AC 2C 3C 4H 5H 6H 7H 9C 9D QD, 1: KC KD KH AS 2S 3S 4S 5S 6S 7S}
    steps:
      - play: *gin
      - {play: [meld KC KD KH, meld AS 2S 3S 4S 5S 6S 7S, finish], scores: [25, 0]}

  - name: An undercut scores the difference and 25
    given: &undercut
      at: play
      zones:
        discards: 9S
        hand: {0: AC 2C 3C 4H 5H 6H 9C 9D 8S QD, 1: KC KD KH 2S 3S 4S 5S 4C 3D AD}
    steps:
      - play: [take, knock QD]
      - play: *meld_it
      - {play: [meld KC KD KH, meld 2S 3S 4S 5S, lay 4C 1, finish], scores: [0, 29]}      # 8 against 4

  - name: Equal deadwood is an undercut, and whoever scores deals next
    options: {target: 100}
    given: *undercut
    steps:
      - play: [take, knock QD]
      - play: *meld_it
      - play: [meld KC KD KH, meld 2S 3S 4S 5S, finish]
        scores: [0, 25]
        vars: {dealer: 1, deals_won: {0: 0, 1: 1}}

  - name: A knocker who scores deals next
    options: {target: 100}
    given: *ready
    steps:
      - play: [take, knock QD]
      - play: *meld_it
      - {play: [meld KC KD KH, finish], scores: [31, 0], vars: {dealer: 0}, to_act: 1}

  - name: The deal is void with two cards in the stock, and the same player deals again
    options: {target: 100}
    given: {at: play, vars: {turn: 30}, zones: {stock: 2C 3C 4C}, rest: discards}
    steps:
      - {play: [draw, discard 4C], log: void, scores: [0, 0], vars: {deal: 2, dealer: 1}}

  - name: The deal is void after 200 turns
    given: {at: play, vars: {turn: 199}, zones: {stock: ... 4C}}
    steps:
      - {play: [draw, discard 4C], log: void, over: true}

  - name: Reaching the target is worth 100, and each deal won 25
    options: {target: 100}
    given: {<<: *ready, scores: [69, 40], vars: {deals_won: {0: 2, 1: 1}}}
    steps:
      - play: [take, knock QD]
      - play: *meld_it
      - {play: [meld KC KD KH, finish], scores: [275, 65], lines: {boxes: [75, 25], game: [100, 0]}}

  - name: At max_deals the last to win a deal gets the bonus, which is 200 if the other won none
    options: {target: 100, max_deals: 1}
    given: *ready
    steps:
      - play: [take, knock QD]
      - play: *meld_it
      - {play: [meld KC KD KH, finish], scores: [256, 0], winners: [0]}

  - name: Eleven cards of one suit, which have the most melds, are within the limit on steps
    given:
      at: play
      zones:
        discards: 6C
        hand: {0: AC 2C 3C 4C 5C 7C 8C 9C 10C JC}
    steps:
      - {play: take, allowed: [knock AC, knock 4C, knock JC]}
      - {play: [knock JC, meld AC 2C 3C 4C 5C 6C 7C 8C 9C 10C, done], log: P1 has gin}
