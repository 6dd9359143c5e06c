"""What a game was worth to each seat, and how long one may go on."""

import random
import time
from collections.abc import Iterator, Sequence
from statistics import fmean, pstdev
from typing import NamedTuple, Self

from ...engine.result import Result
from ...game import Game, ruleset_of
from ...knowledge.state import State, position_of

_TRIAL_GAMES = 30
_FEWEST_TRIALS = 2
_TRIAL_SECONDS = 1
_LONGEST_TRIAL = 5_000
_LEAST_LIMIT = 600


class Stakes(NamedTuple):
    teams: Sequence[int]
    sign: int
    """-1 where the lowest score wins."""
    spread: float = 1
    """How far a lead strays from nothing in random play."""
    longest: int = _LONGEST_TRIAL
    """A game that banks no point in so many decisions is given up, and nobody wins it."""

    @classmethod
    def of(cls, game: Game) -> Self:
        scoring = ruleset_of(game).scoring
        stakes = cls(tuple(game.spec.teams), -1 if scoring and scoring.wins == "lowest" else 1)
        chance, leads, lengths, until = random.Random(0), [], list[int](), time.process_time() + _TRIAL_SECONDS
        while len(lengths) < _TRIAL_GAMES and (len(lengths) < _FEWEST_TRIALS or time.process_time() < until):
            state, length = game.start(len(lengths)), 0
            while state.result is None and length < _LONGEST_TRIAL:
                state.apply(chance.choice(state.moves(state.to_act[0])), state.to_act[0])
                length += 1
            leads += stakes.leads(state.view(0).scores)
            lengths.append(length)
        longest = min(max(3 * max(lengths), _LEAST_LIMIT), _LONGEST_TRIAL)
        return stakes._replace(spread=max(pstdev(leads), 1), longest=longest)

    @property
    def sides(self) -> int:
        return len({*self.teams})

    def decisions(self, state: State) -> Iterator[int]:
        """Counts until the game is over or given up. Good play may last many more deals than random play."""
        banked = _banked(state)
        for number in range(_LONGEST_TRIAL):
            if state.result is not None:
                return
            if number and number % self.longest == 0 and banked == (banked := _banked(state)):
                return
            yield number

    def leads(self, scores: Sequence[int]) -> list[float]:
        """Over the mean of the rivals. With no rivals, it is the score."""
        by_side = dict(zip(self.teams, scores, strict=True))
        if (rivals := len(by_side) - 1) == 0:
            return [self.sign * fmean(scores)] * len(scores)
        total = sum(by_side.values())
        return [self.sign * (by_side[team] - (total - by_side[team]) / rivals) for team in self.teams]

    def shares(self, result: Result | None) -> list[float]:
        """Of the win, which sides that tie split."""
        winners = {self.teams[seat] for seat in result.winners} if result else set()
        return [1 / len(winners) if team in winners else 0 for team in self.teams]


def _banked(state: State) -> list[int]:
    """The points that have been scored for good, unlike those of a live line."""
    position = position_of(state)
    teams = {*position.program.layout.team_of_seat}
    return [position.values[slot + team] for slot in position.program.line_slots.values() for team in teams]
