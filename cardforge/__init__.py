"""Write a card game's rules once, in YAML, and get a referee that keeps secrets."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bots import bot
    from .engine.cards import Card
    from .engine.moves import Move
    from .engine.result import Result
    from .errors import CardforgeError, IllegalMove, PluginError, RulesetError, SaveError, SetupError, UnreadableMove
    from .game import Game, games, load
    from .knowledge.state import State
    from .knowledge.view import View
    from .plugins.api import Bot, Player, Plugin
    from .plugins.loading import Entry, Loading
    from .plugins.table import Dealer, Table

__all__ = [
    "Bot",
    "Card",
    "CardforgeError",
    "Dealer",
    "Entry",
    "Game",
    "IllegalMove",
    "Loading",
    "Move",
    "Player",
    "Plugin",
    "PluginError",
    "Result",
    "RulesetError",
    "SaveError",
    "SetupError",
    "State",
    "Table",
    "UnreadableMove",
    "View",
    "bot",
    "games",
    "load",
]

_HOMES = {
    ".bots": ("bot",),
    ".engine.cards": ("Card",),
    ".engine.moves": ("Move",),
    ".engine.result": ("Result",),
    ".knowledge.state": ("State",),
    ".plugins.table": ("Dealer", "Table"),
    ".knowledge.view": ("View",),
    ".errors": (
        "CardforgeError",
        "IllegalMove",
        "PluginError",
        "RulesetError",
        "SaveError",
        "SetupError",
        "UnreadableMove",
    ),
    ".game": ("Game", "games", "load"),
    ".plugins.api": ("Bot", "Player", "Plugin"),
    ".plugins.loading": ("Entry", "Loading"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Names are imported when first used, so that a command that needs no engine starts without it."""
        for home, names in _HOMES.items():
            if name in names:
                globals()[name] = getattr(import_module(home, __name__), name)
                return globals()[name]
        raise AttributeError(f"module 'cardforge' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return list(__all__)
