game: ticket-to-ride
players: 2

# A deck is listed from bottom to top, so its last card is drawn first.
scenarios:
  # Setup

  - name: Four train cards and three tickets each, five cards face up, and everyone chooses at once
    players: 3
    steps:
      - to_act: [0, 1, 2]
        vars: {trains: {0: 45, 1: 45, 2: 45}}
        counts: {hand: {0: 4, 1: 4, 2: 4}, offer: {0: 3, 1: 3, 2: 3}, display: 5, ticket_deck: 21, board: 100}

  # Drawing train cards

  - name: A turn draws two cards from the deck, and they stay secret
    given:
      at: play
      zones: {deck: ... green red, hand: {0: [], 1: []}, display: blue blue blue blue blue, discard: []}
    steps:
      - {play: draw, to_act: 0, refused: tickets, because: "You can: draw, take"}
      - {play: draw, to_act: 1, zones: {hand: {0: green red}}}
      - {seat: 1, cannot_see: green red, knows: {hand: {0: []}}, log: P1 draws a card, not_in_log: [green, red]}

  - name: The display is refilled at once, so the new card may be the second
    given:
      at: play
      zones: {deck: ... white green, hand: {0: []}, display: red blue blue blue blue}
    steps:
      - {play: take red, legal: [draw, take blue, take green]}
      - play: take green
        to_act: 1
        zones: {hand: {0: red green}, display: blue blue blue blue white}

  - name: A face-up locomotive is the whole draw
    given:
      at: play
      zones: {deck: ... green, hand: {0: []}, display: locomotive blue blue blue blue}
    steps:
      - {play: take locomotive, to_act: 1, zones: {hand: {0: locomotive}, display: blue blue blue blue green}}

  - name: A face-up locomotive cannot follow a card from the deck
    given:
      at: play
      zones: {display: locomotive blue blue blue blue}
    steps:
      - {play: draw, legal: [draw, take blue], refused: take locomotive, because: cannot be your second card}

  - name: Nor can a locomotive that has just been turned up be the second card
    given:
      at: play
      zones: {deck: ... locomotive, display: red blue blue blue blue}
    steps:
      - {play: take red, can_see: locomotive, refused: take locomotive, because: cannot be your second card}

  - name: A locomotive from the deck is an ordinary card, and stays secret
    given:
      at: play
      zones: {deck: ... locomotive locomotive, hand: {0: []}, display: blue blue blue blue blue}
    steps:
      - {play: draw, to_act: 0}
      - {play: draw, to_act: 1, zones: {hand: {0: locomotive locomotive}}}
      - {seat: 1, knows: {hand: {0: []}}, not_in_log: locomotive}

  - name: A card taken face up is known until one like it is spent
    given:
      at: play
      zones: {deck: ... white white white white, hand: {0: red}, display: red green blue blue blue}
    steps:
      - play: [take red, take green]
      - {seat: 1, knows: {hand: {0: red green}}}
      - play: [draw, draw, claim Atlanta-Nashville 1 grey, pay red]
      - {seat: 1, knows: {hand: {0: green}}, zones: {hand: {0: red green}}}

  # Dealing the display anew

  - name: Two face-up locomotives stay
    given:
      at: play
      zones: {deck: ... locomotive, display: locomotive red blue blue blue, discard: []}
    steps:
      - {play: take red, zones: {display: locomotive blue blue blue locomotive, discard: []}}

  - name: With three locomotives the display is dealt anew, before the second card
    given:
      at: play
      zones:
        deck: ... green green green green green locomotive
        display: locomotive locomotive red blue blue
        discard: []
    steps:
      - play: take red
        zones: {display: green green green green green, discard: locomotive locomotive blue blue locomotive}
        legal: [draw, take green]
        log: dealt anew

  - name: It is dealt anew again if three more show
    given:
      at: play
      zones:
        deck: ... green green green green green white white locomotive locomotive locomotive locomotive
        display: locomotive locomotive red blue blue
        discard: []
    steps:
      - {play: take red, zones: {display: green green green green green}, counts: {discard: 10}}

  # Claiming a route

  - name: A claim is paid for, places trains and scores at once
    given:
      at: play
      zones: {hand: {0: blue blue blue blue blue red}, discard: []}
    steps:
      - {play: claim Atlanta-Miami 5 blue, to_act: 0, legal: pay blue blue blue blue blue}
      - play: pay blue blue blue blue blue
        to_act: 1
        zones: {hand: {0: red}, discard: blue blue blue blue blue, routes: {0: [Atlanta-Miami 5 blue]}}
        counts: {board: 99}
        vars: {trains: {0: 40, 1: 45}}
        scores: [10, 0]

  - name: A coloured route takes its colour and locomotives in any mix, even without need
    given:
      at: play
      zones: {hand: {0: red red blue blue locomotive locomotive}}
    steps:
      - play: claim Boston-New York 2 red
        legal: [pay red red, pay red locomotive, pay locomotive locomotive]
        refused: [pay blue blue, pay blue locomotive]
        because: takes red cards or locomotives

  - name: A grey route takes any one colour
    given:
      at: play
      zones: {hand: {0: red red blue green green locomotive}}
    steps:
      - play: claim Atlanta-Charleston 2 grey
        legal: [pay red red, pay green green, pay red locomotive, pay blue locomotive, pay green locomotive]
        refused: pay red blue

  - name: Two colours do not add up, and a locomotive counts once
    given:
      at: play
      zones: {hand: {0: red blue locomotive}}
    steps:
      - allowed: [claim Atlanta-Charleston 2 grey, claim Boston-New York 2 red]
        refused: [claim Calgary-Vancouver 3 grey, claim Chicago-Duluth 3 red, claim Boston-New York 2 yellow]
        because: You do not have the cards

  - name: Locomotives alone claim any route as long as themselves
    given:
      at: play
      zones: {hand: {0: locomotive locomotive}}
    steps:
      - allowed: [claim Atlanta-Charleston 2 grey, claim Boston-New York 2 yellow]
        refused: claim Calgary-Vancouver 3 grey
        because: You do not have the cards

  - name: Nobody pays too much or too little, or with cards that they lack
    given:
      at: play
      zones: {hand: {0: red red red}}
    steps:
      - {play: claim Boston-New York 2 red, refused: [pay red, pay red red red], because: exactly 2}
      - {refused: pay red locomotive}
      - {play: pay red red, zones: {hand: {0: red}}}

  - name: A claim needs the trains, and may use the last of them
    given:
      at: play
      zones: {hand: {0: red red red red}}
      vars: {trains: {0: 3}}
    steps:
      - {refused: claim Dallas-El Paso 4 red, because: "needs 4 trains, and you have 3"}
      - {play: [claim Chicago-Duluth 3 red, pay red red red], vars: {trains: {0: 0}}}

  - name: A route is claimed only once
    players: 4
    given:
      at: play
      zones: {hand: {0: red, 1: red}}
    steps:
      - {play: [claim Atlanta-Nashville 1 grey, pay red], refused: claim Atlanta-Nashville 1 grey}

  # Doubles

  - name: With two players, claiming one route of a double closes the other, which stays on the board
    given:
      at: play
      zones: {hand: {0: red red, 1: yellow yellow}}
    steps:
      - play: [claim Boston-New York 2 red, pay red red]
        refused: claim Boston-New York 2 yellow
        because: a double closes
        zones: {board: [Boston-New York 2 yellow, ...]}

  - name: So it does with three, and a player with the wrong colour is told that it is closed
    players: 3
    given:
      at: play
      zones: {routes: {2: [Boston-New York 2 red]}, hand: {0: blue blue}}
    steps:
      - {refused: claim Boston-New York 2 yellow, because: a double closes}

  - name: With four players, another player may claim the other route
    players: 4
    given:
      at: play
      zones: {hand: {0: red, 1: blue}}
    steps:
      - play: [claim Dallas-Houston 1 grey, pay red, claim Dallas-Houston 1 grey, pay blue]
        zones: {routes: {0: [Dallas-Houston 1 grey], 1: [Dallas-Houston 1 grey]}}

  - name: Nobody owns both routes of a double
    players: 5
    given:
      at: play
      zones: {routes: {0: [Boston-New York 2 red, Dallas-Houston 1 grey]}, hand: {0: yellow yellow}}
    steps:
      - refused: [claim Boston-New York 2 yellow, claim Dallas-Houston 1 grey]
        because: Nobody may own both

  # Tickets

  - name: Draw three tickets and keep at least one, in secret
    given:
      at: play
      zones:
        ticket_deck: [..., Boston-Miami (12), Denver-El Paso (4), Duluth-Houston (8)]
        tickets: {0: []}
    steps:
      - play: tickets
        legal:
          - keep Boston-Miami (12)
          - keep Denver-El Paso (4)
          - keep Duluth-Houston (8)
          - keep Boston-Miami (12), Denver-El Paso (4)
          - keep Boston-Miami (12), Duluth-Houston (8)
          - keep Denver-El Paso (4), Duluth-Houston (8)
          - keep Boston-Miami (12), Denver-El Paso (4), Duluth-Houston (8)
      - {seat: 1, cannot_see: [Boston-Miami (12)]}
      - {play: keep Boston-Miami (12), to_act: 1, zones: {tickets: {0: [Boston-Miami (12)]}, offer: {0: []}}}
      - {seat: 1, cannot_see: [Boston-Miami (12)], log: P1 keeps 1 of 3, not_in_log: [Miami, Denver, Duluth]}

  - name: Returned tickets go under the ticket deck
    given:
      at: play
      zones:
        ticket_deck: [Miami-Toronto (10), Boston-Miami (12), Denver-El Paso (4), Duluth-Houston (8)]
      rest: discard
    steps:
      - play: [tickets, "keep Boston-Miami (12), Duluth-Houston (8)"]
        zones: {ticket_deck: [Denver-El Paso (4), Miami-Toronto (10)]}

  - name: The last ticket must be kept, and then there are none to draw
    given:
      at: play
      zones: {ticket_deck: [Boston-Miami (12)]}
      rest: discard
    steps:
      - {play: tickets, legal: keep Boston-Miami (12)}
      - {play: keep Boston-Miami (12), refused: tickets, because: no tickets left}

  # The end

  - name: Three trains do not end the game
    given:
      at: play
      zones: {hand: {0: red}}
      vars: {trains: {0: 4}}
    steps:
      - {play: [claim Atlanta-Nashville 1 grey, pay red, draw, draw, draw, draw, draw, draw], over: false}

  - name: At two trains everyone has one more turn, that player last
    given:
      at: play
      zones: {hand: {0: red}}
      vars: {trains: {0: 3}}
    steps:
      - {play: [claim Atlanta-Nashville 1 grey, pay red], to_act: 1, log: one more turn}
      - {play: [draw, draw], to_act: 0}
      - {play: draw, over: false}
      - {play: draw, over: true}

  - name: A second player who runs low does not lengthen the last round
    players: 3
    given:
      at: play
      zones: {hand: {1: red, 2: red}}
      vars: {trains: {1: 3, 2: 1}}
    steps:
      - play: [draw, draw, claim Atlanta-Nashville 1 grey, pay red, claim Dallas-Houston 1 grey, pay red]
      - {play: [draw, draw], to_act: 1}
      - {play: [draw, draw], over: true}

  - name: A player who can do anything else cannot pass
    given: {at: play}
    steps:
      - {refused: pass, because: no other move}

  - name: A ticket adds its points if the player's own routes join its cities, and subtracts them if not
    given:
      at: play
      zones:
        routes:
          0: [Denver-Santa Fe 2 grey, El Paso-Santa Fe 2 grey, Dallas-Houston 1 grey]
          1: [Dallas-Oklahoma City 2 grey, Kansas City-Oklahoma City 2 grey]
        tickets:
          0: [Denver-El Paso (4), Boston-Miami (12)]
          1: [Houston-Kansas City (5)]
      vars: {last_player: 0}
    steps:
      - {play: draw, scores: [0, 0]}
      - {play: draw, lines: {tickets: [-8, -5]}}

  - name: The longest path may loop, and the most trains are not enough
    given:
      at: play
      zones:
        routes:
          0: [Atlanta-Charleston 2 grey, Charleston-Raleigh 2 grey, Atlanta-Raleigh 2 grey, Atlanta-Miami 5 blue]
          1: [Denver-Helena 4 green, Helena-Winnipeg 4 blue, Helena-Seattle 6 yellow]
      vars: {last_player: 0}
    steps:
      - {play: [draw, draw], lines: {longest_path: [10, 0]}}      # 11 against 10

  - name: All who tie for the longest path score 10
    players: 3
    given:
      at: play
      zones:
        routes:
          0: [Helena-Seattle 6 yellow]
          1: [Atlanta-Miami 5 blue, Dallas-Houston 1 grey]
          2: [Atlanta-Charleston 2 grey, Charleston-Miami 4 purple]
      vars: {last_player: 0}
    steps:
      - {play: [draw, draw], lines: {longest_path: [10, 0, 10]}}

  - name: If nothing was built nobody has the longest path, and a full tie is shared
    given:
      at: play
      zones: {tickets: {0: [Duluth-Houston (8)], 1: [Helena-Los Angeles (8)]}}
      vars: {last_player: 0}
    steps:
      - {play: [draw, draw], lines: {longest_path: [0, 0]}, scores: [-8, -8], winners: [0, 1]}

  - name: A tie goes to the most completed tickets, before the longest path
    given:
      at: play
      zones:
        routes: {0: [Helena-Seattle 6 yellow], 1: [Denver-Santa Fe 2 grey, El Paso-Santa Fe 2 grey]}
        tickets:
          0: [Boston-Miami (12), Houston-Kansas City (5)]
          1: [Denver-El Paso (4), Dallas-New York (11)]
      vars: {last_player: 0}
    steps:
      - {play: [draw, draw], scores: [-7, -7], winners: 1}        # 10 - 12 - 5 and 4 - 11

  - name: With as many completed tickets, it goes to the longest path
    given:
      at: play
      zones:
        routes: {1: [Helena-Seattle 6 yellow]}
        tickets: {0: [Miami-Toronto (10)], 1: [Los Angeles-Miami (20)]}
      vars: {last_player: 0}
    steps:
      - {play: [draw, draw], scores: [-10, -10], winners: 1}

  - name: A longer path breaks no tie unless it is the longest of all
    players: 3
    given:
      at: play
      zones:
        routes: {0: [Atlanta-Miami 5 blue], 1: [Dallas-Houston 1 grey], 2: [Helena-Seattle 6 yellow]}
        tickets: {0: [Duluth-Houston (8)], 1: [Helena-Los Angeles (8)], 2: [New York-Seattle (22)]}
      vars: {last_player: 0}
    steps:
      - {play: [draw, draw], scores: [-8, -8, -12], winners: [0, 1]}
