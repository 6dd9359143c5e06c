"""What happened since a player last looked."""

from collections.abc import Sequence
from itertools import groupby

from rich.console import Console
from rich.text import Text

from .rows import Flow, rows_of


def folded(lines: Sequence[str]) -> list[Text]:
    runs = ((line, len(list(alike))) for line, alike in groupby(lines))
    return [Text(line if count == 1 else f"{line} (x{count})") for line, count in runs]


def news_rows(
    console: Console, lines: Sequence[str], height: int | None = None, side_by_side: bool = False, has_log: bool = True
) -> list[Text]:
    """A row for each line if there is room; otherwise side by side; otherwise only the latest."""
    items = folded(lines)
    rows = rows_of(console, Text("\n").join(items))
    if height is None or (len(rows) <= height and not side_by_side):
        return rows
    for first in range(max(len(items) - height * console.width // 8, 0), len(items)):
        earlier = [Text(f"({first} earlier: 'log')" if has_log else f"({first} earlier)", "dim")] if first else []
        rows = rows_of(console, Flow([*earlier, *items[first:]], "  "))
        if len(rows) <= height:
            break
    return rows
