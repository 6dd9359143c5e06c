"""What one seat remembers of the zones that it cannot see, worked out from its sightings alone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from ..engine.cards import Card, decks_of
from ..engine.log import CardEvent, Event, Moved, Opening, Shown, Shuffled, Taken, events_since
from ..engine.position import Position
from ..engine.program import ONLOOKER, Layout, Zone

_Glimpse: TypeAlias = Sequence[Card | None]


class Recollection:
    """One hidden zone as a seat remembers it."""

    __slots__ = ("decks", "places", "somewhere")

    def __init__(self, places: list[Card | None], somewhere: dict[Card, int], decks: int) -> None:
        self.places = places
        """Bottom to top: the card known to be at each position, or None."""
        self.somewhere = somewhere
        """How many of each face are known to be among the unknown positions."""
        self.decks = decks
        """The decks that the rest could be from."""

    def copy(self) -> Recollection:
        return Recollection(self.places.copy(), self.somewhere.copy(), self.decks)

    def unplaced(self) -> list[Card]:
        return [card for card, count in self.somewhere.items() for _ in range(count)]

    def known(self) -> list[Card]:
        return [card for card in self.places if card is not None] + self.unplaced()

    def note(self, cards: Iterable[Card | None]) -> None:
        for card in cards:
            if card is not None:
                self.somewhere[card] = self.somewhere.get(card, 0) + 1

    def drop(self, card: Card) -> None:
        if (count := self.somewhere.pop(card, 0)) > 1:
            self.somewhere[card] = count - 1

    def forget_places(self) -> None:
        if any(self.places):
            self.note(self.places)
            self.places = [None] * len(self.places)


Memory: TypeAlias = dict[int, Recollection]
"""By zone, for the zones hidden from the seat. One that has been handed out is never changed."""


def sees(layout: Layout, seat: int, event: Event) -> bool:
    """Whether a seat saw the faces of the cards in a CardEvent."""
    _, _, source, target, _, seen_by, _ = event
    zones = layout.zones
    return seat in zones[source].viewers or seat in zones[target].viewers or _is_among(layout, seat, seen_by)


def _is_among(layout: Layout, seat: int, seats: Sequence[int]) -> bool:
    return seat in seats or (seat == ONLOOKER and len(set(seats)) == layout.players)


def recall(position: Position, seat: int) -> Memory:
    """Goes on from the last memory worked out for this seat, so that long games stay cheap."""
    layout = position.program.layout
    last_event, last_memory = position.memories.get(seat, (None, {}))
    events = events_since(position.log, last_event)
    memory: Memory = last_memory
    if not events:
        return memory
    if isinstance(opening := events[0][1], Opening):
        memory = opening.memory_of(seat) if opening.memory_of else _first_memory(layout, seat)
    memory = {zone: recollection.copy() for zone, recollection in memory.items()}
    for event in events:
        kind = event[1]
        if type(kind) is Moved:
            if event[2] in memory or event[3] in memory:
                _watch_move(layout, memory, event, sees(layout, seat, event))
        elif type(kind) is Shuffled and event[2] in memory:
            memory[event[2]].forget_places()
        elif type(kind) is Shown and event[2] in memory and _is_among(layout, seat, event[5]):
            _watch_showing(memory[event[2]], layout.zones[event[2]], kind, event[4])
    position.memories[seat] = position.log, memory
    return memory


def blank_memory(layout: Layout, seat: int, zones: Sequence[Sequence[Card]]) -> Memory:
    """The memory of a seat that has only just sat down."""
    return {
        index: Recollection([None] * len(cards), {}, decks_of(cards))
        for index, cards in enumerate(zones)
        if seat not in layout.zones[index].viewers
    }


def _first_memory(layout: Layout, seat: int) -> Memory:
    memory = blank_memory(layout, seat, [zone.start for zone in layout.zones])
    for index, recollection in memory.items():
        zone = layout.zones[index]
        if zone.ordered:
            recollection.places[:] = zone.start
        else:
            recollection.note(zone.start)
    return memory


def _watch_move(layout: Layout, memory: Memory, event: Event, seen: bool) -> None:
    _, kind, source, target, cards, _, _ = event
    glimpse: _Glimpse = cards
    unplaced: list[Card] = []
    decks = decks_of(cards) if seen else 0
    if (left := memory.get(source)) is not None:
        if seen:
            _leave_seen(left, kind, cards)
        else:
            decks = left.decks
            glimpse, unplaced = _leave_unseen(left, kind, len(cards))
        if not left.places:
            left.decks = 0
    if (entered := memory.get(target)) is not None:
        zone = layout.zones[target]
        entered.decks |= decks if zone.holds is None else decks & zone.holds
        entered.note(unplaced)
        if not zone.ordered:
            entered.note(glimpse)
            glimpse = [None] * len(cards)
        at = len(entered.places) if kind.to_place is None else kind.to_place
        entered.places[at:at] = glimpse
        if kind.hides_place:
            entered.forget_places()


def _leave_seen(zone: Recollection, kind: Moved, cards: Sequence[Card]) -> None:
    taken = kind.taken
    if taken is Taken.WHOLE_ZONE:
        zone.places, zone.somewhere = [], {}
    elif taken is Taken.BY_FACE and all(zone.places):
        for card in cards:
            del zone.places[~zone.places[::-1].index(card)]
    else:
        if taken is Taken.BY_FACE:
            zone.forget_places()
        for card in cards:
            if zone.places.pop(kind.from_place if taken is Taken.AT_PLACE else -1) is None:
                zone.drop(card)


def _leave_unseen(zone: Recollection, kind: Moved, count: int) -> tuple[_Glimpse, list[Card]]:
    """Gives the cards known by their position, and the faces known to be among the others that left."""
    if kind.taken is Taken.BY_FACE:
        zone.forget_places()
    start = kind.from_place if kind.taken is Taken.AT_PLACE else len(zone.places) - count
    glimpse = zone.places[start : start + count]
    del zone.places[start : start + count]
    if kind.taken is Taken.FROM_TOP:
        glimpse.reverse()
    unplaced = [] if zone.places else zone.unplaced()
    if unknown := glimpse.count(None):
        zone.somewhere = {card: held - unknown for card, held in zone.somewhere.items() if held > unknown}
    return glimpse, unplaced


def _watch_showing(recollection: Recollection, zone: Zone, kind: CardEvent, cards: Sequence[Card]) -> None:
    if zone.ordered and kind.taken is not Taken.BY_FACE:
        first = kind.from_place if kind.taken is Taken.AT_PLACE else len(recollection.places) - len(cards)
        for place, card in enumerate(cards[::-1] if kind.taken is Taken.FROM_TOP else cards, start=first):
            if recollection.places[place] is None:
                recollection.places[place] = card
                recollection.drop(card)
    else:
        recollection.note((Counter(cards) - Counter(recollection.known())).elements())
