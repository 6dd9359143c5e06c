format: 1
title: Bacchus
summary: Send nymphs to three Bacchanalias, recruit them by the group, and drive up the worth of your colours.
credits: >
  Designed by Zucchini and published by Gryphon Games (2009). This version is unofficial, and much of it is
  this project's own design, since the rulebook could not be found.
players: 3 to 5
plugins: [bacchus]        # largest_group; the display and a bot

rules:
  Aim: >
    Score the most points by gathering nymphs into your retinue, in the colours that are worth most at the end.
  Setup: >
    There are 16 nymphs in each of five colours, and three of each carry a Bacchus head. Seventy lie face up in five
    columns, and only the nymph at the end of a column can move. You get three action cards, three satyrs, and one
    nymph as your secret favourite. The three Bacchanalias start empty. All the nymphs of one colour at one
    Bacchanalia are a group.
  Your turn: Invite or recruit. You pass only if you can do neither.
  Inviting: >
    Discard an action card. It has three numbers: for each, from left to right, send the end nymph of any column
    to the Bacchanalia of that number. So 3-1-3 sends a nymph to the third, one to the first, and another to the third.
    You draw no new card.
  Shifting: >
    Once while you invite, before you send the first, second or third nymph, you may move an end nymph with a head
    to the end of another column, to reach the one beneath her. She cannot go to an empty column.
  Recruiting: >
    Spend a satyr to take one whole group into your retinue, and draw two action cards. Nothing else gets you more
    cards, and the satyr never comes back. An empty deck is made anew from the discards.
  The end: The game is over after the turn that leaves three or more columns empty.
  Scoring: >
    A colour is worth the size of its largest group still at a Bacchanalia. Each nymph in your retinue scores the
    worth of her colour, and your favourite scores it twice. If the blue groups are 2 and 5, four blue nymphs score 20.
    So taking a large group cheapens its colour until another has gathered. A tie goes to the larger retinue.
  Reading the table: >
    Each column is shown with its end nymph first, and those beneath her by their initials; * marks a head.
    Under each colour's worth are its numbers at the Bacchanalias and in the retinues.

own_rules:
  - Only the parts, the deal, the drawing of two cards and the aim follow the published game.
  - Three nymphs of each colour carry a head.
  - The 27 action cards are all the sequences of three numbers from 1 to 3.
  - Each player has a secret favourite.
  - "The whole turn: inviting, shifting, recruiting and passing."
  - The game ends at three empty columns.
  - All of the scoring, and the tie-break.

data:
  colors: [blue, pink, green, orange, yellow]

decks:
  nymphs:
    each:
      color: colors
      head: [false, true]
    copies: 3 if head else 13
    name: "{color}{'-head' if head else ''}"
  action_cards:
    each:
      left: [1, 2, 3]
      middle: [1, 2, 3]
      right: [1, 2, 3]
    name: "{left}-{middle}-{right}"
    fields:
      numbers: "[left, middle, right]"

zones:
  nymphs: {starts_with: nymphs, seen_by: nobody}
  columns: {keys: [1, 2, 3, 4, 5], name: "column_{key}", seen_by: all}
  bacchanalias: {keys: [1, 2, 3], name: "bacchanalia_{key}", seen_by: all}
  deck: {starts_with: action_cards, seen_by: nobody, refill_from: discard}
  discard: {seen_by: all}
  hand: {per_player: true, seen_by: owner}
  favourite: {per_player: true, seen_by: owner}
  retinue: {per_player: true, seen_by: all}

vars:
  satyrs: {per_player: true, start: 3}
  still_to_send: "[]"       # the numbers of the action card in play
  shifted: false            # in this turn

define:
  end_of(column): top(columns[column])
  destination: still_to_send[0]
  empty_columns: len([column for column in keys(columns) if not columns[column]])
  group(bacchanalia, color): where(bacchanalias[bacchanalia], color=color)
  worth(color): largest_group(color, [bacchanalias[number] for number in keys(bacchanalias)])

flow:
  - phase: setup
    quiet: true
    do:
      - shuffle: [nymphs, deck]
      - {deal: 14, from: nymphs, to: columns}
      - {deal: 1, from: nymphs, to: favourite}
      - {deal: 3, from: deck, to: hand}

  - phase: play
    turns: first_player
    until: empty_columns >= 3
    do:
      - choose: invite, recruit
        otherwise: pass

  - say: With {empty_columns} columns empty, the revels are over.
  - each_player: players
    do:
      - show: me.favourite
        tell: "{me}'s favourite is {cards}."

actions:
  invite:
    help: Play an action card, and send a nymph to each Bacchanalia that it names.
    pick:
      card: me.hand
    tell: "{me} invites {card}."
    do:
      - {move: card, to: discard}
      - {set: still_to_send, to: card.numbers}
      - while: still_to_send
        do:
          - choose: send, shift
      - {set: shifted, to: false}

  send:
    help: Send the end nymph of a column to the next Bacchanalia on your action card.
    prompt: Send the end nymph of a column to Bacchanalia {destination}.
    pick:
      column:
        from: keys(columns)
        require:
          Column {column} is empty: columns[column]
    note: "{end_of(column)}"
    quiet: true
    do:
      - {let: nymph, be: end_of(column)}
      - move: end_of(column)
        to: bacchanalias[destination]
        tell: "{me} sends {nymph.color} to {destination}."
      - set: still_to_send
        to: still_to_send[1:]

  shift:
    help: Before a nymph is sent, move an end nymph with a head from one column to another, once a turn.
    prompt: Or first move an end nymph with a head from one column to another, once a turn.
    require:
      You have already shifted in this turn: not shifted
    pick:
      column:
        from: keys(columns)
        require:
          Column {column} does not end in a nymph with a head: columns[column] and end_of(column).head
      to:
        from: keys(columns)
        require:
          She must go to another column: to != column
          She cannot go to an empty column: columns[to]
    quiet: true
    do:
      - move: end_of(column)
        to: columns[to]
        tell: "{me} shifts {cards} to column {to}."
      - {set: shifted, to: true}

  recruit:
    help: Spend a satyr to take a group from a Bacchanalia, and draw two action cards.
    require:
      You have no satyrs left: me.satyrs > 0
    pick:
      bacchanalia: keys(bacchanalias)
      color:
        from: colors
        require:
          There is no {color} nymph at Bacchanalia {bacchanalia}: group(bacchanalia, color)
    note: x{len(group(bacchanalia, color))}
    quiet: true
    do:
      - say: "{me} recruits {len(group(bacchanalia, color))} {color} from Bacchanalia {bacchanalia}."
      - {add: -1, to: me.satyrs}
      - move: group(bacchanalia, color)
        to: me.retinue
        quiet: true
      - {deal: 2, from: deck, to: me.hand, tell: "{me} draws {cards}."}

  pass:
    help: Do nothing, since you can neither invite nor recruit.
    tell: "{me} passes."

scoring:
  lines:
    retinue:
      help: Each nymph scores the worth of her colour.
      live: true
      for: color in distinct(me.retinue, 'color')
      points: len(where(me.retinue, color=color)) * worth(color)
      note: "{color}, {len(where(me.retinue, color=color))} x {worth(color)}"
    favourite:
      help: Twice the worth of her colour.
      for: nymph in me.favourite
      points: 2 * worth(nymph.color)
      note: "{nymph.color} favourite, 2 x {worth(nymph.color)}"
  ties:
    The larger retinue: len(me.retinue)

display:
  icon: art/bacchus/head.svg
  cards:
    nymphs:
      title: "{color}"
      other_corner: "{'head' if head else ''}"
      icon: "art/bacchus/{'head' if head else 'nymph'}.svg"
      text: ""
    action_cards:
      corner: ""
      color: "#6b2f7a"
      icon: art/bacchus/grapes.svg
      text: Send a nymph to Bacchanalia {left}, then to {middle}, then to {right}.
  zones:
    columns: {label: "{key}"}
    bacchanalias: {as: stacks}
    discard: {as: pile}
    favourite: {as: row}
    retinue: {as: chips}
  hide: [still_to_send, shifted]
  clicks:
    send.column: columns
    shift.column: columns
    shift.to: columns
    recruit.bacchanalia: bacchanalias
    recruit.color: bacchanalias
  prompts:
    invite: Play an action card to send three nymphs.
    recruit: Spend a satyr on a group at a Bacchanalia.
