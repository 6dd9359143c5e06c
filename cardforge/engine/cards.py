"""Cards. Identical cards are one shared, unchanging object, which is their face unless they are in play."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from itertools import chain
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, Self

if TYPE_CHECKING:
    from .program import Program

_Written = tuple[dict[str, Any], list[str] | None]
"""A card as JSON, and those of its fields that are lists; or None, if anything lies deeper than that."""


class Unchanging:
    """Something that is its own copy."""

    __slots__ = ()

    def __copy__(self, memo: object = None) -> Self:
        return self

    __deepcopy__ = __copy__


class Card(Unchanging):
    """A `name`, a `deck`, and each field of the game as an attribute (None where this card lacks it).

    Cards sort in the order that the ruleset lists them. `str(card)` is its name, and then any state that it has.
    """

    __slots__ = (
        *("deck", "name", "_alone", "_deck_bit", "_fields", "_order", "_facts"),
        *("_face", "_state", "_number", "_slot", "_look", "_text", "_written", "__weakref__"),
    )
    name: str
    deck: str
    _alone: tuple[Card]
    _deck_bit: int
    _fields: Mapping[str, Any]
    _order: int
    _facts: Mapping[str, Any]
    _face: Card
    _state: Mapping[str, Any]
    _number: int
    _slot: int
    _look: Card
    _text: str
    _written: _Written | None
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
        return self._text

    def __repr__(self) -> str:
        return f"<Card {self}>"

    def __reduce__(self) -> tuple[Any, ...]:
        if self is self._face:
            return self._program.card, (self.name,)
        return self._program.variant, (self._face, self._number, self._state, bool(self._slot))


class _CardWithState(Card):
    """Variants of one face need an order too, or the same cards could make two different picks."""

    __slots__ = ()

    def __lt__(self, other: Card) -> bool:
        return (self._order, self._text) < (other._order, other._text)


listed_order: Callable[[Card], int] = attrgetter("_order")
by_name: Callable[[Card], str] = attrgetter("name")
deck_bit: Callable[[Card], int] = attrgetter("_deck_bit")
fields_of: Callable[[Card], Mapping[str, Any]] = attrgetter("_fields")
"""The fields that a card has, without its name, its deck and its state."""
face_of: Callable[[Card], Card] = attrgetter("_face")
state_of: Callable[[Card], Mapping[str, Any]] = attrgetter("_state")
number_of: Callable[[Card], int] = attrgetter("_number")
slot_of: Callable[[Card], int] = attrgetter("_slot")
"""The variable with the latest state of a card that is, or was, in play; 0 for any other."""


def short_name(card: Card) -> str:
    """Its name, and its number if players see one."""
    return f"{card.name}#{number}" if (number := card._look._number) else card.name  # noqa: SLF001


def face_bit(card: Card) -> int:
    """A set of faces is a number, with a bit for each."""
    return 1 << listed_order(card)


def make_cards(
    faces: Iterable[tuple[str, str, Mapping[str, Any]]], states: Mapping[str, Mapping[str, Any]]
) -> tuple[Card, ...]:
    """One card for each (deck, name, fields). `states` has what the cards of some decks start with."""
    faces = list(faces)
    field_names = tuple(dict.fromkeys(chain(*(fields for _, _, fields in faces), *states.values())))
    card_class = type("Card", (_CardWithState if states else Card,), {"__slots__": field_names})
    deck_bits: dict[str, int] = {}
    cards = []
    for order, (deck, name, fields) in enumerate(faces):
        card, state = card_class(), states.get(deck, {})
        bit = deck_bits.setdefault(deck, 1 << len(deck_bits))
        own = {"name": name, "deck": deck, "_deck_bit": bit, "_fields": fields, "_order": order, "_face": card}
        _fill(card, {**dict.fromkeys(field_names), **fields, **own}, 0, state, name, card, 0)
        cards.append(card)
    return tuple(cards)


def varied(
    face: Card, number: int, state: Mapping[str, Any], text: str, look: Card | None = None, slot: int = 0
) -> Card:
    card = type(face)()
    shared = (*type(face).__slots__, "name", "deck", "_deck_bit", "_fields", "_order", "_face")
    _fill(card, {name: getattr(face, name) for name in shared}, number, state, text, look or card, slot)
    return card


def _fill(
    card: Card, shared: Mapping[str, Any], number: int, state: Mapping[str, Any], text: str, look: Card, slot: int
) -> None:
    facts = {**shared["_fields"], **state} if state else shared["_fields"]
    facts = {**facts, "#": number} if number and look is card else facts
    own = {"_number": number, "_state": state, "_text": text, "_look": look, "_slot": slot, "_facts": facts}
    for attribute, value in {**shared, **state, **own, "_alone": (card,), "_written": None}.items():
        object.__setattr__(card, attribute, value)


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
    """It is the caller's own, to change."""
    made, lists = card._written or _write(card)  # noqa: SLF001
    if lists is None:
        return deepcopy(made)
    own = made.copy()
    for field in lists:
        own[field] = own[field].copy()
    return own


def _write(card: Card) -> _Written:
    made = {"name": card.name} | {field: plain(item) for field, item in card._facts.items()}  # noqa: SLF001
    lists = [field for field, item in made.items() if isinstance(item, list | dict)]
    is_deep = any(isinstance(made[field], dict) or {list, dict} & {*map(type, made[field])} for field in lists)
    object.__setattr__(card, "_written", written := (made, None if is_deep else lists))
    return written


def plain(value: object, write_card: Callable[[Card], object] = card_dict) -> Any:
    """A value of the game as JSON would hold it."""
    if isinstance(value, Card):
        return write_card(value)
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, tuple | list):
        return [plain(item, write_card) for item in value]
    if isinstance(value, Mapping):
        return {str(key): plain(item, write_card) for key, item in value.items()}
    return value
