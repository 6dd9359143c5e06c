# Fair: the steps that tell of hidden hands and branch on them are marked reveals.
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
          - choose: ask
          - choose: play
actions:
  play:
    pick: {card: me.hand}
    do: [{move: card, to: me.won}]
  ask:
    pick:
      target: others
      hue: [red, blue, green]
    do:
      - say: "{target} holds {len(where(target.hand, color=hue))} {hue}."
        reveals: true
      - if: not where(target.hand, color=hue)
        reveals: true
        deal: 1
        from: stock
        to: me.hand
scoring:
  lines:
    cards: sum(c.value for c in me.won)
