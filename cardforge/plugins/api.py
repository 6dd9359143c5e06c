"""What a plugin's `register(plugin)` works with."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from keyword import iskeyword
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, NamedTuple, NewType, Protocol, TypeAlias, TypeVar

from ..engine.moves import Move
from ..knowledge.view import View
from .loading import Loading
from .table import Dealer, Table

if TYPE_CHECKING:
    from rich.console import RenderableType

    from ..game import Game
    from .registry import Registry

Player = NewType("Player", int)
"""As a function's return type, tells the rules that the number is a player."""


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """One of `view.moves()`."""


class Guide:
    """A bot of Cardforge's own that can tell a search more than its one move.

    It is known by its class, since a plugin's bot may use any of these names for its own ends.
    """

    cost_in_a_search = 2
    """What one of its moves takes from a search's budget, where a random move takes 1."""
    stale_warning = ""
    """What to tell its opponents, if it was made for other rules."""

    def best_first(self, view: View) -> list[Move]:
        """The moves that are worth trying, from the best down."""
        raise NotImplementedError


class Renderer(Protocol):
    def __call__(self, game: Game, view: View, /) -> RenderableType:
        """The table as this view shows it, as anything that rich can print."""


class BrowserTable(NamedTuple):
    files: tuple[Path, ...]
    helper: Callable[[Game], object] | None


Look: TypeAlias = Callable[["Game", View, str], "RenderableType"]
BotFactory: TypeAlias = Callable[["Game", int], Bot]
ScoringHook: TypeAlias = Callable[[Table, int], int | Iterable[tuple[str, int]]]

_Function = TypeVar("_Function", bound=Callable[..., Any])
_Loader = TypeVar("_Loader", bound=Callable[Concatenate[Loading, ...], object])
_Step = TypeVar("_Step", bound=Callable[Concatenate[Dealer, ...], None])
_Hook = TypeVar("_Hook", bound=ScoringHook)


class Plugin:
    """Rulesets know each thing by its Python name, unless `name` gives another."""

    def __init__(self, registry: Registry, claim: Callable[[str, str], str]) -> None:
        self._registry = registry
        self._claim = claim

    def loader(self, load: _Loader, name: str | None = None) -> _Loader:
        """`load(loading, *arguments)` runs once, for an entry under `data`, and returns plain data."""
        self._registry.loaders[self._claim("loader", _rules_name(load, name))] = load
        return load

    def function(self, function: _Function, name: str | None = None) -> _Function:
        """A pure function for expressions. Its return annotation gives the rules its type."""
        self._registry.functions[self._claim("function", _rules_name(function, name))] = function
        return function

    def step(self, step: _Step, name: str | None = None) -> _Step:
        """`step(dealer, *arguments)` runs for `call`. It keeps no state and asks nobody."""
        self._registry.steps[self._claim("step", _rules_name(step, name))] = step
        return step

    def scoring_hook(self, hook: _Hook, name: str | None = None) -> _Hook:
        """`hook(table, seat)` is pure, and gives a line's points, or the (text, points) that make them up."""
        self._registry.scoring_hooks[self._claim("scoring hook", name or _rules_name(hook, None))] = _callable(hook)
        return hook

    def renderer(self, render: Renderer) -> Renderer:
        """Draws the table in place of the general display. Of several, the last registered is used."""
        self._registry.renderer = _callable(render)
        return render

    def browser_table(self, *files: str | Path, helper: Callable[[Game], object] | None = None) -> None:
        """Draws parts of the browser's table, with Jinja templates (.html), style sheets and SVG drawings.

        `helper(game)` is called once, and templates have its result as `table.helper`. Of several, the last is used.
        """
        paths = tuple(map(Path, files))
        if wrong := [path for path in paths if path.suffix not in (".html", ".css", ".svg")]:
            raise ValueError(f"a table's files end in .html, .css or .svg, and {wrong[0].name} does not")
        self._registry.browser_table = BrowserTable(paths, helper and _callable(helper))

    def look(self, name: str, show: Look, help: str) -> None:
        """A command at the prompt that only looks. `show(game, view, text)` gets what was typed after its name."""
        name = self._claim("look", _typed_name(name))
        self._registry.looks[name] = _callable(show), help

    def short_names(self, find: Callable[[Game], Mapping[str, str]]) -> None:
        """`find(game)` gives words that players may type in a move, each with the words that it stands for."""
        self._registry.short_names = _callable(find)

    def bot(self, name: str, make: BotFactory, *, default: bool = False) -> None:
        """`make(game, seed)` gives a bot that plays the same way for the same seed.

        With `default`, it fills the seats that nobody names.
        """
        if name == "human":
            raise ValueError("'human' means a person in --seats, so a bot needs another name")
        if default:
            self._registry.default_bot = name
        name = self._claim("bot", _typed_name(name))
        self._registry.bots[name] = _callable(make)

    def level(self, name: str, make: BotFactory) -> None:
        """The game's own `easy`, `normal` or `hard`, in place of the general one."""
        if name not in ("easy", "normal", "hard"):
            raise ValueError(f"a level is easy, normal or hard, not {name!r}")
        self._registry.levels[name] = _callable(make)


def _callable(thing: _Function) -> _Function:
    if not callable(thing):
        raise TypeError(f"a function is needed here, not {thing!r}")
    return thing


def _rules_name(function: Callable[..., Any], given: str | None) -> str:
    own = getattr(_callable(function), "__name__", "")
    name = given or own
    if not name.isidentifier() or iskeyword(name):
        raise ValueError(f"rules cannot call '{name}'; give name= a word of letters, digits and underscores")
    return name


def _typed_name(name: str) -> str:
    if not isinstance(name, str) or name.split() != [name] or "," in name:
        raise ValueError(f"the name comes first, and is one word with no comma, not {name!r}")
    return name
