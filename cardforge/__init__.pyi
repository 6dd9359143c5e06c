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
