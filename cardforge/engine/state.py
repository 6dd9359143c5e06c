"""A game in progress, as the referee sees it."""

from __future__ import annotations

from typing import Any

from ..errors import IllegalMove
from .moves import Move, seal
from .position import Position, Result
from .referee import find_move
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
        return [*self._position.legal.get(seat, ())]

    def apply(self, move: Move | str, seat: int | None = None) -> None:
        """Makes a move, given as a Move or as its text. An IllegalMove changes nothing."""
        position = self._position
        if seat not in position.legal:
            seat = position.check_turn(seat)
        assert seat is not None
        for legal in position.legal[seat]:
            if legal is move:
                break
        else:
            if not isinstance(move, Move | str):
                raise IllegalMove(f"A move is a Move or its text, not {move!r}.")
            legal = find_move(position, seat, str(move))
        offer = legal._offer
        try:
            if position.question.at_once:  # type: ignore[union-attr]
                position.run(seal(position, seat, legal))
            elif offer.arguments is None:
                position.run((offer.action.enter, (seat, legal, *legal._values)))
            else:
                position.run(offer.call(position, seat, legal))
        finally:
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
