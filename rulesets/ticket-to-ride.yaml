format: 1
title: Ticket to Ride
summary: Collect train cards, claim railway routes, and join the cities on your secret tickets.
credits: Designed by Alan R. Moon and published by Days of Wonder (2004). This version is unofficial.
players: 2 to 5
plugins: [ticket-to-ride]     # load_map, connected and longest_path; the display and a bot
include: train-cards          # the train cards, most zones, and the actions draw, take and keep

rules:
  Aim: >
    Score the most points: by claiming routes, by joining the two cities of each of your tickets,
    and by building the longest continuous path.
  Setup: >
    Everyone gets 45 trains, four train cards, and three secret tickets of which they keep at least two.
    Five train cards lie face up, as the display.
  Your turn: Do one of three things. Draw train cards, claim a route, or draw tickets.
  Drawing train cards: >
    Get two cards, one at a time: 'draw' from the deck, or 'take' from the display, which is refilled at once.
    A face-up locomotive counts as both, so it cannot be your second card. Whenever the display shows three
    locomotives or more, it is discarded and dealt anew. When the deck runs out, the discards are shuffled
    into it; with both empty, you must do something else.
  Claiming a route: >
    Pay as many cards as its length, all of its colour; a grey route takes any one colour, and locomotives
    are wild. It need not touch your other routes. You place that many trains and score at once: on the USA
    map, 1, 2, 4, 7, 10 or 15 for lengths 1 to 6. Two routes between the same cities are a double. Nobody
    owns both, and with two or three players claiming one closes the other.
  Drawing tickets: Draw three, or what is left, and keep at least one. The others go under the ticket deck.
  The end: >
    When a player ends a turn with two trains or fewer, everyone has one more turn, that player last. Each
    ticket then adds its points if your own routes join its cities, and subtracts them if not. The longest
    path, which may loop but uses no route twice, scores 10.
  Reading the table: >
    Under each player are their routes. "To do" gives the cheapest way left for each of your tickets, with each
    route's length and colour in brackets. "Need" adds those routes up, and "Ready" lists the ones that you can pay
    for now. A ticket is "Lost" when its cities are cut off, or too far apart for your trains. Type `map` for the map,
    `city NAME` for a city's routes, and `path A B` for your cheapest way. In short form, 3ry is a route of length 3
    in red or yellow; k is black, and no letter is grey.

own_rules:
  - >
    The display is dealt anew at most five times running, and only if the display, deck and discards
    hold at least three cards that are not locomotives.
  - A short display is topped up as soon as a claim brings discards.
  - Once you have one train card, any legal card that is left may be your second. With none, your turn ends.
  - A player with no legal action passes, and the game ends when everyone passes in a row.

options:
  map: {default: usa, help: "The map: usa, or the path of a map file."}

data:
  atlas: load_map(map, colors)

decks:
  train_cards:
    copies: 14 if color == 'locomotive' else 12
  routes:
    rows: atlas.routes
    name: "{a}-{b} {length} {color}"
    fields:
      link: sorted([a, b])      # the routes of a double have the same link
  tickets:
    rows: atlas.tickets
    name: "{a}-{b} ({points})"

zones:
  deck: {refill_from: discard}
  board: {starts_with: routes, seen_by: all}
  routes: {per_player: true, seen_by: all}

vars:
  trains: {per_player: true, start: atlas.trains}
  passes: 0                 # in a row
  last_player: nobody       # who set off the last round, and so plays its last turn

define:
  cards_to_draw: deck or discard      # these two are for train-cards
  may_take: cards_to_draw
  display_is_spoilt: >
    len(where(display, color='locomotive')) >= 3
    and len([c for c in display + deck + discard if not is_locomotive(c)]) >= 3
  held: tally(me.hand, 'color')
  longest_payable: largest_set(held) + held['locomotive']
  largest_set(counts): max(counts[color] for color in colors)
  can_pay(route): route.color == 'grey' or route.length <= held[route.color] + held['locomotive']
  completed(ticket): connected(me.routes, ticket.a, ticket.b)
  path(p): longest_path(p.routes)
  has_longest_path: 0 < path(me) == max(path(p) for p in players)

flow:
  - phase: setup
    quiet: true
    do:
      - shuffle: [deck, ticket_deck]
      - {deal: 4, from: deck, to: hand}
      - call: top_up_display
      - {deal: 3, from: ticket_deck, to: offer}
      - at_once: players
        choose: keep(2)

  - phase: play
    turns: first_player
    do:
      - let: passes_before
        be: passes
      - choose: draw(1), take(1), claim, tickets      # 1 for the first of the turn's two cards
        otherwise: pass
      - if: passes == passes_before                   # any other move ends a run of passes
        set: passes
        to: 0
      - if: me == last_player or passes == len(players)
        stop: play
      - if: me.trains <= 2 and not last_player
        do:
          - {set: last_player, to: me}
          - say: "{me} has two trains or fewer. Everyone has one more turn."

  - {show: tickets, quiet: true}

procedures:
  top_up_display:
    - {deal: 5 - len(display), from: deck, to: display, quiet: true}
    - repeat: 5
      while: display_is_spoilt
      quiet: true
      do:
        - say: Too many locomotives show, so the display is dealt anew.
        - {move: display, to: discard}
        - {deal: 5, from: deck, to: display}

actions:
  claim:
    also_called: [build, buy]
    help: Claim a route, and then choose the cards to pay with.
    pick:
      route:
        from: board
        require:      # can_pay covers the first, which is there because it rules out most routes quickly
          You do not have the cards for a route of length {route.length}: route.length <= longest_payable
          With two or three players, a double closes when one of its routes is claimed:
            len(players) > 3 or route.link not in [taken.link for taken in routes]
          Nobody may own both routes of a double: len(players) <= 3 or route.link not in [own.link for own in me.routes]
          This route needs {route.length} trains, and you have {me.trains}: route.length <= me.trains
          You do not have the cards for {route}: can_pay(route)
    tell: "{me} claims {route}."
    do:
      - choose: pay(route)
      - {move: route, to: me.routes, quiet: true}
      - {add: -route.length, to: me.trains}
      - score: routes
        points: atlas.route_points[route.length]
      - call: top_up_display

  pay(route):
    help: Pay for the route that you have chosen.
    prompt: Pay for {route}.
    pick:
      cards:
        from: me.hand
        count: route.length
        same: color
        wild: is_locomotive(card)
        require:
          This route takes {route.color} cards or locomotives:
            route.color == 'grey' or all(c.color == route.color or is_locomotive(c) for c in cards)
    tell: "{me} pays {cards}."
    do:
      - {move: cards, to: discard}

  tickets:
    help: Draw three tickets, and then keep at least one.
    require:
      There are no tickets left: ticket_deck
    tell: "{me} draws tickets."
    do:
      - {deal: 3, from: ticket_deck, to: me.offer, quiet: true}
      - choose: keep(1)

  pass:
    help: Do nothing, since there is nothing that you can do.
    tell: "{me} passes."
    do:
      - {add: 1, to: passes}

scoring:
  lines:
    routes:
      help: Scored as each route is claimed.
    tickets:
      help: Plus for each ticket completed, minus for each other.
      for: ticket in me.tickets
      points: ticket.points if completed(ticket) else -ticket.points
      note: "{ticket.a}-{ticket.b}, {'completed' if completed(ticket) else 'not completed'}"
    longest_path:
      help: 10 for the longest continuous path, to all who tie.
      points: 10 if has_longest_path else 0
      note: longest path {path(me)}
  ties:
    Most completed tickets: len([ticket for ticket in me.tickets if completed(ticket)])
    The longest path: has_longest_path

display:
  icon: art/trains/locomotive.svg
  cards:
    routes: {text: ""}
  zones:
    board: {at: nowhere}
    routes: {at: nowhere}
  hide: [passes, last_player]
  clicks: {tickets: ticket_deck}
  prompts:
    claim: Claim a glowing route.
    tickets: Draw tickets.
