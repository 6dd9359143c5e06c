"""A game in progress, as the referee sees it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from ..engine.layout import ONLOOKER
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.program import MAX_STEPS
from ..engine.result import Result
from ..engine.wording import counted
from ..errors import IllegalMove
from ..moves.builder import MoveBuilder
from ..moves.exact import read_exactly
from ..moves.from_json import read_json
from .sampling import sample
from .view import OpenView, View
from .witness import moves_made

if TYPE_CHECKING:
    from ..game import Game


class State:
    """A game in progress. It knows every secret, so hand players a `view` of it."""

    __slots__ = ("_position", "result", "to_act")

    def __init__(self, position: Position) -> None:
        self._position = position
        self.to_act: tuple[int, ...] = position.to_act
        """The seats that have a move to make; several while players choose at once."""
        self.result: Result | None = position.result

    @property
    def game(self) -> Game:
        return self._position.program.game

    @property
    def seed(self) -> int | None:
        """What the game was started with; None for a sample."""
        return None if self._position.is_sample else int(self._position.seed)

    @property
    def history(self) -> list[tuple[int, Move]]:
        """Each move so far with its seat, in the order made. A sample has none."""
        return moves_made(self._position) or []

    def moves(self, seat: int) -> list[Move]:
        """The legal moves, in a stable order; none for a seat that is waiting."""
        position = self._position
        return position.moves.copy() if seat == position.mover else [*position.legal(seat)]

    def apply(self, move: Move | str | Mapping[str, Any], seat: int | None = None) -> None:
        """Makes a move, given as a Move, its text or its `to_dict()`. An IllegalMove changes nothing."""
        position = self._position
        if seat is position.mover:  # noqa: SIM108
            moves = position.moves
        else:
            moves = position.legal(seat := position.check_turn(seat))
        for legal in moves:
            if legal is move:
                break
        else:
            legal = find_move(self, move, seat)
        # This is `begin` and Position.run, written out because it is the hottest path there is.
        position.fuel = MAX_STEPS
        try:
            enter = legal._enter  # noqa: SLF001
            frame = enter(position, seat, legal, legal._arguments)  # noqa: SLF001
            while frame:
                frame = frame[0](position, frame)
        except Exception as error:
            self.to_act = ()
            raise position.broken_by(error) from error
        self.to_act = position.to_act
        self.result = position.result

    def copy(self) -> State:
        return State(self._position.copy())

    def view(self, seat: int | None) -> View:
        """What that seat may know; for None, what a spectator may."""
        position = self._position
        return View(position, ONLOOKER if seat is None else position.program.layout.checked_seat(seat), State)

    def to_dict(self) -> dict[str, Any]:
        """The shape of `View.to_dict`, with every card seen."""
        return open_view(self, None).to_dict()

    def __repr__(self) -> str:
        from .drawing import status

        start = "a sample" if self.seed is None else f"seed {self.seed}, {counted(len(self.history), 'move')}"
        return f"<State of {self.game.name} ({start}): {status(self.view(None))}>"

    def _repr_html_(self) -> str:
        from .drawing import table_html

        return table_html(open_view(self, None))

    def __copy__(self, memo: object = None) -> State:
        return self.copy()

    __deepcopy__ = __copy__


position_of: Callable[[State], Position] = attrgetter("_position")


def open_view(state: State, seat: int | None) -> View:
    return OpenView(position_of(state), ONLOOKER if seat is None else seat, State)


def play_unless(state: State, legal: Move, seat: int, is_over: Callable[[State], bool]) -> bool:
    """Makes a move that is known to be legal. After any shuffle it asks `is_over`, and if so stops and gives True.

    The state is then good only for its scores, and a playout has been spared setting up a deal that it will not play.
    """
    position = position_of(state)
    position.fuel, shuffles = MAX_STEPS, position.shuffles
    try:
        frame = legal._enter(position, seat, legal, legal._arguments)  # noqa: SLF001
        while frame and position.shuffles == shuffles:
            frame = frame[0](position, frame)
    except Exception as error:
        raise position.broken_by(error) from error
    has_stopped = False
    if position.shuffles != shuffles and not (has_stopped := is_over(state)) and frame:
        position.run(frame)
        has_stopped = is_over(state)
    state.to_act, state.result = position.to_act, position.result
    return has_stopped


def find_move(state: State, move: object, seat: int | None) -> Move:
    """The legal move that a Move, a text or a dict means."""
    position = position_of(state)
    seat = position.check_turn(seat)
    for legal in position.legal(seat):
        if legal is move:
            return legal
    builder = MoveBuilder(position, seat, sample)
    if isinstance(move, Mapping):
        return read_json(builder, move)
    if not isinstance(move, Move | str):
        raise IllegalMove(f"A move is a Move, its text or its dict, not {move!r:.60}.")
    return read_exactly(builder, str(move))
