"""Swaps cards, or passes them round, by way of a zone that nobody sees, so that memory follows them as for any move."""

from collections.abc import Sequence
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from attrs import evolve

from .blind import is_blind
from .cards import Card
from .log import PLACES_LOST, Moved, Said, Taken
from .mechanisms.facing import place_of
from .mechanisms.in_play import as_they_lie
from .operations import move_at, move_card, move_zones, not_there
from .position import Position
from .wording import Hole, Template

SWAPPED = Said(Template(("Cards are swapped between ", Hole(), " and ", Hole(), ".")))

_WHOLE = Moved(taken=Taken.WHOLE_ZONE, quiet=True)
_BY_FACE = Moved(taken=Taken.BY_FACE, quiet=True)
_AT_PLACE = Moved(taken=Taken.AT_PLACE, quiet=True)


class _Side(NamedTuple):
    zone: int
    place: int
    face: Card | None
    pick: tuple[str, str] | None
    was_by_face: bool = False


def swap_zones(s: Position, aside: int, one: int, other: int) -> None:
    if one != other:
        for source, target in ((one, aside), (other, one), (aside, other)):
            move_zones(s, _WHOLE, (source,), target, (), ())


def rotate_zones(s: Position, aside: int, zones: Sequence[int], steps: int) -> None:
    """Each zone's cards go to the one so many further on. Only one zone's are set aside at a time."""
    zones = [*dict.fromkeys(zones)]
    rounds = gcd(len(zones), steps) if zones and steps % len(zones) else 0
    for first in range(rounds):
        backwards = [zones[(first - count * steps) % len(zones)] for count in range(len(zones) // rounds)]
        for target, source in pairwise([aside, *backwards, aside]):
            move_zones(s, _WHOLE, (source,), target, (), ())


def swap_cards(s: Position, aside: int, *sides: tuple[int, int | Card, tuple[str, str] | None]) -> None:
    """Each side is a zone with a place in it, or with a card, whose place stays as secret as it was; and its pick."""
    one, other = (_side(s, *side) for side in sides)
    if one.zone == other.zone:
        if not s.program.layout.zones[one.zone].ordered:
            return
        if one.face or other.face:
            pile = s.zones[one.zone]
            pile[one.place], pile[other.place] = pile[other.place], pile[one.place]
            s.log = (s.log, PLACES_LOST, one.zone)
            return
        if one.place == other.place:
            return
        # Taking the higher place first leaves the lower where it was.
        if one.place < other.place:
            one, other = other, one
    for side, target in ((one, other.zone), (other, one.zone)):
        # Whoever sees it arrive knows that it was this card which left.
        seen_by = tuple(s.program.layout.zones[target].viewers)
        if side.face:
            move_card(s, evolve(_BY_FACE, pick=side.pick), side.face, side.zone, aside, seen_by, ())
        else:
            kind = evolve(_AT_PLACE, pick=side.pick, was_by_face=True) if side.was_by_face else _AT_PLACE
            move_at(s, kind, side.place, side.zone, aside, seen_by, ())
    for side in (other, one):
        move_at(s, evolve(_AT_PLACE, to_place=side.place, hides_place=bool(side.face)), 0, aside, side.zone, (), ())


def _side(s: Position, zone: int, which: int | Card, pick: tuple[str, str] | None) -> _Side:
    if isinstance(which, Card) and s.program.layout.zones[zone].face_up:
        return _Side(zone, place_of(s, which, zone), None, pick, was_by_face=True)
    if isinstance(which, Card):
        which = next(iter(as_they_lie(s, [which], zone)), which)
    return _Side(zone, _place(s, zone, which), which if isinstance(which, Card) else None, pick)


def _place(s: Position, zone: int, which: int | Card) -> int:
    """Of identical cards, the topmost."""
    pile = s.zones[zone]
    if not isinstance(which, Card):
        return which if is_blind(s, zone, which) else range(len(pile))[which]
    if which not in pile:
        not_there(s, which, zone)
    return len(pile) - 1 - pile[::-1].index(which)
