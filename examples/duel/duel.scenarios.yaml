game: duel.yaml

scenarios:
  - name: Each has their own deck list of twenty
    steps:
      - counts: {hand: {0: 4, 1: 4}, library: {0: 16, 1: 16}}

  - name: Either may play either list
    options: {list1: grind}
    steps:
      - counts: {library: {0: 16}}
        cannot_see: Raider Banner Bomber Rally

  - name: A creature comes in tapped, unless it has haste
    given: {at: main, zones: {hand: {0: Imp Raider Banner}}, vars: {mana: 3}}
    steps:
      - play: [summon Imp, summon Raider]
        zones: {board: {0: Imp(tapped) Raider}}
        legal: [face Raider, end]
      - {refused: summon Banner, because: "That costs 3 mana, and you have 0"}
      - {refused: face Imp, because: tapped}
      - {play: face Raider, scores: [20, 18]}

  - name: Damage stays on the creature that took it, and equal creatures are one move
    given: {at: main, zones: {hand: {0: []}, board: {0: Raider Raider, 1: Priest Priest}}}
    steps:
      - {legal: [attack Raider Priest, face Raider, end]}
      - play: attack Raider Priest
        zones: {board: {0: Raider, 1: Priest(damage=2) Priest}, grave: {0: Raider}}
        action: attack
        legal: [attack Raider Priest, attack Raider Priest(damage=2)]
      - {play: attack Raider Priest(damage=2), zones: {board: {1: Priest}, grave: {1: Priest}}}

  - name: A guard must be attacked first
    given: {at: main, zones: {board: {0: Imp, 1: Wall Giant}}}
    steps:
      - {refused: [face Imp, attack Imp Giant], because: A guard is in the way, allowed: attack Imp Wall}

  - name: A Banner helps the others, another Banner too, and they may die with it
    given:
      at: main
      zones: {hand: {0: Bolt}, board: {0: Banner(damage=1) Banner(damage=2) Imp(damage=1) Raider}}
      vars: {mana: 2}
    steps:
      - {play: face Raider, scores: [20, 16]}
      - play: [cast Bolt, zap P1 Banner(damage=1)]
        zones: {board: {0: Raider(tapped)}, grave: {0: Bolt Banner Banner Imp}}

  - name: A Bomber's death hurts everyone, and a Ghoul feeds on each death
    given: {at: main, zones: {board: {0: Bomber Imp, 1: Ghoul Imp}}}
    steps:
      - play: attack Bomber Ghoul
        zones: {board: {0: [], 1: Ghoul(damage=2;more_power=3)}, grave: {0: Bomber Imp, 1: Imp}}

  - name: A Priest heals only on its owner's turn, when creatures become ready again
    given: {at: main, zones: {board: {0: Imp(tapped), 1: Priest(tapped) Priest}}}
    steps:
      - {play: end, scores: [20, 24], zones: {board: {0: Imp(tapped), 1: Priest Priest}}}
      - {play: end, scores: [20, 24], zones: {board: {0: Imp}}, vars: {mana: 2}}

  - name: Rally lasts, and Quake hits only the enemy
    given: {at: main, zones: {hand: {0: Rally Quake}, board: {0: Imp, 1: Imp Wall}}, vars: {mana: 5}}
    steps:
      - {play: [cast Rally, buff Imp], zones: {board: {0: Imp(more_power=2;more_health=2)}}}
      - {play: cast Quake, zones: {board: {0: Imp(more_power=2;more_health=2), 1: Wall(damage=2)}}}

  - name: An empty library costs ever more life, which can end the game
    given: {at: main, zones: {library: {1: []}}, vars: {life: {1: 3}}, rest: grave}
    steps:
      - {play: end, scores: [20, 2]}
      - {play: [end, end], winners: [0]}
