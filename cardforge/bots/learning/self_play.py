"""Trains a network on its games against itself, by proximal policy optimisation."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...game import Game
from .features import MOST_MOVES
from .model import Array, Model
from .network import HIDDEN, WEIGHTS, Network
from .outcomes import Stakes

_BATCH = 1024
_PART = 256
_EPOCHS = 4
_TRACE = 0.8
_DISCOUNT_ALONE = 0.9
_CLIP = 0.2
_RATE = 0.002
_PULL_TO_UNIFORM = 0.03
_WORTH_OF_A_LEAD = 0.5
_WEIGHT_OF_A_LOSS_ALONE = 0.3
"""With no rivals, a player who feared losing points as much as it liked gaining them would never try anything."""


class Learner(NamedTuple):
    """A network, with Adam's running means of each weight's gradient and of its square."""

    model: Model
    means: dict[str, Array]
    squares: dict[str, Array]
    steps: int = 0
    games: int = 0

    @classmethod
    def of(cls, model: Model) -> "Learner":
        means, squares = ({name: np.zeros_like(model.arrays[name]) for name in WEIGHTS} for _ in range(2))
        return cls(model._replace(arrays={name: array.copy() for name, array in model.arrays.items()}), means, squares)


class _Choice(NamedTuple):
    table: Array
    moves: Array
    chosen: int
    chance: float
    value: float
    lead: float


class _Lesson(NamedTuple):
    choice: _Choice
    advantage: float


def practise(game: Game, stakes: Stakes, learner: Learner, seconds: float, left: float, seed: int) -> Learner:
    """Plays and learns for about so long. The steps shrink with the share of all the training that is `left`."""
    network, chance, until = Network(game, learner.model), np.random.default_rng(seed), time.monotonic() + seconds
    while True:
        lessons: list[_Lesson] = []
        while len(lessons) < _PART or (len(lessons) < _BATCH and time.monotonic() < until):
            lessons += _play(game, stakes, network, chance)
            learner = learner._replace(games=learner.games + 1)
            if time.monotonic() > until + seconds:
                break
        spread = np.std([lesson.advantage for lesson in lessons] or [0]) + 1e-6
        for _ in range(_EPOCHS * bool(lessons)):
            for part in np.array_split(chance.permutation(len(lessons)), max(len(lessons) // _PART, 1)):
                gradients = _gradients(network.weights, [lessons[at] for at in part], float(spread), left)
                learner = _step(learner, gradients, _RATE * left)
        if time.monotonic() > until:
            return learner


def averaged(learners: Sequence[Learner], before: Learner) -> Learner:
    """One learner from several that went on from the same one, each in its own process."""

    def mean(each: Sequence[dict[str, Array]]) -> dict[str, Array]:
        return {name: np.mean([arrays[name] for arrays in each], axis=0) for name in each[0]}

    model = before.model._replace(arrays=mean([one.model.arrays for one in learners]))
    games = before.games + sum(one.games - before.games for one in learners)
    means, squares = mean([one.means for one in learners]), mean([one.squares for one in learners])
    return Learner(model, means, squares, max(one.steps for one in learners), games)


def _play(game: Game, stakes: Stakes, network: Network, chance: np.random.Generator) -> list[_Lesson]:
    state = game.start(int(chance.integers(1 << 48)))
    choices: list[list[_Choice]] = [[] for _ in range(game.players)]
    for _ in stakes.decisions(state):
        moves, chosen = state.moves(seat := state.to_act[0]), 0
        if len(moves) > MOST_MOVES:
            moves = [moves[at] for at in chance.choice(len(moves), MOST_MOVES, replace=False)]
        if len(moves) > 1:
            table, rows = network.encoder.encode(view := state.view(seat), moves)
            scores, value = network.forward(table, rows)
            totals = (odds := np.exp(scores - scores.max())).cumsum()
            chosen = min(int(totals.searchsorted(chance.random() * totals[-1])), len(moves) - 1)
            lead = stakes.leads(view.scores)[seat]
            choices[seat].append(_Choice(table, rows, chosen, float(odds[chosen] / totals[-1]), value, lead))
        state.apply(moves[chosen], seat)
    ends = zip(choices, stakes.leads(state.view(0).scores), stakes.shares(state.result), strict=True)
    return [lesson for own, lead, share in ends for lesson in _lessons(stakes, own, lead, share)]


def _lessons(stakes: Stakes, choices: Sequence[_Choice], lead: float, share: float) -> list[_Lesson]:
    """How much better each choice turned out than was expected, by generalised advantage estimation."""
    is_alone = stakes.sides == 1
    discount, trace = (_DISCOUNT_ALONE if is_alone else 1), _TRACE
    lessons, advantage, later = [], 0.0, share
    for choice in reversed(choices):
        gain = (lead - choice.lead) / stakes.spread
        reward = max(gain, gain * _WEIGHT_OF_A_LOSS_ALONE) if is_alone else gain * _WORTH_OF_A_LEAD
        advantage = reward + discount * later - choice.value + discount * trace * advantage
        lessons.append(_Lesson(choice, advantage))
        lead, later = choice.lead, choice.value
    return lessons


def _gradients(w: dict[str, Array], lessons: Sequence[_Lesson], spread: float, left: float) -> dict[str, Array]:
    """Of what is to be made greater. The moves of all the lessons are rows of one matrix."""
    table, moves, chosen, before, values, _ = zip(*(lesson.choice for lesson in lessons), strict=True)
    tables, rows, counts = np.array(table), np.concatenate(moves), np.array([*map(len, moves)])
    starts, advantages = counts.cumsum() - counts, np.array([lesson.advantage for lesson in lessons], np.float32)
    shared = tables @ w["from_table"] + w["bias"]
    hidden = np.maximum(rows @ w["from_move"] + shared[:, :HIDDEN].repeat(counts, axis=0), 0)
    scores = hidden @ w["to_score"] + rows @ w["direct"]
    odds = np.exp(scores - np.maximum.reduceat(scores, starts).repeat(counts))
    chances = odds / np.add.reduceat(odds, starts).repeat(counts)

    ratios, gains = chances[starts + chosen] / np.maximum(before, 1e-8), (advantages - advantages.mean()) / spread
    pushes = gains * np.minimum(ratios, 3) * np.where(gains > 0, ratios < 1 + _CLIP, ratios > 1 - _CLIP)
    by_score = -chances * pushes.repeat(counts) + _PULL_TO_UNIFORM * left * (1 / counts.repeat(counts) - chances)
    by_score[starts + chosen] += pushes
    by_score = by_score.astype(np.float32)
    by_hidden = np.outer(by_score, w["to_score"]) * (hidden > 0)

    valuing = np.maximum(shared[:, HIDDEN:], 0)
    by_value = np.array(values, np.float32) + advantages - valuing @ w["to_value"]
    by_shared = np.hstack([np.add.reduceat(by_hidden, starts), np.outer(by_value, w["to_value"]) * (valuing > 0)])
    sums = tables.T @ by_shared, by_shared.sum(0), rows.T @ by_hidden, by_score @ rows, by_score @ hidden
    return {name: total / len(lessons) for name, total in zip(WEIGHTS, (*sums, by_value @ valuing), strict=True)}


def _step(learner: Learner, gradients: dict[str, Array], rate: float) -> Learner:
    steps = learner.steps + 1
    rate *= (1 - 0.999**steps) ** 0.5 / (1 - 0.9**steps)
    for name, gradient in gradients.items():
        learner.means[name] += 0.1 * (gradient - learner.means[name])
        learner.squares[name] += 0.001 * (gradient * gradient - learner.squares[name])
        learner.model.arrays[name] += rate * learner.means[name] / (np.sqrt(learner.squares[name]) + 1e-6)
    return learner._replace(steps=steps)
