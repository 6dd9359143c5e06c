"""A game in progress, as the referee sees it."""

from __future__ import annotations

from typing import Any

from ..engine.moves import Move
from ..engine.position import Position
from ..engine.program import MAX_STEPS
from ..engine.result import Result
from ..errors import IllegalMove
from ..moves.referee import find_move
from .view import View, ZoneView, table_dict


class State:
    """It knows every secret, so hand players a `view` of it."""

    __slots__ = ("_position", "result", "to_act")

    def __init__(self, position: Position) -> None:
        self._position = position
        self.to_act: tuple[int, ...] = position.to_act
        """The seats that have a move to make; several while players choose at once."""
        self.result: Result | None = position.result

    def moves(self, seat: int) -> list[Move]:
        """The legal moves, in a stable order; none for a seat that is waiting."""
        position = self._position
        return position.moves.copy() if seat == position.mover else [*position.legal(seat)]

    def apply(self, move: Move | str, seat: int | None = None) -> None:
        """Makes a move, given as a Move or as its text. An IllegalMove changes nothing."""
        position = self._position
        if seat == position.mover:  # noqa: SIM108
            moves = position.moves
        else:
            moves = position.legal(seat := position.check_turn(seat))
        for legal in moves:
            if legal is move:
                break
        else:
            if not isinstance(move, Move | str):
                raise IllegalMove(f"A move is a Move or its text, not {move!r}.")
            legal = find_move(position, position.check_turn(seat), str(move))
        # This is Position.run, written out because it is the hottest path there is.
        position.fuel = MAX_STEPS
        try:
            enter = legal._enter
            frame = enter(position, seat, legal, legal._arguments)
            while frame:
                frame = frame[0](position, frame)
        except Exception as error:
            self.to_act = ()
            raise position.broken_by(error) from error
        self.to_act = position.to_act
        self.result = position.result

    def copy(self) -> State:
        return State(self._position.copy())

    def view(self, seat: int) -> View:
        self._position.program.layout.check_seat(seat)
        return View(self._position, seat, State)

    def to_dict(self) -> dict[str, Any]:
        """The shape of `View.to_dict`, with every card seen."""
        zones = self._position.zones
        return table_dict(self._position, lambda index: ZoneView(len(zones[index]), tuple(zones[index]), ()))

    def __copy__(self) -> State:
        return self.copy()

    def __deepcopy__(self, memo: object) -> State:
        return self.copy()
