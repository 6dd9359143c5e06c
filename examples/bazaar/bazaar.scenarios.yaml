game: bazaar.yaml
players: 3

scenarios:
  - name: All keep a card at once, and pass the rest on
    given: &hands
      at: drafting
      zones:
        hand: {0: Porter Trader Silk, 1: Purse Tea Tea, 2: Spice Spice Silk}
    steps:
      - {play: keep Silk, to_act: [1, 2], counts: {stall: {0: 0}}}
      - play: [keep Purse, keep Spice]
        zones: {hand: {0: Spice Silk, 1: Porter Trader, 2: Tea Tea}}
        vars: {coins: {1: 5}}

  - name: A helper's questions are answered while the others choose, and stay unseen
    given: *hands
    steps:
      - {play: keep Porter, to_act: [0, 1, 2], legal: [carry Trader, carry Silk, decline]}
      - {play: carry Trader, legal: [favour spice, favour silk, favour tea]}
      - {play: favour tea, to_act: [1, 2], vars: {coins: {0: 3}}}
      - {seat: 1, not_in_log: [Porter, tea], cannot_see: Porter}
      - play: [keep Tea, keep Silk]
        zones: {stall: {0: Porter Trader}, hand: {1: Silk}}
        vars: {coins: {0: 1}, favours: {0: [tea]}}
        log: P1's Trader favours tea

  - name: Bids are secret until all are in, and the highest pays
    given: {at: auction, vars: {awning: 6, coins: {0: 3, 1: 5, 2: 1}}, zones: {stall: {0: [], 1: [], 2: []}}}
    steps:
      - {refused: bid 4}
      - {play: bid 2, log: P1 bids something secret, not_in_log: bids 2}
      - {seat: 0, log: P1 bids 2}
      - play: [bid 4, bid 1]
        log: P2's bid is 4
        vars: {coins: {0: 3, 1: 1, 2: 1}}

  - name: All who tie pay and win
    given: &bare
      at: auction
      vars: {awning: 6, coins: {0: 3, 1: 3, 2: 3}, favours: {0: [], 1: [], 2: []}}
      zones: {stall: {0: [], 1: [], 2: []}}
    steps:
      - {play: [bid 2, bid 2, bid 0], scores: [6, 6, 0], vars: {coins: {0: 1, 1: 1, 2: 3}}}

  - name: Nobody wins with a bid of nothing
    given: *bare
    steps:
      - {play: [bid 0, bid 0, bid 0], scores: [0, 0, 0]}

  - name: Spice scores by its number, silk in pairs, and a Trader by its ware
    given:
      at: drafting
      zones: {stall: {0: Spice Spice Spice Trader, 1: Silk Silk Silk, 2: Tea Tea}}
      vars: {favours: {0: [spice]}}
    steps:
      - scores: [9, 5, 4]
