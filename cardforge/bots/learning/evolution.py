"""Improves preferences by having many variations play one another: the cross-entropy method."""

import random
import time
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...game import Game
from ...knowledge.state import open_view
from .bans import Ban
from .features import MOST_MOVES
from .model import Array, Model, best_move
from .outcomes import Stakes
from .preferences import Preferences, clocks_of, fitted_clock

_CANDIDATES = 40
_BEST = 10
_GAMES_EACH = 2
_NOISE = 0.05
_FIRST_DEVIATIONS = (1, 1, 0.3)
_WHIMS = 10
"""So many candidates also put one thing first, since a card that is never tried is never missed."""
_PACE_OF_THE_CLOCK = 0.2
_BETWEEN_LOOKS_AT_THE_CLOCK = 15
_COST_OF_NO_END = 2


class Population(NamedTuple):
    """Candidates are drawn around the model's likings."""

    model: Model
    deviations: Array
    whims: Array
    """The chance of each liking's being a whim, which is greater for what is more often on offer."""
    games: int = 0

    @classmethod
    def of(cls, model: Model, earlier: Model | None = None) -> "Population":
        """With what an earlier model had learnt of each liking that is still there."""
        likings = model.arrays["likings"].copy()
        before = dict(zip(earlier.names["likings"], earlier.arrays["likings"], strict=True)) if earlier else {}
        for number, name in enumerate(model.names["likings"]):
            likings[number] = before.get(name, 0)
        whims = np.sqrt(np.maximum(model.arrays["offers"], 1), dtype=float)
        return cls(
            model._replace(arrays=model.arrays | {"likings": likings}),
            np.ones_like(likings) * _FIRST_DEVIATIONS,
            whims / whims.sum(),
        )


class Rivals(NamedTuple):
    """Fixed opponents, for candidates that must do without something."""

    model: Model
    ban: Ban


class _Player(NamedTuple):
    preferences: Preferences
    ban: Ban | None


def evolve(
    game: Game, stakes: Stakes, population: Population, seconds: float, seed: int, rivals: Rivals | None = None
) -> Population:
    """Whole generations, for about so long."""
    chance, until = np.random.default_rng(seed), time.monotonic() + seconds
    while True:
        population = _next_generation(game, stakes, population, chance, rivals)
        if time.monotonic() > until:
            return population


def _candidates(population: Population, count: int, chance: np.random.Generator) -> Array:
    likings = population.model.arrays["likings"]
    candidates = chance.normal(likings, population.deviations, (count, *likings.shape))
    for candidate in candidates[:_WHIMS] if len(likings) else ():
        top = candidate[:, 0].max()
        candidate[chance.choice(len(likings), p=population.whims)] = top + 1, 0, -chance.exponential(max(top, 1) / 2)
    return candidates


def _next_generation(
    game: Game, stakes: Stakes, population: Population, chance: np.random.Generator, rivals: Rivals | None
) -> Population:
    model, sides = population.model, range(stakes.sides)
    candidates = _candidates(population, _CANDIDATES - _CANDIDATES % stakes.sides, chance)
    usual, fitness, games = Preferences(game, model), np.zeros(len(candidates)), 0
    players = [_Player(usual.with_likings(likings), rivals.ban if rivals else None) for likings in candidates]
    rival = _Player(Preferences(game, rivals.model) if rivals else usual, None)
    signs: list[list[int]] = []
    progress: list[float] = []
    for _ in range(1 if rivals else _GAMES_EACH):
        seed, side, order = int(chance.integers(1 << 48)), int(chance.choice(sides)), chance.permutation(len(players))
        tables = (
            [{side: one} for one in order] if rivals else [dict(enumerate(t)) for t in order.reshape(-1, len(sides))]
        )
        for table in tables:
            worth, seen = _play(game, stakes, [players[table[t]] if t in table else rival for t in stakes.teams], seed)
            for team, number in table.items():
                fitness[number] += worth[stakes.teams.index(team)]
            signs += seen
            progress += [at / len(seen) for at in range(len(seen))]
            games += 1
    best, clock = candidates[fitness.argsort()[-_BEST:]], model.arrays["clock"]
    if signs:
        clock = clock + _PACE_OF_THE_CLOCK * (fitted_clock(signs, progress) - clock)
    deviations = np.sqrt(best.var(axis=0) + _NOISE * np.square(_FIRST_DEVIATIONS))
    model = model._replace(arrays=model.arrays | {"likings": best.mean(axis=0), "clock": clock})
    return Population(model, deviations, population.whims, population.games + games)


def _play(game: Game, stakes: Stakes, players: Sequence[_Player], seed: int) -> tuple[list[float], list[list[int]]]:
    """What the game was worth to each seat, and the clock's signs now and then."""
    state, clocks, signs = game.start(seed), clocks_of(game), []
    for number in stakes.decisions(state):
        preferences, ban = players[seat := state.to_act[0]]
        moves = ban.allowed(state.moves(seat)) if ban else state.moves(seat)
        if number % _BETWEEN_LOOKS_AT_THE_CLOCK == 0:
            signs.append(clocks[seat].signs(state.view(seat)))
        if len(moves) > MOST_MOVES:
            moves = random.Random(seed + number).sample(moves, MOST_MOVES)
        # Preferences read only cards that the seat knows, so an open view tells them no more, and spares recalling.
        state.apply(best_move(preferences, open_view(state, seat), moves) if len(moves) > 1 else moves[0], seat)
    if state.result is None:
        return [lead / stakes.spread - _COST_OF_NO_END for lead in stakes.leads(state.view(0).scores)], []
    ends = zip(stakes.leads(state.result.scores), stakes.shares(state.result), strict=True)
    return [lead / stakes.spread + share for lead, share in ends], signs
