format: 1
title: Kuhn Poker
summary: Poker at its smallest, with three cards, one bet and room to bluff.
credits: Devised by Harold W. Kuhn (1950).
players: 2

rules:
  Aim: Win chips. Your score is what you win or lose in one hand.
  The deal: There are three cards, J, Q and K, from low to high. Each player antes 1 chip and is dealt one card.
  Betting: >
    The first player checks or bets 1 chip, and after a check the second has the same choice.
    Facing a bet, you call it with 1 chip, or fold and lose your ante.
  Showdown: After two checks or a call, the higher card takes the pot.

decks:
  pack:
    each:
      rank: [J, Q, K]       # the order listed is the rank order

zones:
  deck: {starts_with: pack, seen_by: nobody}
  hand: {per_player: true, seen_by: owner}

vars:
  stake: {per_player: true, start: 1}     # chips in the pot, starting with the ante

flow:
  - {shuffle: deck, quiet: true}
  - {deal: 1, from: deck, to: hand, quiet: true}
  - phase: betting
    each_player: players
    do:
      - choose: check, bet
  - each_player: players
    do:
      - {show: me.hand, tell: "{me} shows {cards}."}
  - call: pay_out(holder(hand, highest(hand, 'rank')))

procedures:
  pay_out(winner):
    - let: loser
      be: after(winner)
    - say: "{winner} takes the pot, winning {loser.stake} from {loser}."
    - {score: chips, points: loser.stake, to: winner, quiet: true}
    - {score: chips, points: -loser.stake, to: loser, quiet: true}
    - stop: game

actions:
  check:
    help: Bet nothing.
    tell: "{me} checks."
  bet:
    help: Bet 1 chip.
    tell: "{me} bets 1."
    do:
      - {add: 1, to: me.stake}
      - by: after(me)
        choose: call, fold
      - stop: betting
  call:
    help: Match the bet, and compare cards.
    tell: "{me} calls."
    do:
      - {add: 1, to: me.stake}
  fold:
    help: Give up the pot, and show nothing.
    tell: "{me} folds."
    do:
      - call: pay_out(after(me))

scoring:
  lines:
    chips:
      help: The chips that you won, or minus those that you lost.

display:
  values:
    pot: "{sum(stake)}"
