"""The bot that picks evenly among the legal moves."""

import random

from ..engine.moves import Move
from ..game import Game
from ..knowledge.view import View, builder_of


class RandomBot:
    def __init__(self, game: Game, seed: int) -> None:
        self._random = random.Random(seed)

    def choose(self, view: View) -> Move:
        return self._random.choice(builder_of(view).moves)
