"""One game at one table: its moves so far, undo, and the file that it is kept in."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from ..bots import bot
from ..bots.seat import HUMAN, BotSeat
from ..engine.moves import Move
from ..engine.wording import player_name
from ..errors import IllegalMove, SaveError, SetupError
from ..game import Game
from ..knowledge.state import State
from ..saves.file import SaveFile
from ..saves.folder import forget_elsewhere, new_path, note_elsewhere, save_folder
from ..saves.format import Encoder, decode
from ..saves.history import History
from ..saves.restoring import naming, restore, setup_of
from .undo import reveals


class Sitting:
    """As a context manager, it lets go of its file on the way out."""

    def __init__(self, history: History, file: SaveFile | None = None) -> None:
        self.game = history.game
        self.seat_kinds = history.seat_kinds
        self.seed = history.seed
        self.history = history
        self._file = file
        self._encoder: Encoder | None = None
        self._failure: str | None = None
        self._warnings: list[str] = []

    @classmethod
    def new(cls, game: Game, seat_kinds: Sequence[str], seed: int) -> Self:
        if len(seat_kinds) != game.players:
            raise SetupError(f"this game of {game.name} has {game.players} seats, not {len(seat_kinds)}")
        return cls(History(game, seat_kinds, seed))

    @classmethod
    def resume(cls, path: Path, plugin_files: Sequence[Path] = ()) -> Self:
        """The game in a file, which is left as it is until the next move."""
        file = SaveFile(path)
        try:
            content = file.take_over()
            with naming(path):
                history = restore(decode(content), plugin_files)
                _check_bots(history)
        except BaseException:
            file.release()
            raise
        note_elsewhere(file.target)
        return cls(history, file)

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

    def bot_seat(self, seat: int, at_keyboard: bool = False) -> BotSeat:
        """Bots think by the clock only while a person waits at a keyboard. Any other game repeats from its seed."""
        by_the_clock = at_keyboard and HUMAN in self.seat_kinds
        return BotSeat(self.seat_kinds[seat], self.game, seat, self.seed, by_the_clock=by_the_clock)

    def apply(self, move: Move | str, seat: int) -> None:
        self.history.add(move, seat)
        self._save()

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
        wanted = None if path is None else Path(os.path.expanduser(path))
        if self._file and (wanted is None or Path(os.path.realpath(wanted)) == self._file.target):
            self._write(self._file)
            return
        file = SaveFile(wanted or new_path(self.game.name))
        try:
            self._write(file)
        except SaveError:
            file.release()
            raise
        if self._file:
            # A copy left in the data folder would later be resumed as a game of its own.
            if self._file.path.parent == save_folder():
                self._file.remove()
            forget_elsewhere(self._file.target)
            self._file.release()
        self._file = file
        note_elsewhere(file.target)

    def take_warnings(self) -> list[str]:
        """What has gone wrong with saving since the last call. A failure that goes on is told once."""
        warnings, self._warnings = self._warnings, []
        return warnings

    def _save(self) -> None:
        if self._file:
            try:
                self._write(self._file)
            except SaveError as error:
                if str(error) != self._failure:
                    self._warnings.append(f"The game is not saved ({error}). Play goes on, and each move tries again.")
                self._failure = str(error)

    def _write(self, file: SaveFile) -> None:
        self._encoder = self._encoder or Encoder(setup_of(self.history))
        file.write(self._encoder.encode(self.history.moves, self.history.outcome()))
        self._failure = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._file:
            self._file.release()


def _check_bots(history: History) -> None:
    for seat, kind in enumerate(history.seat_kinds):
        try:
            if kind != HUMAN:
                bot(kind, history.game)
        except SetupError as error:
            raise SaveError(f"nobody can play {player_name(seat)}, since {error}") from None
