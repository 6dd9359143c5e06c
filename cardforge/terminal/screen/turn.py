"""Fits all that a decision needs on one screen: the table, the news, the moves and the last answer."""

from collections.abc import Callable, Sequence

from rich.console import Console, RenderableType
from rich.text import Text

from .move_list import MoveList
from .news import News
from .rows import rows_of

_REMINDER = "help  rules  hint  undo  quit"
_NEWS_ROWS = 2
_MOVE_ROWS = 5
_FEWEST_MOVE_ROWS = 3
_ROOMY_HEIGHT = 30
_PIPED_MOVE_ROWS = 10


def heading(console: Console, title: str, reminder: str = "") -> Text:
    line = "-" if console.options.ascii_only else "\u2500"
    if (length := console.width - Text(title + reminder).cell_len - 2) < 2:
        return Text(title, "bold")
    return Text.assemble((title, "bold"), (f" {line * length} {reminder}".rstrip(), "dim"))


def decision_rows(
    console: Console,
    title: str,
    draw_table: Callable[[int], list[Text]],
    news: News,
    moves: MoveList,
    answer: RenderableType,
    fitted: bool = True,
) -> list[Text]:
    """The table may take what the others' moves and a few rows of choices leave. They share what it does not use."""
    top, bottom = [heading(console, title, _REMINDER)], rows_of(console, answer)
    room = console.height - len(top) - len(bottom) - 1
    gaps = 2 if console.height >= _ROOMY_HEIGHT else 0
    others = min(news.height_for_others(console), console.height // 2)
    least_news = max(len(news.rows(console, _NEWS_ROWS, side_by_side=True)), others)
    least_moves = len(moves.rows(console, _MOVE_ROWS))
    table = draw_table(max(room - least_news - least_moves - gaps, 1))
    if not fitted:
        return [*top, *_spaced([news.rows(console), table, moves.rows(console, _PIPED_MOVE_ROWS)], 2), *bottom]
    room -= len(table)
    gaps = 2 if room - least_news - least_moves >= 2 else 0
    for_moves = min(least_moves, max(room - others, min(_FEWEST_MOVE_ROWS, room // 2)))
    all_news = len(news.rows(console, max(room - gaps - for_moves, 1), side_by_side=True))
    listed = moves.rows(console, max(room - gaps - all_news, 1))
    told = news.rows(console, max(room - gaps - len(listed), 1))
    return [*top, *_spaced([table, told, listed], room - len(told) - len(listed)), *bottom]


def parting_rows(console: Console, title: str, draw_table: Callable[[int], list[Text]], news: News) -> list[Text]:
    """The table and the news, with nothing to choose."""
    room = console.height - 2
    table = draw_table(max(room - len(news.rows(console, _NEWS_ROWS)) - 2, 1))
    told = news.rows(console, max(room - len(table), 1))
    return [heading(console, title), *_spaced([table, told], room - len(table) - len(told))]


def _spaced(sections: Sequence[list[Text]], spare_rows: int) -> list[Text]:
    rows: list[Text] = []
    for section in filter(None, sections):
        if rows and spare_rows > 0:
            rows.append(Text())
            spare_rows -= 1
        rows += section
    return rows
