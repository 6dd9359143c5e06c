"""Counts that stay the same size however many games go in.

They hold whole numbers only, so totals are exact and do not depend on how the games were split into batches.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, Self

from attrs import Factory, define, fields

MAX_BINS = 1024


@define
class RunningStats:
    """Whole numbers: their exact sums and extremes, and a histogram whose bins double in width when it is full."""

    count: int = 0
    total: int = 0
    squares: int = 0
    least: int = 0
    most: int = 0
    shift: int = 0
    bins: Counter[int] = Factory(Counter)
    """By `value >> shift`."""

    @classmethod
    def of(cls, values: Iterable[int]) -> RunningStats:
        bins = Counter(values)
        total = sum(value * times for value, times in bins.items())
        squares = sum(value * value * times for value, times in bins.items())
        stats = cls(bins.total(), total, squares, min(bins, default=0), max(bins, default=0), 0, bins)
        stats._fit()
        return stats

    def update(self, other: RunningStats) -> None:
        if not other.count:
            return
        self.least = min(self.least, other.least) if self.count else other.least
        self.most = max(self.most, other.most) if self.count else other.most
        self.count += other.count
        self.total += other.total
        self.squares += other.squares
        self._widen(max(other.shift - self.shift, 0))
        for key, times in other.bins.items():
            self.bins[key >> (self.shift - other.shift)] += times
        self._fit()

    def _fit(self) -> None:
        while len(self.bins) > MAX_BINS:
            self._widen(1)

    def _widen(self, bits: int) -> None:
        if bits:
            narrow, self.bins = self.bins, Counter()
            for key, times in narrow.items():
                self.bins[key >> bits] += times
            self.shift += bits


class StatsByKey(dict[object, RunningStats]):
    def __missing__(self, key: object) -> RunningStats:
        return self.setdefault(key, RunningStats())

    def update(self, other: StatsByKey) -> None:  # type: ignore[override]
        for key, stats in other.items():
            self[key].update(stats)


class Unmeasured(NamedTuple):
    """Why a measure has no value in a game."""

    message: str
    game: str
    """The command that plays that game again, or its saved file."""


class FirstByName(dict[str, Unmeasured]):
    def update(self, other: FirstByName) -> None:  # type: ignore[override]
        for name, first in other.items():
            self.setdefault(name, first)


@define
class _Mergeable:
    def update(self, other: Self) -> None:
        for field in fields(type(self)):
            getattr(self, field.name).update(getattr(other, field.name))


@define
class Sums(_Mergeable):
    """By name: the games in which a thing came up, its amount over all sides, and its amount over those that won."""

    games: Counter[str] = Factory(Counter)
    sides: Counter[str] = Factory(Counter)
    winners: Counter[str] = Factory(Counter)


@define
class ActionCounts(_Mergeable):
    """What sides do any number of times in a game, by name."""

    times: Sums = Factory(Sums)
    """How often it was done. In `taken` a side counts once."""
    taken: Sums = Factory(Sums)
    excess: Counter[str] = Factory(Counter)
    """How many more times a game's winners did it than their share, times the number of sides."""
    excess_variance: Counter[str] = Factory(Counter)
    """Its variance if each game's winners were drawn by lot, times one less than the number of sides."""


@define
class Tally(_Mergeable):
    """The games of one variant. Only `skill` has those of the skill test."""

    failed: Counter[str] = Factory(Counter)
    """By the kind of failure. All else is of finished games."""
    winner_counts: Counter[int] = Factory(Counter)
    """Games, by how many sides won."""
    wins: Counter[int] = Factory(Counter)
    """By side."""
    tie_breaks: Counter[str] = Factory(Counter)
    stats: StatsByKey = Factory(StatsByKey)
    """By "score", ("score", side), "winning score", "decisions" and "gap"."""
    changes: StatsByKey = Factory(StatsByKey)
    """Each figure less that of the first variant on the same seed."""
    points: Sums = Factory(Sums)
    actions: ActionCounts = Factory(ActionCounts)
    uses: ActionCounts = Factory(ActionCounts)
    """By card, action and pick."""
    picked: Sums = Factory(Sums)
    held: Sums = Factory(Sums)
    measures: StatsByKey = Factory(StatsByKey)
    unmeasured: Counter[str] = Factory(Counter)
    """By measure, the games in which it failed."""
    first_unmeasured: FirstByName = Factory(FirstByName)
    skill: Counter[bool] = Factory(Counter)
    """The stronger bot's games, by whether it won."""
