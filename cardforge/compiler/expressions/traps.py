"""Warns of expressions that load, but whose meaning depends on how they happen to be written."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from ...errors import Location
from .code import Code
from .types import FLAG, ZONE, list_of

if TYPE_CHECKING:
    from ..world import World

_MOST_LISTED = 15


def doubt_size(world: World, code: Code, location: Location) -> None:
    """For a list whose length or truth is asked. One that a condition has narrowed is counted on purpose."""
    if code.type == list_of(ZONE) and not code.is_narrowed:
        advice = "for their cards, join the zones with '+'; for the zones, write sum(1 for zone in ...)"
        world.problems.warn(location, f"this counts zones, empty ones too, and not their cards; {advice}")


def doubt_truth(world: World, code: Code, location: Location) -> None:
    doubt_size(world, code, location)
    if code.type == list_of(FLAG) and not code.is_narrowed:
        world.problems.warn(location, "a list is true even if all its items are false; write any(...) or all(...)")
    if code.type.tag and (warning := world.fields[code.type.tag].truth_warning):
        world.problems.warn(location, warning)


def doubt_position(world: World, number: Code, location: Location) -> None:
    """For `position(10)`, where 10 is also one of a field's values among words."""
    for name, field in world.fields.items() if not number.field else ():
        for value, rank in field.ranks.items() if field.type.tag else ():
            if type(value) is int and value != rank and (number.value == value or not number.is_fixed):
                advice = f"for its place as a {name}, which is {rank}, write {_position_in(value, field.ranks)}"
                world.problems.warn(location, f"the position of a plain number such as {value} is itself; {advice}")
                return


def doubt_field(world: World, words: Collection[object], chosen: str, location: Location) -> None:
    """For written words that take their order from one field, though another has them too."""
    ranks = world.fields[chosen].ranks
    for name in world.fields_with(words):
        shared = [value for value in world.fields[name].ranks if value in ranks]
        if any(ranks[first] > ranks[second] for first, second in pairwise(shared)):
            advice = f"to go by {name}, write {_position_in('word', world.fields[name].ranks, is_name=True)}"
            world.problems.warn(location, f"these words go by {chosen}, but {name} has them in another order; {advice}")


def doubt_the_alphabet(world: World) -> None:
    """Text of no known field goes by the alphabet, which is a trap if the rules write out words that a field ranks."""
    written = {*_words_in(world.written)} if world.by_alphabet else set()
    for name, field in world.fields.items() if world.by_alphabet else ():
        words = [word for word in field.ranks if word in written and name not in ("name", "deck")]
        if pair := next((pair for pair in pairwise(words) if pair[0] > pair[1]), None):
            cause = (
                f"text here goes by the alphabet, so {pair[1]!r} is below {pair[0]!r}, though as a {name} it is above"
            )
            for location in world.by_alphabet:
                world.problems.warn(location, f"{cause}; compare {_position_in('word', field.ranks, is_name=True)}")
            return


def _position_in(value: object, ranks: Mapping[Any, int], is_name: bool = False) -> str:
    listed = [*map(repr, ranks)]
    items = ", ".join(listed if len(listed) <= _MOST_LISTED else [*listed[:3], "..."])
    return f"position({value if is_name else repr(value)}, [{items}])"


def _words_in(values: list[Any]) -> Iterator[str]:
    seen = set()
    for value in (waiting := values.copy()):
        if isinstance(value, str):
            yield value
        elif isinstance(value, tuple | dict) and id(value) not in seen:
            seen.add(id(value))
            waiting += [*value, *value.values()] if isinstance(value, dict) else value
