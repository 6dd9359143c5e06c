"""Draws the table from a view: by the game's own renderer, or in a general way that suits any ruleset."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.text import Text

from ...errors import CardforgeError, IllegalMove, PluginError
from ...game import Game
from ...knowledge.view import View
from ...plugins.registry import describe_failure
from .general_table import GeneralTable
from .rows import print_rows, rows_of


def show_table(console: Console, game: Game, view: View, height: int | None = None) -> None:
    print_rows(console, table_rows(console, game, view, height))


def has_renderer(game: Game) -> bool:
    return "" in game._registry.all("renderer")


def table_rows(
    console: Console, game: Game, view: View, height: int | None = None, sorted_by: str | None = None
) -> list[Text]:
    if not has_renderer(game):
        return rows_of(console, GeneralTable(game, view, sorted_by), height)
    with blaming(f"the renderer of {game.name}"):
        return rows_of(console, game._registry.all("renderer")[""](game, view), height)


def look_rows(console: Console, game: Game, view: View, name: str, typed: str, height: int) -> list[Text]:
    show, _ = game._registry.all("look")[name]
    with blaming(f"the command '{name}' of {game.name}", but=IllegalMove):
        return rows_of(console, show(game, view, typed), height)


def short_names(game: Game) -> dict[str, str]:
    find = game._registry.all("short names").get("")
    with blaming(f"the short names of {game.name}"):
        return {str(short): str(full) for short, full in find(game).items()} if find else {}


@contextmanager
def blaming(culprit: str, but: type[CardforgeError] = PluginError) -> Iterator[None]:
    try:
        yield
    except but:
        raise
    except (Exception, SystemExit) as error:
        raise PluginError(f"{culprit} failed: {describe_failure(error)}") from error
