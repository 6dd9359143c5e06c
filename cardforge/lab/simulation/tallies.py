"""Counts that stay the same size however many games go in.

They hold whole numbers only, so totals are exact and do not depend on how the games were split into batches.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from attrs import Factory, define, fields

MAX_BINS = 1024


@define
class Spread:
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
    def of(cls, values: Iterable[int]) -> Spread:
        bins = Counter(values)
        total = sum(value * times for value, times in bins.items())
        squares = sum(value * value * times for value, times in bins.items())
        spread = cls(bins.total(), total, squares, min(bins, default=0), max(bins, default=0), 0, bins)
        spread._fit()
        return spread

    def update(self, other: Spread) -> None:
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


class Spreads(dict[object, Spread]):
    def __missing__(self, key: object) -> Spread:
        return self.setdefault(key, Spread())

    def update(self, other: Spreads) -> None:  # type: ignore[override]
        for key, spread in other.items():
            self[key].update(spread)


class _Sum:
    __slots__ = ()

    def update(self, other: _Sum) -> None:
        for field in fields(type(self)):  # type: ignore[arg-type]
            getattr(self, field.name).update(getattr(other, field.name))


@define
class Usage(_Sum):
    """By name: in how many games a thing came up, for how many sides, and how many of those sides won."""

    games: Counter[str] = Factory(Counter)
    sides: Counter[str] = Factory(Counter)
    winners: Counter[str] = Factory(Counter)


@define
class Amounts(_Sum):
    """By name: a sum over the sides that won, and over the others."""

    winners: Counter[str] = Factory(Counter)
    others: Counter[str] = Factory(Counter)


@define
class Tally(_Sum):
    """The finished games of one variant."""

    outcomes: Counter[tuple[int, ...]] = Factory(Counter)
    """By the sides that won."""
    tie_breaks: Counter[str] = Factory(Counter)
    spreads: Spreads = Factory(Spreads)
    """By ("score", side), "winning score", "decisions" and "gap"."""
    changes: Spreads = Factory(Spreads)
    """Each measure less that of the first variant on the same seed."""
    points: Amounts = Factory(Amounts)
    scored: Counter[str] = Factory(Counter)
    """The games in which a line gave or took points."""
    moves: Amounts = Factory(Amounts)
    excess: Counter[str] = Factory(Counter)
    """By action: how many more times a game's winners took it than their share, times the number of sides."""
    chance: Counter[str] = Factory(Counter)
    """The variance of `excess` if each game's winners were drawn by lot, times one less than the number of sides."""
    actions: Usage = Factory(Usage)
    picked: Usage = Factory(Usage)
    held: Usage = Factory(Usage)
    skill: Counter[bool] = Factory(Counter)
    """The stronger bot's games, by whether it won."""
