"""`cardforge resume`."""

from pathlib import Path

import click

from ..terminal.console import open_console
from . import flags


@click.command()
@click.argument("file", required=False)
@flags.plugins
@click.option("--list", "only_list", is_flag=True, help="List your saved games, the latest first.")
def resume(file: str | None, plugins: tuple[Path, ...], only_list: bool) -> None:
    """Go on with a saved game: the latest unfinished one, or the one in FILE.

    In place of FILE, a game's name gives your latest unfinished game of it.
    """
    from ..saves.folder import find_save
    from ..session.match import Match
    from ..terminal.keyboard.prompt import Prompt
    from ..terminal.play.loop import PlayLoop
    from ..terminal.reports.save_list import show_saves

    if only_list:
        if file is not None:
            raise click.UsageError("--list takes no FILE")
        show_saves(open_console())
        return
    prompt = Prompt(open_console())
    with Match.resume(find_save(file, unfinished=True), plugins, prompt.presence) as match:
        PlayLoop(prompt, match).play()
