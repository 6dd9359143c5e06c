"""The bots that can play any game, and the lookup of bots by name."""

from __future__ import annotations

from ..errors import SetupError, suggestion
from ..game import Game
from ..plugins.api import Bot, BotFactory
from .random_bot import RandomBot

_BUILT_IN: dict[str, BotFactory] = {"random": RandomBot}


def bot(name: str, game: Game, seed: int = 0) -> Bot:
    """A bot for this game: a built-in one, or one that the game's plugins register."""
    known = available_bots(game)
    if name not in known:
        raise SetupError(f"there is no bot '{name}' for {game.name}{suggestion(name, known)}")
    return known[name](game, seed)


def default_opponent(game: Game) -> str:
    return str(game._registry.all("default bot").get("", "random"))


def available_bots(game: Game) -> dict[str, BotFactory]:
    return _BUILT_IN | game._registry.all("bot")
