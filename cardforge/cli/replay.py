"""`cardforge replay`."""

import json
from pathlib import Path

import click

from ..terminal.console import open_console
from . import flags


@click.command()
@click.argument("file", required=False)
@click.option("--side", metavar="PLAYER", help="Whose side to watch from, such as P2. By default, yours.")
@click.option("--open", "all_open", is_flag=True, help="Show every card. Only for a game that is over.")
@click.option("--json", "as_json", is_flag=True, help="Print the moves and the result as JSON.")
@flags.plugins
def replay(file: str | None, side: str | None, all_open: bool, as_json: bool, plugins: tuple[Path, ...]) -> None:
    """Step through a saved game: the latest one, or the one in FILE.

    In place of FILE, a game's name gives your latest game of it.
    """
    from ..saves.folder import find_save
    from ..saves.restoring import read_history
    from ..session.review import Review
    from ..terminal.play.replay import replay_in_terminal

    history = read_history(find_save(file, unfinished=False), plugins)
    if as_json:
        click.echo(json.dumps(history.to_dict(), indent=2))
    else:
        replay_in_terminal(open_console(), Review(history, side, all_open))
