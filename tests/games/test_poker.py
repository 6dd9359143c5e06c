"""The whole game trees of Kuhn and Leduc poker, against the exact figures for uniformly random play."""

from collections import Counter
from fractions import Fraction
from math import perm
from typing import NamedTuple

import pytest

from support import load, names


class Totals(NamedTuple):
    decisions: Fraction
    chips: Fraction


def deal_of(state, shared):
    return (*names(state, "hand", 0), *names(state, "hand", 1), *names(state, "deck")[::-1][:shared])


def every_deal(game, shared):
    """One start for each way to deal the hands and the shared cards."""
    wanted, starts = perm(len(game.cards), 2 + shared), {}
    for seed in range(20 * wanted):
        state = game.start(seed)
        starts.setdefault(deal_of(state, shared), state)
        if len(starts) == wanted:
            return list(starts.values())
    raise AssertionError(f"only {len(starts)} of the {wanted} deals came up")


def mean(branches):
    return Totals(*(Fraction(sum(column), len(branches)) for column in zip(*branches, strict=True)))


def walk(state, situations):
    """The expected decisions and chips for seat 0 from here. Gathers all that each deciding player sees."""
    if state.result is not None:
        assert sum(state.result.scores) == 0
        return Totals(0, state.result.scores[0])
    (seat,) = state.to_act
    view = state.view(seat)
    situations.add((seat, repr(view.to_dict()), *view.log()))
    branches = []
    for move in state.moves(seat):
        after = state.copy()
        after.apply(move)
        branches.append(walk(after, situations))
    rest = mean(branches)
    return Totals(1 + rest.decisions, rest.chips)


@pytest.mark.parametrize(
    ("name", "shared", "situation_count", "decisions", "chips"),
    [("kuhn-poker", 0, 12, "2.25", "1/8"), ("leduc-poker", 1, 936, "4.0625", "-0.078125")],
)
def test_the_game_tree_has_the_known_figures(name, shared, situation_count, decisions, chips):
    situations = set()
    totals = mean([walk(state, situations) for state in every_deal(load(name), shared)])
    assert len(situations) == situation_count
    assert totals == Totals(Fraction(decisions), Fraction(chips))


@pytest.mark.parametrize(("name", "shared", "wins", "splits"), [("kuhn-poker", 0, 3, 0), ("leduc-poker", 1, 48, 24)])
def test_every_showdown_goes_to_a_pair_and_then_the_higher_card(name, shared, wins, splits):
    """Random play cannot tell a showdown from its opposite, since the deals are symmetric."""
    outcomes = Counter()
    for state in every_deal(load(name), shared):
        ranks = ["JQK".index(card[0]) for card in deal_of(state, shared)]
        first, second = ((rank in ranks[2:], rank) for rank in ranks[:2])
        while state.result is None:
            state.apply("check")
        assert state.result.scores[0] == (first > second) - (first < second)
        outcomes[state.result.scores[0]] += 1
    assert outcomes == Counter({1: wins, -1: wins, 0: splits})
