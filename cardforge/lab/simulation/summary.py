"""Everything that a run found. The JSON, the tables and the page are all made from this."""

from collections.abc import Mapping
from typing import Any

from attrs import asdict, filters, frozen

from ...compiler.setup.options import Setting
from .estimates import Mean, mean, rate_change
from .findings import Analysis, Findings
from .plan import sides_of
from .playing import Failure
from .run import Run
from .tallies import StatsByKey


@frozen
class Changes:
    """A variant less the first, seed by seed."""

    pairs: int
    wins: list[Mean]
    ties: Mean
    decisions: Mean
    score: Mean
    gap: Mean


@frozen
class Variant:
    options: Mapping[str, Setting]
    finished: int
    failed: int
    """Neither count has the skill test's games."""
    findings: Findings | None
    changes: Changes | None


@frozen
class Timing:
    seconds: float
    games_per_second: float
    jobs: int | None
    """None on a cluster."""
    lost_batches: int


@frozen
class Summary:
    game: str
    title: str
    players: int
    seats: tuple[str, ...]
    seed: int
    games: int
    """How many were to be played, of each variant."""
    complete: bool
    failed: int
    failures: list[Failure]
    compared: str | None
    variants: list[Variant]
    timing: Timing

    def to_dict(self) -> dict[str, Any]:
        return asdict(self, filter=filters.exclude("cause"))


def summarise(run: Run, games: int, complete: bool, timing: Timing) -> Summary:
    plan, first, variants = run.plan, run.plan.variants[0], []
    for game, tally in zip(plan.variants, run.tallies, strict=True):
        finished = tally.winner_counts.total()
        findings = Analysis(tally, game).findings(plan.skill_bot) if finished else None
        changes = _changes(tally.changes, len(sides_of(first)), len(sides_of(game)))
        variants.append(Variant(dict(game.options), finished, tally.failed.total(), findings, changes))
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
        compared=plan.compared,
        variants=variants,
        timing=timing,
    )


def _changes(changes: StatsByKey, first_sides: int, sides: int) -> Changes | None:
    if not changes["tie"].count:
        return None
    return Changes(
        pairs=changes["tie"].count,
        wins=[rate_change(changes["win", side]) for side in range(sides)],
        ties=rate_change(changes["tie"]),
        decisions=mean(changes["decisions"]),
        score=mean(changes["score"], first_sides * sides),
        gap=mean(changes["gap"]),
    )
