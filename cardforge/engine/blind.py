"""Picks by place from a hand that the picker cannot see.

A hand is kept sorted, so its true places would tell which cards are high. Instead, the card at a picked place is drawn
by chance when the rules first use that place, and stays there for the rest of the move.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from .cards import Card

if TYPE_CHECKING:
    from .position import Position

Where = int | tuple[int | None, int | None]
"""A place in a zone, or the bounds of several."""

_MOVES_REMEMBERED = 8


class Picker:
    """The seat that made one move. Each move has its own, and so finds the hand mixed afresh."""

    def __init__(self, seat: int) -> None:
        self.seat = seat


class Picked(int):
    """A number that a player picked, or one worked out from it, however it is passed around."""

    picker: Picker


class Drawn(NamedTuple):
    """The card at one place, until it leaves."""

    picker: Picker
    zone: int
    place: int
    size: int
    """Of the zone at the time. Places do not close up as cards leave."""
    card: Card | None
    seen_by: frozenset[int] = frozenset()


def _from(picker: Picker, value: Any) -> Any:
    if type(value) is int:
        value = Picked(value)
        value.picker = picker
    return value


def _keeping_picker(operation: Callable[..., object]) -> Callable[..., object]:
    return lambda number, *other: _from(number.picker, operation(number, *other))


for _name in "add radd sub rsub mul rmul floordiv rfloordiv mod rmod neg abs".split():  # noqa: SIM905
    setattr(Picked, f"__{_name}__", _keeping_picker(getattr(int, f"__{_name}__")))


def picked(seat: int, *values: object) -> Sequence[object]:
    """A move's picks, with the numbers marked as its own."""
    picker = Picker(seat)
    return [_from(picker, int(value) if type(value) is Picked else value) for value in values]


def card_at(s: Position, zone: int, place: int) -> Card:
    return _draw(s, zone, place)[0] if is_blind(s, zone, place) else s.zones[zone][place]


def cards_between(s: Position, zone: int, *bounds: int | None) -> list[Card]:
    where = bounds[0], bounds[1]
    return _draw(s, zone, where)[:: bounds[2]] if is_blind(s, zone, where) else s.zones[zone][slice(*bounds)]


def is_blind(s: Position, zone: int, where: Where) -> bool:
    picker, described = _picker_of(where), s.program.layout.zones[zone]
    return picker is not None and not described.ordered and picker.seat not in described.viewers


def take_blind(s: Position, zone: int, where: Where) -> list[Card]:
    cards = _draw(s, zone, where)
    _amend_last(s, len(cards), lambda one: one._replace(card=None))
    for card in cards:
        s.zones[zone].remove(card)
    return cards


def show_blind(s: Position, zone: int, where: Where, audience: Iterable[int]) -> list[Card]:
    cards = _draw(s, zone, where)
    seen_by = s.program.layout.zones[zone].viewers.union(audience)
    _amend_last(s, len(cards), lambda one: one._replace(seen_by=one.seen_by | seen_by))
    return cards


def as_known_to(seat: int, drawn: Iterable[Drawn]) -> tuple[Drawn, ...]:
    """With the cards that this seat was not shown left to be drawn again."""
    return tuple(one if seat in one.seen_by else one._replace(card=None) for one in drawn)


def _picker_of(where: Where) -> Picker | None:
    numbers = where if isinstance(where, tuple) else (where,)
    return next((number.picker for number in numbers if isinstance(number, Picked)), None)


def _draw(s: Position, zone: int, where: Where) -> list[Card]:
    """The cards at these places. Their entries become the last in `s.drawn`."""
    picker, pile = _picker_of(where), s.zones[zone]
    assert picker is not None
    own = {one.place: one for one in s.drawn if one.picker is picker and one.zone == zone}
    size = max([len(pile), *(one.size for one in own.values())])
    places = range(size)[slice(*where)][: len(pile)] if isinstance(where, tuple) else [range(size)[where]]
    s.fuel -= size

    spare, staying = Counter(pile), dict[int, Drawn]()
    for place, one in own.items():
        if one.card and spare[one.card]:
            spare[one.card] -= 1
            staying[place] = one
    if wanted := [place for place in places if place not in staying]:
        cards = s.some_of([*spare.elements()], len(wanted))
        if len(cards) < len(wanted):  # The cards left all have other places, so the hand is mixed again.
            cards, staying, wanted = s.some_of(pile, len(places)), {}, [*places]
        staying |= {place: Drawn(picker, zone, place, size, cards[at]) for at, place in enumerate(wanted)}

    latest = [*dict.fromkeys(one.picker for one in reversed(s.drawn))][:_MOVES_REMEMBERED]
    others = [one for one in s.drawn if one.picker in latest and (one.picker, one.zone) != (picker, zone)]
    asked = [staying.pop(place) for place in places]
    s.drawn = (*others, *staying.values(), *asked)
    return [one.card for one in asked if one.card]


def _amend_last(s: Position, count: int, amend: Callable[[Drawn], Drawn]) -> None:
    first = len(s.drawn) - count
    s.drawn = (*s.drawn[:first], *map(amend, s.drawn[first:]))
