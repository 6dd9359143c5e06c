"""Compiles each `define` to a function, once for each set of argument types that it is used with."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from attrs import define

from ...engine.cards import Card
from ...errors import Location, RulesetError, mistake
from ...ruleset.model import Definition
from ...ruleset.nodes import Scalar
from ..emit.fragments import Fragment, call, joined, rule_call
from ..emit.module import CHECK_FUEL, lines_at
from ..rules import Rule, Versions
from ..world import World
from .code import Code, Scope
from .converter import Converter
from .fixed import run_at_load
from .syntax import identifier, parse
from .types import ANY, CARD, FLAG, NONE, PLAYER, Kind, Type, join

_MAX_NESTING = 30
_MAX_INLINED = 2
_GUESSES = 4


class _Function(NamedTuple):
    name: str
    parameters: Sequence[Fragment]
    """The definition's own, and then `me` if it takes that."""
    result: Code
    can_be_copied: bool = False
    """Its result may be written out in place of a call."""


@define
class _UnderWay:
    """A definition that is being compiled, with what stands for its result where it uses itself."""

    definition: Rule[Definition]
    kinds: object
    function: _Function
    can_recur: bool
    has_recurred: bool = False


def _is_trivial(text: Fragment) -> bool:
    """Whether it is too short to be worth a call, and has nothing whose failure would need its own line."""
    return len(text) <= 100 and not text.may_fail and (text.is_simple or not text.calls)


class Definitions:
    def __init__(self, world: World, compile_expression: Callable[[Scalar, Scope], Code]) -> None:
        self._world = world
        self._compile = compile_expression
        self._versions = Versions[_Function]()
        self._function_names: set[str] = set()
        self._under_way: list[_UnderWay] = []

    def call(self, definition: Rule[Definition], arguments: Sequence[Code], location: Location, scope: Scope) -> Code:
        definition.check_argument_count(len(arguments), location)
        types = [one.type for one in arguments]
        name, parameters, result, can_be_copied = self._function(definition, types, bool(scope.me), location)
        if result.is_fixed:
            return result
        if can_be_copied and (inlined := self._inlined(definition, arguments, scope)):
            return inlined
        given = dict(zip(parameters, _passed(arguments, scope), strict=False))
        if is_copied := can_be_copied and _is_trivial(result.kept) and all(map(str.isidentifier, given.values())):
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
        key = self._world.face("card")
        lacks = f"fail(card.name + {f' has no {name}; give its deck one under define'!r})"
        body = f"return {by_card}[{key}](s, card, *rest) if {key} in {by_card} else {lacks}"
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
        for face, (name, _, own, _) in functions.items():
            result = written = Code(Fragment(f"{name}(s, *given)"), own.type)
            if Kind.FLAG in kinds and not kinds <= {Kind.FLAG, Kind.NUMBER}:
                result = Code(call("bool", at.truth(written)), FLAG)
            elif Kind.LIST in kinds:
                result = at.contents(written)
            if (either := join(common, result.type)) is None:
                raise at.mistake(f"this is {result.type} for the card '{face}', but {common} for those before it")
            if result is not written:
                name = self._world.module.function(name, ["*given"], location, f"return {result.kept}")
            common, callees[face] = either, name
        return common, callees

    def _function(
        self,
        definition: Rule[Definition],
        types: Sequence[Type],
        has_me: bool,
        location: Location,
        keeps_me: bool = False,
    ) -> _Function:
        kinds = (*types, has_me)

        def build() -> _Function:
            if len(self._under_way) >= _MAX_NESTING:
                raise mistake(location, f"definitions use each other past the limit of {_MAX_NESTING} levels")
            world = self._world
            parameters = [world.local(name, of).text for name, of in zip(definition.parameters, types, strict=True)]
            parameters += [world.local("me", PLAYER).text] * has_me
            function = _Function(world.module.fresh(definition.name), parameters, Code(Fragment("None"), ANY))
            self._under_way.append(own := _UnderWay(definition, kinds, function, bool(types) and not keeps_me))
            try:
                return self._settled(own, types, keeps_me)
            finally:
                self._under_way.pop()

        for at, earlier in enumerate(self._under_way):
            if earlier.definition.body is not definition.body:
                continue
            if not all(one.can_recur for one in self._under_way[at:]):
                cause = "only definitions with parameters may be, and not a card's own"
                raise mistake(location, f"'{definition.name}' is defined in terms of itself; {cause}")
            if earlier.kinds == kinds:
                for one in self._under_way[at:]:
                    one.has_recurred = True
                return earlier.function
        return self._versions.get(definition, kinds, build)

    def _settled(self, own: _UnderWay, types: Sequence[Type], keeps_me: bool) -> _Function:
        """What one that uses itself gives is guessed, from nothing upwards, until the guess comes true."""
        if not self._may_recur(own.definition):
            return self._build(own, types, keeps_me)
        world, guess = self._world, NONE
        was_guessing = world.is_guessing
        for _ in range(_GUESSES):
            own.function = own.function._replace(result=Code(Fragment("None"), guess))
            world.is_guessing = was_guessing or guess is NONE
            try:
                with self._versions.on_trial():
                    found = join(guess, self._build(own, types, keeps_me).result.type) or ANY
            except RulesetError:
                found = ANY
            finally:
                world.is_guessing = was_guessing
            if found == guess:
                break
            guess = found
        else:
            own.function = own.function._replace(result=Code(Fragment("None"), ANY))
        return self._build(own, types, keeps_me)

    def _may_recur(self, definition: Rule[Definition]) -> bool:
        defines, reached = self._world.defines, [definition]
        for one in reached:
            named = {word for text in one.body.expressions for word in re.findall(r"\w+", text)} & defines.keys()
            if any(defines[name].body is definition.body for name in named):
                return bool(definition.parameters)
            reached += [defines[name] for name in named if defines[name] not in reached]
        return False

    def _build(self, own: _UnderWay, types: Sequence[Type], keeps_me: bool) -> _Function:
        """Compiles a function. It takes `me` if it reads it, or if it `keeps_me` to be called like other cards' own."""
        world, definition, (name, parameters, _, _) = self._world, own.definition, own.function
        named = zip((*definition.parameters, "me"), parameters, (*types, PLAYER), strict=False)
        scope, body, texts = Scope({one: Code(text, of) for one, text, of in named}), [], []
        for local, source in definition.body.let.items():
            value = self._compile(source, scope)
            if not value.is_fixed:
                texts.append(kept := value.kept)
                value = world.local(local, value.type)._replace(small=value.small).with_facts_of(value)
                body += lines_at(source.location, f"{value.text} = {kept}")
            scope = scope.bind(identifier(local), value)
        result, location = self._compile(definition.body.be, scope), definition.body.be.location
        whole = joined("", [*texts, result.text])
        if not (keeps_me or own.has_recurred or whole.reads & {*parameters[len(types) :]}):
            parameters = parameters[: len(types)]
        # Definitions that each use others twice take exponential time with no loop in sight.
        if own.has_recurred or (len(whole.calls) > 1 and not self._function_names.isdisjoint(whole.calls)):
            body[:0] = lines_at(location, "s.fuel -= 1", CHECK_FUEL)
        world.module.define(name, parameters, [*body, *lines_at(location, f"return {result.kept}")])
        self._function_names.add(name)
        if not (can_be_copied := not (definition.body.let or own.has_recurred)):
            text = Fragment("None", needs_game=whole.needs_game)
            result = Code(text, result.type, small=result.small).with_facts_of(result)
        if not (parameters or whole.needs_game or result.is_fixed):
            # One that fails may be in a branch that this game never takes.
            with suppress(RulesetError):
                result = world.fixed(run_at_load(world.module, name)(), definition.name, result.type)
        return _Function(name, parameters, result, can_be_copied)

    def _inlined(self, definition: Rule[Definition], arguments: Sequence[Code], scope: Scope) -> Code | None:
        """The definition compiled into a loop, which saves a call and lets its unchanging parts be reused."""
        loop = scope.loop
        if loop is None or loop.inlined >= _MAX_INLINED:
            return None
        if not all(argument.text.isidentifier() or argument.is_fixed for argument in arguments):
            return None
        body = definition.body.be
        is_worth_it = "(" not in body or parse(body).names() & self._world.defines.keys()
        if not any(argument.text in loop.varying for argument in arguments) and (loop.inlined or not is_worth_it):
            return None
        bound = {name: given.as_argument for name, given in zip(definition.parameters, arguments, strict=True)}
        return self._compile(body, scope.for_call(bound, loop._replace(inlined=loop.inlined + 1)))


def _passed(arguments: Sequence[Code], scope: Scope) -> list[Fragment]:
    return [code.kept for code in (*arguments, scope.me) if code]
