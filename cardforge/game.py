"""Loads a ruleset with its plugins, and starts games of it."""

from __future__ import annotations

import os
import secrets
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any

from .compiler.build import Compiled, compile_game
from .compiler.setup.data import DataReader, FileDataReader
from .compiler.setup.options import Setting, settle_options, settle_players
from .engine.cards import Card
from .engine.position import Position
from .engine.program import OnStep
from .errors import PluginError, Problems, SetupError, suggestion
from .knowledge.state import State
from .plugins.discovery import includable, installed_games
from .plugins.registry import Registry
from .ruleset.convert import structure
from .ruleset.model import Ruleset
from .ruleset.reader import RulesetReader
from .ruleset.resolved import Resolved


class Game:
    """A ruleset, compiled for one number of players and one set of options. `load` makes it."""

    def __init__(
        self,
        ruleset: Ruleset,
        resolved: Resolved,
        options: Mapping[str, Setting],
        registry: Registry,
        local_plugins: Iterable[Path],
        compiled: Compiled,
    ) -> None:
        self._resolved = resolved
        self._local_plugins = {path.stem: path for path in local_plugins}
        self._ruleset = ruleset
        self._registry = registry
        self._program = compiled.program
        self.name = str(ruleset.name)
        self.title = str(ruleset.title or ruleset.name)
        self.players = compiled.program.layout.players
        self.options: Mapping[str, Setting] = MappingProxyType(dict(options))
        self.data: Mapping[str, Any] = MappingProxyType(compiled.data)
        self.cards: Mapping[str, Card] = MappingProxyType(dict(compiled.program.layout.cards))
        """Each different card, by name, in the order listed."""

    def start(self, seed: int | None = None) -> State:
        """Plays up to the first decision. The same seed and the same moves give the same game."""
        if seed is None:
            seed = secrets.randbits(64)
        if not isinstance(seed, int):
            raise SetupError(f"a seed is a whole number, not {seed!r}")
        position = Position(self._program, b"%d" % seed)
        position.run((self._program.entry, None))
        return State(position)

    def __deepcopy__(self, memo: object) -> Game:
        return self

    def __repr__(self) -> str:
        return f"<Game {self.name} for {self.players}>"


def load(
    game: str | os.PathLike[str],
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    plugins: Iterable[str | os.PathLike[str]] = (),
) -> Game:
    """`game` is an installed game's name or a ruleset's path; `plugins` are local plugin files."""
    return load_traced(game, players, options, plugins, on_step=None)


def load_traced(
    game: str | os.PathLike[str],
    players: int | None,
    options: Mapping[str, object] | None,
    plugins: Iterable[str | os.PathLike[str]],
    on_step: OnStep | None,
) -> Game:
    reader = RulesetReader(includable)
    resolved = Resolved(reader.merged(find_ruleset(game)))
    ruleset = structure(resolved.rules, Ruleset)
    count = settle_players(ruleset, players)
    settled = settle_options(ruleset, options or {})
    files = [Path(plugins)] if isinstance(plugins, str | os.PathLike) else list(dict.fromkeys(map(Path, plugins)))
    registry = _registry(ruleset, files)
    data = FileDataReader(resolved, reader, typed_paths=[settled[name] for name in options or {}])
    return Game(
        ruleset, resolved, settled, registry, files, compile_game(ruleset, count, settled, registry, data, on_step)
    )


def load_resolved(
    resolved: Resolved, players: int, options: Mapping[str, object], plugin_names: Sequence[str], files: Sequence[Path]
) -> Game:
    """A saved game's ruleset. Each plugin is one of `files`, which the user named, or else an installed one."""
    ruleset = structure(resolved.rules, Ruleset)
    count = settle_players(ruleset, players)
    settled = settle_options(ruleset, options)
    files = list(dict.fromkeys(files))
    registry = _registry(ruleset, files)
    for name in plugin_names:
        registry.add_installed(name)
    compiled = compile_game(ruleset, count, settled, registry, DataReader(resolved), None)
    return Game(ruleset, resolved, settled, registry, files, compiled)


def games() -> list[str]:
    """The names of the installed rulesets."""
    return list(installed_games())


def read_ruleset(game: str | os.PathLike[str]) -> Ruleset:
    return RulesetReader(includable).ruleset(find_ruleset(game))


def find_ruleset(game: str | os.PathLike[str]) -> Path:
    installed = installed_games()
    if isinstance(game, str) and game in installed:
        return installed[game]
    path = Path(game)
    if isinstance(game, str) and not (path.suffix or len(path.parts) > 1 or os.path.isfile(path)):
        hint = suggestion(game, installed) or "; 'cardforge list' shows those that are installed"
        raise SetupError(f"there is no game '{game}'{hint}")
    return path


def _registry(ruleset: Ruleset, paths: Sequence[Path]) -> Registry:
    registry, problems = Registry(), Problems()
    for name in ruleset.plugins:
        try:
            if name not in [path.stem for path in paths]:
                registry.add_installed(str(name))
        except PluginError as error:
            problems.add(name, str(error))
    problems.raise_any()
    for path in paths:
        registry.add_file(path)
    return registry
