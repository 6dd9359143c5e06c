"""What one seat remembers of the zones and variables that it cannot see, worked out from its sightings alone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from ..engine.cards import Card, decks_of, face_bit
from ..engine.layout import Layout, Zone
from ..engine.log import Entry, Moved, Shown, Taken
from ..engine.mechanisms.facing import places_up
from ..engine.mechanisms.secret_values import possible_values
from ..engine.position import Position
from .sightings import CardsMoved, CardsShown, HintGiven, SecretSet, SecretShown, Start, ZoneShuffled
from .witness import WORTH_REMEMBERING, witness
from .zone_memory import Count, ZoneMemory

_Glimpse: TypeAlias = Sequence[Card | None]

_MOST_STRAYS = 16


class Strays(NamedTuple):
    """Cards that were known to be in a zone when others left it unseen, and so are in one of several."""

    cards: Mapping[Card, int]
    room: Mapping[int, int]
    """How many of them each zone could have."""
    decks: int


class Memory(dict[int, ZoneMemory]):
    """By zone, for the zones hidden from the seat. One that has been handed out is never changed."""

    strays: Sequence[Strays] = ()
    secrets: Mapping[int, tuple[Any, ...]] = {}
    """By index, all that each secret variable could be, unless it still has its first value."""

    def copied(self, without: Iterable[int] = ()) -> Memory:
        left_out = {*without}
        other = Memory({zone: known.copy() for zone, known in self.items() if zone not in left_out})
        other.strays = [strays for strays in self.strays if left_out.isdisjoint(strays.room)]
        other.secrets = self.secrets
        return other

    def allows(self, card: Card, zone: int, place: int) -> bool:
        """Whether hints, and what is known of strays, let a card that has no known zone be put here."""
        is_astray = self.strays and any(card in one.cards and zone not in one.room for one in self.strays)
        return not is_astray and bool(face_bit(card) & self[zone].faces_at(place))

    def counts_hold(self, zones: Sequence[Sequence[Card]]) -> bool:
        return not any(count.excess(zones[zone]) for zone, known in self.items() for count in known.counts)


def recall(position: Position, seat: int) -> Memory:
    """Goes on from the last memory worked out for this seat, so that long games stay cheap."""
    last: tuple[Entry | None, Memory] = position.caches.get(("memory", seat), (None, Memory()))
    since, memory = last
    if since is position.log:
        return memory
    layout, memory = position.program.layout, memory.copied()
    for seen in witness(position, seat, since, WORTH_REMEMBERING):
        if type(seen) is CardsMoved:
            _watch_move(layout, memory, seen)
        elif type(seen) is ZoneShuffled and seen.zone in memory:
            memory[seen.zone].forget_places()
        elif type(seen) is CardsShown and seen.source in memory and seen.cards:
            _watch_showing(memory[seen.source], layout.zones[seen.source], seen.step, seen.cards)
            _found(memory, seen.source, seen.cards)
        elif type(seen) is HintGiven and seen.zone in memory and seen.faces is not None:
            _take_hint(layout, memory, seen, seen.faces)
        elif type(seen) is SecretSet or (type(seen) is SecretShown and seen.possible):
            memory.secrets = {**memory.secrets, seen.slot: seen.possible}
        elif type(seen) is Start:
            memory = _first_memory(layout, seat) if seen.memory is None else seen.memory.copied()
    position.caches["memory", seat] = position.log, memory
    return memory


def blank_memory(position: Position, seat: int) -> Memory:
    """The memory of a seat that has only just sat down."""
    layout = position.program.layout
    memory = _knowing_nothing(layout, seat, position.zones)
    for zone, known in memory.items():
        for place in places_up(position, zone):
            known.learn(place, position.zones[zone][place])
    with position.consulting_rules():
        memory.secrets = {
            slot: could if seat not in seats and value in (could := possible_values(position, slot)) else (value,)
            for slot, seats in layout.secrets.items()
            for value in [position.values[slot]]
        }
    return memory


def _knowing_nothing(layout: Layout, seat: int, zones: Sequence[Sequence[Card]]) -> Memory:
    hidden = ((index, cards) for index, cards in enumerate(zones) if seat not in layout.zones[index].viewers)
    return Memory({index: ZoneMemory([None] * len(cards), {}, decks_of(cards)) for index, cards in hidden})


def _first_memory(layout: Layout, seat: int) -> Memory:
    memory = _knowing_nothing(layout, seat, [zone.start for zone in layout.zones])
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
    faces: Sequence[int] = ()
    in_doubt: Mapping[Card, int] = {}
    counts: Sequence[Count] = ()
    decks = decks_of(cards)
    if (left := memory.get(source)) is not None:
        if cards:
            _leave_seen(left, kind, cards)
            if memory.strays:
                _found(memory, source, cards)
        else:
            decks, counts = left.decks, left.counts and left.counts_among(size)
            glimpse, faces, in_doubt = _leave_unseen(left, kind, size)
        if not left.places:
            left.decks = 0
    if (entered := memory.get(target)) is not None:
        zone = layout.zones[target]
        entered.decks |= decks if zone.holds is None else decks & zone.holds
        if in_doubt and left and not left.decks:  # They have all gone.
            entered.note(Counter(in_doubt).elements())
            in_doubt = {}
        if not zone.ordered:
            entered.note(glimpse)
        at = len(entered.places) if kind.to_place is None else kind.to_place
        entered.insert(at, glimpse if zone.ordered else [None] * size, glimpse, faces)
        if counts:
            entered.add_counts(one._replace(most=one.most + len(entered.places) - size) for one in counts)
        if kind.hides_place or (entered.possible and not zone.ordered):
            entered.forget_places()
    if not cards and (memory.strays or in_doubt):
        _follow_strays(memory, source, target, glimpse.count(None), in_doubt)


def _leave_seen(zone: ZoneMemory, kind: Moved, cards: Sequence[Card]) -> None:
    taken = kind.taken
    if taken is Taken.WHOLE_ZONE:
        zone.places, zone.somewhere, zone.possible, zone.counts = [], {}, (), ()
    elif taken is Taken.BY_FACE and all(zone.places):
        for card in cards:
            zone.remove(len(zone.places) - 1 - zone.places[::-1].index(card), [card])
    else:
        if taken is Taken.BY_FACE:
            zone.forget_places()
        for card in cards:
            place = kind.from_place if taken is Taken.AT_PLACE else len(zone.places) - 1
            if zone.places[place] is None:
                zone.drop(card)
            zone.remove(place, [card])


def _leave_unseen(zone: ZoneMemory, kind: Moved, count: int) -> tuple[_Glimpse, Sequence[int], Mapping[Card, int]]:
    """Gives the cards known by their position, the faces that hints left possible, and others that may have gone."""
    if kind.taken is Taken.BY_FACE:
        zone.forget_places()
    start = kind.from_place if kind.taken is Taken.AT_PLACE else len(zone.places) - count
    glimpse = zone.places[start : start + count]
    faces, in_doubt = zone.remove(start, glimpse), {}
    if zone.somewhere and (unknown := glimpse.count(None)):
        in_doubt = {card: min(held, unknown) for card, held in zone.somewhere.items()}
        zone.somewhere = {card: held - unknown for card, held in zone.somewhere.items() if held > unknown}
    return (glimpse[::-1], faces[::-1], in_doubt) if kind.taken is Taken.FROM_TOP else (glimpse, faces, in_doubt)


def _follow_strays(memory: Memory, source: int, target: int, unknown: int, in_doubt: Mapping[Card, int]) -> None:
    """Those that could be anywhere are forgotten."""
    gap, target_gap = memory[source].gap, memory[target].gap
    new = [Strays(in_doubt, {source: gap + unknown}, decks_of(in_doubt))] if in_doubt else []
    kept = []
    for strays in (*memory.strays, *new):
        cards, room, decks = strays
        if most := room.get(source):
            room = {**room, source: min(most, gap), target: min(room.get(target, 0) + min(unknown, most), target_gap)}
            if all(not known.decks & decks or known.gap <= room.get(zone, 0) for zone, known in memory.items()):
                continue
            strays = Strays(cards, room if gap else {zone: most for zone, most in room.items() if most}, decks)
        kept.append(strays)
    memory.strays = kept[-_MOST_STRAYS:]


def _found(memory: Memory, zone: int, seen: Sequence[Card]) -> None:
    """Any of these could be the stray that it looks like."""
    kept = []
    for strays in memory.strays:
        if zone in strays.room and not strays.cards.keys().isdisjoint(seen):
            cards = dict(strays.cards)
            for card in seen:
                if (count := cards.pop(card, 0)) > 1:
                    cards[card] = count - 1
            strays = Strays(cards, strays.room, strays.decks)
        if strays.cards:
            kept.append(strays)
    memory.strays = kept


def _watch_showing(remembered: ZoneMemory, zone: Zone, kind: Shown, cards: Sequence[Card]) -> None:
    if zone.ordered and kind.taken is not Taken.BY_FACE:
        first = kind.from_place if kind.taken is Taken.AT_PLACE else len(remembered.places) - len(cards)
        for place, card in enumerate(cards[::-1] if kind.taken is Taken.FROM_TOP else cards, start=first):
            remembered.learn(place, card)
    else:
        remembered.note((Counter(cards) - Counter(remembered.known())).elements())


def _take_hint(layout: Layout, memory: Memory, hint: HintGiven, faces: int) -> None:
    known = memory[hint.zone]
    if not layout.zones[hint.zone].ordered:
        known.add_counts([Count(faces, hint.size, hint.size)])
        return
    known.narrow([faces if place in hint.places else ~faces for place in range(len(known.places))])
    for place in range(len(known.places)):
        could_be = layout.cards_among(known.faces_at(place), known.decks)
        if len(could_be) == 1 and known.places[place] is None:
            known.learn(place, could_be[0])
            _found(memory, hint.zone, could_be)
