"""Turns a deck list, which is names with their counts, into cards."""

from collections.abc import Mapping
from typing import Any

from ...engine.cards import Card
from ...engine.wording import spell
from ...errors import suggestion
from .runtime import fail, short


def deck_list(cards: Mapping[str, Card], lists: Any, chosen: object) -> tuple[Card, ...]:
    """`lists` is a table of lists, or a sheet whose first column names the cards and whose others are lists."""
    if isinstance(lists, tuple) and all(isinstance(row, dict) for row in lists):
        lists, chosen = _by_column(lists), "_".join(str(chosen).casefold().split())
    if not isinstance(lists, dict) or not all(isinstance(one, dict) for one in lists.values()):
        fail("deck lists are a sheet, or a table such as {rush: {Imp: 4, Bolt: 2}}")
    if chosen not in lists:
        fail(f"there is no deck list '{spell(chosen)}'{suggestion(str(chosen), lists)}")
    found: list[Card] = []
    for name, copies in lists[chosen].items():
        if str(name) not in cards:
            fail(f"the deck list '{chosen}' has '{name}', but no card is named so{suggestion(str(name), cards)}")
        if type(copies) is not int or copies < 0:
            fail(f"the deck list '{chosen}' needs a whole number, 0 or more, for '{name}', not '{spell(copies)}'")
        found += [cards[str(name)]] * (len(short(range(len(found) + copies))) - len(found))
    return tuple(found)


def _by_column(rows: tuple[dict[str, Any], ...]) -> dict[str, dict[Any, Any]]:
    lists: dict[str, dict[Any, Any]] = {}
    names = next((heading for row in rows for heading in row), None)
    for row in rows:
        for heading, copies in row.items():
            if heading != names and copies is not None:
                own, name = lists.setdefault(heading, {}), row.get(names or "")
                if name in own:
                    fail(f"the deck list '{heading}' has '{name}' twice")
                own[name] = copies
    return lists
