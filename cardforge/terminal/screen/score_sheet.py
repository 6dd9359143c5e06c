"""The final scores by scoring line, and who won."""

from collections.abc import Mapping, Sequence

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from ...display.scores import sides, verdict
from ...engine.result import Result
from ...engine.wording import label, player_name
from .rows import Flow, labelled, rows_of


def item_rows(console: Console, result: Result, side_by_side: bool = False) -> list[Text]:
    """What each player's points were for, where the rules say."""
    rows: list[tuple[str, RenderableType]] = []
    for seat, notes in enumerate(result.notes):
        if items := [item for items in notes.values() for item in items]:
            in_a_row = Flow(Text.assemble(_points(points), " ", text) for text, points in items)
            rows.append((player_name(seat), in_a_row if side_by_side else _itemised(items)))
    return [Text(), *rows_of(console, labelled(rows, "bold"))] if rows else []


def total_rows(console: Console, result: Result, seat_kinds: Sequence[str], teams: Sequence[int]) -> list[Text]:
    names = [f"{player_name(seat)} ({kind})" for seat, kind in enumerate(seat_kinds)]
    columns = _columns(result, names, teams)
    for headings in (columns, _columns(result, list(map(player_name, range(len(names)))), teams)):
        sheet = _sheet(result, headings)
        if console.measure(sheet, options=console.options.update_width(10_000)).maximum <= console.width:
            rows = rows_of(console, sheet)
            break
    else:
        # A table that is too wide would have its numbers cut short.
        rows = []
        for name, seat in columns.items():
            parts = ", ".join(f"{label(line)} {points}" for line, points in result.lines[seat].items())
            rows += rows_of(console, Text(f"{name}: {result.scores[seat]}" + (f" ({parts})" if parts else "")))
    return [Text(), *rows, *rows_of(console, Text(verdict(result), "bold"))]


def _itemised(items: Sequence[tuple[str, int]]) -> Table:
    grid = Table.grid(padding=(0, 1))
    grid.add_column(justify="right", min_width=4, no_wrap=True)
    grid.add_column(overflow="fold")
    for text, points in items:
        grid.add_row(_points(points), Text(text))
    return grid


def _points(points: int) -> Text:
    return Text(f"{points:+}" if points else "0", "red" if points < 0 else "")


def _columns(result: Result, names: Sequence[str], teams: Sequence[int]) -> dict[str, int]:
    """Each heading with its seat."""
    return {" and ".join(names[seat] for seat in side): side[0] for side in sides(result.lines, teams)}


def _sheet(result: Result, columns: Mapping[str, int]) -> Table:
    sheet = Table("", box=box.SIMPLE, show_footer=True, show_edge=False)
    sheet.columns[0].footer = "Total"
    for name, seat in columns.items():
        sheet.add_column(Text(name), str(result.scores[seat]), justify="right", no_wrap=True)
    for line in result.lines[0]:
        sheet.add_row(Text(label(line)), *(str(result.lines[seat][line]) for seat in columns.values()))
    return sheet
