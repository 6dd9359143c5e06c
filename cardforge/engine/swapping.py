"""Swaps cards by way of a zone that nobody sees, so that each seat's memory follows them as for any move."""

from __future__ import annotations

from .cards import Card
from .events import Moved, Said, Taken
from .operations import move_at, move_card, move_zones
from .position import Position
from .wording import Hole, Template

SWAPPED = Said(Template(("Cards are swapped between ", Hole(), " and ", Hole(), ".")))

_WHOLE = Moved(taken=Taken.WHOLE_ZONE, quiet=True)
_BY_FACE = Moved(taken=Taken.BY_FACE, quiet=True)


def swap_zones(s: Position, aside: int, one: int, other: int) -> None:
    if one != other:
        for source, target in ((one, aside), (other, one), (aside, other)):
            move_zones(s, _WHOLE, (source,), target, (), ())


def swap_cards(s: Position, aside: int, *sides: tuple[int, int | Card]) -> None:
    """Each side is a zone with a place in it, or with a card. A card that is named by its place is replaced there."""
    named = [(zone, which if isinstance(which, Card) else range(len(s.zones[zone]))[which]) for zone, which in sides]
    if named[0] == named[1]:
        return
    # Taking the higher place first leaves the lower where it was.
    named.sort(key=lambda side: 1 if isinstance(side[1], Card) else -side[1])
    for zone, which in named:
        if isinstance(which, Card):
            move_card(s, _BY_FACE, which, zone, aside, (), ())
        else:
            move_at(s, Moved(taken=Taken.AT_PLACE, quiet=True), which, zone, aside, (), ())
    for zone, which in reversed(named):
        arrival = Moved(taken=Taken.AT_PLACE, quiet=True, to_place=None if isinstance(which, Card) else which)
        move_at(s, arrival, 0, aside, zone, (), ())
