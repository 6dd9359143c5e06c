# The game that docs/tutorial.md builds.
format: 1
title: "Jinx"
summary: Win rounds of high cards, but leave the sevens to others.
players: 2 to 4

rules:
  Setup: Shuffle the cards, and deal five to each player.
  Each round: >
    The leader plays a card, and the others follow its color if they can.
    The highest card of that color takes them all, and its player leads next.
  Swapping: Once in the game, before you play, you may put a card under the deck and draw another.
  The end: The game is over when the hands are empty.

options:
  hand_size: {default: 5, min: 1, max: 6, help: How many cards everyone is dealt.}

decks:
  specials:
    rows:
      - {name: Raven, copies: 2, color: black, value: -5, help: Whoever takes it loses 5 points.}
  numbers:
    each:
      color: [red, green, blue]
      value: [1, 2, 3, 4, 5, 6, 7, 8]
    name: "{color}-{value}"

zones:
  deck: {starts_with: [numbers, specials], seen_by: nobody}
  hand: {per_player: true, seen_by: owner}
  played: {per_player: true, seen_by: all}
  won: {per_player: true, seen_by: all}

vars:
  leader: first_player
  swaps: {per_player: true, start: 1}

define:
  led: leader.played[0].color

flow:
  - shuffle: deck
  - {deal: hand_size, from: deck, to: hand}
  - phase: rounds
    while: hand                  # while anyone holds a card
    do:
      - each_player: players_from(leader)
        do:
          - choose: play, swap
      - set: leader
        to: holder(played, highest(where(played, color=led), 'value'))
      - say: "{leader} wins the round."
      - {move: played, to: leader.won, quiet: true}

actions:
  play:
    help: Play a card from your hand.
    pick:
      card:
        from: me.hand
        if_able:                 # waived if no card fits
          Follow the color that was led: me == leader or card.color == led
    tell: "{me} plays {card}."
    do:
      - {move: card, to: me.played}
  swap:
    help: Put a card under the deck, draw another, and then play.
    require:
      You have had your swap: me.swaps > 0
    pick:
      card: me.hand
    tell: "{me} swaps {card}."
    do:
      - {add: -1, to: me.swaps}
      - {move: card, to: deck, at: bottom}
      - {deal: 1, from: deck, to: me.hand}
      - choose: play

scoring:
  lines:
    cards:
      help: Each card that you took is worth its value.
      points: sum(card.value for card in me.won)
    jinx:
      help: Each seven that you took then costs 15.
      points: -15 * len(where(me.won, value=7))
