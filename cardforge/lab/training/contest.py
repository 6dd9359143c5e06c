"""Plays one player against a table of another, for as long as there is time."""

import time
from collections.abc import Sequence
from math import inf
from statistics import fmean, stdev
from typing import NamedTuple

from ...bots.learning.bot import LearnedBot
from ...bots.learning.model import Model
from ...bots.learning.outcomes import Stakes
from ...bots.lookup import seated_bot
from ...game import Game
from ...plugins.api import Bot
from ..simulation.estimates import Mean, student_t, wilson_ends, z_for
from .pool import Pool

Player = Model | str
"""A model, or a bot's name."""

_FEWEST_FOR_AN_INTERVAL = 5
_MOST_GAMES = 4000


class Played(NamedTuple):
    share: float
    lead: float
    score: int
    has_ended: bool


class Standing(NamedTuple):
    """Of one player, who took each side in turn."""

    games: list[Played]

    @property
    def wins(self) -> Mean:
        total = sum(game.share for game in self.games)
        return Mean(total / len(self.games), *wilson_ends(total, len(self.games), z_for()))

    @property
    def lead(self) -> Mean:
        return mean_of([game.lead for game in self.games])

    @property
    def score(self) -> Mean:
        return mean_of([game.score for game in self.games])


def mean_of(values: Sequence[float]) -> Mean:
    if len(values) < _FEWEST_FOR_AN_INTERVAL:
        return Mean(fmean(values), None, None)
    reach = student_t(len(values) - 1) * stdev(values) / len(values) ** 0.5
    return Mean(mean := fmean(values), mean - reach, mean + reach)


def contest(pool: Pool, game: Game, stakes: Stakes, one: Player, rivals: Player, seconds: float, seed: int) -> Standing:
    """A game that is under way at the end may take as long again. Without rivals, `one` plays every seat."""
    most = -(-_MOST_GAMES // pool.size)
    jobs = [
        (game, stakes, one, rivals, seconds, range(seed + n * most, seed + (n + 1) * most)) for n in range(pool.size)
    ]
    return Standing([played for own in pool.run(play_games, jobs) for played in own])


def play_games(game: Game, stakes: Stakes, one: Player, rivals: Player, seconds: float, numbers: range) -> list[Played]:
    """Each deal is played from every side."""
    learned = [None if isinstance(player, str) else LearnedBot(game, player) for player in (one, rivals)]
    games, until = list[Played](), time.monotonic() + seconds
    for number in numbers:
        deal, side = divmod(number, stakes.sides)
        bots: list[Bot] = [
            learned[team != side] or seated_bot(str(one if team == side else rivals), game, seat, deal)
            for seat, team in enumerate(stakes.teams)
        ]
        if played := play_game(game, stakes, bots, deal, side, until + max(seconds, 1)):
            games.append(played)
        if time.monotonic() > until:
            break
    return games


def play_game(
    game: Game, stakes: Stakes, bots: Sequence[Bot], deal: int, side: int, until: float = inf
) -> Played | None:
    """How it went for one side; None if the time ran out."""
    state, seat = game.start(deal), stakes.teams.index(side)
    for _ in stakes.decisions(state):
        if time.monotonic() > until:
            return None
        moves = state.moves(mover := state.to_act[0])
        state.apply(bots[mover].choose(state.view(mover)) if len(moves) > 1 else moves[0], mover)
    scores = state.view(0).scores
    return Played(stakes.shares(state.result)[seat], stakes.leads(scores)[seat], scores[seat], state.result is not None)
