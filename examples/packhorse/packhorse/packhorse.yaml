format: 1
title: Packhorse
summary: Take goods from the market, and sell what your horse can carry.
players: 2 to 4
plugins: [packhorse]

rules:
  Each round: >
    The market is filled to two cards more than there are players, and everyone takes one.
    The first pick moves on each round.
  Spoiling: After each round, a card left in the market spoils if another there is no heavier and worth more.
  The end: After five rounds, you score the most valuable load that your horse can carry.

options:
  strength: {default: 10, min: 1, max: 40, help: The weight that a horse can carry.}
  goods_file: {default: goods.csv, help: "A CSV file of goods, each with a name, a weight and a value."}

data:
  goods_list: load_goods(goods_file)          # the plugin's loader

decks:
  goods: {rows: goods_list, copies: 3}

zones:
  deck: {starts_with: goods, seen_by: nobody}
  market: {seen_by: all}
  spoiled: {seen_by: all}
  stall: {per_player: true, seen_by: all}

flow:
  - shuffle: deck
  - for: round in range(5)
    do:
      - deal: len(players) + 2 - len(market)
        from: deck
        to: market
      - phase: buying
        each_player: players_from(after(first_player, round))
        do: [choose: take]
      - call: spoil_outclassed                # the plugin's step

actions:
  take:
    help: Take one card from the market.
    pick:
      card: market
    note: "adds {gain(me.stall, card, strength)}"      # the plugin's function
    tell: "{me} takes {card}."
    do: [{move: card, to: me.stall}]

scoring:
  lines:
    load: {hook: best_load, help: The value of the best load within your horse's strength.}
