"""`cardforge list`."""

import json

import click

from ..catalogue import catalogue
from ..terminal.console import open_console
from ..terminal.reports.game_list import game_list


@click.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def list_games(as_json: bool) -> None:
    """List the installed games."""
    listings = catalogue()
    if as_json:
        click.echo(json.dumps([listing._asdict() for listing in listings], indent=2))
    else:
        open_console().print(game_list(listings))
