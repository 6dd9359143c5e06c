"""Keeps the estimates for the moves at the root, and picks the ones to try next."""

import math
import random
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import chain, islice, zip_longest
from statistics import fmean

from ...engine.moves import Move

_WIDEST_ROUND = 13
_MOST_MOVES = 400
_PRIOR_TRIES = 2
_PART_PRIOR_TRIES = 3


class Ranking:
    """Values count only against others of the same round, which takes the luck of the deal out.

    Where moves are too many to try each, a move is first judged by its parts: its action, its cards, its other picks.
    """

    def __init__(self, moves: Sequence[Move], chance: random.Random) -> None:
        self._chance = chance
        self._moves = _shortlist(moves, chance)
        self._index = {move: index for index, move in enumerate(self._moves)}
        self._tries = [0] * len(self._moves)
        self._totals = [0.0] * len(self._moves)
        self._priors = [0.0] * len(self._moves)
        self._squares, self._comparisons = 0.0, 0
        self._moves_with: dict[Hashable, list[int]] = defaultdict(list)
        if len(self._moves) > _WIDEST_ROUND:
            for index, move in enumerate(self._moves):
                for part in dict.fromkeys(_parts(move)):
                    self._moves_with[part].append(index)
        self._worth = dict.fromkeys(self._moves_with, 0.0)

    def next_round(self, progress: float) -> list[Move]:
        """The field narrows to two as the budget runs out. A move gets in on a random draw around its estimate."""
        widest = min(len(self._moves), _WIDEST_ROUND)
        if not self._comparisons:
            return self._moves[:widest]
        noise = math.sqrt(self._squares / self._comparisons) or 1
        hopes = [
            self._chance.gauss(self._estimate(index), noise / math.sqrt(tries + _PRIOR_TRIES))
            for index, tries in enumerate(self._tries)
        ]
        return self._by(hopes)[: max(2, round(widest * (2 / widest) ** progress))]

    def record(self, values: Mapping[Move, float]) -> None:
        if len(values) < 2:
            return
        indexes = [self._index[move] for move in values]
        estimates = [self._estimate(index) for index in indexes]
        luck = fmean(values.values()) - fmean(estimates)
        for index, value, estimate in zip(indexes, values.values(), estimates, strict=True):
            self._tries[index] += 1
            self._totals[index] += value - luck
            self._squares += (value - luck - estimate) ** 2
        self._comparisons += len(values) - 1
        self._fit_parts()

    def best_first(self) -> list[Move]:
        return self._by([self._estimate(index) for index in range(len(self._moves))])

    def _by(self, values: Sequence[float]) -> list[Move]:
        return [self._moves[index] for index in sorted(range(len(values)), key=values.__getitem__, reverse=True)]

    def _estimate(self, index: int) -> float:
        return (self._totals[index] + _PRIOR_TRIES * self._priors[index]) / (self._tries[index] + _PRIOR_TRIES)

    def _fit_parts(self) -> None:
        """One pass of ridge regression, in which a move is worth the sum of its parts."""
        tries, totals, priors = self._tries, self._totals, self._priors
        for part, indexes in self._moves_with.items():
            count = sum([tries[index] for index in indexes])
            unexplained = sum([totals[index] - tries[index] * priors[index] for index in indexes])
            change = (unexplained - _PART_PRIOR_TRIES * self._worth[part]) / (count + _PART_PRIOR_TRIES)
            self._worth[part] += change
            for index in indexes:
                priors[index] += change


def _shortlist(moves: Sequence[Move], chance: random.Random) -> list[Move]:
    """In random order, with the actions taking turns, so that one with few moves is not lost among the rest."""
    by_action = defaultdict(list)
    for move in chance.sample(moves, len(moves)):
        by_action[move.action].append(move)
    return list(islice(filter(None, chain.from_iterable(zip_longest(*by_action.values()))), _MOST_MOVES))


def _parts(move: Move) -> Iterator[Hashable]:
    yield move.action
    for name, picked in move.picks.items():
        for item in picked if isinstance(picked, tuple) else (picked,):
            yield move.action, name, item
