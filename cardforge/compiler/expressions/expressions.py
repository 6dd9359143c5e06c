"""Compiles expressions and templates to Python."""

from __future__ import annotations

import ast
from collections.abc import Callable, Collection, Sequence
from itertools import pairwise
from operator import eq, ge, gt, le, lt, ne

from ...engine.program import MAX_STEPS
from ...engine.wording import Hole, Template
from ...errors import Location, Problems, suggestion
from ...ruleset.nodes import Scalar, flag_of
from ..emit.fragments import Fragment, joined, packed, rule_call
from ..emit.sizes import TOO_BIG, measure
from ..world import World
from .code import Code, Scope, from_either
from .comprehensions import Loop, through_a_set
from .converter import Converter
from .definitions import Definitions
from .functions import BUILT_INS, BuiltInCall
from .names import Names
from .operators import Operators
from .plugin_calls import call_function
from .syntax import Parsed, parse, split_template
from .types import FLAG, NUMBER, PLAYER, TEXT, WORD, ZONE, ZONES, Kind, list_of

_MAX_CODE_LENGTH = 200_000
_SHORT_TEMPLATE = 200
_NUMBER_TESTS = {ast.Eq: eq, ast.NotEq: ne, ast.Lt: lt, ast.LtE: le, ast.Gt: gt, ast.GtE: ge}
_WORTH_REUSING = (ast.Name, ast.ListComp, ast.Call, ast.Attribute, ast.Subscript, ast.BinOp, ast.IfExp)

Conversion = Callable[[Converter, Code], Code]

_PLAYERS_MEANT = {
    **dict.fromkeys(("next", "next_player"), "after(me)"),
    **dict.fromkeys(("previous", "previous_player"), "after(me, -1)"),
    **dict.fromkeys(("current_player", "my"), "me"),
}


class Expressions:
    def __init__(self, world: World) -> None:
        self.world = world
        self.definitions = Definitions(world, self.compile)

    def at(self, source: Scalar | Parsed) -> Names:
        """Conversions that report their mistakes at this expression."""
        return Names(self.world, source.location if isinstance(source, Scalar) else source.location_of(source.tree))

    def compile(self, source: Scalar | Parsed, scope: Scope, as_: Conversion | None = None) -> Code:
        """Compiles an expression, and converts it by `as_`, a method of Converter."""
        parsed = parse(source) if isinstance(source, Scalar) else source
        code = self._reused(self._without_reuse(parsed, scope), parsed, scope)
        return as_(self.at(source), code) if as_ else code

    def condition(self, source: Scalar | Parsed, scope: Scope) -> Code:
        parsed = parse(source) if isinstance(source, Scalar) else source
        if not isinstance(parsed.tree, ast.BoolOp):
            code = self.compile(parsed, scope)
            return Code(self.at(parsed).truth(code), FLAG, compared_with=code.compared_with)
        is_and = isinstance(parsed.tree.op, ast.And)
        parts = [self.condition(parsed.part(value), scope).text for value in parsed.tree.values]
        parts = [part for part in parts if part != str(is_and)] or [Fragment(str(is_and))]
        is_settled = len(parts) == 1 or parts[0] == str(not is_and)
        return Code(parts[0] if is_settled else joined(" and " if is_and else " or ", parts, "({})"), FLAG)

    def number(self, source: Scalar | Parsed, scope: Scope) -> Code:
        return self.compile(source, scope, Converter.number)

    def template(self, source: Scalar, scope: Scope, secrets: Collection[str] = ()) -> tuple[Template, Fragment]:
        """A template, and Python for the tuple of its values. A secret is filled in for each reader."""
        parts: list[str | Hole] = []
        values, problems = [], Problems()
        for part in split_template(source):
            if isinstance(part, str):
                parts.append(part)
            elif isinstance(part.tree, ast.Name) and part.tree.id in secrets:
                parts.append(Hole(secret=part.tree.id))
            else:
                with problems.gathering():
                    at, code = self.at(part), self.compile(part, scope)
                    code = at.cards(code) if code.type == list_of(ZONE) else at.contents(code)
                    parts.append(Hole(code.type.innermost is Kind.PLAYER, code.type.key == PLAYER))
                    values.append(at.written(code).kept)
        problems.raise_any()
        if len(source) > _SHORT_TEMPLATE:
            return Template(tuple(parts)), rule_call(
                "written_with", self.world.module.constant([source], "text"), packed(values)
            )
        return Template(tuple(parts)), packed(values)

    def text(self, source: Scalar, scope: Scope) -> Code:
        template, values = self.template(source, scope)
        if all(isinstance(part, str) for part in template.parts):
            return self.world.fixed(template.fill(()))
        return Code(Fragment("short({}.fill({}))", self.world.module.constant(template, "text"), values), TEXT)

    def loop(self, name: str, source: Parsed, scope: Scope) -> Loop:
        """A new loop, for `name in source`."""
        return Loop.over(self.at(source), self.compile(source, scope)._replace(loop=None), name)

    def _node(self, parsed: Parsed, scope: Scope) -> Code:
        def child(node: ast.expr) -> Code:
            return self.compile(parsed.part(node), scope)

        if isinstance(parsed.tree, ast.Constant):
            return self.world.fixed(parsed.tree.value)
        if isinstance(parsed.tree, ast.Name) and (local := scope.locals.get(parsed.tree.id)):
            return self.at(parsed).fresh(local) if local.text in self.world.step_locals else local
        location = parsed.location_of(parsed.tree)
        operators = Operators(self.world, location)
        match parsed.tree:
            case ast.Name(name):
                return self._name(name, location, scope, parsed.source.strip() == name)
            case ast.Attribute(owner, name):
                return self.attribute(child(owner), name, location, scope)
            case ast.Subscript(owner, ast.Slice() as bounds):
                return self._slice(child(owner), bounds, parsed, scope)
            case ast.Subscript(owner, index):
                return Names(self.world, location).subscript(child(owner), child(index))
            case ast.List(items) | ast.Tuple(items):
                return self._list([child(item) for item in items], operators)
            case ast.BinOp(left, operator, right):
                return operators.arithmetic(operator, child(left), child(right))
            case ast.UnaryOp(unary, operand):
                return operators.unary(unary, child(operand))
            case ast.BoolOp(logical, values):
                return operators.logic(logical, [child(value) for value in values])
            case ast.Compare() as compare:
                return self._compare(parsed, compare, operators, scope)
            case ast.IfExp(test, yes, no):
                return operators.choice(self.condition(parsed.part(test), scope).text, child(yes), child(no))
            case ast.ListComp(item, clauses) | ast.GeneratorExp(item, clauses):
                return self._comprehension(item, clauses, parsed, scope)
            case ast.Call() as call:
                return self._call(call, parsed, scope)
        raise parsed.mistake(parsed.tree, "this is not part of the ruleset language")

    def attribute(self, owner: Code, name: str, location: Location, scope: Scope) -> Code:
        names = Names(self.world, location)
        if name in self.world.card_defines and (owner.type.kind is Kind.CARD or names.is_unknown(owner)):
            return self.definitions.call_on_card(owner, name, [], location, scope)
        return names.attribute(owner, name)

    def _name(self, name: str, location: Location, scope: Scope, stands_alone: bool) -> Code:
        names = Names(self.world, location)
        if (code := names.name(name, scope)) is not None:
            return code
        if name in self.world.defines:
            return self.definitions.call(self.world.defines[name], [], location, scope)
        if any(name in field.ranks for field in self.world.fields.values() if field.type.kind is Kind.WORD):
            quoted = f"\"'{name}'\", since YAML takes the outer pair" if stands_alone else f"'{name}'"
            raise names.mistake(f"unknown name '{name}'; if it is text, put it in quotes: {quoted}")
        if (flag := flag_of(name)) is not None:
            return self.world.fixed(flag)
        if name in _PLAYERS_MEANT:
            raise names.mistake(f"unknown name '{name}'; did you mean {_PLAYERS_MEANT[name]}?")
        if name == "this" and "card" in scope.locals:
            raise names.mistake("unknown name 'this'; in its own rules a card is called 'card'")
        if name in BUILT_INS or name in self.world.registry.functions:
            raise names.mistake(f"'{name}' is a function; give it something to work on: {name}(...)")
        raise names.mistake(f"unknown name '{name}'{suggestion(name, names.known_names(scope))}")

    def _call(self, call: ast.Call, parsed: Parsed, scope: Scope) -> Code:
        location, world = parsed.location_of(call), self.world
        arguments = [self.compile(parsed.part(node), scope) for node in call.args]
        keywords = {str(word.arg): self.compile(parsed.part(word.value), scope) for word in call.keywords}
        plugin_functions = world.registry.functions
        name = call.func.id if isinstance(call.func, ast.Name) else None
        if name in BUILT_INS and name not in world.defines and name not in plugin_functions:
            return BuiltInCall(self, location, scope).call(BUILT_INS[name], arguments, keywords)
        if keywords:
            raise parsed.mistake(call.keywords[0], "give this argument without a name, or compare with '=='")
        if name in world.defines:
            return self.definitions.call(world.defines[name], arguments, location, scope)
        if name in plugin_functions:
            return call_function(Converter(world, location), name, plugin_functions[name], arguments)
        if isinstance(call.func, ast.Attribute) and call.func.attr in world.card_defines:
            card = self.compile(parsed.part(call.func.value), scope)
            return self.definitions.call_on_card(card, call.func.attr, arguments, location, scope)
        name = name or getattr(call.func, "attr", "this")
        known = [*world.defines, *world.card_defines, *plugin_functions, *BUILT_INS]
        raise parsed.mistake(call, f"'{name}' is not a function{suggestion(str(name), set(known) - {name})}")

    def _list(self, items: Sequence[Code], operators: Operators) -> Code:
        kinds = {item.type.kind for item in items}
        if kinds == {Kind.ZONES} or kinds >= {Kind.ZONE, Kind.ZONES}:
            text = joined(" + ", [operators.zones(item).text for item in items], "({})")
            return Code(text if all(item.store for item in items) else rule_call("few_cards", text), ZONES)
        held = list_of(operators.common(items))
        if all(item.is_fixed for item in items):
            if measure(values := tuple(item.value for item in items))[0] > MAX_STEPS:
                raise operators.mistake(TOO_BIG)
            return self.world.fixed(values, "list", held)._replace(is_open=all(item.is_open for item in items))
        listed = Code(packed(item.kept for item in items), held, small=True, members=tuple(items))
        listed = listed._replace(is_light=all(item.is_light for item in items))
        listed = listed if all(map(operators.is_light, items)) else operators.weighed(listed)
        return from_either(listed, items)

    def _slice(self, owner: Code, bounds: ast.Slice, parsed: Parsed, scope: Scope) -> Code:
        parts = (bounds.lower, bounds.upper, bounds.step)
        codes = [self.number(parsed.part(part), scope) if part else self.world.fixed(None) for part in parts]
        texts = [code.text for code in codes]
        if owner.type.kind is Kind.WORD:
            return Code(self.at(parsed).written(owner).at(joined(":", texts)), TEXT if owner.type.may_be_long else WORD)
        items = self.at(parsed).counted(owner)
        is_span = owner.type.kind is Kind.ZONE and not bounds.step
        place = packed(texts[:2]) if is_span else None
        text = self.at(parsed).by_picked_place("cards_between", owner, codes) or items.at(joined(":", texts))
        origin = items.by_place if bounds.upper or bounds.step else items.origin
        return items.some(text)._replace(mutable=items.mutable, place=place, origin=origin)

    def _comprehension(self, item: ast.expr, clauses: list[ast.comprehension], parsed: Parsed, scope: Scope) -> Code:
        loop: Loop | None = None
        for clause in clauses:
            assert isinstance(clause.target, ast.Name)
            source, name = parsed.part(clause.iter), clause.target.id
            if loop is None:
                loop = self.loop(name, source, scope)
            else:
                items = self.compile(source, scope, Converter.items)
                loop = loop.and_over(items, rule_call("counted", items.text), name)
            scope = scope.vary(name, loop.item, loop.invariants)
            for test in clause.ifs:
                loop = loop.only_if(self.condition(parsed.part(test), scope).text)
        assert loop is not None
        each, at = self.compile(parsed.part(item), scope), self.at(parsed)
        return loop.listed(each) if at.is_light(each) else at.weighed(loop.listed(each))

    def _without_reuse(self, parsed: Parsed, scope: Scope) -> Code:
        code = self._node(parsed, scope)
        if len(code.text) > _MAX_CODE_LENGTH:
            raise parsed.mistake(parsed.tree, "this expression is too involved; split it up with 'define'")
        return code

    def _reused(self, code: Code, parsed: Parsed, scope: Scope) -> Code:
        """The same value, worked out only once if it is in a loop and does not change from item to item."""
        if code.is_fixed or code.family or code.type.kind is Kind.ZONE or not isinstance(parsed.tree, _WORTH_REUSING):
            return code
        if code.field or not (invariants := scope.invariants_for(code.text)):
            return code
        is_safe = code.text.needs_game and code.text.is_safe_for(scope.me.text if scope.me else None)
        return code._replace(text=invariants.once(code.text, is_safe), loop=None)

    def _compare(self, parsed: Parsed, compare: ast.Compare, operators: Operators, scope: Scope) -> Code:
        *firsts, last = map(parsed.part, (compare.left, *compare.comparators))
        operands = [self.compile(part, scope) for part in firsts]
        items = self._without_reuse(last, scope)
        operands.append(self._reused(items, last, scope))
        holds = _NUMBER_TESTS.get(type(compare.ops[0])) if len(operands) == 2 else None
        if holds and all(one.is_fixed and one.type == NUMBER for one in operands):
            return self.world.fixed(holds(operands[0].value, operands[1].value))
        tests, others = [], []
        for sign, (left, right) in zip(compare.ops, pairwise(operands), strict=True):
            is_lookup = isinstance(sign, ast.In | ast.NotIn) and right.type.kind is Kind.LIST and left.type.is_hashable
            if is_lookup and right.type.is_hashable and (invariants := scope.invariants_for(right.text)):
                loop = items.loop if right is operands[-1] else None
                left, right = through_a_set(operators, left, right._replace(loop=loop), invariants)
            tests.append(operators.comparison(sign, left, right))
            others.append(right.text)
        is_plain = operands[0].field or operands[0].text.is_variable
        return Code(joined(" and ", tests, "({})"), FLAG, compared_with=others[0] if is_plain else None)
