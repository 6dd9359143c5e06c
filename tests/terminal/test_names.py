"""Names, colours and who starts."""

import json

import pytest

from cardforge.saves.history import Seat
from cardforge.session.seating import colors_of
from cardforge.terminal.screen.names import Names
from support import load


def test_names_are_in_the_log_the_score_sheet_the_save_and_the_replay(piped, duel, tmp_path):
    flags = f"--seats human,human --names Ann,[b]Bo --colors pink --first [b]bo --save {tmp_path}/game.json"
    played = piped(f"play {duel} {flags}", "lay ruby", "lay flint", "color yellow", "lay opal", "name Cy", "lay slate")
    saved = json.loads((tmp_path / "game.json").read_text())
    assert (saved["names"], saved["colors"]) == (["[b]Bo", "Cy"], ["yellow", "pink"])
    assert saved["moves"][0] == saved["moves"][0] | {"seat": 0, "move": "lay ruby"}
    assert "Ann lays a card." in played.output
    for output in (played.output, piped(f"replay {tmp_path}/game.json --side cy").output):
        assert "[b]Bo (human) Cy (human)" in " ".join(output.split())
        assert "[b]Bo wins." in output
        assert "P1" not in output


@pytest.mark.parametrize("typed", ["Mary", "mar", "P2"])
def test_a_move_may_name_a_player(piped, typed):
    rank = load("go-fish", 3).start(1).view(0).zone("hand").cards[0].rank
    played = piped("play go-fish --seats human,random,random --names Ann,Mary --seed 1", f"ask {typed} {rank}", "log")
    assert "Ann asks Mary for" in played.output


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--names Ann,ann", "two players cannot both be called ann"),
        ("--names P2", "two players cannot both be called P2"),
        ("--names A,B,C", "3 names for 2 seats"),
        (f"--names {'x' * 25}", "at most 24 letters"),
        ("--colors red,Red", "cannot both be red"),
        ("--colors reed", "did you mean 'red'"),
        ("--names Ann --first Bo", "choose from Ann, Oak or random"),
    ],
)
def test_a_seating_that_cannot_be_is_refused(piped, flags, cause):
    refused = piped(f"play kuhn-poker {flags}")
    assert (refused.exit_code > 0, cause in refused.stderr) == (True, True)


def test_the_new_commands_leave_short_moves_alone(piped):
    assert "P2 calls" in piped("play kuhn-poker --seats human,human --seed 1", "bet", "c", "log").output


def test_colours_that_nobody_chose_are_the_first_that_are_left():
    assert colors_of([Seat(), Seat(color="teal"), Seat(color="no such")]) == ["red", "teal", "green"]


def test_long_names_are_cut_for_the_table_and_stay_apart():
    game = load("go-fish", 3)
    names = Names.of(game, [Seat(name=name) for name in ("Christopher A", "Christopher B", "Maximiliana")])
    assert names.label(game.start(0).view(0)).names == ("Christop.1", "Christop.2", "Maximilia.")
