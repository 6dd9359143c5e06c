"""The register of built-in functions, and what each is handed in order to compile a call."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ....errors import Location
from ...emit.fragments import Fragment, packed
from ..code import Code, Scope
from ..comprehensions import Loop
from ..names import Names
from ..types import Kind

if TYPE_CHECKING:
    from ..expressions import Expressions


class BuiltIn(NamedTuple):
    usage: str
    compile: Callable[..., Code]
    signature: inspect.Signature


BUILT_INS: dict[str, BuiltIn] = {}


def built_in(usage: str, *settings: str) -> Callable[[Callable[..., Code]], Callable[..., Code]]:
    """Registers what compiles a function. One that serves several is given their `settings` first."""

    def register(compile_call: Callable[..., Code]) -> Callable[..., Code]:
        bound = partial(compile_call, *settings)
        BUILT_INS[usage.partition("(")[0]] = BuiltIn(usage, bound, inspect.signature(bound))
        return compile_call

    return register


class BuiltInCall(Names):
    """One call of a built-in function."""

    def __init__(self, expressions: Expressions, location: Location, scope: Scope) -> None:
        super().__init__(expressions.world, location)
        self._expressions = expressions
        self._scope = scope._replace(loop=None)

    def call(self, function: BuiltIn, arguments: Sequence[Code], keywords: Mapping[str, Code]) -> Code:
        try:
            function.signature.bind(self, *arguments, **keywords)
        except TypeError:
            raise self.mistake(f"wrong arguments; write {function.usage}") from None
        return function.compile(self, *arguments, **keywords)

    def loop(self, among: Code, by: Code | None = None) -> Loop:
        """A loop whose item is each of these, or what `by` makes of it."""
        if by is None and isinstance(among.loop, Loop):
            return among.loop
        loop = Loop.over(self, among)
        return loop if by is None else loop._replace(item=self.measure(loop.item, by.value))

    def measure(self, item: Code, name: object) -> Code:
        """An item's field, or the result of a one-parameter definition, by its name."""
        if not isinstance(name, str):
            raise self.mistake("name a field or a definition in quotes here, such as 'rank'")
        definition = self.world.defines.get(name)
        is_field = item.type.kind is Kind.CARD and (name in self.world.fields or name in self.world.state_names)
        if definition is not None and len(definition.parameters) == 1 and not is_field:
            return self._expressions.definitions.call(definition, [item], self.location, self._scope)
        return self._expressions.attribute(item, name, self.location, self._scope)

    def rank(self, item: Code, by: Sequence[Code]) -> Fragment:
        keys = [self.ranked(self.measure(item, one.value)) for one in by] or [self.ranked(item)]
        return keys[0] if len(keys) == 1 else packed(keys)
