"""Reads rows from CSV, as spreadsheets save it."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from ...errors import Location, RulesetError, mistake
from .rows import SAMPLE_ROWS, Row, Rows, checked_rows, find_headings

_DELIMITERS = ",;\t|"


def csv_rows(text: str, file: str) -> Rows:
    if stated := re.match(r'"?sep=(.)"?[,;\t]*\n', text):
        text, delimiter = text[stated.end() - 1 :], stated[1]
    else:
        delimiter = max(_DELIMITERS, key=lambda delimiter: _fit(text, delimiter))
    return checked_rows(file, list(_rows(text, file, delimiter)) if text.strip(f'{_DELIMITERS}" \n') else [], delimiter)


def _rows(text: str, file: str, delimiter: str) -> Iterator[Row]:
    unpadded = re.sub(rf'(?<!")" +(?={re.escape(delimiter)}|$)', '"', text, flags=re.MULTILINE)
    reader = csv.reader(io.StringIO(unpadded), delimiter=delimiter, skipinitialspace=True, strict=True)
    lines, line, after_gap = text.split("\n"), 1, False
    try:
        for cells in reader:
            row = Row(line, [cell.strip() for cell in cells], after_gap, lines[line - 1])
            line, after_gap = reader.line_num + 1, not any(row.cells)
            if not after_gap:
                yield row
    except csv.Error:
        cause = f"a quote in this row is not closed where its cell ends, within {csv.field_size_limit():,} characters"
        raise mistake(Location(file, line), f'{cause}; write a quote inside quotes as ""') from None


def _fit(text: str, delimiter: str) -> tuple[bool, bool, float, int]:
    """The right delimiter splits the headings, and the rows below into as many cells."""
    rows: list[Row] = []
    with suppress(RulesetError):
        for row in islice((row for row in _rows(text, "", delimiter) if not row.is_comment), SAMPLE_ROWS):
            rows.append(row)
    if not rows:
        return False, False, 0, 0
    headings, *body = rows[find_headings(rows) :]
    width = len(headings.cells)
    return headings.has_name, width > 1, sum(len(row.cells) == width for row in body) / (len(body) or 1), width
