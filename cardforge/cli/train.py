"""`cardforge train`."""

import os
from pathlib import Path

import click

from ..errors import SaveError
from . import flags


@click.command()
@flags.game
@flags.players
@flags.options
@flags.plugins
@flags.minutes
@flags.output("--out", help="Where to keep it.")
@click.option("--fresh", is_flag=True, help="Start again, and do not go on from what the file holds.")
@click.option("--seed", type=int, default=0, metavar="N", help="Another seed gives other starts and other deals.")
@flags.jobs
@click.pass_context
def train(
    context: click.Context,
    game: str,
    players: int | None,
    options: dict[str, str],
    plugins: tuple[Path, ...],
    minutes: float,
    out: Path | None,
    fresh: bool,
    seed: int,
    jobs: int | None,
) -> None:
    """Have an opponent teach itself GAME.

    The bot `learned` then plays it, or with --out, `learned:FILE`. Ctrl-C keeps the best so far.
    """
    from loky import cpu_count

    from ..bots.learned_files import own_path
    from ..game import load
    from ..terminal.reports.training import train_in_terminal

    loaded = load(game, players, options, plugins)
    path = out or own_path(loaded)
    try:
        if out is None:
            path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SaveError(f"cannot write in {path.parent}: {str(error.strerror).lower()}") from None
    if not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
        raise SaveError(f"cannot write {path}: its folder is not there, or cannot be written in")
    if not train_in_terminal(loaded, path, fresh, 60 * minutes, seed, jobs or cpu_count()):
        context.exit(130)
