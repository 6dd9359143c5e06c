"""A compiled game: its fixed parts, and the functions that the compiler made of its rules."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from attrs import frozen

from ..errors import Location, RulesetError, SetupError, suggestion
from .cards import Card

if TYPE_CHECKING:
    from .position import Position

MAX_STEPS = 1_000_000
MAX_MOVES = 50_000

ONLOOKER = -1
"""Stands for a seat that sees only what every seat sees."""

Locals: TypeAlias = tuple[Any, ...]
Frame: TypeAlias = tuple[Any, ...]
"""A block, the frame below it on the stack (or None), and then the locals that the block needs."""
Block: TypeAlias = "Callable[[Position, Frame], Frame | None]"
"""A stretch of the flow. It returns what runs next, or None once it has asked or the game is over."""
OnStep: TypeAlias = "Callable[[Position, Location, str], None]"
"""Told of each step before it runs, with a remark such as how its condition came out."""


class RuleFailure(Exception):
    """A rule could not be carried out. It becomes a RulesetError at the rule's line."""


@frozen
class Zone:
    """One pile of cards. A per-player zone is one of these for each player."""

    title: str
    viewers: frozenset[int]
    ordered: bool
    start: tuple[Card, ...]
    holds: int | None
    refill_from: int | None
    memory_aid: bool


class Slots(NamedTuple):
    """Where a named zone or variable is kept: in one slot, or in one for each player or team."""

    first: int
    owner_of_seat: tuple[int, ...] | None

    def of(self, seat: int) -> int:
        return self.first + (self.owner_of_seat[seat] if self.owner_of_seat else 0)

    def gather(self, read: Callable[[int], Any]) -> Any:
        if self.owner_of_seat is None:
            return read(self.first)
        return [read(self.first + owner) for owner in range(max(self.owner_of_seat) + 1)]


@frozen
class Layout:
    players: int
    team_of_seat: tuple[int, ...]
    cards: Mapping[str, Card]
    zones: tuple[Zone, ...]
    zone_slots: Mapping[str, Slots]
    variable_slots: Mapping[str, Mapping[Any, Slots]]
    """By name and then by key; a variable that is no family has the one key None."""
    shown_variables: tuple[str, ...]

    def zone_index(self, name: str, seat: int | None) -> int:
        if name not in self.zone_slots:
            raise SetupError(f"there is no zone '{name}'{suggestion(name, self.zone_slots)}")
        return self._index(self.zone_slots[name], name, seat)

    def variable_index(self, name: str, seat: int | None, key: object) -> int:
        if name not in self.variable_slots:
            raise SetupError(f"there is no variable '{name}'{suggestion(name, self.variable_slots)}")
        if key not in self.variable_slots[name]:
            raise SetupError(f"the variable '{name}' has no key {key!r}")
        return self._index(self.variable_slots[name][key], name, seat)

    def check_seat(self, seat: int) -> None:
        if not (isinstance(seat, int) and 0 <= seat < self.players):
            raise SetupError(f"there is no seat {seat!r}; the seats are 0 to {self.players - 1}")

    def _index(self, slots: Slots, name: str, seat: int | None) -> int:
        if slots.owner_of_seat is None:
            return slots.first
        if seat is None:
            raise SetupError(f"there is a '{name}' for each player, so name a seat")
        self.check_seat(seat)
        return slots.of(seat)


@frozen(eq=False)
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
    action_names: frozenset[str]
    player_variables: frozenset[str]
    """The variables whose numbers are seats."""
    card_variables: frozenset[str]
    line_names: tuple[str, ...]
    line_points: Callable[[Position, int], Sequence[int]]
    line_formulas: tuple[Callable[[Position, Sequence[int]], Sequence[tuple[int, Any]]] | None, ...]
    """What each line would give these seats if it were scored now; None for a live line, or one with no formula."""
    options: Mapping[str, Any]
    data: Mapping[str, Any]
    locate: Callable[[Exception], RulesetError]
    """Turns a failure inside the compiled rules into an error at its line of YAML."""
    listing: Callable[[], str]
