"""Plays a batch of games, and sums it up."""

import time
from typing import NamedTuple

from .comparing.changes import comparison_in
from .counting import count_games, count_skill
from .csv_rows import csv_rows
from .plan import Plan
from .playing import Failure, GameRunner
from .tallies import Tally


class Batch(NamedTuple):
    """Consecutive games, each played in every variant. Batches sort in the order that their results are merged."""

    is_skill: bool
    start: int
    stop: int

    @property
    def numbers(self) -> range:
        return range(self.start, self.stop)


class BatchResult(NamedTuple):
    """What a worker sends back: a tally for each variant, the games that failed, and any rows for the CSV file."""

    tallies: list[Tally]
    failures: list[Failure]
    csv: str
    seconds: float


def play_batch(plan: Plan, batch: Batch, is_fatal: bool = False) -> BatchResult:
    """Plays and counts a batch. A fatal one, which no worker survives, is not played: its games count as crashed."""
    started, tallies, by_variant = time.perf_counter(), [], []
    for variant, game in enumerate(plan.variants):
        runner = GameRunner(plan, variant, batch.is_skill)
        by_variant.append(played := [*map(runner.write_off if is_fatal else runner.play, batch.numbers)])
        if batch.is_skill:
            tallies.append(count_skill(batch.start, played))
            continue
        tallies.append(count_games(game, plan.measures[variant], played))
        if comparison := comparison_in(plan, variant):
            tallies[variant].changes = comparison.count(by_variant[0], played)
    by_number = [*zip(*by_variant, strict=True)]
    failures = [one for played in by_number for one in played if isinstance(one, Failure)]
    csv = csv_rows(plan, batch.start, by_number) if plan.request.csv and not batch.is_skill else ""
    return BatchResult(tallies, failures, csv, time.perf_counter() - started)
