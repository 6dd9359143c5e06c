"""`cardforge print`."""

import re
from pathlib import Path

import click

from ..lab.printing.sheets import BLEED, SIZES
from . import flags


@click.command("print")
@flags.game
@flags.players
@flags.options
@flags.plugins
@flags.output("--out", help="The page to write; by default NAME-cards.html.")
@click.option("--size", type=click.Choice([*SIZES]), default="poker", help="The cards' size; by default poker.")
@click.option("--bleed", is_flag=True, help=f"Leave {BLEED} mm around each card, to be cut off.")
@click.option("--no-backs", is_flag=True, help="Leave out the backs, to print on one side.")
@click.option("--low-ink", is_flag=True, help="Draw outlines in place of coloured grounds.")
@click.option("--since", metavar="OLD", help="Only what has changed since this earlier ruleset, or earlier page.")
def print_cards(
    game: str,
    players: int | None,
    options: dict[str, str],
    plugins: tuple[Path, ...],
    out: Path | None,
    size: str,
    bleed: bool,
    no_backs: bool,
    low_ink: bool,
    since: str | None,
) -> None:
    """Write a page with GAME's cards and rules, to print from a browser on A4 or Letter."""
    from ..game import load
    from ..lab.printing.changes import earlier_version
    from ..lab.printing.pack import Pack, table_that_needs_more
    from ..lab.printing.printout import Look, Printout
    from ..terminal.console import open_console
    from ..terminal.reports.printing import show_printout

    loaded = load(game, players, options, plugins)
    earlier = None if since is None else earlier_version(since, loaded.players, options, plugins)
    printout = Printout(Pack(loaded), Look(size, bleed, not no_backs, low_ink), earlier)
    name = re.sub(r"[^\w-]", "-", loaded.name)
    printout.write(out := out or Path(f"{name}-{'changes' if earlier else 'cards'}.html"))
    fullest = None if players else table_that_needs_more(loaded, lambda count: load(game, count, options, plugins))
    show_printout(open_console(), printout, out, fullest)
