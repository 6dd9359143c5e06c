"""The types of expressions. They catch mistakes at load, and let the generated code skip checks."""

from __future__ import annotations

from collections.abc import Container, Iterable
from enum import Enum
from typing import NamedTuple

from ...engine.cards import Card

SHORT_TEXT = 100


class Kind(Enum):
    NUMBER = "a number"
    FLAG = "true or false"
    WORD = "text"
    PLAYER = "a player"
    CARD = "a card"
    ZONE = "a zone"
    ZONES = "several zones"
    LIST = "a list"
    TABLE = "a table"
    NONE = "nothing"
    ANY = "a value"

    __hash__ = object.__hash__  # Enum's own is written in Python, and types are hashed all through a load.


class Type(NamedTuple):
    """What is known at load of the values that an expression can have."""

    kind: Kind
    of: Type | None = None
    """What a list or table holds."""
    key: Type | None = None
    entries: tuple[tuple[str, Type], ...] = ()
    """The type under each of a table's text keys."""
    tag: str | None = None
    """The card field that a word is a value of, which gives words their order."""
    mixes_tags: bool = False
    """These words are values of different fields, and so have no one order."""
    may_be_ranked: bool = False
    """Text with no tag, though it may be a word that a field has."""
    may_be_long: bool = False
    """Text that must be counted against the limits."""
    may_be_number: bool = False
    is_tally: bool = False
    """A table that has 0 under any key that it lacks."""
    is_keyed_variable: bool = False
    """A table that stands for its values, as the bare name of the players' variables does, and not for its keys."""
    is_bare_variable: bool = False
    """The list of every player's value of a variable, which is true only if one of them is."""
    family: str | None = None
    """The keyed zone of which these are one owner's members, in the order of its keys."""

    @property
    def item(self) -> Type:
        return self.of or ANY

    @property
    def innermost(self) -> Kind:
        """What is found inside all its lists and tables."""
        return self.of.innermost if self.of else self.kind

    @property
    def unlisted(self) -> Type:
        """What is found inside all its lists."""
        return self.item.unlisted if self.kind is Kind.LIST else self

    @property
    def inner_tag(self) -> str | None:
        return self.unlisted.tag

    @property
    def is_zones(self) -> bool:
        """Whether it is one zone or several."""
        return self.kind in (Kind.ZONE, Kind.ZONES)

    @property
    def is_atom(self) -> bool:
        """Whether it has nothing inside to go through."""
        return self.kind not in (Kind.LIST, Kind.TABLE, Kind.ANY) and not self.may_be_long

    @property
    def is_list_of_any(self) -> bool:
        return self.kind is Kind.LIST and self.item.kind is Kind.ANY

    @property
    def is_hashable(self) -> bool:
        return self.kind not in (Kind.TABLE, Kind.ANY, Kind.ZONE, Kind.ZONES) and (not self.of or self.of.is_hashable)

    def __str__(self) -> str:
        if self.kind is Kind.LIST and self.item.kind in (Kind.NUMBER, Kind.PLAYER, Kind.CARD, Kind.ZONE):
            return f"a list of {self.item.kind.value[2:]}s"
        return self.kind.value


NUMBER = Type(Kind.NUMBER)
FLAG = Type(Kind.FLAG)
WORD = Type(Kind.WORD)
TEXT = Type(Kind.WORD, may_be_long=True)
PLAYER = Type(Kind.PLAYER)
CARD = Type(Kind.CARD)
ZONE = Type(Kind.ZONE)
ZONES = Type(Kind.ZONES)
NONE = Type(Kind.NONE)
ANY = Type(Kind.ANY)


def list_of(item: Type) -> Type:
    return Type(Kind.LIST, item)


CARDS = list_of(CARD)
PLAYERS = list_of(PLAYER)

_RANKED_WORD = Type(Kind.WORD, may_be_ranked=True)
_PLAIN_TYPES: dict[type, Type] = {bool: FLAG, int: NUMBER, str: WORD, type(None): NONE}


def join(a: Type, b: Type) -> Type | None:
    """The type of a value that may be either, or None if they have nothing in common."""
    if a == b or b.kind is Kind.NONE:
        return a
    if a.kind is Kind.NONE:
        return b
    kinds = {a.kind, b.kind}
    if Kind.ANY in kinds:
        return ANY
    if kinds == {Kind.NUMBER, Kind.FLAG}:
        return NUMBER
    if kinds <= {Kind.WORD, Kind.NUMBER}:
        mixes = a.mixes_tags or b.mixes_tags or bool(a.tag and b.tag and a.tag != b.tag)
        may_be_number = Kind.NUMBER in kinds or a.may_be_number or b.may_be_number
        tag = None if mixes else a.tag or b.tag
        may_be_ranked = not tag and (a.may_be_ranked or b.may_be_ranked)
        word = Type(Kind.WORD, tag=tag, mixes_tags=mixes, may_be_long=a.may_be_long or b.may_be_long)
        return word._replace(may_be_ranked=may_be_ranked, may_be_number=may_be_number)
    if kinds == {Kind.ZONES}:
        return ZONES
    if kinds == {Kind.LIST}:
        item = join(a.item, b.item)
        return item and list_of(item)
    if kinds == {Kind.TABLE}:
        entries = dict(a.entries)
        for name, entry in b.entries:
            entries[name] = join(entries.get(name, NONE), entry) or ANY
        return Type(
            Kind.TABLE,
            join_or_any([a.item, b.item]),
            join_or_any([a.key or NONE, b.key or NONE]),
            (*entries.items(),),
            is_tally=a.is_tally or b.is_tally,
            is_keyed_variable=a.is_keyed_variable or b.is_keyed_variable,
        )
    return None


def join_all(types: Iterable[Type]) -> Type | None:
    joined: Type | None = NONE
    for one in types:
        joined = joined and join(joined, one)
    return joined


def join_or_any(types: Iterable[Type]) -> Type:
    """The type of a value that may be any of these, however unlike they are."""
    return join_all(dict.fromkeys(types)) or ANY


def type_of(value: object, ranked: Container[object] = ()) -> Type:
    """`ranked` are the words that fields have."""
    if isinstance(value, str) and len(value) > SHORT_TEXT:
        return TEXT
    if plain := _PLAIN_TYPES.get(type(value)):
        return _RANKED_WORD if plain is WORD and value in ranked else plain
    if isinstance(value, tuple):
        return list_of(join_or_any([type_of(item, ranked) for item in value]))
    if isinstance(value, dict):
        types = {key: type_of(item, ranked) for key, item in value.items()}
        entries = tuple((key, item) for key, item in types.items() if isinstance(key, str))
        return Type(Kind.TABLE, join_or_any(types.values()), type_of((*value,), ranked).item, entries)
    return CARD if isinstance(value, Card) else ANY
