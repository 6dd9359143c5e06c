game: crazy-eights
players: 3

scenarios:
  - name: Five cards each, and one turned up
    steps:
      - {to_act: 0, counts: {hand: {0: 5, 1: 5, 2: 5}, upcard: 1, stock: 36}}

  - name: Seven cards each for two players
    players: 2
    steps:
      - counts: {hand: {0: 7, 1: 7}, stock: 37}

  - name: An eight does not start the pile
    given:
      at: turn_up
      zones: {stock: ... 5H 8S 8D}
    steps:
      - {zones: {upcard: 5H, stock: 8S 8D ...}, vars: {suit_to_follow: H}}

  - name: Match the suit or the rank, or play an eight
    given:
      at: play
      zones: {upcard: 5H, hand: {0: KH 5S 8C 9D, 1: 2S 3H}}
      vars: {suit_to_follow: H}
    steps:
      - {legal: [play KH, play 5S, play 8C], refused: play 9D, because: follow hearts}
      - {refused: draw, because: You have a card to play}
      - {play: play 5S, to_act: 1, legal: play 2S}

  - name: An eight calls the suit, and only another eight escapes it
    given:
      at: play
      zones: {upcard: 5H, hand: {0: 8C 9D, 1: 2C 3H 4D 8S}}
      vars: {suit_to_follow: H}
    steps:
      - {play: play 8C, legal: [call C, call D, call S, call H]}
      - {play: call D, legal: [play 4D, play 8S], log: P1 calls diamonds.}

  - name: Draw until you can play
    given:
      at: play
      zones: {upcard: 5H, hand: {0: 9D}, stock: ... 2H 3C 4C}
      vars: {suit_to_follow: H}
    steps:
      - {play: [draw, draw], legal: draw}
      - {play: draw, legal: play 2H}
      - {seat: 1, cannot_see: 2H 3C 4C, not_in_log: 3C}

  - name: With a draw limit, pass when you reach it, which blocks nothing
    options: {draw_limit: 1}
    given:
      at: play
      zones: {upcard: 5H, hand: {0: 9D, 1: 10D, 2: JD}, stock: ... 2H 2C 3C 4C}
      vars: {suit_to_follow: H}
    steps:
      - {play: draw, legal: pass}
      - {play: [pass, draw, pass, draw, pass, draw], legal: play 2H}

  - name: With free drawing, you may keep a card that you could play
    options: {free_draw: true}
    given:
      at: play
      zones: {upcard: 5H, hand: {0: 8C}}
      vars: {suit_to_follow: H}
    steps:
      - legal: [play 8C, draw]

  - name: The pile under the upcard becomes the new stock
    given:
      at: play
      zones: {upcard: 5H, hand: {0: 9D}, stock: []}
      vars: {suit_to_follow: H, reshuffled: 2}
      rest: pile
    steps:
      - play: draw
        zones: {upcard: 5H}
        counts: {pile: 0, stock: 39, hand: {0: 2}}
        vars: {reshuffled: 3}

  - name: After the last reshuffle, a round of passes blocks the deal and the lowest hands score
    given:
      at: play
      zones: {upcard: 5H, hand: {0: 9D, 1: 2H 4C 5C, 2: KS QS}, stock: []}
      vars: {suit_to_follow: H, reshuffled: 3}
      rest: pile
    steps:
      - legal: pass
      - {play: [pass, play 2H, pass, pass], over: false}
      - {play: pass, scores: [29, 29, 0], winners: [0, 1], log: blocked}

  - name: Going out scores the other hands, and a last eight calls no suit
    given:
      at: play
      zones: {upcard: 5H, hand: {0: 8C, 1: 8S AS 7D, 2: KC QC JC 10C}}
      vars: {suit_to_follow: H}
    steps:
      - {play: play 8C, over: true, scores: [98, 0, 0], winners: 0}

  - name: Below the target there is a fresh deal, which the next player starts
    options: {target: 11}
    given:
      at: play
      zones: {upcard: 5H, hand: {0: 2H, 1: 7D, 2: 3C}}
      vars: {suit_to_follow: H, direction: -1, reshuffled: 2}
    steps:
      - play: play 2H
        scores: [10, 0, 0]
        to_act: 1
        counts: {hand: {0: 5, 1: 5, 2: 5}, stock: 36}
        vars: {direction: 1, reshuffled: 0}

  - name: Reaching the target ends the game
    options: {target: 10}
    given:
      at: play
      zones: {upcard: 5H, hand: {0: 2H, 1: 7D, 2: 3C}}
      vars: {suit_to_follow: H}
    steps:
      - {play: play 2H, over: true}

  - name: Twos, queens and aces are plain cards by default
    given:
      at: play
      zones: {upcard: 5H, hand: {0: 2H 9D, 1: QH 10D, 2: AH JD}}
      vars: {suit_to_follow: H}
    steps:
      - {play: [play 2H, play QH, play AH], to_act: 0, counts: {hand: {0: 1, 1: 1, 2: 1}}}

  - name: A two makes the next player draw two and miss a turn
    options: {twos_draw: true}
    given:
      at: play
      zones: {upcard: 5H, hand: {0: 2H 9D}}
      vars: {suit_to_follow: H}
    steps:
      - {play: play 2H, to_act: 2, counts: {hand: {1: 7, 2: 5}}}

  - name: An ace reverses play, and a queen then skips in the new direction
    players: 4
    options: {aces_reverse: true, queens_skip: true}
    given:
      at: play
      zones: {upcard: 5H, hand: {0: AH 9D, 1: 3H JD, 3: QH 10D}}
      vars: {suit_to_follow: H}
    steps:
      - {play: play AH, to_act: 3}
      - {play: play QH, to_act: 1, log: P3 misses a turn.}
      - {play: play 3H, to_act: 0}
