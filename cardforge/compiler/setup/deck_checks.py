"""Refuses the mistakes in a list of cards that would otherwise give other cards without a word."""

import re
from collections.abc import Container

from ...errors import Problems, mistake
from ...ruleset.model import Deck
from ...ruleset.nodes import Entries, Items, Node, Scalar, flag_of

_OTHER_WORDS_FOR_COPIES = ("count", "qty", "quantity", "copy", "number_of_copies", "how_many")
_SPAN = re.compile(r"\d+ ?(-|\u2013|to|\.\.+) ?\d+|range\(.*\)")


def check_spreadsheet(sheet: Items, deck: Deck) -> None:
    rows = [row for row in sheet if isinstance(row, Entries)]
    headings: dict[str, Scalar] = {key: key for row in rows for key, _ in row.pairs()}
    if not rows:
        raise mistake(sheet, "there are no cards below these headings")
    if len(headings) == 1 and "name" not in headings and not (deck.name or deck.each):
        raise mistake(sheet, "a list of cards starts with a row of headings; put 'name' above this")
    for word in _OTHER_WORDS_FOR_COPIES if "copies" not in headings and deck.copies is None else ():
        if word in headings:
            advice = "head it 'copies' if it is how many there are of each card, or else give the deck 'copies: 1'"
            raise mistake(headings[word], f"the column '{word}' is unclear; {advice}")
    problems, spellings = Problems(), dict[tuple[str, str], Scalar]()
    for row in rows:
        if "name" in headings and "name" not in row and not deck.name:
            problems.add(row, "this row has no name")
        for heading, cell in row.items():
            if heading != "name" and isinstance(cell, Scalar) and flag_of(cell) is None:
                first = spellings.setdefault((heading, " ".join(cell.casefold().split())), cell)
                if first != cell:
                    problems.add(cell, f"'{cell}' is '{first}' on line {first.location.line}; spell them alike")
    problems.raise_any()


def check_written_rows(rows: Items, deck: Deck) -> None:
    keys = [key for row in rows if isinstance(row, Entries) for key, _ in row.pairs()]
    for key in keys:
        if key.lower() in ("name", "copies") and not key.islower():
            raise mistake(key, f"write '{key.lower()}' in small letters")
    one_key_each = all(isinstance(row, Entries) and len(row) == 1 for row in rows)
    if one_key_each and len(set(keys)) == len(rows) > 1 and "name" not in keys and not deck.name:
        raise mistake(keys[0], f"this makes '{keys[0]}' a field; write a card as {{name: {keys[0]}, copies: 2}}")


def check_values(values: Node, names: Container[str]) -> None:
    """Refuses a list under `each` that would be misread. `names` are those that an expression could use here."""
    if isinstance(values, Scalar) and re.fullmatch(r"[^\W\d]\w*(, *\w+)+", values):
        if values.partition(",")[0] not in names:
            raise mistake(values, f"put a list in brackets: [{values}]")
    elif isinstance(values, Items):
        spans = [one for one in values if isinstance(one, Scalar) and not one.quoted and _SPAN.fullmatch(one)]
        if spans and not len(spans) == len(values) > 1:
            advice = "list each number, or write range(2, 11) + ['J', 'Q']; if it is text, put it in quotes"
            raise mistake(spans[0], f"'{spans[0]}' would be one value; {advice}")
