"""`cardforge serve`."""

from pathlib import Path

import click

from . import flags


@click.command()
@click.argument("games", metavar="[GAME]...", nargs=-1, shell_complete=flags.complete_game)
@click.option("--host", default="127.0.0.1", metavar="H", help="The address to listen on; 0.0.0.0 for your network.")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="The port: usually 8137, and 0 for any.")
@click.option("--url", metavar="URL", help="The address at which a reverse proxy offers it.")
@click.option("--json", "as_json", is_flag=True, help="Print the address and the host's token, and open no browser.")
@flags.players
@flags.seed
@flags.options
@flags.plugins
def serve(
    games: tuple[str, ...],
    host: str,
    port: int | None,
    url: str | None,
    as_json: bool,
    players: int | None,
    seed: int | None,
    options: dict[str, str],
    plugins: tuple[Path, ...],
) -> None:
    """Play in the browser, with friends and bots.

    Each GAME, a ruleset's path, is offered beside the installed games, and is read again whenever it is saved.
    The players, seed and options are what the page suggests.
    """
    from ..web import server
    from ..web.settings import Settings

    server.serve(Settings(games, host, port, url, players, options, seed, plugins), as_json)
