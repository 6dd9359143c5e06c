"""Plays one bot against another, with each deal played from every seat."""

from __future__ import annotations

import functools
import math
import random
import time
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import cardforge
from cardforge import Game, Result


class Match(NamedTuple):
    """One side is `bot` and the rest are `opponent`."""

    table: str
    game: str
    players: int
    games: int
    bot: str
    opponent: str = "random"
    options: tuple[tuple[str, int], ...] = ()

    def load(self) -> Game:
        return _load(self.game, self.players, self.options)

    @property
    def teams(self) -> Sequence[int]:
        return tuple(self.load().spec.teams)

    @property
    def sides(self) -> Sequence[int]:
        """Those that `bot` takes in turn."""
        return [0] if self.bot == self.opponent else sorted(set(self.teams))

    @property
    def deals(self) -> int:
        return math.ceil(self.games / len(self.sides))


class Played(NamedTuple):
    result: Result
    share: float
    """Of the win, which sides that tie split."""
    score: int
    margin: float
    seconds: float
    decisions: int


def play_deal(match: Match, deal: int) -> list[Played]:
    return [_play_game(match, deal, side) for side in match.sides]


@functools.cache
def _load(name: str, players: int, options: tuple[tuple[str, int], ...]) -> Game:
    return cardforge.load(name, players, dict(options))


def _play_game(match: Match, deal: int, side: int) -> Played:
    game, teams, seeds = match.load(), match.teams, random.Random(deal)
    bots = [cardforge.bot(match.bot if team == side else match.opponent, game, seeds.getrandbits(48)) for team in teams]
    state, seconds, decisions = game.start(deal), 0.0, 0
    while state.result is None:
        seat, started = state.to_act[0], time.process_time()
        move = bots[seat].choose(state.view(seat))
        if teams[seat] == side and len(state.moves(seat)) > 1:
            seconds, decisions = seconds + time.process_time() - started, decisions + 1
        state.apply(move, seat)
    scores, winning = state.result.scores, {teams[seat] for seat in state.result.winners}
    margin = scores[side] - fmean(score for score, team in zip(scores, teams, strict=True) if team != side)
    return Played(state.result, 1 / len(winning) if side in winning else 0, scores[side], margin, seconds, decisions)
