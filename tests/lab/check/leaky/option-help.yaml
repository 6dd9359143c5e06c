# Leak (only with the option coach=true): an action's help tells the player to move whether the stock's top card is high.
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
options:
  coach: {default: false, help: Give tips to beginners.}
define:
  advice: "' A good idea now.' if stock and top(stock).value > 3 else ' Risky now.'"
flow:
  - shuffle: stock
  - {deal: 4, from: stock, to: hand}
  - repeat: 3
    do:
      - each_player: players
        do:
          - choose: play, flip
actions:
  play:
    pick: {card: me.hand}
    do: [{move: card, to: me.won}]
  flip:
    help: "Score the top card of the stock.{advice if coach else ''}"  # leak
    do: [{deal: 1, from: stock, to: me.won}]
scoring:
  lines:
    cards: sum(c.value for c in me.won)
