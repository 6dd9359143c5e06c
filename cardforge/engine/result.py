"""How a game ended."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, TypeAlias

from attrs import define

from .log import Scored

Notes: TypeAlias = tuple[dict[str, list[tuple[str, int]]], ...]
Itemised: TypeAlias = tuple[Scored, int, Sequence[tuple[tuple[Any, ...], int]]]
"""A scoring step, its seat, and the (values for its note, points) of each item."""


@define(eq=False, repr=False, slots=False)
class Result:
    """The scores and winners, by seat. What only a score sheet needs is worked out when it is asked for."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]
    _line_names: Sequence[str]
    _points: Sequence[Sequence[int]]
    tie_break: str | None
    """The label of the last tie-break that narrowed the winners."""
    _itemised: Sequence[Itemised]

    @cached_property
    def lines(self) -> tuple[dict[str, int], ...]:
        """By seat, the points on each scoring line."""
        return tuple(dict(zip(self._line_names, own, strict=True)) for own in self._points)

    @cached_property
    def notes(self) -> Notes:
        """By seat, the (text, points) behind each line that the rules itemise."""
        notes: Notes = tuple({} for _ in self.scores)
        for kind, seat, items in self._itemised:
            for values, points in items:
                if kind.note and (text := kind.note.fill(values)):
                    notes[seat].setdefault(kind.line, []).append((text, points))
        return notes

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("scores", "winners", "tie_break", "lines", "notes")}

    def __eq__(self, other: object) -> bool:
        return self.__getstate__() == other.__getstate__() if isinstance(other, Result) else NotImplemented

    def __repr__(self) -> str:
        return f"Result(scores={self.scores}, winners={self.winners}, lines={self.lines})"
