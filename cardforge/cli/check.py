"""`cardforge check`."""

from pathlib import Path

import click

from ..game import load, program_of
from ..lab.check import checker as lab
from ..terminal.console import open_console
from ..terminal.reports.check import show_check_report
from . import flags


@click.command()
@flags.game
@flags.players
@flags.options
@flags.plugins
@click.option("--seed", type=int, metavar="N", help="Play only the game with this seed.")
@click.option("--games", type=click.IntRange(0), default=lab.GAMES, metavar="N", help="Random games for each setup.")
@flags.max_decisions
@click.option("--show-code", is_flag=True, help="Print the Python that the rules compile to, and stop.")
def check(
    game: str,
    players: int | None,
    options: dict[str, str],
    plugins: tuple[Path, ...],
    seed: int | None,
    games: int,
    max_decisions: int,
    show_code: bool,
) -> None:
    """Find the mistakes in GAME, by reading it and then playing random games at each player count."""
    if show_code:
        click.echo(program_of(load(game, players, options, plugins)).listing())
        return
    console, seeds = open_console(), range(games) if seed is None else [seed]
    with console.status("Playing random games, and searching them for leaks ...", spinner="line"):
        report = lab.check(game, players, options, plugins, seeds, max_decisions)
    command = ["cardforge", "check", game, *(word for path in plugins for word in ("--plugin", str(path)))]
    show_check_report(console, report, command)
    if report.errors:
        raise click.exceptions.Exit(1)
