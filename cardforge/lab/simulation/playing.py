"""Plays one game with bots."""

from collections.abc import Callable, Sequence
from pathlib import PurePath
from random import Random
from traceback import walk_tb
from typing import Any, TypeAlias

from attrs import define

from ...bots.lookup import available_bots, bot_seed, seated_bot
from ...bots.random_bot import RandomBot
from ...engine.moves import Move
from ...errors import CardforgeError, RulesetError, mistake
from ...knowledge.state import State, position_of
from ...plugins.failures import describe_failure
from .plan import RANDOM, Plan
from .recording import FinishedGame, Recorder, printable, sides_of

CRASHED = "crashed"
ENDLESS = "endless"


@define
class Failure:
    """The games that crashed or did not end for one cause. The details are those of the first."""

    kind: str
    count: int
    message: str
    seed: int
    command: str
    cause: str
    """The same for all games of a variant that fail in one way, though their messages may differ."""


Played: TypeAlias = Sequence[FinishedGame | Failure]


class GameRunner:
    """Plays the games of one variant: its ordinary ones, or those of its skill test."""

    def __init__(self, plan: Plan, variant: int, is_skill: bool) -> None:
        self._plan = plan
        self._variant = variant
        self._is_skill = is_skill
        self._game = game = plan.variants[variant]
        self._sides = sides_of(game)
        self._viewless = RANDOM if available_bots(game)[RANDOM] is RandomBot else None
        self._recorder = Recorder(game, plan.measures[variant])

    def play(self, number: int) -> FinishedGame | Failure:
        seed, seats, state = self._plan.game_seed(number, self._variant), self._seats(number), None
        try:
            state = self._game.start(seed)
            moves = self._play_out(state, seed, seats)
        except (Exception, SystemExit) as error:
            return self._failure(number, CRASHED, error, seats[state.to_act[0]] if state and state.to_act else "")
        if state.result is None:
            position = position_of(state)
            assert position.question is not None
            message = f"the game had not ended after {sum(map(len, moves)):,} decisions, and was asking here"
            return self._failure(number, ENDLESS, mistake(position.question, message))
        return self._recorder.record(state, moves, lambda: self._plan.repeating_command(self._variant, seed, seats))

    def write_off(self, number: int) -> Failure:
        """Stands in for a game that no worker survives."""
        message = "the process that played this game died each time; a plugin may be ending it, or using up the memory"
        return self._failure(number, CRASHED, CardforgeError(message))

    def _failure(self, number: int, kind: str, error: BaseException, bot: str = "") -> Failure:
        message = str(error) if isinstance(error, CardforgeError) else describe_failure(error)
        where = error.problems[0][:3] if isinstance(error, RulesetError) else (bot, _origin(error.__cause__ or error))
        seed = self._plan.game_seed(number, self._variant)
        command = self._plan.repeating_command(self._variant, seed, self._seats(number))
        return Failure(kind, 1, printable(message), seed, command, cause=f"{self._variant} {kind} {where}")

    def _seats(self, number: int) -> Sequence[str]:
        """The bot in each seat. In the skill test, the stronger bot takes each side in turn."""
        if not self._is_skill:
            return self._plan.seats
        skilled = self._sides[number % len(self._sides)]
        return [self._plan.skill_bot if seat in skilled else name for seat, name in enumerate(self._plan.seats)]

    def _play_out(self, state: State, seed: int, seats: Sequence[str]) -> list[list[Move]]:
        """Plays to the end or to the limit of decisions, and gives each side's moves."""
        # A random seat chooses just as the random bot would, without the cost of a view.
        choosers: list[Callable[[Any], Move]] = [
            Random(bot_seed(seed, seat)).choice
            if name == self._viewless
            else seated_bot(name, self._game, seat, seed).choose
            for seat, name in enumerate(seats)
        ]
        looks = [state.moves if name == self._viewless else state.view for name in seats]
        moves: list[list[Move]] = [[] for _ in self._sides]
        notes = [moves[team].append for team in self._game.spec.teams]
        for _ in range(self._plan.request.max_decisions):
            if state.result is not None:
                break
            seat = state.to_act[0]
            move = choosers[seat](looks[seat](seat))
            notes[seat](move)
            state.apply(move, seat)
        return moves


def _origin(error: BaseException) -> str:
    """An error's type and the line that raised it, without the folder, which differs between a cluster's workers."""
    lines = [f"{PurePath(frame.f_code.co_filename).name}:{line}" for frame, line in walk_tb(error.__traceback__)]
    return f"{type(error).__name__} {lines[-1:]}"
