format: 1
title: Euchre
summary: Name trumps and take three of five tricks, with the jacks as bowers.
credits: Traditional.
players: 4
teams: 2

rules:
  Aim: >
    You and the player opposite are partners, and share a score. In each deal one side chooses the trump suit,
    and must then take three of the five tricks. The first side to reach the target, usually 10 points, wins.
  The deal: >
    The pack has 24 cards, from the nine to the ace in each suit. Everyone is dealt five, and one more,
    the upcard, is turned face up. The next seat deals the next time.
  Choosing trumps: >
    Starting after the dealer, each player may pass, or order up the upcard, which makes its suit trumps.
    The dealer then takes the upcard and discards any card. If all four pass, the upcard is turned down,
    and each in turn may pass again or name another suit. The dealer, who is last, must name one.
  Going alone: Whoever chose trumps is the maker, and may play alone. The maker's partner then sits out the deal.
  The bowers: >
    The highest trump is the jack of trumps, called the right bower. Next is the other jack of that colour,
    the left bower, which is a trump and no longer belongs to its own suit. Then come A, K, Q, 10 and 9.
    The other suits run from the ace down to the nine.
  Tricks: >
    The first player after the dealer leads any card, and each of the others adds one, of the suit led if they
    have one. The highest trump takes the trick, or else the highest card of the suit led. Its player leads next.
  Scoring: >
    The maker's side scores 1 for three or four tricks. Taking all five is a march, which scores 2, or 4 if the
    maker played alone. With fewer than three tricks they are euchred, and the other side scores 2.

own_rules:
  - Without `stick_the_dealer`, a deal that all pass twice is thrown in. So that every game ends, only 25 may be.

options:
  target: {default: 10, min: 1, help: The score that wins; 1 is one deal.}
  stick_the_dealer: {default: true, help: The dealer may not pass twice.}

data:
  suit_names: {C: clubs, D: diamonds, S: spades, H: hearts}
  same_color: {C: S, S: C, D: H, H: D}

decks:
  pack:
    each:
      suit: [C, D, S, H]
      rank: [9, 10, J, Q, K, A]
    name: "{rank}{suit}"

zones:
  kitty: {starts_with: pack, seen_by: nobody, memory_aid: false}
  upcard: {seen_by: all}
  hand: {per_player: true, seen_by: owner}
  played: {per_player: true, seen_by: all}
  past_tricks: {seen_by: nobody, memory_aid: false}

vars:
  dealer: first_player
  maker: nobody
  sitting_out: nobody
  leader: {start: first_player, shown: false}
  trump: {start: none, shown: false}
  turned: {start: none, shown: false}      # the upcard's suit
  thrown_in: {start: 0, shown: false}
  tricks: {per_team: true, start: 0}

define:
  is_right_bower(card): card.rank == 'J' and card.suit == trump
  is_left_bower(card): card.rank == 'J' and same_color[card.suit] == trump
  suit_of(card): trump if is_left_bower(card) else card.suit
  led: suit_of(leader.played[0])
  standing(card): >      # in a trick; rank decides between cards of the same standing
    4 if is_right_bower(card) else 3 if is_left_bower(card) else 2 if card.suit == trump
    else 1 if card.suit == led else 0

flow:
  - until: any(player.score >= target for player in players)
    do:
      - {set: maker, to: nobody}
      - {set: sitting_out, to: nobody}
      - {set: trump, to: none}
      - {set: tricks, to: 0}
      - quiet: true
        do:
          - {move: hand + past_tricks, to: kitty}
          - {shuffle: kitty}
          - {deal: 5, from: kitty, to: hand}
      - {deal: 1, from: kitty, to: upcard, tell: "{dealer} deals, and turns up {cards}."}
      - {phase: bidding, call: choose_trumps}
      - if: maker == nobody
        do: [say: The deal is thrown in., {add: 1, to: thrown_in}]
        else:
          - {choose: "alone, partner", by: maker}
          - {set: leader, to: "after(dealer, 2 if after(dealer) == sitting_out else 1)"}
          - {phase: play, while: leader.hand, do: [call: trick]}
          - call: settle
      - {set: dealer, to: after(dealer)}

procedures:
  choose_trumps:
    - {set: turned, to: top(upcard).suit}
    - each_player: players_from(after(dealer))
      do: [choose: "order, pass"]
    - {move: upcard, to: past_tricks, tell: "{dealer} turns down {cards}."}
    - each_player: players_from(after(dealer))
      do: [choose: "name, pass"]
  trick:
    - each_player: players_from(leader)
      skip: me == sitting_out
      do: [choose: play]
    - set: leader
      to: holder(played, highest(played, 'standing', 'rank'))
    - {add: 1, to: leader.tricks}
    - say: "{leader} takes the trick."
    - {move: played, to: past_tricks, quiet: true}
  settle:
    - say: "{maker}'s side took {maker.tricks} of the five tricks{', and is euchred' if maker.tricks < 3 else ''}."
    - if: maker.tricks < 3
      do: [{score: euchres, points: 2, to: after(maker)}]
      else: [{score: made, points: 1 if maker.tricks < 5 else 2 if sitting_out == nobody else 4, to: maker}]

actions:
  order:
    help: Make the upcard's suit trumps. The dealer takes the upcard.
    prompt: Make {suit_names[turned]} trumps, and give {top(upcard)} to the dealer, {dealer}.
    tell: "{me} orders it up, and {suit_names[turned]} are trumps."
    do:
      - {set: maker, to: me}
      - {set: trump, to: turned}
      - {move: upcard, to: dealer.hand, tell: "{dealer} takes {cards}."}
      - {choose: discard, by: dealer}
      - stop: bidding
  name:
    help: Name another suit as trumps.
    pick:
      suit:
        from: [C, D, S, H]
        require:
          That suit was turned down: suit != turned
    note: "{suit_names[suit]}"
    tell: "{me} names {suit_names[suit]} as trumps."
    do: [{set: maker, to: me}, {set: trump, to: suit}, stop: bidding]
  pass:
    help: Pass, and leave the choice to the others.
    require:
      The dealer must name a suit: upcard or me != dealer or (not stick_the_dealer and thrown_in < 25)
    tell: "{me} passes."
  discard:
    help: Discard a card, face down.
    pick: {card: me.hand}
    tell: "{me} discards {card}."
    do: [{move: card, to: kitty}]
  alone:
    help: Play without your partner, for 4 points if you take every trick.
    tell: "{me} goes alone, and {after(me, 2)} sits out."
    do: [{set: sitting_out, to: "after(me, 2)"}]
  partner:
    help: Play with your partner.
    tell: "{me} plays with {after(me, 2)}."
  play:
    help: Play a card to the trick.
    pick:
      card:
        from: me.hand
        if_able:      # waived if you have none of that suit
          Follow suit: me == leader or suit_of(card) == led
    note: "{'right' if is_right_bower(card) else 'left'} bower"
    note_if: is_right_bower(card) or is_left_bower(card)
    tell: "{me} plays {card}."
    do: [{move: card, to: me.played}]

scoring:
  lines:
    made: {help: "For the maker's side, 1 for three or four tricks, 2 for all five, or 4 for all five alone."}
    euchres: {help: 2 for holding the maker's side to fewer than three tricks.}

display:
  prompts: {pass: Pass.}
  zones:
    kitty: {at: nowhere}
    past_tricks: {at: nowhere}
  values:
    trumps: {text: "{suit_names[trump]}", if: trump != none}
    turned down: {text: "{suit_names[turned]}", if: trump == none and not upcard}
