"""Turns a game's history into a saved game, and a saved game back into a history by playing it again."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from ..engine.wording import player_name
from ..errors import CardforgeError, IllegalMove, PluginError, RulesetError, SaveError
from ..game import load_resolved
from ..plugins.discovery import installed_plugins
from ..ruleset.resolved import from_json, to_json
from .file import read_bytes
from .format import SavedGame, Setup, decode
from .history import History, Played


def setup_of(history: History) -> Setup:
    game = history.game
    try:
        ruleset = to_json(game._resolved)
        # It is better to learn now than at `resume` that the ruleset could not be read back.
        from_json(ruleset)
    except SaveError as error:
        raise SaveError(f"cannot save this game: {error}") from None
    return Setup(
        game=game.name,
        cardforge=version("cardforge"),
        plugins={
            name: None if name in game._local_plugins else _installed_version(name)
            for name in game._registry.plugin_names
        },
        seats=list(history.seat_kinds),
        seed=history.seed,
        options=dict(game.options),
        ruleset=ruleset,
    )


def read_history(path: Path, plugin_files: Sequence[Path] = ()) -> History:
    """For looking only: it takes no lock."""
    content = read_bytes(path)
    with naming(path):
        return restore(decode(content), plugin_files)


@contextmanager
def naming(path: Path) -> Iterator[None]:
    try:
        yield
    except SaveError as error:
        raise SaveError(f"cannot open {path}: {error}") from None


def restore(saved: SavedGame, plugin_files: Sequence[Path]) -> History:
    setup = saved.setup
    _check_plugins(setup, plugin_files)
    resolved = from_json(setup.ruleset)
    if not _is_intact(saved):
        raise SaveError("it has been altered: the rules, options, seats or seed do not match the checksum")
    try:
        game = load_resolved(resolved, len(setup.seats), setup.options, list(setup.plugins), plugin_files)
        history = History(game, setup.seats, setup.seed)
    except PluginError:
        raise
    except CardforgeError as error:
        raise SaveError(f"its game does not start{_changes(setup)}.\n{error}") from None
    for number, played in enumerate(saved.moves, 1):
        if fault := _play_again(history, played):
            move = f"move {number} ({player_name(played.seat)}: {played.move[:80]!r})"
            raise SaveError(f"{move} does not match{_changes(setup)}. {fault}")
    if saved.move_count != len(saved.moves):
        raise SaveError(f"it has been altered: it should hold {saved.move_count} moves, but has {len(saved.moves)}")
    if saved.result != history.outcome():
        raise SaveError(f"its result does not match the one that its moves lead to{_changes(setup)}")
    return history


def _is_intact(saved: SavedGame) -> bool:
    try:
        return saved.setup.checksum() == saved.checksum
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


def _check_plugins(setup: Setup, plugin_files: Sequence[Path]) -> None:
    available = {*installed_plugins(), *(path.stem for path in plugin_files)}
    for name, saved_version in setup.plugins.items():
        if name not in available and saved_version is None:
            raise SaveError(f"it needs the plugin '{name}', which was a local file; give it with --plugin {name}.py")
        if name not in available:
            raise SaveError(f"it needs the plugin '{name}' (version {saved_version}), which is not installed")


def _installed_version(plugin: str) -> str | None:
    if not (entries := installed_plugins().get(plugin)):
        return None
    return entries[0].dist.version if entries[0].dist else "unknown"


def _changes(setup: Setup) -> str:
    """The likely causes of a mismatch."""
    causes = ["the file has been altered"]
    if setup.cardforge != version("cardforge"):
        causes.append(f"Cardforge has changed since {setup.cardforge}")
    for name, saved_version in setup.plugins.items():
        if saved_version is None or saved_version != _installed_version(name):
            causes.append(f"the plugin '{name}' has changed" + (f" since {saved_version}" if saved_version else ""))
    return f": {', or '.join(causes)}"
