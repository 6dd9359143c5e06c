"""Everything that a run found. The JSON, the tables and the page are all made from this."""

from collections.abc import Mapping
from typing import Any

from attrs import Factory, asdict, filters, frozen

from ...compiler.setup.options import Setting
from ...engine.wording import spell
from .comparing.changes import Changes, comparison_in
from .comparing.differences import Differences, differences
from .comparing.matchups import Matchups, matchups_of
from .findings import Analysis, Findings
from .plan import Plan
from .playing import Failure
from .run import Run
from .saved.sorting import LeftOut
from .tallies import Tally


@frozen
class Variant:
    name: str
    """Its settings or its file; empty for a lone variant."""
    options: Mapping[str, Setting]
    finished: int
    failed: int
    """Neither count has the skill test's games."""
    findings: Findings | None
    changes: Changes | None = None
    differences: Differences | None = None


@frozen
class Timing:
    seconds: float
    games_per_second: float
    jobs: int | None
    """None on a cluster."""
    lost_batches: int


@frozen
class Saves:
    folder: str
    counted: list[str]
    left_out: list[LeftOut]


@frozen(kw_only=True)
class Summary:
    game: str
    title: str
    players: int
    seats: tuple[str, ...]
    seed: int | None
    games: int
    """How many were to be played, of each variant."""
    complete: bool
    failed: int = 0
    failures: list[Failure] = Factory(list)
    compared: str | None = None
    variants: list[Variant]
    matchups: Matchups | None = None
    saves: Saves | None = None
    timing: Timing

    def to_dict(self) -> dict[str, Any]:
        return asdict(self, filter=filters.exclude("cause"))


def summarise(run: Run, games: int, complete: bool, timing: Timing) -> Summary:
    plan, first, matchups = run.plan, run.plan.variants[0], None
    if plan.request.matchups:
        lists = [*dict.fromkeys(spell(game.options[plan.varied[0]]) for game in plan.variants)]
        matchups = matchups_of(plan.varied, lists, run.tallies)
    return Summary(
        game=first.name,
        title=first.title,
        players=first.players,
        seats=plan.seats,
        seed=plan.seed,
        games=games,
        complete=complete,
        failed=run.failed,
        failures=[*run.failures.values()],
        compared=plan.request.compare[0] if plan.request.compare else None,
        variants=[_variant(plan, number, tally) for number, tally in enumerate(run.tallies)],
        matchups=matchups,
        timing=timing,
    )


def _variant(plan: Plan, number: int, tally: Tally) -> Variant:
    game, finished, comparison = plan.variants[number], tally.winner_counts.total(), comparison_in(plan, number)
    return Variant(
        name=plan.names[number],
        options=dict(game.options),
        finished=finished,
        failed=tally.failed.total(),
        findings=Analysis(tally, game, plan.measures[number]).findings(plan.skill_bot) if finished else None,
        changes=comparison.changes(tally.changes) if comparison else None,
        differences=differences(plan.variants[0], game) if comparison else None,
    )
