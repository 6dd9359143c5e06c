"""`cardforge play`."""

from __future__ import annotations

import secrets
from pathlib import Path

import click

from ..game import load
from ..table.seats import HUMAN
from ..terminal.console import open_console
from ..terminal.session import play_in_terminal
from . import flags


@click.command()
@flags.game
@flags.players
@flags.seats
@flags.seed
@flags.options
@flags.plugins
def play(
    game: str,
    players: int | None,
    seats: list[str] | None,
    seed: int | None,
    options: dict[str, str],
    plugins: tuple[Path, ...],
) -> None:
    """Play GAME, a name or a ruleset's path. By default you are P1, and bots fill the other seats."""
    loaded = load(game, flags.player_count(players, seats), options, plugins)
    seat_kinds = seats or [HUMAN, *["random"] * (loaded.players - 1)]
    play_in_terminal(open_console(), loaded, seat_kinds, secrets.randbits(48) if seed is None else seed)
