format: 1
title: Bazaar
summary: A short drafting game. Keep a card and pass the rest, all at once, and then bid in secret for the best stall.
players: {min: 2, max: 4, default: 3}

rules:
  Aim: Have the most points after two days at the market.
  Drafting: >
    Each day everyone is dealt five cards. All at once, keep one for your stall and pass the rest on: to the next player
    on the first day, and the other way on the second. Go on until no cards are left.
  Helpers: >
    A Porter or a Trader asks something more when you keep it. You answer at once, and nobody sees any of it until
    everyone has chosen.
  The auction: >
    Each day ends with an auction for an Awning. A die says what it is worth: 3 more than the roll. In turn, everyone
    bids coins in secret. The highest bid is paid, and wins the points. All who tie for it pay and win, unless it is 0.
    You start with three coins.

data:
  wares: [spice, silk, tea]

decks:
  market:
    copies: 4
    rows:
      - {name: Spice, ware: spice, copies: 9, help: "1, 2, 3, 4 or more score 1, 3, 6, 10."}
      - {name: Silk, ware: silk, copies: 8, help: Each pair scores 5.}
      - {name: Tea, ware: tea, copies: 8, help: Scores 2.}
      - name: Purse
        copies: 7
        help: Gain two coins.
        when:
          this enters stall: [{add: 2, to: me.coins}]
      - name: Porter
        help: You may pay two coins to keep another card of this hand.
        procedures:
          ask: [choose: "carry, decline"]
      - name: Trader
        help: Name a ware. Score 1 for each of it in your stall.
        procedures:
          ask: [choose: favour]

zones:
  deck: {starts_with: market, seen_by: nobody}
  hand: {per_player: true, seen_by: owner}
  stall: {per_player: true, seen_by: all, ordered: false}

vars:
  awning: 0
  coins: {per_player: true, start: 3}
  favours: {per_player: true, start: []}
  bid: {per_player: true, start: none, seen_by: owner, values: range(me.coins + 1)}

define:
  held(ware): len(where(me.stall, ware=ware))

flow:
  - {shuffle: deck, quiet: true}
  - for: way in [1, -1]
    do:
      - {deal: 5, from: deck, to: hand, quiet: true}
      - phase: drafting
        while: hand
        do:
          - {choose: keep, at_once: "[player for player in players if player.hand]"}
          - {rotate: hand, by: way, quiet: true}
      - {roll: awning, from: 4 to 9, tell: "The Awning is worth {awning} today."}
      - phase: auction
        each_player: players
        do: [choose: bid]
      - show: bid
      - {let: best, be: max(bid)}
      - each_player: players
        skip: me.bid < best or best == 0
        do:
          - {add: -best, to: me.coins}
          - {score: awnings, points: awning}
      - {set: bid, to: none}
      - {set: awning, to: 0}

actions:
  keep:
    help: Keep a card for your stall.
    pick: {card: me.hand}
    tell: "{me} keeps {card}."
    do:
      - {move: card, to: me.stall}
      - call: card.ask
  carry:
    help: Pay two coins to keep another card.
    require: {You need two coins: me.coins >= 2}
    pick: {card: me.hand}
    tell: "{me} pays the Porter to carry {card}."
    do:
      - {add: -2, to: me.coins}
      - {move: card, to: me.stall}
      - call: card.ask
  decline: {help: Keep your coins., quiet: true}
  favour:
    help: Name the ware that your Trader pays for.
    pick: {ware: wares}
    tell: "{me}'s Trader favours {ware}."
    do: [{set: me.favours, to: "me.favours + [ware]"}]
  bid:
    help: Bid coins for the Awning, in secret.
    prompt: Bid in secret for an Awning that is worth {awning}.
    pick: {amount: range(me.coins + 1)}
    tell: "{me} bids {amount}."
    do: [{set: me.bid, to: amount}]

scoring:
  lines:
    spice: {help: "1, 3, 6 or 10 for one to four.", points: "[0, 1, 3, 6, 10][min(held('spice'), 4)]", live: true}
    silk: {help: 5 for each pair., points: held('silk') // 2 * 5, live: true}
    tea: {help: 2 each., points: 2 * held('tea'), live: true}
    traders: {help: 1 for each card of a Trader's ware., points: sum(held(ware) for ware in me.favours), live: true}
    awnings: {help: What each was worth.}
  ties:
    More coins: me.coins

display:
  colors: {spice: red, silk: purple, tea: green}
  cards:
    market: {color: "{ware or ('yellow' if name == 'Purse' else 'blue')}", icon: "{name[0]}", text: "{help}"}
  zones:
    stall: {as: stacks}
  hide: [awning]
  values:
    awning: {text: "{awning}", if: awning}
