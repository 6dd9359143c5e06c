"""Write a card game's rules once, in YAML, and get a referee that keeps secrets."""

from .bots import bot
from .engine.cards import Card
from .engine.moves import Move
from .engine.position import Result
from .engine.state import State
from .engine.table_access import Dealer, Table
from .engine.view import View
from .errors import CardforgeError, IllegalMove, PluginError, RulesetError, SaveError, SetupError, UnreadableMove
from .game import Game, games, load
from .plugins.api import Bot, Player, Plugin
from .plugins.loading import Entry, Loading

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
