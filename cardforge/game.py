"""Loads a ruleset with its plugins, and starts games of it."""

from __future__ import annotations

import copyreg
import os
import pickle
import secrets
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from operator import attrgetter
from pathlib import Path
from types import MappingProxyType
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

from .compiler.build import compile_game
from .compiler.setup.card_changes import is_card_change, settle_change
from .compiler.setup.data import DataReader
from .compiler.setup.options import Setting, settle_options, settle_players
from .engine.cards import Card, Unchanging
from .engine.position import Position
from .engine.program import SAVE_FORMAT, OnStep, Program
from .errors import PluginError, Problems, SetupError, suggestion, whole_number
from .knowledge.state import State
from .moves.reading import MoveReader
from .moves.words import words_fit, words_of
from .plugins.discovery import includable, installed_games
from .plugins.failures import blaming
from .plugins.registry import PluginFile, Registry
from .ruleset.convert import structure
from .ruleset.merge import merged
from .ruleset.model import Ruleset
from .ruleset.reader import RulesetReader
from .ruleset.resolved import Resolved
from .spec import Spec, spec_of
from .strategies.bot import StrategyBot

File: TypeAlias = str | os.PathLike[str]

_loaded: WeakValueDictionary[bytes, Game] = WeakValueDictionary()
"""Cards and moves belong to one Game, so all the pickles of a game must open as the same one."""
_unpickled: deque[Game] = deque(maxlen=24)
"""The latest are kept, or a worker would compile its game again for each view that it is sent."""


class Game(Unchanging):
    """A ruleset, compiled for one number of players and one set of options. `load` makes it."""

    def __init__(self, ruleset: Ruleset, resolved: Resolved, registry: Registry, program: Program) -> None:
        self._ruleset = ruleset
        self._resolved = resolved
        self._registry = registry
        self._program = program
        self._key = secrets.token_bytes()
        _loaded[self._key] = program.game = self
        self.name = str(ruleset.name)
        self.title = str(ruleset.title or ruleset.name)
        self.players = program.layout.players
        self.options: Mapping[str, Setting] = program.options
        self.data: Mapping[str, Any] = program.data
        self.cards: Mapping[str, Card] = MappingProxyType(program.layout.cards_with_copies)
        """Each different card that has copies, by name, in the order listed."""

    @cached_property
    def spec(self) -> Spec:
        return spec_of(self._ruleset, self._program)

    def start(self, seed: int | None = None) -> State:
        """Plays up to the first decision. The same seed and the same moves give the same game."""
        seed = secrets.randbits(64) if seed is None else whole_number(seed, "a seed")
        position = Position(self._program, b"%d" % seed)
        position.run((self._program.entry, None))
        return State(position)

    @cached_property
    def _recipe(self) -> bytes:
        """All that it takes to load this game where none of its files are."""
        plugins = self._registry.plugin_names, list(self._registry.files.values())
        return pickle.dumps((self._resolved, self.players, dict(self.options), *plugins, self._program.save_format))

    def __reduce__(self) -> tuple[Any, ...]:
        return Game._unpickle, (self._key, self._recipe)

    @staticmethod
    def _unpickle(key: bytes, recipe: bytes) -> Game:
        if (game := _loaded.get(key)) is None:
            game = _loaded[key] = load_resolved(*pickle.loads(recipe))
            game._key, game._recipe = key, recipe  # noqa: SLF001
            _unpickled.append(game)
        return game

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self.options.items())
        return f"<Game {self.name} for {self.players}{options}>"

    def _repr_html_(self) -> str:
        from .knowledge.drawing import game_html

        return game_html(self, self._ruleset.summary)


# For the rest of the package. As members, they would be promised to everyone.
program_of: Callable[[Game], Program] = attrgetter("_program")
ruleset_of: Callable[[Game], Ruleset] = attrgetter("_ruleset")
resolved_of: Callable[[Game], Resolved] = attrgetter("_resolved")
plugins_of: Callable[[Game], Registry] = attrgetter("_registry")

copyreg.pickle(Program, lambda program: (program_of, (program.game,)))


def load(
    game: File, players: int | None = None, options: Mapping[str, object] | None = None, plugins: Iterable[File] = ()
) -> Game:
    """`game` is an installed game's name or a ruleset's path; `plugins` are local plugin files."""
    return load_traced(game, players, options, plugins, on_step=None)


def load_traced(
    game: File,
    players: int | None,
    options: Mapping[str, object] | None,
    plugins: Iterable[File],
    on_step: OnStep | None,
    reader: RulesetReader | None = None,
) -> Game:
    reader, path = reader or RulesetReader(includable), find_ruleset(game)
    resolved = Resolved(merged(reader.layers(path), path))
    return load_resolved(resolved, players, options or {}, (), read_plugins(plugins), SAVE_FORMAT, reader, on_step)


def load_resolved(
    resolved: Resolved,
    players: int | None,
    options: Mapping[str, object],
    plugin_names: Sequence[str],
    files: Sequence[PluginFile],
    save_format: int,
    reader: RulesetReader | None = None,
    on_step: OnStep | None = None,
) -> Game:
    """Each plugin is one of `files`, or else an installed one. A saved or pickled game has no `reader` for its data."""
    ruleset = structure(resolved.rules, Ruleset)
    own = {key: value for key, value in options.items() if not is_card_change(key)}
    count, settled = settle_players(ruleset, players), settle_options(ruleset, own)
    settled |= {key: settle_change(key, options[key]) for key in sorted(filter(is_card_change, options))}
    registry = _registry(ruleset, files)
    for name in plugin_names:
        registry.add_installed(name)
    data = DataReader(resolved, reader, typed_paths=[settled[name] for name in own])
    program = compile_game(ruleset, count, settled, registry, data, on_step, save_format)
    for name, strategy in program.strategies.items():
        registry.bots.setdefault(name, partial(StrategyBot, strategy))
    return Game(ruleset, resolved, registry, program)


def read_plugins(paths: File | Iterable[File]) -> list[PluginFile]:
    distinct = [Path(paths)] if isinstance(paths, str | os.PathLike) else dict.fromkeys(map(Path, paths))
    return [PluginFile.read(path) for path in distinct]


def reader_for(game: Game) -> MoveReader:
    """What reads this game's moves from loosely typed words."""
    find = plugins_of(game).short_names
    with blaming(f"the short names of {game.name} failed", PluginError):
        short_names = {str(short): str(full) for short, full in find(game).items()} if find else {}
    return MoveReader(program_of(game).layout.cards.values(), short_names, _other_names(game))


def _other_names(game: Game) -> dict[str, str]:
    declared = zip(ruleset_of(game).actions.values(), program_of(game).actions, strict=True)
    own = {name.casefold() for name in program_of(game).action_names}
    pairs = ((other.casefold(), action.name) for keys, action in declared for other in keys.also_called)
    return {other: name for other, name in pairs if other not in own}


def games() -> list[str]:
    """The names of the installed rulesets."""
    return list(installed_games())


def read_ruleset(game: File) -> Ruleset:
    path = find_ruleset(game)
    return structure(merged(RulesetReader(includable).layers(path), path), Ruleset)


def find_ruleset(game: File) -> Path:
    installed = installed_games()
    if isinstance(game, str) and game in installed:
        return installed[game]
    path = Path(game)
    if isinstance(game, str) and not (path.suffix or len(path.parts) > 1 or os.path.isfile(path)):
        hint = f"; did you mean the file {game}.yaml?" if os.path.isfile(f"{game}.yaml") else ""
        hint = hint or _games_like(game, installed) or suggestion(game, installed)
        hint = hint or "; 'cardforge list' shows those that are installed"
        raise SetupError(f"there is no game '{game}'{hint}")
    return path


def _games_like(typed: str, names: Iterable[str]) -> str:
    """Offers the games that have these initials, or words that begin so."""
    words = words_of(typed)
    initials = {name: "".join(word[0] for word in words_of(name)) for name in names}
    like = [name for name in initials if words == (initials[name],) or (words and words_fit(words, words_of(name)))]
    return f"; did you mean {' or '.join(map(repr, like[:3]))}?" if like else ""


def _registry(ruleset: Ruleset, files: Sequence[PluginFile]) -> Registry:
    registry, problems = Registry(), Problems()
    for name in ruleset.plugins:
        try:
            if name not in [file.path.stem for file in files]:
                registry.add_installed(str(name))
        except PluginError as error:
            problems.add(name, str(error))
    problems.raise_any()
    for file in files:
        registry.add_file(file)
    return registry
