"""The kinds of value that the model is made of."""

from __future__ import annotations

from typing import Any

import attrs

from ..errors import Place
from .nodes import Node, Scalar


class Word(Scalar):
    """A name, or one of a few fixed words."""


class Expr(Scalar):
    """An expression."""


class Text(Scalar):
    """Text for people. In steps, actions and labels, `{...}` in it is an expression."""


class Calls(Scalar):
    """Names separated by commas, each perhaps with arguments: `draw, bet(2)`."""


@attrs.frozen
class Raw:
    """Data whose shape is the designer's own."""

    node: Node


@attrs.frozen(kw_only=True)
class Part:
    """A mapping in a ruleset. A field named `from_` is the key `from`."""

    place: Place


def key(doc: str, default: Any = attrs.NOTHING, *, choices: tuple[str, ...] = (), short: bool = False) -> Any:
    """A key of a Part. The `short` key may be written alone, in place of the whole mapping."""
    metadata = {"doc": doc, "choices": choices, "short": short}
    if default == {}:
        return attrs.field(factory=dict, metadata=metadata)
    return attrs.field(default=default, metadata=metadata)


def keys_of(part: type[Part]) -> dict[str, attrs.Attribute[Any]]:
    return {field.name.rstrip("_"): field for field in attrs.fields(part) if "doc" in field.metadata}
