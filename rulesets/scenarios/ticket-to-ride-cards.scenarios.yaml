game: ticket-to-ride-cards
players: 2

scenarios:
  # Setup

  - name: Everyone starts with a locomotive, seven more cards and six tickets, and keeps at least one at once
    players: 3
    steps:
      - to_act: [0, 1, 2]
        counts: {hand: {0: 8, 1: 8, 2: 8}, offer: {0: 6, 1: 6, 2: 6}, display: 5, deck: 67, ticket_deck: 28}
        zones:
          hand: {0: locomotive ..., 1: locomotive ..., 2: locomotive ...}
        refused: keep
        because: at least 1

  # Drawing train cards

  - name: A turn draws two cards, from the deck or the display, which is topped up
    given:
      at: play
      zones: {hand: {0: []}, display: red red blue blue white, deck: ... black green}
    steps:
      - play: take red
        zones: {display: red blue blue white green}
        legal: [draw, take red, take blue, take white, take green]
      - play: draw
        zones: {hand: {0: red black}}
        to_act: 1
        knows: {hand: {0: red}}

  - name: A face-up locomotive is the whole draw, and never the second card
    given:
      at: play
      zones: {hand: {0: []}, display: locomotive locomotive blue blue white}
    steps:
      - {play: take locomotive, to_act: 1, zones: {hand: {0: locomotive}}}
      - {play: draw, refused: take locomotive, because: second card}

  - name: A locomotive from the deck is only one card
    given: {at: play, zones: {deck: ... locomotive}}
    steps:
      - {play: draw, to_act: 0}

  - name: Three locomotives do not renew the display
    given:
      at: play
      zones: {display: locomotive locomotive blue blue white, deck: ... locomotive}
    steps:
      - play: take white
        zones: {display: locomotive locomotive blue blue locomotive, discard: []}

  - name: Discards are not reshuffled, but the display can still be drawn from
    given:
      at: play
      zones: {deck: [], display: red blue green}
      rest: discard
    steps:
      - {refused: draw, because: no train cards left}
      - {play: [take red, take blue], zones: {deck: [], display: green}, to_act: 1}

  - name: With no legal second card, the turn ends after one
    given:
      at: play
      zones: {deck: [], display: red locomotive}
      rest: discard
    steps:
      - {play: take red, to_act: 1}

  # The Railyard

  - name: Place two or more of one colour, with any locomotives, or three of different colours
    given:
      at: play
      zones: {hand: {0: red red blue green locomotive locomotive}}
    steps:
      - action: place
        legal:
          - place red red
          - place red locomotive
          - place red red locomotive
          - place red locomotive locomotive
          - place red red locomotive locomotive
          - place blue locomotive
          - place blue locomotive locomotive
          - place green locomotive
          - place green locomotive locomotive
          - place red blue green
      - {refused: place locomotive locomotive, because: at least one coloured card}
      - {refused: place red blue locomotive, because: takes no locomotives}
      - {refused: [place red, place red blue, place red red blue]}
      - play: place red red locomotive
        zones: {railyard_red: {0: red red locomotive}, hand: {0: blue green locomotive}}
        to_act: 1
        can_see: red locomotive

  - name: Three colours make three rows, and four are too many
    given: {at: play, zones: {hand: {0: red blue green white}}}
    steps:
      - refused: place red blue green white
      - play: place red blue green
        zones: {railyard_red: {0: red}, railyard_blue: {0: blue}, railyard_green: {0: green}, hand: {0: white}}
      - {seat: 1, log: "P1 places 1 red, 1 blue, 1 green"}

  - name: A turn starts with one card of each row going to the stack, locomotives first
    given:
      at: play
      zones:
        railyard_red: {0: red locomotive red}
        railyard_blue: {0: blue}
        railyard_green: {1: green green}
    steps:
      - zones:
          stack: {0: locomotive blue, 1: []}
          railyard_red: {0: red red}
          railyard_blue: {0: []}
          railyard_green: {1: green green}
      - {play: [draw, draw], zones: {stack: {0: locomotive blue, 1: green}}}
      - {play: [draw, draw], zones: {stack: {0: locomotive blue red}}}

  - name: Nobody sees a stack and the log names none of it, but a view remembers what went there
    given:
      at: play
      zones: {hand: {0: [], 1: []}, display: blue blue blue blue blue, railyard_red: {0: red}}
    steps:
      - {seat: 0, cannot_see: red, knows: {stack: {0: red}}, log: P1 moves 1 card, not_in_log: red}
      - {seat: 1, cannot_see: red, knows: {stack: {0: red}}, not_in_log: red}

  - name: A colour in your own Railyard is barred, until its last card has left
    given:
      at: play
      zones:
        hand: {0: red red red blue blue green white}
        railyard_red: {0: red red}
        railyard_blue: {0: blue}
    steps:
      - {refused: place red red red, because: Your own Railyard already has red}
      - {refused: place red green white, because: no Railyard has}
      - allowed: [place blue blue, place blue green white]

  # Train robbing

  - name: Robbing takes more cards than the row has, locomotives counted on both sides
    players: 3
    given:
      at: play
      zones:
        hand: {0: red red red locomotive}
        railyard_red: {2: red red locomotive}
        railyard_blue: {2: blue}
    steps:
      - {refused: [place red red, place red red red], because: "To rob P3 of red, you must place more cards"}
      - play: place red red red locomotive
        zones:
          railyard_red: {0: red red red locomotive, 2: []}
          railyard_blue: {2: blue}
          discard: red red locomotive
      - {seat: 2, log: "P1 robs P3 of 2 red, 1 locomotive."}

  - name: A three-colour placement cannot rob
    given:
      at: play
      zones: {hand: {0: red blue green white}, railyard_red: {1: red}}
    steps:
      - {action: place, legal: place blue green white}

  # Tickets

  - name: Draw four tickets and keep any; the rest go under the ticket deck
    given:
      at: play
      zones:
        tickets: {0: []}
        ticket_deck: [..., Dallas-Miami, Miami-Omaha, Seattle-Denver, Chicago-Miami]
    steps:
      - play: tickets
        zones: {offer: {0: [Dallas-Miami, Miami-Omaha, Seattle-Denver, Chicago-Miami]}}
        allowed: [keep, "keep Dallas-Miami, Miami-Omaha, Seattle-Denver, Chicago-Miami"]
      - play: keep Miami-Omaha
        zones: {tickets: {0: [Miami-Omaha]}, offer: {0: []}}
      - {seat: 1, cannot_see: [Miami-Omaha], not_in_log: Omaha}

  # The end of a pass

  - name: The last round begins only when a turn ends with the deck empty
    given:
      at: play
      zones: {deck: red red red, display: blue blue blue blue blue}
      rest: discard
    steps:
      - {play: [draw, draw], not_in_log: one more turn}
      - {play: draw, not_in_log: one more turn}
      - {play: take blue, log: one more turn}

  - name: The last round runs from the next player to the one who emptied the deck
    players: 3
    given:
      at: play
      zones: {deck: red red}
      rest: discard
    steps:
      - {play: [draw, draw], log: The deck is empty}
      - {play: [tickets, keep, tickets, keep], to_act: 0}
      - {play: [tickets, keep], over: true}

  - name: Two idle rounds count as the deck running out, from whichever seat they began
    given: {at: play}
    steps:
      - play: [draw, draw, tickets, keep, tickets, keep, tickets, keep]
        not_in_log: one more turn
      - {play: [tickets, keep], log: one more turn}
      - {play: [draw, draw], to_act: 0}
      - {play: [draw, draw], over: true}

  - name: Drawing a card starts the count of idle turns again
    given: {at: play, vars: {idle_turns: 3}}
    steps:
      - {play: [draw, draw], vars: {idle_turns: 0}}

  - name: Placing cards starts the count of idle turns again
    given: {at: play, vars: {idle_turns: 3}, zones: {hand: {0: red red}}}
    steps:
      - {play: place red red, vars: {idle_turns: 0}}

  - name: Keeping a ticket starts the count of idle turns again
    given: {at: play, vars: {idle_turns: 3}, zones: {ticket_deck: [..., Dallas-Miami]}}
    steps:
      - {play: [tickets, keep Dallas-Miami], vars: {idle_turns: 0}}

  # Settlement

  - name: Only the stack completes tickets, and the others count against you
    given:
      at: settlement
      zones:
        tickets: {0: [Dallas-Miami, Seattle-Denver], 1: [Chicago-Miami]}
        stack: {0: green red black, 1: yellow}
        hand: {0: green locomotive, 1: red}
        railyard_red: {1: red}
    steps:
      - zones: {completed: {0: [Seattle-Denver], 1: []}, tickets: {0: [Dallas-Miami]}, stack: {0: red}}
        lines: {tickets: [1, -10]}

  - name: A locomotive is any colour, and is spent only where the colour is lacking
    given:
      at: settlement
      zones:
        tickets: {0: [Seattle-Chicago], 1: [Dallas-Miami]}
        stack: {0: locomotive locomotive black yellow, 1: locomotive locomotive}
    steps:
      - {zones: {stack: {0: locomotive, 1: []}}, lines: {tickets: [15, 9]}}

  - name: Two smaller tickets beat the most valuable one
    given:
      at: settlement
      zones:
        tickets: {0: [Dallas-New York, Dallas-Raleigh, New York-Chicago blue], 1: []}
        stack: {0: green blue orange red}
    steps:
      - zones: {completed: {0: [New York-Chicago blue, Dallas-Raleigh]}}
        lines: {tickets: [2, 0]}

  - name: With settle=choose each player in turn completes tickets until done, even with nothing to complete
    options: {settle: choose}
    given:
      at: settlement
      zones:
        tickets: {0: [Dallas-New York, Dallas-Raleigh, New York-Chicago blue, Seattle-Miami], 1: [Chicago-Miami]}
        stack: {0: green blue orange locomotive, 1: []}
    steps:
      - to_act: 0
        legal: [complete Dallas-New York, complete Dallas-Raleigh, complete New York-Chicago blue, done]
        refused: complete Seattle-Miami
        because: does not have the cards
      - play: complete Dallas-New York
        zones: {stack: {0: locomotive}, completed: {0: [Dallas-New York]}}
        legal: [complete New York-Chicago blue, done]
      - {play: done, to_act: 1, legal: done}
      - {play: done, lines: {tickets: [-24, -10]}}

  # Four players

  - name: After the first pass completed tickets score, and the others wait with no penalty
    players: 4
    given:
      at: settlement
      zones:
        tickets: {0: [Dallas-Miami, Seattle-Miami], 1: [Chicago-Miami], 2: [], 3: []}
        hand: {0: white white, 1: [], 2: [], 3: purple}
        stack: {0: green red black, 1: yellow}
        railyard_blue: {2: blue blue}
        discard: orange orange
      vars: {last_player: 2, idle_turns: 8}
    steps:
      - scores: [9, 0, 0, 0]
        zones:
          completed: {0: [Dallas-Miami]}
          tickets: {0: [Seattle-Miami], 1: [Chicago-Miami]}
          hand: {0: white white ..., 3: purple ...}
        counts:
          hand: {0: 6, 1: 4, 2: 4, 3: 5}
          stack: {0: 0, 1: 0}
          railyard_blue: {2: 0}
          discard: 0
          display: 5
          deck: 72      # 96, less 19 in hands and 5 face up
        vars: {this_pass: 2, idle_turns: 0, last_player: nobody}
        to_act: 3

  - name: The second pass ends the game, and tickets of both passes count for the big cities
    players: 4
    given:
      at: play
      zones:
        deck: []
        completed: {0: [Dallas-Miami], 1: [Chicago-Miami]}
        tickets: {0: [Miami-Omaha], 1: [Seattle-Denver], 2: [], 3: []}
        stack: {0: yellow red purple}
      vars: {this_pass: 2}
      rest: discard
    steps:
      - {play: [tickets, keep, tickets, keep, tickets, keep, tickets, keep], to_act: 0}
      - {play: [tickets, keep], lines: {tickets: [11, -10, 0, 0], big_cities: [18, 12, 0, 0]}}

  # Big cities and the winner

  - name: Each big city goes to most completed tickets, in full to all who tie, and never for none
    players: 3
    given:
      at: settlement
      zones:
        completed:
          0: [Chicago-New York yellow, New York-Chicago blue, Seattle-Denver]
          1: [Chicago-Miami, Seattle-Phoenix]
          2: [Dallas-Helena]
        tickets: {0: [], 1: [], 2: [Los Angeles-Dallas]}
        stack: {2: []}
    steps:
      - lines: {big_cities: [35, 16, 10]}      # New York, Chicago, Seattle; Miami, Seattle; Dallas

  - name: Los Angeles is worth 12
    given:
      at: settlement
      zones: {completed: {1: [Los Angeles-Houston]}, tickets: {0: [], 1: []}}
    steps:
      - {lines: {big_cities: [0, 12]}, winners: 1}

  - name: A tie goes to most completed tickets, before most bonuses
    given:
      at: settlement
      zones:
        tickets:
          0: [Dallas-Miami, New York-Chicago blue]
          1: [Chicago-Montreal, Chicago-Santa Fe, Chicago-Dallas]
        stack: {0: green red, 1: yellow yellow blue green}
    steps:
      - {scores: [22, 22], winners: 1}      # 9 - 5 + 10 + 8, and 7 + 9 - 6 + 12

  - name: Then it goes to most bonuses
    given:
      at: settlement
      zones:
        tickets: {0: [Dallas-Miami], 1: [New York-Las Vegas, Chicago-Montreal]}
        stack: {0: green red, 1: white blue purple orange}
    steps:
      - {scores: [27, 27], winners: 0}      # 9 + 10 + 8, and 19 - 7 + 15

  - name: Then the win is shared
    given:
      at: settlement
      zones:
        tickets: {0: [Chicago-New York yellow], 1: [New York-Chicago blue]}
        stack: {0: yellow, 1: blue}
    steps:
      - {scores: [32, 32], winners: [0, 1]}
