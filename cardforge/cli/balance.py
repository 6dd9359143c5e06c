"""`cardforge balance`."""

import sys
from contextlib import redirect_stdout
from pathlib import Path

import click

from . import flags


@click.command()
@flags.game
@flags.players
@flags.options
@flags.plugins
@flags.minutes
@click.option("--seed", type=int, default=0, metavar="N", help="Another seed gives other players and other deals.")
@flags.jobs
@flags.cluster
@click.option("--json", "as_json", is_flag=True, help="Print JSON in place of the report.")
@flags.report
def balance(
    game: str,
    players: int | None,
    options: dict[str, str],
    plugins: tuple[Path, ...],
    minutes: float,
    seed: int,
    jobs: int | None,
    cluster: str | None,
    as_json: bool,
    report: Path | None,
) -> None:
    """Train players of GAME, and measure what each card and action is worth to them in wins."""
    from ..game import load
    from ..terminal.reports.balancing import balance_in_terminal

    flags.check_workers(jobs, cluster)
    with redirect_stdout(sys.stderr):  # What a plugin prints must stay out of the JSON.
        loaded = load(game, players, options, plugins)
    if not balance_in_terminal(loaded, 60 * minutes, seed, cluster or jobs, as_json, report):
        raise click.exceptions.Exit(130)
