# The 52 cards, aces high. Use it with `include: standard-pack`.
decks:
  pack:
    each:
      suit: [C, D, S, H]
      rank: [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A]    # the order listed is the rank order
    name: "{rank}{suit}"
