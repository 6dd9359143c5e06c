"""Arithmetic, comparisons and logic."""

from __future__ import annotations

import ast
from collections.abc import Sequence

from .code import Code
from .types import ANY, FLAG, NUMBER, PLAYER, WORD, Kind, Type, join
from .values import Values

_ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%"}
_ORDERINGS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_LISTS = (Kind.LIST, Kind.ZONE, Kind.ZONES)


class Operators(Values):
    def arithmetic(self, operator: ast.operator, left: Code, right: Code) -> Code:
        kinds = left.type.kind, right.type.kind
        if isinstance(operator, ast.Add) and any(kind in _LISTS for kind in kinds):
            left, right = self.items(left), self.items(right)
            return Code(f"counted(s, short({left.kept} + {right.kept}))", self.common([left, right]))
        if isinstance(operator, ast.Add) and all(_is_only_text(side.type) for side in (left, right)):
            return Code(f"short({left.text} + {right.text})", WORD)
        if isinstance(operator, ast.Add) and {*kinds} == {Kind.WORD} and WORD in (left.type, right.type):
            raise self.mistake("'+' joins a text only to another, and one of these may be a number")
        if isinstance(operator, ast.Add) and Kind.ANY in kinds and {*kinds} <= {Kind.ANY, Kind.WORD}:
            return Code(f"added(s, {left.text}, {right.text})", ANY)
        text = f"({self.number(left).text} {_ARITHMETIC[type(operator)]} {self.number(right).text})"
        return Code(f"bounded{text}", NUMBER) if isinstance(operator, ast.Mult) else Code(text, NUMBER, grows=True)

    def unary(self, operator: ast.unaryop, operand: Code) -> Code:
        if isinstance(operator, ast.Not):
            truth = self.truth(operand)
            return self.world.fixed(truth == "False") if truth in ("True", "False") else Code(f"(not {truth})", FLAG)
        number = self.number(operand)
        if isinstance(operator, ast.UAdd):
            return number
        return (
            self.world.fixed(-number.value)
            if number.is_fixed
            else Code(f"(-{number.text})", NUMBER, grows=number.grows)
        )

    def comparison(self, operator: ast.cmpop, left: Code, right: Code) -> str:
        if type(operator) in _ORDERINGS:
            return self._ordering(_ORDERINGS[type(operator)], left, right)
        if isinstance(operator, ast.In | ast.NotIn):
            sign = "in" if isinstance(operator, ast.In) else "not in"
            return f"{self._compared(left)} {sign} {self._among(left, right)}"
        if (left.type.kind is Kind.ZONE) != (right.type.kind is Kind.ZONE):
            left, right = self.contents(left), self.contents(right)
        self.check_comparable(left, right)
        sign = "==" if isinstance(operator, ast.Eq | ast.Is) else "!="
        return f"{self._compared(left)} {sign} {self._compared(right)}"

    def logic(self, operator: ast.boolop, operands: Sequence[Code]) -> Code:
        """As in Python, `a or b` is one of its operands where they are alike, and otherwise true or false."""
        word = " and " if isinstance(operator, ast.And) else " or "
        kinds = {self.contents(operand).type.kind for operand in operands}
        if kinds - {Kind.NONE} == {Kind.PLAYER} and word == " or ":
            text = operands[-1].text
            for operand in reversed(operands[:-1]):
                text = f"({operand.text} if {self.truth(operand)} else {text})"
            return Code(text, PLAYER)
        if Kind.PLAYER not in kinds and (len(kinds) == 1 or (word == " or " and Kind.FLAG not in kinds)):
            alike = [self.contents(operand) for operand in operands]
            if common := _joined(alike):
                asked = "no_is_false({})" if common.kind in (Kind.WORD, Kind.ANY) else "{}"
                *firsts, last = [operand.text if operand.loose else operand.kept for operand in alike]
                text = word.join([*map(asked.format, firsts), last])
                return Code(f"({text})", common, loose=any(operand.loose for operand in alike))
        return Code(f"bool({word.join(map(self.truth, operands))})", FLAG)

    def choice(self, condition: str, yes: Code, no: Code) -> Code:
        if yes.type.kind is not no.type.kind and Kind.LIST in (yes.type.kind, no.type.kind):
            yes, no = self.contents(yes), self.contents(no)
        elif {yes.type.kind, no.type.kind} == {Kind.ZONE, Kind.ZONES}:
            yes, no = self.zones(yes), self.zones(no)
        origin = yes.origin if yes.origin and no.origin and yes.origin.text == no.origin.text else None
        text = f"({yes.kept} if {condition} else {no.kept})"
        return Code(text, self.common([yes, no]), small=yes.small and no.small, origin=origin)

    def common(self, codes: Sequence[Code]) -> Type:
        if (common := _joined(codes)) is None:
            raise self.mistake(
                f"these must be alike, but are {' and '.join(dict.fromkeys(str(c.type) for c in codes))}"
            )
        return common

    def _compared(self, code: Code) -> str:
        return code.kept if code.loose else code.text

    def _ordering(self, sign: str, left: Code, right: Code) -> str:
        kinds = {left.type.kind, right.type.kind}
        if tagged := self.order_of([left, right]):
            if Kind.LIST in kinds and len(kinds) > 1 and Kind.ANY not in kinds:
                raise self.mistake(f"{left.type} cannot be compared with {right.type}")
            return f"{self.ranked(left, tagged)} {sign} {self.ranked(right, tagged)}"
        if kinds == {Kind.LIST} or all(_is_only_text(side.type) for side in (left, right)):
            return f"{self.ranked(left)} {sign} {self.ranked(right)}"
        return f"{self.number(left).text} {sign} {self.number(right).text}"

    def _among(self, item: Code, collection: Code) -> str:
        if collection.type.kind in (Kind.WORD, Kind.TABLE) and not collection.type.is_keyed_variable:
            return collection.text
        items = self.counted(collection)
        if collection.is_fixed and collection.type.kind is Kind.LIST and item.type.tag:
            for value in collection.value[:100]:
                self.check_comparable(item, self.world.fixed(value))
        self.check_comparable(item, Code("", items.type.item))
        return items.text


def _is_only_text(of: Type) -> bool:
    return of.kind is Kind.WORD and not of.may_be_number


def _joined(codes: Sequence[Code]) -> Type | None:
    joined: Type | None = codes[0].type
    for code in codes[1:]:
        joined = joined and join(joined, code.type)
    return joined
