"""One hidden zone as a seat remembers it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from attrs import define

from ..engine.cards import Card, face_bit

ANY_FACE = -1
_MOST_COUNTS = 30


class Count(NamedTuple):
    """How many of a zone's cards have one of these faces."""

    faces: int
    least: int
    most: int

    def excess(self, cards: Iterable[Card]) -> int:
        """By how much these cards miss it."""
        count = sum(bool(face_bit(card) & self.faces) for card in cards)
        return max(self.least - count, count - self.most, 0)


@define
class ZoneMemory:
    places: list[Card | None]
    """Bottom to top: the card known to be at each position, or None."""
    somewhere: dict[Card, int]
    """How many of each face are known to be among the unknown positions."""
    decks: int
    """The decks that the rest could be from."""
    possible: tuple[int, ...] = ()
    """The faces that hints leave possible at each position; empty if they rule nothing out."""
    counts: tuple[Count, ...] = ()

    def copy(self) -> ZoneMemory:
        return ZoneMemory(self.places.copy(), self.somewhere.copy(), self.decks, self.possible, self.counts)

    def unplaced(self) -> list[Card]:
        return [card for card, count in self.somewhere.items() for _ in range(count)]

    def known(self) -> list[Card]:
        return [*filter(None, self.places), *(self.unplaced() if self.somewhere else ())]

    @property
    def gap(self) -> int:
        """How many of its cards are wholly unknown."""
        return self.places.count(None) - sum(self.somewhere.values())

    def faces_at(self, place: int) -> int:
        return self.possible[place] if self.possible else ANY_FACE

    def note(self, cards: Iterable[Card | None]) -> None:
        for card in cards:
            if card is not None:
                self.somewhere[card] = self.somewhere.get(card, 0) + 1

    def drop(self, card: Card) -> None:
        if (count := self.somewhere.pop(card, 0)) > 1:
            self.somewhere[card] = count - 1

    def learn(self, place: int, card: Card) -> None:
        if self.places[place] is None:
            self.places[place] = card
            self.drop(card)

    def narrow(self, faces: Sequence[int]) -> None:
        self._set_possible([own & self.faces_at(place) for place, own in enumerate(faces)])

    def add_counts(self, counts: Iterable[Count]) -> None:
        size = len(self.places)
        kept = (Count(faces, max(least, 0), min(most, size)) for faces, least, most in counts)
        telling = (one for one in kept if one.least or one.most < size)
        self.counts = (*dict.fromkeys([*self.counts, *telling]),)[-_MOST_COUNTS:]

    def counts_among(self, some: int) -> list[Count]:
        """What its counts say of so many of its cards."""
        rest = len(self.places) - some
        return [Count(faces, least - rest, min(most, some)) for faces, least, most in self.counts]

    def forget_places(self) -> None:
        if self.possible:
            alike = Counter(self.possible).items()
            self.add_counts(Count(faces, count, len(self.places)) for faces, count in alike if faces != ANY_FACE)
            each = (face_bit(card) if card else faces for card, faces in zip(self.places, self.possible, strict=True))
            self._set_possible([reduce(or_, each)] * len(self.places))
        if any(self.places):
            self.note(self.places)
            self.places = [None] * len(self.places)

    def remove(self, start: int, cards: Sequence[Card | None]) -> Sequence[int]:
        """Takes out a run of places, which had these cards. Gives the faces that hints left possible there."""
        end = start + len(cards)
        del self.places[start:end]
        if self.counts:
            self._recount(cards, -1)
        if possible := self.possible:
            self._set_possible(possible[:start] + possible[end:])
        return possible and possible[start:end]

    def insert(
        self, start: int, places: Sequence[Card | None], cards: Sequence[Card | None], faces: Sequence[int]
    ) -> None:
        if self.possible or faces:
            old = [*map(self.faces_at, range(len(self.places)))]
            self._set_possible([*old[:start], *(faces or [ANY_FACE] * len(places)), *old[start:]])
        self.places[start:start] = places
        if self.counts:
            self._recount(cards, 1)

    def _set_possible(self, faces: Sequence[int]) -> None:
        self.possible = tuple(faces) if any(own != ANY_FACE for own in faces) else ()

    def _recount(self, cards: Sequence[Card | None], sign: int) -> None:
        """For cards that have come or gone, with None for each that was not known."""
        unknown, counts, self.counts = cards.count(None), self.counts, ()
        for faces, least, most in counts:
            change = sign * sum(bool(face_bit(card) & faces) for card in cards if card)
            self.add_counts(
                [Count(faces, least + change + min(sign * unknown, 0), most + change + max(sign * unknown, 0))]
            )
