"""What happened since a player last looked."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Self

from rich.console import Console
from rich.text import Text

from ...knowledge.events import Event
from ...knowledge.view import lines_in
from .names import Names
from .rows import Flow, rows_of

_DEED = re.compile(r"(P\d+) ([^.]+)\.")


class News:
    """The new lines of the log.

    `own` counts the lines at the start that the reader knows already, since they tell of their own move. Lines that are
    `routine` are left out where room is short.
    """

    def __init__(self, names: Names, lines: Sequence[str], own: int = 0, routine: Container[str] = ()) -> None:
        self._routine = routine
        self.names, self._lines, self._own = names, lines, own

    @classmethod
    def of(cls, names: Names, events: list[Event], reader: int) -> Self:
        others = (at for at, event in enumerate(events) if event.kind == "move" and event.to_dict()["seat"] != reader)
        pairs = (pair for pair in pairwise(events) if pair[1].kind == "shuffle")
        shuffling = lines_in([event for pair in pairs for event in pair if event.kind in ("cards", "shuffle")])
        return cls(names, lines_in(events), len(lines_in(events[: next(others, 0)])), {*shuffling})

    def __bool__(self) -> bool:
        return bool(self._lines)

    @property
    def lines(self) -> list[Text]:
        return [*map(self.names.put_in, _folded(self._lines))]

    def rows(
        self, console: Console, height: int | None = None, side_by_side: bool = False, has_log: bool = True
    ) -> list[Text]:
        """A row for each line if there is room; otherwise side by side; otherwise only the latest."""
        rows = rows_of(console, Text("\n").join(self.lines))
        if height is None or (len(rows) <= height and not side_by_side):
            return rows
        own, others = self._joined(self._lines[: self._own]), self._joined(self._lines[self._own :])
        items = [*own, *others]
        for first in range(max(len(items) - height * console.width // 8, 0), len(items)):
            earlier = [Text("(more: 'log')" if has_log else "(and earlier)", "dim")] * (first > len(own))
            rows = rows_of(console, Flow([*earlier, *items[first:]], "  "))
            if len(rows) <= height:
                break
        return rows

    def height_for_others(self, console: Console) -> int:
        """The fewest rows that tell all that the other players did."""
        return len(rows_of(console, Flow(self._joined(self._lines[self._own :]), "  ")))

    def _joined(self, lines: Sequence[str]) -> list[Text]:
        """What one player did in a row is one sentence."""
        items: list[str] = []
        for doer, run in groupby(
            (one for one in lines if one not in self._routine), lambda line: (deed := _DEED.fullmatch(line)) and deed[1]
        ):
            deeds = _folded([line[len(doer) + 1 : -1] if doer else line for line in run])
            items += [f"{doer} {'; '.join(deeds)}."] if doer else deeds
        return [*map(self.names.put_in, items)]


def _folded(lines: Sequence[str]) -> Iterator[str]:
    for line, alike in groupby(lines):
        yield line if (count := len(list(alike))) == 1 else f"{line} (x{count})"
