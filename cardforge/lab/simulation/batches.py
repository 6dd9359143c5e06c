"""Plays a batch of games. This is all that a worker does."""

from __future__ import annotations

import pickle
import time
from typing import NamedTuple

from .counting import count_changes, count_games
from .plan import Batch, Plan, game_seed
from .playing import CRASHED, Breakdown, Record, Table
from .shape import Shape
from .tallies import Tally


class Deal(NamedTuple):
    """One game of a run, with all that it takes to play it again."""

    number: int
    variant: int
    seed: int
    seats: tuple[str, ...]
    is_skill: bool


class Row(NamedTuple):
    deal: Deal
    breakdown: Breakdown | None
    decisions: int = 0
    winners: tuple[int, ...] = ()
    scores: tuple[int, ...] = ()
    points: tuple[tuple[int, ...], ...] = ()
    """For each seat, on each scoring line."""


class Harvest(NamedTuple):
    tallies: list[Tally]
    """One for each variant."""
    failures: list[tuple[Deal, Breakdown]]
    rows: list[Row]
    seconds: float


class BatchPlayer:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._tables = [Table(pickle.loads(variant), plan.max_decisions) for variant in plan.variants]

    def play(self, batch: Batch) -> Harvest:
        started, shapes = time.perf_counter(), [table.shape for table in self._tables]
        deals = _deals(self._plan, shapes, batch)
        played = [self._tables[deal.variant].play(deal.seed, deal.seats) for deal in deals]
        return _harvest(self._plan, shapes, batch, deals, played)._replace(seconds=time.perf_counter() - started)


def fatal_harvest(plan: Plan, shapes: list[Shape], batch: Batch) -> Harvest:
    """Stands in for a batch that no worker survives."""
    message = "the process that played this game died each time; a plugin may be ending it, or using up the memory"
    deals = _deals(plan, shapes, batch)
    return _harvest(plan, shapes, batch, deals, [Breakdown(CRASHED, message, message)] * len(deals))


def _skilled_side(shape: Shape, number: int) -> tuple[int, ...]:
    return shape.sides[number % len(shape.sides)]


def _deals(plan: Plan, shapes: list[Shape], batch: Batch) -> list[Deal]:
    deals = []
    for number in range(batch.start, batch.stop):
        seed, seats = game_seed(plan.seed, number), plan.seats
        for variant, shape in enumerate(shapes):
            if batch.is_skill:
                skilled = _skilled_side(shape, number)
                seats = tuple(plan.skill_bot if seat in skilled else name for seat, name in enumerate(plan.seats))
            deals.append(Deal(number, variant, seed, seats, batch.is_skill))
    return deals


def _harvest(
    plan: Plan, shapes: list[Shape], batch: Batch, deals: list[Deal], played: list[Record | Breakdown]
) -> Harvest:
    games = [*zip(deals, played, strict=True)]
    failures = [(deal, game) for deal, game in games if isinstance(game, Breakdown)]
    if batch.is_skill:
        tallies = [Tally() for _ in shapes]
        for deal, game in games:
            if isinstance(game, Record):
                seat = _skilled_side(shapes[deal.variant], deal.number)[0]
                tallies[deal.variant].skill[seat in game.result.winners] += 1
        return Harvest(tallies, failures, [], 0)
    by_variant = [played[variant :: len(shapes)] for variant in range(len(shapes))]
    tallies = [*map(count_games, shapes, by_variant)]
    for variant in range(1, len(shapes)):
        count_changes(tallies[variant], shapes[0], by_variant[0], shapes[variant], by_variant[variant])
    return Harvest(tallies, failures, [_row(deal, game) for deal, game in games] if plan.keep_rows else [], 0)


def _row(deal: Deal, game: Record | Breakdown) -> Row:
    if isinstance(game, Breakdown):
        return Row(deal, game)
    points = tuple(tuple(sheet.values()) for sheet in game.result.lines)
    return Row(deal, None, game.decisions, game.result.winners, game.result.scores, points)
