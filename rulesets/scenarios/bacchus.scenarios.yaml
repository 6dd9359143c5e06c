game: bacchus
players: 3

scenarios:
  - name: Five columns of 14, three action cards, three satyrs and a favourite
    steps:
      - to_act: 0
        counts: {column_1: 14, column_2: 14, column_3: 14, column_4: 14, column_5: 14, nymphs: 7, deck: 18}
        vars: {satyrs: {0: 3, 1: 3, 2: 3}}
      - counts: {bacchanalia_1: 0, bacchanalia_2: 0, bacchanalia_3: 0}
      - counts: {hand: {0: 3, 1: 3, 2: 3}, favourite: {0: 1, 1: 1, 2: 1}}

  - name: An action card sends three end nymphs, left to right, from any columns
    given:
      at: play
      zones:
        hand: {0: 3-1-3 1-1-1}
        column_1: ... green blue-head pink
        column_2: ... orange yellow
    steps:
      - {legal: [invite 1-1-1, invite 3-1-3], refused: pass}
      - play: [invite 3-1-3, send 1]
        zones: {bacchanalia_3: pink, discard: 3-1-3}
      - play: [send 1, send 2]
        zones: {bacchanalia_1: blue-head, bacchanalia_2: [], bacchanalia_3: pink yellow, hand: {0: 1-1-1}}
        to_act: 1
        log: P1 sends yellow to 3.

  - name: Only an end nymph with a head shifts, to another column that is not empty
    given:
      at: play
      zones:
        hand: {0: 1-2-3}
        column_1: green blue-head
        column_2: pink-head pink
        column_3: yellow
        column_4: orange orange
        column_5: []
    steps:
      - refused: shift 1 2
      - play: invite 1-2-3
        legal: [send 1, send 2, send 3, send 4, shift 1 2, shift 1 3, shift 1 4]
      - {refused: send 5, because: Column 5 is empty}
      - {refused: [shift 2 1, shift 5 1], because: with a head}
      - {refused: shift 1 1, because: another column}
      - {refused: shift 1 5, because: empty column}
      - play: [shift 1 3, send 1]
        zones: {column_1: [], column_3: yellow blue-head, bacchanalia_1: green}

  - name: There is one shift in each turn, as late as before the third nymph
    given:
      at: play
      zones:
        hand: {0: 1-1-1, 1: 2-2-2}
        column_1: ... pink-head blue-head
        column_2: ... green green green
    steps:
      - play: [invite 1-1-1, send 2, send 2, shift 1 2]
        legal: [send 1, send 2, send 3, send 4, send 5]
        refused: shift 1 3
        because: already shifted
      - play: [send 3, invite 2-2-2, shift 1 2, send 4]
        refused: shift 2 1
        because: already shifted

  - name: A shift may empty a column, and may lengthen one beyond 14
    given:
      at: play
      zones: {hand: {0: 1-1-1}, column_1: blue-head}
    steps:
      - play: [invite 1-1-1, shift 1 2]
        counts: {column_1: 0, column_2: 15}

  - name: A satyr takes one whole group, and brings two action cards
    given:
      at: play
      zones:
        hand: {0: 1-1-1}
        deck: ... 2-2-2 3-3-3
        bacchanalia_1: blue pink blue-head
        bacchanalia_2: blue
    steps:
      - action: recruit
        legal: [recruit 1 blue, recruit 1 pink, recruit 2 blue]
        refused: [recruit 2 pink, recruit 3 blue]
        because: There is no
      - play: recruit 1 blue
        zones: {retinue: {0: blue blue-head}, bacchanalia_1: pink, bacchanalia_2: blue, hand: {0: 1-1-1 2-2-2 3-3-3}}
        vars: {satyrs: {0: 2, 1: 3}}
        to_act: 1
      - {seat: 1, cannot_see: 1-1-1 2-2-2 3-3-3, not_in_log: 3-3-3, log: recruits 2 blue from Bacchanalia 1}

  - name: A new group gathers where one was taken, and can be taken again
    given:
      at: play
      zones:
        hand: {1: 1-1-1, 2: 2-2-2}
        bacchanalia_1: blue
        column_1: ... green green green blue blue blue
    steps:
      - play: [recruit 1 blue, invite 1-1-1, send 1, send 1, send 1, invite 2-2-2, send 1, send 1, send 1]
      - play: recruit 1 blue
        zones: {retinue: {0: blue blue blue blue}}

  - name: An empty hand must recruit, and a player who can do neither passes
    given:
      at: play
      zones: {hand: {0: [], 1: [], 2: []}, bacchanalia_1: blue, bacchanalia_2: pink}
      vars: {satyrs: {1: 0}}
    steps:
      - legal: [recruit 1 blue, recruit 2 pink]
      - play: recruit 1 blue
        legal: pass
      - play: pass
        legal: recruit 2 pink

  - name: A satyr with no group to take does not stop a pass
    given:
      at: play
      zones: {hand: {0: []}}
    steps:
      - legal: pass

  - name: Without a satyr there is no recruiting
    given:
      at: play
      zones: {bacchanalia_1: blue}
      vars: {satyrs: {0: 0}}
    steps:
      - {refused: recruit 1 blue, because: no satyrs}

  - name: The discards make a new deck in the middle of a draw
    given:
      at: play
      zones: {hand: {0: []}, deck: 1-1-1, bacchanalia_1: blue}
      rest: discard
    steps:
      - counts: {discard: 20}
      - play: recruit 1 blue
        zones: {hand: {0: 1-1-1 ...}}
        counts: {hand: {0: 2}, deck: 19, discard: 0}

  - name: The turn that leaves three columns empty is finished, and is the last
    given:
      at: play
      zones:
        hand: {0: 1-1-1, 1: 2-2-2}
        column_1: []
        column_2: green
        column_3: pink
    steps:
      - play: [invite 1-1-1, send 2, send 4, send 4]
        over: false
      - play: [invite 2-2-2, send 3, send 4]
        over: false
      - {play: send 4, over: true}

  - name: A colour is worth its largest group, and a favourite counts twice
    given:
      at: play
      zones:
        hand: {0: 3-3-3}
        column_1: []
        column_2: []
        column_3: green green green
        column_4: blue yellow yellow
        column_5: yellow
        bacchanalia_1: blue blue pink pink pink
        bacchanalia_2: blue blue blue blue blue-head pink pink pink
        bacchanalia_3: pink
        retinue: {0: blue blue blue blue pink pink pink pink pink pink-head, 1: yellow yellow green, 2: []}
        favourite: {0: pink, 1: yellow, 2: blue-head}
    steps:
      - scores: [38, 0, 0]
      - play: [invite 3-3-3, send 3, send 3, send 3]
        lines: {retinue: [38, 3, 0], favourite: [6, 0, 10]}
        winners: 0
        log: P3's favourite is blue-head.

  - name: A tie goes to the larger retinue, and is then shared
    given:
      at: play
      zones:
        hand: {0: 3-3-3}
        column_1: []
        column_2: []
        column_3: green green green
        retinue: {0: green, 1: green pink, 2: green blue}
        favourite: {0: yellow, 1: yellow, 2: yellow}
    steps:
      - play: [invite 3-3-3, send 3, send 3, send 3]
        scores: [3, 3, 3]
        winners: [1, 2]
