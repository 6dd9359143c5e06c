"""Trains players, watches the best, and then takes each card and action away from one side in turn."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from ...bots.learning.bans import Ban
from ...bots.learning.model import PREFERENCES, Model
from ...bots.learning.outcomes import Stakes
from ...game import Game, plugins_of
from ..training.contest import Standing, contest
from ..training.pool import Pool
from ..training.trainer import Trainer
from .watching import Watched, subjects_in, watch
from .worth import Loss, Usual, adapt, effect_of, losses

_TRAINING = 0.55
_TESTING = 0.02
_WATCHING = 0.06
_ADAPTING = 0.18
"""These four are shares of the time. What is left goes on measuring."""
_MOST_DEALS = 3000
_MOST_ADAPTED = 4
_LOOKED_AT_CLOSELY = 6
_WORTH_ADAPTING = 0.05


class Evidence(NamedTuple):
    stakes: Stakes
    best: Model
    games_trained: int
    standings: dict[str, Standing]
    """The best player's against other bots; without rivals, those bots' own."""
    watched: list[Watched]
    losses: dict[Ban, list[Loss]]
    adapted: set[Ban]
    is_complete: bool


class Study:
    """One run of `balance`. `go_on` is told the share that is done and what is being done, and may stop it."""

    def __init__(self, game: Game, pool: Pool, seconds: float, seed: int, go_on: Callable[[float, str], bool]) -> None:
        self._game, self._pool, self._seconds, self._seed, self._go_on = game, pool, seconds, seed, go_on
        self._started = time.monotonic()
        self._is_stopped = False
        self._losses: dict[Ban, list[Loss]] = defaultdict(list)
        self._adapted: dict[Ban, Model] = {}

    def run(self) -> Evidence:
        game, pool = self._game, self._pool
        trainer = Trainer(game, pool, self._share(_TRAINING), self._seed, lambda now: self._tell(now.words), None)
        *_, self._best = trainer.train()
        self._stakes = stakes = trainer.stakes
        self._tell("testing the best player")
        names = [*dict.fromkeys(["random", *plugins_of(game).bots])]
        seconds = self._share(_TESTING) / len(names)
        standings = {
            name: contest(pool, game, stakes, self._best if stakes.sides > 1 else name, name, seconds, self._seed)
            for name in names
        }
        self._watched, seen_at_random = self._watch(self._best, _WATCHING), self._watch(None, _WATCHING / 10)
        subjects = subjects_in(game, [*(one for _, one in self._watched), *(one for _, one in seen_at_random)])
        self._measure(subjects, self._left / 5)
        if self._best.kind == PREFERENCES:
            self._adapt([ban for ban in self._by_effect(subjects) if ban.card][:_MOST_ADAPTED])
        self._measure(subjects, self._left * 0.6)
        self._measure([ban for ban in self._by_effect(subjects) if ban.card][:_LOOKED_AT_CLOSELY], self._left)
        watched, found = [one for _, one in self._watched], {ban: self._losses[ban] for ban in subjects}
        return Evidence(
            stakes, self._best, trainer.games, standings, watched, found, {*self._adapted}, not self._is_stopped
        )

    @property
    def _left(self) -> float:
        return max(self._started + self._seconds - time.monotonic(), 0)

    def _share(self, share: float) -> float:
        return min(self._seconds * share, 1) if self._is_stopped else self._seconds * share

    def _tell(self, doing: str) -> bool:
        self._is_stopped = not self._go_on(1 - self._left / self._seconds, doing)
        return not self._is_stopped

    def _watch(self, model: Model | None, share: float) -> list[tuple[int, Watched]]:
        """Each game with its deal."""
        size, first = self._pool.size, self._seed * _MOST_DEALS
        deals = [range(first + number, first + _MOST_DEALS, size) for number in range(size)]
        games = self._pool.run(watch, [(self._game, self._stakes, model, self._share(share), own) for own in deals])
        return [pair for numbers, own in zip(deals, games, strict=True) for pair in zip(numbers, own, strict=False)]

    def _usual(self, ban: Ban) -> list[Usual]:
        """A side that is never offered a card, as when it is only in the other's deck, says nothing of its worth."""
        return [
            Usual(deal, side, one.shares[side], one.leads[side], ban in one.taken[side])
            for deal, one in self._watched
            for side in range(self._stakes.sides)
            if ban in one.offered[side]
        ]

    def _by_effect(self, subjects: Sequence[Ban]) -> list[Ban]:
        def effect(ban: Ban) -> tuple[float, float]:
            return effect_of(self._losses[ban]).value, fmean([loss.lead for loss in self._losses[ban]] or [0])

        return sorted(subjects, key=effect, reverse=True)

    def _measure(self, subjects: Sequence[Ban], seconds: float) -> None:
        """Each gets an equal part of the time, unless it has deals left in which nothing needs playing."""
        left = {ban: self._usual(ban)[len(self._losses[ban]) :] for ban in subjects}
        to_play = [ban for ban, usual in left.items() if any(one.did_it or ban in self._adapted for one in usual)]
        for ban in left.keys() - to_play:
            self._losses[ban] += [Loss(0, 0)] * len(left[ban])
        rounds = -(-len(to_play) // self._pool.size)
        for bans in self._in_rounds(to_play, "measuring"):
            setting = self._game, self._stakes, self._best
            jobs = [(*setting, ban, self._adapted.get(ban), left[ban], seconds / rounds) for ban in bans]
            for ban, found in zip(bans, self._pool.run(losses, jobs), strict=True):
                self._losses[ban] += found

    def _adapt(self, subjects: Sequence[Ban]) -> None:
        """A player that is built round a card would overrate it, unless it may find another way to play."""
        subjects = [ban for ban in subjects if effect_of(self._losses[ban]).value >= _WORTH_ADAPTING]
        seconds = min(self._share(_ADAPTING), 0.7 * self._left) / max(-(-len(subjects) // self._pool.size), 1)
        for bans in self._in_rounds(subjects, "learning to do without"):
            jobs = [(self._game, self._stakes, self._best, ban, self._usual(ban)[::-1], seconds) for ban in bans]
            for ban, adapted in zip(bans, self._pool.run(adapt, jobs), strict=True):
                if adapted:
                    self._adapted[ban], self._losses[ban] = adapted, []

    def _in_rounds(self, subjects: Sequence[Ban], doing: str) -> Iterator[Sequence[Ban]]:
        for start in range(0, len(subjects), self._pool.size):
            bans = subjects[start : start + self._pool.size]
            if self._tell(f"{doing} {bans[0].card or bans[0].action}"):
                yield bans
