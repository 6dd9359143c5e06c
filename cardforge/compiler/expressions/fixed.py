"""Runs expressions while the game loads: for decks, zones and the first values of variables."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, NamedTuple

from ...engine.program import MAX_STEPS
from ...errors import mistake
from ...ruleset.nodes import Items, Node, Scalar, read_value
from ..emit.module import Module
from .code import Scope
from .syntax import Parsed
from .types import CARDS, Type

if TYPE_CHECKING:
    from .expressions import Expressions

SPAN = re.compile(r"(-?\d+) +to +(-?\d+)")
"""A range with both its ends: `1 to 6`."""


class Fixed(NamedTuple):
    """An expression that can be run at load. `run` takes a value for each name that it was given, in order."""

    run: Callable[..., Any]
    type: Type


def run_at_load(module: Module, name: str) -> Callable[..., Any]:
    function, budget = module[name], SimpleNamespace(fuel=MAX_STEPS)

    def run(*arguments: object) -> Any:
        try:
            return function(budget, *arguments)
        except Exception as error:
            raise module.locate(error) from error

    return run


def fixed_function(
    expressions: Expressions,
    source: Scalar | Parsed,
    names: Mapping[str, Type],
    is_text: bool = False,
    sees_decks: bool = False,
) -> Fixed:
    world = expressions.world
    bound = {name: world.local(name, of) for name, of in names.items()}
    decks = {name: world.fixed(cards, name, CARDS) for name, cards in world.decks.items()} if sees_decks else {}
    scope = Scope(decks | bound)
    if is_text and isinstance(source, Scalar):
        code = expressions.text(source, scope)
    else:
        code = expressions.compile(source, scope)
    at = expressions.at(source)
    if code.text.needs_game:
        raise at.mistake("this is worked out before the game starts, so it cannot use zones, variables or scores")
    if code.is_fixed:
        return Fixed(lambda *_: code.value, code.type)
    result = f"return {at.weighed(code).kept}"
    name = world.module.function("at load", [one.text for one in bound.values()], at.location, result)
    return Fixed(run_at_load(world.module, name), code.type)


def fixed_value(expressions: Expressions, source: Scalar | Parsed) -> Any:
    return fixed_function(expressions, source, {}).run()


def fixed_list(expressions: Expressions, node: Node) -> tuple[Any, ...]:
    """A list of plain values as written, or an expression that gives one."""
    if isinstance(node, Items) and node.source is not None and " for " in node.source and " in " in node.source:
        node = Scalar(node.source, node.location)
    if isinstance(node, Scalar) and (span := SPAN.fullmatch(node)):
        node = Scalar(f"range({span[1]}, {span[2]} + 1)", node.location)
    values = (
        fixed_function(expressions, node, {}, sees_decks=True).run() if isinstance(node, Scalar) else read_value(node)
    )
    if not isinstance(values, tuple):
        raise mistake(node, "expected a list here, such as [red, blue], or an expression such as range(1, 14)")
    return values
