import pickle
import random
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path

import numpy as np
import pyspiel
import pytest
from open_spiel.python import policy
from open_spiel.python.algorithms import exploitability

import cardforge
from cardforge.research import openspiel, openspiel_game
from support import MODERN, load_shared

Utility = pyspiel.GameType.Utility
small_game = cache(openspiel_game)


@pytest.fixture(autouse=True)
def _load_each_game_once(monkeypatch):
    monkeypatch.setattr(openspiel, "load", load_shared)


def nodes(state, probability=1.0):
    """Every state, with the probability that chance gives it."""
    yield state, probability
    steps = state.chance_outcomes() if state.is_chance_node() else [(step, 1) for step in state.legal_actions()]
    for step, share in steps:
        yield from nodes(state.child(step), probability * share)


def dealt(game):
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    return state


@pytest.mark.parametrize("name", [*cardforge.games(), *MODERN])
def test_every_game_passes_openspiels_own_test(name):
    game = small_game(name) if "-poker" in name else openspiel_game(name, max_steps=70)
    pyspiel.random_sim_test(game, num_sims=1, serialize=name in ("hanabi", "leduc-poker", *MODERN), verbose=False)


@pytest.mark.parametrize(("name", "most", "length"), [("kuhn-poker", 2, 3), ("leduc-poker", 13, 8)])
def test_a_small_game_has_exact_bounds(name, most, length):
    game = small_game(name)
    assert (game.min_utility(), game.max_utility(), game.max_game_length()) == (-most, most, length)
    assert game.get_type().utility == Utility.ZERO_SUM


def test_leduc_is_the_game_in_the_literature():
    game = small_game("leduc-poker")
    uniform = policy.TabularPolicy(game)
    assert len(uniform.states) == len({tuple(state.information_state_tensor()) for state in uniform.states}) == 936
    assert exploitability.exploitability(game, uniform) == pytest.approx(2.373611, abs=1e-6)


@pytest.mark.parametrize(
    ("name", "reward", "utility", "most"),
    [
        ("hanabi", None, Utility.IDENTICAL, 25),
        ("euchre", None, Utility.GENERAL_SUM, 25),
        ("euchre", "lead", Utility.ZERO_SUM, 50),
        ("euchre", "win", Utility.ZERO_SUM, 1),
    ],
)
def test_a_large_game_has_the_type_and_bounds_of_its_reward(name, reward, utility, most):
    game = openspiel_game(name, reward=reward, max_score=25)
    assert (game.get_type().utility, game.min_utility(), game.max_utility()) == (utility, -most, most)


def test_a_score_counts_for_no_more_than_its_bound():
    game = openspiel_game("kuhn-poker", max_score=1)
    assert {state.returns()[0] for state, _ in nodes(game.new_initial_state()) if state.is_terminal()} == {-1, 1}


CHANCE = """
format: 1
players: 1
decks:
  pack: {{rows: [{{name: a, copies: 3}}, {{name: b}}, {{name: c, copies: 2}}]}}
zones:
  deck: {{starts_with: pack, seen_by: nobody}}
  pile: {{seen_by: all}}
  blind: {{seen_by: nobody}}
  stock: {{per_player: true, seen_by: nobody}}
  bag: {{seen_by: nobody, ordered: false}}
vars: {{die: 0}}
actions: {{go: {{}}}}
flow: [{flow}]
"""
TOP = {"a": 3 / 6, "b": 1 / 6, "c": 2 / 6}
PAIRS = {"a, a": 3 * 2, "a, b": 3, "a, c": 3 * 2, "b, a": 3, "b, c": 2, "c, a": 2 * 3, "c, b": 2, "c, c": 2 * 1}
TWO = {cards: ways / (6 * 5) for cards, ways in PAIRS.items()}
SHUFFLE, DEAL, GO = "{shuffle: deck}", "{deal: 1, from: deck, to: pile}", '{by: "players[0]", choose: go}'
TELL, THE_B = '{say: "{pile[:2]}"}', '{let: b, be: "deck[3]"}'


@pytest.mark.parametrize(
    ("steps", "expected", "ends"),
    [
        ([SHUFFLE, DEAL, TELL], TOP, 3),
        ([SHUFFLE, DEAL, GO, DEAL, TELL], TWO, 8),
        ([SHUFFLE, GO, SHUFFLE, DEAL, GO, SHUFFLE, DEAL, TELL], TWO, 8),
        ([SHUFFLE, '{say: "{top(deck)}"}'], TOP, 3),
        ([SHUFFLE, "{let: card, be: top(deck)}", SHUFFLE, GO, '{say: "{card}"}'], TOP, 3),
        ([SHUFFLE, "{deal: 1, from: deck, to: blind}", GO, "{deal: 1, from: blind, to: pile}", TELL], TOP, 3),
        ([SHUFFLE, '{say: "{deck[0]}"}'], TOP, 60),
        ([THE_B, SHUFFLE, "{move: b, from: deck, to: blind}", DEAL, TELL], {"a": 3 / 5, "c": 2 / 5}, None),
        (
            [THE_B, '{move: deck, to: "players[0].stock"}', "{shuffle: stock}", '{say: "{holder(stock, b)}"}'],
            {"P1": 1},
            None,
        ),
        (["{move: deck, to: bag}", "{deal: 1, from: bag, to: pile}", TELL], TOP, 3),
        (["{move: deck, to: pile}", "{shuffle: pile}", TELL], TWO, 60),
        (["{roll: die, from: [1, 1, 2]}", '{say: "{die}"}'], {"1": 2 / 3, "2": 1 / 3}, 2),
        (["{roll: die, from: 1 to 50}", '{say: "{die}"}'], {str(face): 1 / 50 for face in range(1, 51)}, 50),
    ],
)
def test_chance_has_the_right_odds_and_draws_only_what_is_reached(tmp_path, steps, expected, ends):
    path = tmp_path / "odds (1), a=b.yaml"
    path.write_text("name: odds" + CHANCE.format(flow=", ".join([GO, *steps])))
    game, odds, count = openspiel_game(path), Counter(), 0
    for state, probability in nodes(game.new_initial_state()):
        if state.is_terminal():
            odds[state.cursor.node.view(0).log()[-1]] += probability
            count += 1
    assert dict(odds) == pytest.approx(expected)
    assert count == (ends or count)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_a_rule_that_fails_is_still_a_ruleset_error(tmp_path):
    (path := tmp_path / "fails.yaml").write_text(CHANCE.format(flow=f'{SHUFFLE}, {{say: "{{1 // die}}"}}'))
    with pytest.raises(cardforge.RulesetError, match=r"fails\.yaml:14"):
        openspiel_game(path)


def test_a_seat_recalls_its_own_sealed_move_and_knows_nothing_of_anothers():
    state = dealt(openspiel_game("goofspiel"))
    one, other = (state.child(step) for step in state.legal_actions()[:2])
    for read in ("information_state_string", "information_state_tensor", "observation_string", "observation_tensor"):
        assert [getattr(one, read)(seat) == getattr(other, read)(seat) for seat in (0, 1)] == [False, True]


def test_a_half_spelt_move_is_in_its_own_seats_information_state_alone():
    state = dealt(openspiel_game("hearts"))
    after = state.child(state.legal_actions()[0])
    assert [after.information_state_string(seat) == state.information_state_string(seat) for seat in (0, 1)] == [0, 1]


def test_a_state_is_read_back_in_another_process():
    plugin = Path(MODERN[0]).parent.parent / "bot" / "ducker.py"
    game = openspiel_game("hearts", options={"target": np.int64(0), "passing": False}, plugins=[plugin])
    state, chance = game.new_initial_state(), random.Random(0)
    for _ in range(60):
        state.apply_action(chance.choice(state.legal_actions()))
    assert pickle.loads(pickle.dumps(game)).new_initial_state().is_chance_node()
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer).information_state_string(0), end='')"
    done = subprocess.run([sys.executable, "-c", script], input=pickle.dumps(state), capture_output=True, check=True)
    assert done.stdout.decode() == state.information_state_string(0)


def test_an_illegal_action_is_refused():
    state = dealt(small_game("kuhn-poker"))
    with pytest.raises(cardforge.IllegalMove, match=r"those are \[0, 2\]"):
        state.apply_action(1)
    assert len(state.history()) == 2
