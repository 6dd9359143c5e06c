"""Plays one game with bots."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import chain
from operator import attrgetter
from pathlib import PurePath
from random import Random
from traceback import walk_tb
from typing import Any, NamedTuple

from ...bots.lookup import available_bots, bot_seed, seated_bot
from ...bots.random_bot import RandomBot
from ...engine.cards import Card
from ...engine.moves import Move, values_of
from ...engine.result import Result
from ...errors import CardforgeError, RulesetError, mistake
from ...game import Game
from ...knowledge.state import State, position_of
from ...plugins.failures import describe_failure
from .plan import RANDOM
from .shape import shape_of

CRASHED = "crashed"
ENDLESS = "endless"

_action_of = attrgetter("action")


class Record(NamedTuple):
    """A finished game. The lists have an item for each side."""

    result: Result
    decisions: int
    actions: list[list[str]]
    picked: list[set[Card]]
    held: list[set[Card]]


class Breakdown(NamedTuple):
    """Why a game did not finish."""

    kind: str
    message: str
    cause: str
    """The same for all games that fail in one way, though their messages may differ."""


class Table:
    def __init__(self, game: Game, max_decisions: int) -> None:
        self.shape = shape_of(game)
        self._game = game
        self._max_decisions = max_decisions
        self._cards = set(game.cards.values())
        self._side_of = [side for _, side in sorted((s, i) for i, own in enumerate(self.shape.sides) for s in own)]
        self._viewless = RANDOM if available_bots(game)[RANDOM] is RandomBot else None

    def play(self, seed: int, seats: Sequence[str]) -> Record | Breakdown:
        made: list[list[Move]] = [[] for _ in self.shape.sides]
        state = None
        try:
            state = self._game.start(seed)
            self._play_out(state, seed, seats, made)
        except (Exception, SystemExit) as error:
            return self._breakdown(CRASHED, error, seats[state.to_act[0]] if state and state.to_act else "")
        if state.result is None:
            question = position_of(state).question
            assert question is not None
            message = f"the game had not ended after {self._max_decisions:,} decisions, and was asking here"
            return self._breakdown(ENDLESS, mistake(question, message))
        zone = position_of(state).zones.__getitem__
        return Record(
            state.result,
            sum(map(len, made)),
            [[*map(_action_of, moves)] for moves in made],
            [*map(self._picked_cards, made)],
            [set(chain.from_iterable(map(zone, own))) for own in self.shape.own_zones],
        )

    def _play_out(self, state: State, seed: int, seats: Sequence[str], made: list[list[Move]]) -> None:
        # A random seat chooses just as the random bot would, without the cost of a view.
        choosers: list[Callable[[Any], Move]] = [
            Random(bot_seed(seed, seat)).choice
            if name == self._viewless
            else seated_bot(name, self._game, seat, seed).choose
            for seat, name in enumerate(seats)
        ]
        looks = [state.moves if name == self._viewless else state.view for name in seats]
        notes = [made[side].append for side in self._side_of]
        apply = state.apply
        for _ in range(self._max_decisions):
            if state.result is not None:
                return
            seat = state.to_act[0]
            move = choosers[seat](looks[seat](seat))
            notes[seat](move)
            apply(move, seat)

    def _picked_cards(self, moves: list[Move]) -> set[Card]:
        picks = set(chain.from_iterable(map(values_of, moves)))
        for other in picks - self._cards:
            if isinstance(other, tuple):
                picks.update(other)
        return picks & self._cards

    def _breakdown(self, kind: str, error: BaseException, bot: str = "") -> Breakdown:
        message = str(error) if isinstance(error, CardforgeError) else describe_failure(error)
        # A plugin's error may hold anything, and control characters would reach the terminal as commands.
        message = "".join(c if c.isprintable() or c == "\n" else repr(c)[1:-1] for c in message)
        if isinstance(error, RulesetError):
            return Breakdown(kind, message, f"{kind} {error.problems[0][:3]}")
        return Breakdown(kind, message, f"{bot} {_raised_at(error.__cause__ or error)}")


def _raised_at(error: BaseException) -> str:
    """Without the folder, which differs between the workers of a cluster."""
    places = [f"{PurePath(frame.f_code.co_filename).name}:{line}" for frame, line in walk_tb(error.__traceback__)]
    return f"{type(error).__name__} {places[-1:]}"
