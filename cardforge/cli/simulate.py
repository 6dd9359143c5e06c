"""`cardforge simulate`."""

from __future__ import annotations

import os
import sys
from contextlib import redirect_stdout
from pathlib import Path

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
@click.option("--report", type=_OUTPUT, callback=_output, metavar="FILE", help="Write an HTML page with charts.")
def simulate(
    game: str,
    games: int | None,
    players: int | None,
    seats: list[str] | None,
    seed: int | None,
    options: dict[str, str],
    plugins: tuple[Path, ...],
    compare: tuple[str, list[str]] | None,
    skill_bot: str | None,
    skill_games: int | None,
    max_decisions: int,
    jobs: int | None,
    cluster: str | None,
    as_json: bool,
    csv: Path | None,
    report: Path | None,
) -> None:
    """Playtest GAME with bots: seats, length, ties, scores, actions, cards and skill. Seats are random by default."""
    from ..lab.simulation.simulation import Request, Simulation
    from ..terminal.reports.simulating import Outputs, simulate_in_terminal

    if jobs is not None and cluster is not None:
        raise click.UsageError("--jobs is for this computer and --cluster for others; give one of them")
    if compare and compare[0] in options:
        raise click.UsageError(f"'{compare[0]}' is in both --option and --compare")
    if csv and report and os.path.realpath(csv) == os.path.realpath(report):
        raise click.UsageError("--csv and --report each need a file of their own")
    count = flags.player_count(players, seats)
    request = Request(
        game, count, seats, options, plugins, compare, games, seed or 0, max_decisions, skill_bot, skill_games
    )
    with redirect_stdout(sys.stderr):  # What a plugin prints must stay out of the JSON.
        simulation = Simulation(request)
    raise click.exceptions.Exit(simulate_in_terminal(simulation, jobs, cluster, Outputs(as_json, csv, report)))
