import importlib
import random

import pytest

from cardforge.lab.simulation.estimates import compare_rates, distribution, mean, rate, rate_change, z_for
from cardforge.lab.simulation.tallies import MAX_BINS, RunningStats


@pytest.fixture
def stats():
    """It takes over a second to import, which only the process that runs these tests need spend."""
    return importlib.import_module("scipy.stats")


@pytest.mark.parametrize(
    ("count", "of", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_rates_have_wilsons_interval(count, of, low, high):
    found = rate(count, of)
    assert (found.low, found.high) == pytest.approx((low, high), abs=1e-4)


def test_rates_differ_only_beyond_chance():
    assert compare_rates(rate(56, 70), rate(48, 80)) == 1
    assert compare_rates(rate(48, 80), rate(56, 70)) == -1
    assert compare_rates(rate(5, 56), rate(0, 29)) == 0


@pytest.mark.parametrize(
    ("values", "reach"), [([1, 3], 12.706), ([1, 2, 3, 4, 5, 6], 2.571 * (3.5 / 6) ** 0.5), (range(11), 2.228)]
)
def test_means_have_students_interval(values, reach):
    found = mean(RunningStats.of(values))
    assert (found.value - found.low, found.high - found.value) == pytest.approx((reach, reach), abs=0.002)


@pytest.mark.parametrize("comparisons", [1, 50])
@pytest.mark.parametrize("of", [1, 2, 7, 100, 10**6])
def test_wilsons_interval_agrees_with_scipy(stats, of, comparisons):
    for count in {0, 1, of // 3, of - 1, of}:
        found = rate(count, of, z_for(comparisons))
        expected = stats.binomtest(count, of).proportion_ci(1 - 0.05 / comparisons, method="wilson")
        assert (found.low, found.high) == pytest.approx(expected, abs=1e-6)


def test_students_interval_agrees_with_scipy(stats):
    for count in [*range(2, 40), 100, 5000]:
        values = [number**2 % 101 for number in range(count)]
        found, expected = mean(RunningStats.of(values)), stats.ttest_1samp(values, 0).confidence_interval()
        reach = (expected.high - expected.low) / 2
        assert (found.low, found.high) == pytest.approx(expected, abs=reach / 5000)


def test_one_game_gives_no_interval():
    assert mean(RunningStats.of([7])).low is None


def test_a_rate_that_never_changed_is_not_called_certain():
    change = rate_change(RunningStats.of([0] * 98))
    assert (change.value, change.high) == pytest.approx((0, 1.96 * 2**0.5 / 100), abs=1e-4)


def test_percentiles_and_bars():
    found = distribution(RunningStats.of(range(1, 101)))
    assert (found.least, found.p5, found.median, found.p95, found.most) == (1, 5, 50, 95, 100)
    assert [value for bar in found.histogram for value in range(bar.least, bar.most + 1)] == list(range(1, 101))
    assert all(bar.count == bar.most - bar.least + 1 for bar in found.histogram)


def test_values_that_come_in_steps_get_a_bar_each():
    bars = distribution(RunningStats.of([52, 104, 104, 208])).histogram
    assert [(bar.least, bar.most, bar.count) for bar in bars] == [
        (52, 52, 1),
        (104, 104, 2),
        (156, 156, 0),
        (208, 208, 1),
    ]


def test_running_stats_stay_small_and_are_the_same_however_they_were_gathered():
    chance = random.Random(1)
    values = [chance.randrange(-(10**15), 10**15) for _ in range(5000)]
    whole = RunningStats.of(values)
    assert len(whole.bins) <= MAX_BINS
    assert (whole.total, whole.least, whole.most) == (sum(values), min(values), max(values))
    assert distribution(whole).median == pytest.approx(sorted(values)[2499], abs=4 * 10**15 / MAX_BINS)
    for size in (7, 900, 3000):
        merged = RunningStats()
        for start in range(0, len(values), size):
            merged.update(RunningStats.of(values[start : start + size]))
        assert merged == whole
