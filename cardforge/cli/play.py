"""`cardforge play`."""

from __future__ import annotations

import secrets
from pathlib import Path

import click

from ..game import load_traced
from ..table.seats import HUMAN
from ..terminal.console import open_console
from ..terminal.session import play_in_terminal
from ..terminal.trace import step_printer
from . import flags


@click.command()
@flags.game
@flags.players
@flags.seats
@flags.seed
@flags.options
@flags.plugins
@click.option("--trace", is_flag=True, help="Show each step of the rules as it runs. This gives secrets away.")
def play(
    game: str,
    players: int | None,
    seats: list[str] | None,
    seed: int | None,
    options: dict[str, str],
    plugins: tuple[Path, ...],
    trace: bool,
) -> None:
    """Play GAME, a name or a ruleset's path. By default you are P1, and bots fill the other seats."""
    console = open_console()
    on_step = step_printer(console) if trace else None
    loaded = load_traced(game, flags.player_count(players, seats), options, plugins, on_step)
    seat_kinds = seats or [HUMAN, *["random"] * (loaded.players - 1)]
    play_in_terminal(console, loaded, seat_kinds, secrets.randbits(48) if seed is None else seed)
