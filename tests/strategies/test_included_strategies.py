"""The strategies of the included games do what they say. benchmarks/strategies.py measures how well."""

from pathlib import Path
from random import Random

import pytest

import cardforge
from support import load

REALM = str(Path(__file__).parents[2] / "examples" / "realm" / "realm.yaml")


def decisions(state, *choosers):
    while state.result is None:
        view = state.view(seat := state.to_act[0])
        yield view, (move := choosers[seat % len(choosers)](view))
        state.apply(move, seat)


def test_money_buys_the_dearest_of_its_three_cards_that_it_can_pay_for():
    game = load(REALM)
    made = decisions(game.start(0), cardforge.bot("money", game).choose)
    buys = {(view.var("purse"), str(move)) for view, move in made if view.phase == "buying"}
    wanted = ["end"] * 3 + ["buy Shilling"] * 3 + ["buy Crown"] * 2 + ["buy Shire"] * 8
    assert {(5, "buy Shilling"), (6, "buy Crown"), (8, "buy Shire")} <= buys <= {*enumerate(wanted)}


@pytest.mark.parametrize("players", [2, 5])
def test_hanabi_averages_fifteen_points_with_a_reason_for_every_move(players):
    game = load("hanabi", players)
    bot, states = cardforge.bot("heuristic", game), [game.start(seed) for seed in range(2)]
    assert all(bot.explain(view, move) for state in states for view, move in decisions(state, bot.choose))
    assert sum(state.result.scores[0] for state in states) >= 2 * 15


@pytest.mark.parametrize("name", ["heuristic", "easy"])
def test_no_fuse_burns_in_hanabi_whatever_the_partner_hints(name):
    game, chance = load("hanabi", 2), Random(0)

    def partner(view):
        hints = [move for move in view.moves() if move.action == "hint"]
        return chance.choice(hints) if hints else view.read_move("discard 1")

    for seed in range(2):
        state = game.start(seed)
        assert "play" in {move.action for _, move in decisions(state, cardforge.bot(name, game).choose, partner)}
        assert state.view(0).var("fuses") == 3


def test_gin_rummy_knocks_at_its_first_chance():
    game = load("gin-rummy", target=0)
    made = list(decisions(game.start(1), cardforge.bot("heuristic", game).choose))
    assert [move.action for view, move in made if "knock" in view.help()] == ["knock"]
