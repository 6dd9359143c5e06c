"""Turns a batch's finished games into a tally. It counts whole columns at once, which is what keeps it cheap."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import chain, compress, starmap
from operator import itemgetter, mul, sub
from typing import Any

from .playing import Breakdown, Record
from .shape import Shape
from .tallies import Spread, Tally, Usage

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

    actions = [Counter(own) for record in records for own in record.actions]
    for action in shape.actions:
        _count_times(tally, action, [own.get(action, 0) for own in actions], won, outcomes, len(shape.sides))
    tally.actions = _usage([*map(set, actions)], won, len(shape.sides))
    tally.picked = _usage([*_flat(record.picked for record in records)], won, len(shape.sides))
    tally.held = _usage([*_flat(record.held for record in records)], won, len(shape.sides))
    return tally


def count_changes(
    tally: Tally, old_shape: Shape, old: Sequence[Record | Breakdown], shape: Shape, own: Sequence[Record | Breakdown]
) -> None:
    """Compares a variant with the first, on the seeds that both finished. The two may have different teams."""
    pairs = [(a, b) for a, b in zip(old, own, strict=True) if isinstance(a, Record) and isinstance(b, Record)]
    before = _compared(old_shape, [a for a, _ in pairs], shape, len(shape.sides))
    after = _compared(shape, [b for _, b in pairs], shape, len(old_shape.sides))
    for name in after:
        tally.changes[name] = Spread.of(map(sub, after[name], before[name]))


def _count_times(
    tally: Tally, action: str, times: list[int], won: list[bool], outcomes: list[tuple[int, ...]], sides: int
) -> None:
    totals, squares = _by_game(times, sides), _by_game([*map(mul, times, times)], sides)
    by_winners = tally.moves.winners[action] = sum(compress(times, won))
    tally.moves.others[action] = sum(totals) - by_winners
    # Sides are set against each other within a game, so that long games and ties are no evidence.
    winners = [*map(len, outcomes)]
    tally.excess[action] = sides * by_winners - sum(map(mul, winners, totals))
    tally.chance[action] = sum(
        count * (sides - count) * (sides * square - total * total)
        for count, square, total in zip(winners, squares, totals, strict=True)
    )


def _by_game(amounts: list[int], sides: int) -> list[int]:
    return [*map(sum, zip(*[iter(amounts)] * sides, strict=True))]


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
        "gap": [*map(sub, map(max, by_game), map(min, by_game))],
    }


def _compared(shape: Shape, records: Sequence[Record], asked: Shape, other_sides: int) -> dict[object, list[int]]:
    """Wins are those of the first seat of each side in `asked`. The mean score is times both counts of sides."""
    scores = _scores(shape, records)
    measures = _measures(records, scores)
    measures["score"] = [other_sides * sum(game) for game in zip(*scores, strict=True)]
    measures["tie"] = [len(outcome) > 1 for outcome in _outcomes(shape, records)]
    for side, seats in enumerate(asked.sides):
        measures["win", side] = [seats[0] in record.result.winners for record in records]
    return measures


def _usage(things: list[set[Any]], won: list[bool], sides: int) -> Usage:
    by_game = starmap(set.union, zip(*[iter(things)] * sides, strict=True))
    return Usage(_by_name(by_game), _by_name(things), _by_name(compress(things, won)))


def _by_name(groups: Iterable[Collection[object]]) -> Counter[str]:
    return Counter({f"{thing}": times for thing, times in Counter(_flat(groups)).items()})
