"""Who is in a seat: a person, or a bot."""

from __future__ import annotations

from hashlib import shake_128

from ..engine.moves import Move
from ..engine.wording import player_name
from ..errors import IllegalMove, PluginError, RulesetError
from ..game import Game
from ..knowledge.view import View
from ..plugins.registry import describe_failure
from . import bot, table_bot

HUMAN = "human"


def bot_seed(game_seed: int, seat: int) -> int:
    """A bot that could work out the game's seed from its own would know every card."""
    return int.from_bytes(shake_128(b"bot %d of %d" % (seat, game_seed)).digest(8))


class BotSeat:
    """A bot that is named in the error if it fails or cheats."""

    def __init__(self, name: str, game: Game, seat: int, game_seed: int, *, by_the_clock: bool = False) -> None:
        self._title = f"the bot '{name}' playing {player_name(seat)}"
        self._bot = (table_bot if by_the_clock else bot)(name, game, bot_seed(game_seed, seat))
        if not callable(getattr(self._bot, "choose", None)):
            raise PluginError(f"{self._title} has no method 'choose'")

    def choose(self, view: View) -> Move:
        try:
            move = self._bot.choose(view)
        except RulesetError:
            raise
        except (Exception, SystemExit) as error:
            raise PluginError(f"{self._title} failed: {describe_failure(error)}") from error
        try:
            return view._own(move)
        except IllegalMove as error:
            raise PluginError(f"{self._title} chose the illegal move '{move}': {error}") from None
