"""Information-set Monte Carlo tree search, for any ruleset."""

import math
import random
from collections.abc import Sequence
from functools import cached_property, partial
from statistics import fmean, stdev

from ...engine.moves import Move
from ...game import Game, plugins_of
from ...knowledge.view import View, builder_of
from ...plugins.api import BotFactory
from ..checked import CheckedBot
from .budget import Budget, Meter
from .comparison import FEWEST_ROUNDS, RIVALS, Round, comparison
from .judge import Judge
from .playouts import FEWEST_PLAYOUTS, Playouts, Reach
from .policies import ChancePolicy, FavouritesFirst, GuidedPolicy, guide
from .prior import Prior
from .ranking import Ranking
from .tree import Forest

USUAL_BUDGET = Budget(100)

_SHORT_DEAL = 60
_SHORT_REACH = Reach(moves=40, turns=3, glimpses=2, glimpse_weight=0.67)
_ONE_TURN = Reach(moves=8, turns=0, worth_of_a_move=0.2)
"""A move that keeps the turn is worth a little, so that a sure thing is taken before a gamble."""
_TRIAL_PLAYOUTS = 2
_CHALLENGERS = 3
_FEWEST_COMPARISONS = 4


class SearchBot:
    """It makes the move of its guide, by default the game's own `heuristic`, unless playouts find a better."""

    def __init__(
        self, game: Game, seed: int, budget: Budget = USUAL_BUDGET, make_guide: BotFactory | None = None
    ) -> None:
        self._game = game
        self._budget = budget
        self._chance = random.Random(seed)
        self._judge = Judge(game)
        self._by_chance = ChancePolicy(game)
        self._prior = Prior(seed)
        self._rounds: Sequence[Round] = []
        self._seed = seed
        self._make_guide = make_guide or plugins_of(game).bots.get("heuristic")
        if make_guide:  # One that was asked for by name is refused at once, if it is wrong.
            self._guide = self._start_guide()

    @cached_property
    def _guide(self) -> tuple[CheckedBot, GuidedPolicy] | None:
        return self._start_guide()

    def _start_guide(self) -> tuple[CheckedBot, GuidedPolicy] | None:
        make = self._make_guide
        return (guide(make, self._game, self._seed), GuidedPolicy(self._game, make)) if make else None

    def choose(self, view: View) -> Move:
        moves = builder_of(view).moves
        advice = self._guide[0].choose(view) if self._guide else None
        if not self._guide:
            self._prior.catch_up(view)
        if len(moves) == 1:
            return moves[0]
        meter, playouts = self._begin(view, self._budget)
        if self._guide and advice:
            return self._improve_on(advice, self._challengers(view, advice), self._guide[1], playouts, meter)
        return self._rank(moves, playouts, meter, share=1)[0]

    def compare(self, view: View, move: Move) -> str:
        """How a move does against the next best, in words. After `choose`, the same playouts serve."""
        if words := comparison(self._rounds, move, self._judge, view.seat):
            return words
        meter, playouts = self._begin(view, USUAL_BUDGET)
        others = self._rank([other for other in view.moves() if other != move], playouts, meter, share=0.5)
        reach = self._reach(view.moves(), playouts, meter.allowance)
        for _ in range(2 * FEWEST_ROUNDS):
            playouts.compare([move, *others[:RIVALS]], self._by_chance, None, reach)
        return comparison(self._rounds, move, self._judge, view.seat)

    def _begin(self, view: View, budget: Budget) -> tuple[Meter, Playouts]:
        meter = Meter(budget)
        playouts = Playouts(view.seat, partial(self._prior.deal, view), self._judge, meter, self._chance)
        self._rounds = playouts.rounds
        return meter, playouts

    def _challengers(self, view: View, advice: Move) -> list[Move]:
        """The other moves, or only the next best if the guide can rank them."""
        best_first = self._guide[0].best_first if self._guide else None
        others = [move for move in (best_first or View.moves)(view) if move != advice]
        return others[:_CHALLENGERS] if best_first else others

    def _rank(self, moves: Sequence[Move], playouts: Playouts, meter: Meter, share: float) -> list[Move]:
        """The moves from best to worst, for this share of the budget."""
        ranking = Ranking(moves, self._chance)
        if self._prior.moves_betray_hands and self._judge.scores_as_it_goes:
            # Nobody in a playout takes a hint, so beyond this turn it is a different game, and mostly noise.
            reach, forest = _ONE_TURN, None
        else:
            reach, forest = self._reach(moves, playouts, meter.allowance * share), Forest(self._game, patience=2)
        while True:
            field = ranking.next_round(meter.used / share)
            policy = self._by_chance if forest else FavouritesFirst(self._by_chance, ranking.best_first())
            ranking.record(playouts.compare(field, policy, forest, reach))
            if meter.used >= share:
                return ranking.best_first()

    def _reach(self, moves: Sequence[Move], playouts: Playouts, allowance: float) -> Reach:
        limit = max(int(allowance / FEWEST_PLAYOUTS), _SHORT_DEAL)
        trials = (playouts.length(self._chance.choice(moves), self._by_chance, limit) for _ in range(_TRIAL_PLAYOUTS))
        if not self._judge.ranks_by_score:
            limit *= 4  # Scores along the way may say nothing of who wins.
        elif not any(trials):
            return _SHORT_REACH
        # No glimpses: they count what a card wins now and not the loss of the card, which no budget corrects.
        return Reach(moves=3 * limit, turns=3 * limit)

    def _improve_on(
        self, advice: Move, others: Sequence[Move], policy: GuidedPolicy, playouts: Playouts, meter: Meter
    ) -> Move:
        """A heuristic plans for the end of the game, so a playout of it that is cut short would only mislead."""
        limit = meter.allowance // (policy.cost * FEWEST_PLAYOUTS)
        if not (length := playouts.length(advice, policy, limit)):
            return advice
        if len(others) > _CHALLENGERS:
            others = self._rank(others, playouts, meter, share=0.25)[:_CHALLENGERS]
        gains: dict[Move, list[float]] = {move: [] for move in others}
        forest, reach = Forest(self._game, patience=10), Reach(3 * limit, 3 * limit)
        while gains and meter.used < 1:
            values = playouts.compare([advice, *gains], policy, forest, reach)
            for move in [move for move in gains if move in values and advice in values]:
                gains[move].append(values[move] - values[advice])
                if _bound(gains[move], 0.5) <= 0 and len(gains[move]) >= _FEWEST_COMPARISONS:
                    del gains[move]
        doubt = 1 + length / 100  # The longer the playouts, the likelier that a gain is only luck.
        sure = {move: _bound(of, -doubt) for move, of in gains.items() if len(of) >= _FEWEST_COMPARISONS}
        return max((move for move in sure if sure[move] > 0), key=sure.__getitem__, default=advice)


def _bound(gains: Sequence[float], errors: float) -> float:
    """The mean, plus this many standard errors."""
    return fmean(gains) + (errors * stdev(gains) / math.sqrt(len(gains)) if len(gains) > 1 else 0)
