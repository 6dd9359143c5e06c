"""Lays unknown cards out so that they fit all the hints and strays that a seat remembers.

It is a matching of cards to places. Most are paired at random, and the rest by making room, which finds a
matching if there is one. Random swaps then even out the odds, and mend any count that is wrong.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from ..engine.cards import Card, deck_bit, face_bit
from .memory import Memory, Strays

_SWAPS_A_PLACE = 8
_MOST_SWAPS = 20_000


class _Place(NamedTuple):
    """Where an unknown card lies, with a bit for each deck and each face that it could be."""

    zone: int
    at: int
    decks: int
    faces: int


class _Loose(NamedTuple):
    """A card that has no known place, with the zones that it could be in unless that is any."""

    card: Card
    zones: Mapping[int, int] | None

    def fits(self, place: _Place) -> bool:
        suits = deck_bit(self.card) & place.decks and face_bit(self.card) & place.faces
        return bool(suits) and (self.zones is None or place.zone in self.zones)


class Fitter:
    def __init__(self, memory: Memory, pool: Sequence[Card]) -> None:
        self._memory = memory
        self._places = [
            _Place(zone, at, known.decks, known.faces_at(at))
            for zone, known in memory.items()
            for at, card in enumerate(known.places)
            if card is None
        ]
        self._by_zone, alike = defaultdict[int, list[int]](list), defaultdict[_Place, list[int]](list)
        for index, place in enumerate(self._places):
            self._by_zone[place.zone].append(index)
            alike[place._replace(zone=-1, at=0)].append(index)
        unplaced = [Strays(known.somewhere, {zone: len(known.places)}, 0) for zone, known in memory.items()]
        self._loose: list[_Loose] = []
        self._groups: list[tuple[range, Mapping[int, int]]] = []
        free = Counter(pool)
        for cards, room, _ in (*unplaced, *sorted(memory.strays, key=lambda strays: sum(strays.room.values()))):
            first = len(self._loose)
            self._loose += [_Loose(card, room) for card in sorted(Counter(cards).elements())]
            self._groups += [(range(first, len(self._loose)), room)] * bool(cards)
        for strays in memory.strays:
            free.subtract(strays.cards)
        bound = len(self._loose)
        self._loose += [_Loose(card, None) for card in free.elements()]
        suited = (
            (indexes, [one for one in range(bound, len(self._loose)) if self._loose[one].fits(kind)])
            for kind, indexes in alike.items()
        )
        self._kinds = sorted(suited, key=lambda kind: len(kind[1]))
        """Places that take the same cards, with the wholly unknown cards that suit them; the fussiest first."""
        hinted = (zone for zone, known in memory.items() if known.possible or known.counts)
        self._hinted = [index for zone in hinted for index in self._by_zone[zone]]

    def lay_out(self, chance: Random) -> dict[int, list[Card]] | None:
        """By zone, all its cards from bottom to top.

        Only in a sample can nothing fit: there the other seats remember what was public, which its dealer may not.
        """
        at: dict[int, int] = {}
        self._pair_at_random(at, chance)
        for loose in sorted({*range(len(self._loose))}.difference(at.values())):
            if not self._make_room(at, loose):
                return None
        zones = {zone: known.places.copy() for zone, known in self._memory.items()}
        for index, loose in at.items():
            zones[self._places[index].zone][self._places[index].at] = self._loose[loose].card
        laid = {zone: [*filter(None, cards)] for zone, cards in zones.items()}
        if self._hinted:
            self._swap_about(at, laid, chance)
        return laid

    def _pair_at_random(self, at: dict[int, int], chance: Random) -> None:
        for cards, room in self._groups:
            free = {zone: [index for index in self._by_zone[zone] if index not in at] for zone in room}
            offered = [one for zone, own in free.items() for one in _some(own, room[zone], chance)]
            chance.shuffle(offered)
            for loose in chance.sample(cards, len(cards)):
                for index in offered:
                    if self._loose[loose].fits(self._places[index]):
                        offered.remove(index)
                        at[index] = loose
                        break
        for places, suited in self._kinds:
            taken = {*at.values()}
            empty, spare = [one for one in places if one not in at], [one for one in suited if one not in taken]
            count = min(len(empty), len(spare))
            at.update(zip(_some(empty, count, chance), chance.sample(spare, count), strict=True))

    def _make_room(self, at: dict[int, int], loose: int) -> bool:
        """Finds the shortest chain of cards that can each take the next one's place."""
        came_from: dict[int, int | None] = {}
        waiting: list[tuple[int, int | None]] = [(loose, None)]
        for mover, left in waiting:
            for index, place in enumerate(self._places):
                if index not in came_from and self._loose[mover].fits(place):
                    came_from[index] = left
                    if index in at:
                        waiting.append((at[index], index))
                        continue
                    while (earlier := came_from[index]) is not None:
                        at[index], index = at[earlier], earlier
                    at[index] = loose
                    return True
        return False

    def _swap_about(self, at: dict[int, int], laid: dict[int, list[Card]], chance: Random) -> None:
        def excess(*zones: int) -> int:
            return sum(count.excess(laid[zone]) for zone in {*zones} for count in self._memory[zone].counts)

        def swap(one: _Place, other: _Place) -> None:
            mine, theirs = laid[one.zone], laid[other.zone]
            mine[one.at], theirs[other.at] = theirs[other.at], mine[one.at]

        wrong, usual = excess(*laid), _SWAPS_A_PLACE * len(self._hinted)
        for attempt in range(_MOST_SWAPS):
            if attempt >= usual and not wrong:
                return
            first, second = chance.choice(self._hinted), chance.randrange(len(self._places))
            one, other = self._places[first], self._places[second]
            if self._loose[at[first]].fits(other) and self._loose[at[second]].fits(one):
                before = excess(one.zone, other.zone)
                swap(one, other)
                change = excess(one.zone, other.zone) - before
                # A step the wrong way now and then gets it out of a dead end.
                if change <= 0 or (wrong and chance.random() < 0.02):
                    at[first], at[second], wrong = at[second], at[first], wrong + change
                else:
                    swap(one, other)


def _some(items: list[int], most: int, chance: Random) -> list[int]:
    return items if len(items) <= most else chance.sample(items, most)
