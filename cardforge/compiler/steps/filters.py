"""Narrows a pick's `options` by its conditions."""

import ast
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...errors import Location
from ...ruleset.schema import Text
from ..emit.fragments import Fragment, joined
from ..emit.module import INDENT, Line, indented, lines_at
from ..expressions.code import Code, Invariants, Scope
from ..expressions.expressions import Expressions
from ..expressions.syntax import Parsed


class Condition(NamedTuple):
    """An entry under `require`, or a waivable one under `if_able`."""

    label: Text
    test: Parsed
    is_waivable: bool = False


class Collector(NamedTuple):
    """The statements with which a pass gathers the candidates that get through."""

    start: str
    each: str
    end: str


class _Pass(NamedTuple):
    """One trip through the options."""

    unless: list[Fragment]
    """Alternatives that come first and do not mention the pick, and so are asked once, not for each candidate."""
    before: str
    """What is worked out ahead of the loop. Like `unless`, it could fail where there is no candidate to need it."""
    tests: list[Line]
    is_waivable: bool
    location: Location


class Filters:
    """The passes for one pick. What its conditions have in common is worked out once."""

    def __init__(self, x: Expressions, name: str, value: Code, scope: Scope, conditions: Sequence[Condition]) -> None:
        self._x = x
        self._name = name
        self._value = value.text
        self._invariants = Invariants(x.world.module)
        self._scope = scope.vary(name, value, self._invariants)
        self._compiled: list[Fragment] = []
        required = [condition for condition in conditions if not condition.is_waivable]
        groups = [required, *([condition] for condition in conditions if condition.is_waivable)]
        self._passes = [one for group in groups if (one := self._pass(group))]

    def lines(self, location: Location, if_empty: str, result: Collector | None = None) -> Iterator[Line]:
        """Narrows `options`, or else returns what `result` makes of them. `if_empty` leaves once none are left."""
        passes, may_be_empty = self._passes, bool(if_empty)
        if result and (not passes or passes[-1].unless or passes[-1].is_waivable):
            passes = [*passes, _Pass([], "", [], False, location)]
        firsts, answers = Counter(one.unless[0] for one in passes if one.unless), dict[str, str]()

        def waived(one: _Pass) -> str:
            return " or ".join(answers.get(text, text) for text in one.unless)

        yield from lines_at(location, *self._invariants.preamble(self._compiled))
        for number, one in enumerate(passes):
            later = [other for other in passes[number + 1 :] if other.tests]
            may_be_last = result and one.is_waivable and later and all(other.unless for other in later)
            if may_be_empty and (one.before or one.unless or may_be_last):
                yield Line(f"if not options: {if_empty}", location)
                may_be_empty = False
            may_be_empty |= bool(if_empty) and not one.is_waivable
            end = "options = kept or options" if one.is_waivable else "options = kept"
            collector = Collector("kept = []", f"kept.append({self._value})", end)
            if result and (one is passes[-1] or (one is passes[-2] and not passes[-1].tests)):
                collector = result._replace(end=f"if found: {result.end}") if one.is_waivable else result
            if one.unless and firsts[first := one.unless[0]] > 1 and first not in answers:
                answers[first] = self._x.world.module.fresh("waived")
                yield Line(f"{answers[first]} = {first}", one.location)
            if one.unless:
                yield Line(f"if not ({waived(one)}):", one.location)
            body = [*self._loop(one, collector)]
            if result and may_be_last:
                # Where all the later passes are waived, this one can gather the result itself.
                is_last = " and ".join(f"({waived(other)})" for other in later)
                at_once = self._loop(one, result._replace(end=f"if found: {result.end}"))
                body = [
                    Line(f"if {is_last}:", one.location),
                    *indented(at_once),
                    Line("else:", one.location),
                    *indented(body),
                ]
            yield from indented(body, bool(one.unless))

    def _pass(self, conditions: Sequence[Condition]) -> _Pass | None:
        unless, tests, before, hoisted = [], list[Line](), Fragment(""), dict[Fragment, Fragment]()
        for _, test, _ in conditions:
            parts = _alternatives(test)
            while len(conditions) == 1 and parts and self._name not in parts[0].names():
                unless.append(self._x.condition(parts.pop(0), self._scope._replace(loop=None)).text)
            codes = [code for part in parts if (code := self._x.condition(part, self._scope)).text != "False"]
            if codes and codes[0].text == "True":
                continue
            if codes and not tests:
                before, hoisted = self._invariants.hoisted(codes[0].compared_with)
            text = joined(" or ", [code.text for code in codes] or ["False"]).replaced(hoisted)
            self._compiled += [before, text]
            tests.append(Line(f"if not ({text}): continue", test.source.location))
        return _Pass(unless, before, tests, conditions[0].is_waivable, tests[0].location) if tests else None

    def _loop(self, one: _Pass, collector: Collector) -> Iterator[Line]:
        yield from lines_at(one.location, one.before, collector.start, f"for {self._value} in options:")
        yield from indented(one.tests)
        yield from lines_at(one.location, INDENT + collector.each, collector.end)


def _alternatives(test: Parsed) -> list[Parsed]:
    if isinstance(test.tree, ast.BoolOp) and isinstance(test.tree.op, ast.Or):
        return [test.part(node) for node in test.tree.values]
    return [test]
