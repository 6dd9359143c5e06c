"""Tells whether taking moves back would leave someone knowing more than they should."""

from __future__ import annotations

from collections.abc import Collection

from ..engine.log import CardEvent, Revealed, events_since
from ..knowledge.memory import sees
from ..knowledge.state import State


def reveals(earlier: State, later: State, seats: Collection[int]) -> bool:
    """Whether, between two states of one game, any of these seats saw a card that was hidden from it."""
    layout = later._position.program.layout
    for event in events_since(later._position.log, earlier._position.log):
        if isinstance(event[1], Revealed):
            return True
        if isinstance(event[1], CardEvent):
            saw_it_already = layout.zones[event[2]].viewers
            if any(seat not in saw_it_already and sees(layout, seat, event) for seat in seats):
                return True
    return False
