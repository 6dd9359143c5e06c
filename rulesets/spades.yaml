format: 1
title: Spades
summary: Bid the tricks that you and your partner will take, and take no more. Spades are trumps.
credits: Traditional.
players: 4
teams: 2
include: standard-pack

rules:
  Aim: >
    You and the player opposite are partners, and share a score. The game ends when a side has 500 points
    or has sunk to -200, and the higher score wins. While the sides are level, play goes on.
  Bidding: >
    Everyone is dealt 13 cards and bids once, in turn, the number of tricks that they expect to take.
    Partners' bids add up to their contract. A bid of nil is a promise to take no trick yourself.
  Tricks: >
    The first bidder leads, and each player adds a card, of the suit led if they have one. The highest spade
    takes the trick, or else the highest card of the suit led; aces are high. Its player leads next. Lead no spade
    until one has been played, unless you hold nothing else. The next seat bids first in the next deal.
  Contracts: A side that takes its contract scores 10 for each trick bid. A side that falls short loses as much.
  Bags: Each trick over the contract is a bag, and scores 1. Bags mount up from deal to deal, and every ten cost 100.
  Nil: >
    Nil wins 100 if you take no trick, and otherwise loses 100. Your partner's bid stands alone:
    the tricks that you take are no help to it, and are all bags.

own_rules:
  - Partners may not bid more than 13 between them.
  - So that every game ends, it stops after 25 deals (`max_deals`). Sides that are then level share the win.

options:
  target: {default: 500, min: 1, help: The score that ends the game.}
  mercy: {default: 200, min: 0, help: The game also ends when a side is this far below zero; 0 is never.}
  max_deals: {default: 25, min: 1, max: 50, help: The most deals in a game.}
  bag_penalty: {default: 100, min: 0, help: What ten bags cost.}
  blind_nil: {default: false, help: "When 100 behind, one partner may bid nil before seeing any card, for 200."}
  board: {default: false, help: Partners must bid at least 4 between them.}
  break_spades: {default: true, help: No spade is led until one has been played.}
  jokers: {default: false, help: "Two top spades, big-joker and then little-joker, replace 2C and 2D."}

decks:
  top_trumps:
    each: {suit: [S], rank: [little, big]}      # listed after the pack's ranks, so above the ace
    name: "{rank}-joker"

zones:
  stock:
    starts_with: "[c for c in pack + top_trumps if c.name not in ['2C', '2D']] if jokers else pack"
    seen_by: nobody
  hand: {per_player: true, seen_by: owner}
  played: {per_player: true, seen_by: all}
  past_tricks: {seen_by: nobody, memory_aid: false}

vars:
  deal: 0
  leader: first_player
  spades_broken: false
  bid: {per_player: true, start: none}
  blind: {per_player: true, start: false, shown: false}
  tricks: {per_player: true, start: 0}
  bags: {per_team: true, start: 0}

define:
  partner: after(me, 2)
  led: leader.played[0].suit
  contract: me.bid + partner.bid
  taken: sum(p.tricks for p in team(me) if p.bid > 0)
  new_bags:
    let:
      overtricks: max(taken - contract, 0)
      nil_tricks: sum(p.tricks for p in team(me) if p.bid == 0)
    be: overtricks + nil_tricks
  stake(p): 200 if p.blind else 100
  level: players[0].score == players[1].score
  decided: not level and any(p.score >= target or (mercy and p.score <= -mercy) for p in players)

flow:
  - until: decided or deal == max_deals
    do:
      - {set: leader, to: "after(first_player, deal)"}
      - {add: 1, to: deal}
      - {set: spades_broken, to: false}
      - say: Deal {deal}.
      - {set: bid, to: none}      # a bare name sets everyone's
      - {set: blind, to: false}
      - {set: tricks, to: 0}
      - phase: blind_bidding
        each_player: players_from(leader)
        do:
          - if: blind_nil and after(me).score - me.score >= 100 and partner.bid == none
            choose: look, blind
      - quiet: true
        do:
          - {move: past_tricks, to: stock}
          - {shuffle: stock}
          - {deal: 13, from: stock, to: hand}
      - phase: bidding
        each_player: players_from(leader)
        skip: me.bid != none
        do:
          - choose: bid, nil
      - phase: play
        while: hand
        do: [call: trick]
      - each_player: players[:2]      # one player for each side
        do: [call: settle]

procedures:
  trick:
    - each_player: players_from(leader)
      do: [choose: play]
    - set: leader
      to: holder(played, highest(where(played, suit='S') or where(played, suit=led), 'rank'))
    - {add: 1, to: leader.tricks}
    - say: "{leader} takes the trick."
    - {move: played, to: past_tricks, quiet: true}
  settle:
    - say: "{me} and {partner} needed {contract}, and took {taken} towards it."
    - {add: new_bags, to: me.bags}
    - {score: [contracts, nils, bags, bag_penalties], to: me}
    - {set: me.bags, to: me.bags % 10}

actions:
  look:
    help: See your cards, and then bid as usual.
    quiet: true
  blind:
    help: Bid nil before you see your cards, to win or lose 200.
    tell: "{me} bids blind nil."
    do: [{set: me.bid, to: 0}, {set: me.blind, to: true}]
  bid:
    help: Say how many tricks you expect to take.
    pick:
      number:
        from: range(1, 14)
        require:
          Partners may bid 13 at most between them: partner.bid == none or partner.bid + number <= 13
          Partners must bid at least 4 between them: not board or partner.bid == none or partner.bid + number >= 4
    tell: "{me} bids {number}."
    do: [{set: me.bid, to: number}]
  nil:
    help: Promise to take no trick, to win or lose 100.
    require:
      Partners must bid at least 4 between them: not board or partner.bid == none or partner.bid >= 4
    tell: "{me} bids nil."
    do: [{set: me.bid, to: 0}]
  play:
    help: Play a card to the trick.
    pick:
      card:
        from: me.hand
        if_able:      # a rule that would leave no card is waived
          Follow suit: me == leader or card.suit == led
          Spades are not broken: me != leader or card.suit != 'S' or spades_broken or not break_spades
    tell: "{me} plays {card}."
    do:
      - {move: card, to: me.played}
      - {if: card.suit == 'S', set: spades_broken, to: true}

scoring:
  lines:
    contracts:
      help: 10 for each trick bid, won or lost.
      points: 10 * contract if taken >= contract else -10 * contract
    nils:
      help: 100 for each nil, or 200 if blind, won or lost.
      points: sum(-stake(p) if p.tricks else stake(p) for p in team(me) if p.bid == 0)
    bags:
      help: 1 for each trick that was not bid.
      points: new_bags
    bag_penalties:
      help: The cost of every ten bags.
      points: -bag_penalty * (me.bags // 10)

display:
  zones:
    past_tricks: {at: nowhere}
