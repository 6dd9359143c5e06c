"""Face-up cards in a zone that is otherwise hidden. A variable has a bit for each of its places, from the bottom."""

from collections.abc import Iterable, Sequence
from typing import Any

from attrs import evolve

from ..cards import Card
from ..layout import ONLOOKER, Layout
from ..log import Moved, Shown, Taken
from ..position import Position
from ..program import RuleFailure

_TURNED_UP = Shown(taken=Taken.AT_PLACE, turned="up")
_SEEN_AGAIN = Shown(taken=Taken.AT_PLACE, quiet=True)


def places_up(s: Position, zone: int) -> list[int]:
    described = s.program.layout.zones[zone]
    bits = s.values[described.facing_slot] if described.face_up else -1 if ONLOOKER in described.viewers else 0
    return [place for place in range(len(s.zones[zone])) if bits >> place & 1]


def face_up_in(s: Position, zones: Iterable[int]) -> list[Card]:
    return [s.zones[zone][place] for zone in zones for place in places_up(s, zone)]


def place_of(s: Position, card: Card, zone: int) -> int:
    """Of identical cards, the topmost that is face up, if one is."""
    pile = s.zones[zone]
    for place in [*range(len(pile)), *places_up(s, zone)][::-1]:
        if pile[place] is card:
            return place
    raise RuleFailure(f"{card} is not in {s.program.layout.zones[zone].title}")


def first_facing(layout: Layout, zones: Sequence[Sequence[Card]], values: list[Any]) -> None:
    for zone, cards in zip(layout.zones, zones, strict=True):
        if zone.face_up == "top":
            values[zone.facing_slot] = 1 << len(cards) >> 1


def close_up(s: Position, kind: Moved, count: int, source: int) -> bool:
    """For cards that have just been taken. Gives whether they all lay face up."""
    if not (described := s.program.layout.zones[source]).face_up:
        return False
    start = kind.from_place if kind.taken is Taken.AT_PLACE else len(s.zones[source])
    above, below = divmod(s.values[described.facing_slot], 1 << start)
    above, taken = divmod(above, 1 << count)
    s.values[described.facing_slot] = above << start | below
    return bool(taken.bit_count() == count)


def make_room(s: Position, kind: Moved, count: int, target: int) -> None:
    """For cards that are about to arrive."""
    if (described := s.program.layout.zones[target]).face_up:
        start = len(s.zones[target]) if kind.to_place is None else kind.to_place
        above, below = divmod(s.values[described.facing_slot], 1 << start)
        s.values[described.facing_slot] = (above << count | ((1 << count) - 1) * kind.face_up) << start | below


def keep_top_up(s: Position, zone: int) -> None:
    if (described := s.program.layout.zones[zone]).face_up == "top":
        top = range(len(s.zones[zone]))[-1:]
        s.values[described.facing_slot] &= sum(1 << place for place in top)
        _turn(s, _TURNED_UP, top, zone, ())


def turn_all_down(s: Position, zone: int) -> None:
    s.values[s.program.layout.zones[zone].facing_slot] = 0
    keep_top_up(s, zone)


def see_again(s: Position, zone: int) -> None:
    """Nobody can lose track of a card that lies face up."""
    for place in places_up(s, zone) if s.program.layout.zones[zone].face_up else ():
        _log(s, _SEEN_AGAIN, place, zone, ())


def flip(s: Position, kind: Shown, zone: int, places: Iterable[int], told: tuple[Any, ...]) -> None:
    if (described := s.program.layout.zones[zone]).face_up != "flipped":
        raise RuleFailure(f"cards cannot be flipped in {described.title}; give that zone 'face_up: flipped'")
    _turn(s, kind, places, zone, told)


def _turn(s: Position, kind: Shown, places: Iterable[int], zone: int, told: tuple[Any, ...]) -> None:
    slot = s.program.layout.zones[zone].facing_slot
    for place in places:
        s.fuel -= 1
        if s.values[slot] >> place & 1 != (kind.turned == "up"):
            s.values[slot] ^= 1 << place
            _log(s, kind, place, zone, told)


def _log(s: Position, kind: Shown, place: int, zone: int, told: tuple[Any, ...]) -> None:
    kind = evolve(kind, taken=Taken.AT_PLACE, from_place=place)
    s.log = (s.log, kind, zone, zone, (s.zones[zone][place],), s.program.layout.seats, told)
