"""A simulation from start to finish: settles how many games to play, and plays them on processes or a cluster."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple

from loky import cpu_count

from .plan import Plan
from .run import Run
from .sizing import TRIAL_GAMES, game_counts, mean_length
from .summary import Summary, Timing, summarise
from .workers.cluster import Cluster
from .workers.processes import Processes
from .workers.worker import WorkersError


class Progress(NamedTuple):
    """How many games a run has played and is to play, over all variants."""

    played: int
    failed: int
    games: int
    skill_games: int


def simulate(
    plan: Plan, write_csv: Callable[[str], None], go_on: Callable[[Progress], bool]
) -> tuple[Summary, WorkersError | None]:
    """Plays until all is done or `go_on` is false. If the workers give out, the games until then are still summed."""
    started, cluster, variants, error = time.monotonic(), plan.request.cluster, len(plan.variants), None
    games, skill_games = game_counts(plan, length=0)
    jobs = min(plan.request.jobs or cpu_count(), games + skill_games)

    def tell() -> bool:
        return go_on(Progress(run.played, run.failed, games * variants, skill_games * variants))

    with closing(Processes(plan, jobs) if cluster is None else Cluster(plan, cluster)) as workers:
        run = Run(plan, workers, write_csv)
        try:
            # The first few games settle what the user left open. That leaves workers idle, so only where it can matter.
            if (games, skill_games) != game_counts(plan, length=None):
                run.play(trial_games := min(games, TRIAL_GAMES), 0, tell)
                if run.played == trial_games * variants:
                    games, skill_games = game_counts(plan, mean_length(run))
            run.play(games, skill_games, tell)
        except WorkersError as lost:
            if not run.played:
                raise
            error = lost
    seconds = max(time.monotonic() - started, 0.001)
    timing = Timing(round(seconds, 3), round(run.played / seconds, 1), None if cluster else jobs, run.lost_batches)
    return summarise(run, games, run.played == (games + skill_games) * variants, timing), error
