"""Cards. A card is only its face: identical cards are one shared, unchanging object."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, Self

if TYPE_CHECKING:
    from .program import Program


class Unchanging:
    """Something that is its own copy."""

    __slots__ = ()

    def __copy__(self, memo: object = None) -> Self:
        return self

    __deepcopy__ = __copy__


class Card(Unchanging):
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
    _program: ClassVar[Program]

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

    def __reduce__(self) -> tuple[Any, ...]:
        return self._program.card, (self.name,)


listed_order: Callable[[Card], int] = attrgetter("_order")
by_name: Callable[[Card], str] = attrgetter("name")
deck_bit: Callable[[Card], int] = attrgetter("_deck_bit")
fields_of: Callable[[Card], Mapping[str, Any]] = attrgetter("_fields")
"""The fields that a card has, without its name and deck."""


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


def tie_cards(cards: Iterable[Card], program: Program) -> None:
    """A card is pickled as its name in this program."""
    for card_class in {type(card) for card in cards}:
        card_class._program = program  # noqa: SLF001


def decks_of(cards: Iterable[Card]) -> int:
    """The decks that these cards come from, a bit each."""
    bits = 0
    for bit in map(deck_bit, cards):
        bits |= bit
    return bits


def card_dict(card: Card) -> dict[str, Any]:
    return {"name": card.name} | {field: plain(item) for field, item in fields_of(card).items()}


def plain(value: object, write_card: Callable[[Card], object] = card_dict) -> Any:
    """A value of the game as JSON would hold it."""
    if isinstance(value, Card):
        return write_card(value)
    if isinstance(value, tuple | list):
        return [plain(item, write_card) for item in value]
    if isinstance(value, Mapping):
        return {str(key): plain(item, write_card) for key, item in value.items()}
    return value
