# Fair: the prompt names the stock's top card only to the player who has just been shown it.
format: 1
players: 2
decks:
  pack:
    each: {color: [red, blue, green], value: 1 to 6}
    name: "{color}-{value}"
zones:
  stock: {starts_with: pack, seen_by: nobody}
  hand: {per_player: true, seen_by: owner}
  won: {per_player: true, seen_by: all}
  buried: {seen_by: nobody}
flow:
  - shuffle: stock
  - {deal: 4, from: stock, to: hand}
  - repeat: 3
    do:
      - each_player: players
        do:
          - {show: top(stock), to: me, tell: "{me} peeks at {cards}."}
          - choose: decide
          - choose: play
actions:
  play:
    pick: {card: me.hand}
    do: [{move: card, to: me.won}]
  decide:
    prompt: "The top card is {top(stock)}. Keep it or bury it?"
    pick: {fate: [keep, bury]}
    do:
      - if: fate == 'keep'
        do: [{deal: 1, from: stock, to: me.hand}]
        else: [{deal: 1, from: stock, to: buried}]
scoring:
  lines:
    cards: sum(c.value for c in me.won)
