"""How many games are played when the user does not say."""

import pytest

from cardforge.lab.simulation.sizing import default_games, default_skill_games

LONG = """
    extends: duel.yaml
    flow:
      - {repeat: 601, do: [{by: "players[0]", choose: wait}]}
    actions:
      wait: {}
"""


@pytest.mark.parametrize(
    ("length", "seat", "games"),
    [(0, "random", 1000), (300, "random", 1000), (301, "random", 500), (1501, "random", 100), (2, "search:50", 100)],
)
def test_games_come_to_300000_decisions_at_most(length, seat, games):
    assert default_games(length, ["random", seat]) == games


@pytest.mark.parametrize(
    ("length", "games", "quick", "slow"),
    [(2, 1000, 100, 100), (50, 1000, 100, 30), (900, 1000, 100, 20), (900, 5000, 400, 100)],
)
def test_a_slow_bot_gets_fewer_long_games(length, games, quick, slow):
    assert [default_skill_games(length, games, is_quick) for is_quick in (True, False)] == [quick, slow]


def test_a_long_game_is_played_less_often_and_its_first_games_count(simulate, write):
    flags = [write("long.yaml", LONG), "--skill-games", 0, "--json"]
    # 500 games of 601 decisions would be 300,500.
    left_open, told = simulate(*flags, "--jobs", 2), simulate(*flags, "--games", 200)
    assert (left_open["games"], left_open["complete"]) == (200, True)
    assert left_open["variants"] == told["variants"]


@pytest.mark.usefixtures("in_process")
def test_a_game_that_never_works_is_given_up_unless_the_number_is_named(simulate):
    flags = ["duel.yaml", "--max-decisions", 1, "--json"]
    assert simulate(*flags, status=1)["failed"] == 10
    assert simulate(*flags, "--games", 300, status=1)["failed"] == 300
