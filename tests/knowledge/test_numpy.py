"""NumPy's integers count as integers, and none gets into the game."""

import json

import numpy as np
import pytest

import cardforge
from support import load, play


def test_a_game_played_with_numpy_integers_is_the_same_game(tmp_path):
    def played(number):
        game = cardforge.load("go-fish", number(3), {"pairs": True})
        state, bot = game.start(number(4)), cardforge.bot("random", game, number(1))
        for _ in range(20):
            view = state.view(seat := number(state.to_act[0]))
            move = bot.choose(view).to_dict()
            move["picks"] = {name: number(one) if type(one) is int else one for name, one in move["picks"].items()}
            state.apply(move, seat)
        cardforge.save(state, tmp_path / "game.json")
        events = [event.to_dict() for event in view.events(number(2))]
        sizes = [view.seat, view.zone("hand", number(1)).size, len(state.moves(seat)), game.players, state.seed]
        return json.dumps([state.to_dict(), events, sizes, view.sample(number(9)).to_dict(), state.history[-1][0]])

    assert played(np.int64) == played(np.uint8) == played(int)


def test_an_option_and_a_plugins_answer_may_be_numpy_integers(make_game, tmp_path):
    (plugin := tmp_path / "sums.py").write_text(
        "import numpy as np\n"
        "def register(plugin):\n"
        "    plugin.function(lambda n: np.int32(n) * 2, 'twice')\n"
        "    plugin.scoring_hook(lambda table, seat: np.int64(seat), 'seat')\n"
    )
    rules = "options: {n: 1}\nvars: {v: 0}\nflow: [{set: v, to: twice(n)}]\nscoring: {lines: {seat: {hook: seat}}}"
    state = make_game(rules, options={"n": np.int16(4)}, plugins=[plugin]).start(0)
    assert json.dumps([state.to_dict()["vars"], state.result.scores]) == '[{"v": 8}, [0, 1, 2]]'


def test_a_fraction_is_still_no_seat_or_seed():
    game = load("kuhn-poker")
    for ask in (lambda: game.start(np.float64(1)), lambda: play(game.start(0)).view(0.5)):
        with pytest.raises(cardforge.SetupError, match="whole number"):
            ask()
