"""What the compiler has learnt of the game so far."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from ..engine.cards import Card
from ..errors import Location, Problems, mistake
from ..plugins.registry import Registry
from ..ruleset.model import Ruleset
from ..ruleset.schema import Expr, Word
from ..ruleset.steps import Step
from .emit.module import Module, packed
from .expressions.code import Code
from .expressions.syntax import parse_signature
from .expressions.types import Kind, Type, list_of, type_of

Body = TypeVar("Body")


class Named(NamedTuple, Generic[Body]):
    """A definition, procedure or action."""

    name: str
    parameters: tuple[str, ...]
    body: Body
    location: Location

    def on_card(self) -> Named[Body]:
        """A card's own rule takes that card first."""
        return self._replace(parameters=("card", *self.parameters))


class Field(NamedTuple):
    type: Type
    ranks: Mapping[Any, int]
    """Each value that it has, with its position in the order listed."""
    is_closed: bool
    """All its values are written in the ruleset, so any other must be a slip."""


class Store(NamedTuple):
    """A zone or variable as declared. Each key has a run of slots, one for each owner."""

    name: str
    first_slots: Mapping[Any, int]
    owner_of_seat: tuple[int, ...] | None
    per_team: bool

    @property
    def is_family(self) -> bool:
        return None not in self.first_slots

    @property
    def per(self) -> str:
        return "table" if self.owner_of_seat is None else "team" if self.per_team else "player"

    @property
    def owners(self) -> int:
        return max(self.owner_of_seat) + 1 if self.owner_of_seat else 1


class World:
    def __init__(self, ruleset: Ruleset, players: int, registry: Registry) -> None:
        self.ruleset = ruleset
        self.players = players
        self.registry = registry
        self.module = Module(ruleset.location)
        self.problems = Problems()
        self.team_of_seat = tuple(range(players))
        self.constants: dict[str, Code] = {}
        self.cards: dict[str, Card] = {}
        self.decks: dict[str, tuple[Card, ...]] = {}
        self.fields: dict[str, Field] = {}
        self.card_defines: dict[str, dict[Card, Named[Expr]]] = {}
        self.card_procedures: dict[str, dict[Card, Named[tuple[Step, ...]]]] = {}
        self.card_total = 0
        self.has_duplicates = False
        self.swaps_cards = False
        self.zones: dict[str, Store] = {}
        self.is_ordered: dict[str, bool] = {}
        """For each zone that takes any card."""
        self.variables: dict[str, Store] = {}
        self.variable_types: dict[str, Type] = {}
        self.is_guessing = False
        """This pass is only to learn the types of variables, so a value that has been none so far may be anything."""
        self.first_values: list[Any] = []
        self.stateful = {"Z", "V", "cards_in", "holder"}
        """The names in generated code that need a game in progress."""
        self.score_function = self.module.fresh("score")
        self.stateful.add(self.score_function)
        self.defines = named(ruleset.define, self.problems)

    def fixed(self, value: Any, hint: str = "value", known_type: Type | None = None) -> Code:
        small = isinstance(value, tuple | dict) and len(value) <= 500
        size = len(value) if isinstance(value, tuple) else None
        of = known_type or type_of(value)
        if of.kind is Kind.LIST and of.item.kind is Kind.WORD and not of.item.tag:
            of = list_of(of.item._replace(tag=self.field_with(value)))
        return Code(self.module.constant(value, hint), of, value, small=small, size=size)

    def field_with(self, words: Sequence[object]) -> str | None:
        """The first field that has all these words among its values, and so gives them their order."""
        fields = ((name, field) for name, field in self.fields.items() if name not in ("name", "deck"))
        return next((name for name, field in fields if field.type.tag and field.ranks.keys() >= {*words}), None)

    def shared_tuple(self, texts: Sequence[str], seat: str | None) -> str:
        """A tuple that depends only on a seat is looked up, which spares the allocator and the garbage collector."""
        columns = [column for text in texts if (column := self.by_seat(text, seat)) is not None]
        if len(columns) < len(texts) or all(map(str.isdigit, texts)):
            return packed(texts)
        return f"{self.module.constant(tuple(zip(*columns, strict=True)), 'by seat')}[{seat}]"

    def by_seat(self, text: str, seat: str | None) -> Sequence[int] | None:
        """What a zone or player comes to for each seat, if it depends on nothing else."""
        if text.isdigit():
            return [int(text)] * self.players
        found = re.fullmatch(rf"\((\d+) \+ {seat}\)|{seat}", text) if seat else None
        return found and [int(found[1] or 0) + each for each in range(self.players)]

    def zone_aside(self) -> int:
        """A nameless zone after all the others, which a game has only if it swaps cards."""
        self.swaps_cards = True
        return sum(store.owners * len(store.first_slots) for store in self.zones.values())

    def add_slots(self, values: list[Any]) -> int:
        """Makes room among the variables, and gives the first new slot."""
        self.first_values += values
        return len(self.first_values) - len(values)


def named(entries: Mapping[Word, Body], problems: Problems, may_be_keyword: bool = False) -> dict[str, Named[Body]]:
    found: dict[str, Named[Body]] = {}
    for signature, body in entries.items():
        with problems.gathering():
            name, parameters = parse_signature(signature, may_be_keyword)
            if name in found:
                raise mistake(signature, f"'{name}' is given twice, here and on line {found[name].location.line}")
            found[name] = Named(name, parameters, body, signature.location)
    return found
