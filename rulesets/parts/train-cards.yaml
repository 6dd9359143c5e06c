# What the train games share: train cards drawn from a deck or a display, and tickets to keep or return.
# A ruleset that includes this gives the copies of each train card, the deck `tickets`, the procedure
# `top_up_display`, and two definitions:
#   cards_to_draw     whether a card can be drawn from the deck
#   may_take          whether a turn may begin with a card from the display
data:
  colors: [red, white, yellow, blue, green, purple, black, orange]

decks:
  train_cards:
    each:
      color: colors + ['locomotive']

zones:
  deck: {starts_with: train_cards, seen_by: nobody}
  discard: {seen_by: all}
  display: {seen_by: all}
  ticket_deck: {starts_with: tickets, seen_by: nobody}
  hand: {per_player: true, seen_by: owner}
  tickets: {per_player: true, seen_by: owner}
  offer: {per_player: true, seen_by: owner}

define:
  is_locomotive(card): card.color == 'locomotive'

procedures:
  second_card:
    - choose: draw(2), take(2)
      if_none: []      # with no legal second card, the turn ends after one

actions:
  draw(nth):
    help: Draw a train card from the deck.
    require:
      There are no train cards left to draw: cards_to_draw
    quiet: true
    do:
      - deal: 1
        from: deck
        to: me.hand
        tell: "{me} draws {cards} from the deck."
      - if: nth == 1
        call: second_card

  take(nth):
    help: Take a face-up train card. A locomotive counts as both of your cards.
    require:
      With the deck and the discards empty, you cannot choose to draw train cards: nth == 2 or may_take
    pick:
      card:
        from: display
        require:
          A face-up locomotive cannot be your second card: nth == 1 or not is_locomotive(card)
    tell: "{me} takes {card} from the display."
    do:
      - move: card
        to: me.hand
      - call: top_up_display
      - if: nth == 1 and not is_locomotive(card)
        call: second_card

  keep(fewest):
    help: Choose which of the tickets on offer to keep.
    prompt: Keep {fewest} or more of the tickets on offer.
    pick:
      tickets: {from: me.offer, min: fewest}      # from here on, `tickets` is this pick and `me.tickets` the zone
    tell: "{me} keeps {len(tickets)} of {len(me.offer)} tickets."
    do:
      - move: tickets
        to: me.tickets
      - move: me.offer
        to: ticket_deck
        at: bottom
        quiet: true

display:
  cards:
    tickets: {text: ""}
  zones:
    ticket_deck: {label: tickets, back: "#2f548c"}
    discard: {as: pile}
    display: {as: row, label: face up}
    hand: {as: stacks}
    tickets: {back: "#2f548c"}
    offer: {back: "#2f548c"}
  clicks: {draw: deck}
  prompts:
    draw: Draw from the deck.
    take: Take a face-up card.
