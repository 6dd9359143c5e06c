game: masquerade.yaml
players: 3

scenarios:
  - name: A candle shows a peg to its player alone
    given:
      at: ball
      zones:
        peg_2: swan
        hand: {0: candle gossip}
    steps:
      - play: [play candle, peek 2]
      - {seat: 0, knows: {peg_2: swan}, log: swan}
      - {seat: 1, knows: {peg_2: []}, not_in_log: swan}

  - name: A curtain swaps with a peg, and its player remembers what hangs there
    given:
      at: ball
      zones:
        peg_1: dragon
        mask: {0: mouse}
        hand: {0: curtain gossip}
    steps:
      - play: [play curtain, change 1]
        zones: {peg_1: mouse, mask: {0: dragon}}
      - {seat: 0, can_see: dragon, knows: {peg_1: mouse}}
      - {seat: 1, cannot_see: dragon mouse, not_in_log: [dragon, mouse]}

  - name: After a waltz each dancer knows the other's mask, and the third guest knows neither
    given:
      at: ball
      zones:
        mask: {0: dragon, 1: wren, 2: owl}
        hand: {0: waltz gossip}
    steps:
      - play: [play waltz, dance P2]
        zones:
          mask: {0: wren, 1: dragon}
      - {seat: 0, knows: {mask: {1: dragon}}}
      - {seat: 1, knows: {mask: {0: wren}}}
      - {seat: 2, knows: {mask: {0: [], 1: []}}}

  - name: A mask that was seen on a peg is followed to the guest who takes it
    given:
      at: ball
      zones:
        peg_3: bear
        hand: {0: candle gossip, 1: curtain gossip}
    steps:
      - play: [play candle, peek 3, play curtain, change 3]
      - {seat: 0, knows: {mask: {1: bear}, peg_3: []}}

  - name: Gossip is answered truly, before everyone
    given:
      at: ball
      zones:
        mask: {0: fox, 1: owl}
        hand: {0: gossip candle, 1: gossip candle}
    steps:
      - play: [play gossip, ask P2 feathers, play gossip, ask P1 scales]
        log: [P2 wears feathers, P1 does not wear scales]
        could_be:
          mask: {0: [mouse wren fox owl bear swan], 1: [wren owl swan]}

  - name: What gossip told of a mask follows it to another guest
    given:
      at: ball
      zones:
        mask: {0: fox, 1: owl}
        hand: {0: gossip candle, 1: waltz candle}
    steps:
      - play: [play gossip, ask P2 feathers, play waltz, dance P1]
        could_be:
          mask: {0: [wren owl swan]}

  - name: A wrong name is ruled out, and shows your mask to the accused alone
    given:
      at: ball
      zones:
        mask: {0: fox, 1: owl, 2: newt}
        hand: {0: finger candle}
    steps:
      - play: [play finger, accuse P2 swan]
        to_act: 1
        knows: {mask: {0: fox}}
      - seat: 2
        not_in_log: fox
        could_be:
          mask: {1: [mouse wren newt fox owl carp bear dragon]}

  - name: A guest who is out is passed over and cannot be chosen, and the last guest wins
    given:
      at: ball
      zones:
        mask: {0: fox, 1: dragon, 2: newt}
        hand: {0: finger candle, 2: glove candle}
    steps:
      - play: [play finger, accuse P2 dragon]
        zones: {unmasked: dragon, hand: {1: []}}
        to_act: 2
      - play: play glove
        legal: duel P1
      - play: duel P1
        winners: 0

  - name: At midnight the highest mask wins
    given:
      at: ball
      zones:
        mask: {0: fox, 1: newt, 2: swan}
        hand: {0: candle gossip}
        deck: waltz
      rest: discard
    steps:
      - play: [play candle, peek 1]
        scores: [4, 3, 8]
        winners: 2
