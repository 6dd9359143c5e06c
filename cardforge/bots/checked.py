"""Wraps a bot, so that it is named in the error if it fails or cheats."""

from ..engine.moves import Move
from ..errors import CardforgeError, IllegalMove, PluginError, RulesetError
from ..knowledge.view import View, legal_move
from ..plugins.api import Bot
from ..plugins.failures import blaming


class CheckedBot:
    def __init__(self, title: str, bot: Bot) -> None:
        if not callable(getattr(bot, "choose", None)):
            raise PluginError(f"{title} has no method 'choose'")
        self._title = title
        self._bot = bot

    def choose(self, view: View) -> Move:
        move = self.suggest(view)
        try:
            with blaming(f"{self._title} failed", IllegalMove, RulesetError):
                return legal_move(view, move)
        except IllegalMove as error:
            raise PluginError(f"{self._title} chose the illegal move '{move}': {error}") from None

    def suggest(self, view: View, *let_through: type[CardforgeError]) -> Move:
        """Whatever the bot answers, legal or not."""
        with blaming(f"{self._title} failed", RulesetError, *let_through):
            return self._bot.choose(view)
