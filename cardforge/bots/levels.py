"""The opponents `easy`, `normal` and `hard`, for any game."""

import random
from functools import lru_cache

from ..engine.moves import Move
from ..game import Game, plugins_of
from ..knowledge.view import View
from ..plugins.api import Bot, BotFactory
from ..strategies.bot import StrategyBot
from .checked import CheckedBot
from .heuristic import HeuristicBot
from .learned_files import included_path
from .search.bot import USUAL_BUDGET, SearchBot
from .search.budget import Budget
from .search.policies import guide

_LAPSES = {"easy": 0.5, "normal": 0.2}
_NORMAL_BUDGET = Budget(25)
_HARD_BUDGET = Budget(200)


class Lapsing:
    """Plays as a better bot does, but now and then makes the right kind of move with no thought for later.

    A blind one then gives it no thought at all.
    """

    def __init__(self, game: Game, seed: int, better: CheckedBot, how_often: float, is_blind: bool) -> None:
        self._is_blind = is_blind
        self._better = better
        self._how_often = how_often
        self._chance = random.Random(seed)
        self._short_sighted = HeuristicBot(game, seed)

    def choose(self, view: View) -> Move:
        move = self._better.choose(view)
        if self._chance.random() >= self._how_often:
            return move
        # A strategy's conditions say what is safe, so only its ranking lapses.
        inner = self._better.inner
        alike = inner.allowed(view) if isinstance(inner, StrategyBot) else view.moves()
        alike = [other for other in alike if other.action == move.action]
        if len(alike) < 2:
            return move
        return self._chance.choice(alike) if self._is_blind else self._short_sighted.glance(view, alike)


def easy(game: Game, seed: int) -> Bot:
    return _lapsing(game, seed, "easy") or HeuristicBot(game, seed, is_careless=True)


def normal(game: Game, seed: int) -> Bot:
    return _lapsing(game, seed, "normal") or SearchBot(game, seed, _NORMAL_BUDGET)


def hard(game: Game, seed: int, budget: Budget | None = None) -> Bot:
    make = _best_quick_bot(game)
    return SearchBot(game, seed, budget or (USUAL_BUDGET if make else _HARD_BUDGET), make)


def _lapsing(game: Game, seed: int, level: str) -> Bot | None:
    make = _best_quick_bot(game)
    # In the plain games that have a trained opponent, a glance may be as good as its own move.
    is_blind = level == "easy" and _trained(game) is not None
    return Lapsing(game, seed, guide(make, game, seed), _LAPSES[level], is_blind) if make else None


def _best_quick_bot(game: Game) -> BotFactory | None:
    learned = _trained(game)
    return (lambda game, seed: learned) if learned else plugins_of(game).bots.get("heuristic")


@lru_cache(maxsize=8)
def _trained(game: Game) -> Bot | None:
    """The opponent that comes with these very rules."""
    if path := included_path(game):
        from .learning.bot import included_bot

        return included_bot(game, path)
    return None
