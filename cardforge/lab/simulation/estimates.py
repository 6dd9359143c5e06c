"""Rates and means with their 95% intervals."""

from collections import Counter
from math import gcd, hypot, sqrt
from statistics import NormalDist

from attrs import frozen

from .tallies import RunningStats

_BARS = 16
_DIGITS = 6
_FEWEST_PAIRS = 8
"""A few games can all differ alike by chance, which gives an interval of no width."""


def z_for(comparisons: int = 1) -> float:
    """How many standard errors chance exceeds one time in twenty, in any of so many comparisons (Bonferroni)."""
    return NormalDist().inv_cdf(1 - 0.025 / max(comparisons, 1))


@frozen
class Rate:
    count: int
    of: int
    value: float
    low: float
    high: float


@frozen
class Mean:
    value: float
    low: float | None
    """None after a single game, as is `high`."""
    high: float | None


@frozen
class Bar:
    least: int
    most: int
    count: int


@frozen
class Distribution:
    mean: float
    deviation: float
    least: int
    p5: int
    median: int
    p95: int
    most: int
    histogram: list[Bar]


def ratio(amount: float, among: int) -> float:
    return round(amount / among, _DIGITS)


def rate(count: int, of: int, z: float = z_for()) -> Rate:
    low, high = (abs(round(end, _DIGITS)) for end in wilson_ends(count, of, z))
    return Rate(count, of, ratio(count, of), low, high)


def wilson_ends(count: float, of: int, z: float) -> tuple[float, float]:
    """Wilson's interval, which holds up for small counts and near 0 and 1."""
    centre = count + z * z / 2
    reach = z * sqrt(count * (of - count) / of + z * z / 4)
    return (centre - reach) / (of + z * z), (centre + reach) / (of + z * z)


def compare_rates(one: Rate, other: Rate) -> int:
    """1 or -1 if `one` is higher or lower beyond chance, by Newcombe's interval for a difference; else 0."""
    gain = one.value - other.value
    if gain > hypot(one.value - one.low, other.high - other.value):
        return 1
    return -1 if -gain > hypot(one.high - one.value, other.value - other.low) else 0


def mean(stats: RunningStats, divisor: int = 1) -> Mean:
    value = stats.total / stats.count
    if stats.count < 2:
        return Mean(ratio(value, divisor), None, None)
    reach = student_t(stats.count - 1) * _deviation(stats) / sqrt(stats.count)
    return Mean(ratio(value, divisor), ratio(value - reach, divisor), ratio(value + reach, divisor))


def share(stats: RunningStats, divisor: int = 1) -> Mean:
    """The mean of values from 0 to 1, with Wilson's interval. It is on the wide side if they can lie between."""
    low, high = (abs(round(end, _DIGITS)) for end in wilson_ends(stats.total / divisor, stats.count, z_for()))
    return Mean(ratio(stats.total, stats.count * divisor), low, high)


def paired_ends(total: float, squares: float, count: int) -> tuple[float, float]:
    """Bonett and Price's interval for paired changes from -1 to 1, which is never of no width."""
    pairs = count + 2
    centre = total / pairs
    reach = z_for() * sqrt(((squares + 2) / pairs - centre**2) / pairs)
    return max(centre - reach, -1), min(centre + reach, 1)


def rate_change(stats: RunningStats, divisor: int = 1) -> Mean:
    """The mean of paired changes from -1 to 1."""
    ends = paired_ends(stats.total / divisor, stats.squares / divisor**2, stats.count)
    low, high = (round(end, _DIGITS) for end in ends)
    return Mean(ratio(stats.total, stats.count * divisor), low, high)


def lean_of(change: Mean, comparisons: int, pairs: int) -> int:
    """1 or -1 if a change is above or below zero by more than chance explains in so many comparisons; else 0."""
    if change.low is None or change.high is None or pairs < _FEWEST_PAIRS:
        return 0
    centre, reach = (change.low + change.high) / 2, (change.high - change.low) / 2 * z_for(comparisons) / z_for()
    return sign_beyond(centre, reach)


def sign_beyond(value: float, reach: float) -> int:
    """1 or -1 if a value is further above or below zero than `reach`; else 0."""
    return (value > reach) - (value < -reach)


def distribution(stats: RunningStats) -> Distribution:
    p5, median, p95 = (_percentile(stats, percent) for percent in (5, 50, 95))
    average, deviation = ratio(stats.total, stats.count), round(_deviation(stats), _DIGITS)
    return Distribution(average, deviation, stats.least, p5, median, p95, stats.most, _histogram(stats))


def student_t(freedom: int) -> float:
    """The 97.5th percentile of Student's t: exact for the first few, and then by its series in 1 / freedom."""
    if freedom <= 8:
        return (12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060)[freedom - 1]
    z = z_for()
    terms = ((z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96, (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384)
    return z + sum(term / freedom**power for power, term in enumerate(terms, 1))


def _deviation(stats: RunningStats) -> float:
    pairs = stats.count * (stats.count - 1)
    return sqrt((stats.count * stats.squares - stats.total**2) / pairs) if pairs else 0.0


def _percentile(stats: RunningStats, percent: int) -> int:
    seen = 0
    for key in sorted(stats.bins):
        seen += stats.bins[key]
        if seen * 100 >= percent * stats.count:
            break
    return min(max((key << stats.shift) + (1 << stats.shift) // 2, stats.least), stats.most)


def _histogram(stats: RunningStats) -> list[Bar]:
    first, last = min(stats.bins), max(stats.bins)
    # Where values come in steps, as whole deals do, each bar must span as many steps, or the bars would ripple.
    step = gcd(*(key - first for key in stats.bins)) or 1
    width = step * ((last - first) // step // _BARS + 1)
    counts: Counter[int] = Counter()
    for key, times in stats.bins.items():
        counts[(key - first) // width] += times
    return [
        Bar(
            max(start << stats.shift, stats.least),
            min(((start + width - step + 1) << stats.shift) - 1, stats.most),
            counts[index],
        )
        for index, start in enumerate(range(first, last + 1, width))
    ]
