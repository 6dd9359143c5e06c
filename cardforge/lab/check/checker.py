"""Checks a ruleset: everything that loading finds, and then what quick random games find."""

import os
import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ...compiler.setup.options import choices_of, default_of
from ...engine.moves import offer_of
from ...engine.program import OnStep
from ...engine.wording import player_name, spell
from ...errors import Location, Problem, RulesetError, mistake
from ...game import Game, load, load_traced, program_of, read_ruleset
from ...knowledge.state import State, position_of
from ...ruleset.model import Ruleset
from .. import MAX_DECISIONS
from .leak_source import source_of
from .twins import Leak, TwinTest

GAMES = 20

_TWIN_GAMES = 4


class Setup(NamedTuple):
    players: int
    options: Mapping[str, object]


class Finding(NamedTuple):
    problem: Problem
    setup: Setup | None = None
    """Where it was found, unless the ruleset cannot be read at all."""
    seed: int | None = None
    """The game that shows it, unless the ruleset does not load."""


class Report(NamedTuple):
    errors: list[Finding]
    warnings: list[Problem]
    """What is allowed, but is probably not what was meant."""
    untried: Sequence[Problem] = ()
    """The rules that no game reached."""
    setups: int = 0
    games: int = 0
    decisions: int = 0


def setups_of(ruleset: Ruleset) -> list[Setup]:
    """Each player count, and then the most players with each other value of a true/false or listed option."""
    setups = [Setup(players, {}) for players in range(ruleset.players.min, ruleset.players.max + 1)]
    for name, option in ruleset.options.items():
        default = default_of(option)
        values = [not default] if isinstance(default, bool) else choices_of(option)
        setups += [Setup(ruleset.players.max, {str(name): value}) for value in values if value != default]
    return setups


def check(
    source: str | os.PathLike[str],
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    plugins: Sequence[Path] = (),
    seeds: Iterable[int] = range(GAMES),
    max_decisions: int = MAX_DECISIONS,
) -> Report:
    """With `players` or `options`, only that setup is tried."""
    try:
        ruleset = read_ruleset(source)
        setups = setups_of(ruleset)
    except RulesetError as error:
        return Report([Finding(problem) for problem in error.problems], [])
    if players is not None:
        setups = [Setup(players, options or {})]
    elif options:
        setups = [Setup(setup.players, options) for setup in setups if not setup.options]
    checker, seeds = _Checker(max_decisions), list(seeds)
    for setup in setups:
        try:
            game = load(source, setup.players, setup.options, plugins)
        except RulesetError as error:
            checker.note(error.problems, setup, None)
        else:
            checker.warnings.update(program_of(game).warnings)
            checker.play(game, setup, seeds, partial(load_traced, source, setup.players, setup.options, plugins))
    unused = [] if checker.errors or not checker.games else _never_offered(ruleset, checker)
    return Report(
        list(checker.errors.values()), sorted(checker.warnings), unused, len(setups), checker.games, checker.decisions
    )


class _Checker:
    def __init__(self, max_decisions: int) -> None:
        self._max_decisions = max_decisions
        self.errors: dict[object, Finding] = {}
        self.warnings: set[Problem] = set()
        self.offered: set[Location] = set()
        self.games = 0
        self.decisions = 0

    def note(self, problems: Iterable[Problem], setup: Setup, seed: int | None) -> None:
        """A rule that fails in play words it differently from game to game, so its location alone tells it apart."""
        for problem in problems:
            self.errors.setdefault(problem if seed is None else problem[:3], Finding(problem, setup, seed))

    def play(self, game: Game, setup: Setup, seeds: Sequence[int], traced: Callable[[OnStep], Game]) -> None:
        twins = TwinTest(game)
        for index, seed in enumerate(seeds):
            try:
                self._play_one(game.start(seed), seed)
                if index < _TWIN_GAMES and (leak := twins.find_leak(seed)):
                    raise mistake(source_of(leak, traced), _describe(leak))
            except RulesetError as error:
                self.note(error.problems, setup, seed)
                return

    def _play_one(self, state: State, seed: int) -> None:
        chooser = random.Random(seed)
        self.games += 1
        for _ in range(self._max_decisions):
            if state.result is not None:
                return
            seat = state.to_act[0]
            moves = state.moves(seat)
            self.offered.update(offer_of(move).action.location for move in moves)
            state.apply(chooser.choice(moves), seat)
            self.decisions += 1
        if (question := position_of(state).question) is not None:
            message = f"the game had not ended after {self._max_decisions:,} random decisions, and was asking here"
            raise mistake(question, f"{message}; make sure that it ends however people play")


def _describe(leak: Leak) -> str:
    fix = "show the cards first, or mark the step 'reveals: true' if this is meant"
    if leak.where == "moves":
        fix = "to pick a card unseen, pick a number from places(zone) and use zone[number - 1]"
    return (
        f"a secret is given away: in two deals that look the same to {player_name(leak.seat)}, their {leak.where} "
        f"would differ ('{spell(leak.one)}' or '{spell(leak.other)}'); {fix}"
    )


def _never_offered(ruleset: Ruleset, checker: _Checker) -> list[Problem]:
    return [
        Problem(*name.location, f"the action '{name}' was never a legal move in {checker.games} random games")
        for name in ruleset.actions
        if name.location not in checker.offered
    ]
