format: 1
title: Klondike
summary: The best-known patience. Build the four suits from ace to king.
credits: Traditional.
players: 1
include: standard-pack

rules:
  Aim: Move all 52 cards to the four foundations, each of which goes up in one suit from the ace to the king.
  The columns: >
    There are seven, of one to seven cards, with only the last card of each face up. Build down on them in alternating
    colours. You may move any face-up card together with all those on it, the top card of the waste, or the top card
    of a foundation. Only a king fills an empty column. A face-down card is turned up once nothing lies on it.
  The stock: >
    Turn it onto the waste three cards at a time. Only the top card of the waste can be played. When the stock is
    empty, turn the waste over and go through it again, as often as you like.
  The end: The game is lost if it has not come out after 500 moves, or when no move is left.

options:
  draw: {default: 3, choices: [1, 3], help: How many cards are turned at a time.}
  max_moves: {default: 500, min: 1, help: The game is lost after this many moves.}
  max_repeats: {default: 0, min: 0, help: The game is lost once a position has come back this often; 0 is never.}

decks:
  pack:
    each:
      rank: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]
    fields:
      number: position(rank) + 1
      red: suit in ['D', 'H']

zones:
  stock: {starts_with: pack, seen_by: nobody}
  waste: {seen_by: all}
  home: {keys: [C, D, S, H], seen_by: all}
  tableau: {keys: 1 to 7, name: "column_{key}", seen_by: nobody, face_up: flipped}

vars:
  moves: 0
  repeats: {start: 0, shown: false}

define:
  ends: "[top(tableau[number]) for number in keys(tableau) if tableau[number]]"
  fits_on(card, under): card.number == under.number - 1 and card.red != under.red if under else card.rank == 'K'

flow:
  - {shuffle: stock, quiet: true}
  - for: number in keys(tableau)
    do: [{deal: number, from: stock, to: "tableau[number]", quiet: true}]
  - {call: turn_up, quiet: true}
  - phase: play
    turns: first_player
    until: len(home) == 52 or moves == max_moves or 0 < max_repeats == repeats
    do:
      - {choose: "found, build, turn", otherwise: resign}
      - {add: 1, to: moves}
      - call: turn_up
      - {count_repeats: [waste, home, tableau], to: repeats}

procedures:
  turn_up:
    - for: number in keys(tableau)
      do: [flip: "top(tableau[number])"]

actions:
  found:
    help: Put a card on its foundation.
    pick:
      card:
        from: "[top(waste)] + ends"
        require:
          A foundation goes up one at a time from the ace: card.number == len(home[card.suit]) + 1
    tell: "{card} goes to its foundation."
    do: [{move: card, to: "home[card.suit]"}]

  build:
    help: Move a card, with all those on it, to a column.
    pick:
      card:
        from: "[top(waste)] + face_up(tableau) + [top(home[suit]) for suit in keys(home)]"
        require:
          No column ends one higher than that: card.rank == 'K' or card.number + 1 in [end.number for end in ends]
      column:
        from: keys(tableau)
        require:
          Build down in alternating colours, or put a king in a space: fits_on(card, top(tableau[column]))
    quiet: true
    do:
      - {let: pile, be: zone_of(card)}
      - {move: "pile[position(card, pile):]", to: "tableau[column]", face: up, tell: "To column {column}: {cards}."}

  turn:
    help: Turn the stock, or turn the waste over when the stock is empty.
    require:
      There are no cards to turn: stock or waste
    quiet: true
    do:
      - if: stock
        do: [{deal: draw, from: stock, to: waste, tell: "Turned from the stock: {cards}."}]
        else: [{move: reversed(waste), to: stock, tell: The waste is turned over.}]

  resign:
    help: Give up, since no move is left.
    do: [stop: game]

scoring:
  wins: len(home) == 52
  lines:
    foundations: {help: 1 for each card on a foundation., points: len(home), live: true}

strategies:
  heuristic:
    define:
      runs: "[face_up(tableau[number]) for number in keys(tableau) if tableau[number]]"
      covered(card): >      # how many face-down cards lie right under it
        sum(len(tableau[number]) - len(face_up(tableau[number])) for number in keys(tableau)
            if face_up(tableau[number])[:1] == [card])
      frees(card): "[run[place - 1] for run in runs for place in range(1, len(run)) if run[place] == card]"
    prefer:
      - {choose: found, highest: covered(card), why: builds up a foundation}
      - {choose: build, if: covered(card), highest: covered(card), why: turns up a face-down card}
      - {choose: build, if: card == top(waste), why: brings a card from the waste into play}
      - choose: build
        if: card.rank != 'K' and any(run[0] == card for run in runs)
        why: empties a column for a king
      - choose: build
        if: any(under.number == len(home[under.suit]) + 1 for under in frees(card))
        why: frees {frees(card)} for its foundation
      - {choose: turn, why: "looks for a card to play, since no other move makes progress"}

display:
  zones:
    waste: {as: pile}
    home: {as: pile, label: home}
    tableau: {label: "{key}"}
  values:
    you have been here before: {text: "", if: repeats}
  clicks: {turn: stock, build.column: tableau}
  prompts:
    found: Send a card home.
    build: Move cards to a column.
    turn: Turn the stock.
