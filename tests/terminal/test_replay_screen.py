"""What `replay` shows in a small window."""

import io

import pytest
from rich.console import Console

from cardforge.saves.history import History, Seat
from cardforge.session.review import Review
from cardforge.terminal.play.replay import replay_in_terminal
from support import load, random_play

CLEAR = "\x1b[2J"


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(scope="module")
def history():
    """Random players hoard tickets."""
    game = load("ticket-to-ride", 5)
    history = History(game, [Seat("random")] * 5, 1)
    for seat, move in random_play(game.start(1), 1):
        history.add(str(move), seat)
    return history


def last_screen(history, monkeypatch, *typed):
    console = Console(file=io.StringIO(), width=80, height=24, force_terminal=True, color_system=None)
    monkeypatch.setattr("sys.stdin", Keyboard("".join(f"{line}\n" for line in (*typed, "q"))))
    monkeypatch.setenv("TERM", "xterm")
    replay_in_terminal(console, Review(history, all_open=True))
    return console.file.getvalue().rpartition(CLEAR)[2]


@pytest.mark.parametrize("from_the_end", [0, 1, 100])
def test_a_position_with_every_card_open_fits_above_the_prompt(history, monkeypatch, from_the_end):
    screen = last_screen(history, monkeypatch, len(history.moves) - from_the_end)
    assert len(screen[screen.index("Ticket to Ride: move") :].splitlines()) <= 23


def test_the_games_own_commands_work(history, monkeypatch):
    screen = last_screen(history, monkeypatch, "city vanc", "city paris")
    assert "Vancouver (VAN)" in screen
    assert "There is no city 'paris'." in screen
