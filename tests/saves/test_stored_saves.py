"""The stored saves stand for players' games. If one fails, mend the code, never the file."""

import json
import random
import runpy
from pathlib import Path

import pytest

import cardforge
from cardforge.saves.restoring import read_history
from cardforge.terminal.console import open_console
from cardforge.terminal.screen.table_view import table_rows
from support import names, play

SCRIPT = runpy.run_path(str(Path(__file__).with_name("store_missing.py")))
STORED = sorted(SCRIPT["STORED"].glob("*.json"))


def test_each_included_game_has_one():
    assert set(SCRIPT["included_games"]()) <= {path.stem for path in STORED}, "run tests/saves/store_missing.py"
    assert {json.loads(path.read_text())["result"] is None for path in STORED} == {True, False}


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_it_opens_and_can_be_shown_and_played_on(path):
    saved, history = json.loads(path.read_text()), read_history(path)
    assert history.to_dict()["moves"] == [{"seat": move["seat"], "move": move["move"]} for move in saved["moves"]]
    assert history.outcome() == saved["result"]
    state, chooser = history.states[-1], random.Random(0)
    assert table_rows(open_console(), history.game, state.view(0))
    for _ in range(50):
        if state.result is None:
            state.apply(chooser.choice(state.moves(state.to_act[0])), state.to_act[0])


def test_format_1_goes_on_by_the_meanings_that_it_began_with(tmp_path):
    """This save's rules use everything that format 2 corrected. Its deck is A A B C D E F G, with G on top."""
    state = cardforge.restore(SCRIPT["STORED"] / "old-meanings.json")
    assert state.view(0).log()[:2] == ["Somebody is out.", "On top is F."]
    assert names(state, "row") == ["A", "B"]
    cardforge.save(play(state, "take 2"), path := tmp_path / "again.json")
    assert json.loads(path.read_text())["format"] == 1
    assert names(cardforge.restore(path), "taken") == ["G", "F", "E", "D"]


def test_the_script_writes_only_what_is_missing(tmp_path):
    (tmp_path / "hearts.json").write_text("old")
    assert SCRIPT["store_missing"](tmp_path, ["hearts", "kuhn-poker"]) == [tmp_path / "kuhn-poker.json"]
    assert (tmp_path / "hearts.json").read_text() == "old"
    assert read_history(tmp_path / "kuhn-poker.json").outcome() is not None
