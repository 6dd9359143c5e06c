"""The exact figures that the bots are held against, checked by hand on Kuhn poker."""

import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

from support import load

solver = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "solved_poker.py")))


@pytest.fixture(scope="module")
def kuhn():
    return solver.SolvedGame(load("kuhn-poker"))


def always_bets(view):
    return [move.action in ("bet", "call") for move in view.moves()]


def test_the_most_wins_against_a_random_player(kuhn):
    """Half the deals are won on the cards. Of the rest, a bet wins half, and the second seat can bet in only half."""
    assert kuhn.expected(solver.wins, None, solver.by_chance) == pytest.approx(1 / 2 + (1 / 4 + 1 / 8) / 2)
    assert kuhn.expected(solver.wins, always_bets, solver.by_chance) == pytest.approx(11 / 16)


def test_nothing_gains_on_the_equilibrium(kuhn):
    assert kuhn.expected(solver.chips, None, solver.kuhn_equilibrium) == pytest.approx(0)


def test_the_best_reply_to_a_player_who_always_bets(kuhn):
    """It gives up 1 with a jack, breaks even with a queen and wins 2 with a king."""
    assert kuhn.expected(solver.chips, None, always_bets) == pytest.approx((-1 + 0 + 2) / 3)
