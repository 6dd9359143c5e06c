"""Reads rows of cards or data from CSV, as spreadsheets save it."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter

from ..errors import Place, Problems, mistake
from .nodes import Entries, Items, Scalar

SUFFIXES = (".csv", ".tsv")

_Row = tuple[int, list[str]]


def read_csv(text: str, file: str) -> Items:
    """Each row becomes a mapping from header to cell. Empty cells are left out."""
    rows = max((_rows(text, file, delimiter) for delimiter in ",;\t"), key=_usual_width)
    if not rows:
        raise mistake(Place(file), "this file is empty")
    header_at = _find_header(rows)
    header_line, header = rows[header_at]
    problems = Problems()
    keys = _keys(header, Place(file, header_line), problems)
    table = Items(Place(file, header_line))
    for line, cells in rows[header_at + 1 :]:
        if cells == header:
            continue
        entries = Entries(Place(file, line))
        for column, cell in enumerate(cells):
            place = Place(file, line, column + 1)
            if cell and (column >= len(keys) or not keys[column]):
                problems.add(place, f"'{cell}' is in a column with no heading")
            elif cell:
                entries[Scalar(keys[column], place)] = Scalar(re.sub(r"^(-?\d+)\.0+$", r"\1", cell), place)
        table.append(entries)
    problems.raise_any()
    return table


def _rows(text: str, file: str, delimiter: str) -> list[_Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows = []
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells and not (reader.line_num == 1 and cells[0].startswith("sep=")):
                rows.append((reader.line_num, cells))
    except csv.Error as error:
        raise mistake(Place(file, reader.line_num), f"this is not CSV: {error}") from None
    return rows


def _usual_width(rows: list[_Row]) -> int:
    widths = Counter(len(cells) for _, cells in rows)
    return max(widths, key=lambda width: (widths[width], width), default=0)


def _find_header(rows: list[_Row]) -> int:
    """Title rows come before the header, and fill only one cell."""
    return next((index for index, (_, cells) in enumerate(rows) if sum(map(bool, cells)) > 1), 0)


def _keys(header: list[str], place: Place, problems: Problems) -> list[str]:
    keys = ["_".join(heading.lower().replace("-", " ").split()) for heading in header]
    for column, key in enumerate(keys):
        if key and key in keys[:column]:
            problems.add(place._replace(column=column + 1), f"two columns are headed '{key}'")
    return keys
