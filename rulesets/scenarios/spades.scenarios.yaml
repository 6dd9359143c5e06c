game: spades

scenarios:
  - name: Everyone bids once, and partners bid no more than 13
    steps:
      - {counts: {hand: {0: 13, 1: 13, 2: 13, 3: 13}}, allowed: [nil, bid 1, bid 13], refused: bid 14}
      - {play: [bid 11, bid 13], to_act: 2, legal: [nil, bid 1, bid 2]}
      - {play: bid 2, legal: nil}
      - {play: nil, phase: play, to_act: 0, vars: {bid: {0: 11, 1: 13, 2: 2, 3: 0}}}

  - name: With board, partners bid at least 4
    options: {board: true}
    steps:
      - {play: [bid 1, bid 4], refused: [nil, bid 2], because: at least 4, allowed: bid 3}
      - {play: bid 3, allowed: nil}

  - name: Follow suit; the highest of the suit led takes the trick and leads; spades wait to be broken
    given: &one_void
      at: play
      zones:
        hand: {0: 5H 2C 9S, 1: KH 3H 8S, 2: AD 2S 3S, 3: QH 4C 5C}
    steps:
      - {legal: [play 5H, play 2C], refused: play 9S, because: not broken}
      - {play: play 5H, legal: [play KH, play 3H]}
      - play: [play KH, play AD, play QH]
        to_act: 1
        vars: {tricks: {0: 0, 1: 1, 2: 0, 3: 0}}
        legal: play 3H

  - name: The lowest spade beats any other suit, and breaks spades
    given:
      at: play
      zones:
        hand: {0: 5H 2C 9S, 1: AH 3H 8S, 2: AD 2S 3S, 3: QH 4C 5C}
    steps:
      - {play: [play 5H, play AH, play 2S, play QH], to_act: 2, legal: [play AD, play 3S]}

  - name: Without break_spades, a spade may be led at once
    options: {break_spades: false}
    given: *one_void
    steps:
      - allowed: play 9S

  - name: A hand of nothing but spades may lead one, and the highest spade wins
    given:
      at: play
      zones:
        hand: {0: 9S 2S, 1: KS 3H, 2: AS 2D, 3: 10S 4C}
    steps:
      - {play: [play 9S, play KS, play AS, play 10S], to_act: 2}

  - name: The jokers are spades, above the ace
    options: {jokers: true}
    given:
      at: play
      zones:
        hand: {0: AS KS, 1: little-joker 3H, 2: 2S big-joker, 3: 4S 5S}
    steps:
      - {play: play AS, legal: play little-joker}
      - {play: [play little-joker, play 2S, play 4S], to_act: 1}

  # With `last_trick`, one trick is left, and seat 0 takes it.
  - name: A contract made scores ten a trick and one a bag, and one missed loses ten a trick
    given:
      at: play
      zones: &last_trick {hand: {0: AH, 1: 2H, 2: 3H, 3: 4H}}
      vars: {bid: {0: 4, 1: 3, 2: 2, 3: 3}, tricks: {0: 2, 1: 4, 2: 5, 3: 1}}
    steps:
      - play: &play_it [play AH, play 2H, play 3H, play 4H]
        scores: [62, -60, 62, -60]
        vars: {bags: {0: 2, 1: 0}, tricks: {0: 0, 1: 0, 2: 0, 3: 0}, spades_broken: false}
        phase: bidding
        to_act: 1

  - name: Ten bags cost 100, and the rest are carried over
    given: &many_bags
      at: play
      zones: *last_trick
      vars: {bid: {0: 3, 1: 3, 2: 2, 3: 2}, tricks: {0: 2, 1: 4, 2: 5, 3: 1}, bags: {0: 8, 1: 9}}
    steps:
      - {play: *play_it, scores: [-47, 50, -47, 50], vars: {bags: {0: 1, 1: 9}}}

  - name: Bags may be made free, and the target ends the game
    options: {bag_penalty: 0, target: 53}
    given: *many_bags
    steps:
      - {play: *play_it, scores: [53, 50, 53, 50], winners: [0, 2]}

  - name: Sinking too far ends the game
    options: {mercy: 47}
    given: *many_bags
    steps:
      - {play: *play_it, over: true, winners: [1, 3]}

  - name: Nil wins or loses 100, and its tricks are bags that do not help the partner
    given:
      at: play
      zones: *last_trick
      vars:
        bid: {0: 0, 1: 0, 2: 5, 3: 7}
        tricks: {0: 1, 1: 0, 2: 4, 3: 7}
    steps:
      - {play: *play_it, scores: [-148, 170, -148, 170]}

  - name: Sides that are level at the target play on
    options: {target: 50}
    given: &level
      at: play
      zones: *last_trick
      vars: {bid: {0: 3, 1: 3, 2: 3, 3: 3}, tricks: {0: 2, 1: 3, 2: 3, 3: 3}}
    steps:
      - {play: *play_it, scores: [60, 60, 60, 60], over: false}

  - name: Sides that are level after the last deal share the win
    options: {max_deals: 1}
    given: *level
    steps:
      - {play: *play_it, winners: [0, 1, 2, 3]}

  - name: One partner of a side that is 100 behind may bid blind nil, before the cards are dealt
    options: {blind_nil: true}
    given: {at: blind_bidding, scores: [100, 0, 100, 0]}
    steps:
      - {to_act: 1, legal: [look, blind], counts: {hand: {1: 0}}}
      - {play: blind, phase: bidding, to_act: 0, vars: {bid: {1: 0}, blind: {1: true}}}

  - name: A side that is less than 100 behind may not
    options: {blind_nil: true}
    given: {at: blind_bidding, scores: [99, 0, 99, 0]}
    steps:
      - {phase: bidding, to_act: 0}

  - name: Blind nil is worth 200
    options: {blind_nil: true}
    given:
      at: play
      zones: *last_trick
      vars: {bid: {0: 0, 1: 0, 2: 5, 3: 7}, blind: {0: true, 1: true}, tricks: {0: 0, 1: 0, 2: 5, 3: 7}}
    steps:
      - {play: *play_it, scores: [-149, 270, -149, 270]}
