# A small game to grow your own from. Try it with:  cardforge play {{name}}.yaml
# After each change, look for mistakes with:        cardforge check {{name}}.yaml
format: 1
title: "{{title}}"
summary: Win each round by playing the highest card.
players: 2 to 4
{{plugins}}
# What `cardforge rules` prints.
rules:
  Setup: Shuffle the cards, and deal five to each player.
  Each round: In turn, everyone plays a card. The highest takes them all; of equal cards, the earlier seat's wins.
  The end: The game is over when the hands are empty.

# Settings that players can change with --option hand_size=3. Each is a name that the rules can use.
options:
  hand_size: {default: 5, min: 1, max: 6, help: How many cards everyone is dealt.}

# A card for each combination of these fields: red-1, red-2 and so on.
decks:
  numbers:
    each:
      color: [red, green, blue]
      value: [1, 2, 3, 4, 5, 6, 7, 8]
    name: "{color}-{value}"

# The places where cards can be, and who sees them there. The secrets are kept for you.
zones:
  deck: {starts_with: numbers, seen_by: nobody}
  hand: {per_player: true, seen_by: owner}
  played: {per_player: true, seen_by: all}
  won: {per_player: true, seen_by: all}

# The game from start to end. Each step is one verb, with its details beside it.
flow:
  - shuffle: deck
  - {deal: hand_size, from: deck, to: hand}
  - phase: rounds
    while: hand                  # while anyone holds a card
    do:
      - each_player: players     # inside, `me` is each player in turn
        do:
          - choose: play
      - let: winner
        be: holder(played, highest(played, 'value'))
      - say: "{winner} wins the round."
      - {move: played, to: winner.won, quiet: true}

# What players can choose to do.
actions:
  play:
    help: Play a card from your hand.
    pick:
      card: me.hand
    tell: "{me} plays {card}."
    do:
      - {move: card, to: me.played}

# Lines are added up when the game ends, and the highest total wins.
scoring:
  lines:
    cards:
      help: Each card that you took is worth its value.
      points: {{formula}}
