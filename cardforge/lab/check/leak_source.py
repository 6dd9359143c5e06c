"""Finds the step of a ruleset at which a secret is given away."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ...engine.layout import ONLOOKER
from ...engine.moves import offer_of
from ...engine.position import Position
from ...engine.program import OnStep
from ...errors import Location
from ...game import Game, ruleset_of
from ...knowledge.sightings import MoveMade
from ...knowledge.state import State
from ...knowledge.witness import witness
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
    asked_at = twins[0].question.location if twins[0].question else ruleset_of(game).location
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
    return (
        [event for event in view.events() if event.text or event.kind != "set"],
        view.scores,
        view.to_dict()["vars"],
        [len(cards) for cards in position.zones],
    )


def _last_action(position: Position, since: _Moment | None) -> Location | None:
    """A move's own line is written before any of its steps."""
    match witness(position, ONLOOKER, since and since.before.log):
        case [*_, MoveMade(seat=mover)]:
            return offer_of(dict(State(position).history)[mover]).action.location
    return None
