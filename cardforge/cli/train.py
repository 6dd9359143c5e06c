"""`cardforge train`."""

from pathlib import Path

import click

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

    from ..game import load
    from ..lab.training.training import file_to_write
    from ..terminal.reports.training import train_in_terminal

    loaded = load(game, players, options, plugins)
    path = file_to_write(loaded, out)
    if not train_in_terminal(loaded, path, fresh, 60 * minutes, seed, jobs or cpu_count()):
        context.exit(130)
