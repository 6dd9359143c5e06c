"""The built-in functions that work on lists, numbers and text."""

from __future__ import annotations

from ...emit.fragments import Fragment, call, packed, rule_call
from ..code import UNKNOWN, Code, Search, from_either
from ..comprehensions import Loop
from ..traps import doubt_position, doubt_size
from ..types import FLAG, NUMBER, PLAYER, TEXT, WORD, Kind, Type, list_of
from .calls import BuiltInCall, built_in


@built_in("highest(items, 'field', ...)", ">", "None")
@built_in("lowest(items, 'field', ...)", "<", "None")
def _best(sign: str, otherwise: str, x: BuiltInCall, among: Code, /, *by: Code) -> Code:
    """The highest or lowest item; of equal ones, the first. One that is none, or lacks the field, comes last."""
    loop = Loop.over(x, among) if by else x.loop(among)
    item = loop.item if by else Code(Fragment("item"), loop.item.type, is_light=loop.item.is_light)
    each: list[str] = [] if by else [Fragment("item = {}", loop.item.kept)]
    value = x.measure(item, by[0].value) if len(by) == 1 else item
    may_be_none = len(by) < 2 and not (value if by else loop.item).is_present
    if by and may_be_none:
        each.append(Fragment("value = {}", value.kept))
        value = Code(Fragment("value"), value.type, is_light=value.is_light)
    rank = x.rank(item, by) if len(by) > 1 else x.ranked(value)

    def search(hint: str, found: Code) -> Code:
        lines, fallback = [*each], otherwise
        if may_be_none and by:
            lines.append(Fragment("if value is None: spare = {} if spare is None else spare; continue", found.text))
            fallback = "spare"
        elif may_be_none:
            lines.append("if item is None: continue")
        if rank is item.text and not by:
            lines.append(f"if best is None or item {sign} best: best = item")
        else:
            keep = Fragment("if best is None or rank {} best_rank: best = {}; best_rank = rank", sign, found.text)
            lines += [Fragment("rank = {}", rank), keep]
        result = "best" if fallback == "None" else f"{fallback} if best is None else best"
        before = "best = spare = None" if fallback == "spare" else "best = None"
        return loop.reduced(hint, found.type, before, *lines, result=result)

    items = x.items(among)
    best, zones = search("best", item)._replace(origin=items.origin, is_open=items.is_open), loop.among
    if zones.type.kind is Kind.ZONES and zones.is_fixed and zones.value and item.text == loop.variables[1]:
        seat = Code(Fragment("{} - {}", loop.variables[0], zones.value[0]), PLAYER)
        return best._replace(search=Search(best.text, zones.value, lambda: search("holder of best", seat)))
    return best


@built_in("min(a, b), or min(items, default=0)", "min", "<")
@built_in("max(a, b), or max(items, default=0)", "max", ">")
def _extreme(name: str, sign: str, x: BuiltInCall, among: Code, /, *more: Code, default: Code | None = None) -> Code:
    if more:
        values = [among, *more]
        if zone := next((value for value in values if value.type.is_zones), None):
            raise x.wrong(zone, "a number, such as len(zone),")
        item = x.common(values)
        item = (item.kind is Kind.WORD and not item.mixes_tags and x.order_of(values)) or item
        among = Code(packed(value.kept for value in values), list_of(item), small=True)
        if all(value.is_fixed for value in values):
            among = x.world.fixed(tuple(value.value for value in values), "values", among.type)
        if among.type.inner_tag is None and not item.item.unlisted.mixes_tags:
            are_present = all(value.is_present or value.value not in (None, UNKNOWN) for value in values)
            is_counted = item.kind in (Kind.WORD, Kind.LIST, Kind.ANY)
            helper = name if are_present else {"min": "smallest", "max": "largest"}[name]
            texts = [x.ranked(value._replace(type=item)) if is_counted else value.kept for value in values]
            return Code(call(helper, *texts), among.type.item, is_present=True)
    if default is None:
        return _best(sign, f"fail('{name} of an empty list has no value; give it a default=')", x, among)
    best = _best(sign, "None", x, among)
    is_present = default.value not in (None, UNKNOWN)
    return Code(call("or_else", best.text, default.kept), x.common([best, default]), is_present=is_present)


@built_in("len(items)")
def _len(x: BuiltInCall, items: Code, /) -> Code:
    doubt_size(x.world, items, x.location)
    if items.is_fixed and items.type.kind in (Kind.LIST, Kind.TABLE):
        return x.world.fixed(len(items.value))
    if isinstance(items.loop, Loop):
        return items.loop.reduced("count", NUMBER, "count = 0", "count += 1", result="count")._replace(is_present=True)
    return Code(call("len", (items if items.type.kind is Kind.WORD else x.items(items)).text), NUMBER, is_present=True)


@built_in("sum(numbers)")
def _sum(x: BuiltInCall, numbers: Code, /) -> Code:
    loop = x.loop(numbers)
    each = Fragment("total += {}", (loop.item if loop.item.type.kind is Kind.NONE else x.number(loop.item)).text)
    return loop.reduced("sum", NUMBER, "total = 0", each, result="total")._replace(unchecked=True, is_present=True)


@built_in("abs(number)")
def _abs(x: BuiltInCall, number: Code, /) -> Code:
    return Code(call("abs", x.number(number).text), NUMBER, unchecked=number.unchecked)


@built_in("any(conditions)", "any", "if {}: return True", "False")
@built_in("all(conditions)", "all", "if not {}: return False", "True")
def _quantifier(name: str, test: str, otherwise: str, x: BuiltInCall, conditions: Code, /) -> Code:
    loop = x.loop(conditions)
    return loop.reduced(name, FLAG, "", Fragment(test, x.truth(loop.item)), result=otherwise)


@built_in("range(stop), or range(start, stop, step)")
def _range(x: BuiltInCall, start: Code, stop: Code | None = None, step: Code | None = None, /) -> Code:
    bounds = [x.number(bound).text for bound in (start, stop, step) if bound is not None]
    return Code(rule_call("numbers", *bounds), list_of(NUMBER))


@built_in("where(items, field=value)")
def _where(x: BuiltInCall, among: Code, /, **wanted: Code) -> Code:
    loop = Loop.over(x, among)
    for name, value in wanted.items():
        measured = x.contents(x.measure(loop.item, name))
        x.check_comparable(measured, x.contents(value))
        loop, once = loop.given(x.contents(value))
        compared = measured if x.is_light(x.contents(value)) else x.weighed(measured)
        loop = loop.only_if(Fragment("{} == {}", compared.kept, once))
    return loop.listed()


@built_in("sorted(items, 'field', ...)")
def _sorted(x: BuiltInCall, among: Code, /, *by: Code) -> Code:
    items = x.counted(among)
    each = x.lambda_parameter(items)
    return items.some(Fragment("sorted({}, key=lambda {}: {})", items.text, each.text, x.rank(each, by), may_fail=True))


@built_in("reversed(items)")
def _reversed(x: BuiltInCall, among: Code, /) -> Code:
    items = x.counted(among)
    return items.some(items.at("::-1"))


@built_in("distinct(items), or distinct(items, 'field')")
def _distinct(x: BuiltInCall, among: Code, by: Code | None = None, /) -> Code:
    loop = x.loop(among, by)
    each = Fragment("seen[{}] = 1", x.weighed(loop.item).kept)
    found = loop.reduced("distinct", list_of(loop.item.type), "seen = {}", each, result="tuple(seen)")
    return (found if by else from_either(found, [x.items(among)]))._replace(small=loop.is_small)


@built_in("tally(items), or tally(items, 'field')")
def _tally(x: BuiltInCall, among: Code, by: Code | None = None, /) -> Code:
    loop = x.loop(among, by)
    table = Type(Kind.TABLE, NUMBER, loop.item.type, is_tally=True)
    each = Fragment("item = {}", x.weighed(loop.item).kept), "counts[item] = counts.get(item, 0) + 1"
    return loop.reduced("tally", table, "counts = {}", *each, result="counts")._replace(small=loop.is_small)


@built_in("groups(items, 'field')")
def _groups(x: BuiltInCall, among: Code, by: Code, /) -> Code:
    loop, items = Loop.over(x, among), x.items(among)
    key = x.weighed(x.measure(loop.item, by.value))
    each = Fragment("found.setdefault({}, []).append({})", key.kept, loop.item.text)
    groups = loop.reduced("groups", list_of(items.type), "found = {}", each, result="tuple(map(tuple, found.values()))")
    return from_either(groups._replace(small=loop.is_small), [items])


@built_in("consecutive(items, 'field'), or consecutive(numbers)")
def _consecutive(x: BuiltInCall, among: Code, by: Code | None = None, /) -> Code:
    loop = x.loop(among, by)
    return Code(call("consecutive", loop.listed(_rank_of(x, loop.item)).text), FLAG)


@built_in("position(value), or position(item, items)")
def _position(x: BuiltInCall, value: Code, among: Code | None = None, /) -> Code:
    if among is None:
        if value.type.kind is Kind.NUMBER or (value.type.may_be_number and not value.type.tag):
            doubt_position(x.world, value, x.location)
        return _rank_of(x, value)
    items = x.counted(among) if x.is_light(value) else x.through(among)
    x.check_comparable(value, Code(items.text, items.type.item))
    return Code(call("position_in", value.kept, items.text), NUMBER)


def _rank_of(x: BuiltInCall, value: Code) -> Code:
    order = x.order_of([value]) if value.type.kind is Kind.WORD else None
    return Code(x.ranked(value, order), NUMBER) if order else x.number(value)


@built_in("split(text)")
def _split(x: BuiltInCall, text: Code, /) -> Code:
    if text.type.kind not in (Kind.WORD, Kind.ANY):
        raise x.wrong(text, "text")
    return Code(
        rule_call("counted", call("split_words", x.written(text).text)),
        list_of(TEXT if not text.type.is_atom else WORD),
    )
