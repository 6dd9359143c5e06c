"""Exact expectations in a two-player game of one card each and at most one more, by walking its whole tree."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from statistics import fmean

import cardforge
from cardforge import Game, Result, State, View

Strategy = Callable[[View], Sequence[float]]
"""The chance of each legal move."""
Gain = Callable[[Result, int], float]
_Cases = Sequence[tuple[float, State]]

_SEEDS_TO_MEET_EVERY_DEAL = 3_000
_TIMES_ASKED = 60


def wins(result: Result, seat: int) -> float:
    return (seat in result.winners) / len(result.winners)


def chips(result: Result, seat: int) -> float:
    return result.scores[seat]


def by_chance(view: View) -> Sequence[float]:
    return [1 / len(view.moves())] * len(view.moves())


def kuhn_equilibrium(view: View) -> Sequence[float]:
    """Of the strategies that Kuhn showed cannot be beaten, the one that bets most often."""
    actions, rank = [move.action for move in view.moves()], view.zone("hand").cards[0].rank
    boldness = {"J": 1 / 3, "Q": 0} if "bet" in actions else {"J": 0, "Q": 1 / 3 if view.seat else 2 / 3}
    chance = boldness.get(rank, 1)
    return [chance if action in ("bet", "call") else 1 - chance for action in actions]


class SolvedGame:
    def __init__(self, game: Game) -> None:
        self._game = game
        deals = {}
        for seed in range(_SEEDS_TO_MEET_EVERY_DEAL):
            state = game.start(seed)
            zones = state.to_dict()["zones"]
            deals[str([zones["hand"], zones["deck"]["cards"][-1]])] = state
        self._deals = [(1 / len(deals), state) for state in deals.values()]

    def strategy_of(self, bot: str) -> Strategy:
        """Estimated, by putting each question to bots of many seeds."""
        answers: dict[str, Sequence[float]] = {}

        def strategy(view: View) -> Sequence[float]:
            if (known := _knowledge(view)) not in answers:
                chosen = Counter(cardforge.bot(bot, self._game, seed).choose(view) for seed in range(_TIMES_ASKED))
                answers[known] = [chosen[move] / _TIMES_ASKED for move in view.moves()]
            return answers[known]

        return strategy

    def expected(self, gain: Gain, own: Strategy | None, rival: Strategy) -> float:
        """The mean over both seats. With no strategy of its own, it is the most that any player could expect."""
        return fmean(_Walk(seat, gain, own, rival).value(self._deals) for seat in (0, 1))


class _Walk:
    def __init__(self, seat: int, gain: Gain, own: Strategy | None, rival: Strategy) -> None:
        self._seat = seat
        self._gain = gain
        self._own = own
        self._rival = rival

    def value(self, cases: _Cases) -> float:
        alike = defaultdict(list)
        for chance, state in cases:
            alike[_knowledge(state.view(self._seat))].append((chance, state))
        return sum(map(self._value_when_alike, alike.values()))

    def _value_when_alike(self, cases: _Cases) -> float:
        first = cases[0][1]
        if first.result is not None:
            return sum(chance for chance, _ in cases) * self._gain(first.result, self._seat)
        mover = first.to_act[0]
        strategy, values = self._own if mover == self._seat else self._rival, []
        for index, move in enumerate(first.moves(mover)):
            after = []
            for chance, state in cases:
                after.append((chance * (strategy(state.view(mover))[index] if strategy else 1), state.copy()))
                after[-1][1].apply(move)
            values.append(self.value(after))
        return sum(values) if strategy else max(values)


def _knowledge(view: View) -> str:
    return str([view.seat, view.to_dict(), view.log(), view.result])
