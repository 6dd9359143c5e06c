"""Tries each move in games dealt to fit what the seat knows."""

from __future__ import annotations

import random
import time

from ..engine.moves import Move
from ..engine.view import View
from ..game import Game
from .budget import Clock, Iterations

_USUAL = Iterations(50)


class SearchBot:
    def __init__(self, game: Game, seed: int, budget: Iterations | Clock = _USUAL) -> None:
        self._random = random.Random(seed)
        self._budget = budget

    def choose(self, view: View) -> Move:
        moves, start, done = view.moves(), time.monotonic(), 0
        self._random.shuffle(moves)
        wins, tries = dict.fromkeys(moves, 0), dict.fromkeys(moves, 1)
        while len(moves) > 1 and not self._spent(done, start):
            move, state = moves[done % len(moves)], view.sample(self._random.getrandbits(48))
            state.apply(move, view.seat)
            for _ in range(300):
                if state.result is not None:
                    wins[move] += view.seat in state.result.winners
                    break
                state.apply(self._random.choice(state.moves(state.to_act[0])), state.to_act[0])
            tries[move] += 1
            done += 1
        return max(moves, key=lambda move: wins[move] / tries[move])

    def _spent(self, done: int, start: float) -> bool:
        if isinstance(self._budget, Clock):
            return time.monotonic() - start > self._budget.seconds
        return done >= self._budget.rounds


def quick_search(game: Game, seed: int) -> SearchBot:
    return SearchBot(game, seed, Iterations(10))
