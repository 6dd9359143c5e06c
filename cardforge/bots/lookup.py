"""Finds a bot by name: a built-in one, one of the game's plugins, or one of any installed plugin."""

import os
from functools import partial
from hashlib import shake_128
from pathlib import Path

from ..engine.wording import player_name
from ..errors import PluginError, SetupError, suggestion, whole_number
from ..game import Game, plugins_of
from ..plugins.api import Bot, BotFactory
from ..plugins.discovery import installed_plugins
from ..plugins.failures import blaming
from ..plugins.registry import Registry
from .checked import CheckedBot
from .heuristic import HeuristicBot
from .learned_files import kept_path
from .levels import easy, hard, normal
from .random_bot import RandomBot
from .search.bot import USUAL_BUDGET, SearchBot
from .search.budget import Budget, timed

CLOCK_SECONDS = 1.0
LEARNED = "learned"

_BUILT_IN: dict[str, BotFactory] = {"random": RandomBot, "heuristic": HeuristicBot, "search": SearchBot}
LEVELS: dict[str, BotFactory] = {"easy": easy, "normal": normal, "hard": hard}


def bot(name: str, game: Game, seed: int = 0) -> Bot:
    """A bot for this game, which plays the same way for the same seed.

    The name is `easy`, `normal`, `hard`, `random`, `heuristic`, `search`, `search:ITERATIONS`, `learned`,
    `learned:FILE`, or a plugin's. `search+BOT` is a search that follows that bot unless it finds better.
    """
    if not isinstance(name, str):
        raise SetupError(f"a bot's name is text, such as 'search', not {name!r}")
    return _made(name, game, whole_number(seed, "a seed"))


def seated_bot(name: str, game: Game, seat: int, game_seed: int, *, seconds: float | None = None) -> CheckedBot:
    """The bot for one seat of one game. Given `seconds`, `search` and `hard` go by the clock, and do not repeat."""
    seed = bot_seed(game_seed, seat)
    made = _made(name, game, seed, seconds)
    return CheckedBot(f"the bot '{name}' playing {player_name(seat)}", made)


def bot_seed(game_seed: int, seat: int) -> int:
    """A bot that could work out the game's seed from its own would know every card."""
    return int.from_bytes(shake_128(b"bot %d of %d" % (seat, game_seed)).digest(8))


def default_opponent(game: Game) -> str:
    """The bot that the game's plugin names, or else the strongest of the built-in ones."""
    return plugins_of(game).default_bot or "search"


def available_bots(game: Game) -> dict[str, BotFactory]:
    """The built-in bots and those of the game's own plugins, which come first."""
    return LEVELS | _BUILT_IN | plugins_of(game).bots


def bots_to_offer(game: Game) -> list[str]:
    """For a person to choose from, the likeliest first."""
    names = [plugins_of(game).default_bot or "normal", *available_bots(game), *([LEARNED] if kept_path(game) else [])]
    return [*dict.fromkeys(names)]


def _made(name: str, game: Game, seed: int, seconds: float | None = None) -> Bot:
    kind, detail, guide = (name, None, None) if name in available_bots(game) else _parts(name)
    make = _factory(kind, game) if guide is None else SearchBot
    clock = timed(seconds) if seconds else None
    if make is SearchBot:
        budget = (clock or USUAL_BUDGET) if detail is None else _read_budget(detail)
        return SearchBot(game, seed, budget, None if guide is None else partial(_made, guide))
    if make is _learned:
        return _learned(game, seed, detail)
    if detail is not None:
        raise SetupError(f"the bot '{kind}' takes no budget, so write '{kind}' for '{name}'")
    with blaming(f"the bot '{name}' failed to start"):
        return hard(game, seed, clock) if make is hard else make(game, seed)


def _parts(name: str) -> tuple[str, str | None, str | None]:
    """The three parts of `KIND:DETAIL+GUIDE`. Only a search has a guide, since a file's name may have a plus in it."""
    own, plus, guide = name.partition("+") if name.startswith(("search+", "search:")) else (name, "", "")
    kind, colon, detail = own.partition(":")
    return kind, detail if colon else None, guide if plus else None


def _learned(game: Game, seed: int, file: str | None = None) -> Bot:
    from .learning.bot import learned_bot

    if (path := kept_path(game) if file is None else Path(os.path.expanduser(file))) is None:
        raise SetupError(f"no opponent has been trained for {game.name} yet; 'cardforge train' makes one")
    return learned_bot(game, path)


def _read_budget(text: str) -> Budget:
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text) > 0):
        raise SetupError(f"a budget is a number of iterations from 1 to 999999999, as in 'search:200', not '{text}'")
    return Budget(int(text))


def _factory(name: str, game: Game) -> BotFactory:
    """The levels and `learned` come last, since a plugin may have had a bot of that name before they existed."""
    if make := (_BUILT_IN | plugins_of(game).bots).get(name):
        return make
    others = installed_plugins(included=name not in (*LEVELS, LEARNED)).keys() - plugins_of(game).plugin_names
    offered, failures = _bots_of(sorted(others))
    owners = [plugin for plugin, bots in offered.items() if name in bots]
    if len(owners) > 1:
        raise PluginError(f"the plugins '{owners[0]}' and '{owners[1]}' both register the bot '{name}'")
    if owners:
        return offered[owners[0]][name]
    if name == LEARNED:
        return _learned
    if name in LEVELS:
        return plugins_of(game).levels.get(name, LEVELS[name])
    names = dict.fromkeys([*available_bots(game), LEARNED, *(other for bots in offered.values() for other in bots)])
    unread = "".join(f"\nIt may be in a plugin that could not be read: {failure}" for failure in failures)
    raise SetupError(f"there is no bot '{name}' for {game.name}{suggestion(name, names)}{unread}")


def _bots_of(plugins: list[str]) -> tuple[dict[str, dict[str, BotFactory]], list[PluginError]]:
    """The bots of each installed plugin that loads, and the errors of the rest."""
    offered, failures = {}, []
    for plugin in plugins:
        registry = Registry()
        try:
            registry.add_installed(plugin)
        except PluginError as error:
            failures.append(error)
        else:
            offered[plugin] = registry.bots
    return offered, failures
