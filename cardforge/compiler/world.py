"""What the compiler has learnt of the game so far."""

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from ..engine.cards import Card
from ..engine.program import SheetSummary
from ..errors import Location, Problem, Problems
from ..plugins.registry import Registry
from ..ruleset.model import Definition, Ruleset
from ..ruleset.steps import Step
from .emit.fragments import variable
from .emit.module import Module
from .expressions.code import Code
from .expressions.types import Kind, Type, list_of, type_of
from .rules import Event, Rule, read_rules, read_triggers


class Field(NamedTuple):
    """A field of the cards."""

    type: Type
    ranks: Mapping[Any, int]
    """Each value that it has, with its position in the order listed."""
    is_closed: bool
    """All its values are written in the ruleset, so any other must be a slip."""
    is_from_sheet: bool = False
    """Its values are all listed, but some in a sheet, so any other is only likely to be a slip."""
    truth_warning: str = ""
    """Why it should not be a condition, as when its values are Y and N."""
    is_on_every_card: bool = False
    is_light: bool = False


def state_key(name: str) -> str:
    """What a card's state goes by among the variables' types."""
    return f"card.{name}"


class Store(NamedTuple):
    """A zone or variable as declared. Each key has a run of slots, one for each owner."""

    name: str
    first_slots: Mapping[Any, int]
    owner_of_seat: tuple[int, ...] | None
    per: str
    """`table`, `player` or `team`."""
    is_open: bool = False
    """It is a zone that everyone sees."""

    @property
    def is_family(self) -> bool:
        return None not in self.first_slots

    @property
    def owners(self) -> int:
        return max(self.owner_of_seat) + 1 if self.owner_of_seat else 1


class World:
    def __init__(self, ruleset: Ruleset, players: int, registry: Registry, save_format: int) -> None:
        self.ruleset = ruleset
        self.players = players
        self.registry = registry
        self.save_format = save_format
        self.module = Module(ruleset.location, save_format)
        self.problems = Problems()
        self.team_of_seat = tuple(range(players))
        self.constants: dict[str, Code] = {}
        self.cards: dict[str, Card] = {}
        self.decks: dict[str, tuple[Card, ...]] = {}
        self.fields: dict[str, Field] = {}
        self.ranked_words: set[object] = set()
        """The values of the fields whose order is not the alphabet's."""
        self.sheets: list[SheetSummary] = []
        self.flaws: dict[str, list[Problem]] = {}
        """By field, what is wrong with its column in a sheet. It is a mistake only if a rule uses the field."""
        self.unless_used: list[tuple[str, Problem]] = []
        """Warnings about a field, which are dropped if a rule uses it."""
        self.used_fields: set[str] = set()
        self.card_defines: dict[str, dict[Card, Rule[Definition]]] = {}
        self.card_procedures: dict[str, dict[Card, Rule[tuple[Step, ...]]]] = {}
        self.card_triggers: dict[Event, dict[Card, Rule[tuple[Step, ...]]]] = {}
        self.triggers = read_triggers(ruleset.when, self.problems)
        self.state_names: set[str] = set()
        self.step_locals: set[str] = set()
        """Those that frames carry from block to block. Unlike an expression's own, they outlive changes of state."""
        self.has_cards_in_play = any(zone.in_play for zone in ruleset.zones.values())
        self.has_facing = any(zone.face_up for zone in ruleset.zones.values())
        self.secret_variables: set[str] = set()
        self.hinted_fields: dict[str, None] = {}
        self.card_total = 0
        self.has_duplicates = False
        self.swaps_cards = False
        self.reads_hands_by_place = False
        self.zones: dict[str, Store] = {}
        self.is_ordered: dict[str, bool] = {}
        """Whether each zone is ordered, for those that take any card."""
        self.variables: dict[str, Store] = {}
        self.variable_types: dict[str, Type] = {}
        self.is_guessing = False
        """This pass is only to learn the types of variables, so a value that has been none so far may be anything."""
        self.is_in_strategy = False
        self.first_values: list[Any] = []
        self.written: list[Any] = []
        """Every value that is fixed at load."""
        self.by_alphabet: list[Location] = []
        """Where text of no known field is put in order."""
        self.score_function = self.module.fresh("score")
        self.defines = read_rules(ruleset.define, self.problems)

    @property
    def events(self) -> list[Event]:
        """All that some trigger listens for."""
        return [*dict.fromkeys([*self.triggers, *self.card_triggers])]

    @cached_property
    def follows_cards(self) -> bool:
        """It is not to be asked until the cards have their triggers."""
        return self.has_cards_in_play or self.has_facing or any(event.is_a_transfer for event in self.events)

    def face(self, card: str) -> str:
        """Python for the key of a card's own rules."""
        return f"face_of({card})" if self.has_cards_in_play else card

    def fixed(self, value: Any, hint: str = "value", known_type: Type | None = None) -> Code:
        self.written.append(value)
        small = isinstance(value, tuple | dict) and len(value) <= 500
        size = len(value) if isinstance(value, tuple) else None
        of = known_type or type_of(value, self.ranked_words)
        if of.kind is Kind.LIST and of.item.kind is Kind.WORD and not of.item.tag:
            of = list_of(of.item._replace(tag=next(self.fields_with(value), None)))
        return Code(self.module.constant(value, hint), of, value, small=small, size=size)

    def local(self, hint: str, of: Type, origin: Code | None = None) -> Code:
        """A new variable of the generated code."""
        return Code(variable(self.module.fresh(hint)), of, origin=origin)

    def by_card(self, functions: Mapping[Card, str]) -> str:
        """Python for a dict from each of these cards to its function."""
        entries = (f"{self.module.constant(card, card.name)}: {name}" for card, name in functions.items())
        return f"{{{', '.join(entries)}}}"

    def use_field(self, name: str) -> None:
        self.used_fields.add(name)
        Problems(self.flaws.get(name, ())).raise_any()

    def fields_with(self, words: Collection[object]) -> Iterator[str]:
        """The fields that have all these words among their values. The first gives them their order."""
        fields = ((name, field) for name, field in self.fields.items() if name not in ("name", "deck"))
        return (name for name, field in fields if field.type.tag and field.ranks.keys() >= {*words})

    def swap_zone(self) -> int:
        """The index of a nameless zone after all the others, which a game has only if it swaps cards."""
        self.swaps_cards = True
        return sum(store.owners * len(store.first_slots) for store in self.zones.values())

    def add_slots(self, values: list[Any]) -> int:
        """Makes room among the variables, and gives the first new slot."""
        self.first_values += values
        return len(self.first_values) - len(values)
