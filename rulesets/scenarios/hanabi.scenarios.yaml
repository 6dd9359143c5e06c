game: hanabi
players: 2

scenarios:
  - name: Each sees every hand but their own
    given: &start
      at: display
      zones:
        hand:
          0: red-1 red-2 blue-1 green-5 white-3
          1: yellow-1 blue-2 yellow-4 white-1 blue-5
    steps:
      - {can_see: blue-5, cannot_see: green-5, vars: {hints: 8, fuses: 3}, counts: {deck: 40}}
      - {seat: 1, can_see: green-5, cannot_see: blue-5}

  - name: Four players hold four cards each
    players: 4
    steps:
      - counts: {hand: {0: 4, 3: 4}, deck: 34}

  - name: The next number joins its pile, and the new card is the last in the hand
    given:
      at: display
      zones:
        hand: {0: red-2 red-1 blue-1 green-5 white-3}
        deck: ... yellow-5
    steps:
      - play: play 2
        zones: {pile_red: red-1, hand: {0: red-2 blue-1 green-5 white-3 yellow-5}}
        scores: [1, 1]
        log: "P1 plays card 2: red-1"

  - name: Any other burns a fuse
    given: *start
    steps:
      - {play: play 2, zones: {discards: red-2, pile_red: []}, vars: {fuses: 2}, log: burns a fuse}

  - name: The third fuse ends the game with nothing
    given:
      at: display
      zones: {hand: {0: red-3 ...}, pile_red: red-1}
      vars: {fuses: 1}
    steps:
      - {scores: [1, 1]}
      - {play: play 1, scores: [0, 0], winners: []}

  - name: A discard regains a hint, and is refused while all eight are there
    given: *start
    steps:
      - {refused: discard 1, because: all eight hints}
      - {play: hint P2 blue, vars: {hints: 7}}
      - {play: discard 3, vars: {hints: 8}, zones: {discards: yellow-4}}

  - name: A hint is for another player, about something that they have
    given: *start
    steps:
      - action: hint
        legal: [hint P2 yellow, hint P2 blue, hint P2 white, hint P2 1, hint P2 2, hint P2 4, hint P2 5]
      - {refused: hint P2 red, because: P2 has no red card}
      - {refused: hint P1 red}

  - name: With no hints left, none can be given
    given: {at: display, vars: {hints: 0}}
    steps:
      - {action: hint, legal: []}

  - name: Hints tell of every card, and move down the hand with them
    given:
      at: display
      zones:
        hand:
          0: red-1 red-2 blue-1 green-5 white-3
          1: yellow-1 blue-2 yellow-4 white-1 blue-5
    steps:
      - {play: hint P2 yellow, log: "P1 tells P2: yellow is cards 1 and 3"}
      - play: [hint P1 5, hint P2 1]
      - seat: 1
        could_be:
          hand: {1: [yellow-1, ..., yellow-2 yellow-3 yellow-4 yellow-5, red-1 green-1 white-1 blue-1, ...]}
        knows: {hand: {1: yellow-1}}
      - play: play 1
      - seat: 1
        could_be:
          hand: {1: [..., yellow-2 yellow-3 yellow-4 yellow-5, red-1 green-1 white-1 blue-1, ..., ...]}

  - name: Finishing a colour regains a hint
    given:
      at: display
      zones: {hand: {0: red-5 ...}, pile_red: red-1 red-2 red-3 red-4}
      vars: {hints: 3}
    steps:
      - {play: play 1, vars: {hints: 4}, scores: [5, 5]}

  - name: But never a ninth
    given:
      at: display
      zones: {hand: {0: red-5 ...}, pile_red: red-1 red-2 red-3 red-4}
    steps:
      - {play: play 1, vars: {hints: 8}}

  - name: After the last card is drawn, everyone has one more turn, its drawer too
    given:
      at: display
      zones: {deck: green-5, hand: {0: red-1 ...}}
      vars: {hints: 0}
      rest: discards
    steps:
      - {play: play 1, log: The last card is drawn}
      - {play: discard 1, to_act: 0, counts: {hand: {1: 4}}}
      - {play: discard 1, over: true, scores: [1, 1], winners: []}

  - name: The twenty-fifth card wins for all
    given:
      at: display
      zones:
        hand: {0: blue-5 ...}
        pile_red: red-1 red-2 red-3 red-4 red-5
        pile_yellow: yellow-1 yellow-2 yellow-3 yellow-4 yellow-5
        pile_green: green-1 green-2 green-3 green-4 green-5
        pile_white: white-1 white-2 white-3 white-4 white-5
        pile_blue: blue-1 blue-2 blue-3 blue-4
    steps:
      - {play: play 1, scores: [25, 25], winners: [0, 1]}
