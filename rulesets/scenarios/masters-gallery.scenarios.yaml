game: masters-gallery
players: 3

scenarios:
  - name: The game starts with 13 cards each and an extra card, and the first seat plays
    steps:
      - to_act: 0
        counts: {hand: {0: 13, 1: 13, 2: 13}, extra: 1, deck: 55}

  - name: A turn is one card, face up, and nobody may pass
    given:
      at: play
      zones:
        hand: {0: [Monet, Monet, Van Gogh]}
    steps:
      - {legal: [play Monet, play Van Gogh], refused: [skip, done]}
      - play: play van gogh
        to_act: 1
        zones:
          gallery: {0: [Van Gogh]}
          hand: {0: Monet Monet}
      - {seat: 2, log: P1 plays Van Gogh.}

  - name: Draw takes the top card of the deck, unseen by the others
    given:
      at: play
      zones:
        hand: {0: [Monet draw]}
        deck: [..., Degas award]
    steps:
      - play: play Monet draw
        to_act: 1
        zones:
          hand: {0: [Degas award]}
      - {seat: 0, log: P1 draws Degas award}
      - {seat: 1, log: P1 draws a card, cannot_see: [Degas award]}

  - name: Double allows a second card of the same artist, whose symbol does nothing
    given:
      at: play
      zones:
        hand: {0: [Monet double, Monet, Monet award, Degas]}
    steps:
      - play: play Monet double
        legal: [play Monet, play Monet award, skip]
        refused: play Degas
        because: must also be by Monet
      - play: play Monet award
        to_act: 1
        zones:
          gallery: {0: [Monet double, Monet award]}

  - name: Double is asked even with no card to follow it
    given:
      at: play
      zones:
        hand: {0: [Monet double, Degas]}
    steps:
      - {play: play Monet double, to_act: 0, legal: skip}
      - {play: skip, to_act: 1, counts: {gallery: {0: 1}}}

  - name: Secret allows a second card of any artist, face down, whose symbol does nothing
    given:
      at: play
      zones:
        hand: {0: [Monet secret, Monet, Degas draw]}
    steps:
      - {play: play Monet secret, legal: [play Monet, play Degas draw, skip]}
      - play: play Degas draw
        to_act: 1
        zones:
          gallery: {0: [Monet secret]}
          face_down: {0: [Degas draw]}
          hand: {0: Monet}
      - {seat: 0, can_see: [Degas draw]}
      - {seat: 1, cannot_see: [Degas draw], log: P1 plays a card face down., not_in_log: Degas}

  - name: Secret is asked even with an empty hand
    given:
      at: play
      zones:
        hand: {0: [Monet secret]}
    steps:
      - {play: play Monet secret, to_act: 0, legal: skip}
      - {play: skip, to_act: 1, counts: {face_down: {0: 0}}}

  - name: Together has everyone choose a card unseen, and their symbols do nothing
    given:
      at: play
      zones:
        hand: {0: [Monet together, Degas draw], 1: [Renoir award, Monet], 2: [Vermeer together, Monet]}
    steps:
      - {play: play Monet together, to_act: [0, 1, 2], legal: play Degas draw}
      - {seat: 2, play: play Vermeer together, to_act: [0, 1]}
      - {seat: 1, cannot_see: [Vermeer together], not_in_log: Vermeer, refused: skip}
      - play: [play Degas draw, play Renoir award]
        to_act: 1
        legal: play Monet
        zones:
          gallery: {0: [Monet together, Degas draw], 1: [Renoir award], 2: [Vermeer together]}
        counts: {hand: {0: 0, 1: 1, 2: 1}}

  - name: Together leaves out those who have no card
    given:
      at: play
      zones:
        hand: {0: [Monet together], 1: [], 2: Degas Degas}
    steps:
      - {play: play Monet together, to_act: 2}
      - {play: play Degas, to_act: 2, phase: play, counts: {gallery: {0: 1, 1: 0, 2: 1}}}

  - name: Together with the last card of all ends the round
    given:
      at: play
      zones:
        hand: {0: [Monet together], 1: [], 2: []}
    steps:
      - {play: play Monet together, phase: adding, to_act: 0}

  - name: An award goes to any artist, even one who has some
    given:
      at: play
      zones:
        hand: {0: [Monet award], 1: [Degas award]}
    steps:
      - play: play Monet award
        legal: [award Vermeer, award Degas, award Monet, award Renoir, award Van Gogh]
      - play: [award Van Gogh, play Degas award, award Van Gogh]
        to_act: 2
        vars: {awards: {Van Gogh: 4, Monet: 0, Degas: 0}}

  - name: A player with no cards is skipped, and the round ends when nobody has any
    given:
      at: play
      zones:
        hand: {0: Monet, 1: [], 2: Degas Degas}
    steps:
      - {play: play Monet, to_act: 2}
      - {play: play Degas, to_act: 2, phase: play}
      - {play: play Degas, to_act: 2, phase: adding, log: nobody has a card left}
      - {play: [done, done, done], to_act: 0, vars: {round: 2}}

  - name: A round that starts with no cards in hand is scored at once
    given:
      at: deal
      vars: {round: 3, last_player: 1}
      zones:
        hand: {0: [], 1: [], 2: []}
    steps:
      - {phase: adding, to_act: 1, legal: done}
      - {play: [done, done, done], over: true}

  - name: Six face-up cards of one artist end the round, the extra card among them
    given:
      at: play
      zones:
        extra: Monet
        gallery: {0: Monet, 1: Monet, 2: Monet}
        hand: {0: Monet ..., 1: Monet ...}
    steps:
      - {play: play Monet, phase: play, to_act: 1}
      - {play: play Monet, phase: adding, to_act: 1}

  - name: Five end it with two players
    players: 2
    given:
      at: play
      zones:
        extra: Monet
        gallery: {0: Monet, 1: Monet}
        hand: {0: Monet ..., 1: Monet ...}
    steps:
      - {play: play Monet, phase: play}
      - {play: play Monet, phase: adding}

  - name: The turn that reaches the limit is finished first, symbol and all
    given:
      at: play
      zones:
        extra: Monet
        gallery: {1: Monet Monet, 2: Monet Monet}
        hand: {0: [Monet double, Monet]}
    steps:
      - {play: play Monet double, phase: play, legal: [play Monet, skip]}
      - {play: play Monet, phase: adding, log: "Monet, with 7 on show"}

  - name: Cards shown together can end the round, and the turn is still that of who began it
    given:
      at: play
      zones:
        extra: Monet
        gallery: {1: Monet Monet, 2: Monet Monet}
        hand: {0: [Degas together, Degas], 1: Monet Degas, 2: Degas Degas}
    steps:
      - {play: [play Degas together, play Degas, play Monet, play Degas], phase: adding, to_act: 0}

  - name: A face-down card does not end the round
    given:
      at: play
      zones:
        extra: Monet
        gallery: {1: Monet Monet, 2: Monet Monet}
        hand: {0: [Degas secret, Monet]}
    steps:
      - {play: [play Degas secret, play Monet], phase: play, to_act: 1}

  - name: The three artists with most cards get 3, 2 and 1, and a tie goes to the rarer
    given:
      at: play
      zones:
        extra: Monet
        gallery:
          0: Monet Monet Degas
          1: Vermeer Vermeer Vermeer
          2: [Van Gogh, Van Gogh, Van Gogh, Van Gogh, Van Gogh, Van Gogh]
    steps:
      - vars: {tokens: {Van Gogh: 3, Vermeer: 2, Monet: 1, Degas: 0, Renoir: 0}}
      - {play: [done, done, done], scores: [2, 6, 18]}

  - name: Face-down cards and the extra card count in the ranking, and face-down cards earn
    given:
      at: play
      zones:
        extra: Renoir
        gallery: {0: Vermeer Degas, 1: Renoir, 2: Monet}
        face_down: {2: [Monet, Monet draw]}
        hand: {0: [], 1: [], 2: []}
    steps:
      - vars: {tokens: {Monet: 3, Renoir: 2, Vermeer: 1, Degas: 0}}
        counts: {face_down: {2: 0}}
      - {seat: 0, can_see: [Monet draw]}
      - {play: [done, done, done], scores: [1, 2, 9]}

  - name: An artist with no cards gets no token
    given:
      at: play
      zones:
        extra: Renoir
        gallery: {0: Monet Monet}
        hand: {0: [], 1: [], 2: []}
    steps:
      - vars: {tokens: {Monet: 3, Renoir: 2, Vermeer: 0, Degas: 0, Van Gogh: 0}}

  - name: Each may add one card of each artist in their gallery, from the player whose turn was last
    given:
      at: play
      vars: {last_player: 1}
      zones:
        extra: Renoir
        gallery: {0: Monet Monet Monet Monet, 1: Monet Monet}
        face_down: {1: Degas}
        hand: {0: Monet, 1: [Monet, Monet draw, Degas, Renoir], 2: Monet}
    steps:
      - to_act: 1
        legal: [add Monet, add Monet draw, add Degas, done]
        refused: add Renoir
        because: no Renoir in your gallery
      - play: add Monet draw
        counts: {hand: {1: 3}}
        legal: [add Degas, done]
        refused: add Monet
        because: only one Monet
      - {play: add Degas, to_act: 1, legal: done}
      - {play: done, to_act: 2, legal: done}
      - {play: done, to_act: 0, legal: [add Monet, done]}
      - {play: done, scores: [12, 13, 0]}      # Monet pays 3 and Degas 2: 3 * 3 + 2 * 2

  - name: Added cards do not change the ranking
    given:
      at: play
      vars: {last_player: 0}
      zones:
        extra: Vermeer
        gallery: {0: Renoir, 1: Degas, 2: Monet Vermeer Vermeer Vermeer Vermeer Vermeer}
        hand: {0: Renoir}
    steps:
      - play: [add Renoir, done, done, done]
        vars: {tokens: {Vermeer: 3, Degas: 2, Monet: 1, Renoir: 0}}
        scores: [0, 2, 16]

  - name: A card earns all its artist's tokens and awards, but only with a token from this round
    given:
      at: play
      vars:
        round: 3
        tokens: {Monet: 4, Renoir: 6, Degas: 2}
        awards: {Monet: 2, Renoir: 2, Vermeer: 4}
      zones:
        extra: Vermeer
        gallery: {0: Monet Monet Monet, 1: Degas Degas Vermeer, 2: Renoir}
        hand: {0: [], 1: [], 2: []}
    steps:
      - vars: {tokens: {Monet: 7, Vermeer: 2, Degas: 3, Renoir: 6}}
      - play: [done, done, done]
        scores: [27, 12, 0]     # Monet pays 4 + 3 + 2, Vermeer 2 + 4, and Degas 2 + 1
        vars: {round: 4, awards: {Monet: 2, Renoir: 2, Vermeer: 4}}

  - name: Galleries and the extra card are discarded, hands are kept, and the next player starts
    given:
      at: play
      vars: {last_player: 1}
      zones:
        extra: [Vermeer award]
        gallery: {0: Monet, 2: Vermeer Vermeer Vermeer Vermeer Vermeer}
        hand: {0: [Renoir draw]}
    steps:
      - play: [done, done, done]
        to_act: 2
        zones:
          discard: [Monet, Vermeer, Vermeer, Vermeer, Vermeer, Vermeer, Vermeer award]
          hand: {0: [Renoir draw, ...]}
        counts: {gallery: {0: 0, 1: 0, 2: 0}, hand: {0: 7}, extra: 1}

  - name: The extra card's symbol does nothing
    given:
      at: deal
      vars: {round: 3}
      zones:
        deck: [..., Monet award]
        hand: {0: Degas}
    steps:
      - zones: {extra: [Monet award]}
        legal: play Degas

  - name: Most money after four rounds wins, and a tie is shared
    given:
      at: play
      vars: {round: 4}
      zones:
        extra: Monet
        gallery: {0: Monet Monet, 1: Degas Degas Degas, 2: Monet Renoir}
        hand: {0: [], 1: [], 2: []}
    steps:
      - play: [done, done, done]
        over: true
        lines: {round_3: [0, 0, 0], round_4: [6, 6, 4]}
        winners: [0, 1]
