"""Everything about a game in progress, secrets included. The compiled rules work on this."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeAlias

from attrs import frozen

from ..errors import IllegalMove
from .cards import Card
from .chance import permutation
from .events import Event, Opening
from .program import MAX_STEPS, Locals, Program, Resume, RuleFailure

if TYPE_CHECKING:
    from .moves import Move, Question

Stack: TypeAlias = "tuple[Resume, Stack] | None"

SOLO = tuple((seat,) for seat in range(64))
"""`to_act` for each lone seat, made once."""


@frozen
class Result:
    """How a game ended. Each field but `winners` and `tie_break` has an item for each seat."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]
    lines: tuple[dict[str, int], ...]
    notes: tuple[dict[str, list[tuple[str, int]]], ...]
    """The (text, points) behind each line that the rules itemise."""
    tie_break: str | None
    """The label of the last tie-break that narrowed the winners."""


class Position:
    """Only `zones`, `values` and `memories` change in place; a copy shares all the rest."""

    __slots__ = (
        "fuel",
        "legal",
        "log",
        "memories",
        "program",
        "question",
        "question_locals",
        "result",
        "sealed",
        "seed",
        "shuffles",
        "stack",
        "to_act",
        "values",
        "zones",
    )

    def __init__(self, program: Program, seed: bytes) -> None:
        self.program = program
        self.zones: list[list[Card]] = [list(zone.start) for zone in program.layout.zones]
        self.values: list[Any] = list(program.first_values)
        self.stack: Stack = None
        self.seed = seed
        self.shuffles = 0
        self.fuel = MAX_STEPS
        self.question: Question | None = None
        self.question_locals: Locals = ()
        self.to_act: tuple[int, ...] = ()
        self.legal: Mapping[int, list[Move]] = {}
        self.sealed: tuple[tuple[int, Move], ...] = ()
        self.result: Result | None = None
        self.log: Event = (None, Opening())
        self.memories: dict[int, Any] = {}

    def copy(self) -> Position:
        other = Position.__new__(Position)
        other.program = self.program
        other.zones = [*map(list.copy, self.zones)]
        other.values = self.values.copy()
        other.stack = self.stack
        other.seed = self.seed
        other.shuffles = self.shuffles
        other.fuel = MAX_STEPS
        other.question = self.question
        other.question_locals = self.question_locals
        other.to_act = self.to_act
        other.legal = self.legal
        other.sealed = self.sealed
        other.result = self.result
        other.log = self.log
        other.memories = self.memories.copy()
        return other

    def random_order(self, size: int) -> list[int]:
        self.shuffles += 1
        return permutation(self.seed, self.shuffles, size)

    def run(self, resume: Resume | None) -> None:
        """Carries out the rules until someone is asked or the game is over."""
        self.fuel = MAX_STEPS
        try:
            while resume:
                block, values = resume
                resume = block(self, values)
        except Exception as error:
            self.to_act, self.legal = (), {}
            raise self.program.locate(error) from error

    def check_turn(self, seat: int | None) -> int:
        """The seat that is to move. It may be left out when there is only one."""
        if not self.to_act:
            raise IllegalMove("The game is over." if self.result else "The game stopped when one of its rules failed.")
        if seat is None and len(self.to_act) == 1:
            return self.to_act[0]
        if seat is None:
            raise IllegalMove(f"Several players are choosing, so name a seat: one of {self.to_act}.")
        if seat not in self.to_act:
            raise IllegalMove(f"Seat {seat!r} has no move to make; the game waits for {self.to_act}.")
        return seat

    def end_phase(self, name: str) -> Resume:
        while self.stack:
            resume, self.stack = self.stack
            if self.program.phase_exits.get(resume[0]) == name:
                return resume
        raise RuleFailure(f"the phase '{name}' is not under way, so it cannot be stopped")

    @property
    def phase(self) -> str | None:
        stack = self.stack
        while stack:
            (block, _), stack = stack
            if block in self.program.phase_exits:
                return self.program.phase_exits[block]
        return None

    def scores(self) -> tuple[int, ...]:
        if self.result is not None:
            return self.result.scores
        with self.consulting_rules():
            return tuple(sum(self.program.line_points(self, seat)) for seat in range(self.program.layout.players))

    @contextmanager
    def consulting_rules(self) -> Iterator[None]:
        """For calls into the compiled rules that change nothing."""
        self.fuel = MAX_STEPS
        try:
            yield
        except Exception as error:
            raise self.program.locate(error) from error
