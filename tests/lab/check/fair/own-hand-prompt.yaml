# Fair: the prompt, note and refusal label use only the chooser's own hand, and only the chooser reads them.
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
flow:
  - shuffle: stock
  - {deal: 4, from: stock, to: hand}
  - repeat: 3
    do:
      - each_player: players
        do:
          - choose: play
actions:
  play:
    prompt: "Your hand adds up to {sum(c.value for c in me.hand)}."
    pick:
      card:
        from: me.hand
        if_able:
          "Keep your best card, {highest(me.hand, 'value')}": card != highest(me.hand, 'value')
    note: "leaves {len(where(me.hand, color=card.color)) - 1} of its color"
    do: [{move: card, to: me.won}]
scoring:
  lines:
    cards: sum(c.value for c in me.won)
