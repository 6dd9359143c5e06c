"""`cardforge simulate`."""

import os
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import click

from . import flags

_MAX_JOBS = 512
_OUTPUT = click.Path(dir_okay=False, readable=False)


def _output(context: click.Context, flag: click.Parameter, given: str | None) -> Path | None:
    if given is not None and (given.startswith("-") or not os.path.basename(given)):
        raise click.BadParameter(f"name a file to write, not {given!r}")
    return None if given is None else Path(given)


def _comparison(context: click.Context, flag: click.Parameter, given: tuple[str, ...]) -> tuple[str, list[str]] | None:
    if not given:
        return None
    if len(given) > 1:
        raise click.BadParameter("compare one option at a time")
    key, _, listed = given[0].partition("=")
    values = [value.strip() for value in listed.split(",")]
    if not key.strip() or len(values) < 2:
        raise click.BadParameter(f"write an option and two or more values, as KEY=A,B, not {given[0]!r}")
    return key.strip(), values


@click.command()
@flags.game
@click.option("--games", type=click.IntRange(1), metavar="N", help="How many to play; 1000, or fewer if they are long.")
@flags.players
@flags.bot_seats
@flags.seed
@flags.options
@flags.plugins
@click.option(
    "--compare", multiple=True, callback=_comparison, metavar="KEY=A,B", help="Play each value of an option in turn."
)
@click.option("--skill-bot", metavar="BOT", help="The stronger bot that tests whether skill matters.")
@click.option("--skill-games", type=click.IntRange(0), metavar="N", help="Further games for that test; 0 for none.")
@flags.max_decisions
@click.option("--jobs", type=click.IntRange(1, _MAX_JOBS), metavar="N", help="Processes; by default, one a core.")
@click.option("--cluster", metavar="ADDRESS", help="Play on the Dask cluster with this scheduler.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON in place of the tables.")
@click.option("--csv", type=_OUTPUT, callback=_output, metavar="FILE", help="Write a row for each game.")
@click.option("--excel", is_flag=True, help="Start the CSV file with the mark that Excel needs to show its accents.")
@click.option("--report", type=_OUTPUT, callback=_output, metavar="FILE", help="Write an HTML page with charts.")
def simulate(as_json: bool, players: int | None, **given: Any) -> None:
    """Playtest GAME with bots: seats, length, ties, scores, actions, cards and skill. Seats are random by default."""
    from ..lab.simulation.plan import Plan, Request
    from ..terminal.reports.simulating import simulate_in_terminal

    request = Request(**given)
    if request.jobs is not None and request.cluster is not None:
        raise click.UsageError("--jobs is for this computer and --cluster for others; give one of them")
    if request.compare and request.compare[0] in request.options:
        raise click.UsageError(f"'{request.compare[0]}' is in both --option and --compare")
    if request.excel and not request.csv:
        raise click.UsageError("--excel changes the file that --csv writes; give that too")
    if request.csv and request.report and os.path.realpath(request.csv) == os.path.realpath(request.report):
        raise click.UsageError("--csv and --report each need a file of their own")
    with redirect_stdout(sys.stderr):  # What a plugin prints must stay out of the JSON.
        plan = Plan(request._replace(players=flags.player_count(players, request.seats)))
    outcome = simulate_in_terminal(plan, as_json)
    raise outcome.error or click.exceptions.Exit(outcome.exit_status)
