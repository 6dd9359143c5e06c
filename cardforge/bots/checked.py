"""Wraps a bot, so that it is named in the error if it fails or cheats."""

import inspect
from collections.abc import Callable
from typing import TypeGuard

from ..engine.moves import Move
from ..errors import CardforgeError, IllegalMove, PluginError, RulesetError
from ..knowledge.view import View, legal_move
from ..plugins.api import Bot, Guide
from ..plugins.failures import blaming
from ..shell import harmless


class CheckedBot:
    def __init__(self, title: str, bot: Bot) -> None:
        if not callable(getattr(bot, "choose", None)):
            raise PluginError(f"{title} has no method 'choose'")
        self._title = title
        self.inner = bot
        guide = bot if isinstance(bot, Guide) else None
        self.best_first = guide.best_first if guide else None
        self.cost_in_a_search = (guide or Guide).cost_in_a_search
        self.warning = (guide or Guide).stale_warning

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
            return self.inner.choose(view)

    def explain(self, view: View, move: Move) -> str:
        """What the move achieves, if the bot can say."""
        with blaming(f"{self._title} failed to explain '{move}'", RulesetError):
            explain = getattr(self.inner, "explain", None)
            words = explain(view, move) if _takes_a_view_and_a_move(explain) else ""
        return harmless(words) if isinstance(words, str) else ""


def _takes_a_view_and_a_move(method: object) -> TypeGuard[Callable[[View, Move], object]]:
    """A bot may have a method of the same name for its own ends."""
    return callable(method) and [*inspect.signature(method).parameters][:2] == ["view", "move"]
