game: igels
players: 2

scenarios:
  # Getting ready

  - name: Everyone starts with five cards and one character, and two food are the prize
    players: 4
    steps:
      - to_act: 0
        legal: [draw, muster]
        counts:
          deck: 84
          food_deck: 30
          prize: 2
          hand: {0: 5, 1: 5, 2: 5, 3: 5}
          camp: {0: 1, 1: 1, 2: 1, 3: 1}
          den: {0: 7, 1: 7, 2: 7, 3: 7}

  - name: A player draws two, and then leads or rests before the next one draws
    given:
      at: gathering
      zones:
        deck: ... shoe chainsaw bag
        camp: {0: bruiser-hedgehog}
        hand: {0: []}
    steps:
      - play: draw
        zones: {hand: {0: chainsaw bag}}
        to_act: 0
        legal: [lead bruiser-hedgehog, rest]
      - play: lead bruiser-hedgehog
        zones: {party: {0: bruiser-hedgehog}, camp: {0: []}}
        counts: {hand: {0: 2}}
        to_act: 1
        legal: [draw, muster]
        log: P1 draws 2 cards.

  - name: Mustering gives one card and the top of the den, who may lead at once
    given:
      at: gathering
      zones:
        deck: ... shoe chainsaw
        den: {0: ... tinker-hedgehog}
        camp: {0: bruiser-hedgehog}
        hand: {0: []}
    steps:
      - play: muster
        zones: {hand: {0: chainsaw}}
        legal: [lead bruiser-hedgehog, lead tinker-hedgehog, rest]

  - name: Nobody musters from an empty den, or leads from an empty camp; resting wakes every sleeper
    given:
      at: gathering
      zones:
        den: {0: []}
        camp: {0: []}
        asleep:
          0: >
            bruiser-hedgehog sniffles-hedgehog captain-hedgehog loner-hedgehog
            tinker-hedgehog lookout-hedgehog scout-hedgehog glutton-hedgehog
    steps:
      - {legal: draw, refused: muster, because: Your den is empty}
      - {play: draw, legal: rest}
      - play: rest
        counts: {camp: {0: 8}, asleep: {0: 0}, party: {0: 0}}

  - name: With no party the prize spoils, and the next seat starts the next round
    players: 3
    given:
      at: gathering
      zones: {prize: berry-1 apple-4}
    steps:
      - play: [draw, rest, draw, rest, draw, rest]
        zones: {spoiled: berry-1 apple-4}
        scores: [0, 0, 0]
        to_act: 1
      - {play: [draw, rest], to_act: 2}
      - {play: [draw, rest], to_act: 0}
      - {play: [draw, rest], to_act: 2}
      - {play: [draw, rest, draw, rest, draw, rest], to_act: 0}

  - name: A scout draws a card on leading, but not on following
    given:
      at: gathering
      zones:
        camp: {0: scout-hedgehog, 1: bruiser-squirrel scout-squirrel}
    steps:
      - play: [draw, lead scout-hedgehog, draw, lead bruiser-squirrel, pass, follow scout-squirrel]
        counts: {hand: {0: 8, 1: 7}}

  # The battle

  - name: Goes run from the starter, skip those with no party or who passed, and go on for a single player
    players: 3
    given:
      at: battle
      vars: {starter: 1}
      zones:
        party: {0: bruiser-hedgehog, 1: [], 2: bruiser-rabbit}
        hand: {0: bottle bottle, 2: shoe}
    steps:
      - {to_act: 2, refused: lay shoe P2, because: P2 has no party}
      - {play: lay shoe P1, to_act: 0}
      - {play: lay bottle P1, to_act: 2}
      - {play: pass, to_act: 0}
      - {play: lay bottle P3, to_act: 0, phase: battle}
      - play: pass
        log: [P1's party totals 4., P3's party totals 7.]

  - name: A party is three characters at most
    given:
      at: battle
      zones:
        party: {0: captain-hedgehog, 1: []}
        camp: {0: bruiser-hedgehog loner-hedgehog scout-hedgehog}
    steps:
      - play: [follow scout-hedgehog, follow bruiser-hedgehog]
        zones: {party: {0: captain-hedgehog scout-hedgehog bruiser-hedgehog}}
        vars: {total: {0: 9}}
        refused: follow loner-hedgehog
        because: three characters at most

  - name: Battle cards are laid, events are aimed at others, and an alarm is neither
    given:
      at: battle
      zones:
        party: {0: bruiser-hedgehog, 1: bruiser-squirrel}
        camp: {0: []}
        hand: {0: shoe shoe lullaby alarm}
    steps:
      - legal: [lay shoe P1, lay shoe P2, event lullaby P2, pass]
      - {refused: lay lullaby P2, because: Only a battle card}
      - {refused: event shoe P2, because: A battle card is laid}
      - {refused: event lullaby P1, because: another player}
      - {refused: event alarm P2, because: never aimed}

  - name: A laid card is known only to whoever laid it, until the showdown
    given:
      at: battle
      zones:
        party: {0: bruiser-hedgehog, 1: bruiser-squirrel}
        hand: {0: shoe, 1: []}
    steps:
      - {seat: 0, play: lay shoe P2, knows: {laid: {1: shoe}}, vars: {total: {1: 4}}}
      - {seat: 1, knows: {laid: {1: []}}, cannot_see: shoe, not_in_log: shoe, log: P1 lays a card on P2's party.}
      - play: [pass, pass]
        log: "Laid on P2's party: shoe."

  # Events

  - name: A roadway puts the newest character under the den, and discards its bound card
    given:
      at: battle
      zones:
        party: {0: bruiser-hedgehog, 1: bruiser-squirrel loner-squirrel scout-squirrel}
        bound_scout: {1: helmet}
        bound_bruiser: {1: oil}
        camp: {1: sniffles-squirrel captain-squirrel lookout-squirrel glutton-squirrel}
        den: {1: tinker-squirrel}
        hand: {0: roadway}
    steps:
      - play: [event roadway P2, allow]
        zones:
          party: {1: bruiser-squirrel loner-squirrel}
          den: {1: scout-squirrel tinker-squirrel}
          bound_scout: {1: []}
          bound_bruiser: {1: oil}
          discard: roadway helmet
        to_act: 1

  - name: Losing the leader ends a party and its goes, and its laid cards are discarded after the battle
    given:
      at: battle
      zones:
        party: {0: scout-hedgehog, 1: bruiser-squirrel}
        laid: {1: chainsaw helmet}
        hand: {0: roadway roadway gust lullaby shoe}
        prize: berry-1 acorn-2
    steps:
      - play: [event roadway P2, allow]
        to_act: 0
        zones: {laid: {1: chainsaw helmet}}
        refused: [event roadway P2, event gust P2, event lullaby P2, lay shoe P2]
      - play: pass
        scores: [3, 0]
        zones: {discard: roadway chainsaw helmet, bound_bruiser: {1: []}, asleep: {1: []}}

  - name: A gust discards the last laid card, and needs one
    given:
      at: battle
      zones:
        party: {0: bruiser-hedgehog, 1: bruiser-squirrel}
        laid: {1: chainsaw shoe}
        hand: {0: gust gust gust}
    steps:
      - play: [event gust P2, allow]
        zones: {laid: {1: chainsaw}, discard: gust shoe}
      - play: [pass, event gust P2, allow]
        refused: event gust P2
        because: has a party with laid cards

  - name: A lullaby makes a player pass, for this round only
    given:
      at: battle
      zones:
        party: {0: scout-hedgehog, 1: bruiser-squirrel}
        camp: {1: loner-squirrel}
        hand: {0: lullaby lullaby}
        prize: berry-1 acorn-2
    steps:
      - play: [event lullaby P2, allow]
        to_act: 0
        refused: event lullaby P2
        because: has not passed
      - {play: pass, scores: [0, 3]}
      - {play: [draw, lead loner-squirrel, draw, rest], phase: battle, to_act: 1}

  - name: A magpie sees a hand and takes a card, and others do not see which
    players: 3
    given:
      at: battle
      zones:
        party: {0: bruiser-hedgehog, 1: [], 2: []}
        hand: {0: magpie magpie, 1: chainsaw shoe shoe, 2: []}
    steps:
      - {refused: event magpie P3, because: holds cards}
      - play: [event magpie P2, allow]
        to_act: 0
        legal: [take chainsaw, take shoe]
      - play: take chainsaw
        zones: {hand: {0: chainsaw magpie, 1: shoe shoe}}
        knows: {hand: {1: shoe shoe}}
      - {seat: 1, log: P1 takes chainsaw from P2.}
      - {seat: 2, log: P1 takes a card from P2., not_in_log: [chainsaw, shoe], knows: {hand: {0: [], 1: []}}}

  - name: A magpie takes nothing from a hand that countering has emptied
    given:
      at: battle
      zones:
        party: {0: bruiser-hedgehog, 1: bruiser-squirrel}
        hand: {0: magpie alarm, 1: alarm}
    steps:
      - play: [event magpie P2, counter, counter, allow]
        to_act: 1
        allowed: pass
        log: P2 has nothing left to take.

  - name: A raid takes the lowest food of a player with more points
    given:
      at: battle
      zones:
        party: {0: bruiser-hedgehog, 1: []}
        food: {0: berry-1 berry-1, 1: apple-4 acorn-2}
        hand: {0: raid raid}
    steps:
      - play: [event raid P2, allow]
        zones: {food: {0: berry-1 berry-1 acorn-2, 1: apple-4}}
        scores: [4, 4]
        refused: event raid P2
        because: has more food points than you

  - name: No event can be aimed at a player whose lookout leads, but one who follows is no guard
    players: 3
    given:
      at: battle
      zones:
        party: {0: bruiser-hedgehog, 1: lookout-squirrel, 2: bruiser-rabbit lookout-rabbit}
        laid: {1: bottle}
        food: {1: apple-4}
        hand: {0: roadway gust lullaby magpie raid shoe}
    steps:
      - refused: [event roadway P2, event gust P2, event lullaby P2, event magpie P2, event raid P2]
        because: lookout leads
        allowed: [event roadway P3, lay shoe P2]

  # Counters

  - name: An event is discarded at once, and its target is asked even with no alarm and no party
    given:
      at: battle
      zones:
        party: {0: bruiser-hedgehog, 1: []}
        hand: {0: magpie, 1: shoe}
    steps:
      - play: event magpie P2
        zones: {discard: magpie}
        to_act: 1
        legal: allow

  - name: One alarm stops an event, even that of a lookout, and even after passing
    given:
      at: battle
      vars: {passed: {1: true}}
      zones:
        party: {0: lookout-hedgehog, 1: bruiser-squirrel}
        hand: {0: roadway, 1: alarm}
    steps:
      - {play: event roadway P2, legal: [counter, allow]}
      - {play: counter, to_act: 0, legal: allow}
      - play: allow
        zones: {party: {1: bruiser-squirrel}, discard: roadway alarm}
        log: The roadway comes to nothing.

  - name: Three alarms stop an event, and two let the next one happen
    given:
      at: battle
      zones:
        party: {0: bruiser-hedgehog, 1: bruiser-squirrel}
        hand: {0: roadway alarm alarm, 1: roadway alarm alarm alarm}
    steps:
      - {play: [event roadway P2, counter, counter], to_act: 1}
      - {play: counter, to_act: 0}
      - {play: allow, zones: {party: {1: bruiser-squirrel}}, to_act: 1}
      - {play: [event roadway P1, counter, counter, allow], zones: {party: {0: []}}}

  # The showdown

  - name: The highest total wins even below zero, and everyone in a party sleeps
    given:
      at: showdown
      zones:
        party: {0: scout-hedgehog, 1: scout-squirrel captain-squirrel}
        laid: {0: shoe, 1: shoe shoe}
        prize: acorn-2 mushroom-3
    steps:
      - log: [P1's party totals -2., P2's party totals -3.]
        scores: [5, 0]
        zones:
          party: {0: [], 1: []}
          laid: {0: [], 1: []}
          asleep: {0: scout-hedgehog, 1: scout-squirrel captain-squirrel}
          discard: shoe shoe shoe ...

  - name: Tied players take one food each, in turn from the starter, and a tied glutton no more
    players: 4
    given:
      at: showdown
      vars: {starter: 2}
      zones:
        party: {0: glutton-hedgehog, 1: scout-squirrel, 2: scout-rabbit, 3: scout-mouse}
        laid: {0: [], 1: [], 2: shoe, 3: []}
        prize: berry-1 apple-4
        food_deck: ... mushroom-3 acorn-2
    steps:
      - scores: [1, 2, 0, 4]

  - name: A glutton that leads and wins alone also takes the top of the food deck
    given:
      at: showdown
      zones:
        party: {0: glutton-hedgehog, 1: []}
        laid: {0: [], 1: []}
        prize: berry-1 acorn-2
        food_deck: ... apple-4
    steps:
      - scores: [7, 0]

  - name: A glutton that follows takes nothing more
    given:
      at: showdown
      zones:
        party: {0: bruiser-hedgehog glutton-hedgehog, 1: glutton-squirrel}
        laid: {0: [], 1: []}
        prize: berry-1 acorn-2
    steps:
      - scores: [3, 0]

  - name: Cola sends only the leader back to camp, however many there are, and a helmet still binds
    given:
      at: showdown
      zones:
        party: {0: bruiser-hedgehog scout-hedgehog, 1: []}
        camp: {0: []}
        laid: {0: cola helmet cola, 1: []}
    steps:
      - zones: {camp: {0: bruiser-hedgehog}, asleep: {0: scout-hedgehog}, bound_bruiser: {0: helmet}}

  - name: The last helmet or oil binds to the leader, in place of its earlier card
    given:
      at: showdown
      zones:
        party: {0: bruiser-hedgehog scout-hedgehog, 1: sniffles-squirrel}
        laid: {0: oil helmet bottle, 1: helmet oil}
        bound_bruiser: {0: oil}
        bound_scout: {0: oil}
        discard: []
    steps:
      - zones:
          bound_bruiser: {0: helmet}
          bound_scout: {0: oil}
          bound_sniffles: {1: oil}
          discard: oil oil bottle helmet ...
        counts: {discard: 4}

  - name: A bag cancels the laid cards of its own party, with their effects, but not the bound ones
    given:
      at: showdown
      zones:
        party: {0: bruiser-hedgehog, 1: bruiser-squirrel}
        laid: {0: cola bag oil bag chainsaw, 1: bottle}
        bound_bruiser: {0: helmet}
    steps:
      - log: [P1's party totals 6., P2's party totals 7.]
        zones: {bound_bruiser: {0: helmet}, asleep: {0: bruiser-hedgehog}}

  # The end

  - name: The last food is a prize alone, a tie for it leaves one player none, and equal food is a shared win
    given:
      at: round
      rest: spoiled
      zones:
        food_deck: mushroom-3
        food: {1: mushroom-3}
        camp: {0: bruiser-hedgehog, 1: bruiser-squirrel}
    steps:
      - {zones: {prize: mushroom-3}, over: false}
      - play: [draw, lead bruiser-hedgehog, draw, lead bruiser-squirrel, pass, pass]
        lines: {food: [3, 3]}
        winners: [0, 1]

  - name: A glutton can empty the food deck and end the game, and a tie goes to the most food cards
    given:
      at: showdown
      rest: spoiled
      zones:
        party: {0: glutton-hedgehog, 1: []}
        laid: {0: [], 1: []}
        prize: berry-1 berry-1
        food_deck: acorn-2
        food: {1: apple-4}
    steps:
      - {lines: {food: [4, 4]}, winners: 0}

  - name: The most points win, not the most cards
    given:
      at: showdown
      rest: spoiled
      zones:
        party: {0: glutton-hedgehog, 1: []}
        laid: {0: [], 1: []}
        prize: berry-1 berry-1
        food_deck: []
        food: {1: mushroom-3}
    steps:
      - {lines: {food: [2, 3]}, winners: 1}
