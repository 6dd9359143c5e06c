game: realm.yaml

scenarios:
  - name: Everyone starts with ten cards, worth three points
    steps:
      - counts: {hand: {0: 5}, deck: {1: 5}, supply_Penny: 46, supply_Croft: 8, supply_Shire: 8}

  - name: Treasures pay for one card, which is discarded with the rest
    given: {at: acting, zones: {hand: {0: Penny Penny Crown Croft}}}
    steps:
      - {play: done, vars: {purse: 5}, refused: buy Crown, because: "That costs 6, and you have 5"}
      - {play: buy Manor, zones: {discard: {0: Manor Penny Penny Crown Croft}}, to_act: 1}

  - name: A card's numbers come from its row
    given: {at: acting, zones: {hand: {0: Bazaar Ferry}}}
    steps:
      - {play: play Bazaar, vars: {actions_left: 1, buys_left: 2, purse: 1}, counts: {hand: {0: 2}}}
      - {play: play Ferry, vars: {buys_left: 3, rebate: 1}, allowed: buy Shilling}

  - name: The price of a Patron is an option
    options: {patron_cost: 7}
    given: {at: acting, zones: {hand: {0: Crown Crown}}}
    steps:
      - {play: done, refused: buy Patron, because: That costs 7}

  - name: A Levy makes the others discard to three, unless they show a Ditch
    players: 3
    given: {at: acting, zones: {hand: {0: Levy, 1: Ditch Penny Penny Penny Croft, 2: Penny Penny Penny Croft Croft}}}
    steps:
      - {play: play Levy, legal: [react Ditch, endure]}
      - {play: react Ditch, to_act: 2, legal: endure}
      - {play: [endure, shed Croft Croft], counts: {hand: {1: 5, 2: 3}}, to_act: 0}

  - name: An Echo plays a Hag twice
    given: {at: acting, zones: {hand: {0: Echo Hag}}}
    steps:
      - {play: [play Echo, twice Hag, endure, endure], zones: {discard: {1: Blight Blight}}}

  - name: A Pyre trashes up to four cards
    given: {at: acting, zones: {hand: {0: Pyre Croft Croft Croft Penny Penny}}}
    steps:
      - {play: play Pyre, refused: burn Croft Croft Croft Penny Penny, because: at most 4}
      - {play: burn Croft Croft, zones: {trash: Croft Croft}}

  - name: The last Shire ends the game
    given:
      at: acting
      zones: {hand: {0: Crown Crown Crown}, deck: {0: []}, supply_Shire: Shire}
      rest: trash
    steps:
      - {play: [done, buy Shire], lines: {vp: [6, 3]}, winners: [0]}
