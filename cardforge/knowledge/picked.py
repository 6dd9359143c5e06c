"""Follows the cards of a pick through the steps that move or show them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..engine.log import CardEvent, Chosen, Ended, Event
from ..engine.moves import picked_cards


def zones_of_pick(choice: Event, number: int) -> tuple[int, ...]:
    """Those that it was picked from; none if the rules do not show them."""
    source: int | tuple[int, ...] | None = choice[4][number]
    return () if source is None else source if isinstance(source, tuple) else (source,)


def steps_with_pick(events: Sequence[Event], choice: int, number: int) -> Iterator[list[int]]:
    """The indexes of each step's events, which are one for each zone that the cards were in, until the next choice.

    Only steps that name the pick count: going by the face would let on which of two identical cards was picked.
    """
    move = events[choice][3]
    wanted, size = (move.action, move._offer.action.picks[number].name), len(picked_cards(move._values[number]))
    step: list[int] = []
    for index in range(choice + 1, len(events)):
        kind = events[index][1]
        if isinstance(kind, Chosen | Ended):
            return
        if isinstance(kind, CardEvent) and kind.pick == wanted:
            step.append(index)
            if sum(len(events[at][4]) for at in step) == size:
                yield step
                step = []
