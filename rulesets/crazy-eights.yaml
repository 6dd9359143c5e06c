format: 1
title: Crazy Eights
summary: Match the suit or the rank, play an eight to change the suit, and be first to empty your hand.
credits: Traditional.
players: {min: 2, max: 5, default: 3}
include: standard-pack

rules:
  Aim: Be the first to play all your cards.
  Setup: >
    Everyone is dealt five cards, or seven with two players. One card is turned up to start the pile;
    an eight goes under the stock, and another is turned.
  Your turn: >
    Play a card of the same suit or rank as the upcard, the top of the pile. If you cannot, draw from the stock
    until you can. Pass only when you can neither play nor draw.
  Eights: An eight goes on any card. Its player calls a suit, and the next card must be of that suit or another eight.
  The stock: When it runs out, the pile under the upcard is shuffled to make a new one.
  Scoring: >
    Whoever goes out scores the cards in the other hands: 50 for an eight, 10 for a king, queen or jack,
    1 for an ace, and its number for any other.

own_rules:
  - So that a deal always ends, the stock is made anew only as often as the option `reshuffles` says.
  - >
    If nothing is left to draw and everyone passes in a row, the deal is blocked. Whoever holds the fewest points
    then scores the other hands, as does anyone who ties.
  - A two, queen or ace that starts the pile, or is a player's last card, has no special effect.

options:
  target: {default: 0, min: 0, help: "Deal until someone has this many points, each starting in turn; 0 is one deal."}
  draw_limit: {default: 0, min: 0, help: The most cards that you may draw in a turn; 0 is no limit.}
  free_draw: {default: false, help: You may draw even when you could play.}
  reshuffles: {default: 3, min: 0, max: 10, help: How often in a deal the pile may become a new stock.}
  twos_draw: {default: false, help: A two makes the next player draw two cards and miss their turn.}
  queens_skip: {default: false, help: A queen makes the next player miss their turn.}
  aces_reverse: {default: false, help: An ace reverses the direction of play.}

data:
  suits: {C: clubs, D: diamonds, S: spades, H: hearts}

decks:
  pack:
    fields:
      points: 50 if rank == 8 else 1 if rank == 'A' else 10 if rank in ['J', 'Q', 'K'] else rank

zones:
  stock: {starts_with: pack, seen_by: nobody}
  pile: {seen_by: nobody, memory_aid: false}      # the cards under the upcard
  upcard: {seen_by: all}
  hand: {per_player: true, seen_by: owner}

vars:
  suit_to_follow: "'C'"                 # any suit will do, since each deal sets it
  direction: {start: 1, shown: false}
  passes: {start: 0, shown: false}      # in a row, with nothing left to draw
  reshuffled: 0
  starter: {start: first_player, shown: false}

define:
  cards_to_draw: stock or (pile and reshuffled < reshuffles)
  fits(card): card.suit == suit_to_follow or card.rank == top(upcard).rank or card.rank == 8
  next_player: after(me, direction)
  held(p): sum(c.points for c in p.hand)

flow:
  - until: any(p.score >= target for p in players)
    do:
      - call: new_deal
      - phase: play
        turns: starter
        until: any(not p.hand for p in players) or passes == len(players)
        do:
          - next_turn: next_player      # in the direction of play; a card's effect may change it
          - choose: play, draw(1)       # 1 for the turn's first draw
            otherwise: pass
      - if: passes == len(players)
        say: Nobody can play, so the deal is blocked.
      - each_player: "[p for p in players if p.hand]"
        do: [{show: me.hand, tell: "{me} is left with {cards}."}]
      - score: cards
      - {set: starter, to: after(starter)}

procedures:
  new_deal:
    - quiet: true
      do:
        - {move: hand + pile + upcard, to: stock}
        - shuffle: stock
        - {deal: 7 if len(players) == 2 else 5, from: stock, to: hand}
    - phase: turn_up
      until: top(upcard).rank != 8
      do:
        - {move: upcard, to: stock, at: bottom, tell: An eight cannot start the pile.}
        - {deal: 1, from: stock, to: upcard, tell: "The dealer turns up {cards}."}
    - {set: suit_to_follow, to: top(upcard).suit}
    - {set: direction, to: 1}
    - {set: passes, to: 0}
    - {set: reshuffled, to: 0}

  draw_card(player):
    - if: cards_to_draw and not stock
      quiet: true
      do:
        - say: The pile is shuffled to make a new stock.
        - {move: pile, to: stock}
        - shuffle: stock
        - {add: 1, to: reshuffled}
    - {deal: 1, from: stock, to: player.hand, tell: "{player} draws {cards}."}

  special_effect(rank):
    - if: rank == 8
      choose: call
    - if: rank == 'A' and aces_reverse
      do:
        - say: Play changes direction.
        - {set: direction, to: -direction}
        - next_turn: next_player
    - if: rank == 2 and twos_draw
      repeat: 2
      do: [call: draw_card(next_player)]
    - if: (rank == 2 and twos_draw) or (rank == 'Q' and queens_skip)
      do:
        - say: "{next_player} misses a turn."
        - next_turn: after(next_player, direction)

actions:
  play:
    help: Play a card of the suit to follow or of the upcard's rank, or an eight.
    prompt: Follow {suits[suit_to_follow]}, match the rank, or play an eight.
    pick:
      card:
        from: me.hand
        require:
          You must follow {suits[suit_to_follow]}, match the rank, or play an eight: fits(card)
    tell: "{me} plays {card}."
    do:
      - {move: upcard, to: pile, quiet: true}
      - {move: card, to: upcard}
      - {set: suit_to_follow, to: card.suit}
      - {set: passes, to: 0}
      - if: me.hand
        call: special_effect(top(upcard).rank)
        else: [say: "{me} goes out."]
  call:
    help: Call the suit that must be played next.
    pick:
      suit: keys(suits)
    tell: "{me} calls {suits[suit]}."
    do: [{set: suit_to_follow, to: suit}]
  draw(count):
    help: Draw a card, and go on with your turn.
    require:
      There is nothing left to draw: cards_to_draw
      You have a card to play: free_draw or not any(fits(card) for card in me.hand)
      You may draw no more in this turn: draw_limit == 0 or count <= draw_limit
    quiet: true
    do:
      - call: draw_card(me)
      - choose: play, draw(count + 1)
        otherwise: pass
  pass:
    help: End your turn, since you can neither play nor draw.
    tell: "{me} passes."
    do: [{if: not cards_to_draw, add: 1, to: passes}]

scoring:
  lines:
    cards:
      help: The cards in the other hands, for the player who holds the fewest points.
      points: sum(held(p) for p in others) if held(me) == min(held(p) for p in players) else 0

display:
  zones:
    upcard: {size: large}
  hide: [suit_to_follow]
  values:
    suit to follow: "{suits[suit_to_follow]}"
  clicks: {draw: stock}
