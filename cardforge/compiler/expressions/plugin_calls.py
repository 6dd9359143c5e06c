"""Calls of a plugin's functions and steps."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any, get_args, get_origin, get_type_hints

from ...engine.cards import Card
from ...plugins.api import Player
from ..emit.fragments import Fragment, call
from .code import Code
from .converter import Converter
from .types import ANY, CARD, FLAG, NUMBER, PLAYER, WORD, Kind, Type, join_or_any, list_of

_TYPES: dict[object, Type] = {int: NUMBER, bool: FLAG, str: WORD, Card: CARD, Player: PLAYER}


def call_function(at: Converter, name: str, function: Callable[..., Any], arguments: Sequence[Code]) -> Code:
    texts = [plugin_argument(at, argument) for argument in arguments]
    text = plugin_call(at, name, function, texts)
    try:
        returned = _type_of_annotation(get_type_hints(function).get("return"))
    except (NameError, TypeError):
        returned = ANY
    if returned.kind is Kind.NUMBER:
        return Code(call("as_number", text), NUMBER, unchecked=True)
    return Code(text, returned)


def plugin_argument(at: Converter, code: Code) -> Fragment:
    """A value as a plugin gets it: one zone or several as a tuple of cards, a list of zones as a tuple of those."""
    if code.type.kind is not Kind.LIST or code.type.innermost not in (Kind.ZONE, Kind.ZONES):
        return at.contents(code).kept
    each = at.lambda_parameter(code)
    return Fragment("tuple(map(lambda {}: {}, {}))", each.text, plugin_argument(at, each), code.text, may_fail=True)


def plugin_call(at: Converter, name: str, function: Callable[..., Any], arguments: Sequence[str]) -> Fragment:
    check_arguments(at, name, function, len(arguments))
    return call("from_plugin", repr(name), at.world.module.constant(function, name), *arguments)


def check_arguments(at: Converter, name: str, function: Callable[..., Any], count: int) -> None:
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError as error:
        raise at.mistake(f"wrong arguments for the plugin's '{name}': {error}") from None
    except ValueError:
        pass  # Some built-in callables do not say what they take.


def _type_of_annotation(annotation: object) -> Type:
    inner = [part for part in get_args(annotation) if part not in (..., type(None))]
    if get_origin(annotation) in (list, tuple, Sequence):
        return list_of(join_or_any(map(_type_of_annotation, inner)))
    if get_origin(annotation) is dict:
        return Type(Kind.TABLE, _type_of_annotation(inner[1]), _type_of_annotation(inner[0]))
    if len(inner) == 1 and inner[0] is not int and type(None) in get_args(annotation):
        return _type_of_annotation(inner[0])
    return _TYPES.get(annotation, ANY)
