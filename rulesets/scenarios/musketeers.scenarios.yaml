game: musketeers
players: 2

scenarios:
  - name: Everyone is dealt twelve cards, and the markers start in the centre
    players: 4
    steps:
      - to_act: [0, 1, 2, 3]
        counts: {hand: {0: 12, 1: 12, 2: 12, 3: 12}, deck: 7, guards: 11, guard: 0}
        zones: {centre: gem gem gem prison prison prison}

  - name: Three Pay cards are laid at once and face down, in order of value and then swords
    given:
      at: pay
      zones:
        hand: {0: 10-0 2-4 2-1 ..., 1: 9-0 8-0 7-0 ...}
    steps:
      - {refused: pay 10-0 2-4, because: exactly 3}
      - {seat: 1, play: pay 9-0 8-0 7-0, to_act: 0, counts: {pay: {1: 0}}}
      - play: pay 10-0 2-4 2-1
        zones:
          pay: {0: 2-1 2-4 10-0, 1: 7-0 8-0 9-0}
        counts: {hand: {0: 9, 1: 9}, guard: 1}
      - {seat: 0, can_see: 2-1 2-4 10-0, cannot_see: 7-0 8-0 9-0, not_in_log: [7-0, 8-0, 9-0], refused: fight 10-0}

  - name: Cards are chosen in secret, shown together, and discarded with the Guard by the next fight
    given:
      at: fights
      zones:
        guards: ... guard-4 guard-10
        hand: {0: 7-0 ..., 1: 5-0 ...}
    steps:
      - {zones: {guard: guard-10}, cannot_see: guard-4}
      - {seat: 1, play: fight 5-0, to_act: 0}
      - {seat: 0, cannot_see: 5-0, not_in_log: fights with}
      - {seat: 0, play: fight 7-0, can_see: 5-0 guard-10, log: P2 fights with 5 (no swords)}
      - play: gem 1
        zones: {guard: guard-4, discard: guard-10 7-0 5-0}

  - name: A sum equal to the Guard wins, and the highest card earns a Gem
    given:
      at: fights
      zones:
        guards: ... guard-10
        hand: {0: 4-4 ..., 1: 6-0 ...}
    steps:
      - {play: [fight 4-4, fight 6-0], to_act: 1, legal: [gem 1, gem 2, gem 3], log: "win, 10 against 10"}
      - play: gem 2
        zones: {marker_2: {0: [], 1: gem}}
        counts: {centre: 5}
        to_act: [0, 1]

  - name: A sum one short loses, swords add nothing, and the lowest card gets a Prison
    given:
      at: fights
      zones:
        guards: ... guard-10
        hand: {0: 4-4 ..., 1: 5-3 ...}
    steps:
      - {play: [fight 4-4, fight 5-3], to_act: 0, legal: [prison 1, prison 2, prison 3], log: "lose, 9 against 10"}
      - play: prison 3
        zones: {marker_3: {0: prison, 1: []}}
        counts: {centre: 5}

  - name: Of equal values, more swords is the higher card
    players: 3
    given:
      at: fights
      zones:
        guards: ... guard-6
        hand: {0: 5-1 ..., 1: 5-3 ..., 2: 5-2 ...}
    steps:
      - {play: [fight 5-1, fight 5-3, fight 5-2], to_act: 1, allowed: gem 1}

  - name: Of equal values, fewer swords is the lower card
    players: 4
    given:
      at: fights
      zones:
        guards: ... guard-40
        hand: {0: 5-3 ..., 1: 6-0 ..., 2: 5-1 ..., 3: 5-2 ...}
    steps:
      - {play: [fight 5-3, fight 6-0, fight 5-1, fight 5-2], to_act: 2, allowed: prison 1}

  - name: A winner may free a Prison instead, and a Gem needs a bare Pay card
    given:
      at: fights
      zones:
        guards: ... guard-4
        hand: {0: 9-0 ..., 1: 1-0 ...}
        marker_1: {0: gem}
        marker_3: {0: prison}
    steps:
      - {play: [fight 9-0, fight 1-0], legal: [gem 2, free 3], refused: [gem 1, gem 3], because: needs a bare Pay card}
      - {refused: [free 1, free 2], because: no Prison there}
      - play: free 3
        zones: {marker_1: {0: gem}, marker_2: {0: []}, marker_3: {0: []}}
        counts: {centre: 5}

  - name: A Prison goes on a bare Pay card while there is one, even if that is the only move
    given:
      at: fights
      zones:
        guards: ... guard-16
        hand: {0: 1-0 ..., 1: 2-0 ...}
        marker_1: {0: gem}
        marker_2: {0: prison}
    steps:
      - {play: [fight 1-0, fight 2-0], to_act: 0, legal: prison 3, refused: prison 1, because: bare Pay card}
      - {refused: prison 2, because: already has a Prison}

  - name: With no bare Pay card, a Prison replaces a Gem, which returns to the centre
    given:
      at: fights
      zones:
        guards: ... guard-16
        hand: {0: 1-0 ..., 1: 2-0 ...}
        marker_1: {0: gem}
        marker_2: {0: prison}
        marker_3: {0: gem}
    steps:
      - {play: [fight 1-0, fight 2-0], legal: [prison 1, prison 3]}
      - play: prison 1
        zones: {marker_1: {0: prison}, marker_3: {0: gem}, centre: gem gem prison}
        log: returns to the centre

  - name: With no Gem in the centre, the winner chooses whose to take, and from which place
    players: 3
    given:
      at: fights
      zones:
        guards: ... guard-6
        hand: {0: 9-0 ..., 1: 1-0 ..., 2: 2-0 ...}
        marker_1: {0: gem, 1: prison}
        marker_2: {1: gem}
        marker_3: {2: gem}
    steps:
      - play: [fight 9-0, fight 1-0, fight 2-0, gem 3]
        to_act: 0
        legal: [take P2 2, take P3 3]
        refused: [take P2 1, take P3 1]
        because: has no gem there
      - play: take P2 2
        zones: {marker_2: {1: []}, marker_3: {0: gem, 2: gem}, centre: prison prison}

  - name: With no Prison in the centre, the loser takes another player's, and may lose a Gem as well
    given:
      at: fights
      zones:
        guards: ... guard-16
        hand: {0: 1-0 ..., 1: 2-0 ...}
        marker_1: {0: prison, 1: prison}
        marker_2: {0: gem, 1: gem}
        marker_3: {0: gem, 1: prison}
    steps:
      - {play: [fight 1-0, fight 2-0, prison 2], legal: [take P2 1, take P2 3]}
      - play: take P2 3
        zones: {marker_2: {0: prison}, marker_3: {1: []}, centre: gem}

  - name: The card of a player with three Prisons is left out of the sum
    given:
      at: fights
      zones:
        guards: ... guard-5
        hand: {0: 10-0 ..., 1: 4-0 ...}
        marker_1: {0: prison}
        marker_2: {0: prison}
        marker_3: {0: prison}
    steps:
      - {play: [fight 10-0, fight 4-0], log: [adds nothing, "lose, 4 against 5"], to_act: 1}

  - name: A player with three Prisons can still be highest, and can only free one
    given:
      at: fights
      zones:
        guards: ... guard-4
        hand: {0: 10-0 ..., 1: 4-0 ...}
        marker_1: {0: prison}
        marker_2: {0: prison}
        marker_3: {0: prison}
    steps:
      - {play: [fight 10-0, fight 4-0], to_act: 0, legal: [free 1, free 2, free 3]}

  - name: Two Prisons leave a card in the sum
    given:
      at: fights
      zones:
        guards: ... guard-10
        hand: {0: 6-0 ..., 1: 4-0 ...}
        marker_1: {0: prison}
        marker_2: {0: prison}
    steps:
      - {play: [fight 6-0, fight 4-0], legal: [gem 3, free 1, free 2]}

  - name: A loser with three Prisons is not asked, and nobody else suffers
    given:
      at: fights
      zones:
        guards: ... guard-16
        hand: {0: 1-0 ..., 1: 4-0 ...}
        marker_1: {0: prison}
        marker_2: {0: prison}
        marker_3: {0: prison}
    steps:
      - {play: [fight 1-0, fight 4-0], to_act: [0, 1], counts: {centre: 3}, log: P1 already has all three Prisons}

  - name: A winner with three Gems is not asked, and the round goes on
    given:
      at: fights
      zones:
        guards: ... guard-4
        hand: {0: 9-0 ..., 1: 4-0 ...}
        marker_1: {0: gem}
        marker_2: {0: gem}
        marker_3: {0: gem}
    steps:
      - {play: [fight 9-0, fight 4-0], to_act: [0, 1], phase: fights, log: P1 already has all three Gems}

  - name: With three_gems_end_round, a player's third Gem ends the round
    options: {three_gems_end_round: true}
    given:
      at: fights
      zones:
        guards: ... guard-5 guard-4
        hand: {0: 9-0 9-1 ..., 1: 4-0 4-1 ...}
        pay: {0: 1-0 2-0 3-0, 1: 5-0 6-0 7-0}
        marker_1: {0: gem, 1: gem}
    steps:
      - {play: [fight 9-0, fight 4-0, gem 2], over: false}
      - {play: [fight 9-1, fight 4-1, gem 3], over: false}
      - {play: take P2 1, scores: [12, 18], winners: 1, log: the round ends early}

  - name: A Pay card earns its value, double under a Gem and nothing under a Prison
    given:
      at: payday
      zones:
        pay: {0: 3-4 5-0 10-0, 1: 2-0 7-1 9-2}
        marker_1: {0: [], 1: prison}
        marker_2: {0: gem, 1: []}
        marker_3: {0: prison, 1: gem}
    steps:
      - {lines: {silver: [13, 25]}, winners: 1, log: "P2 shows Pay cards of 2, 7, 9"}

  - name: A tie is shared, whatever the swords
    given:
      at: fights
      zones:
        guards: ... guard-4
        hand: {0: 9-0, 1: 4-0}
        pay: {0: 1-4 2-4 3-4, 1: 0-0 1-0 6-0}
    steps:
      - {play: [fight 9-0, fight 4-0, gem 1], scores: [7, 7], winners: [0, 1]}

  - name: Short of the target, everything is gathered and dealt again
    options: {target: 38}
    given:
      at: fights
      zones:
        guards: ... guard-4
        hand: {0: 9-0, 1: 4-0}
        pay: {0: 8-0 9-1 10-0, 1: 0-0 1-0 6-0}
        marker_1: {1: prison}
    steps:
      - play: [fight 9-0, fight 4-0, gem 3]
        scores: [37, 7]
        phase: pay
        counts: {hand: {0: 12, 1: 12}, pay: {0: 0, 1: 0}, deck: 31, guards: 9, centre: 6, discard: 0}

  - name: Reaching the target exactly ends the game
    options: {target: 37}
    given:
      at: fights
      zones:
        guards: ... guard-4
        hand: {0: 9-0, 1: 4-0}
        pay: {0: 8-0 9-1 10-0, 1: 0-0 1-0 6-0}
    steps:
      - {play: [fight 9-0, fight 4-0, gem 3], scores: [37, 7], winners: 0}
