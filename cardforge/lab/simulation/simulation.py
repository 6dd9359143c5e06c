"""A simulation from start to finish: loads the game, plans the run, and plays it on processes or a cluster."""

from __future__ import annotations

import shlex
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple, TextIO

from ...bots import bot
from ...errors import SetupError
from ...game import Game, load
from ...table.seats import HUMAN
from .batches import Deal
from .cluster import Cluster
from .parcel import Parcel
from .plan import RANDOM, Plan, Skill
from .processes import Processes, usable_cores
from .run import Run, WorkersError
from .shape import shape_of
from .sheet import Sheet
from .summary import Summary, Timing, summarise

SKILLED_BOT = "heuristic"

_FEWEST_SKILL_GAMES = 8


class Request(NamedTuple):
    """What the user asked for; None leaves the choice to the simulation."""

    source: str
    players: int | None
    seats: Sequence[str] | None
    options: Mapping[str, str]
    plugins: Sequence[Path]
    compare: tuple[str, Sequence[str]] | None
    games: int
    seed: int
    max_decisions: int
    skill_bot: str | None
    skill_games: int | None


class Simulation:
    def __init__(self, request: Request) -> None:
        self._request = request
        key, values = request.compare or (None, ())
        self._options = [{**request.options, key: value} for value in values] if key else [request.options]
        self._games = [load(request.source, request.players, options, request.plugins) for options in self._options]
        if key and len({game.options[key] for game in self._games}) < len(self._games):
            raise SetupError(f"--compare needs different values of '{key}', not {', '.join(values)}")
        seats = tuple(request.seats or [RANDOM] * self._games[0].players)
        for name in dict.fromkeys([*seats, *filter(None, [request.skill_bot])]):
            if name == HUMAN:
                raise SetupError("only bots play in a simulation; to take a seat yourself, use 'cardforge play'")
            bot(name, self._games[0])
        self.plan = Plan(
            variants=tuple(Parcel.of(game, request.plugins) for game in self._games),
            compared=key,
            seats=seats,
            games=request.games,
            seed=request.seed,
            max_decisions=request.max_decisions,
            skill=_skill(request, seats, self._games[0]),
            keep_rows=False,
        )

    def run(
        self, jobs: int | None, cluster: str | None, csv: TextIO | None, go_on: Callable[[int], bool]
    ) -> tuple[Summary, WorkersError | None]:
        """`go_on` is told how many games are done. If the workers give out, the games until then are still summed."""
        plan, started, trouble = self.plan._replace(keep_rows=csv is not None), time.monotonic(), None
        sheet = Sheet(csv, self._games, plan.compared) if csv else None
        run = Run(plan, [*map(shape_of, self._games)], sheet.write if sheet else lambda rows: None)
        jobs = min(jobs or usable_cores(), plan.total // len(plan.variants))
        with closing(Processes(plan, jobs) if cluster is None else Cluster(plan, cluster)) as workers:
            try:
                run.play(workers, lambda: go_on(run.played))
            except WorkersError as error:
                if not run.played:
                    raise
                trouble = error
        seconds = max(time.monotonic() - started, 0.001)
        timing = Timing(round(seconds, 3), round(run.played / seconds, 1), None if cluster else jobs, run.lost_batches)
        return summarise(plan, self._games, run.totals, timing, self._repeating_command), trouble

    def _repeating_command(self, deal: Deal) -> str:
        request = self._request
        source = f"./{request.source}" if request.source.startswith("-") else request.source
        words = ["cardforge", "simulate", source, "--games", "1", "--seed", str(deal.seed)]
        words += ["--seats", ",".join(deal.seats), "--max-decisions", str(request.max_decisions)]
        for key, value in self._options[deal.variant].items():
            words += ["--option", f"{key}={value}"]
        for path in request.plugins:
            words += ["--plugin", str(path)]
        return shlex.join(words)


def _skill(request: Request, seats: Sequence[str], game: Game) -> Skill | None:
    """Unless asked for, skill is tested only against random seats, where the tested bot is surely the stronger."""
    games, sides = request.skill_games, len(shape_of(game).sides)
    if games is None:
        # A plugin's own heuristic is about as quick as chance; the general one tries moves out, which is much slower.
        is_quick = request.skill_bot in (None, SKILLED_BOT) and SKILLED_BOT in game._registry.all("bot")
        games = min(request.games // 10, 400) if is_quick else min(request.games // 50, 100)
        if request.skill_bot is None and (set(seats) != {RANDOM} or games < _FEWEST_SKILL_GAMES):
            return None
        games = max(games, _FEWEST_SKILL_GAMES)
    whole_rounds = -(-games // sides) * sides
    return Skill(request.skill_bot or SKILLED_BOT, whole_rounds) if games else None
