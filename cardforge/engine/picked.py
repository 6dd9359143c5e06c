"""Follows the cards of a pick through the steps that move or show them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from .cards import Card, listed_order
from .events import CardEvent, Chosen, Event, Moved
from .moves import picked_cards


def zones_of_pick(choice: Event, number: int) -> tuple[int, ...]:
    """Those that it was picked from; none if the rules do not show them."""
    source: int | tuple[int, ...] | None = choice[4][number]
    return () if source is None else source if isinstance(source, tuple) else (source,)


def steps_with_pick(events: Sequence[Event], choice: int, number: int) -> Iterator[list[int]]:
    """The indexes of each step's events, which are one for each zone that the cards were in, until the next choice.

    Only steps that name the pick count: going by the face would let on which of two identical cards was picked.
    The face and the zone must fit as well, since an action that has offered itself goes on with its own pick.
    """
    move = events[choice][3]
    wanted = (move.action, move._offer.action.picks[number].name)
    picked, zones = sorted(picked_cards(move._values[number]), key=listed_order), zones_of_pick(events[choice], number)
    step: list[int] = []
    cards: list[Card] = []
    for index in range(choice + 1, len(events)):
        kind = events[index][1]
        if isinstance(kind, Chosen):
            return
        if not isinstance(kind, CardEvent) or kind.pick != wanted:
            continue
        step.append(index)
        cards += events[index][4]
        if len(cards) < len(picked):
            continue
        if sorted(cards, key=listed_order) == picked and (not zones or all(events[at][2] in zones for at in step)):
            yield step
            zones = (events[index][3],) if isinstance(kind, Moved) else zones
        step, cards = [], []
