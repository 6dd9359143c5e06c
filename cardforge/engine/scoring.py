"""Adds points to scoring lines, and decides the result."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from .events import Scored, events_since
from .position import Position, Result

Earned: TypeAlias = tuple[int, tuple[tuple[tuple[Any, ...], int], ...]]
"""Points, and the (values for the line's note, points) of each item."""
Formula: TypeAlias = Callable[[Position, int], Earned]
SeatValue: TypeAlias = Callable[[Position, int], Any]


class Tab(NamedTuple):
    """Where one scoring line is kept, and how it is logged."""

    event: Scored
    first_slot: int | None
    """None for a live line, which is worked out whenever it is needed."""
    per_team: bool


def score_lines(s: Position, tab: Tab, formula: Formula, seats: Sequence[int]) -> None:
    """Everyone's points are worked out before any are added, so seat order makes no difference."""
    for seat, earned in [(seat, formula(s, seat)) for seat in _scorers(s, tab, seats)]:
        _add(s, tab, seat, earned)


def give_points(s: Position, tab: Tab, points: int, told: tuple[Any, ...], seats: Sequence[int]) -> None:
    for seat in _scorers(s, tab, seats):
        _add(s, tab, seat, (points, ((told, points),)))


def finish(s: Position, wins: str | SeatValue, ties: Sequence[tuple[str, SeatValue]], has_notes: bool) -> None:
    program = s.program
    seats = range(program.layout.players)
    lines = tuple(dict(zip(program.line_names, program.line_points(s, seat), strict=True)) for seat in seats)
    scores = tuple(sum(own.values()) for own in lines)
    if isinstance(wins, str):
        best = max(scores) if wins == "highest" else min(scores)
        winners = [seat for seat in seats if scores[seat] == best]
    else:
        winners = [seat for seat in seats if wins(s, seat)]
    tie_break = None
    teams = program.layout.team_of_seat
    for label, value_of in ties:
        if len({teams[seat] for seat in winners}) > 1:
            values = {seat: value_of(s, seat) for seat in winners}
            winners = [seat for seat in winners if values[seat] == max(values.values())]
            tie_break = label if len(winners) < len(values) else tie_break
    winning_teams = {teams[seat] for seat in winners}
    notes = _notes(s) if has_notes else tuple({} for _ in seats)
    s.result = Result(scores, tuple(seat for seat in seats if teams[seat] in winning_teams), lines, notes, tie_break)
    s.stack, s.question, s.question_locals, s.to_act, s.legal = None, None, (), (), {}


def _scorers(s: Position, tab: Tab, seats: Sequence[int]) -> Sequence[int]:
    if not tab.per_team:
        return seats
    teams = s.program.layout.team_of_seat
    return sorted({teams[seat]: seat for seat in reversed(seats)}.values())


def _add(s: Position, tab: Tab, seat: int, earned: Earned) -> None:
    if tab.first_slot is not None:
        s.values[tab.first_slot + s.program.layout.team_of_seat[seat]] += earned[0]
    s.log = (s.log, tab.event, seat, *earned)


def _notes(s: Position) -> tuple[dict[str, list[tuple[str, int]]], ...]:
    notes: tuple[dict[str, list[tuple[str, int]]], ...] = tuple({} for _ in s.program.layout.team_of_seat)
    for event in events_since(s.log):
        if isinstance(kind := event[1], Scored) and kind.note is not None:
            for values, points in event[4]:
                if text := kind.note.fill(values):
                    notes[event[2]].setdefault(kind.line, []).append((text, points))
    return notes
