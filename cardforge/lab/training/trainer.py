"""Trains both kinds of player for a while, gives the rest of the time to the better, and keeps the best."""

import random
import time
from collections import deque
from collections.abc import Callable, Iterator
from statistics import fmean
from typing import NamedTuple

from ...bots.learning.evolution import Population, evolve
from ...bots.learning.model import NETWORK, PREFERENCES, Model
from ...bots.learning.network import new_network
from ...bots.learning.outcomes import Stakes
from ...bots.learning.preferences import no_preferences
from ...bots.learning.self_play import Learner, averaged, practise
from ...game import Game
from .contest import Played, Standing, contest
from .pool import Pool

_FIRST_PREFERENCES = 0.15
_END_OF_LEARNING = 0.93
"""These two are shares of the time, from the start."""
_TRIALS_OF_THE_NETWORK = ((0.23, 2), (0.4, 0.25))
"""At each such share, how far preferences must lead, in spreads, to get the rest. A network is slow to start."""
_CONTEST = 0.02
_LONGEST_ROUND_SECONDS = 2
_FEWEST_STARTS = 2
_GAMES_SHOWN = 150


class Progress(NamedTuple):
    done: float
    words: str
    """What is being trained, and how its latest games against random players went."""


class Trainer:
    """The rounds of training for one game.

    `best` is the best so far, at any moment after the first round. `go_on` is told of each round.
    """

    def __init__(
        self,
        game: Game,
        pool: Pool,
        seconds: float,
        seed: int,
        go_on: Callable[[Progress], bool],
        earlier: Model | None,
    ) -> None:
        self._game, self._pool, self._seconds, self._go_on = game, pool, seconds, go_on
        self._started = time.monotonic()
        self._chance = random.Random(seed)
        self._earlier = {earlier.kind: earlier} if earlier else {}
        self._is_stopped = False
        self._round_seconds = min(seconds / 25, _LONGEST_ROUND_SECONDS)
        self._lately: dict[str, deque[Played]] = {kind: deque(maxlen=_GAMES_SHOWN) for kind in (NETWORK, PREFERENCES)}
        self._learner: Learner | None = None
        self.stakes = Stakes.of(game)
        self.populations: list[Population] = []
        self.best = earlier

    @property
    def games(self) -> int:
        return sum(one.games for one in (*self.populations, self._learner) if one)

    def train(self) -> Iterator[Model]:
        """Gives the best so far, whenever that is worth keeping."""
        self._evolve(until=_FIRST_PREFERENCES)
        yield self._crown(*(population.model for population in self.populations))
        for until, head_start in _TRIALS_OF_THE_NETWORK:
            self._practise(until)
            if not (self._learner and self.best):
                return
            if self.best.kind == PREFERENCES and self._lead(self.best, self._learner.model) > head_start:
                self._evolve(until=_END_OF_LEARNING)
                yield self._crown(*(population.model for population in self.populations))
                return
        self._practise(until=_END_OF_LEARNING)
        yield self._crown(*(learner.model for learner in [self._learner] if learner))

    @property
    def _done(self) -> float:
        return (time.monotonic() - self._started) / self._seconds

    def _seed(self) -> int:
        return self._chance.getrandbits(40)

    def _evolve(self, until: float) -> None:
        """Each process has a start of its own, since any one may settle on a poor strategy."""
        game, pool = self._game, self._pool
        if not self.populations:
            (blank,) = pool.run(no_preferences, [(game, self._seed())])
            earlier = [self._earlier.get(PREFERENCES), *[None] * (max(pool.size, _FEWEST_STARTS) - 1)]
            self.populations = [Population.of(blank, model) for model in earlier]
        seconds = self._round_seconds * pool.size / len(self.populations)
        while not self._is_stopped:
            self.populations = pool.run(
                evolve, [(game, self.stakes, p, seconds, self._seed()) for p in self.populations]
            )
            self._report(self._chance.choice(self.populations).model)
            if self._done >= until:
                return

    def _practise(self, until: float) -> None:
        game, pool = self._game, self._pool
        while not self._is_stopped:
            if (learner := self._learner) is None:
                learner = Learner.of(*pool.run(new_network, [(game, self._seed(), self._earlier.get(NETWORK))]))
            left = min(max((_END_OF_LEARNING - self._done) / (_END_OF_LEARNING - _FIRST_PREFERENCES), 0.05), 1)
            jobs = [(game, self.stakes, learner, self._round_seconds, left, self._seed()) for _ in range(pool.size)]
            self._learner = averaged(pool.run(practise, jobs), learner)
            self._report(self._learner.model)
            if self._done >= until:
                return

    def _report(self, model: Model) -> None:
        lately, seconds = self._lately[model.kind], self._round_seconds / 25
        lately += contest(self._pool, self._game, self.stakes, model, "random", seconds, self._seed()).games
        words, standing = f"{model.kind}, {self.games:,} games", Standing([*lately])
        if lately and self.stakes.sides > 1:
            words += f"; against random: wins {standing.wins.value:.0%}, lead {standing.lead.value:+.1f}"
        elif lately:
            words += f"; scores {standing.score.value:.1f}"
        self._is_stopped = not self._go_on(Progress(self._done, words))

    def _crown(self, *challengers: Model) -> Model:
        best, *others = [self.best, *challengers] if self.best else challengers
        for challenger in others:
            best = challenger if self._lead(challenger, best, among=len(others)) >= 0 else best
        self.best = best
        return best

    def _lead(self, one: Model, other: Model, among: int = 1) -> float:
        """In spreads, with a win worth one. A game that never ends counts against whoever is being tried."""
        seconds, seed = min(self._seconds * _CONTEST, 1 if self._is_stopped else 10) / among, self._seed()

        def worth(player: Model, rivals: Model) -> float:
            games = contest(self._pool, self._game, self.stakes, player, rivals, seconds, seed).games
            return fmean([g.lead / self.stakes.spread + g.share - (not g.has_ended) for g in games] or [0])

        if self.stakes.sides == 2:
            return worth(one, other) - 0.5
        return (worth(one, other) - worth(other, one)) / 2
