"""Who makes the moves in a playout, below the tree. For one seed, a policy plays alike after every first move."""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Protocol

from ...engine.moves import Move, texts_of
from ...errors import IllegalMove, SetupError
from ...game import Game
from ...knowledge.state import State, find_move
from ...plugins.api import BotFactory
from ...plugins.failures import blaming
from ..checked import CheckedBot

Chooser = Callable[[State, int, Sequence[Move]], Move]
"""It gives one of the legal moves themselves."""

_TOO_MANY_TO_TIME = 40
_GUIDE = "the plugin's bot 'heuristic', which it follows,"


class Policy(Protocol):
    cost: int
    """What one of its moves counts for in the budget."""

    def reseed(self, seed: int) -> None:
        """Before each round of playouts."""

    def begin(self, mover: int, first: Move, legal: Sequence[Move]) -> Chooser:
        """Before each playout, whose first move is given."""


class _Timetable(dict[str, float]):
    def __init__(self, first_time: Callable[[str], float], known: Mapping[str, float] = {}) -> None:
        super().__init__(known)
        self._first_time = first_time

    def __missing__(self, move: str) -> float:
        time = self[move] = self._first_time(move)
        return time


class ChancePolicy:
    """Each move of each seat falls due at random times, and the legal move that is most overdue is made.

    So playouts that differ by one card stay much alike, which a random index into the legal moves would not give.
    And a move that is seldom legal, such as a meld, is made when it can be, as it usually should be.
    """

    cost = 1

    def __init__(self, game: Game) -> None:
        self._seats = range(game.players)
        self.reseed(0)

    def reseed(self, seed: int) -> None:
        chance = random.Random(seed)
        self._first_times = [_Timetable(lambda move: chance.expovariate(1)) for _ in self._seats]

    def begin(self, mover: int, first: Move, legal: Sequence[Move]) -> Chooser:
        timetables = [_Timetable(times.__getitem__, times) for times in self._first_times]
        if len(legal) <= _TOO_MANY_TO_TIME:
            _bring_forward(timetables[mover], str(first), texts_of(legal))

        def choose(state: State, seat: int, moves: Sequence[Move]) -> Move:
            due = timetables[seat]
            if len(moves) > _TOO_MANY_TO_TIME:
                return moves[int(_postpone(due, "") * len(moves))]
            texts = texts_of(moves)
            _postpone(due, soonest := min(texts, key=due.__getitem__))
            return moves[texts.index(soonest)]

        return choose


def _bring_forward(due: _Timetable, move: str, legal: Iterable[str]) -> None:
    """The move changes places with the one that was due, so that no other is made any sooner or later."""
    displaced = min(legal, key=due.__getitem__)
    due[move], due[displaced] = due[displaced], due[move]
    _postpone(due, move)


def _postpone(due: _Timetable, move: str) -> float:
    """The low digits of one time are the random number for the next, whatever else the playout has drawn."""
    fraction = (due[move] * 7919 + 0.5) % 1
    due[move] -= math.log(1 - fraction)
    return fraction


class FavouritesFirst:
    """One seat makes each of its favourite moves once, best first, as they are legal. Chance does the rest."""

    cost = 1

    def __init__(self, by_chance: ChancePolicy, favourites: Sequence[Move]) -> None:
        self._by_chance = by_chance
        self._favourites = texts_of(favourites)

    def reseed(self, seed: int) -> None:
        self._by_chance.reseed(seed)

    def begin(self, mover: int, first: Move, legal: Sequence[Move]) -> Chooser:
        by_chance = self._by_chance.begin(mover, first, legal)
        left = [text for text in self._favourites if text != str(first)]

        def choose(state: State, seat: int, moves: Sequence[Move]) -> Move:
            if seat == mover:
                by_text = dict(zip(texts_of(moves), moves, strict=True))
                for text in filter(by_text.__contains__, left):
                    left.remove(text)
                    return by_text[text]
            return by_chance(state, seat, moves)

        return choose


def guide(make: BotFactory, game: Game, seed: int) -> CheckedBot:
    """A plugin's `heuristic`, named if it fails, or else `search` would get the blame."""
    with blaming(f"{_GUIDE} failed to start", SetupError):
        return CheckedBot(_GUIDE, make(game, seed))


class GuidedPolicy:
    """Another bot plays every seat, each from its own view."""

    def __init__(self, game: Game, make: BotFactory) -> None:
        self.cost = guide(make, game, 0).cost_in_a_search
        self._game = game
        self._make = make
        self._seed = 0

    def reseed(self, seed: int) -> None:
        self._seed = seed

    def begin(self, mover: int, first: Move, legal: Sequence[Move]) -> Chooser:
        bots: dict[int, CheckedBot] = {}

        def choose(state: State, seat: int, moves: Sequence[Move]) -> Move:
            if seat not in bots:
                bots[seat] = guide(self._make, self._game, self._seed + seat)
            return find_move(state, bots[seat].suggest(state.view(seat), IllegalMove), seat)

        return choose
