"""What one seat remembers of the zones that it cannot see, worked out from its sightings alone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from attrs import define

from ..engine.cards import Card, decks_of
from ..engine.layout import Layout, Zone
from ..engine.log import Entry, Moved, Shown, Taken
from ..engine.position import Position
from .sightings import CardsMoved, CardsShown, Start, ZoneShuffled
from .witness import CARDS_ONLY, witness

_Glimpse: TypeAlias = Sequence[Card | None]


@define
class ZoneMemory:
    """One hidden zone as a seat remembers it."""

    places: list[Card | None]
    """Bottom to top: the card known to be at each position, or None."""
    somewhere: dict[Card, int]
    """How many of each face are known to be among the unknown positions."""
    decks: int
    """The decks that the rest could be from."""

    def copy(self) -> ZoneMemory:
        return ZoneMemory(self.places.copy(), self.somewhere.copy(), self.decks)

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


Memory: TypeAlias = dict[int, ZoneMemory]
"""By zone, for the zones hidden from the seat. One that has been handed out is never changed."""


def recall(position: Position, seat: int) -> Memory:
    """Goes on from the last memory worked out for this seat, so that long games stay cheap."""
    last: tuple[Entry | None, Memory] = position.caches.get(("memory", seat), (None, {}))
    since, memory = last
    if since is position.log:
        return memory
    layout, memory = position.program.layout, _copied(memory)
    for seen in witness(position, seat, since, CARDS_ONLY):
        if type(seen) is CardsMoved:
            _watch_move(layout, memory, seen)
        elif type(seen) is ZoneShuffled and seen.zone in memory:
            memory[seen.zone].forget_places()
        elif type(seen) is CardsShown and seen.source in memory and seen.cards:
            _watch_showing(memory[seen.source], layout.zones[seen.source], seen.step, seen.cards)
        elif type(seen) is Start:
            memory = _first_memory(layout, seat) if seen.memory is None else _copied(seen.memory)
    position.caches["memory", seat] = position.log, memory
    return memory


def _copied(memory: Memory) -> Memory:
    return {zone: remembered.copy() for zone, remembered in memory.items()}


def blank_memory(layout: Layout, seat: int, zones: Sequence[Sequence[Card]]) -> Memory:
    """The memory of a seat that has only just sat down."""
    return {
        index: ZoneMemory([None] * len(cards), {}, decks_of(cards))
        for index, cards in enumerate(zones)
        if seat not in layout.zones[index].viewers
    }


def _first_memory(layout: Layout, seat: int) -> Memory:
    memory = blank_memory(layout, seat, [zone.start for zone in layout.zones])
    for index, remembered in memory.items():
        zone = layout.zones[index]
        if zone.ordered:
            remembered.places[:] = zone.start
        else:
            remembered.note(zone.start)
    return memory


def _watch_move(layout: Layout, memory: Memory, seen: CardsMoved) -> None:
    kind, source, target, size, cards, _, _ = seen
    if source not in memory and target not in memory:
        return
    glimpse: _Glimpse = cards
    unplaced: list[Card] = []
    decks = decks_of(cards)
    if (left := memory.get(source)) is not None:
        if cards:
            _leave_seen(left, kind, cards)
        else:
            decks = left.decks
            glimpse, unplaced = _leave_unseen(left, kind, size)
        if not left.places:
            left.decks = 0
    if (entered := memory.get(target)) is not None:
        zone = layout.zones[target]
        entered.decks |= decks if zone.holds is None else decks & zone.holds
        entered.note(unplaced)
        if not zone.ordered:
            entered.note(glimpse)
            glimpse = [None] * size
        at = len(entered.places) if kind.to_place is None else kind.to_place
        entered.places[at:at] = glimpse
        if kind.hides_place:
            entered.forget_places()


def _leave_seen(zone: ZoneMemory, kind: Moved, cards: Sequence[Card]) -> None:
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


def _leave_unseen(zone: ZoneMemory, kind: Moved, count: int) -> tuple[_Glimpse, list[Card]]:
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


def _watch_showing(remembered: ZoneMemory, zone: Zone, kind: Shown, cards: Sequence[Card]) -> None:
    if zone.ordered and kind.taken is not Taken.BY_FACE:
        first = kind.from_place if kind.taken is Taken.AT_PLACE else len(remembered.places) - len(cards)
        for place, card in enumerate(cards[::-1] if kind.taken is Taken.FROM_TOP else cards, start=first):
            if remembered.places[place] is None:
                remembered.places[place] = card
                remembered.drop(card)
    else:
        remembered.note((Counter(cards) - Counter(remembered.known())).elements())
