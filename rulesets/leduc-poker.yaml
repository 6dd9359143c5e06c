format: 1
title: Leduc Poker
summary: A six-card hold'em, with one card each, one shared card and two rounds of betting.
credits: Devised by Finnegan Southey and colleagues at the University of Alberta (2005).
players: 2

rules:
  Aim: Win chips. Your score is what you win or lose in one hand.
  The deal: >
    The cards are J, Q and K, from low to high, in two suits. Each player antes 1 chip and is dealt one card.
    A round of betting follows, then one shared card is turned up, and then comes a second round.
  Betting: >
    The first player opens both rounds. Check or bet; facing a bet, call, raise or fold; facing a raise, call or fold.
    A bet or raise is 2 chips in the first round and 4 in the second. A round ends with a call or two checks.
    If you fold, your opponent takes the pot.
  Showdown: A card that pairs the shared card takes the pot, and otherwise the higher card. Equal ranks split it.

decks:
  pack:
    each:
      rank: [J, Q, K]       # the order listed is the rank order
      suit: [S, H]
    name: "{rank}{suit}"

zones:
  deck: {starts_with: pack, seen_by: nobody}
  hand: {per_player: true, seen_by: owner}
  board: {seen_by: all}

vars:
  stake: {per_player: true, start: 1}     # chips in the pot, starting with the ante

define:
  bet_size: 4 if board else 2
  rank_of(p): top(p.hand).rank
  has_pair(p): rank_of(p) == top(board).rank

flow:
  - {shuffle: deck, quiet: true}
  - {deal: 1, from: deck, to: hand, quiet: true}
  - {phase: first_round, call: betting_round}
  - {deal: 1, from: deck, to: board, tell: "The shared card is {cards}."}
  - {phase: second_round, call: betting_round}
  - each_player: players
    do:
      - {show: me.hand, tell: "{me} shows {cards}{', a pair' if has_pair(me) else ''}."}
  - if: rank_of(players[0]) == rank_of(players[1])
    say: The pot is split.
    else:
      - call: pay_out(highest(players, 'has_pair', 'rank_of'))

procedures:
  betting_round:
    - phase: betting
      each_player: players
      do:
        - choose: check, bet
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
    help: Bet 2 chips in the first round, or 4 in the second.
    prompt: Bet {bet_size} chips.
    tell: "{me} bets {bet_size}."
    do:
      - {add: bet_size, to: me.stake}
      - by: after(me)
        choose: call, raise, fold
      - stop: betting
  raise:
    help: Match the bet, and bet as much again.
    prompt: Match the bet, and add {bet_size} chips.
    tell: "{me} raises by {bet_size}."
    do:
      - {set: me.stake, to: max(stake) + bet_size}
      - by: after(me)
        choose: call, fold
  call:
    help: Match your opponent's stake.
    tell: "{me} calls."
    do:
      - {set: me.stake, to: max(stake)}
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
