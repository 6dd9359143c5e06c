"""The table that a strategy's expressions are worked out on. It is made from what one seat sees and remembers."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from ..engine.cards import Card, deck_bit, face_bit, face_of, listed_order
from ..engine.layout import ONLOOKER
from ..engine.position import Position
from ..engine.program import RuleFailure
from ..knowledge.masking import masked
from ..knowledge.view import View, as_hinted, memory_of


def table_for(view: View) -> Position:
    table = masked(view, _remembered_in)
    table.caches["could_be"] = _Possibilities(view, table).at
    return table


def _remembered_in(view: View, zone: int) -> Sequence[Card | None]:
    """The cards whose places are not known take the lowest free ones, in their listed order."""
    known = memory_of(view)[zone]
    if not known.somewhere:
        return known.places
    unplaced = iter(sorted(known.unplaced(), key=listed_order))
    return [card or next(unplaced, None) for card in known.places]


class _Possibilities:
    """What each card could be: to the seat if it is hidden from it, and otherwise to someone who only looks on."""

    def __init__(self, view: View, table: Position) -> None:
        self._view = view
        self._zones = table.zones
        self._layout = table.program.layout
        self._found: dict[int, list[tuple[Card, ...]]] = {}
        self._unseen: dict[int, list[tuple[Card, int, int]]] = {}

    def at(self, zone: int, place: int) -> tuple[Card, ...]:
        if zone not in self._found:
            self._found[zone] = self._in(zone)
        if not 1 <= place <= len(self._found[zone]):
            raise RuleFailure(f"{self._layout.zones[zone].title} has no place {place}; the first is 1")
        return self._found[zone][place - 1]

    def _in(self, zone: int) -> list[tuple[Card, ...]]:
        if (known := as_hinted(self._view, zone)) is None:
            return [(card,) for card in self._zones[zone]]
        seat = self._view.seat
        unseen = self._unseen_by(ONLOOKER if seat in self._layout.zones[zone].viewers else seat)
        decks = known.decks

        def among(faces: int) -> tuple[Card, ...]:
            return tuple([card for card, face, deck in unseen if face & faces and deck & decks])

        return [(card,) if card else among(known.faces_at(place)) for place, card in enumerate(known.places)]

    def _unseen_by(self, seat: int) -> list[tuple[Card, int, int]]:
        """The cards that have a copy out of its sight, each with the bits of its face and its deck."""
        if seat not in self._unseen:
            zones = self._layout.zones
            in_sight = (cards for zone, cards in zip(zones, self._zones, strict=True) if seat in zone.viewers)
            seen = Counter(map(face_of, chain.from_iterable(in_sight)))
            copies = Counter(chain.from_iterable([zone.start for zone in zones]))
            self._unseen[seat] = [
                (card, face_bit(card), deck_bit(card))
                for card in self._layout.cards_with_copies.values()
                if copies.get(card, 0) > seen.get(card, 0)
            ]
        return self._unseen[seat]
