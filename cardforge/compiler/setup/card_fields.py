"""Describes each field of the cards to the compiler: its type, its values and their order."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from attrs import Factory, define

from ...engine.cards import fields_of
from ..emit.sizes import is_little
from ..expressions.types import WORD, Kind, Type, join_or_any, type_of
from ..world import Field, World
from .deck_checks import truth_warning


@define
class FieldSources:
    """The fields whose values are not all written in the ruleset."""

    worked_out: set[str] = Factory(set)
    in_sheets: set[str] = Factory(set)
    unchanged: list[dict[str, Any]] = Factory(list)
    """Each card's fields before any card was changed. They still give words their order."""


def describe_fields(world: World, sources: FieldSources) -> None:
    cards = world.cards.values()
    types = {"name": join_or_any([WORD, *(type_of(card.name) for card in cards)]), "deck": WORD} | field_types(
        map(fields_of, cards)
    )
    for name, of in types.items():
        world.fields[name] = describe_field(name, of, (getattr(card, name) for card in cards), sources)
        words = [value for value in world.fields[name].ranks if isinstance(value, str)]
        if name not in ("name", "deck") and words != sorted(words):
            world.ranked_words.update(words)


def describe_field(name: str, of: Type, values: Iterable[object], sources: FieldSources) -> Field:
    values = list(values)
    in_order = [*(fields.get(name) for fields in sources.unchanged), *values]
    listed = dict.fromkeys(value for value in in_order if value is not None and is_plain(value))
    # A name is made from fields, and so is open whenever one of them is.
    is_listed = not (sources.worked_out if name == "name" else name in sources.worked_out)
    in_sheet = name in sources.in_sheets
    ranks = {value: rank for rank, value in enumerate(listed)}
    of = of._replace(tag=name) if of.kind is Kind.WORD else of
    return Field(
        of,
        ranks,
        is_closed=is_listed and not in_sheet,
        is_from_sheet=is_listed and in_sheet,
        truth_warning=truth_warning(name, ranks, in_sheet),
        is_on_every_card=None not in values,
        is_light=all(map(is_little, listed)),
    )


def field_types(faces: Iterable[Mapping[str, Any]]) -> dict[str, Type]:
    values: dict[str, list[object]] = {}
    for fields in faces:
        for name, value in fields.items():
            values.setdefault(name, []).append(value)
    return {name: join_or_any(map(type_of, found)) for name, found in values.items()}


def is_plain(value: object) -> bool:
    return all(map(is_plain, value)) if isinstance(value, tuple) else isinstance(value, (int, float, str))
