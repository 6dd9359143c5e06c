"""Prints a section of a report as words, tables and small histograms."""

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from ...lab.report.parts import DataTable, Histogram, Notes, Part, Section, percent, span
from ..screen.rows import print_rows, rows_of

_BAR_WIDTH = 36


def show_section(console: Console, section: Section) -> None:
    console.print()
    console.print(Text(section.question, "bold cyan"))
    if section.answer:
        _show_indented(console, Text(" ".join(section.answer)))
    shown = [part for part in section.parts if isinstance(part, Histogram | Notes) or _is_open_table(part)]
    for number, part in enumerate(shown):
        if number:
            console.print()
        if isinstance(part, Histogram):
            _show_indented(console, _histogram(part))
        elif isinstance(part, DataTable):
            _show_indented(console, _table(part))
        elif isinstance(part, Notes):
            _show_indented(console, _bullets(part))
            if part.to_copy:
                console.print(Text(f"    {part.to_copy}"), soft_wrap=True)


def _is_open_table(part: Part) -> bool:
    return isinstance(part, DataTable) and part.folded_as is None


def _bullets(part: Notes) -> Table:
    grid = Table.grid(Column(), Column(overflow="fold"), padding=(0, 1))
    for line in part.lines:
        grid.add_row("-", Text(line))
    return grid


def _show_indented(console: Console, thing: RenderableType) -> None:
    print_rows(console, rows_of(console, Padding.indent(thing, 2)))


def _table(part: DataTable) -> Table:
    grid = Table(box=None, pad_edge=False, header_style="bold")
    for index, heading in enumerate(part.headings):
        grid.add_column(Text(heading), justify="right" if index else "left", overflow="fold")
    for row in part.rows:
        grid.add_row(*map(Text, row))
    return grid


def _histogram(part: Histogram) -> Table:
    grid = Table.grid(padding=(0, 1))
    for justify in ("right", "right", "left"):
        grid.add_column(justify=justify, overflow="fold")
    tallest, total = max(bar.count for bar in part.bars), sum(bar.count for bar in part.bars)
    for bar in part.bars:
        drawn = "#" * round(_BAR_WIDTH * bar.count / tallest) or "." * bool(bar.count)
        grid.add_row(span(bar), percent(bar.count / total), Text(drawn, "green"))
    return grid
