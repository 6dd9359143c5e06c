"""Turns things into rows of text, so that a screen can be fitted before it is printed."""

from collections.abc import Iterable, Sequence

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.measure import Measurement
from rich.segment import Segment
from rich.table import Column, Table
from rich.text import Text


def rows_of(console: Console, thing: RenderableType, height: int | None = None) -> list[Text]:
    """`height` is only advice to the thing: nothing is cut off."""
    rows = []
    for segments in Segment.split_lines(console.render(thing, console.options.update(height=height))):
        row = Text.assemble(*((text, style or "") for text, style, control in segments if not control))
        row.rstrip()
        rows.append(row)
    while rows and not rows[-1]:
        rows.pop()
    return rows


def print_rows(console: Console, rows: Sequence[Text]) -> None:
    if rows:
        console.print(Text("\n").join(rows), soft_wrap=True)


def labelled(rows: Iterable[tuple[str, RenderableType]], style: str, gap: int = 2) -> Table:
    """Two columns: a label in this style, and what it stands for."""
    grid = Table.grid(Column(style=style, overflow="fold"), Column(overflow="fold"), padding=(0, gap))
    for label, content in rows:
        grid.add_row(Text(label), Text(content) if isinstance(content, str) else content)
    return grid


def packed(items: Iterable[Text], width: int, gap: str) -> list[Text]:
    """As many items to a row as fit. Only an item that is wider than a row can overflow one."""
    rows: list[Text] = []
    for item in items:
        if rows and rows[-1].cell_len + len(gap) + item.cell_len <= width:
            rows[-1].append(gap).append(item)
        else:
            rows.append(Text().append(item))
    return rows


class Flow:
    """Items side by side, with line breaks only between them."""

    def __init__(self, items: Iterable[Text], gap: str = "   ") -> None:
        self._items = list(items)
        self._gap = gap

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield from packed(self._items, options.max_width, self._gap)

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement(1, Text(self._gap).join(self._items).cell_len)
