"""Shows a mistake with the line that it is on."""

from collections.abc import Iterable

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from ...errors import Problem
from ...ruleset.files import CSV_SUFFIXES, source_lines

_MOST_SHOWN = 50
_CONTEXT = 60


class ProblemPrinter:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._lines: dict[str, list[str]] = {}

    def show_all(self, problems: Iterable[Problem], label: str = "") -> None:
        problems = list(problems)
        for problem in problems[:_MOST_SHOWN]:
            self.show(problem, label)
        if len(problems) > _MOST_SHOWN:
            self._console.print(f"and {len(problems) - _MOST_SHOWN:,} more")

    def show(self, problem: Problem, label: str = "") -> None:
        location = f"{problem.file}:{problem.line}:{problem.column}: "
        self._console.print(Text.assemble((location, "bold"), (label, "yellow"), problem.message), soft_wrap=True)
        if (line := self.source_line(problem.file, problem.line)) is None:
            return
        start = max(problem.column - 1 - _CONTEXT, 0)
        self._console.print(f"    {line[start : start + 2 * _CONTEXT]}", soft_wrap=True)
        # In a CSV file the column counts cells, not characters.
        if not problem.file.lower().endswith(CSV_SUFFIXES):
            indent = cell_len(line[start : problem.column - 1])
            self._console.print(Text(f"    {' ' * indent}^", "bold red"), soft_wrap=True)

    def source_line(self, file: str, number: int) -> str | None:
        if file not in self._lines:
            self._lines[file] = source_lines(file)
        lines = self._lines[file]
        return lines[number - 1] if 0 < number <= len(lines) and lines[number - 1].strip() else None
