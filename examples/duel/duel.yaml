# A new card is a new row under `pool`. The deck lists are the columns of duel-lists.csv.
format: 1
title: Duel
summary: Summon creatures and cast spells, until one of you has no life left.
players: 2

rules:
  Aim: Bring your opponent's 20 life down to 0. The first player starts with three cards, and the second with four.
  Your turn: >
    You gain a crystal, up to ten, and have that much mana to spend. Your creatures become ready, and you draw a card.
    If your library is empty you lose life instead: 1 the first time, then 2, and so on. Then summon, cast and attack
    in any order, until you end your turn.
  Creatures: >
    You may have five. Each has a power and a health, as 2/3, and comes in tapped unless it has haste. A ready creature
    taps to attack. Against another creature, each deals its power to the other. Damage stays, and a creature dies once
    it has no health left. While your opponent has a guard, you may attack only guards.

options:
  list1: {default: rush, choices: [rush, grind], help: The first player's deck.}
  list2: {default: grind, choices: [rush, grind], help: The second player's deck.}

data:
  lists: duel-lists.csv

decks:
  pool:
    state: {damage: 0, more_power: 0, more_health: 0, tapped: false}
    defaults: {kind: creature, aura: 0}
    define:
      boost: sum(other.aura for other in zone_of(card) - [card])
      strength: card.power + card.more_power + card.boost
      health_left: card.health + card.more_health + card.boost - card.damage
    rows:
      - {name: Imp, cost: 1, power: 2, health: 1}
      - {name: Raider, cost: 2, power: 2, health: 2, haste: true, help: Haste. It can attack at once.}
      - {name: Wall, cost: 2, power: 1, health: 5, guard: true, help: Guard. It must be attacked first.}
      - {name: Giant, cost: 6, power: 6, health: 7}
      - {name: Banner, cost: 3, power: 2, health: 2, aura: 1, help: Your other creatures have +1/+1.}
      - name: Bomber
        cost: 2
        power: 1
        health: 1
        help: When it dies, it deals 1 to every creature.
        when:
          this leaves board: [call: "hurt(board, 1)"]
      - name: Ghoul
        cost: 3
        power: 2
        health: 3
        help: Whenever another creature dies, it gets +1/+0.
        when:
          creature leaves board: [{add: 1, to: card.more_power}]
      - name: Priest
        cost: 3
        power: 2
        health: 4
        help: At the start of your turn, gain 2 life.
        when:
          turn starts: [{if: player == me, do: [{add: 2, to: me.life}, say: "{me}'s Priest heals 2."]}]
      - name: Bolt
        kind: spell
        cost: 2
        help: Deal 3 to a creature or to your opponent.
        procedures:
          cast: [choose: "zap, zap_face"]
      - name: Rally
        kind: spell
        cost: 1
        help: A creature of yours gets +2/+2.
        procedures:
          cast: [{choose: buff, if_none: []}]
      - name: Quake
        kind: spell
        cost: 4
        help: Deal 2 to every enemy creature.
        procedures:
          cast: [call: "hurt(foe.board, 2)"]

zones:
  library: {per_player: true, seen_by: nobody, starts_with: "deck_list(lists, [list1, list2][me])"}
  hand: {per_player: true, seen_by: owner}
  board: {per_player: true, seen_by: all, in_play: true}
  grave: {per_player: true, seen_by: all}

vars:
  life: {per_player: true, start: 20, shown: false}
  crystals: {per_player: true, start: 0}
  mana: 0
  fatigue: {per_player: true, start: 0, shown: false}

define:
  foe: after(me)
  guards: where(foe.board, guard=true)
  dead(creatures): "[creature for creature in creatures if creature.health_left <= 0]"

flow:
  - {shuffle: library, quiet: true}
  - each_player: players
    do: [{deal: 3 + me.seat, from: me.library, to: me.hand, quiet: true}]
  - turns: first_player
    do:
      - phase: turn
        do:
          - {set: me.crystals, to: "min(10, me.crystals + 1)"}
          - {set: mana, to: me.crystals}
          - {for: creature in me.board, do: [{set: creature.tapped, to: false}]}
          - call: draw
          - phase: main
            while: true
            do:
              - call: bury_the_dead
              - choose: summon, cast, attack, face, end

procedures:
  draw:
    - if: me.library
      do: [{deal: 1, from: me.library, to: me.hand, tell: "{me} draws {cards}."}]
      else:
        - {add: 1, to: me.fatigue}
        - {add: -me.fatigue, to: me.life}
        - say: "{me} has no card to draw, and loses {me.fatigue} life."
  hurt(creatures, amount):
    - {for: creature in creatures, do: [{add: amount, to: creature.damage}]}
  bury_the_dead:
    - while: dead(board)
      do:
        - each_player: players_from(me)
          do: [{move: dead(me.board), to: me.grave, tell: "{me} loses {cards}."}]
    - {if: min(life) <= 0, stop: game}

actions:
  summon:
    help: Summon a creature.
    require: {You have five creatures already: len(me.board) < 5}
    pick:
      card:
        from: me.hand
        require:
          That is not a creature: card.kind == 'creature'
          That costs {card.cost} mana, and you have {mana}: card.cost <= mana
    tell: "{me} summons {card}."
    do:
      - {add: -card.cost, to: mana}
      - {move: card, to: me.board}
      - {set: card.tapped, to: not card.haste}
  cast:
    help: Cast a spell.
    pick:
      card:
        from: me.hand
        require:
          That is not a spell: card.kind == 'spell'
          That costs {card.cost} mana, and you have {mana}: card.cost <= mana
    tell: "{me} casts {card}."
    do:
      - {add: -card.cost, to: mana}
      - {move: card, to: me.grave}
      - call: card.cast
  attack:
    help: Attack a creature.
    pick:
      mine:
        from: me.board
        require: {That creature is tapped: not mine.tapped}
      theirs:
        from: foe.board
        require: {A guard is in the way: theirs.guard or not guards}
    note: "{mine.strength}/{mine.health_left} on {theirs.strength}/{theirs.health_left}"
    tell: "{me}'s {mine} attacks {theirs}, dealing {mine.strength} and taking {theirs.strength}."
    do:
      - {set: mine.tapped, to: true}
      - {add: mine.strength, to: theirs.damage}
      - {add: theirs.strength, to: mine.damage}
  face:
    help: Attack your opponent.
    require: {A guard is in the way: not guards}
    pick:
      mine:
        from: me.board
        require: {That creature is tapped: not mine.tapped}
    note: "{mine.strength} to {foe}"
    tell: "{me}'s {mine} hits {foe} for {mine.strength}."
    do:
      - {set: mine.tapped, to: true}
      - {add: -mine.strength, to: foe.life}
  end:
    help: End your turn.
    tell: "{me} ends their turn."
    do: [stop: main]

  zap:
    help: Deal 3 to a creature.
    pick: {whose: players, creature: whose.board}
    tell: "The Bolt hits {whose}'s {creature}."
    do: [{add: 3, to: creature.damage}]
  zap_face:
    help: Deal 3 to your opponent.
    tell: The Bolt hits {foe}.
    do: [{add: -3, to: foe.life}]
  buff:
    help: Give a creature of yours +2/+2.
    pick: {creature: me.board}
    tell: "{me}'s {creature} gets +2/+2."
    do:
      - {add: 2, to: creature.more_power}
      - {add: 2, to: creature.more_health}

scoring:
  lines:
    life: {help: The life that you have left., points: me.life, live: true}

display:
  cards:
    pool:
      corner: "{cost}"
      color: "{'purple' if kind == 'spell' else 'brown' if guard else 'red' if haste else 'teal'}"
      icon: "{name[0]}"
      other_corner: "{power}{'/' if health else ''}{health}"
      text: "{help}"
      badge: "{card.strength}/{card.health_left}"
      sideways: card.tapped
  zones:
    grave: {as: pile}
