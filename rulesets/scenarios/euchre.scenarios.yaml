game: euchre

scenarios:
  - name: Everyone gets five cards, one is turned up, and the player after the dealer speaks first
    steps:
      - counts: {hand: {0: 5, 1: 5, 2: 5, 3: 5}, upcard: 1, kitty: 3}
        to_act: 1
        legal: [order, pass]

  - name: Ordering up makes trumps; the dealer takes the upcard, and discards any card unseen
    given: &nine_of_hearts
      at: bidding
      zones:
        upcard: 9H
        hand: {0: 9C 10C JC QC KC, 1: 9D 10D JD QD KD, 2: 9S 10S JS QS KS, 3: 10H JH QH KH AH}
    steps:
      - play: [pass, order]
        vars: {trump: H, maker: 2}
        log: hearts are trumps
        to_act: 0
        legal: [discard 9C, discard 10C, discard JC, discard QC, discard KC, discard 9H]
      - {play: discard KC, to_act: 2, legal: [alone, partner]}
      - {play: partner, to_act: 1, not_in_log: KC}

  - name: When all pass, another suit may be named, and nobody takes the upcard
    given: *nine_of_hearts
    steps:
      - play: &all_pass [pass, pass, pass, pass]
        to_act: 1
        legal: [pass, name C, name D, name S]
        refused: name H
        because: turned down
      - {play: name D, vars: {trump: D, maker: 1}, legal: [alone, partner], counts: {hand: {0: 5}, upcard: 0}}

  - name: The dealer is stuck
    given: *nine_of_hearts
    steps:
      - play: *all_pass
      - {play: [pass, pass, pass], to_act: 0, refused: pass, because: must name a suit}

  - name: Without stick_the_dealer, the deal is thrown in and the next seat deals
    options: {stick_the_dealer: false}
    steps:
      - play: *all_pass
      - {play: *all_pass, log: thrown in, vars: {dealer: 1}, to_act: 2, scores: [0, 0, 0, 0]}

  - name: After 25 deals thrown in, the dealer is stuck anyway
    options: {stick_the_dealer: false}
    given: {at: bidding, vars: {thrown_in: 25}}
    steps:
      - play: *all_pass
      - {play: [pass, pass, pass], refused: pass, because: must name a suit}

  - name: A lone maker's partner neither leads nor plays
    given: *nine_of_hearts
    steps:
      - {play: [pass, pass, order, discard 9H, alone], vars: {sitting_out: 1}, to_act: 2}
      - {play: [play 9S, play 10H, play 9C], to_act: 3, counts: {hand: {1: 5}}}

  # From here on hearts are trumps, and seat 1 is the maker and leads.
  - name: The left bower follows trumps and beats the ace, and the right bower beats it
    given:
      at: play
      vars: &hearts {trump: H, maker: 1, leader: 1, sitting_out: none}
      zones:
        hand: {1: AH 9C, 2: JD AD, 3: 9H JH, 0: KH 10C}
    steps:
      - {play: play AH, legal: play JD, refused: play AD, because: Follow suit}
      - {play: [play JD, play 9H, play KH], to_act: 2, vars: {tricks: {0: 1, 1: 0}}}
      - {play: [play AD, play JH, play 10C, play 9C], log: P4 takes the trick}

  - name: The right bower beats the left, which leads trumps
    given:
      at: play
      vars: *hearts
      zones:
        hand: {1: JD 9C, 2: AD 9H, 3: JH KD, 0: AH 10C}
    steps:
      - {play: play JD, legal: play 9H}
      - {play: [play 9H, play JH, play AH], to_act: 3}

  - name: The left bower does not follow its printed suit, and may trump it
    given:
      at: play
      vars: *hearts
      zones:
        hand: {1: AD 9C, 2: JD 9S, 3: KD JH, 0: 9D 10C}
    steps:
      - {play: play AD, legal: [play JD, play 9S]}
      - {play: [play JD, play KD, play 9D], to_act: 2}

  - name: With no trump played, the highest of the suit led wins, and other jacks are ordinary
    given:
      at: play
      vars: *hearts
      zones:
        hand: {1: JC 9D, 2: AS 9S, 3: QC KD, 0: 10C 10D}
    steps:
      - {play: [play JC, play AS, play QC, play 10C], to_act: 3}

  # From here on one trick is left, and the maker takes it.
  - name: Three tricks score 1, and the next seat deals
    given:
      at: play
      zones: &last_trick {hand: {1: AH, 2: 9C, 3: 10C, 0: QC}}
      vars: {<<: *hearts, tricks: {0: 2, 1: 2}}
    steps:
      - {play: &play_it [play AH, play 9C, play 10C, play QC], scores: [0, 1, 0, 1], vars: {dealer: 1}}

  - name: A march scores 2
    given: {at: play, zones: *last_trick, vars: {<<: *hearts, tricks: {0: 0, 1: 4}}}
    steps:
      - {play: *play_it, scores: [0, 2, 0, 2]}

  - name: A march alone scores 4
    given: {at: play, zones: *last_trick, vars: {<<: *hearts, sitting_out: 3, tricks: {0: 0, 1: 4}}}
    steps:
      - {play: [play AH, play 9C, play QC], scores: [0, 4, 0, 4]}

  - name: Four tricks alone score only 1
    given: {at: play, zones: *last_trick, vars: {<<: *hearts, sitting_out: 3, tricks: {0: 1, 1: 3}}}
    steps:
      - {play: [play AH, play 9C, play QC], scores: [0, 1, 0, 1]}

  - name: Makers with two tricks are euchred, and ten points win
    given: {at: play, zones: *last_trick, vars: {<<: *hearts, tricks: {0: 3, 1: 1}}, scores: [8, 9, 8, 9]}
    steps:
      - {play: *play_it, log: euchred, scores: [10, 9, 10, 9], winners: [0, 2]}
