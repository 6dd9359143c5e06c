"""The bots `easy`, `normal` and `heuristic`, which are one player with more or fewer skills."""

from __future__ import annotations

from cardforge import Game, Move, View

from ...forced import forced_move
from .outlook import Outlook
from .payment import best_extra, best_payment
from .reasons import reason
from .skills import EXPERT, Skills
from .survey import surveyor
from .tickets import best_to_keep
from .turn import best_turn


class Player:
    """Its choice depends on the view alone, so it has no use for the seed, and may be asked about any position."""

    def __init__(self, skills: Skills, game: Game, seed: int = 0) -> None:
        self._game, self._skills, self._surveyor = game, skills, surveyor(game, skills)

    def choose(self, view: View) -> Move:
        moves = view.moves()
        if len(moves) < 2:
            return forced_move(view)
        choose = {"keep": best_to_keep, "pay": best_payment, "extra": best_extra}.get(moves[0].action, best_turn)
        return choose(Outlook(view, self._surveyor, self._skills), moves)

    def explain(self, view: View, move: Move) -> str:
        """What a legal move achieves, in a few words that can follow it; empty if there is nothing to say."""
        return reason(Outlook(view, surveyor(self._game, EXPERT), EXPERT), move)
