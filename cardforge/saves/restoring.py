"""Opens a saved game, by playing it again."""

from collections.abc import Iterable, Iterator, MutableMapping, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from itertools import zip_longest
from pathlib import Path

from ..engine.wording import player_name
from ..errors import CardforgeError, IllegalMove, PluginError, RulesetError, SaveError
from ..game import File, Game, load_resolved, read_plugins
from ..knowledge.state import State
from ..plugins.discovery import installed_plugins, installed_version
from ..plugins.registry import PluginFile
from ..ruleset.resolved import from_json
from .digest import canonical, fingerprint
from .file import read_bytes
from .format import SavedGame, checksum, decode
from .history import History, Played, Seat

Games = MutableMapping[str, Game]
"""Those that earlier saves were compiled to, for saves with the same rules to share."""


def restore(path: File, plugins: Iterable[File] = ()) -> State:
    """The game in a saved file, after its last move. `plugins` are the local plugin files that it was played with."""
    return read_history(Path(path), plugins).states[-1]


def read_history(
    path: Path, plugins: Iterable[File] = (), content: bytes | None = None, games: Games | None = None
) -> History:
    """It takes no lock. `content` is the file's, where that has been read already."""
    saved = read_save(path, content)
    with naming(path):
        return _play_through(saved, read_plugins(plugins), {} if games is None else games)


def read_save(path: Path, content: bytes | None = None) -> SavedGame:
    content = read_bytes(path) if content is None else content
    with naming(path):
        return decode(content)


@contextmanager
def naming(path: Path) -> Iterator[None]:
    try:
        yield
    except SaveError as error:
        raise SaveError(f"cannot open {path}: {error}") from None


def _play_through(saved: SavedGame, plugin_files: Sequence[PluginFile], games: Games) -> History:
    _check_plugins(saved, plugin_files)
    resolved = from_json(saved.ruleset)
    if not is_intact(saved):
        raise SaveError("it has been altered: the rules, options, seats or seed do not match the checksum")
    seats = [Seat(*seat) for seat in zip_longest(saved.seats, saved.names, saved.colors)][: len(saved.seats)]
    try:
        options = {str(name): value for name, value in saved.options.items()}
        key = fingerprint([saved.ruleset, len(seats), options, saved.plugins, saved.format])
        game = games[key] = games.get(key) or load_resolved(
            resolved, len(seats), options, [*saved.plugins], plugin_files, saved.format
        )
        history = History(game, seats, saved.seed)
    except PluginError:
        raise
    except CardforgeError as error:
        raise SaveError(f"its game does not start{_changes(saved)}.\n{error}") from None
    for number, played in enumerate(saved.moves, 1):
        if fault := _play_again(history, played):
            move = f"move {number} ({player_name(played.seat)}: {played.move[:80]!r})"
            raise SaveError(f"{move} does not match{_changes(saved)}. {fault}")
    if saved.move_count != len(saved.moves):
        raise SaveError(f"it has been altered: it should hold {saved.move_count} moves, but has {len(saved.moves)}")
    if saved.result != history.outcome():
        raise SaveError(f"its result does not match the one that its moves lead to{_changes(saved)}")
    return history


def is_intact(saved: SavedGame) -> bool:
    try:
        return checksum(saved.game, saved.seats, saved.seed, saved.options, canonical(saved.ruleset)) == saved.checksum
    except RecursionError:
        return False


def _play_again(history: History, played: Played) -> str | None:
    """What is wrong with the move, if anything."""
    state = history.states[-1]
    if played.seat not in state.to_act:
        return "The game was over by then." if state.result else "It was not that player's turn."
    try:
        history.add(played.move, played.seat)
    except IllegalMove:
        # The referee's reason is for the player who moved, and could give their cards away.
        return "It is not a legal move there."
    except RulesetError as error:
        return f"A rule fails:\n{error}"
    return None if history.moves[-1].digest == played.digest else "The move or the cards differ from those saved."


def _check_plugins(saved: SavedGame, plugin_files: Sequence[PluginFile]) -> None:
    available = {*installed_plugins(), *(file.path.stem for file in plugin_files)}
    for name, saved_version in saved.plugins.items():
        if name not in available and saved_version is None:
            raise SaveError(f"it needs the plugin '{name}', which was a local file; give it with --plugin {name}.py")
        if name not in available:
            raise SaveError(f"it needs the plugin '{name}' (version {saved_version}), which is not installed")


def _changes(saved: SavedGame) -> str:
    """The likely causes of a mismatch."""
    causes = ["the file has been altered"]
    if saved.cardforge != version("cardforge"):
        causes.append(f"Cardforge has changed since {saved.cardforge}")
    for name, saved_version in saved.plugins.items():
        if saved_version is None or saved_version != installed_version(name):
            causes.append(f"the plugin '{name}' has changed" + (f" since {saved_version}" if saved_version else ""))
    return f": {', or '.join(causes)}"
