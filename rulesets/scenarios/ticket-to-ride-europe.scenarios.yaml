game: ticket-to-ride-europe
players: 2

# What Europe shares with the USA game is in that game's scenarios.
# A deck is listed from bottom to top, so its last card is drawn first.
scenarios:
  # Tickets

  - name: Everyone is offered one long ticket and three others
    players: 5
    steps:
      - to_act: [0, 1, 2, 3, 4]
        counts: {offer: {0: 4, 4: 4}, long_tickets: 1, ticket_deck: 25, board: 101, cities: 47}

  - name: Tickets returned later go under the deck
    given:
      at: play
      zones: {ticket_deck: [Paris-Wien (8), Berlin-Roma (9)], tickets: {0: []}}
      rest: box
    steps:
      - {play: [tickets, keep Berlin-Roma (9)], zones: {ticket_deck: [Paris-Wien (8)]}}

  # Ferries

  - name: A ferry cannot be claimed without its locomotives
    given:
      at: play
      zones: {hand: {0: red red locomotive}}
    steps:
      - allowed: claim Dieppe-London 2 grey ferry 1L
        refused: claim Amsterdam-London 2 grey ferry 2L
        because: needs locomotives, 2 or more

  - name: The rest of a ferry is one colour, or more locomotives
    given:
      at: play
      zones: {hand: {0: red red red blue locomotive locomotive}}
    steps:
      - play: claim Brindisi-Palermo 3 grey ferry 1L
        legal: ["pay red, red, locomotive", "pay red, locomotive, locomotive", "pay blue, locomotive, locomotive"]
        refused: pay red, red, red
        because: needs locomotives, 1 or more
      - {play: "pay red, red, locomotive", scores: [4, 0], vars: {trains: {0: 42}}, to_act: 1}

  # Tunnels

  - name: With no match, a tunnel is claimed at once, and eight spaces score 21
    given:
      at: play
      zones: {hand: {0: red red red red red red red red}, deck: ... blue green white, discard: []}
    steps:
      - play: [claim Petrograd-Stockholm 8 grey tunnel, "pay red, red, red, red, red, red, red, red"]
        to_act: 1
        scores: [21, 0]
        vars: {trains: {0: 37}}
        counts: {turned: 0, discard: 11}

  - name: Each locomotive or card of the colour paid costs one more, of that colour or a locomotive
    given:
      at: play
      zones: {hand: {0: red red red blue blue locomotive locomotive}, deck: ... red blue locomotive, discard: []}
    steps:
      - play: [claim Barcelona-Pamplona 2 grey tunnel, "pay red, locomotive"]
        zones: {turned: locomotive blue red}
        legal: ["extra red, red", "extra red, locomotive", withdraw]
        refused: extra blue, blue
        because: of the colour that you paid
      - play: extra red, red
        to_act: 1
        scores: [2, 0]
        zones: {hand: {0: blue blue locomotive}, routes: {0: [Barcelona-Pamplona 2 grey tunnel]}}
        vars: {trains: {0: 43}}
        counts: {turned: 0, discard: 7}

  - name: If only locomotives were paid, only locomotives match and only they pay, even on a coloured tunnel
    given:
      at: play
      zones: {hand: {0: blue locomotive locomotive locomotive}, deck: ... blue blue locomotive}
    steps:
      - play: [claim München-Venezia 2 blue tunnel, "pay locomotive, locomotive"]
        legal: [extra locomotive, withdraw]

  - name: A player who cannot pay is asked all the same, and everyone knows the cards taken back
    given:
      at: play
      zones: {hand: {0: red red green}, deck: ... red blue blue, discard: []}
    steps:
      - {play: [claim Barcelona-Pamplona 2 grey tunnel, "pay red, red"], to_act: 0, legal: withdraw}
      - play: withdraw
        to_act: 1
        scores: [0, 0]
        zones: {hand: {0: red red green}, discard: blue blue red}
        vars: {trains: {0: 45}}
        counts: {board: 101, turned: 0}
        knows: {hand: {0: red red}}

  - name: The discards refill the deck for a tunnel, without the payment, and fewer than three may be turned
    given:
      at: play
      zones: {hand: {0: red red}, deck: blue, discard: red}
      rest: box
    steps:
      - {play: [claim Barcelona-Pamplona 2 grey tunnel, "pay red, red"], zones: {turned: blue red}, legal: withdraw}

  # Stations

  - name: Stations cost one, two and three cards of one colour, and there is no fourth
    given:
      at: play
      zones: {hand: {0: red red blue blue green green green locomotive}}
    steps:
      - {play: station Paris, legal: [pay red, pay blue, pay green, pay locomotive]}
      - {play: pay green, to_act: 1, zones: {stations: {0: Paris}}, vars: {trains: {0: 45}}}
      - {play: [draw, draw, station Roma], allowed: "pay red, locomotive", refused: "pay red, blue"}
      - play: ["pay red, red", draw, draw, station Wien]
        legal: ["pay blue, blue, locomotive", "pay green, green, locomotive"]
      - {play: ["pay blue, blue, locomotive", draw, draw], refused: station Riga, because: built all your stations}

  - name: A station needs the cards, and a city that has none
    given:
      at: play
      zones: {hand: {0: red blue, 1: red}, stations: {0: Paris}}
    steps:
      - {refused: station Roma, because: costs 2 of one colour}
      - {play: [draw, draw], allowed: station Roma, refused: station Paris}

  # The end

  - name: A station lends a route for tickets and not for the longest path, and each one not built scores 4
    given:
      at: play
      zones:
        routes: {0: [Essen-Frankfurt 2 green], 1: [Essen-København 3 grey ferry 1L]}
        stations: {0: Essen}
        tickets: {0: [Frankfurt-København (5)], 1: []}
      vars: {last_player: 0}
    steps:
      - {play: [draw, draw], lines: {tickets: [5, 0], longest_path: [0, 10], stations: [8, 12]}}

  - name: A station lends one route, the same for all tickets, and the one worth most
    given:
      at: play
      zones:
        routes:
          0: [Berlin-Essen 2 blue, Essen-Frankfurt 2 green, Amsterdam-London 2 grey ferry 2L]
          1: [Essen-København 3 grey ferry 1L, Amsterdam-Essen 3 yellow]
        stations: {0: Essen}
        tickets: {0: [Frankfurt-København (5), Berlin-London (7)], 1: []}
      vars: {last_player: 0}
    steps:
      - {play: [draw, draw], lines: {tickets: [2, 0]}}      # 7 - 5

  - name: Two stations may lend routes that meet, but none lends a route that nobody has claimed
    given:
      at: play
      zones:
        routes:
          0: [Constantinople-Smyrna 2 grey tunnel]
          1: [Essen-Frankfurt 2 green, Essen-København 3 grey ferry 1L]
        stations: {0: Frankfurt København Sofia}
        tickets: {0: [Frankfurt-København (5), Smyrna-Sofia (5)], 1: []}
      vars: {last_player: 0}
    steps:
      - {play: [draw, draw], lines: {tickets: [0, 0], stations: [0, 12]}}      # 5 - 5

  - name: A tie on points and tickets goes to the fewest stations built, before the longest path
    given:
      at: play
      zones:
        routes: {0: [Amsterdam-Bruxelles 1 black]}
        stations: {0: Paris}
        tickets: {0: [Budapest-Zürich (6)], 1: []}
      vars: {last_player: 0}
    steps:
      - {play: [draw, draw], scores: [12, 12], winners: 1}      # 10 + 8 - 6, and 12

  - name: Before that, it goes to the most completed tickets
    given:
      at: play
      zones:
        routes: {0: [Essen-Frankfurt 2 green], 1: [Essen-København 3 grey ferry 1L]}
        stations: {0: Essen}
        tickets: {0: [Frankfurt-København (5)], 1: [Berlin-Roma (9)]}
      vars: {last_player: 0}
    steps:
      - {play: [draw, draw], scores: [13, 13], winners: 0}      # 5 + 8, and 10 + 12 - 9

  - name: With as many stations, it goes to the longest path
    given:
      at: play
      zones:
        routes: {1: [Amsterdam-Bruxelles 1 black]}
        tickets: {0: [], 1: [London-Wien (10)]}
      vars: {last_player: 0}
    steps:
      - {play: [draw, draw], scores: [12, 12], winners: 1}
