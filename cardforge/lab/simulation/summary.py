"""Everything that a run found. The JSON, the tables and the page are all made from this."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from attrs import frozen

from ...compiler.setup.options import Setting
from ...game import Game
from .batches import Deal
from .estimates import Mean, mean, rate_change
from .findings import Findings, findings_of
from .plan import Plan
from .run import Totals
from .shape import Shape, shape_of
from .tallies import Spreads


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
class Failure:
    """The games that failed in one way. The details are those of the first."""

    kind: str
    count: int
    message: str
    seed: int
    command: str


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


def summarise(
    plan: Plan, games: Sequence[Game], totals: Totals, timing: Timing, command_for: Callable[[Deal], str]
) -> Summary:
    variants = []
    for game, tally, failed in zip(games, totals.tallies, totals.failed_by_variant, strict=True):
        shape = shape_of(game)
        findings = findings_of(tally, shape, game.cards, plan.skill_bot)
        changes = _changes(tally.changes, shape_of(games[0]), shape)
        variants.append(Variant(dict(game.options), tally.outcomes.total(), failed, findings, changes))
    failures = [
        Failure(breakdown.kind, totals.failure_counts[key], breakdown.message, deal.seed, command_for(deal))
        for key, (deal, breakdown) in totals.first_failures.items()
    ]
    finished = sum(tally.outcomes.total() + tally.skill.total() for tally in totals.tallies)
    return Summary(
        game=games[0].name,
        title=games[0].title,
        players=games[0].players,
        seats=plan.seats,
        seed=plan.seed,
        games=plan.games,
        complete=finished + totals.failed == plan.total,
        failed=totals.failed,
        failures=failures,
        compared=plan.compared,
        variants=variants,
        timing=timing,
    )


def _changes(changes: Spreads, first: Shape, shape: Shape) -> Changes | None:
    if not changes["tie"].count:
        return None
    return Changes(
        pairs=changes["tie"].count,
        wins=[rate_change(changes["win", side]) for side in range(len(shape.sides))],
        ties=rate_change(changes["tie"]),
        decisions=mean(changes["decisions"]),
        score=mean(changes["score"], len(first.sides) * len(shape.sides)),
        gap=mean(changes["gap"]),
    )
