"""Wraps a line between its phrases, since a break inside `Salt Lake City` or `3 red` is hard to read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rich.console import Console, ConsoleOptions
from rich.text import Text

_ROOMY_HEIGHT = 40


class Phrases:
    """With `brief`, a short terminal gets only the first line, and the number of phrases left out."""

    def __init__(self, phrases: Iterable[Text], separator: str = ", ", indent: int = 0, brief: bool = False) -> None:
        self._phrases = list(phrases) or [Text("none", "dim")]
        self._separator = separator
        self._indent = indent
        self._brief = brief

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        lines = self._lines(options.max_width)
        if self._brief and len(lines) > 1 and console.is_terminal and console.height < _ROOMY_HEIGHT:
            first = self._lines(options.max_width - len(" (+99 more)"))[0]
            start = Text(self._separator).join(first)
            start.remove_suffix(", ")
            lines = [[start.append(f" (+{len(self._phrases) - len(first)} more)", "dim")]]
        for number, line in enumerate(lines):
            ending = "" if line is lines[-1] else self._separator.rstrip()
            yield Text.assemble(" " * (self._indent if number else 0), Text(self._separator).join(line), ending)

    def _lines(self, width: int) -> list[list[Text]]:
        lines: list[list[Text]] = [[]]
        room = width - len(self._separator.rstrip())
        for phrase in self._phrases:
            if lines[-1] and phrase.cell_len > room:
                lines.append([])
                room = width - len(self._separator.rstrip()) - self._indent
            lines[-1].append(phrase)
            room -= phrase.cell_len + len(self._separator)
        return lines
