format: 1
title: "Ticket to Ride: The Card Game"
summary: Get train cards through your Railyard unrobbed, and remember which of your tickets they will complete.
credits: Designed by Alan R. Moon and published by Days of Wonder (2008). This version is unofficial.
players: 2 to 4
plugins: [ticket-to-ride-cards]     # best_tickets, by_color and unfinished_tickets; the display and a bot
include: train-cards                # the train cards, most zones, and the actions draw, take and keep

rules:
  Aim: >
    Score the most points by completing tickets. Each ticket lists the coloured train cards that it needs, and only
    cards in your On-the-Track stack count. They get there from your hand by way of your Railyard.
  Setup: >
    Everyone gets a locomotive, seven more train cards, and six tickets of which they keep at least one.
    Five train cards lie face up.
  Your turn: >
    First, one card from each row of your Railyard goes face down onto your stack. Nobody may look at a stack, not
    even you, so remember it. Then do one of three things. Draw two train cards, each from the deck or the display;
    a face-up locomotive counts as both. Or place cards in your Railyard. Or draw four tickets and keep any or none.
  The Railyard: >
    It has a face-up row for each colour. Place two or more cards of one colour, with any locomotives, as one row;
    or place exactly three cards of three colours that are in nobody's Railyard, as three rows. You can never place
    a colour that your own Railyard has.
  Train robbing: >
    To place a colour that an opponent's Railyard has, you need more cards than their row, counting locomotives.
    They then lose the whole row.
  The end: >
    When a turn ends with the deck empty, everyone has one more turn. Discards are not reshuffled. Then the stacks
    are turned over and pay for tickets: each card serves once, and a locomotive is any colour. Completed tickets
    add their points and the others subtract theirs.
  Four players: >
    You go through the deck twice. After the first pass completed tickets score, and the rest wait without penalty.
  Big cities: >
    Whoever completed most tickets that name a big city gets its bonus: New York 15, Chicago 12, Los Angeles 12,
    Dallas 10, Miami 8, Seattle 8.

own_rules:
  - A row's locomotives go onto the stack before its coloured cards.
  - A row needs at least one coloured card, and a three-colour placement takes no locomotives.
  - You may take from the display when the deck is empty. With no legal second card, a turn ends after one.
  - Tickets that you draw and do not keep go under the ticket deck.
  - Two rounds in a row in which nobody draws a train card, places cards or keeps a ticket count as an empty deck.
  - >
    Between the passes you keep your hand and your unfinished tickets. All other train cards make a new deck, everyone
    is dealt four (or equally fewer), five go face up, and the next player goes on.
  - A big-city bonus needs at least one completed ticket, and all who tie get it in full.
  - A tie for the win goes to most completed tickets, then to most bonuses, and is then shared.

options:
  settle:
    default: best
    choices: [best, choose]
    help: With best, the game completes the set of your tickets that is worth most; with choose, you pick them.
  memory_aid: {default: false, help: List the cards that went onto each stack.}

data:
  big_cities: data/card-game-big-cities.csv
  passes: 2 if len(players) == 4 else 1      # through the deck

decks:
  train_cards:
    copies: 16 if color == 'locomotive' else 10
  tickets:
    rows: data/card-game-tickets.csv
    name: "{a}-{b} {colors[0] if len(colors) == 1 else ''}"      # only colour tells the two Chicago-New Yorks apart
    fields:
      colors: split(colors)      # the file's column, as a list

zones:
  railyard: {per_player: true, keys: colors, seen_by: all}
  stack: {per_player: true, seen_by: nobody, memory_aid: memory_aid}
  completed: {per_player: true, seen_by: all}

vars:
  this_pass: 1
  starter: first_player     # of this pass
  idle_turns: 0             # in a row
  last_player: nobody       # who set off the last round, and so plays its last turn

define:
  cards_to_draw: deck      # these two are for train-cards
  may_take: true
  holding: len(me.hand) + len(me.tickets)      # drawing, placing and keeping all change it

  my_rows: "[color for color in colors if me.railyard[color]]"
  row_color(cards): lowest(cards, 'is_locomotive').color      # false is lower than true, so a coloured card if any
  row_of(color): "[card for p in players for card in p.railyard[color]]"      # only one Railyard can have a colour
  owner_of(color): top([p for p in players if p.railyard[color]])
  loot(cards): row_of(row_color(cards))
  victim(cards): owner_of(row_color(cards))

  stacked(color): where(me.stack, color=color)
  matching(ticket):
    let:
      needed: tally(ticket.colors)
    be: "[card for color in distinct(ticket.colors) for card in top(stacked(color), needed[color])]"
  payment(ticket):
    let:
      colored: matching(ticket)
      missing: len(ticket.colors) - len(colored)
    be: colored + top(stacked('locomotive'), missing)

  visits(p, city): len([ticket for ticket in p.completed if city in [ticket.a, ticket.b]])
  leads(city): 0 < visits(me, city) == max(visits(p, city) for p in players)

flow:
  - phase: setup
    quiet: true
    do:
      - each_player: players
        do:
          - move: top(where(deck, color='locomotive'))
            to: me.hand
            seen_by: all
      - shuffle: [deck, ticket_deck]
      - {deal: 7, from: deck, to: hand}
      - call: top_up_display
      - {deal: 6, from: ticket_deck, to: offer}
      - at_once: players
        choose: keep(1)
      - shuffle: ticket_deck

  - phase: passes
    while: true
    do:
      - phase: play
        turns: starter
        do:
          - call: move_rows_to_stack
          - {let: holding_before, be: holding}
          - choose: draw(1), take(1), place_row, place_three, tickets      # 1 for the first of the turn's two cards
            otherwise: pass
          - set: idle_turns
            to: idle_turns + 1 if holding == holding_before else 0
          - if: me == last_player
            stop: play
          - if: not last_player and (not deck or idle_turns >= 2 * len(players))
            do:
              - {set: last_player, to: me}
              - say: "{'Two rounds have gone by idly' if deck else 'The deck is empty'}. Everyone has one more turn."

      - phase: settlement
        each_player: players
        do:
          - show: me.stack
            tell: "{me} turns over their stack: {by_color(me.stack)}."
            reveals: true
          - if: settle == 'best'
            reveals: true
            for: ticket in best_tickets(me.tickets, me.stack, big_cities)
            do:
              - call: pay_for(ticket)
            else:
              - phase: completing
                while: true
                do:
                  - choose: complete, done

      - if: this_pass == passes
        stop: passes
      - call: start_second_pass

  - {show: tickets, quiet: true}
  - {score: [tickets, big_cities], quiet: true}

procedures:
  top_up_display:
    - {deal: 5 - len(display), from: deck, to: display, quiet: true}

  move_rows_to_stack:
    - if: my_rows
      say: "{me} moves {len(my_rows)} {'card' if len(my_rows) == 1 else 'cards'} to their stack."
    - for: color in my_rows
      quiet: true
      do:
        - move: highest(me.railyard[color], 'is_locomotive')      # a locomotive, if the row has one
          to: me.stack

  pay_for(ticket):
    - {let: paid, be: payment(ticket)}
    - {move: paid, from: me.stack, to: discard, quiet: true}
    - {move: ticket, from: me.tickets, to: me.completed, quiet: true}
    - say: "{me} completes {ticket} for {ticket.points}."
    - score: tickets
      points: ticket.points
      note: "{ticket}: completed with {by_color(paid)}"
      quiet: true

  start_second_pass:
    - say: The second pass begins. All train cards but those in hands make a new deck, and everyone is dealt more.
    - quiet: true
      do:
        - {move: discard + display + railyard + stack, to: deck}
        - shuffle: deck
        - deal: min(4, len(deck) // len(players))
          from: deck
          to: hand
    - call: top_up_display
    - {add: 1, to: this_pass}
    - {set: starter, to: after(last_player)}
    - {set: last_player, to: nobody}
    - {set: idle_turns, to: 0}

actions:
  place_row:
    name: place
    help: Place two or more of a colour in your Railyard.
    pick:
      cards:
        from: me.hand
        min: 2
        same: color
        wild: is_locomotive(card)
        require:
          A row needs at least one coloured card: row_color(cards) != 'locomotive'
          Your own Railyard already has {row_color(cards)}: row_color(cards) not in my_rows
          To rob {victim(cards)} of {row_color(cards)}, you must place more cards than their {len(loot(cards))}:
            len(cards) > len(loot(cards))
    note: robs {victim(cards)} of {by_color(loot(cards))}
    note_if: loot(cards)
    tell: "{me} places {by_color(cards)}."
    do:
      - if: loot(cards)
        move: victim(cards).railyard[row_color(cards)]
        to: discard
        tell: "{me} robs {victim(cards)} of {by_color(loot(cards))}."
      - move: cards
        to: me.railyard[row_color(cards)]

  place_three:
    name: place
    help: Place three different colours.
    pick:
      cards:
        from: me.hand
        count: 3
        require:
          Three cards must be all of one colour or all different: len(distinct(cards, 'color')) == 3
          A three-colour placement takes no locomotives: not any(is_locomotive(card) for card in cards)
          A three-colour placement needs colours that no Railyard has: not any(row_of(card.color) for card in cards)
    tell: "{me} places {by_color(cards)}."
    do:
      - for: card in cards
        quiet: true
        do:
          - move: card
            to: me.railyard[card.color]

  tickets:
    help: Draw four tickets, and then keep any or none.
    require:
      There are no tickets left: ticket_deck
    tell: "{me} draws tickets."
    do:
      - {deal: 4, from: ticket_deck, to: me.offer, quiet: true}
      - choose: keep(0)

  pass:
    help: Do nothing, since there is nothing that you can do.
    tell: "{me} passes."

  complete:
    help: Pay for a ticket from your stack, locomotives last.
    pick:
      ticket:
        from: me.tickets
        require:
          Your stack does not have the cards for {ticket}: len(payment(ticket)) == len(ticket.colors)
    quiet: true
    do:
      - call: pay_for(ticket)

  done:
    help: Complete no more tickets.
    tell: "{me} completes no more tickets."
    do:
      - stop: completing

scoring:
  lines:
    tickets:
      help: Plus for each ticket as it is completed, and minus for each other at the end.
      hook: unfinished_tickets
    big_cities:
      help: A city's bonus for most completed tickets that name it, to all who tie.
      for: bonus in [bonus for bonus in big_cities if leads(bonus.city)]
      points: bonus.points
      note: "Big city: {bonus.city}, with {visits(me, bonus.city)} completed"
  ties:
    Most completed tickets: len(me.completed)
    Most big-city bonuses: len([bonus for bonus in big_cities if leads(bonus.city)])

display:
  icon: art/trains/wagon.svg
  zones:
    railyard: {as: column, label: "{key}"}
    stack: {label: On the Track}
  hide: [this_pass, starter, idle_turns, last_player]
  clicks: {tickets: ticket_deck}
  prompts:
    place: Choose cards for your Railyard.
    tickets: Draw tickets.
