game: belfry.yaml
players: 2

scenarios:
  - name: Ringers see every bell but their own
    given:
      at: ringing
      zones:
        left: {0: iron-1, 1: brass-2}
    steps:
      - {seat: 0, can_see: brass-2, cannot_see: iron-1}
      - {seat: 1, can_see: iron-1, cannot_see: brass-2}
      - {action: ring, legal: [ring left, ring middle, ring right]}

  - name: A whisper tells which bells fit and which do not, and costs a breath
    given:
      at: ringing
      zones:
        left: {1: iron-2}
        middle: {1: brass-2}
        right: {1: iron-5}
    steps:
      - action: whisper
        legal: [whisper P2 iron, whisper P2 brass, whisper P2 2, whisper P2 5]
      - play: whisper P2 iron
        vars: {breaths: 3}
        log: [P2's left bell is iron, P2's middle bell is not iron, P2's right bell is iron]
        not_in_log: [iron-2, iron-5]
        could_be:
          left: {1: [&iron iron-1 iron-2 iron-3 iron-4 iron-5 iron-6]}
          right: {1: [*iron]}

  - name: Whispers add up, and say nothing of a bell that is hung later
    players: 3
    given:
      at: ringing
      zones:
        left: {2: iron-2}
        middle: {2: brass-2}
        right: {2: iron-5}
    steps:
      - play: [whisper P3 iron, whisper P3 2]
        knows: {left: {2: iron-2}}
        could_be:
          middle: {2: [brass-2 silver-2]}
      - {play: muffle left, zones: {muffled: iron-2}}
      - seat: 2
        knows: {left: {2: []}}
        could_be:
          middle: {2: [brass-2 silver-2]}

  - name: Nobody whispers without breath
    given:
      at: ringing
      zones:
        left: {1: iron-2}
      vars: {breaths: 0}
    steps:
      - {refused: whisper P2 iron, because: out of breath}

  - name: A bell follows by metal or by pitch, and gives back a breath up to four
    given:
      at: ringing
      zones:
        peal: iron-3
        left: {0: iron-6, 1: silver-6}
      vars: {breaths: 3}
    steps:
      - {play: ring left, vars: {breaths: 4}}
      - play: ring left
        zones: {peal: iron-3 iron-6 silver-6}
        vars: {breaths: 4}

  - name: Everyone wins with a full peal
    players: 3
    options: {goal: 2}
    given:
      at: ringing
      zones:
        peal: iron-3
        right: {0: brass-3}
    steps:
      - {play: ring right, winners: [0, 1, 2]}

  - name: Everyone loses when the third bell cracks
    given:
      at: ringing
      zones:
        peal: iron-3
        cracked: brass-1 brass-2
        left: {0: silver-4}
    steps:
      - {play: ring left, counts: {cracked: 3}, winners: []}

  - name: Everyone loses when too few bells are left
    options: {goal: 17}
    steps:
      - {play: muffle left, over: false}
      - {play: muffle left, winners: []}

  - name: A ringer with no bell and no breath is passed over
    options: {goal: 2}
    given:
      at: ringing
      zones:
        left: {0: []}
        middle: {0: []}
        right: {0: []}
      vars: {breaths: 0}
    steps:
      - {to_act: 1, log: P1 has no bell}
