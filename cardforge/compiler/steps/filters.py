"""Narrows a pick's `options` by its conditions."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...errors import Location
from ..emit.module import Line
from ..expressions.code import Code, Reuse, Scope
from ..expressions.expressions import Expressions
from ..expressions.syntax import Parsed

_MOST_NESTED = 6


class _Pass(NamedTuple):
    """One trip through the options."""

    unless: list[str]
    """Alternatives that come first and do not mention the pick, and so are asked once, not for each candidate."""
    before: list[Line]
    """What is worked out ahead of the loop. Like `unless`, it could fail where there is no candidate to need it."""
    conditions: list[Line]
    is_waivable: bool
    location: Location


class Collector(NamedTuple):
    """How a pass gathers the candidates that get through. The last pass gathers them in `found`."""

    start: str
    each: str
    end: str


class Filters:
    """For one pick. What its conditions have in common is worked out once."""

    def __init__(self, expressions: Expressions, name: str, value: Code, scope: Scope) -> None:
        self._x = expressions
        self._name = name
        self._value = value.text
        self._reuse = Reuse()
        self._scope = scope.vary(name, value, self._reuse)

    def narrowing(self, required: Sequence[Parsed], waivable: Sequence[Parsed]) -> list[Line]:
        return self._with_preamble(self._guarded(self._passes(required, waivable)))

    def ending_in(
        self, result: Collector, location: Location, required: Sequence[Parsed], waivable: Sequence[Parsed]
    ) -> list[Line]:
        """Narrows the options and returns what `result` makes of them, in a single pass where it can."""
        passes, last = self._passes(required, waivable), _Pass([], [], [], False, location)
        if passes and not (passes[-1].unless or passes[-1].is_waivable):
            last = passes.pop()
        lines: list[Line] = []
        if passes and not passes[0].is_waivable:
            lines += self._guarded([passes.pop(0)])
        if last.before or any(one.before or one.unless for one in passes):
            lines.append(Line("if not options: return []", location))
        lines += self._guarded(passes, ending=result._replace(end=f"if found: {result.end}"))
        return self._with_preamble([*lines, *self._loop(last, result)])

    def _with_preamble(self, body: Iterable[Line]) -> list[Line]:
        lines = list(body)
        return [*self._reuse.preamble(lines), *lines] if lines else []

    def _passes(self, required: Sequence[Parsed], waivable: Sequence[Parsed]) -> list[_Pass]:
        passes = [self._pass(required, is_waivable=False)] if required else []
        passes += [self._pass([test], is_waivable=True) for test in waivable]
        return [one for one in passes if one.conditions]

    def _pass(self, tests: Sequence[Parsed], is_waivable: bool) -> _Pass:
        found, known = _Pass([], [], [], is_waivable, tests[0].source.location), []
        alternatives = [_alternatives(test) for test in tests]
        while len(tests) == 1 and alternatives[0] and self._name not in alternatives[0][0].names():
            found.unless.append(self._x.condition(alternatives[0].pop(0), self._scope._replace(loop=None)))
        for test, parts in zip(tests, alternatives, strict=True):
            texts = [text for part in parts if (text := self._x.condition(part, self._scope)) != "False"]
            if texts[:1] == ["True"]:
                continue
            text = " or ".join(texts) or "False"
            if not found.conditions and len(parts) == 1 and self._needs_both_sides(parts[0]):
                known = self._reuse.sure_to_be_needed(text)
                found.before.extend(Line(one, test.source.location) for one in self._reuse.assignments(known))
            found.conditions.append(Line(self._reuse.knowing(known, text), test.source.location))
        return found

    def _guarded(self, passes: Sequence[_Pass], ending: Collector | None = None) -> Iterator[Line]:
        """With an `ending` for the last pass, the caller has returned already if there are no options."""
        may_be_empty = ending is None
        firsts = Counter(one.unless[0] for one in passes if one.unless)
        names: dict[str, str] = {}
        for one in passes:
            if one.unless and firsts[first := one.unless[0]] > 1 and first not in names:
                names[first] = self._x.world.module.fresh("waived")
                yield Line(f"{names[first]} = {'not options or ' * may_be_empty}{first}", one.location)
            is_asked_here = may_be_empty and (one.before or any(text not in names for text in one.unless))
            guards = ["options"] * bool(is_asked_here) + [f"not {names.get(text, text)}" for text in one.unless]
            if guards:
                yield Line(f"if {' and '.join(guards)}:", one.location)
            result = "options = kept or options" if one.is_waivable else "options = kept"
            collector = Collector("kept = []", f"kept.append({self._value})", result)
            lines = self._loop(one, ending if ending and one is passes[-1] else collector)
            yield from (line._replace(depth=line.depth + bool(guards)) for line in lines)

    def _loop(self, one: _Pass, collector: Collector) -> Iterator[Line]:
        yield from [
            *one.before,
            Line(collector.start, one.location),
            Line(f"for {self._value} in options:", one.location),
        ]
        nested, rest = one.conditions[:_MOST_NESTED], one.conditions[_MOST_NESTED:]
        yield from (Line(f"if {test.text}:", test.location, depth) for depth, test in enumerate(nested, start=1))
        yield from (Line(f"if not ({test.text}): continue", test.location, len(nested) + 1) for test in rest)
        yield from [Line(collector.each, one.location, len(nested) + 1), Line(collector.end, one.location)]

    def _needs_both_sides(self, test: Parsed) -> bool:
        """Whether it compares the pick, or a field of it, with something that every candidate is sure to need."""
        match test.tree:
            case ast.Compare(ast.Name(name) | ast.Attribute(ast.Name(name)), [_], [other]):
                return name == self._name and name not in test.part(other).names()
        return False


def _alternatives(test: Parsed) -> list[Parsed]:
    if isinstance(test.tree, ast.BoolOp) and isinstance(test.tree.op, ast.Or):
        return [test.part(node) for node in test.tree.values]
    return [test]
