"""One game at one table: its moves so far, the loop that asks for more, undo, and the file that it is kept in."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from ..engine.moves import Move
from ..engine.position import Result
from ..engine.state import State
from ..errors import IllegalMove, SaveError, SetupError
from ..game import Game
from .history import History
from .save_file import SaveFile
from .seats import HUMAN, Seat
from .undo import reveals


class Sitting:
    """As a context manager, it lets go of its file on the way out."""

    def __init__(self, history: History, file: SaveFile | None = None) -> None:
        self.game = history.game
        self.seat_kinds = history.seat_kinds
        self.seed = history.seed
        self.history = history
        self._file = file
        self._failure: str | None = None
        self._warnings: list[str] = []

    @classmethod
    def new(cls, game: Game, seat_kinds: Sequence[str], seed: int) -> Self:
        if len(seat_kinds) != game.players:
            raise SetupError(f"this game of {game.name} has {game.players} seats, not {len(seat_kinds)}")
        return cls(History(game, seat_kinds, seed))

    @property
    def state(self) -> State:
        """Each move and each undo gives a new one, so do not keep it."""
        return self.history.states[-1]

    @property
    def save_path(self) -> Path | None:
        return self._file.path if self._file else None

    @property
    def is_saved(self) -> bool:
        """Whether the file holds every move so far."""
        return self._file is not None and self._failure is None

    def apply(self, move: Move | str, seat: int) -> None:
        self.history.add(move, seat)
        self._save()

    def play_out(self, seats: Sequence[Seat]) -> Result:
        """A seat's `choose` may raise to leave; calling this again goes on from there."""
        while (result := self.state.result) is None:
            seat = self.state.to_act[0]
            self.apply(seats[seat].choose(self.state.view(seat)), seat)
        return result

    def can_undo(self, seat: int) -> bool:
        return self.history.last_move_of(seat) is not None

    def undo_reveals(self, seat: int) -> bool:
        """Whether, since this seat's last move, any person has seen a card that was hidden from them."""
        people = {seat} | {other for other, kind in enumerate(self.seat_kinds) if kind == HUMAN}
        number = self.history.last_move_of(seat)
        return number is not None and reveals(self.history.states[number], self.state, people)

    def undo(self, seat: int) -> None:
        """Takes back this seat's last move and all after it."""
        number = self.history.last_move_of(seat)
        if number is None:
            raise IllegalMove("There is no move of yours to take back.")
        self.history.keep_first(number)
        self._save()

    def keep_saved(self, path: str | os.PathLike[str] | None) -> None:
        """Saves now and after every move; with no path, in the user's data folder. A SaveError changes nothing."""
        raise SaveError("saving is not ready")

    def take_warnings(self) -> list[str]:
        """What has gone wrong with saving since the last call. A failure that goes on is told once."""
        warnings, self._warnings = self._warnings, []
        return warnings

    def _save(self) -> None:
        pass

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._file:
            self._file.release()


def play_out(state: State, seats: Sequence[Seat]) -> Result:
    while state.result is None:
        seat = state.to_act[0]
        state.apply(seats[seat].choose(state.view(seat)), seat)
    return state.result
