"""Arithmetic, comparisons and logic."""

import ast
from collections.abc import Sequence

from ..emit.fragments import Fragment, joined, rule_call
from .code import Code, from_either
from .converter import Converter
from .traps import doubt_truth
from .types import ANY, FLAG, NUMBER, PLAYER, TEXT, WORD, ZONES, Kind, Type, join_all

_ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%"}
_ORDERINGS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_LISTS = (Kind.LIST, Kind.ZONE, Kind.ZONES)


class Operators(Converter):
    def arithmetic(self, operator: ast.operator, left: Code, right: Code) -> Code:
        kinds = left.type.kind, right.type.kind
        if isinstance(operator, ast.Add) and any(kind in _LISTS for kind in kinds):
            return self._joined_lists(left, right)
        if (
            isinstance(operator, ast.Sub)
            and all(kind in (*_LISTS, Kind.ANY) for kind in kinds)
            and {*kinds} != {Kind.ANY}
        ):
            return self._list_without(left, right)
        if isinstance(operator, ast.Add) and all(_is_only_text(side.type) for side in (left, right)):
            return self.written(Code(Fragment("short({} + {})", left.text, right.text), TEXT))
        if (
            isinstance(operator, ast.Add)
            and {*kinds} == {Kind.WORD}
            and any(_is_plain_text(side.type) for side in (left, right))
        ):
            raise self.mistake("'+' joins a text only to another, and one of these may be a number")
        if isinstance(operator, ast.Add) and Kind.ANY in kinds and {*kinds} <= {Kind.ANY, Kind.WORD}:
            return self.weighed(Code(rule_call("added", left.text, right.text), ANY))
        sign = _ARITHMETIC[type(operator)]
        text = Fragment("({} {} {})", self.number(left).text, sign, self.number(right).text, may_fail=sign in "//%")
        return Code(
            Fragment("bounded{}", text) if sign == "*" else text, NUMBER, unchecked=sign != "*", is_present=True
        )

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
            return Fragment("{} {} {}", _compared(self.weighed(left)), sign, self._among(left, right))
        if (left.type.kind is Kind.ZONE) != (right.type.kind is Kind.ZONE):
            left, right = self.contents(left), self.contents(right)
        self.check_comparable(left, right)
        sign = "==" if isinstance(operator, ast.Eq | ast.Is) else "!="
        return Fragment(
            "{} {} {}", _compared(left if self.is_light(right) else self.weighed(left)), sign, _compared(right)
        )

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
                for operand in alike if word == " and " else alike[:-1]:
                    doubt_truth(self.world, operand, self.location)
                asked = "no_is_false({})" if common.kind in (Kind.WORD, Kind.ANY) else "{}"
                *firsts, last = [operand.text if operand.mutable else operand.kept for operand in alike]
                firsts = [self.unless_all_false(one.type, text) for one, text in zip(alike, firsts, strict=False)]
                text = joined(word, [*(Fragment(asked, first) for first in firsts), last], "({})")
                if common.kind is Kind.LIST:
                    common = common._replace(is_bare_variable=alike[-1].type.is_bare_variable)
                is_open = all(operand.is_in_the_open for operand in alike)
                return Code(text, common, mutable=any(operand.mutable for operand in alike), is_open=is_open)
        return Code(joined(word, map(self.truth, operands), "bool({})"), FLAG)

    def choice(self, condition: Fragment, yes: Code, no: Code) -> Code:
        if yes.type.kind is not no.type.kind and Kind.LIST in (yes.type.kind, no.type.kind):
            yes, no = self.contents(yes), self.contents(no)
        elif {yes.type.kind, no.type.kind} == {Kind.ZONE, Kind.ZONES}:
            yes, no = self.zones(yes), self.zones(no)
        text = Fragment("({} if {} else {})", yes.kept, condition, no.kept)
        chosen = Code(text, self.common([yes, no]), small=yes.small and no.small)
        return from_either(chosen._replace(is_light=self.is_light(yes) and self.is_light(no)), [yes, no])

    def _joined_lists(self, *sides: Code) -> Code:
        left, right = lists = [*map(self.items, sides)]
        both = Code(rule_call("counted", Fragment("short({} + {})", left.kept, right.kept)), self.common(lists))
        both = from_either(both if both.type.item.is_atom else self.weighed(both), lists)
        if left.origin and right.origin and all(side.type.is_zones or side.is_whole for side in sides):
            zones = Fragment("({} + {})", self.zones(left.origin).text, self.zones(right.origin).text)
            return both._replace(origin=Code(zones, ZONES), is_whole=True)
        return both._replace(members=left.members + right.members) if left.members and right.members else both

    def _list_without(self, left: Code, right: Code) -> Code:
        items, unwanted = self.through(left), self.through(right)
        self.check_comparable(Code(items.text, items.type.item), Code(unwanted.text, unwanted.type.item))
        return items.some(rule_call("without", items.text, unwanted.text))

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
            return (self.weighed(collection) if collection.type.kind is Kind.WORD else collection).text
        items = self.counted(collection) if self.is_light(item) else self.through(collection)
        if collection.is_fixed and collection.type.kind is Kind.LIST and item.type.tag:
            for value in collection.value[:100]:
                self.check_comparable(item, self.world.fixed(value))
        self.check_comparable(item, Code(items.text, items.type.item))
        return items.text


def _compared(code: Code) -> Fragment:
    return code.kept if code.mutable else code.text


def _is_plain_text(of: Type) -> bool:
    return of._replace(may_be_ranked=False, may_be_long=False) == WORD


def _is_only_text(of: Type) -> bool:
    return of.kind is Kind.WORD and not of.may_be_number
