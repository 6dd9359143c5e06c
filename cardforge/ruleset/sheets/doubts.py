"""Finds what looks wrong in a sheet, and names the key that settles it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ...errors import Location, Problem, Problems
from ..nodes import Entries, Scalar
from .rows import Row

if TYPE_CHECKING:
    from .table import Sheet

_TOTAL = re.compile(r"((grand|sub) ?)?totals?:?|sum:?", re.IGNORECASE)
_ANY_TOTAL = re.compile(
    r"\b((sub|sous|zwischen)-?)?(totals?|totale|totaal|totalt|sum|summe|suma|somme|soma|gesamt\w*|insgesamt|razem|"
    "\u0438\u0442\u043e\u0433\u043e|\u0432\u0441\u0435\u0433\u043e|\u5408\u8a08|\u603b\u8ba1|\u5408\u8ba1)\\b",
    re.IGNORECASE,
)
_NOTE = re.compile(r"(notes?|nb|todo|version|comment)\b.*:|//|\*|-{2}|={2}", re.IGNORECASE)
_COUNTS = (
    "count qty qnt quant quantity copy copies amount amt freq frequency many times multiples duplicates dupes print "
    "anzahl anz menge st\xfcck kopien exemplare quantit\xe9 quantite qt\xe9 qte exemplaires cantidad cant copias "
    "quantit\xe0 copie quantidade qtd qtde c\xf3pias aantal antal antall ilo\u015b\u0107 liczba sztuk po\u010det darab "
    "m\xe4\xe4r\xe4 adet \u043a\u043e\u043b \u043a\u043e\u043b\u0438\u0447\u0435\u0441\u0442\u0432\u043e "
    "\u6570\u91cf \u679a\u6570 \u5f20\u6570 \uc218\ub7c9"
)
_COUNTS_OR_NUMBERS = "# n x no nr nb num number nombre numero n\xfamero cards total deck"


def refuse_footer(body: Sequence[Row], file: str, problems: Problems, has_keys: bool) -> None:
    """A sum or a note below the table would be read as one more row."""
    end = len(body)
    while end > 1 and len(body[end - 1].filled) == 1:
        end -= 1
    notes = [row for row in body[end:] if row.after_gap] if end and len(body[end - 1].filled) > 1 else []
    if notes and sum(row.after_gap for row in body[1:end]) <= (end - 1) // 2:
        advice = f"{how_to_skip(notes[0]) if has_keys else 'remove it'}, or if it is a row, the empty one above it"
        problems.add(Location(file, notes[0].line), f"'{notes[0].filled[0][:40]}' looks like a note; {advice}")
    if end > 1 and _TOTAL.fullmatch((last := body[end - 1]).filled[0]):
        advice = how_to_skip(last) if has_keys else "remove it"
        problems.add(Location(file, last.line), f"this row looks like a total; {advice}, or move it up")


def how_to_skip(row: Row) -> str:
    is_plain = re.fullmatch(r"[^\W\d][\w ]{0,39}", row.filled[0])
    return f"give the deck 'skip: [{row.filled[0] if is_plain else row.line}]'"


def doubtful_rows(sheet: Sheet) -> Iterator[Problem]:
    file, headings = sheet.rows.file, sheet.heading_row
    above = [row for row in sheet.rows.rows if row.line < headings.line and not headings.has_name]
    for row in above:
        if row.is_comment and len(row.filled) >= len(headings.filled) > 1:
            cause = "this row is skipped for its '# ', and the one below is read as the headings"
            yield Problem(file, row.line, 1, f"{cause}; if it has them, give the deck 'headings: {row.line}'")
    widths = sorted(len(row.filled) for row in sheet.body)
    usual, sums = widths[len(widths) * 2 // 3] if widths else 0, _Sums()
    for row in sheet.body:
        is_short, is_sum = len(row.filled) < usual, sums.is_one(row)
        if (_ANY_TOTAL.search(row.filled[0]) and (is_short or is_sum)) or (
            is_sum and is_short and row is sheet.body[-1]
        ):
            what = "a total"
            sums = _Sums()
        elif (len(row.filled) == 1 < usual) or (is_short and _NOTE.match(row.filled[0])):
            what = "a title or a note"
        else:
            sums.add(row)
            continue
        advice = f"{how_to_skip(row)}, or fill in more of its cells if it is a card"
        yield Problem(file, row.line, 1, f"'{row.filled[0][:40]}' is read as a card, but looks like {what}; {advice}")


class _Sums:
    """Each column's total so far."""

    def __init__(self) -> None:
        self._totals: dict[int, int] = {}
        self._rows = 0

    def add(self, row: Row) -> None:
        self._rows += 1
        for column, number in _numbers(row).items():
            self._totals[column] = self._totals.get(column, 0) + number

    def is_one(self, row: Row) -> bool:
        numbers = _numbers(row)
        return self._rows > 1 and any(numbers.values()) and numbers.items() <= self._totals.items()


def _numbers(row: Row) -> dict[int, int]:
    return {column: int(cell) for column, cell in enumerate(row.cells) if re.fullmatch("[0-9]{1,15}", cell)}


def likely_counts(sheet: Sheet) -> Iterator[tuple[str, Problem]]:
    """The fields that look like each card's number of copies. Under a vague heading, serial numbers do not."""
    for field, heading in sheet.headings.items():
        cells = [row[field] for row in sheet.table if isinstance(row, Entries) and field in row]
        numbers = [found[1] for cell in cells if (found := re.fullmatch(r"x? ?([0-9]{1,4}) ?x?", str(cell)))]
        words = {*re.findall(r"[^\W\d_]+|#", heading.casefold())} - {"of", "in", "per", "de", "the"}
        is_serial = len(numbers) > 2 and len({*numbers}) == len(numbers) and numbers == sorted(numbers, key=int)
        is_vague = words and words <= {*_COUNTS_OR_NUMBERS.split()} and not is_serial
        if numbers and 2 * len(numbers) > len(cells) and (is_vague or words & {*_COUNTS.split()}):
            advice = f"give the deck 'columns: {{copies: {_in_yaml(heading)}}}', or 'copies: 1' if there is one of each"
            yield field, Problem(*heading.location, f"'{heading}' looks like how many there are of each card; {advice}")


def lone_heading(sheet: Sheet) -> Iterator[tuple[str, Problem]]:
    """A list of names may have no heading at all."""
    for field, heading in sheet.headings.items() if len(sheet.headings) == 1 else ():
        advice = f"if it is a card, put 'name' above it; if not, give the deck 'columns: {{name: {_in_yaml(heading)}}}'"
        yield field, Problem(*heading.location, f"'{heading}' is read as a heading; {advice}")


def _in_yaml(heading: Scalar) -> str:
    return heading if re.fullmatch(r"\w[\w ]*", heading) else '"' + " ".join(heading.split()).replace('"', '\\"') + '"'
