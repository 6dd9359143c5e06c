"""Deals afresh the cards and values that a seat cannot know. Nothing here reads what is hidden from it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from itertools import chain, count
from operator import itemgetter
from random import Random
from typing import Any, TypeVar

from ..engine.blind import as_known_to
from ..engine.cards import Card, deck_bit, decks_of, face_of, fields_of, listed_order
from ..engine.chance import random_keys, sorted_by_keys
from ..engine.layout import ONLOOKER
from ..engine.mechanisms.follow_ups import stack_known_to
from ..engine.position import SAMPLE_SEED, Position
from ..errors import mistake
from .fitting import Fitter
from .memory import recall
from .sightings import Sighting, Start

_FAIR_ATTEMPTS = 20
_ATTEMPTS = 2_000

T = TypeVar("T")
_Order = Callable[[int], Sequence[float]]


def sample(position: Position, seat: int, seed: int) -> Position:
    return Sampler(position, seat).sample(seed)


class Sampler:
    """Deals for one seat in one position."""

    def __init__(self, position: Position, seat: int) -> None:
        self._position = position
        self._seat = seat
        self._layout = position.program.layout
        self._memory = recall(position, seat)
        self._unplaced = {zone: sorted(known.unplaced(), key=listed_order) for zone, known in self._memory.items()}
        self._gaps = self._find_gaps()
        self._pool = self._find_pool()
        self._pool_decks = decks_of(self._pool)
        self._has_hints = any(known.possible or known.counts for known in self._memory.values())

    @cached_property
    def _fitter(self) -> Fitter:
        return Fitter(self._memory, self._pool)

    def sample(self, seed: int) -> Position:
        """A position that can be played on, with no history, and others' sealed choices open again."""
        position = self.redeal(seed, reopen=True)
        position.forget_history(self._first_memory)
        position.notes = ()
        return position

    def stand_in(self, sightings: Sequence[Sighting]) -> Position:
        """A position that gives the seat the same view, and is made of nothing but what the seat knows."""
        position, seat, order = self._position.copy(), self._seat, partial(random_keys, b"", 0)
        position.seed, position.shuffles = SAMPLE_SEED, 0
        self._forget_choices(position)
        self._lay_out(position, self._deal(self._pool.copy(), list(self._gaps), None), order)
        self._guess_secrets(position, itemgetter(0))
        position.forget_history(lambda viewer: sightings if viewer == seat else self._first_memory(viewer))
        waiting = sorted({chooser for chooser, _ in position.sealed}.difference(position.to_act, [seat]))
        position.sealed = (*(one for one in position.sealed if one[0] == seat), *((other, None) for other in waiting))
        legal = {chooser: position.legal(seat) if chooser == seat else [] for chooser in position.to_act}
        position.await_moves(legal, at_once=position.mover < 0)
        return position

    def redeal(self, seed: int, reopen: bool) -> Position:
        """Tries until everyone who is being asked has a move: whoever chose to pay must be able to."""
        position = self._position.copy()
        position.seed, position.shuffles = SAMPLE_SEED + b"%d" % seed, 0
        if reopen and position.sealed:
            position.to_act = tuple(sorted({*position.to_act, *dict(position.sealed).keys() - {self._seat}}))
            position.sealed = tuple(choice for choice in position.sealed if choice[0] == self._seat)
        dealing_seed, counter = b"sample %d" % seed, count()

        def order(size: int) -> Sequence[float]:
            return random_keys(dealing_seed, next(counter), size)

        self._forget_choices(position)
        for attempt in range(_ATTEMPTS):
            self._guess_secrets(position, lambda possible: Random(order(1)[0]).choice(possible))
            must_fit = self._has_hints or (self._memory.strays and attempt < _FAIR_ATTEMPTS)
            if must_fit and (fitting := self._fitter.lay_out(Random(order(1)[0]))):
                for zone, cards in fitting.items():
                    position.zones[zone] = (
                        cards if self._layout.zones[zone].ordered else sorted(cards, key=listed_order)
                    )
            elif attempt < _FAIR_ATTEMPTS:
                self._lay_out(position, self._deal(_mixed(self._pool, order), list(self._gaps), order), order)
            else:
                pool = _in_runs(_mixed(self._pool, order), attempt)
                self._lay_out(position, self._deal(pool, _mixed(list(self._gaps), order), None), order)
            if position.question is None or position.question.ask_again(position):
                return position
        assert position.question is not None
        raise mistake(position.question, "no deal of the unseen cards was found that leaves a legal move here")

    def _first_memory(self, viewer: int) -> list[Sighting]:
        """In a sample, other seats remember what everyone saw."""
        if viewer == self._seat:
            return [Start(self._memory)]
        seen = (index for index, zone in enumerate(self._layout.zones) if viewer in zone.viewers)
        return [Start(recall(self._position, ONLOOKER).copied(without=seen))]

    def _forget_choices(self, position: Position) -> None:
        """Those of blind picks, and of others' sealed moves that wait their turn."""
        position.drawn = position.drawn and as_known_to(self._seat, position.drawn)
        position.stack = stack_known_to(position, self._seat)

    def _guess_secrets(self, position: Position, guess: Callable[[Sequence[Any]], Any]) -> None:
        for slot, possible in self._memory.secrets.items():
            if self._seat not in self._layout.secrets[slot]:
                position.values[slot] = guess(possible)

    def _find_gaps(self) -> dict[int, int]:
        """How many wholly unknown cards each zone has, the zones that can hold fewest decks first."""
        gaps = {zone: known.gap for zone, known in self._memory.items()}
        narrowest_first = sorted(gaps, key=lambda zone: self._memory[zone].decks.bit_count())
        return {zone: gaps[zone] for zone in narrowest_first if gaps[zone]}

    def _find_pool(self) -> list[Card]:
        located = (
            self._memory[zone].known() if zone in self._memory else cards
            for zone, cards in enumerate(self._position.zones)
        )
        pool = Counter(chain.from_iterable(zone.start for zone in self._layout.zones))
        for card in map(face_of, chain.from_iterable(located)):
            pool[card] -= 1
        return sorted(pool.elements(), key=listed_order)

    def _deal(self, pool: list[Card], zones: list[int], order: _Order | None) -> dict[int, list[Card]]:
        dealt: dict[int, list[Card]] = {}
        for zone in zones:
            decks, gap = self._memory[zone].decks, self._gaps[zone]
            if decks & self._pool_decks == self._pool_decks:
                dealt[zone], pool = pool[:gap], pool[gap:]
                continue
            suitable = [card for card in pool if deck_bit(card) & decks]
            dealt[zone] = suitable[:gap]
            pool = suitable[gap:] + [card for card in pool if not deck_bit(card) & decks]
            while len(dealt[zone]) < gap:
                if not self._trade(zone, dealt, pool, {zone}):
                    raise AssertionError("the true deal fits the memory, so some deal must")
            if order:
                pool = _mixed(pool, order)
        return dealt

    def _lay_out(self, position: Position, dealt: dict[int, list[Card]], order: _Order) -> None:
        for zone, known in self._memory.items():
            cards = dealt.get(zone, []) + self._unplaced[zone]
            if self._layout.zones[zone].ordered:
                fill = iter(_mixed(cards, order))
                position.zones[zone] = [card or next(fill) for card in known.places]
            else:
                position.zones[zone] = sorted(cards, key=listed_order)

    def _trade(self, zone: int, dealt: dict[int, list[Card]], pool: list[Card], tried: set[int]) -> bool:
        """Finds a zone one more card: from the pool, or from a zone that can itself find another."""
        decks = self._memory[zone].decks
        for giver, cards in [(None, pool), *dealt.items()]:
            card = next((card for card in cards if deck_bit(card) & decks), None)
            if card is None or giver in tried:
                continue
            if giver is not None:
                tried.add(giver)
                if not self._trade(giver, dealt, pool, tried):
                    continue
            cards.remove(card)
            dealt[zone].append(card)
            return True
        return False


def _mixed(items: list[T], order: _Order) -> list[T]:
    return sorted_by_keys(items, order(len(items))) if len(items) > 1 else items.copy()


def _in_runs(pool: Sequence[Card], attempt: int) -> list[Card]:
    """Puts alike cards together, by one field after another, since a fair deal seldom gives a large set."""
    fields = ["name", *dict.fromkeys(field for card in pool for field in fields_of(card))]
    field = fields[attempt % len(fields)]
    runs: dict[object, list[Card]] = {}
    for card in pool:
        runs.setdefault(getattr(card, field), []).append(card)
    return list(chain.from_iterable(runs.values()))
