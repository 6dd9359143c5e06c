"""The bot that picks evenly among the legal moves."""

from __future__ import annotations

import random

from ..engine.moves import Move
from ..game import Game
from ..knowledge.view import View


class RandomBot:
    def __init__(self, game: Game, seed: int) -> None:
        self._random = random.Random(seed)

    def choose(self, view: View) -> Move:
        moves = view.moves()
        return self._random.choice(moves) if moves else view.read_move("")  # That raises the error that says why.
