"""Draws the table from a view: by the game's own renderer, or in a general way that suits any ruleset."""

from rich.console import Console
from rich.text import Text

from ...errors import IllegalMove, PluginError
from ...game import Game, plugins_of
from ...knowledge.view import View
from ...plugins.failures import blaming
from .general_table import GeneralTable
from .rows import rows_of


def has_renderer(game: Game) -> bool:
    return plugins_of(game).renderer is not None


def table_rows(
    console: Console, game: Game, view: View, height: int | None = None, sorted_by: str | None = None
) -> list[Text]:
    if (render := plugins_of(game).renderer) is None:
        return rows_of(console, GeneralTable(game, view, sorted_by), height)
    with blaming(f"the renderer of {game.name} failed", PluginError):
        return rows_of(console, render(game, view), height)


def looks(game: Game) -> dict[str, str]:
    """The names of the game's own commands, by the word that is typed."""
    return {name.casefold(): name for name in plugins_of(game).looks}


def look_rows(console: Console, game: Game, view: View, name: str, typed: str, height: int) -> list[Text]:
    show, _ = plugins_of(game).looks[name]
    with blaming(f"the command '{name}' of {game.name} failed", IllegalMove):
        return rows_of(console, show(game, view, typed), height)
