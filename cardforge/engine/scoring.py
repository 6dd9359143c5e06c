"""Adds points to scoring lines, and decides the result."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from attrs import frozen

from .log import Scored
from .position import Position
from .result import Result

Earned: TypeAlias = tuple[int, tuple[tuple[tuple[Any, ...], int], ...]]
"""Points, and the (values for the line's note, points) of each item."""
Formula: TypeAlias = Callable[[Position, Sequence[int]], list[Earned]]
SeatValue: TypeAlias = Callable[[Position, int], Any]


@frozen
class Tally:
    """Where one scoring line is kept, and how it is logged."""

    scored: Scored
    first_slot: int | None
    """None for a live line, which is worked out whenever it is needed."""
    per_team: bool


def score_lines(s: Position, tally: Tally, formula: Formula, seats: Sequence[int]) -> None:
    """Everyone's points are worked out before any are added, so seat order makes no difference."""
    seats = _scorers(s, tally, seats)
    for index, earned in enumerate(formula(s, seats)):
        _add(s, tally, seats[index], earned)


def give_points(s: Position, tally: Tally, points: int, told: tuple[Any, ...], seats: Sequence[int]) -> None:
    for seat in _scorers(s, tally, seats):
        _add(s, tally, seat, (points, ((told, points),)))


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
        if len(tied := {teams[seat] for seat in winners}) > 1:
            values = {seat: value_of(s, seat) for seat in seats if teams[seat] in tied}
            winners = [seat for seat, value in values.items() if value == max(values.values())]
            tie_break = label if len({teams[seat] for seat in winners}) < len(tied) else tie_break
    if teams[-1] != seats[-1]:
        winners = [seat for seat in seats if any(teams[seat] == teams[winner] for winner in winners)]
    s.result = Result(scores, tuple(winners), program.line_names, points, tie_break, s.notes)
    s.stack = s.question = None
    s.to_act = s.question_locals = ()
    s.mover, s.moves = -1, []


def _scorers(s: Position, tally: Tally, seats: Sequence[int]) -> Sequence[int]:
    if not tally.per_team:
        return seats
    teams = s.program.layout.team_of_seat
    return sorted({teams[seat]: seat for seat in reversed(seats)}.values())


def _add(s: Position, tally: Tally, seat: int, earned: Earned) -> None:
    if tally.first_slot is not None:
        s.values[tally.first_slot + s.program.layout.team_of_seat[seat]] += earned[0]
    s.log = (s.log, tally.scored, seat, earned[0])
    if tally.scored.note is not None:
        s.notes += ((tally.scored, seat, earned[1]),)
