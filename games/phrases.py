"""Wraps a line between its phrases, since a break inside `Salt Lake City` or `3 red` is hard to read."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

_MORE_WIDTH = len(" (+99 more)")


class Row(NamedTuple):
    """With `brief`, only the first line is shown, and the number of phrases left out."""

    label: str
    phrases: Iterable[Text]
    separator: str = ", "
    indent: int = 0
    brief: bool = False
    style: str = ""
    """The label's, beside bold."""


class Phrases:
    def __init__(self, phrases: Iterable[Text], separator: str = ", ") -> None:
        self._row = Row("", list(phrases), separator)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield from wrapped(console, self._row, options.max_width)


def lines_of(console: Console, rows: Iterable[Row], width: int) -> list[Text]:
    """A label is not repeated for the rows that follow it."""
    rows, lines, before = list(rows), [], ""
    margin = max((cell_len(row.label) for row in rows), default=0) + 2
    for row in rows:
        label, before = "" if row.label == before else row.label, row.label
        for line in wrapped(console, row, max(width - margin, 1)):
            lines.append(Text.assemble((label, f"bold {row.style}"), " " * (margin - cell_len(label)), line))
            label = ""
    return lines


def wrapped(console: Console, row: Row, width: int) -> list[Text]:
    phrases = list(row.phrases) or [Text("none", "dim")]
    groups = _grouped(phrases, row, width)
    if row.brief and len(groups) > 1:
        first = _grouped(phrases, row, width - _MORE_WIDTH)[0]
        line = Text(row.separator).join(first)
        line.remove_suffix(", ")
        lines = [line.append(f" (+{len(phrases) - len(first)} more)", "dim")]
    else:
        lines = [
            Text.assemble(
                "" if group is groups[0] else " " * row.indent,
                Text(row.separator).join(group),
                "" if group is groups[-1] else row.separator.rstrip(),
            )
            for group in groups
        ]
    return [part for line in lines for part in ([line] if line.cell_len <= width else line.wrap(console, width))]


def _grouped(phrases: Iterable[Text], row: Row, width: int) -> list[list[Text]]:
    groups: list[list[Text]] = [[]]
    room = width = width - len(row.separator.rstrip())
    for phrase in phrases:
        if groups[-1] and phrase.cell_len > room:
            groups.append([])
            room = width - row.indent
        groups[-1].append(phrase)
        room -= phrase.cell_len + len(row.separator)
    return groups
