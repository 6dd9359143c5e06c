# Hearts with a house rule. Whatever this file does not mention is as in Hearts.
extends: hearts
title: Omnibus Hearts
summary: Hearts, with one card that is worth taking.

rules:
  The jack of diamonds: Whoever takes it has 10 points taken off at once.

options:
  target: 50              # only the default changes

procedures:
  trick+:                 # the + adds to the steps that Hearts has; by now `leader` has taken the trick
    - if: named('JD') in top(leader.won, 4)
      score: jack
      points: -10
      to: leader

scoring:
  lines:
    jack: {help: Minus 10 for taking the jack of diamonds.}
