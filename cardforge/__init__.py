"""Write a card game's rules once, in YAML, and get a referee that keeps secrets."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bots.lookup import bot as bot
    from .engine.cards import Card as Card
    from .engine.moves import Move as Move
    from .engine.result import Result as Result
    from .errors import (
        CardforgeError as CardforgeError,
        IllegalMove as IllegalMove,
        PluginError as PluginError,
        RulesetError as RulesetError,
        SaveError as SaveError,
        SetupError as SetupError,
        UnreadableMove as UnreadableMove,
    )
    from .game import Game as Game, games as games, load as load
    from .knowledge.events import Event as Event
    from .knowledge.state import State as State
    from .knowledge.view import View as View
    from .plugins.api import Bot as Bot, Player as Player, Plugin as Plugin
    from .plugins.loading import Entry as Entry, Loading as Loading
    from .plugins.table import Dealer as Dealer, Table as Table
    from .saves.restoring import restore as restore
    from .saves.saving import save as save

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
    __all__ = sorted(" ".join(_HOMES.values()).split())

    def __getattr__(name: str) -> object:
        """Names are imported when first used, so that a command that needs no engine starts without it."""
        for home, names in _HOMES.items():
            if name in names.split():
                globals()[name] = getattr(import_module(home, __name__), name)
                return globals()[name]
        raise AttributeError(f"module 'cardforge' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return list(__all__)
