import copy
import pickle
import random
import sys
import warnings

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import cardforge
from cardforge.knowledge.state import position_of
from cardforge.research import openspiel_game, pettingzoo_env
from cardforge.research.pettingzoo import Environment
from support import MODERN, load


def environment(game, reward=None, max_steps=10_000, render_mode=None):
    return Environment(game, reward, max_steps, render_mode)


def allowed(env):
    return [env.action_names[token] for token in np.flatnonzero(env.observe(env.agent_selection)["action_mask"])]


def take(env, *names):
    for name in names:
        env.step(env.action_names.index(name))


def part(env, agent, name):
    array = env.observe(agent)["observation"]
    for other, shape in env.observation_shapes.items():
        if other == name:
            return array[: np.prod(shape)].reshape(shape)
        array = array[np.prod(shape) :]
    raise KeyError(name)


def reachable(env):
    """The move that each path through the masks comes to."""
    made = len(env.game_state.history)
    for name in allowed(env):
        other = copy.copy(env)
        other._state, other._last_moves = env.game_state.copy(), [*env._last_moves]
        other.terminations = {}
        take(other, name)
        history = other.game_state.history
        yield from [str(history[made][1])] if len(history) > made else reachable(other)


@pytest.mark.parametrize("name", [*cardforge.games(), *MODERN])
def test_every_game_passes_pettingzoos_own_tests(name):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        warnings.filterwarnings("ignore", ".*(mask numpy array is all zeros|probably should be|is not a NumPy array)")
        api_test(environment(load(name), max_steps=20), num_cycles=25)
        seed_test(lambda: environment(load(name)), num_cycles=3)


def test_a_seed_deals_as_the_game_does_and_decides_the_later_deals():
    env, deals = pettingzoo_env("leduc-poker"), []
    for seed in (np.int64(5), None, None, 5, None, None):
        env.reset(seed=seed)
        deals.append(env.game_state.seed)
    assert deals[0] == 5
    assert deals[:3] == deals[3:]
    assert len({*deals}) == 3


@pytest.mark.parametrize("name", ["hearts", "go-fish", "hanabi", "ticket-to-ride", "igels"])
def test_each_legal_move_has_exactly_one_spelling(name):
    (env := environment(load(name))).reset(seed=1)
    assert sorted(reachable(env)) == sorted(map(str, env.game_state.moves(min(env.game_state.to_act))))


def test_a_token_that_must_come_takes_no_step_and_the_observation_has_those_so_far():
    (env := environment(load("hearts"))).reset(seed=1)
    first, second, third, *_ = hand = [f"card {card}" for card in env.game_state.view(0).zone("hand").cards]
    assert allowed(env) == hand[:11]
    take(env, first, second)
    so_far, last, before = (
        {env.action_names[at] for at in np.flatnonzero(row)} for row in part(env, "player_0", "spelt")
    )
    assert (so_far, last, before) == ({"action pass", first, second}, {second}, {first})
    take(env, third)
    assert env.agent_selection == "player_1"


def test_a_sealed_or_half_spelt_move_tells_the_others_nothing():
    seen = []
    for pick in (0, -1):
        (env := environment(load("hearts"))).reset(seed=1)
        seen.append([])
        for _ in range(2):
            take(env, allowed(env)[:5][pick])
            seen[-1].append(env.observe("player_1"))
        take(env, allowed(env)[0])
        seen[-1].append(env.observe("player_1"))
        seen[-1].append(env.observe("player_0"))
    same = [all(np.array_equal(one[key], other[key]) for key in one) for one, other in zip(*seen, strict=True)]
    assert same == [True, True, True, False]


@pytest.mark.parametrize("name", ["hearts", "hanabi", "klondike", *MODERN])
def test_an_observation_is_the_same_whatever_the_hidden_cards_are(name):
    (env := environment(load(name))).reset(seed=2)
    chance = random.Random(0)
    for _ in range(7):
        take(env, chance.choice(allowed(env)))
    view = env.game_state.view(0)
    observe, twin = env._observer.observe, view.sample(1)
    assert position_of(twin).zones != position_of(env.game_state).zones
    assert np.array_equal(observe(view, (), ()), observe(twin.view(0), (), ()))


def test_an_observation_counts_seats_from_its_own():
    (env := environment(load("kuhn-poker"))).reset(seed=1)
    take(env, "action bet")
    card = [*load("kuhn-poker").cards.values()].index(env.game_state.view(1).zone("hand").cards[0])
    assert np.argwhere(part(env, "player_1", "cards")).tolist() == [[1, card]]  # The deck, its own hand, the other's.
    assert np.sinh(part(env, "player_1", "variables")) == pytest.approx([1, 2])


def test_an_observation_has_what_hints_leave_possible():
    (env := environment(load("hanabi", 2))).reset(seed=1)
    take(env, "action hint")
    take(env, color := next(name for name in allowed(env) if name.startswith("word")))
    fitting = [card.color == color[5:] for card in env.game_state.view(0).zone("hand", 1).cards]
    own = part(env, "player_1", "places")[0, :5]
    assert (own[:, 0].sum(), own[:, 1].sum(axis=1).tolist()) == (0, [5 if fits else 20 for fits in fitting])


@pytest.mark.parametrize(
    ("source", "rule", "numbers"),
    [
        ("range(-12, 131)", "true", range(-12, 131)),
        ("range(5, 1200)", "n % 70 == 0", range(70, 1200, 70)),
        ("range(0, 500, 25)", "true", range(0, 500, 25)),
    ],
)
def test_numbers_that_are_not_listed_can_be_spelt(make_game, source, rule, numbers):
    game = make_game(f"""
        flow: [{{by: "players[0]", choose: bid}}]
        actions:
          bid: {{pick: {{n: {{from: "{source}", listed: 3, require: {{No: "{rule}"}}}}}}}}
        """)
    (env := environment(game)).reset(seed=0)
    assert len(env.game_state.moves(0)) <= 3
    assert sorted(reachable(env)) == sorted(f"bid {number}" for number in numbers)


def test_a_number_from_a_huge_range_takes_a_step_for_each_digit():
    (env := pettingzoo_env("texas-holdem", 2, {"stack": 1_000_000})).reset(seed=0)
    take(env, "action raise", *(f"digit {digit}" for digit in "987653"))
    assert str(env.game_state.history[-1][1]) == "raise 987653"


def test_moves_that_the_tokens_cannot_tell_apart_are_numbered(make_game):
    game = make_game("""
        flow: [{by: "players[0]", choose: "say, wave, wave_at"}]
        actions:
          say: {pick: {word: "['hello', 'bye'] if deck else []"}}
          wave: {}
          wave_at: {name: wave, pick: {whom: {from: players, min: 1, max: 1}}}
        """)
    (env := environment(game)).reset(seed=0)
    assert sorted(reachable(env)) == ["say bye", "say hello", "wave", "wave P1", "wave P2", "wave P3"]


@pytest.mark.parametrize(
    ("more", "reward", "expected"),
    [
        ({}, None, [0, 3, 6]),
        ({"wins": "lowest"}, None, [0, -3, -6]),
        ({}, "lead", [-3, 0, 3]),
        ({}, "win", [-0.5, -0.5, 1]),
        ({"wins": "me != players[1]"}, None, [1, -1, 1]),
    ],
)
def test_the_rewards_come_at_the_end(make_game, more, reward, expected):
    scoring = {"lines": {"seat": "3 * position(me, players)"}, **more}
    game = make_game(f"""
        flow: [{{each_player: players, do: [{{choose: go}}]}}]
        actions: {{go: {{}}}}
        scoring: {scoring}
        """)
    (env := environment(game, reward)).reset()
    take(env, "action go", "action go")
    assert [*env.rewards.values()] == [0, 0, 0]
    take(env, "action go")
    assert ([*env.rewards.values()], all(env.terminations.values())) == (expected, True)


def test_a_long_game_is_truncated():
    (env := environment(load("hearts"), "win", max_steps=2)).reset(seed=0)
    for _ in range(2):
        take(env, allowed(env)[0])
    assert (all(env.truncations.values()), any(env.terminations.values()), allowed(env)) == (True, False, [])


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_by_itself(duplicate):
    (env := environment(load("texas-holdem", stack=5000))).reset(seed=0)
    take(env, "action raise", "digit 4")
    take(other := duplicate(env), "digit 3", "digit 2", "digit 1")
    assert (env.game_state.history, str(other.game_state.history[0][1])) == ([], "raise 4321")


def test_it_renders_what_the_agent_to_act_sees():
    (env := pettingzoo_env("leduc-poker", render_mode="ansi")).reset(seed=0)
    own, other = (env.game_state.view(seat).zone("hand").cards[0].name for seat in (0, 1))
    assert (f"hand: {own}" in env.render(), other in env.render()) == (True, False)


def test_mistakes_are_named():
    env = environment(game := load("kuhn-poker"))
    with pytest.raises(cardforge.SetupError, match=r"call reset\(\) first"):
        env.step(0)
    env.reset()
    with pytest.raises(cardforge.IllegalMove, match=r"does not allow 99. It allows 0 \(action bet\), 2 \(action check"):
        env.step(99)
    for settings, words in [({"reward": "x"}, "no reward"), ({"max_steps": 0}, "1 or"), ({"render_mode": 1}, "ansi")]:
        with pytest.raises(cardforge.SetupError, match=words):
            environment(game, **settings)
    with pytest.raises(cardforge.SetupError, match="one side"):
        environment(load("hanabi"), "lead")


@pytest.mark.parametrize(("make", "module"), [(pettingzoo_env, "pettingzoo"), (openspiel_game, "pyspiel")])
def test_a_missing_library_names_the_extra(make, module, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(ImportError, match=r"'\.\[research\]'"):
        make("hearts")
