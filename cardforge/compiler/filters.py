"""Narrows a pick's `options` by its conditions."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence

from .code import Code, Reuse, Scope
from .expressions import Expressions
from .module import Line
from .syntax import Parsed

_MOST_NESTED = 6


class Filters:
    """For one pick. What its conditions have in common is worked out once."""

    def __init__(self, expressions: Expressions, name: str, value: Code, scope: Scope) -> None:
        self._x = expressions
        self._name = name
        self._value = value.text
        self._reuse = Reuse()
        self._scope = scope.vary(name, value, self._reuse)

    def lines(self, required: Sequence[Parsed], waivable: Sequence[Parsed]) -> list[Line]:
        lines = list(self._one_pass(required, "kept")) if required else []
        lines += [line for test in waivable for line in self._one_pass([test], "kept or options")]
        return [*self._reuse.preamble(lines), *lines] if lines else []

    def _one_pass(self, tests: Sequence[Parsed], result: str) -> Iterator[Line]:
        place, guards = tests[0].source.place, []
        alternatives = [_alternatives(test) for test in tests]
        # Alternatives that come first and do not mention the pick are asked once, not for each candidate.
        while len(tests) == 1 and alternatives[0] and self._name not in alternatives[0][0].names():
            guards.append(f"not {self._x.condition(alternatives[0].pop(0), self._scope._replace(loop=None))}")
        conditions: list[Line] = []
        before = []
        for test, parts in zip(tests, alternatives, strict=True):
            texts = [text for part in parts if (text := self._x.condition(part, self._scope)) != "False"]
            if texts[:1] == ["True"]:
                continue
            text = " or ".join(texts) or "False"
            if not conditions and len(parts) == 1 and self._needs_both_sides(parts[0]):
                assignments, text = self._reuse.worked_out_before(text)
                before = [Line(assignment, test.source.place, 1) for assignment in assignments]
            conditions.append(Line(text, test.source.place))
        if not conditions:
            return
        yield from [Line(f"if {' and '.join([*guards, 'options'])}:", place), *before]
        yield from [Line("kept = []", place, 1), Line(f"for {self._value} in options:", place, 1)]
        for depth, condition in enumerate(conditions[:_MOST_NESTED], start=2):
            yield Line(f"if {condition.text}:", condition.place, depth)
        depth = 2 + min(len(conditions), _MOST_NESTED)
        yield from (Line(f"if not ({rest.text}): continue", rest.place, depth) for rest in conditions[_MOST_NESTED:])
        yield from [Line(f"kept.append({self._value})", place, depth), Line(f"options = {result}", place, 1)]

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
