"""Means and rates as text, with their 95% intervals."""

from __future__ import annotations

import math
from collections.abc import Sequence
from statistics import fmean, stdev

from cardforge.lab.simulation.estimates import student_t, wilson_ends


def wilson(shares: Sequence[float]) -> str:
    low, high = wilson_ends(sum(shares), len(shares), 1.96)
    return f"{fmean(shares):.0%} ({max(low, 0):.0%} to {high:.0%})"


def mean_interval(values: Sequence[float], form: str) -> str:
    if len(values) < 2:
        return format(fmean(values), form)
    mean, reach = fmean(values), student_t(len(values) - 1) * stdev(values) / math.sqrt(len(values))
    low, high = (max(mean - reach, 0), min(mean + reach, 1)) if "%" in form else (mean - reach, mean + reach)
    return f"{mean:{form}} ({low:{form}} to {high:{form}})"
