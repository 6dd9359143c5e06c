"""The things that a seat can witness. A sighting holds nothing that its seat did not see."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from ..engine.cards import Card
from ..engine.log import Chosen, Hinted, Moved, Shown, Shuffled, ValueShown
from ..engine.moves import Move, Pick
from ..engine.program import Locals

if TYPE_CHECKING:
    from .memory import Memory


class Start(NamedTuple):
    """What the seat knew at first, or None where that is how the ruleset lays the zones out."""

    memory: Memory | None


class SeenPick(NamedTuple):
    """One pick of a move. Where it went unseen, `value` is None and only the number of things is known."""

    pick: Pick
    value: Any
    unseen: int


class MoveMade(NamedTuple):
    """Somebody's move. `move` is None unless every pick was seen."""

    step: Chosen
    seat: int
    action: str
    picks: tuple[SeenPick, ...]
    move: Move | None
    was_sealed: bool
    told: Locals


class CardsMoved(NamedTuple):
    """Cards went from one zone to another. `cards` is empty if they went unseen."""

    step: Moved
    source: int
    target: int
    size: int
    cards: tuple[Card, ...]
    told: Locals
    pick: str | None
    """The pick of the latest move that these cards are, if they are one."""


class CardsShown(NamedTuple):
    """Cards were shown to some seats. `cards` is empty if this seat did not see them."""

    step: Shown
    source: int
    audience: tuple[int, ...]
    size: int
    cards: tuple[Card, ...]
    told: Locals
    pick: str | None


class ZoneShuffled(NamedTuple):
    step: Shuffled
    zone: int


class VariableSet(NamedTuple):
    slot: int
    value: Any


class SecretSet(NamedTuple):
    slot: int
    possible: tuple[Any, ...]
    """All that it could be for this seat: only its value, if that is known."""


class SecretShown(NamedTuple):
    step: ValueShown
    slot: int
    audience: tuple[int, ...]
    possible: tuple[Any, ...]
    """Its value, or nothing if this seat did not see it."""
    told: Locals


class HintGiven(NamedTuple):
    """A player was told which cards of a zone meet a condition.

    `faces` is None, and no card is said to fit, if this seat was not told.
    """

    step: Hinted
    zone: int
    audience: tuple[int, ...]
    faces: int | None
    places: tuple[int, ...]
    size: int
    told: Locals


class StateChanged(NamedTuple):
    zone: int
    place: int
    card: Card
    name: str
    value: Any


class Rolled(NamedTuple):
    value: Any


class PointsScored(NamedTuple):
    seat: int
    line: str
    points: int
    quiet: bool


class Notice(NamedTuple):
    """Something that everyone is told alike: a `say` and its line, a `phase` and its name, or a `reveal`."""

    kind: str
    words: str = ""


NEXT_STEP = Notice("step")
"""No sighting, but what parts one step's from the next in a game that `check` is tracing."""

CardSighting = CardsMoved | CardsShown
Sighting: TypeAlias = (
    Start
    | MoveMade
    | CardSighting
    | ZoneShuffled
    | VariableSet
    | SecretSet
    | SecretShown
    | HintGiven
    | StateChanged
    | Rolled
    | PointsScored
    | Notice
)
