"""Each game's own table fits the rows that a busy screen leaves for it."""

import io
import itertools

import pytest
from rich.console import Console

from cardforge.terminal.screen.table_view import table_rows
from cardforge_games.display import fitted
from support import load, random_play

ROWS_AROUND_THE_TABLE = {24: 11, 40: 13}


@pytest.mark.parametrize(("width", "window"), [(80, 24), (120, 40)])
@pytest.mark.parametrize(
    ("name", "players"),
    [
        ("bacchus", 5),
        ("igels", 4),
        ("masters-gallery", 5),
        ("musketeers", 4),
        ("ticket-to-ride", 5),
        ("ticket-to-ride-cards", 4),
    ],
)
def test_the_table_fits_with_the_most_players(name, players, width, window):
    game, height = load(name, players), window - ROWS_AROUND_THE_TABLE[window]
    console, state = Console(file=io.StringIO(), width=width, height=window), game.start(1)
    for seat, _ in itertools.islice(random_play(state, 1), 0, 400, 31):
        rows = [row.plain for row in table_rows(console, game, state.view(seat), height)]
        assert len(rows) <= height, "\n".join(rows)
        assert max(map(len, rows)) <= width


@pytest.mark.parametrize(("height", "kept"), [(None, "abbbcc"), (6, "abbbcc"), (5, "bbbcc"), (3, "acc"), (1, "a")])
def test_cuts_are_made_in_order_and_taken_back_if_not_needed(height, kept):
    assert fitted(lambda cuts: [line for line in "abbbcc" if line not in cuts], "abc", height) == list(kept)
