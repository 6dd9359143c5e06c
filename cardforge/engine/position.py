"""Everything about a game in progress, secrets included. The compiled rules work on this."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import Factory, asdict, define

from ..errors import IllegalMove, RulesetError
from .cards import Card, listed_order
from .chance import random_keys, sorted_by_keys
from .log import Entry, Opening
from .program import MAX_STEPS, Frame, Locals, Program, RuleFailure
from .result import Itemised, Result

if TYPE_CHECKING:
    from .blind import Drawn
    from .moves import Move, Question

T = TypeVar("T")
SOLO = tuple((seat,) for seat in range(64))
"""`to_act` for each lone seat, made once."""

SAMPLE_SEED = b"after sample "


class _Locating:
    """Turns a failure into an error at its rule's line. It is entered too often to be made from a generator."""

    __slots__ = ("_program",)

    def __init__(self, program: Program) -> None:
        self._program = program

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, Exception):
            raise self._program.locate(error) from error


@define(eq=False, repr=False, weakref_slot=False, getstate_setstate=False)
class Position:
    """Only `zones`, `values` and `caches` change in place; a copy shares all the rest."""

    program: Program
    seed: bytes
    zones: list[list[Card]] = Factory(lambda self: [*map(list.copy, self.program.first_zones)], takes_self=True)
    values: list[Any] = Factory(lambda self: list(self.program.first_values), takes_self=True)
    stack: Frame | None = None
    shuffles: int = 0
    fuel: int = MAX_STEPS
    question: Question | None = None
    question_locals: Locals = ()
    to_act: tuple[int, ...] = ()
    mover: int = -1
    """The seat that is asked alone, whose legal moves are `moves`."""
    moves: list[Move] = Factory(list)
    choosing: Mapping[int, list[Move]] = Factory(dict)
    """The legal moves of each seat that is yet to choose at once."""
    sealed: tuple[tuple[int, Any], ...] = ()
    """Each move that has been chosen at once, after its seat."""
    drawn: tuple[Drawn, ...] = ()
    """The cards at the places that were lately picked blind."""
    result: Result | None = None
    log: Entry = (None, Opening())
    notes: tuple[Itemised, ...] = ()
    caches: dict[object, Any] = Factory(dict)
    """What has been worked out from the log, for later views to go on from."""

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
        other.drawn = self.drawn
        other.result = self.result
        other.log = self.log
        other.notes = self.notes
        other.caches = self.caches.copy()
        return other

    @property
    def is_sample(self) -> bool:
        return self.seed.startswith(SAMPLE_SEED)

    def shuffled(self, cards: Sequence[T]) -> list[T]:
        """All chance passes through here."""
        self.shuffles += 1
        return sorted_by_keys(cards, random_keys(self.seed, self.shuffles, len(cards)))

    # The rules ask for chance in these three ways, so that a subclass can list the outcomes of each.

    def shuffle(self, zone: int) -> None:
        # Sorting first keeps a saved game's shuffles the same however the cards were gathered.
        self.zones[zone] = self.shuffled(sorted(self.zones[zone], key=listed_order))

    def some_of(self, cards: Sequence[Card], count: int) -> list[Card]:
        return self.shuffled(cards)[:count]

    def one_of(self, options: Sequence[T]) -> T:
        return options[self.shuffled(range(len(options)))[0]]

    def forget_history(self, seen_before: Callable[[int], Sequence[Any]]) -> None:
        """Starts the log afresh, for a position that was not reached by play."""
        self.log, self.caches = (None, Opening(seen_before, self.program.layout.players)), {}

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
        self.stack = None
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
        return int(seat)

    def frames(self) -> Iterator[Frame]:
        """The stack, innermost first."""
        frame = self.stack
        while frame:
            yield frame
            frame = frame[1]

    def pop(self) -> Frame:
        """Takes the frame that is to run next off the stack."""
        frame = self.stack
        assert frame is not None
        self.stack = frame[1]
        return frame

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

    def consulting_rules(self) -> AbstractContextManager[None]:
        """For a `with` around calls into the compiled rules that change nothing."""
        self.fuel = MAX_STEPS
        return _Locating(self.program)

    def __getstate__(self) -> dict[str, Any]:
        """The chains become lists, since pickle would recurse along them, and compiled parts go by name or number."""
        entries, entry = [], self.log
        while entry:
            entries.append(entry[1:])
            entry = entry[0]
        return asdict(self, recurse=False) | {
            "caches": {},
            "log": entries,
            "stack": [(frame[0].__name__, *frame[2:]) for frame in self.frames()],
            "question": self.question and self.program.questions.index(self.question),
        }

    def __setstate__(self, saved: dict[str, Any]) -> None:
        program: Program = saved["program"]
        log: Any = None
        for details in reversed(saved["log"]):
            log = (log, *details)
        stack: Frame | None = None
        for name, *locals_ in reversed(saved["stack"]):
            stack = (program.block_named(name), stack, *locals_)
        question = None if saved["question"] is None else program.questions[saved["question"]]
        for slot, value in (saved | {"log": log, "stack": stack, "question": question}).items():
            setattr(self, slot, value)
