"""Refuses the mistakes in a list of cards that would otherwise give other cards without a word."""

import re
from collections.abc import Collection, Container, Iterator

from ...errors import Problem, mistake
from ...ruleset.model import Deck
from ...ruleset.nodes import Entries, Items, Node, Scalar, flag_of, respellings
from ...ruleset.sheets.yes_and_no import mark_of

_COUNTS = ("count", "quantity", "qty", "amount", "copy", "times")
_SPAN = re.compile(r"\d+ ?(-|\u2013|to|\.\.+) ?\d+|range\(.*\)")


def respelt_values(rows: Items) -> Iterator[Problem]:
    columns: dict[str, list[Node]] = {}
    for row in rows:
        for field, value in row.items() if isinstance(row, Entries) else ():
            columns.setdefault(field, []).append(value)
    return (problem for field, values in columns.items() if field != "name" for problem in respellings(values))


def likely_counts(rows: Items, deck: Deck) -> Iterator[tuple[str, Problem]]:
    """The fields that look like a card's number of copies."""
    keys = {key: key for row in reversed(rows) if isinstance(row, Entries) for key, _ in row.pairs()}
    for name, key in keys.items() if not deck.copies else ():
        if name.casefold() in _COUNTS:
            yield str(name), Problem(*key.location, f"no rule uses '{name}'; for how many there are, write 'copies'")


def truth_warning(field: str, values: Collection[object], is_in_sheet: bool) -> str:
    """What to say of a field that is tested for truth, if its values are ways to write yes and no."""
    words = [value for value in values if isinstance(value, str)]
    noes = [word for word in words if mark_of(word) is False and flag_of(word) is None]
    if not noes or 2 * sum(mark_of(word) is not None for word in words) <= len(words):
        return ""
    advice = f"give its deck 'flags: [{field}]'" if is_in_sheet else "write true and false, or compare it with '=='"
    return f"the {field} '{noes[0]}' is text, and so counts as true here; {advice}"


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
