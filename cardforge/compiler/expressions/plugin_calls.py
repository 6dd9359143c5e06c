"""Calls of a plugin's functions and steps."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from typing import Any, get_args, get_origin, get_type_hints

from ...engine.cards import Card
from ...plugins.api import Player
from ..emit.fragments import Fragment, call
from .code import Code
from .types import ANY, CARD, FLAG, NUMBER, PLAYER, WORD, Kind, Type, list_of, loosely
from .values import Values

_TYPES: dict[object, Type] = {int: NUMBER, bool: FLAG, str: WORD, Card: CARD, Player: PLAYER}


def call_function(values: Values, name: str, function: Callable[..., Any], arguments: Sequence[Code]) -> Code:
    texts = [plugin_argument(values, argument) for argument in arguments]
    text = plugin_call(values, name, function, texts)
    try:
        returned = _type_of_annotation(get_type_hints(function).get("return"))
    except (NameError, TypeError):
        returned = ANY
    if returned.kind is Kind.NUMBER:
        return Code(call("as_number", text), NUMBER, grows=True)
    return Code(text, returned)


def plugin_argument(values: Values, code: Code) -> Fragment:
    """A zone, or a bare family of them, arrives as a tuple of cards; a list of zones as a tuple of those."""
    if code.type.kind is not Kind.LIST or code.type.innermost not in (Kind.ZONE, Kind.ZONES):
        return values.contents(code).kept
    each = values.lambda_parameter(code)
    return Fragment("tuple(map(lambda {}: {}, {}))", each.text, plugin_argument(values, each), code.text, may_fail=True)


def plugin_call(values: Values, name: str, function: Callable[..., Any], arguments: Sequence[str]) -> Fragment:
    check_arguments(values, name, function, len(arguments))
    return call("from_plugin", repr(name), values.world.module.constant(function, name), *arguments)


def check_arguments(values: Values, name: str, function: Callable[..., Any], count: int) -> None:
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError as error:
        raise values.mistake(f"wrong arguments for the plugin's '{name}': {error}") from None
    except ValueError:
        pass  # Some built-in callables do not say what they take.


def _type_of_annotation(annotation: object) -> Type:
    inner = [part for part in get_args(annotation) if part not in (..., type(None))]
    if get_origin(annotation) in (list, tuple, Sequence):
        return list_of(loosely(map(_type_of_annotation, inner)))
    if get_origin(annotation) is dict:
        return Type(Kind.TABLE, _type_of_annotation(inner[1]), _type_of_annotation(inner[0]))
    if len(inner) == 1 and inner[0] is not int and type(None) in get_args(annotation):
        return _type_of_annotation(inner[0])
    return _TYPES.get(annotation, ANY)
