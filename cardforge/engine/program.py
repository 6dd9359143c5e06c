"""A compiled game: its fixed parts, and the functions that the compiler made of its rules."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from attrs import define, field

from ..errors import Location, Problem, RulesetError
from .cards import Card, tie_cards
from .layout import Layout

if TYPE_CHECKING:
    from ..compiler.formulas import Formulas
    from ..game import Game
    from ..strategies.bot import Strategy
    from .moves import Action, Move, Offer, Question
    from .position import Position

SAVE_FORMAT = 2
MAX_STEPS = 1_000_000
MAX_MOVES = 50_000

Locals: TypeAlias = tuple[Any, ...]
Frame: TypeAlias = tuple[Any, ...]
"""A block, the frame below it on the stack (or None), and then the locals that the block needs."""
Block: TypeAlias = "Callable[[Position, Frame], Frame | None]"
"""A stretch of the flow. It returns what runs next, or None once it has asked or the game is over."""
OnStep: TypeAlias = "Callable[[Position, TracedStep, object], None]"
"""Told of each step before it runs, and of each loop's condition. Of a `let` it is told after, with the value."""


class TracedStep(NamedTuple):
    location: Location
    remark: str
    """How its condition came out, if it has one."""
    reveals: bool
    """It is marked `reveals`, or is run by a step that is."""


class SheetSummary(NamedTuple):
    """What was read from a deck's sheet."""

    deck: str
    file: str
    different: int
    cards: int
    columns: Mapping[str, str]
    """Each field's heading."""
    as_text: Sequence[str]
    """The fields that could be read only as text, and that no rule uses."""
    skipped: Mapping[int, str]
    """The first cell of each row that is no card, by its number."""


class RuleFailure(Exception):
    """A rule could not be carried out. It becomes a RulesetError at the rule's line."""


@define(eq=False)
class Program:
    layout: Layout
    first_zones: tuple[list[Card], ...]
    first_values: tuple[Any, ...]
    only_copies: frozenset[Card]
    """The cards of which the game has just one."""
    entry: Block
    phase_entries: Mapping[Block, str]
    phase_exits: Mapping[Block, str]
    """A phase is under way for as long as its exit waits on the stack."""
    block_named: Callable[[str], Block]
    actions: tuple[Action, ...]
    """One for each that the ruleset declares, in its order."""
    questions: tuple[Question, ...]
    variable_kinds: Mapping[str, str]
    """What each variable holds, inside any lists: `number`, `flag`, `word`, `player`, `card` or `any`."""
    secret_values: Mapping[str, Callable[[Position, int | None, object], Sequence[Any]]]
    """All that each secret variable could be set to, given its owner and its key."""
    line_names: tuple[str, ...]
    line_slots: Mapping[str, int]
    """Where each line that is not live keeps its points, a slot for each team."""
    line_points: Callable[[Position, int], Sequence[int]]
    line_formulas: tuple[Callable[[Position, Sequence[int]], Sequence[tuple[int, Any]]] | None, ...]
    """What each line would give these seats if it were scored now; None for a live line, or one with no formula."""
    options: Mapping[str, Any]
    data: Mapping[str, Any]
    locate: Callable[[Exception], RulesetError]
    """Turns a failure inside the compiled rules into an error at its line of YAML."""
    listing: Callable[[], str]
    formulas: Formulas
    strategies: Mapping[str, Strategy]
    save_format: int
    """That of the saved game which it was loaded for, whose meanings it keeps."""
    warnings: tuple[Problem, ...]
    sheets: Sequence[SheetSummary]
    traced_steps: Collection[tuple[Location, Location | None]]
    """Where steps are traced: each one, with the step or action that must run before it can."""
    game: Game = field(init=False)
    """Set by the game, which stands for the program in a pickle."""
    has_follow_ups: bool = field(init=False)
    _offers: list[Offer] = field(init=False)

    def __attrs_post_init__(self) -> None:
        tie_cards(self.layout.cards.values(), self)
        self.has_follow_ups = any(question.has_follow_ups for question in self.questions)
        self._offers = [offer for question in self.questions for offer in (*question.offers, *question.last_resorts)]
        for number, offer in enumerate(self._offers):
            offer.program, offer.number = self, number

    @property
    def action_names(self) -> list[str]:
        return sorted({action.name for action in self.actions})

    def card(self, name: str) -> Card:
        return self.layout.cards[name]

    def variant(self, face: Card, number: int, state: Mapping[str, Any], is_individual: bool) -> Card:
        variants = self.layout.variants
        assert variants
        return (variants.individual if is_individual else variants.look)(face, number, state)

    def move(self, offer: int, values: Locals) -> Move:
        return self._offers[offer][values[0] if len(values) == 1 else values]
