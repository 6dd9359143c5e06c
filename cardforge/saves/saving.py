"""Writes a game to a file: once, or after every move."""

import os
from collections.abc import Sequence
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from weakref import WeakKeyDictionary

from ..bots.lookup import bot
from ..errors import RulesetError, SaveError
from ..game import File, Game, plugins_of, program_of, resolved_of
from ..knowledge.state import State, position_of
from ..knowledge.witness import moves_made
from ..plugins.discovery import installed_version
from ..ruleset.resolved import from_json, to_json
from .file import SaveFile
from .folder import forget_elsewhere, new_path, note_elsewhere, save_folder
from .format import Encoder, SpeltRuleset, decode
from .history import HUMAN, History, Seat

_spelt: WeakKeyDictionary[Game, SpeltRuleset] = WeakKeyDictionary()


def save(state: State, path: File, seats: Sequence[str] | None = None) -> None:
    """Writes the file that `restore`, `resume` and `replay` read. It replaces a saved game, but no other file."""
    moves = moves_made(position_of(state))
    if moves is None or state.seed is None:
        raise SaveError("a sample cannot be saved, since it was not played from a deal")
    history = History(state.game, [*map(Seat, [HUMAN] * state.game.players if seats is None else seats)], state.seed)
    check_bots(history)
    try:
        for seat, move in moves:
            history.add(move, seat)
    except RulesetError as error:
        raise SaveError(f"cannot save this game, since one of its rules has failed:\n{error}") from None
    with closing(SaveFile(Path(path))) as file:
        if os.path.isfile(path) and (content := file.take_over()):
            try:
                decode(content)
            except SaveError as error:
                raise SaveError(f"cannot save to {path} without losing what is there: {error}") from None
        file.write(_encoder(history).encode(history.moves, history.outcome()))


def check_bots(history: History) -> None:
    for kind in dict.fromkeys(seat.kind for seat in history.seats if seat.kind != HUMAN):
        bot(kind, history.game)


class Autosave:
    """Keeps a history in a file. A failure does not stop play: it is told once, and each move tries again."""

    def __init__(self, history: History, file: SaveFile | None = None) -> None:
        self._history = history
        self._file = file
        self._encoders: dict[Sequence[Seat], Encoder] = {}
        self._failure: str | None = None
        self._warnings: list[str] = []

    @property
    def path(self) -> Path | None:
        return self._file.path if self._file else None

    @property
    def is_current(self) -> bool:
        """Whether the file holds every move so far."""
        return self._file is not None and self._failure is None

    def keep_in(self, path: File | None) -> None:
        """Saves now and from now on; with no path, where it is or in the data folder. A SaveError changes nothing."""
        wanted = None if path is None else Path(os.path.expanduser(path))
        if self._file and (wanted is None or Path(os.path.realpath(wanted)) == self._file.target):
            self._write(self._file)
            return
        file = SaveFile(wanted or new_path(self._history.game.name))
        try:
            self._write(file)
        except SaveError:
            file.close()
            raise
        if self._file:
            # A copy left in the data folder would later be resumed as a game of its own.
            if self._file.path.parent == save_folder():
                self._file.remove()
            forget_elsewhere(self._file.target)
            self._file.close()
        self._file = file
        note_elsewhere(file.target)

    def keep_if_possible(self) -> None:
        """In the user's folder. One that cannot be written to is no reason not to play."""
        try:
            self.keep_in(None)
        except SaveError as error:
            self._warnings.append(f"This game is not being saved: {error}")

    def update(self) -> None:
        if self._file:
            try:
                self._write(self._file)
            except SaveError as error:
                if str(error) != self._failure:
                    self._warnings.append(f"The game is not saved ({error}). Play goes on, and each move tries again.")
                self._failure = str(error)

    def take_warnings(self) -> list[str]:
        """What has gone wrong since the last call."""
        warnings, self._warnings = self._warnings, []
        return warnings

    def close(self) -> None:
        if self._file:
            self._file.close()

    def _write(self, file: SaveFile) -> None:
        history = self._history
        if history.seats not in self._encoders:
            self._encoders = {history.seats: _encoder(history)}
        file.write(self._encoders[history.seats].encode(history.moves, history.outcome()))
        self._failure = None


def _encoder(history: History) -> Encoder:
    game, plugins = history.game, plugins_of(history.game)
    kinds, names, colors = zip(*history.seats, strict=True)
    setup = {
        "format": program_of(game).save_format,
        "game": game.name,
        "cardforge": version("cardforge"),
        "plugins": {name: None if name in plugins.files else installed_version(name) for name in plugins.plugin_names},
        "seats": kinds,
        **({"names": names} if any(names) else {}),
        **({"colors": colors} if any(colors) else {}),
        "seed": history.seed,
        "options": dict(game.options),
    }
    return Encoder(setup, _spelt_ruleset(game))


def _spelt_ruleset(game: Game) -> SpeltRuleset:
    if game not in _spelt:
        try:
            ruleset = to_json(resolved_of(game))
            # It is better to learn now than at `resume` that the ruleset could not be read back.
            from_json(ruleset)
        except SaveError as error:
            raise SaveError(f"cannot save this game: {error}") from None
        _spelt[game] = SpeltRuleset.of(ruleset)
    return _spelt[game]
