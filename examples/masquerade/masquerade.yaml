# A deduction game: peeks, swaps, hints, elimination, and cards that carry their own effects.
format: 1
title: Masquerade
summary: Work out who wears which mask, and name them before they name you.
players: {min: 2, max: 4, default: 3}

rules:
  The ball: >
    There are nine masks, ranked 1 to 9. In fur: mouse 1, fox 4, bear 7. In feathers: wren 2, owl 5, swan 8. In scales:
    newt 3, carp 6, dragon 9. Every guest wears one in secret, three hang face down on pegs, and the rest stay in the
    trunk. Every guest also holds two favours.
  Your turn: Play a favour, do what it says, and draw another.
  Leaving: A guest who is out shows their mask, discards their favours and takes no more turns.
  The end: >
    The last guest left wins. Otherwise midnight strikes when the last favour is drawn, and the highest mask still worn
    wins.

decks:
  masks:
    rows:
      - {name: mouse, rank: 1, coat: fur}
      - {name: wren, rank: 2, coat: feathers}
      - {name: newt, rank: 3, coat: scales}
      - {name: fox, rank: 4, coat: fur}
      - {name: owl, rank: 5, coat: feathers}
      - {name: carp, rank: 6, coat: scales}
      - {name: bear, rank: 7, coat: fur}
      - {name: swan, rank: 8, coat: feathers}
      - {name: dragon, rank: 9, coat: scales}
  favours:
    rows:
      - name: candle
        copies: 4
        help: Look at the mask on a peg.
        procedures: {effect: [choose: peek]}
      - name: curtain
        copies: 4
        help: Swap your mask with the one on a peg.
        procedures: {effect: [choose: change]}
      - name: gossip
        copies: 4
        help: Name a coat. A guest tells everyone whether they wear it.
        procedures: {effect: [choose: ask]}
      - name: waltz
        copies: 2
        help: Swap masks with a guest.
        procedures: {effect: [choose: dance]}
      - name: glove
        copies: 2
        help: You and a guest show each other your masks. The lower is out.
        procedures: {effect: [choose: duel]}
      - name: finger
        copies: 6
        help: Name a guest's mask. If you are right they are out; if not, they see yours.
        procedures: {effect: [choose: accuse]}

zones:
  trunk: {starts_with: masks, seen_by: nobody}
  peg: {keys: [1, 2, 3], seen_by: nobody}
  mask: {per_player: true, seen_by: owner, ordered: true}      # so that a hint marks the card, and follows it
  unmasked: {seen_by: all}
  deck: {starts_with: favours, seen_by: nobody}
  hand: {per_player: true, seen_by: owner}
  discard: {seen_by: all}

define:
  guests: [p for p in players if p.mask]
  rivals: [p for p in others if p.mask]
  worn(p): top(p.mask)

flow:
  - quiet: true
    do:
      - shuffle: trunk, deck
      - {deal: 1, from: trunk, to: mask}
      - {deal: 1, from: trunk, to: peg}
      - {deal: 2, from: deck, to: hand}
  - phase: ball
    turns: first_player
    skip: not me.mask
    until: len(guests) == 1 or not deck
    do:
      - choose: play
  - each_player: guests
    do:
      - {show: me.mask, tell: "{me} takes off the {cards}."}

procedures:
  send_home(guest):
    - {move: guest.mask, to: unmasked, tell: "{guest} is out, and takes off the {cards}."}
    - {move: guest.hand, to: discard, quiet: true}

actions:
  play:
    help: Play a favour.
    pick:
      card: me.hand
    note: "{card.help}"
    tell: "{me} plays {card}."
    do:
      - {move: card, to: discard}
      - call: card.effect      # the steps in that card's row
      - {deal: 1, from: deck, to: me.hand, if: me.mask, tell: "{me} draws {cards}."}
  peek:
    help: Choose a peg to look at.
    pick:
      number: keys(peg)
    quiet: true
    do:
      - {show: "peg[number]", to: me, tell: "{me} looks at peg {number} and sees {cards}."}
  change:
    help: Choose a peg to swap with.
    pick:
      number: keys(peg)
    quiet: true
    do:
      - {swap: me.mask, with: "peg[number]", tell: "{me} swaps masks with peg {number}."}
  dance:
    help: Choose a guest to swap with.
    pick:
      guest: rivals
    quiet: true
    do:
      - {swap: me.mask, with: guest.mask, tell: "{me} swaps masks with {guest}."}
  ask:
    help: Choose a guest and a coat.
    pick:
      guest: rivals
      coat: distinct(masks, 'coat')
    tell: "{me} asks whether {guest} wears {coat}."
    do:
      - hint: guest.mask
        where: card.coat == coat
        tell: "{guest} {'wears' if worn(guest).coat == coat else 'does not wear'} {coat}."
  duel:
    help: Choose a guest to compare masks with.
    pick:
      guest: rivals
    tell: "{me} challenges {guest}."
    do:
      - {show: me.mask, to: guest, tell: "{me} shows {guest} {cards}."}
      - {show: guest.mask, to: me, tell: "{guest} shows {me} {cards}."}
      - call: send_home(me if worn(me).rank < worn(guest).rank else guest)
        reveals: true
  accuse:
    help: Choose a guest and name their mask.
    pick:
      guest: rivals
      guess: masks      # a deck's name: the card is named aloud, not taken from anywhere
    tell: "{me} says that {guest} is the {guess}."
    do:
      - {hint: guest.mask, where: card == guess, quiet: true}      # so that a wrong name is ruled out
      - if: guess in guest.mask
        reveals: true
        do:
          - call: send_home(guest)
        else:
          - {show: me.mask, to: guest, tell: "{me} is wrong, and shows {guest} {cards}."}

scoring:
  lines:
    mask:
      help: The rank of the mask that you still wear.
      points: sum(card.rank for card in me.mask)
