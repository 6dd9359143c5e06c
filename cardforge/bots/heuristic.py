"""The `heuristic` for a game whose plugins have none."""

import random
from collections import Counter
from collections.abc import Sequence

from ..engine.moves import Move
from ..game import Game
from ..knowledge.view import View, builder_of
from .search.budget import MOVES_PER_ITERATION, Budget, Meter
from .search.judge import Judge
from .search.playouts import GLANCE, Playouts, Reach
from .search.policies import ChancePolicy
from .search.ranking import Ranking

_GLANCES = 2
_LONG_LOOK = Reach(moves=200, turns=200)
_LONG_LOOK_BUDGET = Budget(12)
_SHORT_DEAL = 60
_FIRST_FEW = 8
_SELDOM = 1 / 6
_CARELESS = 0.4


class HeuristicBot:
    """A quick bot, which tries its moves in two imagined deals as far as its next turn, and takes the best score.

    It plays a short deal out where that costs little in all: at a question that is new, or seldom asked, like a bid.
    A careless one often settles for the second or third best.
    """

    def __init__(self, game: Game, seed: int, is_careless: bool = False) -> None:
        self._is_careless = is_careless
        self._chance = random.Random(seed)
        self._judge = Judge(game)
        self._policy = ChancePolicy(game)
        self._asked: Counter[object] = Counter()

    def choose(self, view: View) -> Move:
        moves = builder_of(view).moves
        if len(moves) == 1:
            return moves[0]
        meter, ranking = Meter(_LONG_LOOK_BUDGET), Ranking(moves, self._chance)
        playouts = Playouts(view.seat, view.sample, self._judge, meter, self._chance)
        if self._judge.ranks_by_score and not self._is_worth_a_long_look(builder_of(view).question, playouts, moves):
            for _ in range(_GLANCES):
                ranking.record(playouts.compare(ranking.next_round(0), self._policy, None, GLANCE))
        else:
            while meter.used < 1:
                ranking.record(playouts.compare(ranking.next_round(meter.used), self._policy, None, _LONG_LOOK))
        best, *others = ranking.best_first()
        return self._chance.choice(others[:2]) if self._is_careless and self._chance.random() < _CARELESS else best

    def glance(self, view: View, moves: Sequence[Move]) -> Move:
        """Of these moves, the one that scores best by the next turn, in one imagined deal."""
        ranking = Ranking(moves, self._chance)
        playouts = Playouts(view.seat, view.sample, self._judge, Meter(_LONG_LOOK_BUDGET), self._chance)
        ranking.record(playouts.compare(ranking.next_round(0), self._policy, None, GLANCE))
        return ranking.best_first()[0]

    def _is_worth_a_long_look(self, question: object, playouts: Playouts, moves: Sequence[Move]) -> bool:
        self._asked[question] += 1
        if self._asked[question] > max(_FIRST_FEW, _SELDOM * self._asked.total()):
            return False
        affordable = _LONG_LOOK_BUDGET.iterations * MOVES_PER_ITERATION // len(moves)
        return playouts.length(moves[0], self._policy, max(affordable, _SHORT_DEAL)) is not None
