"""Adds points to scoring lines, and decides the result."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from .events import Scored
from .position import Position, Result

Earned: TypeAlias = tuple[int, tuple[tuple[tuple[Any, ...], int], ...]]
"""Points, and the (values for the line's note, points) of each item."""
Formula: TypeAlias = Callable[[Position, Sequence[int]], list[Earned]]
SeatValue: TypeAlias = Callable[[Position, int], Any]


class Tab(NamedTuple):
    """Where one scoring line is kept, and how it is logged."""

    event: Scored
    first_slot: int | None
    """None for a live line, which is worked out whenever it is needed."""
    per_team: bool


def score_lines(s: Position, tab: Tab, formula: Formula, seats: Sequence[int]) -> None:
    """Everyone's points are worked out before any are added, so seat order makes no difference."""
    seats = _scorers(s, tab, seats)
    for seat, earned in zip(seats, formula(s, seats), strict=True):
        _add(s, tab, seat, earned)


def give_points(s: Position, tab: Tab, points: int, told: tuple[Any, ...], seats: Sequence[int]) -> None:
    for seat in _scorers(s, tab, seats):
        _add(s, tab, seat, (points, ((told, points),)))


def finish(s: Position, wins: str | SeatValue, ties: Sequence[tuple[str, SeatValue]]) -> None:
    program = s.program
    teams, seats = program.layout.team_of_seat, range(program.layout.players)
    points = [program.line_points(s, seat) for seat in seats]
    scores = tuple(map(sum, points))
    if isinstance(wins, str):
        best = max(scores) if wins == "highest" else min(scores)
        winners = [seat for seat in seats if scores[seat] == best]
    else:
        winners = [seat for seat in seats if wins(s, seat)]
    tie_break = None
    for label, value_of in ties:
        if len({teams[seat] for seat in winners}) > 1:
            values = {seat: value_of(s, seat) for seat in winners}
            winners = [seat for seat in winners if values[seat] == max(values.values())]
            tie_break = label if len(winners) < len(values) else tie_break
    if teams[-1] != seats[-1]:
        winners = [seat for seat in seats if any(teams[seat] == teams[winner] for winner in winners)]
    lines = tuple([dict(zip(program.line_names, own)) for own in points])  # noqa: B905 (strict is slow)
    s.result = Result(scores, tuple(winners), lines, _notes(s), tie_break)
    s.stack, s.question, s.question_locals, s.to_act, s.legal = None, None, (), (), {}


def _scorers(s: Position, tab: Tab, seats: Sequence[int]) -> Sequence[int]:
    if not tab.per_team:
        return seats
    teams = s.program.layout.team_of_seat
    return sorted({teams[seat]: seat for seat in reversed(seats)}.values())


def _add(s: Position, tab: Tab, seat: int, earned: Earned) -> None:
    if tab.first_slot is not None:
        s.values[tab.first_slot + s.program.layout.team_of_seat[seat]] += earned[0]
    s.log = (s.log, tab.event, seat, earned[0], earned[1])
    if tab.event.note is not None:
        s.notes += (s.log,)


def _notes(s: Position) -> tuple[dict[str, list[tuple[str, int]]], ...]:
    notes: list[dict[str, list[tuple[str, int]]]] = [{} for _ in s.program.layout.team_of_seat]
    for _, kind, seat, _, items in s.notes:
        for values, points in items:
            if text := kind.note.fill(values):
                notes[seat].setdefault(kind.line, []).append((text, points))
    return tuple(notes)
