"""Arithmetic, comparisons and logic."""

import ast
from collections.abc import Sequence

from ..emit.fragments import Fragment, joined, rule_call
from .code import Code
from .converter import Converter
from .types import ANY, FLAG, NUMBER, PLAYER, WORD, Kind, Type, join_all

_ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%"}
_ORDERINGS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_LISTS = (Kind.LIST, Kind.ZONE, Kind.ZONES)


class Operators(Converter):
    def arithmetic(self, operator: ast.operator, left: Code, right: Code) -> Code:
        kinds = left.type.kind, right.type.kind
        if isinstance(operator, ast.Add) and any(kind in _LISTS for kind in kinds):
            left, right = self.items(left), self.items(right)
            return Code(
                rule_call("counted", Fragment("short({} + {})", left.kept, right.kept)), self.common([left, right])
            )
        if isinstance(operator, ast.Add) and all(_is_only_text(side.type) for side in (left, right)):
            return Code(Fragment("short({} + {})", left.text, right.text), WORD)
        if isinstance(operator, ast.Add) and {*kinds} == {Kind.WORD} and WORD in (left.type, right.type):
            raise self.mistake("'+' joins a text only to another, and one of these may be a number")
        if isinstance(operator, ast.Add) and Kind.ANY in kinds and {*kinds} <= {Kind.ANY, Kind.WORD}:
            return Code(rule_call("added", left.text, right.text), ANY)
        sign = _ARITHMETIC[type(operator)]
        text = Fragment("({} {} {})", self.number(left).text, sign, self.number(right).text, may_fail=sign in "//%")
        return Code(Fragment("bounded{}", text), NUMBER) if sign == "*" else Code(text, NUMBER, unchecked=True)

    def unary(self, operator: ast.unaryop, operand: Code) -> Code:
        if isinstance(operator, ast.Not):
            truth = self.truth(operand)
            is_settled = truth in ("True", "False")
            return self.world.fixed(truth == "False") if is_settled else Code(Fragment("(not {})", truth), FLAG)
        number = self.number(operand)
        if isinstance(operator, ast.UAdd):
            return number
        if number.is_fixed:
            return self.world.fixed(-number.value)
        return Code(Fragment("(-{})", number.text), NUMBER, unchecked=number.unchecked)

    def comparison(self, operator: ast.cmpop, left: Code, right: Code) -> Fragment:
        if type(operator) in _ORDERINGS:
            return joined(f" {_ORDERINGS[type(operator)]} ", self._in_order(left, right))
        if isinstance(operator, ast.In | ast.NotIn):
            sign = "in" if isinstance(operator, ast.In) else "not in"
            return Fragment("{} {} {}", _compared(left), sign, self._among(left, right))
        if (left.type.kind is Kind.ZONE) != (right.type.kind is Kind.ZONE):
            left, right = self.contents(left), self.contents(right)
        self.check_comparable(left, right)
        sign = "==" if isinstance(operator, ast.Eq | ast.Is) else "!="
        return Fragment("{} {} {}", _compared(left), sign, _compared(right))

    def logic(self, operator: ast.boolop, operands: Sequence[Code]) -> Code:
        """`and` or `or`: one of its operands where they are alike, as in Python, and otherwise true or false."""
        word = " and " if isinstance(operator, ast.And) else " or "
        kinds = {self.contents(operand).type.kind for operand in operands}
        if kinds - {Kind.NONE} == {Kind.PLAYER} and word == " or ":
            text = operands[-1].text
            for operand in reversed(operands[:-1]):
                text = Fragment("({} if {} else {})", operand.text, self.truth(operand), text)
            return Code(text, PLAYER)
        if Kind.PLAYER not in kinds and (len(kinds) == 1 or (word == " or " and Kind.FLAG not in kinds)):
            alike = [self.contents(operand) for operand in operands]
            if common := join_all(operand.type for operand in alike):
                asked = "no_is_false({})" if common.kind in (Kind.WORD, Kind.ANY) else "{}"
                *firsts, last = [operand.text if operand.mutable else operand.kept for operand in alike]
                text = joined(word, [*(Fragment(asked, first) for first in firsts), last], "({})")
                return Code(text, common, mutable=any(operand.mutable for operand in alike))
        return Code(joined(word, map(self.truth, operands), "bool({})"), FLAG)

    def choice(self, condition: Fragment, yes: Code, no: Code) -> Code:
        if yes.type.kind is not no.type.kind and Kind.LIST in (yes.type.kind, no.type.kind):
            yes, no = self.contents(yes), self.contents(no)
        elif {yes.type.kind, no.type.kind} == {Kind.ZONE, Kind.ZONES}:
            yes, no = self.zones(yes), self.zones(no)
        origin = yes.origin if yes.origin and no.origin and yes.origin.text == no.origin.text else None
        text = Fragment("({} if {} else {})", yes.kept, condition, no.kept)
        return Code(text, self.common([yes, no]), small=yes.small and no.small, origin=origin)

    def _in_order(self, left: Code, right: Code) -> tuple[Fragment, Fragment]:
        kinds = {left.type.kind, right.type.kind}
        if tagged := self.order_of([left, right]):
            if Kind.LIST in kinds and len(kinds) > 1 and Kind.ANY not in kinds:
                raise self.mistake(f"{left.type} cannot be compared with {right.type}")
            return self.ranked(left, tagged), self.ranked(right, tagged)
        if kinds == {Kind.LIST} or all(_is_only_text(side.type) for side in (left, right)):
            return self.ranked(left), self.ranked(right)
        return self.number(left).text, self.number(right).text

    def _among(self, item: Code, collection: Code) -> Fragment:
        if collection.type.kind in (Kind.WORD, Kind.TABLE) and not collection.type.is_keyed_variable:
            return collection.text
        items = self.counted(collection)
        if collection.is_fixed and collection.type.kind is Kind.LIST and item.type.tag:
            for value in collection.value[:100]:
                self.check_comparable(item, self.world.fixed(value))
        self.check_comparable(item, Code(items.text, items.type.item))
        return items.text


def _compared(code: Code) -> Fragment:
    return code.kept if code.mutable else code.text


def _is_only_text(of: Type) -> bool:
    return of.kind is Kind.WORD and not of.may_be_number
