"""The final scores by scoring line, and who won."""

from collections.abc import Mapping, Sequence

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from ...display.scores import sides, verdict
from ...engine.result import Result
from ...engine.wording import label
from .names import Names
from .rows import Flow, labelled, rows_of


def item_rows(console: Console, result: Result, names: Names, side_by_side: bool = False) -> list[Text]:
    """What each player's points were for, where the rules say."""
    rows: list[tuple[str, RenderableType]] = []
    for seat, notes in enumerate(result.notes):
        if items := [item for items in notes.values() for item in items]:
            in_a_row = Flow(Text.assemble(_points(points), " ", names.put_in(text)) for text, points in items)
            rows.append((names.all[seat], in_a_row if side_by_side else _itemised(items, names)))
    return [Text(), *rows_of(console, labelled(rows, "bold"))] if rows else []


def total_rows(
    console: Console, result: Result, names: Names, kinds: Sequence[str], teams: Sequence[int]
) -> list[Text]:
    columns = _columns(result, [names[seat].append(f" ({kind})") for seat, kind in enumerate(kinds)], teams)
    for headings in (columns, _columns(result, [names[seat] for seat in range(len(kinds))], teams)):
        sheet = _sheet(result, headings)
        if console.measure(sheet, options=console.options.update_width(10_000)).maximum <= console.width:
            rows = rows_of(console, sheet)
            break
    else:
        # A table that is too wide would have its numbers cut short.
        rows = []
        for seat, name in columns.items():
            parts = ", ".join(f"{label(line)} {points}" for line, points in result.lines[seat].items())
            rows += rows_of(console, name + f": {result.scores[seat]}" + (f" ({parts})" if parts else ""))
    return [Text(), *rows, *rows_of(console, Text(names.put_in(verdict(result)).plain, "bold"))]


def _itemised(items: Sequence[tuple[str, int]], names: Names) -> Table:
    grid = Table.grid(padding=(0, 1))
    grid.add_column(justify="right", min_width=4, no_wrap=True)
    grid.add_column(overflow="fold")
    for text, points in items:
        grid.add_row(_points(points), names.put_in(text))
    return grid


def _points(points: int) -> Text:
    return Text(f"{points:+}" if points else "0", "red" if points < 0 else "")


def _columns(result: Result, names: Sequence[Text], teams: Sequence[int]) -> dict[int, Text]:
    """Each heading by its seat."""
    return {side[0]: Text(" and ").join(names[seat] for seat in side) for side in sides(result.lines, teams)}


def _sheet(result: Result, columns: Mapping[int, Text]) -> Table:
    sheet = Table("", box=box.SIMPLE, show_footer=True, show_edge=False)
    sheet.columns[0].footer = "Total"
    for seat, name in columns.items():
        sheet.add_column(name, str(result.scores[seat]), justify="right", no_wrap=True)
    for line in result.lines[0]:
        sheet.add_row(Text(label(line)), *(str(result.lines[seat][line]) for seat in columns))
    return sheet
