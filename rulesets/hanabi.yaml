format: 1
title: Hanabi
summary: Put on a firework display together, seeing everyone's cards but your own.
credits: Designed by Antoine Bauza (2010). This version is unofficial.
players: {min: 2, max: 5, default: 3}
teams: 1

rules:
  Aim: >
    Together, build a pile from 1 to 5 in each of five colours. Each colour has three 1s, two each of 2, 3 and 4,
    and a single 5.
  Your hand: >
    You hold five cards, or four when four or five play. Everyone sees them but you. They are numbered from the oldest,
    and under each one the table shows what its holder has been told.
  Your turn: >
    Do one of three things. Play a card: it joins its pile if it is the next number, and otherwise it is discarded and
    a fuse burns. Discard a card, and regain a hint, unless all eight are there. Or spend a hint, and tell another
    player all their cards of one colour or one number, of which they must have at least one. A card that leaves your
    hand is replaced from the deck. Finishing a colour regains a hint, up to eight.
  The end: >
    Once the last card has been drawn, everyone has one more turn. You then score a point for each card in the piles.
    All 25 is a perfect display, which wins at once. If the third fuse burns, the game ends and you score nothing.

data:
  colors: [red, yellow, green, white, blue]
  most_hints: 8

decks:
  fireworks:
    each: {color: colors, value: 1 to 5}
    copies: 3 if value == 1 else 1 if value == 5 else 2
    name: "{color}-{value}"

zones:
  deck: {starts_with: fireworks, seen_by: nobody}
  hand: {per_player: true, seen_by: others}
  pile: {keys: colors, seen_by: all}
  discards: {seen_by: all, ordered: false}

vars:
  hints: most_hints
  fuses: 3
  last_turns: {start: 0, shown: false}

flow:
  - {shuffle: deck, quiet: true}
  - {deal: 5 if len(players) <= 3 else 4, from: deck, to: hand, quiet: true}
  - phase: display
    turns: first_player
    until: fuses == 0 or len(pile) == 25 or last_turns == len(players)
    do:
      - {if: not deck, add: 1, to: last_turns}
      - choose: play, discard, hint_color, hint_value
  - if: fuses == 0
    say: The last fuse has burnt, and the display goes up in smoke.
    else: [say: "The display is over, with {len(pile)} fireworks out of 25."]

procedures:
  replace:
    - {if: len(deck) == 1, say: "The last card is drawn, so everyone has one more turn."}
    - {deal: 1, from: deck, to: me.hand, quiet: true}

actions:
  play:
    help: Play the card at this place in your hand.
    pick: {place: places(me.hand)}
    quiet: true
    do:
      - {let: card, be: "me.hand[place - 1]"}
      - {show: card, quiet: true}
      - if: card.value == len(pile[card.color]) + 1
        do:
          - {move: "me.hand[place - 1]", to: "pile[card.color]", tell: "{me} plays card {place}: {cards}."}
          - {if: card.value == 5 and hints < most_hints, add: 1, to: hints}
        else:
          - {move: "me.hand[place - 1]", to: discards, tell: "{me} plays card {place}: {cards}, which burns a fuse."}
          - {add: -1, to: fuses}
      - call: replace

  discard:
    help: Discard the card at this place, and regain a hint.
    require:
      You cannot discard while all eight hints are there: hints < most_hints
    pick: {place: places(me.hand)}
    quiet: true
    do:
      - {move: "me.hand[place - 1]", to: discards, tell: "{me} discards card {place}: {cards}."}
      - {add: 1, to: hints}
      - call: replace

  hint_color:
    name: hint
    help: Tell a player all their cards of one colour.
    require:
      There are no hints left: hints > 0
    pick:
      player: others
      color:
        from: colors
        require:
          "{player} has no {color} card": where(player.hand, color=color)
    quiet: true
    do:
      - {add: -1, to: hints}
      - {hint: player.hand, where: card.color == color, tell: "{me} tells {player}: {color} is {cards}."}

  hint_value:
    name: hint
    help: Or tell them all of one number.
    require:
      There are no hints left: hints > 0
    pick:
      player: others
      value:
        from: 1 to 5
        require:
          "{player} has no {value}": where(player.hand, value=value)
    quiet: true
    do:
      - {add: -1, to: hints}
      - {hint: player.hand, where: card.value == value, tell: "{me} tells {player}: the number {value} is {cards}."}

scoring:
  wins: len(pile) == 25
  lines:
    fireworks:
      help: 1 for each card in the piles, or nothing if the third fuse burns. Only all 25 counts as a win.
      points: len(pile) if fuses else 0
      live: true
      per_team: true

strategies:
  heuristic:      # it plays only what is certain, and its hints mean no more than they say
    define:
      fits(card): card.value == len(pile[card.color]) + 1
      all_fit(cards): all(fits(card) for card in cards)
      is_spent(card): card.value <= len(pile[card.color])
      is_last(card): not is_spent(card) and (card.value == 5 or (card.value > 1 and card in discards))
      is_told(card, color, value): card.color == color or card.value == value
      ready: >      # the cards that their holders know they can play
        [player.hand[place - 1] for player in others for place in places(player.hand)
         if fits(player.hand[place - 1]) and all_fit(could_be(player.hand, place))]
      made_ready(player, color, value, ready): >      # those that a hint would add to them
        distinct([player.hand[place - 1] for place in places(player.hand)
         if is_told(player.hand[place - 1], color, value) and fits(player.hand[place - 1])
         and player.hand[place - 1] not in ready
         and all(fits(card) for card in could_be(player.hand, place) if is_told(card, color, value))])
      news(player, color, value): >      # the cards of which a hint tells something new
        distinct([player.hand[place - 1] for place in places(player.hand)
         if is_told(player.hand[place - 1], color, value)
         and not all(is_told(card, color, value) for card in could_be(player.hand, place))])
      worth(cards, ready): sum(6 if fits(card) else 1 for card in cards if not is_spent(card) and card not in ready)
      loss(card): 0 if is_spent(card) else (4 if fits(card) else 1) + (6 - card.value if is_last(card) else 0)
    prefer:
      - choose: play
        if: all_fit(could_be(me.hand, place))
        lowest: min(card.value for card in could_be(me.hand, place))
        why: is sure to fit a pile
      - choose: hint
        if: made_ready(player, color, value, ready)
        highest: 6 * len(made_ready(player, color, value, ready)) + worth(news(player, color, value), ready)
        why: shows {player} a card that is sure to fit
      - choose: hint
        if: any(fits(card) and card not in ready for card in news(player, color, value))
        highest: worth(news(player, color, value), ready)
        why: tells {player} more about a card that fits
      - choose: discard
        if: all(is_spent(card) for card in could_be(me.hand, place))
        why: gives up a card that is no longer needed
      - choose: hint
        if: hints >= 4 and value and any(is_last(card) for card in news(player, color, value))
        highest: worth(news(player, color, value), ready)
        why: helps {player} keep a card that cannot be replaced
      - choose: discard
        lowest: >      # what it loses on average, and less for a card of which little has been told
          10 * sum(loss(card) for card in could_be(me.hand, place)) // len(could_be(me.hand, place))
          - len(could_be(me.hand, place))
        why: regains a hint, for the card that is least likely to be missed
      - choose: hint
        highest: worth(news(player, color, value), ready)
        why: passes the turn safely, since nothing can be discarded

display:
  cards:
    fireworks: {title: "{color}", corner: "{value}", text: ""}
  zones:
    hand: {as: row}
    pile: {as: pile, label: "{key}"}
    discards: {as: stacks, size: small}
  values:
    turns left: {text: "{len(players) - last_turns + 1}", if: last_turns}
  clicks: {play.place: hand, discard.place: hand, hint.color: hand, hint.value: hand}
  prompts:
    play: Click a card of yours to play or discard it.
    discard: ""
    hint: Click another player's card to give a hint.
