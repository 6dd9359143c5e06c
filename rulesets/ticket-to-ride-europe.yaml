extends: ticket-to-ride
title: "Ticket to Ride: Europe"
summary: Join the cities on your secret tickets, by ferry, through tunnels, and with a station where a rival got there first.
credits: Designed by Alan R. Moon and published by Days of Wonder (2005). This version is unofficial.

rules:
  Setup: >
    Everyone gets 45 trains, three stations, four train cards, and four secret tickets, of which one is long. They keep
    at least two, and the rest leave the game unseen. Five train cards lie face up, as the display.
  Your turn: Do one of four things. Draw train cards, claim a route, draw tickets, or build a station.
  Claiming a route: >
    Pay as many cards as its length, all of its colour; a grey route takes any one colour, and locomotives
    are wild. It need not touch your other routes. You place that many trains and score at once: in Europe,
    1, 2, 4, 7, 15 or 21 for lengths 1, 2, 3, 4, 6 and 8. Two routes between the same cities are a double. Nobody
    owns both, and with two or three players claiming one closes the other.
  The end: >
    When a player ends a turn with two trains or fewer, everyone has one more turn, that player last. Each
    ticket then adds its points if your own routes and those lent by your stations join its cities, and subtracts them
    if not. The longest path, which may loop but uses no route twice, scores 10. Each station not built scores 4.
  Ferries: A ferry shows one or more locomotives, written as 1L or 2L. Your payment must include at least that many.
  Tunnels: >
    Lay down your payment, and three cards are turned up from the deck. Each that is a locomotive or of the colour that
    you paid costs one more card, of that colour or a locomotive. If you paid only locomotives, only locomotives count,
    and only they can pay. Pay the 'extra' and the route is yours, or 'withdraw' your cards, which ends your turn.
  Stations: >
    Build one in any city that has none. Your first costs one card, your second two of one colour, and your third
    three; locomotives are wild. At the end, each lends you one rival's route out of its city. That route counts for
    all your tickets, and never for the longest path.
  Reading the marks: >
    In short form, ^ after a route is a tunnel, and each * is a locomotive that a ferry needs. @ is a station. In "To do",
    "by @Roma" is a route that your station there can lend. Where nothing else will do, "build @Roma" needs a new
    station, and "divert @Roma" takes that station away from another of your tickets.

own_rules+:
  - When a tunnel costs extra, you are asked even if you cannot pay, so that nobody learns what you hold.
  - The routes that stations lend are chosen for you, for the most ticket points and then the most tickets completed.

options:
  map: {default: europe, help: "The map: europe, usa, or the path of a map file."}

data:
  atlas: load_europe_map(map, colors)
  stations_each: 3

decks:
  routes:
    name: >
      {a}-{b} {length} {color} {'tunnel' if tunnel else ''}
      {'ferry' if locomotives else ''} {locomotives if locomotives else ''}{'L' if locomotives else ''}
  cities:
    each:
      city: "[row['name'] for row in atlas.cities]"

zones:
  ticket_deck: {starts_with: "where(tickets, long=false)"}
  long_tickets: {starts_with: "where(tickets, long=true)", seen_by: nobody}      # out of the game once dealt from
  box: {holds: tickets, seen_by: nobody}                # the tickets not kept at the start
  cities: {starts_with: cities, seen_by: all}           # those with no station
  stations: {per_player: true, seen_by: all}
  laid: {seen_by: all}                                  # the payment for a tunnel, until it is settled
  turned: {seen_by: all}

vars:
  digging: none             # the tunnel whose extra cost is being asked
  extra_cost: 0

define:
  stations_left: stations_each - len(me.stations)
  station_cost: len(me.stations) + 1
  suits_the_tunnel(card): is_locomotive(card) or card in laid
  lent: lent_routes(me.routes, routes - me.routes, me.stations, me.tickets)      # a route or none for each station
  completed(ticket): connected(me.routes + [route for route in lent if route], ticket.a, ticket.b)
  lending(city, route): "'station in ' + city + (' lends ' + route.a + '-' + route.b if route else ', of no use')"

replace:
  setup:
    quiet: true
    do:
      - shuffle: [deck, ticket_deck, long_tickets]
      - {deal: 4, from: deck, to: hand}
      - call: top_up_display
      - {deal: 1, from: long_tickets, to: offer}
      - {deal: 3, from: ticket_deck, to: offer}
      - at_once: players
        choose: keep_at_the_start

procedures:
  dig(route):
    - {deal: 3, from: deck, to: turned, tell: "{me} turns up {cards}."}
    - {set: extra_cost, to: "len([card for card in turned if suits_the_tunnel(card)])"}
    - if: extra_cost
      do:
        - {set: digging, to: route}
        - choose: extra(route), withdraw
        - {set: digging, to: none}
        - {set: extra_cost, to: 0}
      else:
        - say: "{me} gets through."
        - call: place_trains(route)
    - {move: laid + turned, to: discard, quiet: true}

  place_trains(route):
    - {move: route, from: board, to: me.routes, quiet: true}
    - {add: -route.length, to: me.trains}
    - score: routes
      points: atlas.route_points[route.length]

actions:
  keep_at_the_start:
    name: keep
    help: Choose which of your first tickets to keep. The others leave the game.
    prompt: Keep 2 or more of the tickets on offer.
    pick:
      tickets: {from: me.offer, min: 2}
    tell: "{me} keeps {len(tickets)} of {len(me.offer)} tickets."
    do:
      - {move: tickets, to: me.tickets}
      - {move: me.offer, to: box, quiet: true}

  claim:
    also_called: [buy]        # 'build' could mean a station
    pick:
      route:
        require:
          This ferry needs locomotives, {route.locomotives} or more: route.locomotives <= held['locomotive']
    tell: "{me} {'tries' if route.tunnel else 'claims'} {route}."
    do:
      - choose: pay(route)
      - call: top_up_display

  pay(route):
    prompt: "Pay for {route}.{' It may cost up to 3 more.' if route.tunnel else ''}"
    pick:
      cards:
        require:
          This ferry needs locomotives, {route.locomotives} or more:
            route.locomotives <= len(where(cards, color='locomotive'))
    do:
      - if: route.tunnel
        do:
          - {move: cards, to: laid}
          - call: dig(route)
        else:
          - {move: cards, to: discard}
          - call: place_trains(route)

  extra(route):
    help: Pay a tunnel's extra cost, and claim it.
    prompt: Pay {extra_cost} more for the tunnel.
    pick:
      cards:
        from: me.hand
        count: extra_cost
        same: color
        wild: is_locomotive(card)
        require:
          The extra cards must be locomotives, or of the colour that you paid: all(suits_the_tunnel(c) for c in cards)
    tell: "{me} adds {cards} and gets through."
    do:
      - {move: cards, to: discard}
      - call: place_trains(route)

  withdraw:
    help: Give up the tunnel and take your cards back. Your turn ends.
    tell: "{me} needs {extra_cost} more, and withdraws."
    do:
      - {move: laid, to: me.hand, quiet: true}

  station:
    offered_with: claim
    help: Build a station, and then choose the cards to pay with.
    require:
      You have built all your stations: stations_left > 0
      You do not have the cards for a station, which now costs {station_cost} of one colour:
        station_cost <= longest_payable
    pick:
      city: cities
    tell: "{me} builds a station in {city}."
    do:
      - choose: pay_for_station(city)
      - {move: city, to: me.stations, quiet: true}
      - call: top_up_display

  pay_for_station(city):
    name: pay
    help: Pay for the station that you have chosen.
    prompt: Pay for a station in {city}.
    pick:
      cards: {from: me.hand, count: station_cost, same: color, wild: is_locomotive(card)}
    tell: "{me} pays {cards}."
    do:
      - {move: cards, to: discard}

scoring:
  lines:
    stations:
      help: 4 for each station not built.
      for: nth in range(len(me.stations) + min(stations_left, 1))      # each that was built, and then the rest together
      points: 0 if nth < len(me.stations) else 4 * stations_left
      note: "{lending(me.stations[nth].city, lent[nth]) if nth < len(me.stations) else 'stations not built'}"
  ties:
    The longest path: null
    Fewest stations built: -len(me.stations)
    Having the longest path: has_longest_path

display:
  cards:
    cities: {text: ""}
  zones:
    long_tickets: {at: nowhere}
    box: {at: nowhere}
    cities: {at: nowhere}
    stations: {at: nowhere}
  hide: [passes, last_player, digging, extra_cost]
  prompts:
    station: Click a city for a station.
    withdraw: Withdraw your cards.
