"""Games, states, views and moves in other processes."""

import copy
import json
import os
import pickle
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest

import cardforge
from cardforge.lab.scenarios.arrange import arrange
from support import VARIED, all_of_view, fingerprint, load, play, random_play, write_ruleset

ELSEWHERE = """
import json, pickle, sys
from support import all_of_view, fingerprint, random_play
answers = []
for game, state, view in pickle.load(sys.stdin.buffer):
    assert state.game is game is view.sample(0).game
    moves = [(seat, move) for seat, move in random_play(state, 1)]
    answers.append((json.dumps([all_of_view(view), state.to_dict(), state.view(0).log()]), moves, fingerprint(game, 8)))
pickle.dump(answers, sys.stdout.buffer)
"""


def midway(name, decisions=21):
    """Some way into a random game, but before its end."""
    state = load(name).start(7)
    return [state.copy() for _ in islice(random_play(state, 7), decisions)][-1]


def elsewhere(*things):
    settings = os.environ | {"PYTHONHASHSEED": "5", "PYTHONPATH": str(Path(__file__).parents[1])}
    done = subprocess.run([sys.executable, "-c", ELSEWHERE], input=pickle.dumps(things), env=settings, stdout=-1)
    return pickle.loads(done.stdout)


def test_in_another_process_every_game_goes_on_alike_and_a_seed_gives_the_same_game():
    states = [midway(name) for name in cardforge.games()]
    views = [state.view(state.to_act[0]) for state in states]
    answers = elsewhere(*((state.game, state, view) for state, view in zip(states, views, strict=True)))
    for state, view, (described, moves, from_a_seed) in zip(states, views, answers, strict=True):
        for seat, move in moves:
            state.apply(move, seat)
        assert state.result is not None
        assert described == json.dumps([all_of_view(view), state.to_dict(), state.view(0).log()])
        assert from_a_seed == fingerprint(state.game, 8)


def test_a_game_takes_its_files_and_local_plugins_with_it(tmp_path):
    (plugin := tmp_path / "dice.py").write_text("def register(plugin): plugin.function(lambda: 6, 'die')")
    rules = "format: 1\nplayers: 1\nflow: [{choose: go, by: first_player}, say: '{die()}']\nactions: {go: {}}"
    game = cardforge.load(path := write_ruleset(tmp_path, rules), plugins=[plugin])
    plugin.unlink()
    path.unlink()
    ((described, *_),) = elsewhere((game, state := game.start(0), state.view(0)))
    assert json.loads(described)[-1] == ["P1: go", "6"]


@pytest.mark.parametrize("name", VARIED)
@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_pickled_view_answers_as_the_view_does(name, seat):
    for state in (midway(name, 2), midway(name)):
        view = state.view(seat and seat % state.game.players)
        again = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(view))))
        assert all_of_view(again) == all_of_view(view)
        assert again.moves() == view.moves()


def test_views_that_differ_only_in_secrets_are_pickled_alike():
    """P1 has the same hand in both. The others' hands, a sealed pass, the seed and the stock's order all differ."""
    game, own = load("hearts"), "2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC"
    pickles = set()
    for seed in range(4):
        state = arrange(game, "exchange", {"hand": {0: own}}, seed=seed)
        state.apply(state.moves(1)[seed], 1)
        play(state, "pass 2C 3C 4C")
        pickles.add(pickle.dumps(state.view(0)))
    assert len(pickles) == 1
    assert str(pickle.loads(pickles.pop()).sealed) == "pass 2C 3C 4C"


def test_a_pickled_view_of_a_played_game_holds_no_unseen_move(make_game):
    game = make_game("""
        flow: [{deal: 2, from: deck, to: hand}, {choose: bury, by: first_player}, {choose: bury, by: first_player}]
        actions: {bury: {pick: {card: me.hand}, quiet: true, tell: "{card.rank}", do: [{move: card, to: deck}]}}
        """)
    one, other = (play(game.start(seed), move) for seed, move in ((1, "bury AH"), (2, "bury JH")))
    assert pickle.dumps(one.view(1)) == pickle.dumps(other.view(1))
    assert pickle.dumps(one.view(0)) != pickle.dumps(other.view(0))


def test_a_pickled_sample_holds_nothing_of_the_true_game():
    game = load("kuhn-poker")
    deals = [state for state in map(game.start, range(20)) if state.view(0).zone("hand").cards[0].name == "K"]
    assert len({state.view(1).zone("hand").cards for state in deals}) == 2
    assert len({pickle.dumps(state.view(0).sample(3)) for state in deals}) == 1


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))])
def test_a_long_game_is_cloned_whole_and_apart(clone):
    state = load("hearts", target=300).start(0)
    list(islice(random_play(state, 0), 1500))
    game, twin, move = clone((state.game, state, state.moves(state.to_act[0])[0]))
    assert (game, twin.seed, twin.history, twin.view(2).log()) == (state.game, 0, state.history, state.view(2).log())
    twin.apply(move, state.to_act[0])
    assert len(twin.history) == len(state.history) + 1
    assert move.picks == state.moves(state.to_act[0])[0].picks
