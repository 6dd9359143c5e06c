"""Reads the cells of one column, in the ways that spreadsheets spell numbers and flags."""

import re
import unicodedata

from ...errors import Problems
from ..nodes import Scalar, read_value
from .yes_and_no import mark_of

_NUMERAL = re.compile(r"[-+]?[.,]?\d[\d.,' \u2019]*([eE][-+]?\d+)?")
_WHOLE = re.compile(r"([-+]?\d+)(?:[.,](?:0{1,2}|0{4,}))?")
_GROUPED = re.compile(r"([-+]?[1-9]\d{0,2}([.,' \u2019])\d{3}(?:\2\d{3})*)((?!\2)[.,]0+)?")
_DECORATED = re.compile(r"\([\d.,]+\)|[\d.,]+ ?[-%$\u20ac\xa3\xa5]|-?[$\u20ac\xa3\xa5] ?-?[\d.,]+|-?inf")
_NO_VALUE = re.compile(r"[-?\u2013\u2014]+|n/?a|nan|null|none", re.IGNORECASE)
_FAILED_FORMULA = re.compile(r"#(N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|ERROR!|#{2,})|Err:\d+")
_FLAG_PAIRS = (("WAHR", "FALSCH"), ("VRAI", "FAUX"), ("VERDADERO", "FALSO"), ("VERO", "FALSO"), ("WAAR", "ONWAAR"))


def read_column(field: str, cells: list[Scalar], flaws: Problems) -> list[Scalar]:
    """A cell has no quotes to say that it is text, so its column decides. One with flaws is all text."""
    distinct = set(filter(None, cells))
    failed = set(filter(_FAILED_FORMULA.fullmatch, distinct))
    for cell in cells if failed else ():
        if cell in failed:
            flaws.add(cell, f"'{cell}' is a spreadsheet's error; mend the formula and save again")
    values = cells
    if field != "name":
        values = _by_kind(cells, distinct - failed, flaws)
        for value in values if field != "copies" and not flaws.found else ():
            if value[:1] in "+-.0123456789":
                with flaws.gathering():
                    read_value(value)
    if field == "name" or flaws.found:
        return [Scalar(cell, cell.location, quoted=True) for cell in cells]
    return values


def read_flags(cells: list[Scalar], problems: Problems) -> list[Scalar]:
    for cell in cells:
        if cell and mark_of(cell) is None:
            problems.add(cell, f"'{cell[:40]}' is among the deck's 'flags', but is neither yes nor no; write Y or N")
    return [Scalar("true" if mark_of(cell) else "false", cell.location) for cell in cells]


def _by_kind(cells: list[Scalar], distinct: set[Scalar], flaws: Problems) -> list[Scalar]:
    for true, false in _FLAG_PAIRS:
        if distinct <= {true, false}:
            return [cell and Scalar("true" if cell == true else "false", cell.location) for cell in cells]
    values = {_in_ascii(cell) for cell in distinct if not _NO_VALUE.fullmatch(cell)}
    if values and all(_NUMERAL.fullmatch(value) or _DECORATED.fullmatch(value) for value in values):
        return [cell and _number(cell, flaws) for cell in cells]
    return [cell and _among_words(cell) for cell in cells]


def _in_ascii(cell: str) -> str:
    text = re.sub("[\uff01-\uff5e]", lambda wide: unicodedata.normalize("NFKC", wide[0]), cell)
    return "-" + text[1:] if text[0] in "\u2212\u2013" else text


def _number(cell: Scalar, problems: Problems) -> Scalar:
    text = _in_ascii(cell)
    if text == "-" or cell == "\u2014":
        return Scalar("", cell.location)
    if whole := _WHOLE.fullmatch(text):
        return Scalar(whole[1], cell.location)
    if grouped := _GROUPED.fullmatch(text):
        digits = grouped[1].replace(grouped[2], "")
        if grouped[2] in ".," and grouped[1].count(grouped[2]) == 1 and not grouped[3]:
            problems.add(cell, f"'{cell}' may be {digits} or a fraction; write it without the '{grouped[2]}'")
        return Scalar(digits, cell.location)
    if _NO_VALUE.fullmatch(cell):
        problems.add(cell, f"'{cell}' is in a column of numbers; leave the cell empty, or write a number")
    elif _DECORATED.fullmatch(text):
        problems.add(cell, f"'{cell}' is not a plain number; write only its digits, after a '-' if it is negative")
    elif re.fullmatch(r"[-+]?\d*,\d+|[-+]?[\d.,]+[eE][-+]?\d+", text):
        problems.add(cell, f"'{cell}' is not a plain number; write it in digits, or a list with ', '")
    return Scalar(text, cell.location)


def _among_words(cell: Scalar) -> Scalar:
    if whole := _WHOLE.fullmatch(_in_ascii(cell)):
        return Scalar(whole[1], cell.location)
    return Scalar(cell, cell.location, quoted=cell.is_null or bool(_NUMERAL.fullmatch(cell)))
