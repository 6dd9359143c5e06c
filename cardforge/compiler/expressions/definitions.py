"""Compiles each `define` to a function, once for each set of argument types that it is used with."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ...engine.cards import Card
from ...errors import Location, RulesetError, mistake
from ...ruleset.nodes import Scalar
from ...ruleset.schema import Expr
from ..emit.module import Line, identifiers, renamed
from ..world import Named, World
from .code import ONE_CALL, Code, Scope
from .fixed import run_at_load
from .syntax import parse
from .types import ANY, CARD, FLAG, NONE, PLAYER, Kind, Type, join
from .values import Values

_MAX_NESTING = 30
_MAX_INLINED = 2


class _Function(NamedTuple):
    name: str
    parameters: tuple[str, ...]
    me: str | None
    result: Code


def check_argument_count(of: Named[Any], given: int, location: Location) -> None:
    if given != len(of.parameters):
        usage = f"{of.name}({', '.join(of.parameters)})" if of.parameters else of.name
        raise mistake(location, f"'{of.name}' takes {len(of.parameters)} argument(s), not {given}: write {usage}")


def _is_trivial(text: str) -> bool:
    """Too short to be worth a call, and with no lookup or division whose failure would need its own line."""
    may_fail = re.search(r"[\])]\[|[A-Z]_\d+\[|[/%]|lambda", text)
    return len(text) <= 100 and not may_fail and bool(ONE_CALL.fullmatch(text) or "(s" not in text)


class Definitions:
    def __init__(self, world: World, compile_expression: Callable[[Scalar, Scope], Code]) -> None:
        self._world = world
        self._compile = compile_expression
        self._functions: dict[tuple[int, tuple[Type, ...], bool], _Function] = {}
        self._function_names: set[str] = set()
        self._under_way: list[Named[Expr]] = []
        self._used: set[int] = set()

    def call(self, definition: Named[Expr], arguments: Sequence[Code], location: Location, scope: Scope) -> Code:
        check_argument_count(definition, len(arguments), location)
        function = self._function(definition, [argument.type for argument in arguments], "me" in scope.locals, location)
        if function.result.is_fixed:
            return function.result
        if inlined := self._inlined(definition, arguments, scope):
            return inlined
        given = dict(zip(function.parameters, (argument.kept for argument in arguments), strict=True))
        if function.me:
            given[function.me] = scope.locals["me"].text
        result = function.result
        origin = result.origin and result.origin._replace(text=renamed(result.origin.text, given), family=None)
        text = f"{function.name}({', '.join(['s', *given.values()])})"
        is_opened = _is_trivial(result.kept) and all(map(str.isidentifier, given.values()))
        if is_opened:
            text = renamed(result.text if result.loose else result.kept, given)
        return Code(
            text,
            result.type,
            loose=is_opened and result.loose,
            small=result.small,
            origin=origin,
            top=result.top and renamed(result.top, given),
            place=result.place and renamed(result.place, given),
        )

    def call_on_card(self, card: Code, name: str, arguments: Sequence[Code], location: Location, scope: Scope) -> Code:
        module, has_me = self._world.module, "me" in scope.locals
        types = [CARD, *(argument.type for argument in arguments)]
        functions = {}
        for face, definition in self._world.card_defines[name].items():
            check_argument_count(definition, len(arguments), location)
            on_card = definition.on_card()
            functions[face] = self._function(on_card, types, has_me, location, always_takes_me=True)
        result, callees = self._made_alike(functions, location)
        entries = [f"{module.constant(face, face.name)}: {callee}" for face, callee in callees.items()]
        table, dispatch = module.fresh(name).upper(), module.fresh(name)
        module.statement(f"{table} = {{{', '.join(entries)}}}", location)
        lacks = f"fail(card.name + {f' has no {name}; give its deck one under define'!r})"
        body = [Line(f"return {table}[card](s, card, *rest) if card in {table} else {lacks}", location)]
        module.function(dispatch, ["card", "*rest"], body)
        self._world.stateful.add(dispatch)
        self._function_names.add(dispatch)
        given = [Values(self._world, location).card(card), *arguments, *([scope.locals["me"]] if has_me else [])]
        return Code(f"{dispatch}(s, {', '.join(code.kept for code in given)})", result)

    def check_unused(self) -> None:
        on_cards = [
            definition.on_card() for by_card in self._world.card_defines.values() for definition in by_card.values()
        ]
        for definition in (*self._world.defines.values(), *on_cards):
            if id(definition.body) not in self._used:
                with self._world.problems.gathering():
                    self._function(definition, [ANY] * len(definition.parameters), True, definition.location)

    def _made_alike(self, functions: Mapping[Card, _Function], location: Location) -> tuple[Type, dict[Card, str]]:
        """Where some cards answer true or false and others with a zone or list, every answer is a condition."""
        values = Values(self._world, location)
        results = {face: Code(f"{one.name}(s, *given)", one.result.type) for face, one in functions.items()}
        kinds = {result.type.kind for result in results.values()}
        if Kind.FLAG in kinds and not kinds <= {Kind.FLAG, Kind.NUMBER}:
            results = {face: Code(f"bool({values.truth(result)})", FLAG) for face, result in results.items()}
        elif Kind.LIST in kinds:
            results = {face: values.contents(result) for face, result in results.items()}
        common, callees = NONE, {}
        for face, result in results.items():
            if (joined := join(common, result.type)) is None:
                raise mistake(
                    location, f"this is {result.type} for the card '{face}', but {common} for those before it"
                )
            common, name = joined, functions[face].name
            body = [Line(f"return {result.kept}", location)]
            is_as_written = result.text.startswith(f"{name}(")
            callees[face] = (
                name if is_as_written else self._world.module.function(self._world.module.fresh(name), ["*given"], body)
            )
        return common, callees

    def _function(
        self,
        definition: Named[Expr],
        types: Sequence[Type],
        has_me: bool,
        location: Location,
        always_takes_me: bool = False,
    ) -> _Function:
        key = id(definition.body), tuple(types), has_me
        self._used.add(key[0])
        if key not in self._functions:
            if any(other.body is definition.body for other in self._under_way):
                raise mistake(location, f"'{definition.name}' is defined in terms of itself")
            if len(self._under_way) >= _MAX_NESTING:
                raise mistake(location, f"definitions use each other past the limit of {_MAX_NESTING} levels")
            self._under_way.append(definition)
            try:
                self._functions[key] = self._build(definition, types, has_me, always_takes_me)
            finally:
                self._under_way.pop()
        return self._functions[key]

    def _build(self, definition: Named[Expr], types: Sequence[Type], has_me: bool, always_takes_me: bool) -> _Function:
        world, module, location = self._world, self._world.module, definition.body.location
        bound = {name: Code(module.fresh(name), of) for name, of in zip(definition.parameters, types, strict=True)}
        me = Code(module.fresh("me"), PLAYER)
        result = self._compile(definition.body, Scope({**bound, "me": me} if has_me else bound))
        used = identifiers(result.text)
        takes_me = has_me and (always_takes_me or me.text in used)
        parameters = tuple(code.text for code in bound.values())
        body = [Line(f"return {result.kept}", location)]
        # Definitions that each use others twice take exponential time with no loop in sight.
        if result.text.count("(s") > 1 and used & self._function_names:
            body[:0] = [Line("s.fuel -= 1", location), Line("if s.fuel < 0: out_of_steps()", location)]
        name = module.function(
            module.fresh(definition.name), [*parameters, *([me.text] if takes_me else [])], body, on_demand=True
        )
        self._function_names.add(name)
        if used & world.stateful:
            world.stateful.add(name)
        elif not parameters and not takes_me and not result.is_fixed:
            # One that fails may be in a branch that this game never takes.
            with suppress(RulesetError):
                result = world.fixed(run_at_load(module, name)(), definition.name, result.type)
        return _Function(name, parameters, me.text if takes_me else None, result)

    def _inlined(self, definition: Named[Expr], arguments: Sequence[Code], scope: Scope) -> Code | None:
        """Inside a loop, opening a definition up saves a call and lets its unchanging parts be reused."""
        loop = scope.loop
        if loop is None or loop.inlined >= _MAX_INLINED:
            return None
        if not all(argument.text.isidentifier() or argument.is_fixed for argument in arguments):
            return None
        is_worth_opening = "(" not in definition.body or parse(definition.body).names() & self._world.defines.keys()
        if not any(argument.text in loop.varying for argument in arguments) and (loop.inlined or not is_worth_opening):
            return None
        bound = {name: given.as_argument for name, given in zip(definition.parameters, arguments, strict=True)}
        if "me" in scope.locals:
            bound["me"] = scope.locals["me"]
        return self._compile(definition.body, Scope(bound, loop._replace(inlined=loop.inlined + 1)))
