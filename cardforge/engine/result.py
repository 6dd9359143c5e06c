"""How a game ended."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeAlias

from .log import Scored

Notes: TypeAlias = tuple[dict[str, list[tuple[str, int]]], ...]
Itemised: TypeAlias = tuple[Scored, int, Sequence[tuple[tuple[Any, ...], int]]]
"""A scoring step, its seat, and the (values for its note, points) of each item."""


class Result:
    __slots__ = ("_itemised", "_line_names", "_lines", "_notes", "_points", "scores", "tie_break", "winners")

    def __init__(
        self,
        scores: tuple[int, ...],
        winners: tuple[int, ...],
        line_names: Sequence[str],
        points: Sequence[Sequence[int]],
        tie_break: str | None,
        itemised: Sequence[Itemised],
        notes: Notes | None = None,
    ) -> None:
        self.scores = scores
        self.winners = winners
        self._line_names = line_names
        self._points = points
        self._lines: tuple[dict[str, int], ...] | None = None
        self.tie_break = tie_break
        """The label of the last tie-break that narrowed the winners."""
        self._itemised = itemised
        self._notes = notes

    @property
    def lines(self) -> tuple[dict[str, int], ...]:
        """By seat, the points on each scoring line."""
        if self._lines is None:
            self._lines = tuple(dict(zip(self._line_names, own, strict=True)) for own in self._points)
        return self._lines

    @property
    def notes(self) -> Notes:
        """By seat, the (text, points) behind each line that the rules itemise. Worded only when asked for."""
        if self._notes is None:
            self._notes = tuple({} for _ in self.scores)
            for kind, seat, items in self._itemised:
                for values, points in items:
                    if kind.note and (text := kind.note.fill(values)):
                        self._notes[seat].setdefault(kind.line, []).append((text, points))
        return self._notes

    def _parts(self) -> tuple[Any, ...]:
        return self.scores, self.winners, self._line_names, self._points, self.tie_break, (), self.notes

    def __reduce__(self) -> tuple[Any, ...]:
        return Result, self._parts()

    def __eq__(self, other: object) -> bool:
        return self._parts() == other._parts() if isinstance(other, Result) else NotImplemented

    def __repr__(self) -> str:
        return f"Result(scores={self.scores}, winners={self.winners}, lines={self.lines})"
