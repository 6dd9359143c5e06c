"""The final scores by scoring line, and who won."""

from __future__ import annotations

from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..engine.position import Result
from ..engine.wording import player_name


def show_score_sheet(console: Console, result: Result, seat_kinds: Sequence[str]) -> None:
    names = [f"{player_name(seat)} ({kind})" for seat, kind in enumerate(seat_kinds)]
    for name, notes in zip(names, result.notes, strict=True):
        if notes:
            console.print(Text(name, "bold"))
        for items in notes.values():
            for text, points in items:
                console.print(
                    Text.assemble((f"{points:>+5} " if points else f"{0:>5} ", "red" if points < 0 else ""), text)
                )
    sheet = _sheet(result, names)
    if console.measure(sheet, options=console.options.update_width(10_000)).maximum <= console.width:
        console.print(sheet)
    else:
        # A table that is too wide would have its numbers cut short.
        for name, lines, score in zip(names, result.lines, result.scores, strict=True):
            parts = ", ".join(f"{_label(line)} {points}" for line, points in lines.items())
            console.print(f"{name}: {score}" + (f" ({parts})" if parts else ""))
    console.print(Text(_verdict(result), "bold"))


def _label(line: str) -> str:
    return line.replace("_", " ")


def _sheet(result: Result, names: Sequence[str]) -> Table:
    sheet = Table("", box=box.SIMPLE, show_footer=True)
    sheet.columns[0].footer = "Total"
    for name, score in zip(names, result.scores, strict=True):
        sheet.add_column(Text(name), str(score), justify="right", no_wrap=True)
    for line in result.lines[0]:
        sheet.add_row(Text(_label(line)), *(str(lines[line]) for lines in result.lines))
    return sheet


def _verdict(result: Result) -> str:
    names = [player_name(seat) for seat in result.winners]
    if not names:
        return "Nobody wins."
    verdict = f"{names[0]} wins" if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]} win"
    return f"{verdict} on a tie-break: {result.tie_break}." if result.tie_break else f"{verdict}."
