"""The moves in a stretch of the log, cut down to what one seat witnessed."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.log import Chosen, Event, Moved, Shuffled
from ...engine.moves import Move
from ...engine.program import Layout
from ...knowledge.memory import sees
from ...knowledge.picked import steps_with_pick


class Passage(NamedTuple):
    """Cards going from one zone to another."""

    kind: Moved
    source: int
    target: int
    size: int
    faces: tuple[Card, ...]
    """Empty if they went unseen."""


class Sighting(NamedTuple):
    seat: int
    move: Move | None
    """None if it cannot be played again: it was secret or sealed, or it led to a shuffle."""
    passages: list[Passage]


def sightings(layout: Layout, witness: int, events: Sequence[Event]) -> list[Sighting]:
    """Whatever comes before the first move is left out."""
    starts = [index for index, event in enumerate(events) if isinstance(event[1], Chosen)]
    ends = [*starts[1:], len(events)]
    return [_sighting(layout, witness, events[start:end]) for start, end in zip(starts, ends, strict=False)]


def _sighting(layout: Layout, witness: int, events: Sequence[Event]) -> Sighting:
    _, _, seat, move, *_ = events[0]
    moved = {at: event for at, event in enumerate(events) if isinstance(event[1], Moved)}
    seen = {at for at, event in moved.items() if sees(layout, witness, event)}
    passages = [
        Passage(event[1], event[2], event[3], len(event[4]), tuple(event[4]) if at in seen else ())
        for at, event in moved.items()
    ]
    secrets = [number for number, pick in enumerate(move._offer.action.picks) if pick.is_secret]
    is_known = seat == witness or all(any(map(seen.issuperset, steps_with_pick(events, 0, n))) for n in secrets)
    repeats = not move._offer.at_once and not any(isinstance(event[1], Shuffled) for event in events)
    return Sighting(seat, move if is_known and repeats else None, passages)
