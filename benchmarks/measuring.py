"""Compares two things fairly on a machine whose speed drifts."""

from __future__ import annotations

import os
import platform
import random
import statistics
import time
from collections.abc import Callable, Iterable
from typing import NamedTuple

import cardforge

Sample = Callable[[], float]
"""Does some work, and gives its cost."""
Row = tuple[str, str, str, str]


class Comparison(NamedTuple):
    ours: float
    theirs: float
    ratio: float
    """The median of the rounds' own ratios, so it need not be exactly `ours / theirs`."""


def alternate(ours: Sample, theirs: Sample, rounds: int = 15) -> Comparison:
    ours(), theirs()
    pairs = [(ours(), theirs()) for _ in range(rounds)]
    first, second = zip(*pairs, strict=True)
    return Comparison(statistics.median(first), statistics.median(second), statistics.median(a / b for a, b in pairs))


def seconds_each(work: Callable[[], int]) -> Sample:
    """CPU time for each of the things that `work` says it did."""

    def sample() -> float:
        started = time.process_time()
        count = work()
        return (time.process_time() - started) / count

    return sample


def random_games(game: cardforge.Game, games: int) -> Sample:
    """Seconds a decision, dealing included."""
    choose, seeds = random.Random(0).choice, iter(range(10**9))

    def play() -> int:
        decisions = 0
        for _ in range(games):
            state = game.start(next(seeds))
            while state.result is None:
                seat = state.to_act[0]
                state.apply(choose(state.moves(seat)), seat)
                decisions += 1
        return decisions

    return seconds_each(play)


def after_moves(game: cardforge.Game, decisions: int, seed: int = 0) -> cardforge.State:
    state, chooser = game.start(seed), random.Random(seed)
    for _ in range(decisions):
        seat = state.to_act[0]
        state.apply(chooser.choice(state.moves(seat)), seat)
    return state


def repeated(call: Callable[[], object], times: int) -> Sample:
    def work() -> int:
        for _ in range(times):
            call()
        return times

    return seconds_each(work)


def rate_row(name: str, compared: Comparison) -> Row:
    return name, f"{1 / compared.ours:,.0f}/s", f"{1 / compared.theirs:,.0f}/s", f"{1 / compared.ratio:.2f}x"


def time_row(name: str, compared: Comparison) -> Row:
    unit, scale = ("ms", 1e3) if compared.theirs > 1e-3 else ("us", 1e6)
    return (
        name,
        f"{compared.ours * scale:,.1f} {unit}",
        f"{compared.theirs * scale:,.1f} {unit}",
        f"{compared.ratio:.2f}x",
    )


def print_rows(rows: Iterable[Row]) -> None:
    print(f"\n{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| A : B | A | B | Ratio |\n|---|--:|--:|--:|")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
