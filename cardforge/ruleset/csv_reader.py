"""Reads rows of cards or data from CSV, as spreadsheets save it."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ..errors import Location, Problems, RulesetError, mistake
from .csv_cells import read_column
from .nodes import Entries, Items, Scalar

MAX_ROWS = 20_000
MAX_COLUMNS = 200

_DELIMITERS = ",;\t|"
_SAMPLE_ROWS = 50
_TOTAL = re.compile(r"((grand|sub) ?)?totals?:?|sum:?", re.IGNORECASE)


class _Row(NamedTuple):
    line: int
    cells: list[str]
    after_gap: bool

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def read_csv(text: str, file: str) -> Items:
    """Each row becomes a mapping from heading to cell. Empty cells are left out."""
    if stated := re.match(r'"?sep=(.)"?[,;\t]*\n', text):
        text, delimiter = text[stated.end() - 1 :], stated[1]
    else:
        delimiter = max(_DELIMITERS, key=lambda delimiter: _fit(text, delimiter))
    rows = list(islice(_rows(text, file, delimiter), MAX_ROWS + 1))
    if not rows or not text.strip(f'{_DELIMITERS}" \n'):
        raise mistake(Location(file), "this file is empty")
    if len(rows) > MAX_ROWS:
        raise mistake(Location(file, rows[-1].line), f"this is past the limit of {MAX_ROWS:,} rows")
    header, *body = rows[_find_header(rows) :]
    lines, problems = text.split("\n"), Problems()
    keys = _keys(_located(header, lines, file), problems)
    body = [row for row in body if row.filled != header.filled]
    _refuse_footer(body, file, problems)
    table = Items(Location(file, header.line))
    columns: dict[Scalar, list[tuple[Entries, Scalar]]] = {key: [] for key in keys if key}
    for row in body:
        table.append(entries := Entries(Location(file, row.line)))
        for index, cell in enumerate(_located(row, lines, file)):
            if cell and (index >= len(keys) or not keys[index]):
                advice = f"add one, or put a cell that has '{delimiter}' in double quotes"
                problems.add(cell, f"'{cell[:40]}' is in a column with no heading; {advice}")
                break
            if cell:
                columns[keys[index]].append((entries, cell))
    for key, column in columns.items():
        for (entries, _), value in zip(column, read_column(key, [cell for _, cell in column], problems), strict=True):
            entries[key] = value
    problems.raise_any()
    return table


def _rows(text: str, file: str, delimiter: str) -> Iterator[_Row]:
    unpadded = re.sub(rf'(?<!")" +(?={re.escape(delimiter)}|$)', '"', text, flags=re.MULTILINE)
    reader = csv.reader(io.StringIO(unpadded), delimiter=delimiter, skipinitialspace=True, strict=True)
    line, after_gap = 1, False
    try:
        for cells in reader:
            row = _Row(line, [cell.strip() for cell in cells], after_gap)
            line, after_gap = reader.line_num + 1, not any(row.cells)
            if not after_gap and not row.cells[0].startswith(("# ", "```")):
                yield row
    except csv.Error:
        cause = f"a quote in this row is not closed where its cell ends, within {csv.field_size_limit():,} characters"
        raise mistake(Location(file, line), f'{cause}; write a quote inside quotes as ""') from None


def _fit(text: str, delimiter: str) -> tuple[bool, bool, float, int]:
    """The right delimiter splits the headings, and the rows below into as many cells."""
    rows: list[_Row] = []
    with suppress(RulesetError):
        for row in islice(_rows(text, "", delimiter), _SAMPLE_ROWS):
            rows.append(row)
    if not rows:
        return False, False, 0, 0
    header, *body = rows[_find_header(rows) :]
    width = len(header.cells)
    return _has_name(header), width > 1, sum(len(row.cells) == width for row in body) / (len(body) or 1), width


def _has_name(row: _Row) -> bool:
    return "name" in map(str.lower, row.cells)


def _find_header(rows: list[_Row]) -> int:
    """Titles above the headings fill one cell, or fewer than the headings and stand apart from them."""
    widest, first_wide = 0, None
    for index, row in enumerate(rows[:_SAMPLE_ROWS]):
        width = len(row.filled)
        if _has_name(row) and (width > widest or row.after_gap or widest == 1):
            return index
        is_words = not any(cell.lstrip("-")[:1].isdigit() for cell in row.cells)
        if width > max(widest, 1) and (first_wide is None or (row.after_gap and is_words)):
            first_wide = index
        widest = max(widest, width)
    return first_wide or 0


def _located(row: _Row, lines: list[str], file: str) -> list[Scalar]:
    if any(row.cells[MAX_COLUMNS:]):
        raise mistake(Location(file, row.line), f"this row is past the limit of {MAX_COLUMNS} columns")
    line, at, located = lines[row.line - 1], 0, []
    for cell in row.cells[:MAX_COLUMNS]:
        found = line.find(cell, at)
        located.append(Scalar(cell, Location(file, row.line, max(found, at) + 1)))
        at = at if found < 0 else found + len(cell)
    return located


def _keys(headings: list[Scalar], problems: Problems) -> list[Scalar]:
    keys = [Scalar("_".join(heading.lower().replace("-", " ").split()), heading.location) for heading in headings]
    seen = set()
    for key in filter(None, keys):
        if key in seen:
            problems.add(key, f"two columns are headed '{key}'")
        seen.add(key)
    return keys


def _refuse_footer(body: list[_Row], file: str, problems: Problems) -> None:
    """A sum or a note below the table would be read as one more row."""
    end = len(body)
    while end > 1 and len(body[end - 1].filled) == 1:
        end -= 1
    notes = [row for row in body[end:] if row.after_gap] if end and len(body[end - 1].filled) > 1 else []
    if notes and sum(row.after_gap for row in body[1:end]) <= (end - 1) // 2:
        advice = "remove it, or if it belongs to the table, the empty row above it"
        problems.add(Location(file, notes[0].line), f"'{notes[0].filled[0][:40]}' looks like a note; {advice}")
    if end > 1 and _TOTAL.fullmatch(body[end - 1].filled[0]):
        problems.add(Location(file, body[end - 1].line), "this row looks like a total; remove it, or move it up")
