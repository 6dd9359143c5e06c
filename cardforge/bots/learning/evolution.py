"""Improves preferences by having many variations play one another: the cross-entropy method."""

import copy
import random
import time
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...engine.moves import Move
from ...game import Game
from ...knowledge.state import open_view
from .model import Array, Model, best_move
from .outcomes import Stakes
from .preferences import Preferences, clocks_of, fitted_clock

_CANDIDATES = 40
_BEST = 10
_GAMES_EACH = 2
_NOISE = 0.05
_FIRST_DEVIATIONS = (1, 1, 0.3)
_PACE_OF_THE_CLOCK = 0.2


class Population(NamedTuple):
    """Candidates are drawn around the model's likings."""

    model: Model
    deviations: Array
    games: int = 0

    @classmethod
    def of(cls, model: Model, earlier: Model | None = None) -> "Population":
        """With what an earlier model had learnt of each liking that is still there."""
        likings = model.arrays["likings"].copy()
        before = dict(zip(earlier.names["likings"], earlier.arrays["likings"], strict=True)) if earlier else {}
        for number, name in enumerate(model.names["likings"]):
            likings[number] = before.get(name, 0)
        return cls(
            model._replace(arrays=model.arrays | {"likings": likings}), np.ones_like(likings) * _FIRST_DEVIATIONS
        )


def evolve(game: Game, stakes: Stakes, population: Population, seconds: float, seed: int) -> Population:
    """Whole generations, for about so long."""
    chance, until = np.random.default_rng(seed), time.monotonic() + seconds
    while True:
        population = _next_generation(game, stakes, population, chance)
        if time.monotonic() > until:
            return population


def _next_generation(game: Game, stakes: Stakes, population: Population, chance: np.random.Generator) -> Population:
    model, sides = population.model, stakes.sides
    count = _CANDIDATES - _CANDIDATES % sides
    candidates = chance.normal(model.arrays["likings"], population.deviations, (count, *population.deviations.shape))
    players, fitness, games = [*map(copy.copy, [Preferences(game, model)] * count)], np.zeros(count), 0
    for player, likings in zip(players, candidates, strict=True):
        player.likings = likings.tolist()
    signs: list[list[int]] = []
    progress: list[float] = []
    for _ in range(_GAMES_EACH):
        seed = int(chance.integers(1 << 48))
        for table in chance.permutation(count).reshape(-1, sides):
            worth, seen = _play(game, stakes, [players[table[team]] for team in stakes.teams], seed)
            fitness[table] += [worth[stakes.teams.index(team)] for team in range(sides)]
            signs += seen
            progress += [at / len(seen) for at in range(len(seen))]
            games += 1
    best, clock = candidates[fitness.argsort()[-_BEST:]], model.arrays["clock"]
    if signs:
        clock = clock + _PACE_OF_THE_CLOCK * (fitted_clock(signs, progress) - clock)
    deviations = np.sqrt(best.var(axis=0) + _NOISE * np.square(_FIRST_DEVIATIONS))
    model = model._replace(arrays={"likings": best.mean(axis=0), "clock": clock})
    return Population(model, deviations, population.games + games)


def _play(game: Game, stakes: Stakes, players: Sequence[Preferences], seed: int) -> tuple[list[float], list[list[int]]]:
    """What the game was worth to each seat, and the clock's signs now and then."""
    state, clocks, signs = game.start(seed), clocks_of(game), []
    for number in range(stakes.longest):
        if state.result is not None:
            break
        moves = state.moves(seat := state.to_act[0])
        if number % 15 == 0:
            signs.append(clocks[seat].signs(state.view(seat)))
        if len(moves) > 1:
            # Preferences read only cards that the seat knows, so an open view tells them no more, and spares recalling.
            moves = [best_move(players[seat], open_view(state, seat), _some_of(moves))]
        state.apply(moves[0], seat)
    if state.result is None:
        return [lead / stakes.spread - 2 for lead in stakes.leads(state.view(0).scores)], []
    ends = zip(stakes.leads(state.result.scores), stakes.shares(state.result), strict=True)
    return [lead / stakes.spread + share for lead, share in ends], signs


def _some_of(moves: list[Move]) -> list[Move]:
    return moves if len(moves) <= 40 else random.Random(len(moves)).sample(moves, 40)
