"""Each game's own table fits the rows that a busy screen leaves for it."""

import io
import itertools
import re

import pytest
from rich.console import Console

from cardforge.knowledge.view import with_labels
from cardforge.terminal.screen.table_view import table_rows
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
    for seat, _ in itertools.islice(random_play(state, 1), 0, 400, 31):
        view = with_labels(state.view(seat), NAMES[:players], ["cyan"] * players)
        rows = [row.plain for row in table_rows(console, game, view, height)]
        assert not re.search(r"\bP\d", "\n".join(rows))
        assert NAMES[1] in "".join(rows) or not any(NAMES[2] in row for row in rows)
        assert len(rows) <= height, "\n".join(rows)
        assert max(map(len, rows)) <= width


@pytest.mark.parametrize(("height", "kept"), [(None, "abbbcc"), (6, "abbbcc"), (5, "bbbcc"), (3, "acc"), (1, "a")])
def test_cuts_are_made_in_order_and_taken_back_if_not_needed(height, kept):
    assert fitted(lambda cuts: [line for line in "abbbcc" if line not in cuts], "abc", height) == list(kept)
