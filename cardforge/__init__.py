"""Write a card game's rules once, in YAML, and get a referee that keeps secrets."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bots.lookup import bot
    from .engine.cards import Card
    from .engine.moves import Move
    from .engine.result import Result
    from .errors import CardforgeError, IllegalMove, PluginError, RulesetError, SaveError, SetupError, UnreadableMove
    from .game import Game, games, load
    from .knowledge.events import Event
    from .knowledge.state import State
    from .knowledge.view import View
    from .plugins.api import Bot, Player, Plugin
    from .plugins.loading import Entry, Loading
    from .plugins.table import Dealer, Table
    from .saves.restoring import restore
    from .saves.saving import save

__all__ = [
    "Bot",
    "Card",
    "CardforgeError",
    "Dealer",
    "Entry",
    "Event",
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
    "restore",
    "save",
]

_HOMES = {
    ".bots.lookup": "bot",
    ".engine.cards": "Card",
    ".engine.moves": "Move",
    ".engine.result": "Result",
    ".errors": "CardforgeError IllegalMove PluginError RulesetError SaveError SetupError UnreadableMove",
    ".game": "Game games load",
    ".knowledge.events": "Event",
    ".knowledge.state": "State",
    ".knowledge.view": "View",
    ".plugins.api": "Bot Player Plugin",
    ".plugins.loading": "Entry Loading",
    ".plugins.table": "Dealer Table",
    ".saves.restoring": "restore",
    ".saves.saving": "save",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Names are imported when first used, so that a command that needs no engine starts without it."""
        for home, names in _HOMES.items():
            if name in names.split():
                globals()[name] = getattr(import_module(home, __name__), name)
                return globals()[name]
        raise AttributeError(f"module 'cardforge' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return list(__all__)
