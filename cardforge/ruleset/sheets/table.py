"""Makes a table of a sheet's rows: finds its headings, leaves out what is skipped, and reads each column."""

import keyword
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...errors import Location, Problem, Problems, mistake, suggestion
from ..model import SheetKeys
from ..nodes import Entries, Items, Scalar, folded, respellings
from .cells import read_column, read_flags
from .doubts import refuse_footer
from .rows import Row, Rows, find_headings

_TAKEN_NAMES = ("deck", "define", "procedures", "me", "true", "false")
_ROW_NUMBERS = re.compile(r"(\d{1,9})(?: *(?:to|-) *(\d{1,9}))?")


class Sheet(NamedTuple):
    """A table, and how it was read."""

    table: Items
    """For each row, its cells by field. Empty ones are left out."""
    rows: Rows
    heading_row: Row
    body: Sequence[Row]
    headings: dict[str, Scalar]
    """By field."""
    flaws: dict[str, list[Problem]]
    """Why a field's column could be read only as text, which matters once a rule uses it."""


def plain_table(rows: Rows) -> Items:
    """A table for `data` or a plugin, any of whose columns may be used."""
    sheet = read_sheet(rows, None)
    Problems([problem for flaws in sheet.flaws.values() for problem in flaws]).raise_any()
    return sheet.table


def read_sheet(rows: Rows, keys: SheetKeys | None) -> Sheet:
    """With a deck's `keys`, each field gets a name that expressions can use."""
    heading_row, body = _split(rows, keys)
    headings, problems = heading_row.located(rows.file), Problems()
    fields = [Scalar("_".join(one.lower().replace("-", " ").split()), one.location) for one in headings]
    flaws: dict[str, list[Problem]] = {}
    if keys:
        fields = _named_by(keys, headings, _as_names(fields))
    for field in [*_repeated(fields)]:
        advice = "; choose one with the deck's 'columns'" if keys else ""
        flaws[field] = [Problem(*field.location, f"two columns are headed '{field}'{advice}")]
    fields = _told_apart(fields)
    refuse_footer(body, rows.file, problems, has_keys=keys is not None)
    table = Items(Location(rows.file, heading_row.line), [Entries(Location(rows.file, row.line)) for row in body])
    columns = _columns(rows, body, len(fields), problems)
    flags = _flags(keys, fields) if keys else ()
    for field, cells in zip(fields, columns, strict=True):
        if field:
            own = Problems()
            values = read_flags(cells, problems) if field in flags else read_column(field, cells, own)
            flaws[field] = [
                *flaws.get(field, ()),
                *own.found,
                *(respellings(values) if keys and field != "name" else ()),
            ]
            for entries, value in zip(table, values, strict=True):
                if value and isinstance(entries, Entries):
                    entries[field] = value
    problems.raise_any()
    by_field = {str(field): heading for field, heading in zip(fields, headings, strict=True) if field}
    return Sheet(table, rows, heading_row, body, by_field, {field: own for field, own in flaws.items() if own})


def _split(rows: Rows, keys: SheetKeys | None) -> tuple[Row, list[Row]]:
    kept = [row for row in _unskipped(rows.rows, keys.skip if keys else ()) if not row.is_comment]
    if keys and keys.headings is not None:
        if (headings := next((row for row in rows.rows if row.line == keys.headings), None)) is None:
            raise mistake(keys, f"'headings' is {keys.headings}, but that row of the sheet is empty")
    elif kept:
        named = {heading.casefold() for heading in keys.columns.values()} if keys else set()
        with_names = (row for row in kept if named and named <= {*map(str.casefold, row.cells)})
        headings = next(with_names, None) or kept[find_headings(kept)]
    else:
        raise mistake(keys or Location(rows.file), "'skip' leaves no row of the sheet")
    return headings, [row for row in kept if row.line > headings.line and row.filled != headings.filled]


def _unskipped(rows: Sequence[Row], skips: Sequence[Scalar]) -> Sequence[Row]:
    by_start: dict[str, list[int]] = {}
    for row in rows if skips else ():
        by_start.setdefault(folded(row.filled[0]), []).append(row.line)
    skipped: set[int] = set()
    for skip in skips:
        if not skip.quoted and (span := _ROW_NUMBERS.fullmatch(skip)):
            skipped.update(range(int(span[1]), min(int(span[2] or span[1]), rows[-1].line) + 1))
        elif lines := by_start.get(folded(skip)):
            skipped.update(lines)
        else:
            raise mistake(skip, f"no row starts with '{skip}'{suggestion(skip, (row.filled[0] for row in rows))}")
    return [row for row in rows if row.line not in skipped]


def _as_names(fields: Sequence[Scalar]) -> list[Scalar]:
    """A heading that could not be a name loses its signs, or gets a '_'. One that could be keeps it for itself."""

    def is_name(text: str) -> bool:
        return text.isidentifier() and text[0] != "_" and not keyword.iskeyword(text) and text not in _TAKEN_NAMES

    names: list[Scalar] = []
    for field in fields:
        name = str(field)
        if field and not is_name(field):
            name = "_".join(
                "".join(one if f"a{one}".isidentifier() else " " for one in field).replace("_", " ").split()
            )
            name = name if name[:1].isidentifier() else f"column_{name or len(names) + 1}"
            name += "" if is_name(name) and name not in fields else "_"
        names.append(Scalar(name, field.location))
    return names


def _named_by(keys: SheetKeys, headings: Sequence[Scalar], fields: Sequence[Scalar]) -> list[Scalar]:
    """A column that loses its name to another gets a '_' after it."""
    named = [Scalar(f"{one}_", one.location) if one in keys.columns else one for one in fields]
    known = [*map(folded, headings), *_told_apart(fields)]
    for field, heading in keys.columns.items():
        if (wanted := folded(heading)) not in known:
            raise mistake(heading, f"no column is headed '{heading}'{suggestion(heading, filter(None, headings))}")
        if named[index := known.index(wanted) % len(fields)] in keys.columns:
            raise mistake(heading, f"this column is '{named[index]}' already; copy it under the deck's 'fields'")
        named[index] = Scalar(field, field.location)
    return named


def _repeated(fields: Sequence[Scalar]) -> Iterator[Scalar]:
    return (field for index, field in enumerate(fields) if field and field in fields[:index])


def _told_apart(fields: Sequence[Scalar]) -> list[Scalar]:
    names: list[Scalar] = []
    for field in fields:
        numbered = (Scalar(f"{field}_{number}", field.location) for number in range(2, len(fields) + 2))
        names.append(
            next(one for one in numbered if one not in (*names, *fields)) if field and field in names else field
        )
    return names


def _columns(rows: Rows, body: Sequence[Row], width: int, problems: Problems) -> list[list[Scalar]]:
    """A cell past the last heading has most likely been pushed there by a comma in another."""
    columns: list[list[Scalar]] = [[] for _ in range(width)]
    for row in body:
        cells = row.located(rows.file)
        if stray := next(filter(None, cells[width:]), None):
            advice = f"add one, or put a cell that has '{rows.delimiter}' in double quotes"
            problems.add(stray, f"'{stray[:40]}' is in a column with no heading; {advice}")
        empty = Scalar("", Location(rows.file, row.line))
        for index, column in enumerate(columns):
            column.append(cells[index] if index < len(cells) else empty)
    return columns


def _flags(keys: SheetKeys, fields: Sequence[Scalar]) -> Sequence[str]:
    for flag in keys.flags:
        if flag not in fields:
            raise mistake(flag, f"the sheet has no field '{flag}'{suggestion(flag, filter(None, fields))}")
    return keys.flags
