"""Pieces that the games' table displays share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cardforge import Card, View

# Each can be read on a light and on a dark background. A colour is always named as well.
COLOR_STYLES = {
    "red": "red",
    "blue": "dodger_blue1",
    "green": "green",
    "yellow": "gold3",
    "orange": "dark_orange",
    "purple": "medium_purple",
    "pink": "hot_pink",
    "white": "black on white",
    "black": "white on black",
}


def player(view: View, seat: int) -> str:
    return f"P{seat + 1} (you)" if seat == view.seat else f"P{seat + 1}"


def colored(color: str, text: str | None = None) -> Text:
    return Text(color if text is None else text, COLOR_STYLES.get(color, ""))


def listed(items: Iterable[Text | str], separator: str = "  ", empty: str = "none") -> Text:
    texts = [Text(item) if isinstance(item, str) else item for item in items]
    return Text(separator).join(texts) if texts else Text(empty, "dim")


def counted(cards: Iterable[Card], label: Callable[[Card], Text]) -> Text:
    """Such as `3 red  1 blue`, the most numerous first."""
    return listed(Text.assemble(f"{count} ", label(card)) for card, count in Counter(cards).most_common())


def plural(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def labelled_rows(rows: Iterable[tuple[str, RenderableType]]) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold", no_wrap=True)
    grid.add_column(overflow="fold")
    for label, content in rows:
        grid.add_row(Text(label), content)
    return grid
