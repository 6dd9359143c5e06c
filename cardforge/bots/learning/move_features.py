"""A seat's legal moves as numbers: what each is, and how its cards stand to every pile."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

import numpy as np

from ...engine.cards import Card, face_bit, listed_order
from ...engine.moves import Action, Move, PickKind, offer_of, values_of
from ...game import Game, program_of, ruleset_of
from ...knowledge.view import View, as_hinted
from ...knowledge.zone_memory import ZoneMemory
from .card_facts import CardFacts
from .model import Array
from .table_features import Facts, Sight, state_facts

SLOTS = ("first", "other")
"""A move's first pick of cards is kept apart from the rest, as an attacker is from its target."""

_PLACE = re.compile(r"\s*places\(me\.(\w+)\)\s*")
_KEPT_HINTS = 20_000
_LARGEST_COUNTED = 15


Piece = tuple[Action, int | None, tuple[Any, ...]]
"""An action with its picks, less any of several cards; or with the number of such a pick, and one of its cards."""


def pieces_of(move: Move) -> list[Piece]:
    """A move is the sum of these, so the hundreds of ways to pick three cards cost no more than the cards do."""
    action, values = offer_of(move).action, values_of(move)
    several = [at for at, pick in enumerate(action.picks) if pick.kind is PickKind.CARDS]
    if not several:
        return [(action, None, values)]
    rest = tuple([() if at in several else value for at, value in enumerate(values)])
    return [(action, None, rest), *[(action, at, (card,)) for at in several for card in values[at]]]


class Parts(NamedTuple):
    """What never changes about a piece."""

    facts: Facts
    cards: Array
    """By slot, how many of each card it picks or speaks of."""
    place: tuple[int, int] | None
    """The zone and the place of a card that the mover picks unseen."""
    told: list[int]
    """If it names a word to a player, those of their zones that the mover sees and they do not."""
    named: int
    """The faces that have that word."""


class MoveFeatures:
    def __init__(self, game: Game, cards: CardFacts, seat: int, pile_names: Sequence[str]) -> None:
        program, self._cards, self._seat = program_of(game), cards, seat
        self._layout = program.layout
        self._places: dict[tuple[Action, str], int] = {
            (action, name): self._layout.zone_slots[found[1]].of(seat)
            for action, declared in zip(program.actions, ruleset_of(game).actions.values(), strict=True)
            for name, pick in declared.pick.items()
            if (found := _PLACE.fullmatch(str(pick.from_))) and found[1] in self._layout.zone_slots
        }
        self._faces = lru_cache(_KEPT_HINTS)(partial(_faces, len(self._layout.cards)))
        in_piles = [f"{relation} in {pile}" for relation in cards.relation_names for pile in pile_names]
        self.number_names = [f"{slot}: {n}" for slot in SLOTS for n in (*cards.attribute_names, *in_piles, "surest")]

    def numbers(self, view: View, sight: Sight, parts: Sequence[Parts]) -> Array:
        """A row for each piece."""
        cards = np.array([one.cards for one in parts])
        for number, one in enumerate(parts):
            if one.place and (remembered := as_hinted(view, one.place[0])):
                self._note_place(cards[number], remembered, one.place[1], sight)
            for zone in one.told:
                self._note_hint(cards[number], as_hinted(view, zone), one.named, sight.zones[zone])
        used = np.flatnonzero(cards.any(axis=(0, 1)))
        relations = np.log1p(self._cards.relations[used] @ sight.piles.T)
        width = len(self._cards.relation_names) * len(sight.piles)
        by_card = np.concatenate([self._cards.attributes[used], relations.reshape(len(used), width)], axis=1)
        rows = np.concatenate([cards[:, :, used] @ by_card, cards.max(axis=2, keepdims=True, initial=0)], axis=2)
        return rows.reshape(len(parts), -1)

    def _note_place(self, cards: Array, remembered: ZoneMemory, place: int, sight: Sight) -> None:
        """A card picked unseen is a blend of all that it could be."""
        if place < len(remembered.places) and (card := remembered.places[place]):
            cards[0, listed_order(card)] = 1
        elif place < len(remembered.places):
            could_be = self._faces(remembered.faces_at(place)) * sight.piles[-1]
            cards[0] = could_be / (could_be.sum() or 1)

    def _note_hint(self, cards: Array, hinted: ZoneMemory | None, named: int, hand: Sequence[Card]) -> None:
        """A hint's first cards are those of which it tells something new."""
        others = (1 << len(self._layout.cards)) - 1 & ~named
        for place, card in enumerate(hand):
            if face_bit(card) & named:
                cards[0 if hinted is None or hinted.faces_at(place) & others else 1, listed_order(card)] += 1

    def parts(self, piece: Piece) -> Parts:
        action, only, values = piece
        cards, slot, place, told = np.zeros((len(SLOTS), len(self._layout.cards)), np.float32), 0, None, []
        facts: Facts = {action.name: 1} if only is None else {}
        if only is not None:
            values = tuple(values if at == only else None for at in range(len(action.picks)))
        for pick, value in zip(action.picks, values, strict=True):
            if value is None:
                slot |= pick.is_cards
                continue
            for item in value if pick.is_several else (value,):
                for name, amount in self._facts(pick.item_kind, item):
                    key = f"{action.name} {pick.name}{name}"
                    facts[key] = facts.get(key, 0) + amount
                if isinstance(item, Card):
                    cards[slot, listed_order(item)] += 1
                elif pick.item_kind is PickKind.PLAYER:
                    told = self._seen_zones_of(item)
                elif (action, pick.name) in self._places:
                    place = self._places[action, pick.name], item - 1
                elif (having := self._cards.having(item, pick.name)) is not None:
                    cards[slot] += having / having.sum()
            slot |= pick.is_cards or bool(cards.any())
        if told and self._layout.hinted_fields and not any(pick.is_cards for pick in action.picks):
            named = sum(1 << int(order) for order in np.flatnonzero(cards.any(axis=0)))
            return Parts(facts, cards * 0, place, told, named)
        return Parts(facts, cards, place, [], 0)

    def _facts(self, kind: PickKind, item: Any) -> Iterator[tuple[str, float]]:
        if isinstance(item, Card):
            attributes = zip(self._cards.attribute_names, self._cards.attributes[listed_order(item)], strict=True)
            yield from ((f" {name}", float(amount)) for name, amount in (*attributes, *state_facts(item)) if amount)
        elif kind is PickKind.PLAYER:
            yield f"=+{(item - self._seat) % self._layout.players}", 1
        else:
            if type(item) is int:
                yield "", float(np.arcsinh(item))
            if type(item) is not int or abs(item) <= _LARGEST_COUNTED:
                yield f"={item}", 1

    def _seen_zones_of(self, player: int) -> list[int]:
        zones = enumerate(self._layout.zones)
        return [
            n for n, zone in zones if zone.owner == player and self._seat in zone.viewers and player not in zone.viewers
        ]


def _faces(count: int, bits: int) -> Array:
    return np.array([bits >> order & 1 for order in range(count)], np.float32)
