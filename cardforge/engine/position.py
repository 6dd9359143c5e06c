"""Everything about a game in progress, secrets included. The compiled rules work on this."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from ..errors import IllegalMove, RulesetError
from .cards import Card
from .chance import lots
from .log import Event, Opening
from .program import MAX_STEPS, Frame, Locals, Program, RuleFailure
from .result import Itemised, Result

if TYPE_CHECKING:
    from .moves import Move, Question

SOLO = tuple((seat,) for seat in range(64))
"""`to_act` for each lone seat, made once."""

SAMPLE_SEED = b"after sample "

_OPENING = (None, Opening())


class Position:
    """Only `zones`, `values` and `memories` change in place; a copy shares all the rest."""

    __slots__ = (
        "choosing",
        "fuel",
        "log",
        "memories",
        "mover",
        "moves",
        "notes",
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
        self.zones: list[list[Card]] = [*map(list.copy, program.first_zones)]
        self.values: list[Any] = list(program.first_values)
        self.stack: Frame | None = None
        self.seed = seed
        self.shuffles = 0
        self.fuel = MAX_STEPS
        self.question: Question | None = None
        self.question_locals: Locals = ()
        self.to_act: tuple[int, ...] = ()
        self.mover = -1
        """The seat that is asked alone, whose legal moves are `moves`."""
        self.moves: list[Move] = []
        self.choosing: Mapping[int, list[Move]] = {}
        """The legal moves of each seat that is yet to choose at once."""
        self.sealed: tuple[tuple[int, Move], ...] = ()
        self.result: Result | None = None
        self.log: Event = _OPENING
        self.notes: tuple[Itemised, ...] = ()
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
        other.mover = self.mover
        other.moves = self.moves
        other.choosing = self.choosing
        other.sealed = self.sealed
        other.result = self.result
        other.log = self.log
        other.notes = self.notes
        other.memories = self.memories.copy()
        return other

    @property
    def is_sample(self) -> bool:
        return self.seed.startswith(SAMPLE_SEED)

    def draw_lots(self, size: int) -> Sequence[float]:
        self.shuffles += 1
        return lots(self.seed, self.shuffles, size)

    def legal(self, seat: int) -> list[Move]:
        return self.moves if seat == self.mover else self.choosing.get(seat, [])

    def await_moves(self, legal: dict[int, list[Move]], at_once: bool) -> None:
        self.to_act = tuple(legal)
        self.choosing = legal if at_once else {}
        self.mover, self.moves = (-1, []) if at_once or not legal else next(iter(legal.items()))

    def run(self, frame: Frame | None) -> None:
        """Carries out the rules until someone is asked or the game is over."""
        self.fuel = MAX_STEPS
        try:
            while frame:
                frame = frame[0](self, frame)
        except Exception as error:
            raise self.broken_by(error) from error

    def broken_by(self, error: Exception) -> RulesetError:
        """A rule that failed half-way leaves nothing sound to play on from."""
        self.await_moves({}, at_once=True)
        return self.program.locate(error)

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

    def frames(self) -> Iterator[Frame]:
        """The stack, innermost first."""
        frame = self.stack
        while frame:
            yield frame
            frame = frame[1]

    def end_phase(self, name: str) -> Frame:
        for frame in self.frames():
            if self.program.phase_exits.get(frame[0]) == name:
                self.stack = frame[1]
                return frame
        raise RuleFailure(f"the phase '{name}' is not under way, so it cannot be stopped")

    @property
    def phase(self) -> str | None:
        exits = self.program.phase_exits
        return next((exits[frame[0]] for frame in self.frames() if frame[0] in exits), None)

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
