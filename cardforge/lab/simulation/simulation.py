"""A simulation from start to finish: loads the game, plans the run, and plays it on processes or a cluster."""

from __future__ import annotations

import pickle
import shlex
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from math import lcm
from pathlib import Path
from typing import NamedTuple

from ...bots.lookup import bot
from ...errors import SetupError
from ...game import load, plugins_of
from ...saves.history import HUMAN
from .. import MAX_DECISIONS
from .batches import Deal
from .cluster import Cluster
from .plan import RANDOM, Plan
from .processes import Processes, usable_cores
from .run import Run, WorkersError
from .shape import shape_of
from .sheet import Sheet, Writable
from .sizing import FEWEST_SKILL_GAMES, TRIAL_GAMES, default_games, default_skill_games, trial_length
from .summary import Summary, Timing, summarise

SKILLED_BOT = "heuristic"


class Request(NamedTuple):
    """What the user asked for; None leaves the choice to the simulation."""

    source: str
    players: int | None
    seats: Sequence[str] | None
    options: Mapping[str, str]
    plugins: Sequence[Path]
    compare: tuple[str, Sequence[str]] | None
    games: int | None
    seed: int
    max_decisions: int
    skill_bot: str | None
    skill_games: int | None


class Standing(NamedTuple):
    """How far a run has come, over all variants."""

    played: int
    failed: int
    games: int
    skill_games: int


class Simulation:
    def __init__(self, request: Request) -> None:
        self._request = request
        key, values = request.compare or (None, ())
        self._options = [{**request.options, key: value} for value in values] if key else [request.options]
        self._games = [load(request.source, request.players, options, request.plugins) for options in self._options]
        if key and len({game.options[key] for game in self._games}) < len(self._games):
            raise SetupError(f"--compare needs different values of '{key}', not {', '.join(values)}")
        seats = tuple(request.seats or [RANDOM] * self._games[0].players)
        for name in dict.fromkeys(seats if request.skill_bot is None else [*seats, request.skill_bot]):
            if name == HUMAN:
                raise SetupError("only bots play in a simulation; to take a seat yourself, use 'cardforge play'")
            bot(name, self._games[0])
        self._shapes = [*map(shape_of, self._games)]
        self._trial = Plan(
            variants=tuple(map(pickle.dumps, self._games)),
            compared=key,
            seats=seats,
            games=min(request.games or TRIAL_GAMES, TRIAL_GAMES),
            seed=request.seed,
            max_decisions=request.max_decisions,
            skill_bot=request.skill_bot or SKILLED_BOT,
            skill_games=0,
            keep_rows=False,
        )
        """The first few games, whose length settles what the user left open."""

    def run(
        self, jobs: int | None, cluster: str | None, csv: Writable | None, go_on: Callable[[Standing], bool]
    ) -> tuple[Summary, WorkersError | None]:
        """If the workers give out, the games until then are still summed."""
        trial, started, trouble = self._trial._replace(keep_rows=csv is not None), time.monotonic(), None
        sheet = Sheet(csv, self._games, trial.compared) if csv else None
        run = Run(trial, self._shapes, sheet.write if sheet else lambda rows: None)
        plan, variants = self._whole_plan(trial, length=0), len(trial.variants)
        jobs = min(jobs or usable_cores(), plan.games + plan.skill_games)

        def tell() -> bool:
            return go_on(Standing(run.played, run.totals.failed, plan.games * variants, plan.skill_games * variants))

        with closing(Processes(trial, jobs) if cluster is None else Cluster(trial, cluster)) as workers:
            try:
                # Waiting for the trial leaves workers idle, so it is done only where its outcome can matter.
                if plan != self._whole_plan(trial, length=None):
                    run.play(workers, tell)
                    if run.played == trial.total:
                        plan = self._whole_plan(trial, trial_length(run.totals, trial.max_decisions))
                run.plan = plan
                run.play(workers, tell)
            except WorkersError as error:
                if not run.played:
                    raise
                trouble = error
        seconds = max(time.monotonic() - started, 0.001)
        timing = Timing(round(seconds, 3), round(run.played / seconds, 1), None if cluster else jobs, run.lost_batches)
        return summarise(plan, self._games, run.totals, timing, self._repeating_command), trouble

    def _whole_plan(self, trial: Plan, length: float | None) -> Plan:
        """Unless asked for, skill is tested only against random seats, where the tested bot is surely the stronger."""
        request, skill_games = self._request, self._request.skill_games
        games = request.games or default_games(length, trial.seats)
        if skill_games is None:
            # A plugin's own heuristic is about as quick as chance; the general one tries moves out, which is slow.
            is_quick = trial.skill_bot == SKILLED_BOT and SKILLED_BOT in plugins_of(self._games[0]).bots
            skill_games = default_skill_games(length, games, is_quick)
            if request.skill_bot is not None:
                skill_games = max(skill_games, FEWEST_SKILL_GAMES)
            elif set(trial.seats) != {RANDOM} or skill_games < FEWEST_SKILL_GAMES:
                skill_games = 0
        turns = lcm(*(len(shape.sides) for shape in self._shapes))
        return trial._replace(games=games, skill_games=-(-skill_games // turns) * turns)

    def _repeating_command(self, deal: Deal) -> str:
        request = self._request
        source = f"./{request.source}" if request.source.startswith("-") else request.source
        words = ["cardforge", "simulate", source, "--games", "1", "--seed", str(deal.seed)]
        words += ["--seats", ",".join(deal.seats)]
        if request.max_decisions != MAX_DECISIONS:
            words += ["--max-decisions", str(request.max_decisions)]
        for key, value in self._options[deal.variant].items():
            words += ["--option", f"{key}={value}"]
        for path in request.plugins:
            words += ["--plugin", str(path)]
        return shlex.join(words)
