"""Finds a bot by name: a built-in one, one of the game's plugins, or one of any installed plugin."""

from __future__ import annotations

from collections.abc import Iterable

from ..errors import PluginError, SetupError, suggestion
from ..game import Game
from ..plugins.api import Bot, BotFactory
from ..plugins.discovery import installed_plugins
from ..plugins.registry import Registry, describe_failure
from .heuristic import QuickBot
from .random_bot import RandomBot
from .search.bot import SearchBot
from .search.budget import Budget, by_the_clock

TABLE_SECONDS = 1.0

_BUILT_IN: dict[str, BotFactory] = {"random": RandomBot, "heuristic": QuickBot, "search": SearchBot}


def bot(name: str, game: Game, seed: int = 0) -> Bot:
    """A bot for this game, which plays the same way for the same seed.

    The name is `random`, `heuristic`, `search`, `search:ITERATIONS`, or one that a plugin registers.
    """
    if not isinstance(name, str):
        raise SetupError(f"a bot's name is text, such as 'search', not {name!r}")
    if not isinstance(seed, int):
        raise SetupError(f"a seed is a whole number, not {seed!r}")
    known = available_bots(game)
    kind, colon, budget = (name, "", "") if name in known else name.partition(":")
    make = known.get(kind) or _from_other_plugins(kind, game, known)
    if colon:
        if make is not SearchBot:
            raise SetupError(f"the bot '{kind}' takes no budget, so write '{kind}' for '{name}'")
        return SearchBot(game, seed, _read_budget(budget))
    try:
        return make(game, seed)
    except (Exception, SystemExit) as error:
        raise PluginError(f"the bot '{name}' failed to start: {describe_failure(error)}") from error


def table_bot(name: str, game: Game, seed: int = 0) -> Bot:
    """As `bot`, but a `search` with no budget in its name thinks by the clock, and so is not repeatable."""
    if available_bots(game).get(name) is SearchBot:
        return SearchBot(game, seed, by_the_clock(TABLE_SECONDS))
    return bot(name, game, seed)


def default_opponent(game: Game) -> str:
    """The bot that the game's plugin names, or else the strongest of the built-in ones."""
    return str(game._registry.all("default bot").get("", "search"))


def available_bots(game: Game) -> dict[str, BotFactory]:
    """The built-in bots and those of the game's own plugins, which come first."""
    return _BUILT_IN | game._registry.all("bot")


def _read_budget(text: str) -> Budget:
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text) > 0):
        raise SetupError(f"a budget is a number of iterations from 1 to 999999999, as in 'search:200', not '{text}'")
    return Budget(int(text))


def _from_other_plugins(name: str, game: Game, known: Iterable[str]) -> BotFactory:
    offered: dict[str, dict[str, BotFactory]] = {}
    failures = []
    for plugin in sorted(installed_plugins().keys() - game._registry.plugin_names):
        registry = Registry()
        try:
            registry.add_installed(plugin)
        except PluginError as error:
            failures.append(str(error))
        else:
            offered[plugin] = registry.all("bot")
    owners = [plugin for plugin, bots in offered.items() if name in bots]
    if len(owners) > 1:
        raise PluginError(f"the plugins '{owners[0]}' and '{owners[1]}' both register the bot '{name}'")
    if owners:
        return offered[owners[0]][name]
    names = dict.fromkeys([*known, *(other for bots in offered.values() for other in bots)])
    unread = "".join(f"\nIt may be in a plugin that could not be read: {failure}" for failure in failures)
    raise SetupError(f"there is no bot '{name}' for {game.name}{suggestion(name, names)}{unread}")
