# The cards are in realm.csv. A new card is a new row there: its numbers need no rule, and its Effect picks one below.
format: 1
title: Realm
summary: Build the best deck from a shared supply. Patron is too strong on purpose.
players: 2 to 4

rules:
  Aim: Own the most victory points at the end. You start with seven Pennies and three Crofts, and hold five cards.
  Your turn: >
    Play one action card, and one more for each extra action that you gain. Your treasures are then played for you.
    Buy one card from the supply, and one more for each extra buy. Lastly, discard what you played and what you hold,
    and draw five. When your deck runs out, your discards are shuffled to make a new one.
  Attacks: A player who shows a reaction from their hand ignores an attack. Everyone is asked, so nobody can tell who has one.
  The end: The game ends with the turn in which the Shires run out, or any three piles do.

options:
  patron_cost: {default: 3, min: 0, max: 12, help: What a Patron costs.}

decks:
  cards:
    rows: realm.csv
    defaults: {coins: 0, cards: 0, actions: 0, buys: 0, discount: 0, vp: 0}
    fields:
      cost: patron_cost if name == 'Patron' else cost
    rules_for:
      effect == 'levy':
        procedures:
          harm: [{if: len(me.hand) > 3, choose: shed}]
      effect == 'hag':
        procedures:
          harm: [{deal: 1, from: "supply['Blight']", to: me.discard, tell: "{me} gains {cards}."}]
      effect == 'echo':
        procedures:
          special: [choose: "twice, nothing"]
      effect == 'pyre':
        procedures:
          special: [choose: burn]

zones:
  supply: {keys: "distinct(cards, 'name')", seen_by: all, starts_with: "where(cards, name=key)"}
  deck: {per_player: true, seen_by: nobody, refill_from: me.discard}
  hand: {per_player: true, seen_by: owner}
  in_play: {per_player: true, seen_by: all}
  discard: {per_player: true, seen_by: all}
  trash: {seen_by: all}

vars:
  actions_left: 0
  buys_left: 0
  purse: 0
  rebate: 0
  turns_taken: {per_player: true, start: 0}

define:
  price(card): max(0, card.cost - rebate)
  owned: me.deck + me.hand + me.in_play + me.discard
  empty_piles: sum(1 for name in keys(supply) if not supply[name])

flow:
  - each_player: players
    quiet: true
    do:
      - {deal: 7, from: "supply['Penny']", to: me.deck}
      - {deal: 3, from: "supply['Croft']", to: me.deck}
      - shuffle: me.deck
      - {deal: 5, from: me.deck, to: me.hand}
  - phase: game_on
    turns: first_player
    until: not supply['Shire'] or empty_piles >= 3
    do:
      - {set: actions_left, to: 1}
      - {set: buys_left, to: 1}
      - {set: purse, to: 0}
      - {set: rebate, to: 0}
      - {add: 1, to: me.turns_taken}
      - phase: acting
        while: actions_left > 0
        do: [choose: "play, done"]
      - {let: money, be: "where(me.hand, type='treasure')"}
      - {move: money, to: me.in_play, tell: "{me} lays out {cards}."}
      - {add: sum(card.coins for card in money), to: purse}
      - phase: buying
        while: buys_left > 0
        do: [choose: "buy, end"]
      - {move: me.in_play + me.hand, to: me.discard, quiet: true}
      - {deal: 5, from: me.deck, to: me.hand, quiet: true}

procedures:
  resolve(card):
    - {deal: card.cards, from: me.deck, to: me.hand, tell: "{me} draws {cards}."}
    - {add: card.actions, to: actions_left}
    - {add: card.buys, to: buys_left}
    - {add: card.coins, to: purse}
    - {add: card.discount, to: rebate}
    - if: card.attack
      each_player: others
      do: [choose: "react, endure(card)"]
    - call: card.special

actions:
  play:
    help: Play an action card.
    pick:
      card:
        from: me.hand
        require: {That is not an action: card.type == 'action'}
    tell: "{me} plays {card}."
    do:
      - {add: -1, to: actions_left}
      - {move: card, to: me.in_play}
      - call: resolve(card)
  done:
    help: Play your treasures, and go on to buy.
    quiet: true
    do: [stop: acting]
  buy:
    help: Buy a card from the supply.
    pick:
      card:
        from: "[top(supply[name]) for name in keys(supply)]"
        require: {"That costs {price(card)}, and you have {purse}": price(card) <= purse}
    note: "{price(card)}"
    tell: "{me} buys {card}."
    do:
      - {add: -1, to: buys_left}
      - {add: -price(card), to: purse}
      - {move: card, to: me.discard}
  end:
    help: End your turn.
    quiet: true
    do: [stop: buying]

  react:
    help: Show a reaction, and ignore the attack.
    pick:
      card:
        from: me.hand
        require: {That is no reaction: card.reaction}
    tell: "{me} shows {card}, and is safe."
    do: [show: card]
  endure(attack):
    help: Let the attack happen.
    prompt: "{attack} attacks you: {attack.help}."
    quiet: true
    do: [call: attack.harm]
  shed:
    help: Discard down to three cards.
    pick:
      junk: {from: me.hand, count: len(me.hand) - 3}
    tell: "{me} discards {junk}."
    do: [{move: junk, to: me.discard}]
  twice:
    help: Play an action card twice.
    pick:
      card:
        from: me.hand
        require: {That is not an action: card.type == 'action'}
    tell: "{me} plays {card} twice."
    do:
      - {move: card, to: me.in_play}
      - {repeat: 2, do: [call: resolve(card)]}
  nothing: {help: Play no card twice., quiet: true}
  burn:
    help: Trash up to four cards from your hand.
    pick:
      junk: {from: me.hand, min: 0, max: 4}
    tell: "{me} trashes {junk}."
    do: [{move: junk, to: trash}]

scoring:
  lines:
    vp: {help: The victory points on all your cards., points: sum(card.vp for card in owned)}
  ties:
    Fewer turns: -me.turns_taken

strategies:
  money:      # buys only money and the top victory card
    - buy Shire
    - buy Crown
    - buy Shilling
    - end
    - done
    - {choose: shed, lowest: sum(card.coins for card in junk)}

measures:
  Turns: max(turns_taken)
  Ended on the Shires: not supply['Shire']
  Cards owned: len(owned)

display:
  colors: {treasure: yellow, victory: green, curse: purple, action: blue}
  cards:
    cards:
      corner: "{cost}"
      color: "{'red' if attack else 'teal' if reaction else type}"
      icon: "{coins if type == 'treasure' else vp or name[0]}"
      text: "{help}"
  zones:
    supply: {as: pile, label: "{key}"}
    in_play: {at: seat, as: stacks, label: played}
    discard: {as: pile}
    trash: {as: pile}
  hide: [rebate, turns_taken]
  values:
    cards cost less by: {text: "{rebate}", if: rebate}
