"""The kinds of value that the model is made of."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, ClassVar, TypeVar, cast, dataclass_transform

import attrs

from ..errors import Location
from .nodes import Node, Scalar

T = TypeVar("T")


class Word(Scalar):
    """A name, or one of a few fixed words."""


class Expr(Scalar):
    """An expression."""


class Text(Scalar):
    """Text for people. In steps, actions and labels, `{...}` in it is an expression."""


class Caption(Text):
    """Text that may be empty, as `""`."""


class Calls(Scalar):
    """Names separated by commas, each perhaps with arguments: `draw, bet(2)`."""


@attrs.frozen
class Raw:
    """Data whose shape is the designer's own."""

    node: Node


@dataclass_transform(kw_only_default=True, frozen_default=True)
def part(declared: type[T]) -> type[T]:
    """A frozen attrs class with none of the extras, which for the whole model would slow every start."""
    return attrs.frozen(declared, kw_only=True, eq=False, repr=False, slots=False, match_args=False)


@part
class Part:
    """A mapping in a ruleset. A field named `from_` is the key `from`."""

    __attrs_attrs__: ClassVar[Any]
    location: Location


def key(doc: str, default: Any = attrs.NOTHING, *, choices: tuple[str, ...] = (), short: bool = False) -> Any:
    """A key of a Part. The `short` key may be written alone, in place of the whole mapping."""
    metadata = {"doc": doc, "choices": choices, "short": short}
    if default == {}:
        return attrs.field(factory=dict, metadata=metadata)
    return attrs.field(default=default, metadata=metadata)


def is_part(kind: object) -> bool:
    return isinstance(kind, type) and issubclass(kind, Part)


def _keys_of(kind: type[Part]) -> Mapping[str, attrs.Attribute[Any]]:
    attrs.resolve_types(kind)
    return {field.name.rstrip("_"): field for field in attrs.fields(kind) if "doc" in field.metadata}


keys_of = cast("Callable[[type[Part]], Mapping[str, attrs.Attribute[Any]]]", cache(_keys_of))
