"""The rows of a sheet, before anything is made of them."""

from collections.abc import Sequence
from typing import NamedTuple

from ...errors import Location, Problem, mistake
from ..nodes import Scalar

MAX_ROWS = 20_000
MAX_COLUMNS = 200
SAMPLE_ROWS = 50


class Row(NamedTuple):
    """A row that is not empty. In a CSV file, `text` is its first line."""

    line: int
    cells: list[str]
    after_gap: bool
    text: str | None = None

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_comment(self) -> bool:
        return self.cells[0].startswith(("# ", "```"))

    @property
    def has_name(self) -> bool:
        return "name" in map(str.lower, self.cells)

    def located(self, file: str) -> list[Scalar]:
        """In a workbook, a location's column counts cells."""
        if any(self.cells[MAX_COLUMNS:]):
            raise mistake(Location(file, self.line), f"this row is past the limit of {MAX_COLUMNS} columns")
        at, located = 0, []
        for index, cell in enumerate(self.cells[:MAX_COLUMNS]):
            found = index if self.text is None else self.text.find(cell, at)
            located.append(Scalar(cell, Location(file, self.line, max(found, at) + 1)))
            at = at if found < 0 or self.text is None else found + len(cell)
        return located


class Rows(NamedTuple):
    file: str
    rows: Sequence[Row]
    delimiter: str = ""
    warnings: Sequence[Problem] = ()


def checked_rows(file: str, rows: Sequence[Row], delimiter: str = "", warnings: Sequence[Problem] = ()) -> Rows:
    if len(counted := [row for row in rows if not row.is_comment]) > MAX_ROWS:
        raise mistake(Location(file, counted[MAX_ROWS].line), f"this is past the limit of {MAX_ROWS:,} rows")
    if not counted:
        raise mistake(Location(file), "this file is empty")
    return Rows(file, rows, delimiter, warnings)


def find_headings(rows: Sequence[Row]) -> int:
    """Titles above the headings fill one cell, or fewer than the headings and stand apart from them."""
    widest, first_wide = 0, None
    for index, row in enumerate(rows[:SAMPLE_ROWS]):
        width = len(row.filled)
        if row.has_name and (width > widest or row.after_gap or widest == 1):
            return index
        is_words = not any(cell.lstrip("-")[:1].isdigit() for cell in row.cells)
        if width > max(widest, 1) and (first_wide is None or (row.after_gap and is_words)):
            first_wide = index
        widest = max(widest, width)
    return first_wide or 0
