"""Counts all that is inside nested lists and long text against the limits."""

from typing import Any, TypeVar

from ...engine.cards import Card, by_name
from ...engine.position import Position
from ...engine.program import MAX_STEPS
from .runtime import fail, out_of_steps

T = TypeVar("T")

TOO_BIG = f"this is past the limit of {MAX_STEPS:,} items, counting all that is in its lists and texts"

_CHARACTERS_AN_ITEM = 10
_SCANNED_A_STEP = 10
_ITEMS_A_LIST = 4
_LITTLE = 500
_CONTAINERS = (tuple, list, dict)


def scanned(s: Position, value: T) -> T:
    """A value that is compared or kept, which Python does much faster than it runs a step."""
    items, parts = measure(value)
    return _charged(s, value, items, parts + items // _SCANNED_A_STEP)


def written(s: Position, value: T) -> T:
    """A value that is put into words, or made anew."""
    items, parts = measure(value)
    return _charged(s, value, items, parts + items)


def written_with(s: Position, words: object, values: T) -> T:
    """The values for a template, whose own words count too."""
    written(s, words)
    return values


def is_little(value: object) -> bool:
    """Whether it is not worth counting."""
    return measure(value, _LITTLE)[0] <= _LITTLE


def measure(value: object, most: int = MAX_STEPS) -> tuple[int, int]:
    """How many items a value has, inner ones too, and how many were looked at singly. It stops past `most`."""
    parts: list[Any] = [value]
    items = 0
    for part in parts:
        if isinstance(part, str):
            items += len(part) // _CHARACTERS_AN_ITEM
        elif isinstance(part, Card):
            items += len(part.name) // _CHARACTERS_AN_ITEM
        elif isinstance(part, _CONTAINERS):
            inner = [*part, *part.values()] if isinstance(part, dict) else part
            items += len(part) + _ITEMS_A_LIST
            kinds = {*map(type, inner)}
            if kinds == {str}:
                items += sum(map(len, inner)) // _CHARACTERS_AN_ITEM
            elif len(kinds) == 1 and isinstance(inner[0], Card):
                items += sum(map(len, map(by_name, inner))) // _CHARACTERS_AN_ITEM
            elif any(issubclass(kind, (str, Card, *_CONTAINERS)) for kind in kinds):
                parts += inner
        if items > most:
            break
    return items, len(parts) - 1


def _charged(s: Position, value: T, items: int, steps: int) -> T:
    if items > MAX_STEPS:
        fail(TOO_BIG)
    s.fuel -= steps
    if s.fuel < 0:
        out_of_steps()
    return value
