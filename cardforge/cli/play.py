"""`cardforge play`."""

import gc
from pathlib import Path

import click
from rich.console import Console

from ..terminal.console import open_console
from . import flags


@click.command()
@click.argument("game", required=False, shell_complete=flags.complete_game)
@flags.players
@flags.seats
@flags.names
@flags.colors
@click.option(
    "--first", metavar="PLAYER", default="P1", help="Who takes the first seat: a name, P2 and so on, or random."
)
@flags.seed
@flags.options
@flags.plugins
@click.option(
    "--save", type=click.Path(path_type=Path), metavar="FILE", help="Save the game here, not in your data folder."
)
@click.option("--trace", is_flag=True, help="Show each step of the rules as it runs. This gives secrets away.")
@click.option("--web", is_flag=True, help="Play in the browser.")
def play(
    game: str | None,
    players: int | None,
    seats: list[str] | None,
    names: list[str] | None,
    colors: list[str] | None,
    first: str,
    seed: int | None,
    options: dict[str, str],
    plugins: tuple[Path, ...],
    save: Path | None,
    trace: bool,
    web: bool,
) -> None:
    """Play GAME, a name or a ruleset's path, or choose from a menu.

    By default you are P1, and bots fill the other seats. The game is saved after every move.
    """
    from ..session.seating import SeatingRequest

    count, seating = flags.player_count(players, seats), SeatingRequest(seats, names or (), colors or (), first)
    if web:
        if trace:
            raise click.UsageError("--trace is for the terminal, so it cannot go with --web")
        from ..web.server import serve
        from ..web.settings import FirstTable, Settings

        settings = Settings(games=[game] if game else [], players=count, options=options, seed=seed, plugins=plugins)
        serve(settings, first_table=FirstTable(game, seating, save) if game else None)
        return
    from ..game import load_traced
    from ..saves.history import HUMAN
    from ..session.match import Match
    from ..terminal.keyboard.prompt import Prompt
    from ..terminal.play.loop import PlayLoop
    from ..terminal.play.trace import step_printer

    console = open_console()
    prompt, is_from_menu = Prompt(console), game is None
    if game is None and (game := _game_from_menu(console)) is None:
        return
    loaded = load_traced(game, count, options, plugins, step_printer(console) if trace else None)
    if is_from_menu and prompt.has_screen and not seats and loaded.players > 1:
        from ..terminal.play.game_menu import ask_for_level

        if (level := ask_for_level(console)) is None:
            return
        seating = seating._replace(kinds=[HUMAN, *[level] * (loaded.players - 1)])
    gc.freeze()  # The modules and the rules stay to the end, so the collector need never search them.
    with Match.new(loaded, seating.seats(loaded, seed), seed, prompt.presence) as match:
        loop = PlayLoop(prompt, match, clears=not trace)
        if save is None:
            loop.keep_saved_by_default()
        else:
            match.saving.keep_in(save)
        loop.play()


def _game_from_menu(console: Console) -> str | None:
    from ..catalogue import catalogue
    from ..terminal.play.game_menu import ask_for_game

    return ask_for_game(console, catalogue())
