"""Checks a ruleset: everything that loading finds, and then what quick random games find."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ...compiler.setup.options import choices_of, default_of
from ...display.display import Display, designers_own
from ...engine.moves import Move, offer_of
from ...engine.position import Position
from ...engine.program import SheetSummary
from ...errors import Problem, RulesetError, mistake
from ...game import Game, load_traced, program_of, read_ruleset, ruleset_of
from ...ruleset.model import Ruleset
from .. import MAX_DECISIONS
from ..simulation.measures import own_measures
from .coverage import Coverage
from .leaks import LeakSearch
from .oversights import Oversights
from .strategies import play_strategy
from .stretches import Stretch, note_step, random_stretches

GAMES = 20
_GAMES_OF_A_STRATEGY = 4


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
    sheets: Sequence[SheetSummary] = ()
    """What was read, in the first setup that loads."""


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
            game = load_traced(source, setup.players, setup.options, plugins, note_step)
        except RulesetError as error:
            checker.note(error.problems, setup, None)
        else:
            checker.play(game, setup, seeds)
    unused = [] if checker.errors or not checker.games else checker.coverage.untried(ruleset, checker.games)
    if checker.decisions and not checker.errors:
        checker.warnings.update(checker.oversights.found(ruleset))
    return Report(
        list(checker.errors.values()),
        sorted(checker.warnings),
        unused,
        len(setups),
        checker.games,
        checker.decisions,
        checker.sheets,
    )


class _Checker:
    def __init__(self, max_decisions: int) -> None:
        self._max_decisions = max_decisions
        self.errors: dict[object, Finding] = {}
        self.warnings: set[Problem] = set()
        self.sheets: Sequence[SheetSummary] = ()
        self.coverage = Coverage()
        self.oversights = Oversights()
        self.games = 0
        self.decisions = 0

    def note(self, problems: Iterable[Problem], setup: Setup, seed: int | None) -> None:
        """A rule that fails in play words it differently from game to game, so its location alone tells it apart."""
        for problem in problems:
            self.errors.setdefault(problem if seed is None else problem[:3], Finding(problem, setup, seed))

    def play(self, game: Game, setup: Setup, seeds: Sequence[int]) -> None:
        self.warnings.update(program_of(game).warnings)
        if ruleset_of(game).display:
            self.note(designers_own((display := Display(game)).problems), setup, None)
            self.warnings.update(designers_own(display.warnings))
        try:
            own_measures(game)
        except RulesetError as error:
            self.note(error.problems, setup, None)
        self.sheets = self.sheets or program_of(game).sheets
        for seed in seeds:
            self.games += 1
            try:
                problems = [leak.problem for leak in LeakSearch(self._play_one(game, seed), seed).leaks()]
            except RulesetError as error:
                problems = [*error.problems]
            if problems:
                self.note(problems, setup, seed)
                return
        for name in program_of(game).strategies:
            for seed in seeds[:_GAMES_OF_A_STRATEGY]:
                try:
                    self.warnings.update(play_strategy(game, name, seed, self._max_decisions))
                except RulesetError as error:
                    self.note(error.problems, setup, seed)
                    break

    def _play_one(self, game: Game, seed: int) -> list[Stretch]:
        stretches: list[Stretch] = []
        for stretch in random_stretches(game, seed):
            stretches.append(stretch)
            self.coverage.add(stretch.after)
            _refuse_moves_written_alike(stretch.after)
            if len(stretches) > self._max_decisions and (question := stretch.after.question):
                message = f"the game had not ended after {self._max_decisions:,} random decisions, and was asking here"
                raise mistake(question, f"{message}; make sure that it ends however people play")
        self.decisions += len(stretches) - 1
        self.oversights.add(stretches[-1].after)
        return stretches


def _refuse_moves_written_alike(position: Position) -> None:
    """A move's text is all that a person types, and all that a saved game holds."""
    for seat in position.to_act:
        first_with: dict[str, Move] = {}
        for move in position.legal(seat):
            if first_with.setdefault(str(move), move) is not move:
                cause = f"two different moves are both written '{move}', so a saved game could replay the wrong one"
                raise mistake(offer_of(move).action, f"{cause}; rename what is picked, or ask for one pick at a time")
