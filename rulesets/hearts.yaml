# A good first ruleset to read. docs/language.md explains how the parts work, and docs/reference.md lists every key.
format: 1
title: Hearts
summary: Take tricks if you must, but no hearts, and never the queen of spades.
credits: Traditional.
players: 4
include: standard-pack      # the deck `pack`, whose cards have a suit and a rank

rules:
  Aim: Have the fewest points. Each heart that you take costs 1, and the queen of spades 13.
  Passing: >
    Everyone is dealt 13 cards and passes three: to the next seat, then in later deals
    to the previous seat, across the table, and not at all.
  Tricks: >
    The two of clubs leads. Follow suit if you can. The highest card of the suit led takes the trick,
    and its player leads next. Play no points to the first trick, and lead no heart until a heart
    or the queen of spades has been played, unless you hold nothing else.
  Shooting the moon: Take all 26 points in one deal, and you score none while everyone else scores 26.
  The end: The game is over after the deal in which someone reaches the target, usually 100 points.

options:
  target: {default: 100, min: 0, help: Deal until someone has this many points; 0 is one deal.}
  passing: {default: true, help: Pass three cards before the first trick.}

decks:
  pack:
    fields:
      points: 13 if name == 'QS' else 1 if suit == 'H' else 0

zones:
  stock: {starts_with: pack, seen_by: nobody}
  hand: {per_player: true, seen_by: owner}
  passed: {per_player: true, seen_by: owner}
  played: {per_player: true, seen_by: all}
  won: {per_player: true, seen_by: all}

vars:
  deals: {start: 0, shown: false}
  leader: first_player

define:
  offset: (1, -1, 2, 0)[deals % 4]        # how many seats on the passed cards go
  led: leader.played[0].suit
  broken: any(c.points for c in won)      # `won`, with no player before it, is everyone's
  taken(p): sum(c.points for c in p.won)
  moon: any(taken(p) == 26 for p in players)

flow:
  - until: any(p.score >= target for p in players)
    do:
      - say: Deal {deals + 1}.
      - quiet: true
        do:
          - {move: won, to: stock}
          - {shuffle: stock}
          - {deal: 13, from: stock, to: hand}
      - phase: exchange
        if: passing and offset != 0
        do:
          - at_once: players
            choose: pass
          - each_player: players
            do:
              - move: me.passed
                to: after(me, offset).hand
                tell: "{after(me, offset)} gets {cards} from {me}."
      - phase: tricks
        do:
          - set: leader
            to: holder(hand, named('2C'))
          - show: named('2C')
            from: leader.hand
            tell: "{leader} has the two of clubs."
          - {repeat: 13, do: [call: trick]}
      - score: penalties
      - {add: 1, to: deals}

procedures:
  trick:
    - each_player: players_from(leader)
      do: [choose: play]
    - set: leader
      to: holder(played, highest(where(played, suit=led), 'rank'))
    - say: "{leader} takes the trick."
    - {move: played, to: leader.won, quiet: true}

actions:
  pass:
    help: Pass three cards.
    prompt: Pass three cards to {after(me, offset)}.
    pick:
      cards: {from: me.hand, count: 3}
    tell: "{me} passes {cards}."
    do: [{move: cards, to: me.passed}]
  play:
    help: Play a card to the trick.
    pick:
      card:
        from: me.hand
        if_able:      # in order; a rule that would leave no card is waived
          Lead the two of clubs: won or card.name == '2C'      # `won` is empty during the first trick
          Follow suit: me == leader or card.suit == led
          No points on the first trick: won or not card.points
          Hearts are not broken: me != leader or broken or card.suit != 'H'
    tell: "{me} plays {card}."
    do: [{move: card, to: me.played}]

scoring:
  wins: lowest
  lines:
    penalties:
      help: 1 for each heart and 13 for the queen of spades, unless someone shoots the moon.
      points: 26 - taken(me) if moon else taken(me)

display:
  values:
    taken: {text: "{taken(me)}", if: taken(me) > 0}
