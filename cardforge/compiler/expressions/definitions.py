"""Compiles each `define` to a function, once for each set of argument types that it is used with."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...engine.cards import Card
from ...errors import Location, RulesetError, mistake
from ...ruleset.nodes import Scalar
from ...ruleset.schema import Expr
from ..emit.fragments import Fragment, call, rule_call
from ..emit.module import CHECK_FUEL
from ..rules import Rule, Versions
from ..world import World
from .code import Code, Scope
from .converter import Converter
from .fixed import run_at_load
from .syntax import parse
from .types import ANY, CARD, FLAG, NONE, PLAYER, Kind, Type, join

_MAX_NESTING = 30
_MAX_INLINED = 2


class _Function(NamedTuple):
    name: str
    parameters: Sequence[Fragment]
    """The definition's own, and then `me` if it takes that."""
    result: Code


def _is_trivial(text: Fragment) -> bool:
    """Whether it is too short to be worth a call, and has nothing whose failure would need its own line."""
    return len(text) <= 100 and not text.may_fail and (text.is_simple or not text.calls)


class Definitions:
    def __init__(self, world: World, compile_expression: Callable[[Scalar, Scope], Code]) -> None:
        self._world = world
        self._compile = compile_expression
        self._versions = Versions[_Function]()
        self._function_names: set[str] = set()
        self._under_way: list[Rule[Expr]] = []

    def call(self, definition: Rule[Expr], arguments: Sequence[Code], location: Location, scope: Scope) -> Code:
        definition.check_argument_count(len(arguments), location)
        name, parameters, result = self._function(definition, [one.type for one in arguments], bool(scope.me), location)
        if result.is_fixed:
            return result
        if inlined := self._inlined(definition, arguments, scope):
            return inlined
        given = dict(zip(parameters, _passed(arguments, scope), strict=False))
        if is_copied := _is_trivial(result.kept) and all(map(str.isidentifier, given.values())):
            text = (result.text if result.mutable else result.kept).replaced(given)
        else:
            text = rule_call(name, *given.values(), needs_game=result.text.needs_game)
        origin = result.origin and result.origin._replace(text=result.origin.text.replaced(given), family=None)
        top, place = (one.replaced(given) if one else None for one in (result.top, result.place))
        is_mutable = is_copied and result.mutable
        called = Code(text, result.type, mutable=is_mutable, small=result.small, origin=origin, top=top, place=place)
        return called.with_facts_of(result)

    def call_on_card(self, card: Code, name: str, arguments: Sequence[Code], location: Location, scope: Scope) -> Code:
        module, types = self._world.module, [CARD, *(argument.type for argument in arguments)]
        functions = {}
        for face, definition in self._world.card_defines[name].items():
            definition.check_argument_count(len(arguments), location)
            functions[face] = self._function(definition.on_card(), types, bool(scope.me), location, keeps_me=True)
        result, callees = self._made_alike(functions, location)
        by_card = module.assign(module.fresh(name).upper(), self._world.by_card(callees), location)
        lacks = f"fail(card.name + {f' has no {name}; give its deck one under define'!r})"
        body = f"return {by_card}[card](s, card, *rest) if card in {by_card} else {lacks}"
        self._function_names.add(dispatch := module.function(name, ["card", "*rest"], location, body))
        given = _passed([Converter(self._world, location).card(card), *arguments], scope)
        return Code(rule_call(dispatch, *given, needs_game=True), result)

    def check_unused(self) -> None:
        for definition in self._versions.unused(self._world.defines, *self._world.card_defines.values()):
            with self._world.problems.gathering():
                self._function(definition, [ANY] * len(definition.parameters), True, definition.location)

    def _made_alike(self, functions: Mapping[Card, _Function], location: Location) -> tuple[Type, dict[Card, str]]:
        """The cards' common type, and a function for each. Where some give true or false, all give a condition."""
        at, kinds = Converter(self._world, location), {one.result.type.kind for one in functions.values()}
        common, callees = NONE, {}
        for face, (name, _, own) in functions.items():
            result = written = Code(Fragment(f"{name}(s, *given)"), own.type)
            if Kind.FLAG in kinds and not kinds <= {Kind.FLAG, Kind.NUMBER}:
                result = Code(call("bool", at.truth(written)), FLAG)
            elif Kind.LIST in kinds:
                result = at.contents(written)
            if (joined := join(common, result.type)) is None:
                raise at.mistake(f"this is {result.type} for the card '{face}', but {common} for those before it")
            if result is not written:
                name = self._world.module.function(name, ["*given"], location, f"return {result.kept}")
            common, callees[face] = joined, name
        return common, callees

    def _function(
        self, definition: Rule[Expr], types: Sequence[Type], has_me: bool, location: Location, keeps_me: bool = False
    ) -> _Function:
        def build() -> _Function:
            if any(other.body is definition.body for other in self._under_way):
                raise mistake(location, f"'{definition.name}' is defined in terms of itself")
            if len(self._under_way) >= _MAX_NESTING:
                raise mistake(location, f"definitions use each other past the limit of {_MAX_NESTING} levels")
            self._under_way.append(definition)
            try:
                return self._build(definition, types, has_me, keeps_me)
            finally:
                self._under_way.pop()

        return self._versions.get(definition, (*types, has_me), build)

    def _build(self, definition: Rule[Expr], types: Sequence[Type], has_me: bool, keeps_me: bool) -> _Function:
        """Compiles a function. It takes `me` if it reads it, or if it `keeps_me` to be called like other cards' own."""
        world = self._world
        bound = {name: world.local(name, of) for name, of in zip(definition.parameters, types, strict=True)}
        me = world.local("me", PLAYER)
        result = self._compile(definition.body, Scope({**bound, "me": me} if has_me else bound))
        parameters = [code.text for code in bound.values()]
        if has_me and (keeps_me or me.text in result.text.reads):
            parameters.append(me.text)
        # Definitions that each use others twice take exponential time with no loop in sight.
        is_charged = len(result.text.calls) > 1 and not self._function_names.isdisjoint(result.text.calls)
        body = [*(["s.fuel -= 1", CHECK_FUEL] if is_charged else []), f"return {result.kept}"]
        name = world.module.function(definition.name, parameters, definition.body.location, *body)
        self._function_names.add(name)
        if not (parameters or result.text.needs_game or result.is_fixed):
            # One that fails may be in a branch that this game never takes.
            with suppress(RulesetError):
                result = world.fixed(run_at_load(world.module, name)(), definition.name, result.type)
        return _Function(name, parameters, result)

    def _inlined(self, definition: Rule[Expr], arguments: Sequence[Code], scope: Scope) -> Code | None:
        """The definition compiled into a loop, which saves a call and lets its unchanging parts be reused."""
        loop = scope.loop
        if loop is None or loop.inlined >= _MAX_INLINED:
            return None
        if not all(argument.text.isidentifier() or argument.is_fixed for argument in arguments):
            return None
        is_worth_it = "(" not in definition.body or parse(definition.body).names() & self._world.defines.keys()
        if not any(argument.text in loop.varying for argument in arguments) and (loop.inlined or not is_worth_it):
            return None
        bound = {name: given.as_argument for name, given in zip(definition.parameters, arguments, strict=True)}
        return self._compile(definition.body, scope.for_call(bound, loop._replace(inlined=loop.inlined + 1)))


def _passed(arguments: Sequence[Code], scope: Scope) -> list[Fragment]:
    return [code.kept for code in (*arguments, scope.me) if code]
