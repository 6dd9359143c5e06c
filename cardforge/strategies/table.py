"""The table that a strategy's expressions are worked out on. It is made from what one seat sees and remembers."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Any

from ..engine.cards import Card, deck_bit, face_bit, face_of, listed_order
from ..engine.position import Position
from ..engine.program import RuleFailure
from ..knowledge.masking import masked
from ..knowledge.view import View, as_hinted, memory_of


def table_for(view: View) -> Position:
    memory = memory_of(view)
    table = masked(view, lambda _, zone: memory[zone].places)
    for zone, known in memory.items():
        if known.somewhere:
            unplaced = sorted(known.unplaced(), key=listed_order)
            is_a_known_hand = not (known.gap or table.program.layout.zones[zone].ordered)
            table.zones[zone] = sorted(known.known()) if is_a_known_hand else _Mixed(table.zones[zone], unplaced)
    table.caches["could_be"] = _Possibilities(view, table).at
    return table


class _Mixed(list[Card]):
    """A zone with cards that are remembered without their places. Going through it finds them, and no place does."""

    def __init__(self, by_place: list[Card], unplaced: Sequence[Card]) -> None:
        spare = iter(unplaced)
        super().__init__(card if isinstance(card, Card) else next(spare, card) for card in by_place)
        self._by_place = by_place

    def __getitem__(self, where: Any) -> Any:
        return self._by_place[where]


class _Possibilities:
    """What each card could be. The seat counts the cards that it sees, but expects nobody else to."""

    def __init__(self, view: View, table: Position) -> None:
        self._view = view
        self._zones = table.zones
        self._layout = table.program.layout
        self._found: dict[int, list[tuple[Card, ...]]] = {}

    def at(self, zone: int, place: int) -> tuple[Card, ...]:
        if zone not in self._found:
            self._found[zone] = self._in(zone)
        if not 1 <= place <= len(self._found[zone]):
            raise RuleFailure(f"{self._layout.zones[zone].title} has no place {place}; the first is 1")
        return self._found[zone][place - 1]

    def _in(self, zone: int) -> list[tuple[Card, ...]]:
        if (known := as_hinted(self._view, zone)) is None:
            return [(card,) for card in self._zones[zone]]
        is_seen = self._view.seat in self._layout.zones[zone].viewers
        left = self._layout.cards_with_copies.values() if is_seen else self._out_of_sight()
        bits = [(card, face_bit(card)) for card in left if deck_bit(card) & known.decks]

        def among(faces: int) -> tuple[Card, ...]:
            return tuple([card for card, face in bits if face & faces])

        return [(card,) if card else among(known.faces_at(place)) for place, card in enumerate(known.places)]

    def _out_of_sight(self) -> list[Card]:
        zones, seat = self._layout.zones, self._view.seat
        in_sight = (cards for zone, cards in zip(zones, self._zones, strict=True) if seat in zone.viewers)
        seen = Counter(map(face_of, chain.from_iterable(in_sight)))
        copies = Counter(chain.from_iterable([zone.start for zone in zones]))
        return [card for card in self._layout.cards.values() if copies.get(card, 0) > seen.get(card, 0)]
