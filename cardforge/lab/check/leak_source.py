"""Finds the step of a ruleset at which a secret is given away."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ...engine.log import Chosen
from ...engine.position import Position
from ...engine.program import OnStep
from ...errors import Location
from ...game import Game
from ...knowledge.state import State
from .twins import Leak, TwinTest


class _Moment(NamedTuple):
    """A step, and the position just before it ran."""

    location: Location
    remark: str
    before: Position


def source_of(leak: Leak, load_traced: Callable[[OnStep], Game]) -> Location:
    """Runs the same twins again, step by step, to the first step after which the seat can tell them apart."""
    trails: dict[Position, list[_Moment]] = {}

    def record(position: Position, location: Location, remark: str) -> None:
        trails.setdefault(position, []).append(_Moment(location, remark, position.copy()))

    game = load_traced(record)
    twins = (TwinTest(game).find_leak(leak.seed) or leak).twins
    asked_at = twins[0].question.location if twins[0].question else game._ruleset.location
    previous: _Moment | None = None
    first, second = ([*trails.get(twin, ()), _Moment(asked_at, "", twin)] for twin in twins)
    for one, other in zip(first, second, strict=False):
        if one.location != other.location or _public(one.before, leak.seat) != _public(other.before, leak.seat):
            return _last_action(one.before, since=previous) or (previous or one).location
        if one.remark != other.remark:
            return one.location
        previous = one
    return asked_at


def _public(position: Position, seat: int) -> object:
    view = State(position).view(seat)
    return view.log(), view.scores, view.to_dict()["vars"], [len(cards) for cards in position.zones]


def _last_action(position: Position, since: _Moment | None) -> Location | None:
    """A move's own line is written before any of its steps."""
    event = position.log
    is_new = since is None or event is not since.before.log
    return event[3]._offer.action.location if is_new and isinstance(event[1], Chosen) else None
