# Fair: the defender is always asked, and may always allow, so declining says nothing of whether they hold a blue card.
format: 1
players: 2 to 3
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
          - {choose: 'block(me), allow', by: after(me)}
actions:
  play:
    pick: {card: me.hand}
    do: [{move: card, to: me.won}]
  block(attacker):
    pick:
      card:
        from: me.hand
        require:
          "{card} is not blue": card.color == 'blue'
    do:
      - {move: card, to: discard}
      - {move: top(attacker.won), to: discard}
  allow: {help: Let the card stand.}
scoring:
  lines:
    cards: sum(c.value for c in me.won)
