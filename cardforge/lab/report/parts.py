"""The parts that a simulation's report is made of, whether it is printed or made into a page."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from ..simulation.estimates import Bar, Mean, Rate


class DataTable(NamedTuple):
    """Rows of text under headings."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    folded_as: str | None = None
    """A long table has this label on the page, where it opens on a click. The terminal leaves it out."""
    leans: Mapping[tuple[int, int], int] = {}
    """By row and column: 1 or -1 for a figure that is high or low beyond chance. The page marks those."""


class Histogram(NamedTuple):
    title: str
    bars: Sequence[Bar]


class RateChart(NamedTuple):
    """Rates with their intervals. A table beside it has the same figures, so the terminal leaves it out."""

    title: str
    rates: Sequence[tuple[str, Rate]]
    fair_share: float | None


class IntervalChart(NamedTuple):
    """Shares, or changes in them, with their intervals. The terminal leaves it out."""

    title: str
    shares: Sequence[tuple[str, Mean]]


class BarChart(NamedTuple):
    """A bar for each amount. A table beside it has the same figures, so the terminal leaves it out."""

    title: str
    amounts: Sequence[tuple[str, float]]


class Notes(NamedTuple):
    """Sentences that each start a line, and then perhaps something to copy, which is never wrapped."""

    lines: Sequence[str]
    to_copy: str = ""


Part: TypeAlias = DataTable | Histogram | RateChart | IntervalChart | BarChart | Notes


class Section(NamedTuple):
    question: str
    answer: Sequence[str]
    parts: Sequence[Part] = ()


def listed(names: Sequence[str], most: int = 12) -> str:
    names = [*names[:most], f"{len(names) - most:,} more"] if len(names) > most else names
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def percent(share: float) -> str:
    """A share as a percentage. What happened, or failed to, at least once is never shown as 0 or 100."""
    return "<0.1%" if 0 < share < 0.0005 else ">99.9%" if 0.9995 <= share < 1 else f"{share:.1%}"


def number(value: float | None, sign: str = "-") -> str:
    return "-" if value is None else f"{value:{sign}z,.{2 if abs(value) < 10 else 1}f}"


def rate_text(rate: Rate | Mean | None) -> str:
    if rate is None or rate.low is None or rate.high is None:
        return "-"
    return f"{percent(rate.value)} ({100 * rate.low:.1f}-{100 * rate.high:.1f})"


def mean_text(mean: Mean, scale: int = 1, sign: str = "-") -> str:
    value = number(mean.value * scale, sign)
    if mean.low is None or mean.high is None:
        return value
    return f"{value} ({number(mean.low * scale, sign)} to {number(mean.high * scale, sign)})"


def span(bar: Bar) -> str:
    return f"{bar.least:,}" if bar.least == bar.most else f"{bar.least:,} to {bar.most:,}"
