format: 1
title: Masters Gallery
summary: Show the work of five artists, make your favourites the fashion, and sell at the top.
credits: Designed by Reiner Knizia and published by Gryphon Games (2009). This version is unofficial.
players: 2 to 5
plugins: [masters-gallery]      # rank_artists; the display and a bot

rules:
  Aim: >
    Earn the most money in four rounds. You play cards into your gallery, and at the end of each round
    only the three artists who were shown most pay anything.
  The artists: Vermeer has 17 cards, Degas 18, Monet 19, Renoir 20 and Van Gogh 21.
  The deal: >
    Everyone starts with 13 cards, and keeps what they do not play for later rounds. Before rounds 2 and 3 each
    gets 6 more (4 with four players, 2 with five). Before round 4, two players get 3 each, and more players get none.
    After each deal one extra card is turned up: it counts for its artist, but belongs to nobody.
  Your turn: >
    Play one card face up into your gallery. If it has a symbol, which follows the artist in its name, do what the
    symbol says. Symbols on any further cards in that turn do nothing.
  The symbols: |-
    draw      Draw a card.
    double    You may play a second card of the same artist, face up.
    secret    You may play a second card of any artist, face down.
    together  Everyone with a card, you too, chooses one. All are shown at
              once, and go into their owners' galleries.
    award     Give any artist an award, worth 2 for the rest of the game.
              An artist can have several.
  The end of a round: >
    A round ends when one artist has six cards face up (five with two players), counting every gallery and the
    extra card. Face-down cards then join their galleries. The three artists with most cards get value tokens of
    3, 2 and 1, which they keep. A tie goes to the artist with fewer cards in the game.
  Selling: >
    Each player in turn may now add cards from their hand: one for each artist who is already in their gallery.
    This does not change the tokens. If an artist got a token this round, each of their cards in your gallery earns
    the sum of all their tokens and awards so far. Other cards earn nothing. So an artist with a 3 from round 1,
    an award, and a 1 from this round pays 6 a card. The galleries and the extra card are then discarded.
  Reading the table: >
    Each artist has a column, the rarest first, so a tie goes to the left. "Worth" is their tokens and awards so far,
    and "Would pay" is what each card would earn if the round ended now, going by the cards that you can see.
    "Unseen" counts the cards that you have not seen. "Down" counts a player's face-down cards, and in your own row
    2+1 is two cards face up and one face down.

own_rules:
  - Each artist has one draw, one double, two secret, one together and one award. Their other cards are plain.
  - Only the first card of a turn has an effect. The symbol on any other card is ignored.
  - A player with no cards is skipped, and the round ends if nobody has any.
  - The end of a round is checked when a turn is complete, symbol and all. Face-down cards do not count towards it.
  - An artist with no cards in a round gets no token.
  - Adding cards starts with the player whose turn was last. The next round starts with the player after them.
  - Players who tie for the most money share the win.

data:
  artists: [Vermeer, Degas, Monet, Renoir, Van Gogh]
  cards_in_game: [17, 18, 19, 20, 21]     # of each artist, in that order
  token_values: [3, 2, 1]
  deals:      # by the number of players: the cards for each player in rounds 1 to 4
    2: [13, 6, 6, 3]
    3: [13, 6, 6, 0]
    4: [13, 4, 4, 0]
    5: [13, 2, 2, 0]

decks:
  masterpieces:
    each:
      artist: artists
    name: "{artist} {'' if symbol == 'none' else symbol}"
    rows:       # each row, for each artist; the action `play` calls a card's `effect`
      - symbol: "none"
        copies: cards_in_game[position(artist, artists)] - 6      # the six others have symbols
      - symbol: draw
        sign: "+1"
        reminder: Draw a card.
        procedures:
          effect:
            - {deal: 1, from: deck, to: me.hand, tell: "{me} draws {cards}."}
      - symbol: double
        sign: "x2"
        reminder: You may play another by this artist.
        procedures:
          effect:
            - choose: play_double(card.artist), skip
      - symbol: secret
        sign: "?"
        reminder: You may play any card face down.
        copies: 2
        procedures:
          effect:
            - choose: play_secret, skip
      - symbol: together
        sign: all
        reminder: Everyone plays a card at once.
        procedures:
          effect:
            - at_once: "[p for p in players if p.hand]"
              choose: play_together
      - symbol: award
        sign: "+2"
        reminder: Make any artist worth 2 more.
        procedures:
          effect:
            - choose: award

zones:
  deck: {starts_with: masterpieces, seen_by: nobody}
  extra: {seen_by: all}
  discard: {seen_by: all}
  hand: {per_player: true, seen_by: owner}
  gallery: {per_player: true, seen_by: all}
  face_down: {per_player: true, seen_by: owner}

vars:
  round: 0
  limit: 5 if len(players) == 2 else 6      # this many face-up cards of one artist end a round
  last_player: players[-1]                  # whose turn was last
  ranked: []                                # the artists who got a token this round, the best first
  tokens: {keys: artists, start: 0}         # what each artist's tokens add up to
  awards: {keys: artists, start: 0}         # and their awards

define:
  face_up(artist): len(where(gallery + extra, artist=artist))
  limit_reached: any(face_up(artist) >= limit for artist in artists)
  price(artist): tokens[artist] + awards[artist] if artist in ranked else 0
  earnings: sum(price(card.artist) for card in me.gallery)

flow:
  - {shuffle: deck, quiet: true}
  - until: round == 4
    do:
      - phase: deal
        do:
          - {add: 1, to: round}
          - let: count
            be: deals[len(players)][round - 1]
          - say: Round {round} of 4. Everyone is dealt {count if count else 'no'} cards.
          - {deal: count, from: deck, to: hand, quiet: true}
          - {deal: 1, from: deck, to: extra, tell: "The extra card is {cards}."}

      - phase: play
        turns: after(last_player)
        while: hand and not limit_reached
        do:
          - if: me.hand
            do:
              - {set: last_player, to: me}
              - choose: play

      - phase: ranking
        do:
          - say: Round {round} is over{'' if limit_reached else ', since nobody has a card left'}.
          - each_player: players
            do:
              - if: me.face_down
                move: me.face_down
                to: me.gallery
                tell: "{me} turns {cards} face up."
          - call: give_tokens

      - phase: adding
        each_player: players_from(last_player)
        do:
          - choose: add([]), done

      - phase: selling
        quiet: true
        do:
          - each_player: players
            do:
              - {score: "round_{round}", points: earnings}
              - say: "{me} earns {earnings}."
          - {move: gallery + extra, to: discard}
          - {set: ranked, to: "[]"}

procedures:
  give_tokens:
    - set: ranked     # most cards first, and of equals the artist with fewer in the game
      to: rank_artists(gallery + extra, artists, cards_in_game)[:len(token_values)]
    - for: artist in ranked
      do:
        - let: token
          be: token_values[position(artist, ranked)]
        - add: token
          to: tokens[artist]
        - say: "{artist}, with {face_up(artist)} on show, now pays {price(artist)}."

actions:
  play:
    help: Play a card into your gallery, and carry out its symbol.
    pick:
      card: me.hand
    tell: "{me} plays {card}."
    do:
      - {move: card, to: me.gallery}
      - call: card.effect

  play_double(artist):
    name: play
    help: "Double: play another {artist}, face up."
    pick:
      card:
        from: me.hand
        require:
          The second card must also be by {artist}: card.artist == artist
    tell: "{me} also plays {card}."
    do: [{move: card, to: me.gallery}]

  play_secret:
    name: play
    help: "Secret: play any second card, face down."
    pick:
      card: me.hand
    tell: "{me} plays {card} face down."
    do: [{move: card, to: me.face_down}]

  play_together:
    name: play
    help: "Together: choose a card, unseen until all have chosen."
    pick:
      card: me.hand
    tell: "{me} joins in with {card}."
    do: [{move: card, to: me.gallery}]

  skip:
    help: Play no second card.
    tell: "{me} plays no second card."

  award:
    help: "Award: make an artist worth 2 more for the rest of the game."
    pick:
      artist: artists
    tell: "{me} gives {artist} a +2 award."
    do:
      - add: 2
        to: awards[artist]

  add(added):     # the artists that this player has added so far
    help: Add a card to your gallery, one per artist.
    pick:
      card:
        from: me.hand
        require:
          You have no {card.artist} in your gallery: where(me.gallery, artist=card.artist)
          You may add only one {card.artist}: card.artist not in added
    note: earns {price(card.artist)}
    tell: "{me} adds {card.artist}."
    do:
      - {move: card, to: me.gallery}
      - choose: add(added + [card.artist]), done

  done:
    help: Add no more, and keep the rest of your hand.
    quiet: true

scoring:
  lines:
    round_1: {help: What your gallery earned in the first round.}
    round_2: {help: What it earned in the second.}
    round_3: {help: What it earned in the third.}
    round_4: {help: What it earned in the last.}

display:
  icon: art/masters/5.svg
  cards:
    masterpieces:
      title: "{artist}"
      corner: "{sign}"
      color: "{['#2b4f96', '#a53d70', '#1b7074', '#ad3a2e', '#e5ad24'][position(artist, artists) % 5]}"
      picture: art/masters/{position(artist, artists) % 5 + 1}.svg
      text: "{reminder}"
  zones:
    hand: {as: stacks}
    discard: {as: pile}
    gallery: {at: centre, as: row}
    face_down: {as: row}
  hide: [limit, last_player, ranked, tokens, awards]
