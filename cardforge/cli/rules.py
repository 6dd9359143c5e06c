"""`cardforge rules`."""

from pathlib import Path

import click

from ..game import load
from ..terminal.console import open_console
from ..terminal.screen.rows import print_rows, rows_of
from ..terminal.screen.rules_page import rules_page
from . import flags


@click.command()
@flags.game
@flags.players
@flags.options
@flags.plugins
def rules(game: str, players: int | None, options: dict[str, str], plugins: tuple[Path, ...]) -> None:
    """Show how to play GAME, a name or a ruleset's path."""
    console = open_console()
    print_rows(console, rows_of(console, rules_page(load(game, players, options, plugins))))
