"""Fits the end of a game on one screen: the last table, the last news and the score sheet."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from ...game import Game
from ...knowledge.view import View
from ...saves.history import Seat
from .names import Names
from .news import News
from .score_sheet import item_rows, total_rows
from .table_view import table_rows

_LEAST_NEWS = 2


def ending_rows(
    console: Console,
    game: Game,
    view: View,
    seats: Sequence[Seat],
    top: Sequence[Text],
    news: News,
    height: int | None,
) -> list[Text]:
    """If there is no room for the items of each score, they come first, so that it is they that scroll away."""
    assert view.result is not None
    names = Names.of(game, seats)
    totals = total_rows(console, view.result, names, [seat.kind for seat in seats], game.spec.teams)
    items = item_rows(console, view.result, names)
    if height is None:
        told = [Text(), *news.rows(console)] if news else []
        return [*top, *table_rows(console, game, view, console.height - 2), *told, *items, *totals]
    room = height - len(top) - len(totals)
    least_news = len(news.rows(console, _LEAST_NEWS))
    table = table_rows(console, game, view, max(room - least_news - bool(items), 1))
    above, below = items, [Text("Scroll up to see what each score was for.", "dim")]
    for listed in (items, item_rows(console, view.result, names, side_by_side=True)):
        if len(table) + least_news + len(listed) <= room or not listed:
            above, below = [], listed
            break
    room -= len(table) + len(below)
    told = news.rows(console, max(room, 1), has_log=False)
    return [*above, *top, *table, *[Text()] * (0 < len(told) < room), *told, *below, *totals]
