"""Compiles `x in items` for a loop in which the items do not change: they are made into a set, once."""

from __future__ import annotations

import re

from .code import Code, Reuse
from .comprehensions import Loop
from .types import ANY, NUMBER, Kind, list_of
from .values import Values

_FIELD_OF_A_CARD = re.compile(r"(\w+)\.(\w+)")


def through_a_set(values: Values, item: Code, items: Code, reuse: Reuse) -> tuple[Code, Code]:
    """What to look for, and the set to look in."""
    fresh = values.world.module.fresh
    if isinstance(loop := items.loop, Loop) and (numbered := _numbered(values, item, loop.item)):
        wanted, each = numbered
        numbers = loop.reduced("numbers", ANY, "found = set()", [f"found.add({each})"], "found")
        return Code(wanted, NUMBER), Code(reuse.once(numbers.text, fresh), list_of(NUMBER), small=True)
    return item, Code(reuse.once(f"{{*{values.counted(items).text}}}", fresh), items.type, small=True)


def _numbered(values: Values, one: Code, other: Code) -> tuple[str, str] | None:
    """Where both are the same field of a card, and it holds lists: numbers for them, which are quicker to hash."""
    world = values.world
    first, second = _FIELD_OF_A_CARD.fullmatch(one.text), _FIELD_OF_A_CARD.fullmatch(other.text)
    if not (first and second and first[2] == second[2] in world.fields and one.type.kind is Kind.LIST):
        return None
    numbers: dict[object, int] = {}
    by_card = tuple(numbers.setdefault(getattr(card, first[2]), len(numbers)) for card in world.cards.values())
    table = world.module.constant(by_card, f"{first[2]} number")
    return f"{table}[{first[1]}._order]", f"{table}[{second[1]}._order]"
