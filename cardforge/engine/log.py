"""The log: a chain of tuples, newest first, that copies of a game share.

An event is `(previous event, kind, *details)`. Its kind is made once, by the compiler, and says which details follow.
"""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from typing import Any, TypeAlias

from attrs import frozen

from .wording import Template

Event: TypeAlias = tuple[Any, ...]


class Taken(Enum):
    """How cards are singled out in their zone, which decides what onlookers can work out."""

    WHOLE_ZONE = "whole zone"
    FROM_TOP = "from top"
    AT_PLACE = "at place"
    BY_FACE = "by face"


@frozen(eq=False)
class Opening:
    """The first event. `memory_of` gives each seat's first memory, where the zones do not start known."""

    memory_of: Callable[[int], Any] | None = None


@frozen(eq=False, kw_only=True)
class CardEvent:
    """Details: source zone, target zone, cards, seats that are shown them, the values for `tell`."""

    taken: Taken
    from_place: int = 0
    """Counted from the bottom, for the lowest of the cards taken AT_PLACE."""
    quiet: bool = False
    tell: Template | None = None
    pick: tuple[str, str] | None = None
    """The action and pick whose cards these are, so that the move's own line can tell of them."""


@frozen(eq=False, kw_only=True)
class Moved(CardEvent):
    to_place: int | None = None
    """Counted from the bottom; None is on top."""
    hides_place: bool = False
    """Those who cannot see the target zone do not learn `to_place`."""


@frozen(eq=False, kw_only=True)
class Shown(CardEvent):
    """The target zone is the source zone."""


@frozen(eq=False)
class Shuffled:
    """Details: the zone."""

    quiet: bool = False


PLACES_LOST = Shuffled(quiet=True)
"""A zone's cards were put in an order that onlookers could not follow."""


@frozen(eq=False)
class Chosen:
    """Details: seat, move, the zone of each pick (or None), the values for `tell`."""

    quiet: bool
    tell: Template | None


@frozen(eq=False)
class Said:
    """Details: the values for the template."""

    template: Template


@frozen(eq=False)
class Scored:
    """Details: seat, points, and the (values for `note`, points) of each item."""

    line: str
    quiet: bool
    note: Template | None


@frozen(eq=False)
class Revealed:
    """The rules are about to disclose something on purpose."""


@frozen(eq=False)
class Ended:
    """An action is over, so a pick that moves now is that of another, which was waiting for it."""


@frozen(eq=False)
class Played:
    """Stands for a Chosen and the Moved of its one card. Details: the move, the values for `tell`."""

    chosen: Chosen
    moved: Moved
    seat: int
    source: int
    target: int


@frozen(eq=False)
class Gathered:
    """Stands for a Moved from each of several zones. Details: the target, each zone's cards."""

    moved: Moved
    sources: tuple[int, ...]


def events_since(newest: Event, oldest: Event | None = None) -> list[Event]:
    """The events after `oldest`, in order; all of them, opening included, if it is not in this chain."""
    events: list[Event] = []
    event: Event | None = newest
    while event is not None and event is not oldest:
        kind = event[1]
        if type(kind) is Played:
            _, _, move, told = event
            events.append((None, kind.moved, kind.source, kind.target, move._values, (), ()))
            events.append((None, kind.chosen, kind.seat, move, (kind.source,), told))
        elif type(kind) is Gathered:
            _, _, target, *piles = event
            sources = zip(kind.sources, piles, strict=True)
            events += reversed([(None, kind.moved, zone, target, pile, (), ()) for zone, pile in sources if pile])
        else:
            events.append(event)
        event = event[0]
    events.reverse()
    return events
