"""Turns a batch's finished games into a tally. It counts whole columns at once, which is what keeps it cheap."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import chain, compress, starmap
from operator import itemgetter, not_, sub
from typing import Any

from .playing import Breakdown, Record
from .shape import Shape
from .tallies import Amounts, Spread, Tally, Usage

_flat = chain.from_iterable


def count_games(shape: Shape, played: Sequence[Record | Breakdown]) -> Tally:
    tally, records = Tally(), [game for game in played if isinstance(game, Record)]
    results = [record.result for record in records]
    outcomes = _outcomes(shape, records)
    won = [side in outcome for outcome in outcomes for side in range(len(shape.sides))]
    tally.outcomes.update(outcomes)
    tally.tie_breaks.update(str(result.tie_break) for result in results if result.tie_break is not None)

    scores = _scores(shape, records)
    for side, column in enumerate(scores):
        tally.spreads["score", side] = Spread.of(column)
    tally.spreads["winning score"] = Spread.of(compress(_flat(zip(*scores, strict=True)), won))
    for name, column in _measures(records, scores).items():
        tally.spreads[name] = Spread.of(column)

    sheets = [result.lines[side[0]] for result in results for side in shape.sides]
    for line in shape.lines:
        points = [*map(itemgetter(line), sheets)]
        tally.points.winners[line] = sum(compress(points, won))
        tally.points.others[line] = sum(points) - tally.points.winners[line]
        tally.scored[line] = sum(map(any, zip(*[iter(points)] * len(shape.sides), strict=True)))

    actions = [*_flat(record.actions for record in records)]
    tally.moves = Amounts(_by_name(compress(actions, won)), _by_name(compress(actions, map(not_, won))))
    tally.actions = _usage([*map(set, actions)], won, len(shape.sides))
    tally.picked = _usage([*_flat(record.picked for record in records)], won, len(shape.sides))
    tally.held = _usage([*_flat(record.held for record in records)], won, len(shape.sides))
    return tally


def count_changes(
    tally: Tally, shape: Shape, first: Sequence[Record | Breakdown], own: Sequence[Record | Breakdown]
) -> None:
    """Compares a variant with the first, on the seeds that both finished."""
    pairs = [(a, b) for a, b in zip(first, own, strict=True) if isinstance(a, Record) and isinstance(b, Record)]
    before, after = _compared(shape, [a for a, _ in pairs]), _compared(shape, [b for _, b in pairs])
    for name in after:
        tally.changes[name] = Spread.of(map(sub, after[name], before[name]))


def _outcomes(shape: Shape, records: Sequence[Record]) -> list[tuple[int, ...]]:
    winners = [record.result.winners for record in records]
    sides = {seats: tuple(i for i, side in enumerate(shape.sides) if side[0] in seats) for seats in set(winners)}
    return [*map(sides.__getitem__, winners)]


def _scores(shape: Shape, records: Sequence[Record]) -> list[list[int]]:
    return [[record.result.scores[side[0]] for record in records] for side in shape.sides]


def _measures(records: Sequence[Record], scores: list[list[int]]) -> dict[object, list[int]]:
    by_game = [*zip(*scores, strict=True)]
    return {
        "decisions": [record.decisions for record in records],
        "total score": [*map(sum, by_game)],
        "gap": [*map(sub, map(max, by_game), map(min, by_game))],
    }


def _compared(shape: Shape, records: Sequence[Record]) -> dict[object, list[int]]:
    outcomes = _outcomes(shape, records)
    measures = _measures(records, _scores(shape, records))
    measures["tie"] = [len(outcome) > 1 for outcome in outcomes]
    for side in range(len(shape.sides)):
        measures["win", side] = [side in outcome for outcome in outcomes]
    return measures


def _usage(things: list[set[Any]], won: list[bool], sides: int) -> Usage:
    by_game = starmap(set.union, zip(*[iter(things)] * sides, strict=True))
    return Usage(_by_name(by_game), _by_name(things), _by_name(compress(things, won)))


def _by_name(groups: Iterable[Collection[object]]) -> Counter[str]:
    return Counter({f"{thing}": times for thing, times in Counter(_flat(groups)).items()})
