"""Writes a CSV row for each game."""

from __future__ import annotations

import csv
from collections.abc import Sequence
from typing import Protocol

from ...engine.wording import player_name
from ...game import Game
from .batches import Row
from .shape import shape_of

SHEET_OPENING = "game,seed,"

_FORMULA_STARTS = ("=", "+", "-", "@")


class Writable(Protocol):
    def write(self, text: str, /) -> object: ...


class Sheet:
    def __init__(self, file: Writable, games: Sequence[Game], compared: str | None) -> None:
        self._writer = csv.writer(file)
        self._settings = [[_cell(game.options[compared])] if compared else [] for game in games]
        self._names = [player_name(seat) for seat in range(games[0].players)]
        lines = shape_of(games[0]).lines
        results = [
            "decisions",
            "winners",
            *(f"{name} score" for name in self._names),
            *(f"{name}: {line}" for name in self._names for line in lines),
        ]
        self._blanks = [""] * len(results)
        self._headings = ["game", "seed", *([f"option {compared}"] if compared else []), "end", *results, "error"]

    def write(self, rows: Sequence[Row]) -> None:
        """The headings wait for the first rows, so that a run which never starts writes nothing."""
        if self._headings:
            self._writer.writerow(self._headings)
            self._headings = []
        self._writer.writerows(map(self._cells, rows))

    def _cells(self, row: Row) -> list[object]:
        start = [row.deal.number + 1, row.deal.seed, *self._settings[row.deal.variant]]
        if row.breakdown is not None:
            return [*start, row.breakdown.kind, *self._blanks, _cell(row.breakdown.message)]
        winners = " ".join(self._names[seat] for seat in row.winners)
        points = [amount for own in row.points for amount in own]
        return [*start, "finished", row.decisions, winners, *row.scores, *points, ""]


def _cell(value: object) -> object:
    """Keeps a spreadsheet from running text as a formula."""
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str):
        return value
    text = " ".join(value.split())
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text
