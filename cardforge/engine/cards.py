"""Cards. A card is only its face: identical cards are one shared, unchanging object."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NoReturn


class Card:
    """A `name`, a `deck`, and each field of the game as an attribute (None where this card lacks it).

    Cards sort in the order that the ruleset lists them.
    """

    __slots__ = ("_alone", "_deck_bit", "_fields", "_order", "deck", "name")
    name: str
    deck: str
    _alone: tuple[Card]
    _deck_bit: int
    _fields: Mapping[str, Any]
    _order: int

    if TYPE_CHECKING:

        def __getattr__(self, field: str) -> Any: ...

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    # With this, `==` goes through Python too, so the hottest searches of a zone go by `is` or by bisection.
    def __lt__(self, other: Card) -> bool:
        return self._order < other._order

    def __le__(self, other: Card) -> bool:
        return self._order <= other._order

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Card {self.name}>"

    def __copy__(self) -> Card:
        return self

    def __deepcopy__(self, memo: object) -> Card:
        return self


listed_order = attrgetter("_order")
by_name = attrgetter("name")


def make_cards(faces: Iterable[tuple[str, str, Mapping[str, Any]]]) -> tuple[Card, ...]:
    """One card for each (deck, name, fields)."""
    faces = list(faces)
    field_names = tuple(dict.fromkeys(field for _, _, fields in faces for field in fields))
    card_class = type("Card", (Card,), {"__slots__": field_names})
    deck_bits: dict[str, int] = {}
    cards = []
    for order, (deck, name, fields) in enumerate(faces):
        card = card_class()
        bit = deck_bits.setdefault(deck, 1 << len(deck_bits))
        own = {"name": name, "deck": deck, "_deck_bit": bit, "_fields": fields, "_order": order, "_alone": (card,)}
        for attribute, value in {**dict.fromkeys(field_names), **fields, **own}.items():
            object.__setattr__(card, attribute, value)
        cards.append(card)
    return tuple(cards)


def decks_of(cards: Iterable[Card]) -> int:
    """The decks that these cards come from, a bit each."""
    bits = 0
    for card in cards:
        bits |= card._deck_bit
    return bits


def plain(value: object) -> Any:
    """A value of the game as JSON would hold it."""
    if isinstance(value, Card):
        return {"name": value.name} | {field: plain(item) for field, item in value._fields.items()}
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    return value
