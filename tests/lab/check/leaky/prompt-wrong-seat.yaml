# Leak: a reminder meant for the bluffer is in the doubter's prompt, and tells the doubter the face-down card.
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
  laid: {per_player: true, seen_by: owner}
  table: {seen_by: all}
flow:
  - shuffle: stock
  - {deal: 4, from: stock, to: hand}
  - repeat: 3
    do:
      - each_player: players
        do:
          - choose: lay
          - {choose: 'answer(me)', by: after(me)}
actions:
  lay:
    pick: {card: me.hand}
    tell: "{me} lays {card} face down, and claims that it is red."
    do: [{move: card, to: me.laid}]
  answer(claimer):
    prompt: "The claim is red (card laid: {top(claimer.laid)}). Believe or doubt?"  # leak
    pick: {verdict: [believe, doubt]}
    do:
      - {move: claimer.laid, to: table}
      - if: (top(table).color == 'red') == (verdict == 'believe')
        do: [{move: table, to: me.won}]
        else: [{move: table, to: claimer.won}]
scoring:
  lines:
    cards: sum(c.value for c in me.won)
