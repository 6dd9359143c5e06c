format: 1
title: Go Fish
summary: Ask the others for the ranks that you need, and lay down the most books of four.
credits: Traditional.
players: {min: 2, max: 6, default: 3}
include: standard-pack

rules:
  Aim: Collect the most books. A book is all four cards of a rank, and is laid down as soon as you have it.
  Setup: Everyone is dealt seven cards, or five with four or more players. The rest are the pond.
  Your turn: >
    Ask one player for a rank that you hold yourself. If they have any, they give you them all, and you go again.
    If not, you go fish: draw a card from the pond. If it is the rank that you asked for, show it and go again.
    Otherwise the next player has a turn.
  An empty hand: Draw a card from the pond at once. If the pond is empty too, you sit out the rest of the game.
  The end: The game is over when every card is in a book. Players who tie share the win.

own_rules:
  - So that the game always ends, a player who denies a rank once the pond is empty is not asked for it again.

options:
  pairs: {default: false, help: "A book is two cards of a rank, which is easier for small children."}
  lucky_catch: {default: true, help: You go again if you fish the rank that you asked for.}
  asked_goes_next: {default: false, help: "The turn passes to whoever said 'Go fish', not to the next seat."}
  short_game: {default: false, help: The game ends as soon as the pond or any hand is empty.}

data:
  ranks: [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A]

zones:
  pond: {starts_with: pack, seen_by: nobody}
  hand: {per_player: true, seen_by: owner, memory_aid: false}      # remembering is the game
  books: {per_player: true, seen_by: all}

vars:
  denied: {per_player: true, start: "[]"}      # the ranks that each player has denied since the pond ran dry

define:
  book_size: 2 if pairs else 4
  held(p, rank): where(p.hand, rank=rank)
  full_ranks: "[rank for rank in distinct(me.hand, 'rank') if len(held(me, rank)) >= book_size]"
  is_over: len(books) == 52 or (short_game and (not pond or any(not p.hand for p in players)))

flow:
  - {shuffle: pond, quiet: true}
  - {deal: 7 if len(players) <= 3 else 5, from: pond, to: hand, quiet: true}
  - phase: play
    do:
      - call: tidy_hands
      - turns: first_player
        while: not is_over
        do:
          - if: me.hand
            choose: ask

procedures:
  tidy_hands:
    - each_player: players
      do:
        - while: full_ranks
          reveals: true      # this depends on hidden cards, and is meant to give that away
          do:
            - move: held(me, full_ranks[0])[:book_size]
              to: me.books
              tell: "{me} lays down a book: {cards}."
        - if: not me.hand and not short_game
          deal: 1
          from: pond
          to: me.hand
          tell: "{me} has no cards left, and draws {cards}."

  go_fish(rank, player):
    - say: "{player} says: Go fish!"
    - if: asked_goes_next
      next_turn: player
    - if: not pond
      set: player.denied
      to: player.denied + [rank]
    - if: lucky_catch and pond and top(pond).rank == rank
      reveals: true
      do:
        - {deal: 1, from: pond, to: me.hand, seen_by: all, tell: "{me} fishes {cards}, a lucky catch!"}
        - next_turn: me
      else:
        - {deal: 1, from: pond, to: me.hand, tell: "{me} fishes {cards}."}

actions:
  ask:
    help: Ask a player for a rank that you hold.
    pick:
      player:
        from: others
        require:
          "{player} has no cards": player.hand
        if_able:
          "{player} has already denied every rank that you hold": any(c.rank not in player.denied for c in me.hand)
      rank:
        from: ranks
        require:
          You can ask only for a rank that you hold: held(me, rank)
        if_able:
          "{player} has already denied that rank": rank not in player.denied
    tell: "{me} asks {player} for {rank}s."
    do:
      - if: held(player, rank)
        reveals: true
        do:
          - move: held(player, rank)
            to: me.hand
            seen_by: all
            tell: "{player} hands over {cards}."
          - next_turn: me
        else:
          - call: go_fish(rank, player)
      - call: tidy_hands

scoring:
  lines:
    books: {points: len(me.books) // book_size, live: true, help: One for each book.}

display:
  zones:
    books: {as: fan}
  clicks: {ask.rank: hand}
