"""How the Musketeers heuristic reckons, and the solver that it is measured against."""

import importlib
from collections import Counter
from pathlib import Path

import pytest

import cardforge
from cardforge.lab.scenarios.arrange import arrange
from cardforge_games.musketeers.bot_odds import fight_odds
from cardforge_games.musketeers.bot_outlook import BARE, GEM, PRISON, Standing, stakes
from support import load, play, random_play


@pytest.mark.parametrize(
    ("fight", "ways"),
    [
        ((16, 10, 4, 1, 0, False), (5, 0, 0, 6)),  # always highest, and needs a 6 or more beside it
        ((8, 3, 0, 1, 0, False), (0, 2, 6, 3)),  # 0 to 2 are lower and lose, 3 and 4 higher and lose, the rest win
        ((8, 10, 4, 1, 0, True), (3, 0, 0, 8)),  # in Prison, so the rival needs an 8 alone
        ((8, 7, 4, 1, 1, False), (0, 3, 0, 8)),  # the rival is in Prison, so a 7 is never enough
        ((29, 10, 4, 2, 0, False), (3, 0, 0, 118)),  # two rivals must play 9 and 10, 10 and 9, or 10 and 10
    ],
    ids=str,
)
def test_the_odds_of_a_fight(fight, ways):
    assert fight_odds(*fight) == pytest.approx([way / sum(ways) for way in ways])


def test_a_rivals_reward_costs_more_when_the_gem_must_be_ones_own():
    def cost(markers):
        return -stakes((0, 0, 9), Standing(markers, 0, 0), 0, 2).rival_reward

    # Either way the pay is 18, but with no Gem in the centre the rival may take the one on the 9.
    assert cost((GEM, GEM, GEM)) > cost((BARE, BARE, GEM)) > 0


def test_a_variants_extra_markers_do_not_count():
    assert Standing.among((GEM, GEM, PRISON), [GEM, GEM, PRISON]) == ((GEM, GEM, PRISON), 1, 1)


def test_it_doubles_a_worthless_card_to_take_a_rivals_gem():
    game = load("musketeers", 2)
    zones = {
        "guards": "... guard-4",
        "hand": {0: "10-4", 1: "0-0"},
        "pay": {0: "0-1 0-2 1-0"},
        "marker_1": {0: "gem"},
        "marker_2": {1: "gem"},
        "marker_3": {0: "prison", 1: "gem"},
    }
    state = play(arrange(game, "fights", zones), "fight 10-4", "fight 0-0")
    assert str(cardforge.bot("heuristic", game).choose(state.view(0))) == "gem 2"  # freeing the 1 would earn only 1


@pytest.fixture
def solver(monkeypatch):
    pytest.importorskip("numpy")
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    return importlib.import_module("musketeers_ceiling")


def layouts_after_random_choices(solver, state, chance=1.0):
    if state.result or state.moves(state.to_act[0])[0].action == "fight":
        return Counter({solver.NUMBER[solver.layout_of(state.view(0))]: chance})
    moves, found = state.moves(state.to_act[0]), Counter()
    for move in moves:
        after = state.copy()
        after.apply(move)
        found += layouts_after_random_choices(solver, after, chance / len(moves))
    return found


def test_the_solver_moves_markers_as_the_rules_do(solver):
    fights = 0
    for seed in range(60):
        state = load("musketeers", 2).start(seed)
        for seat, move in random_play(state, seed):
            if move.action == "fight" and seat == 0:
                own = solver.rank(move.picks["card"])
            elif move.action == "fight":
                view, modelled, after = state.view(0), Counter(), state.copy()
                layout, guard = solver.layout_of(view), view.zone("guard").cards[0].strength
                odds = solver.card_odds(own, guard, (solver.rank(move.picks["card"]),))
                outcome = solver.OUTCOMES[odds[solver.VOICE_OF[solver.NUMBER[layout]]].argmax()]
                for end, chance in solver.sequels(layout, *outcome):
                    modelled[end] += chance
                after.apply(move, seat)
                assert layouts_after_random_choices(solver, after) == pytest.approx(modelled)
                fights += 1
    assert fights == 60 * 9


def test_the_solver_on_endings_worked_by_hand(solver):
    # Cards are numbered five to a value. The rival holds only 5s, so earns 15, or 20 with a Gem, or 10 with a Prison.
    pay, fives = (0, 1, 45), (25, 26, 27, 28)
    # With one fight, a 10 against Guard 4 doubles the 9, and 18 beats 15. Against 16 the rival's 10 still beats 9.
    assert solver.Solution(pay, (54,), (4,), fives).wins() == 1
    assert solver.Solution(pay, (54,), (16,), fives).wins() == 0
    # With a 0 as well, spend it on Guard 16, for a Prison on a Pay card of 0, whichever Guard comes first.
    assert solver.Solution(pay, (2, 54), (4, 16), fives).wins() == 1
    # Against Guards 4 and 5 the 0 always hands the rival a Gem, and 20 beats 18.
    assert solver.Solution(pay, (2, 54), (4, 5), fives).wins() == 0
