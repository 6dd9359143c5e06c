# Leak: a defender who holds no blue card is not asked to block, which tells the attacker about that hand.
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
  discard: {seen_by: all}
flow:
  - shuffle: stock
  - {deal: 4, from: stock, to: hand}
  - repeat: 2
    do:
      - each_player: players
        do:
          - choose: play
          - choose: react(me)
            by: after(me)
            if_none: [say: The card stands.]  # leak
actions:
  play:
    pick: {card: me.hand}
    do: [{move: card, to: me.won}]
  react(attacker):
    help: Spend a blue card to cancel the card just played, or allow it.
    require:
      You have no blue card: any(c.color == 'blue' for c in me.hand)
    pick:
      cards: {from: "where(me.hand, color='blue')", min: 0, max: 1}
    do:
      - if: cards
        do:
          - {move: cards, to: discard}
          - {move: top(attacker.won), to: discard}
scoring:
  lines:
    cards: sum(c.value for c in me.won)
