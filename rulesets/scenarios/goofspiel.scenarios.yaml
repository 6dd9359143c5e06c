game: goofspiel

scenarios:
  - name: Bids are sealed, the highest takes the prize, and all are spent
    given:
      at: bidding
      zones: {deck: ... prize-2 prize-9}
    steps:
      - {to_act: [0, 1], zones: {prize: prize-9}, cannot_see: prize-2}
      - {seat: 1, play: bid 10, to_act: 0}
      - {seat: 0, not_in_log: bids, counts: {played: {1: 0}}}
      - {play: bid 9, scores: [0, 9], zones: {prize: prize-2}, refused: bid 9}
      - {play: [bid 2, bid 1], scores: [2, 9]}

  - name: On a tie for the highest bid, nobody takes the prize, then or later
    players: 3
    given:
      at: bidding
      zones: {deck: ... prize-2 prize-9}
    steps:
      - {play: [bid 7, bid 3, bid 7], scores: [0, 0, 0], zones: {discard: prize-9}}
      - {play: [bid 1, bid 13, bid 2], scores: [0, 2, 0]}

  - name: A tie below the highest bid changes nothing
    players: 4
    given:
      at: bidding
      zones: {deck: ... prize-9}
    steps:
      - {play: [bid 7, bid 7, bid 8, bid 7], scores: [0, 0, 9, 0]}
