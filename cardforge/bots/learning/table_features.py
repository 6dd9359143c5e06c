"""The table as one seat knows it, as numbers. Everything goes by seats counted from that one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from ...engine.cards import Card, listed_order, state_of
from ...engine.layout import Layout, Slots
from ...game import Game, program_of
from ...knowledge.view import View, cards_known, sizes_in, values_known
from .card_facts import CardFacts
from .model import Array

Facts = dict[str, float]
"""Numbers by name, for what is too various to have fixed places."""

_LARGEST_COUNTED = 12


class Sight(NamedTuple):
    piles: Array
    """How many of each card are known to be in each pile."""
    zones: list[Sequence[Card]]
    numbers: Array
    facts: Facts


def owned_by(slots: Slots, owner: int | None, seat: int) -> str:
    """The end of a name: whose a thing is, counted from this seat or its team."""
    return "" if owner is None else f"+{(slots.first + owner - slots.of(seat)) % len(slots.owners)}"


def places_of(layout: Layout, seat: int) -> tuple[dict[str, int], dict[str, int]]:
    """Each zone's index and each variable's, by a name that means the same for every seat."""
    zones = {
        name + owned_by(slots, owner, seat): slots.first + (owner or 0)
        for name, slots in layout.zone_slots.items()
        for owner in slots.owners
    }
    variables = {
        f"{name}{'' if key is None else f'[{key}]'}{owned_by(slots, owner, seat)}": slots.first + (owner or 0)
        for name, family in layout.variable_slots.items()
        for key, slots in family.items()
        for owner in slots.owners
    }
    return dict(sorted(zones.items())), dict(sorted(variables.items()))


class TableFeatures:
    """The zones of a family are one pile. Further piles hold top cards, totals, and the cards that variables name."""

    def __init__(self, game: Game, cards: CardFacts, seat: int) -> None:
        program, self._cards, self._seat = program_of(game), cards, seat
        self._layout = layout = program.layout
        zones, variables = places_of(layout, seat)
        families = {
            name: layout.zones[index].family + "".join(name.partition("+")[1:]) for name, index in zones.items()
        }
        ordered = [name for name, index in zones.items() if layout.zones[index].ordered]
        kinds = {name: program.variable_kinds.get(layout.variable_names[slot][0]) for name, slot in variables.items()}
        naming = [name for name in variables if kinds[name] in ("card", "word", "any") and "[" not in name]
        owners = [*dict.fromkeys(name[name.index("+") :] for name in zones if "+" in name)]
        piles = [*families.values(), *(f"top of {families[name]}" for name in ordered), *(f"in {n}" for n in naming)]
        self.pile_names = [*dict.fromkeys(piles), *(f"all of {owner}" for owner in owners), "unseen"]
        at = {name: number for number, name in enumerate(self.pile_names)}
        self._shape = len(at), len(layout.cards)
        self._zones = [*zones.values()]
        self._starts = np.array([at[families[name]] * len(layout.cards) for name in zones], int)
        self._tops = [(zones[name], at[f"top of {families[name]}"]) for name in ordered]
        self._in_play = [(families[name], index) for name, index in zones.items() if layout.zones[index].in_play]
        self._variables = [
            (name, slot, kinds[name] == "player", at.get(f"in {name}")) for name, slot in variables.items()
        ]
        self._totals = np.zeros((len(owners) + 1, len(at)), np.float32)
        for family in families.values():
            self._totals[:, at[family]] = [*(family.endswith(owner) for owner in owners), -1]
        copies = Counter(chain.from_iterable(program.first_zones))
        self._copies = np.array([copies[card] for card in layout.cards.values()], np.float32)
        self._having: dict[str, Array | None] = {}
        self._seats = [(seat + step) % game.players for step in range(game.players)]
        self.number_names = [
            *(f"{pile}: {attribute}" for pile in self.pile_names for attribute in cards.attribute_names),
            *(f"size of {name}" for name in zones),
            *(f"score+{step}" for step in range(game.players)),
            *(f"lead over +{step}" for step in range(1, game.players)),
        ]

    def look(self, view: View) -> Sight:
        zones, sizes, (rows, width) = cards_known(view), sizes_in(view), self._shape
        known = [zones[index] for index in self._zones]
        places = np.fromiter(map(listed_order, chain.from_iterable(known)), int)
        places += self._starts.repeat([*map(len, known)])
        piles = np.bincount(places, minlength=rows * width).astype(np.float32).reshape(rows, width)
        for index, pile in self._tops:
            if sizes[index] and self._seat in self._layout.zones[index].viewers:
                piles[pile, listed_order(zones[index][-1])] += 1
        piles[-len(self._totals) :] = self._totals @ piles
        piles[-1] += self._copies
        facts = dict(self._facts(view, piles))
        for name, index in self._in_play:
            for card in zones[index]:
                for key, value in state_facts(card):
                    facts[f"{name}: {key}"] = facts.get(f"{name}: {key}", 0) + value
        own, *others = scores = [*map(view.scores.__getitem__, self._seats)]
        rest = [*map(sizes.__getitem__, self._zones), *scores, *(own - other for other in others)]
        return Sight(piles, zones, np.concatenate([(piles @ self._cards.attributes).ravel(), rest]), facts)

    def _facts(self, view: View, piles: Array) -> Iterator[tuple[str, float]]:
        """On the way, it fills the piles of the variables that name cards."""
        values = values_known(view)
        for name, slot, is_player, pile in self._variables:
            if (value := values[slot]) is None:
                continue
            if isinstance(value, int) and not is_player:
                yield name, value
                if abs(value) <= _LARGEST_COUNTED:
                    yield f"{name}={value:d}", 1
                continue
            for item in value if isinstance(value, tuple | list) else (value,):
                if is_player and type(item) is int:
                    yield f"{name}=+{(item - self._seat) % len(self._seats)}", 1
                elif isinstance(item, int | str):
                    yield f"{name}={item}", 1
                if pile is not None:
                    self._add_named(piles[pile], item)

    def _add_named(self, pile: Array, item: Any) -> None:
        """A word, such as the suit that was led, stands for an even share of each card that has it."""
        if isinstance(item, Card):
            pile[listed_order(item)] += 1
        elif isinstance(item, str):
            if item not in self._having:
                having = self._cards.having(item)
                self._having[item] = None if having is None else having / having.sum()
            if (shares := self._having[item]) is not None:
                pile += shares


def state_facts(card: Card) -> Iterator[tuple[str, float]]:
    for name, value in state_of(card).items():
        if isinstance(value, int):
            yield name, value
        elif isinstance(value, str):
            yield f"{name}={value}", 1
