game: modern-art-cards
players: 2

scenarios:
  - name: The artists have their own names, and break ties in the same order
    given:
      at: play
      zones:
        extra: Krypto
        gallery: {0: [Karl Gitter, Christin P.], 1: Krypto Krypto Krypto}
        hand: {0: [Lite Metal award], 1: Krypto Yoko}
    steps:
      - play: play Lite Metal award
        legal: [award Lite Metal, award Yoko, award Christin P., award Karl Gitter, award Krypto]
      - play: [award Christin P., play Krypto]
        vars: {tokens: {Krypto: 3, Lite Metal: 2, Christin P.: 1, Karl Gitter: 0, Yoko: 0}}
      - {play: [done, done], scores: [5, 12]}
