"""Each game's own table fits the rows that a busy screen leaves for it."""

import io
import itertools
import re
from functools import partial

import pytest
from rich.console import Console

import cardforge
from cardforge.game import reader_for
from cardforge.knowledge.view import lines_in, with_labels
from cardforge.terminal.play.decision import Decision
from cardforge.terminal.screen.move_list import MoveList
from cardforge.terminal.screen.names import Names
from cardforge.terminal.screen.news import News
from cardforge.terminal.screen.table_view import table_rows
from cardforge.terminal.screen.turn import decision_rows
from cardforge_games.display import fitted
from support import load, random_play

ROWS_AROUND_THE_TABLE = {24: 11, 40: 13}
NAMES = ["Wilhelmina", "[b]Max[/b]", "Alexandria", "Bartholome", "Evangeline"]


@pytest.mark.parametrize(("width", "window"), [(80, 24), (120, 40)])
@pytest.mark.parametrize(
    ("name", "players"),
    [
        ("bacchus", 5),
        ("igels", 4),
        ("modern-art-cards", 5),
        ("musketeers", 4),
        ("ticket-to-ride", 5),
        ("ticket-to-ride-cards", 4),
    ],
)
def test_the_table_fits_with_the_most_players(name, players, width, window):
    game, height = load(name, players), window - ROWS_AROUND_THE_TABLE[window]
    console, state = Console(file=io.StringIO(), width=width, height=window), game.start(1)
    for seat, _ in itertools.islice(random_play(state, 1), 0, 400, 57):
        view = with_labels(state.view(seat), NAMES[:players], ["cyan"] * players)
        rows = [row.plain for row in table_rows(console, game, view, height)]
        assert not re.search(r"\bP\d", "\n".join(rows))
        assert NAMES[1] in "".join(rows) or not any(NAMES[2] in row for row in rows)
        assert len(rows) <= height, "\n".join(rows)
        assert max(map(len, rows)) <= width


@pytest.mark.parametrize(("height", "kept"), [(None, "abbbcc"), (6, "abbbcc"), (5, "bbbcc"), (3, "acc"), (1, "a")])
def test_cuts_are_made_in_order_and_taken_back_if_not_needed(height, kept):
    assert fitted(lambda cuts: [line for line in "abbbcc" if line not in cuts], "abc", height) == list(kept)


@pytest.mark.parametrize(("name", "players"), [("bacchus", 5), ("modern-art-cards", 5), ("igels", 4)])
def test_a_small_window_tells_what_the_opponents_did(name, players):
    """In full, or summed up by the table. Only the screens with most news are drawn."""
    game, console = load(name, players), Console(file=io.StringIO(), width=80, height=24)
    state, bot, names = game.start(1), cardforge.bot("heuristic", game, 1), Names(NAMES[:players], [""] * players)
    turns, read = [], 0
    while state.result is None:
        view = state.view(state.to_act[0])
        if view.seat == 0:
            turns.append((events := view.events(read), names.label(view)))
            read += len(events)
        state.apply(bot.choose(view), view.seat)
    for events, view in sorted(turns, key=lambda turn: -len(lines_in(turn[0])))[:4]:
        moves = MoveList(view, Decision(reader_for(game), view, True).choices, names)
        table = partial(table_rows, console, game, view)
        screen = "\n".join(row.plain for row in decision_rows(console, "", table, News.of(names, events, 0), moves, ""))
        assert "'log'" not in screen or "Lately" in screen, screen
        assert len(screen.splitlines()) < 24
