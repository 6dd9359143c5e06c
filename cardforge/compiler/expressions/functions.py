"""The built-in functions of expressions."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ...errors import Location, suggestion
from ..emit.fragments import Fragment, call, lookup, packed, rule_call
from .code import Code, Scope, Search
from .comprehensions import Loop
from .names import Names
from .types import CARD, CARDS, FLAG, NUMBER, PLAYER, PLAYERS, WORD, ZONES, Kind, Type, list_of

if TYPE_CHECKING:
    from .expressions import Expressions


class BuiltIn(NamedTuple):
    usage: str
    compile: Callable[..., Code]
    signature: inspect.Signature


BUILT_INS: dict[str, BuiltIn] = {}


def _built_in(usage: str, *settings: str) -> Callable[[Callable[..., Code]], Callable[..., Code]]:
    """Registers what compiles a function. One that serves several is given their `settings` first."""

    def register(compile_call: Callable[..., Code]) -> Callable[..., Code]:
        bound = partial(compile_call, *settings)
        BUILT_INS[usage.partition("(")[0]] = BuiltIn(usage, bound, inspect.signature(bound))
        return compile_call

    return register


class BuiltInCall(Names):
    """One call of a built-in function."""

    def __init__(self, expressions: Expressions, location: Location, scope: Scope) -> None:
        super().__init__(expressions.world, location)
        self._expressions = expressions
        self._scope = scope._replace(loop=None)

    def call(self, function: BuiltIn, arguments: Sequence[Code], keywords: Mapping[str, Code]) -> Code:
        try:
            function.signature.bind(self, *arguments, **keywords)
        except TypeError:
            raise self.mistake(f"wrong arguments; write {function.usage}") from None
        return function.compile(self, *arguments, **keywords)

    def loop(self, among: Code, by: Code | None = None) -> Loop:
        """A loop whose item is each of these, or what `by` makes of it."""
        if by is None and isinstance(among.loop, Loop):
            return among.loop
        loop = Loop.over(self, among)
        return loop if by is None else loop._replace(item=self.measure(loop.item, by.value))

    def measure(self, item: Code, name: object) -> Code:
        """An item's field, or the result of a one-parameter definition, by its name."""
        if not isinstance(name, str):
            raise self.mistake("name a field or a definition in quotes here, such as 'rank'")
        definition = self.world.defines.get(name)
        is_field = item.type.kind is Kind.CARD and name in self.world.fields
        if definition is not None and len(definition.parameters) == 1 and not is_field:
            return self._expressions.definitions.call(definition, [item], self.location, self._scope)
        return self._expressions.attribute(item, name, self.location, self._scope)

    def rank(self, item: Code, by: Sequence[Code]) -> Fragment:
        keys = [self.ranked(self.measure(item, one.value)) for one in by] or [self.ranked(item)]
        return keys[0] if len(keys) == 1 else packed(keys)


@_built_in("highest(items, 'field', ...)", ">", "None")
@_built_in("lowest(items, 'field', ...)", "<", "None")
def _best(sign: str, otherwise: str, x: BuiltInCall, among: Code, /, *by: Code) -> Code:
    """The highest or lowest item; of equal ones, the first."""
    loop = Loop.over(x, among) if by else x.loop(among)
    item = loop.item if by else Code(Fragment("item"), loop.item.type)
    rank = x.rank(item, by)

    def search(hint: str, found: Code) -> Code:
        each: list[str] = [] if by else [Fragment("item = {}", loop.item.kept)]
        if rank is item.text and not by:
            each.append(f"if best is None or item {sign} best: best = item")
        else:
            keep = Fragment("if best is None or rank {} best_rank: best = {}; best_rank = rank", sign, found.text)
            each += [Fragment("rank = {}", rank), keep]
        result = "best" if otherwise == "None" else f"{otherwise} if best is None else best"
        return loop.reduced(hint, found.type, "best = None", *each, result=result)

    best, zones = search("best", item)._replace(origin=x.items(among).origin), loop.among
    if zones.type.kind is Kind.ZONES and zones.is_fixed and zones.value and item.text == loop.variables[1]:
        seat = Code(Fragment("{} - {}", loop.variables[0], zones.value[0]), PLAYER)
        return best._replace(search=Search(best.text, zones.value, lambda: search("holder of best", seat)))
    return best


@_built_in("min(a, b), or min(items, default=0)", "min", "<")
@_built_in("max(a, b), or max(items, default=0)", "max", ">")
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
            return Code(call(name, *(value.kept for value in values)), among.type.item)
    if default is None:
        return _best(sign, f"fail('{name} of an empty list has no value; give it a default=')", x, among)
    best = _best(sign, "None", x, among)
    return Code(call("or_else", best.text, default.kept), x.common([best, default]))


@_built_in("len(items)")
def _len(x: BuiltInCall, items: Code, /) -> Code:
    if items.is_fixed and items.type.kind in (Kind.LIST, Kind.TABLE):
        return x.world.fixed(len(items.value))
    if isinstance(items.loop, Loop):
        return items.loop.reduced("count", NUMBER, "count = 0", "count += 1", result="count")
    return Code(call("len", (items if items.type.kind is Kind.WORD else x.items(items)).text), NUMBER)


@_built_in("sum(numbers)")
def _sum(x: BuiltInCall, numbers: Code, /) -> Code:
    loop = x.loop(numbers)
    each = Fragment("total += {}", (loop.item if loop.item.type.kind is Kind.NONE else x.number(loop.item)).text)
    return loop.reduced("sum", NUMBER, "total = 0", each, result="total")._replace(unchecked=True)


@_built_in("abs(number)")
def _abs(x: BuiltInCall, number: Code, /) -> Code:
    return Code(call("abs", x.number(number).text), NUMBER, unchecked=number.unchecked)


@_built_in("any(conditions)", "any", "if {}: return True", "False")
@_built_in("all(conditions)", "all", "if not {}: return False", "True")
def _quantifier(name: str, test: str, otherwise: str, x: BuiltInCall, conditions: Code, /) -> Code:
    loop = x.loop(conditions)
    return loop.reduced(name, FLAG, "", Fragment(test, x.truth(loop.item)), result=otherwise)


@_built_in("range(stop), or range(start, stop, step)")
def _range(x: BuiltInCall, start: Code, stop: Code | None = None, step: Code | None = None, /) -> Code:
    bounds = [x.number(bound).text for bound in (start, stop, step) if bound is not None]
    return Code(rule_call("numbers", *bounds), list_of(NUMBER))


@_built_in("top(zone), or top(zone, count)")
def _top(x: BuiltInCall, zone: Code, count: Code | None = None, /) -> Code:
    items, how_many = x.items(zone), x.number(count or x.world.fixed(1)).text
    origin, top = items.origin, how_many if zone.type.kind is Kind.ZONE else None
    if origin and origin.type.kind is Kind.ZONES:
        # Of identical cards in several zones, the last zone's is the top one.
        origin = Code(origin.at("::-1"), ZONES)
    if count is None:
        return Code(call("last", items.text), items.type.item, origin=origin, top=top)
    text = call("top_cards", x.counted(items).text, how_many)
    return Code(text, items.type, small=items.small, origin=origin, top=top)


@_built_in("bottom(zone)")
def _bottom(x: BuiltInCall, zone: Code, /) -> Code:
    items = x.items(zone)
    place = Fragment("0") if zone.type.kind is Kind.ZONE else None
    return Code(call("first", items.text), items.type.item, origin=items.origin, place=place)


@_built_in("places(zone)")
def _places(x: BuiltInCall, zone: Code, /) -> Code:
    items = x.items(zone)
    return Code(rule_call("numbers", Fragment("1, len({}) + 1", items.text)), list_of(NUMBER), small=items.small)


@_built_in("where(items, field=value)")
def _where(x: BuiltInCall, among: Code, /, **wanted: Code) -> Code:
    loop = Loop.over(x, among)
    for name, value in wanted.items():
        measured = x.contents(x.measure(loop.item, name))
        x.check_comparable(measured, x.contents(value))
        loop, once = loop.given(x.contents(value))
        loop = loop.only_if(Fragment("{} == {}", measured.kept, once))
    return loop.listed()


@_built_in("sorted(items, 'field', ...)")
def _sorted(x: BuiltInCall, among: Code, /, *by: Code) -> Code:
    items = x.counted(among)
    each = x.lambda_parameter(items)
    return items.some(Fragment("sorted({}, key=lambda {}: {})", items.text, each.text, x.rank(each, by), may_fail=True))


@_built_in("reversed(items)")
def _reversed(x: BuiltInCall, among: Code, /) -> Code:
    items = x.counted(among)
    return items.some(items.at("::-1"))


@_built_in("distinct(items), or distinct(items, 'field')")
def _distinct(x: BuiltInCall, among: Code, by: Code | None = None, /) -> Code:
    loop = x.loop(among, by)
    each = Fragment("seen[{}] = 1", loop.item.kept)
    found = loop.reduced("distinct", list_of(loop.item.type), "seen = {}", each, result="tuple(seen)")
    return found._replace(small=loop.is_small, origin=None if by else x.items(among).origin)


@_built_in("tally(items), or tally(items, 'field')")
def _tally(x: BuiltInCall, among: Code, by: Code | None = None, /) -> Code:
    loop = x.loop(among, by)
    table = Type(Kind.TABLE, NUMBER, loop.item.type, is_tally=True)
    each = Fragment("item = {}", loop.item.kept), "counts[item] = counts.get(item, 0) + 1"
    return loop.reduced("tally", table, "counts = {}", *each, result="counts")._replace(small=loop.is_small)


@_built_in("groups(items, 'field')")
def _groups(x: BuiltInCall, among: Code, by: Code, /) -> Code:
    loop, items = Loop.over(x, among), x.items(among)
    each = Fragment("found.setdefault({}, []).append({})", x.measure(loop.item, by.value).kept, loop.item.text)
    groups = loop.reduced("groups", list_of(items.type), "found = {}", each, result="tuple(map(tuple, found.values()))")
    return groups._replace(small=loop.is_small, origin=items.origin)


@_built_in("consecutive(items, 'field'), or consecutive(numbers)")
def _consecutive(x: BuiltInCall, among: Code, by: Code | None = None, /) -> Code:
    loop = x.loop(among, by)
    return Code(call("consecutive", loop.listed(_position(x, loop.item)).text), FLAG)


@_built_in("position(value), or position(item, items)")
def _position(x: BuiltInCall, value: Code, among: Code | None = None, /) -> Code:
    if among is None:
        order = x.order_of([value]) if value.type.kind is Kind.WORD else None
        return Code(x.ranked(value, order), NUMBER) if order else x.number(value)
    items = x.counted(among)
    x.check_comparable(value, Code(items.text, items.type.item))
    return Code(call("position_in", value.kept, items.text), NUMBER)


@_built_in("subsets(cards, count), or subsets(cards, fewest, most)")
def _subsets(x: BuiltInCall, among: Code, fewest: Code, most: Code | None = None, /) -> Code:
    cards = x.cards(among)
    sets = call("card_sets", cards.text, x.number(fewest).text, x.number(most or fewest).text)
    return Code(rule_call("counted", sets), list_of(CARDS), mutable=True, origin=cards.origin)


@_built_in("holder(zones, card)")
def _holder(x: BuiltInCall, zones: Code, card: Code, /) -> Code:
    is_bare_name = zones.type.kind is Kind.ZONES and not zones.type.family and zones.is_fixed
    if not is_bare_name or zones.value != (*range(zones.value[0], zones.value[0] + x.world.players),):
        raise x.mistake("holder needs the bare name of a zone that each player has, such as holder(hand, card)")
    if (search := card.search) and search.card == card.text and search.zones == zones.value:
        return search.holder()
    return Code(rule_call("holder", zones.text, x.card(card).text, needs_game=True), PLAYER)


@_built_in("named('name')")
def _named(x: BuiltInCall, name: Code, /) -> Code:
    cards = x.world.cards
    if not name.is_fixed:
        return Code(lookup(x.world.module.constant(cards, "cards"), name.text), CARD)
    if str(name.value) not in cards:
        raise x.mistake(f"no card is named '{name.value}'{suggestion(str(name.value), cards)}")
    return x.world.fixed(cards[str(name.value)], "card")


@_built_in("keys(family)")
def _keys(x: BuiltInCall, family: Code, /) -> Code:
    if members := x.family_of(family):
        return x.world.fixed(tuple(members.slots), "keys")
    if family.store and x.world.zones[family.store].is_family and family.type.kind is Kind.ZONES:
        return x.world.fixed(tuple(x.world.zones[family.store].first_slots), "keys")
    if family.type.kind not in (Kind.TABLE, Kind.ANY):
        raise x.wrong(family, "a table, or a zone or variable that has 'keys'")
    return x.items(family._replace(type=family.type._replace(is_keyed_variable=False)))


@_built_in("split(text)")
def _split(x: BuiltInCall, text: Code, /) -> Code:
    if text.type.kind not in (Kind.WORD, Kind.ANY):
        raise x.wrong(text, "text")
    return Code(call("split_words", text.text), list_of(WORD))


@_built_in("after(player), or after(player, steps)")
def _after(x: BuiltInCall, player: Code, steps: Code | None = None, /) -> Code:
    seat, by = x.player(player).text, x.number(steps).text if steps else 1
    return Code(Fragment("(({} + {}) % {})", seat, by, x.world.players, may_fail=True), PLAYER)


@_built_in("players_from(player)")
def _players_from(x: BuiltInCall, player: Code, /) -> Code:
    return x.turn_order(x.player(player), skip=0)


@_built_in("team(player)")
def _team(x: BuiltInCall, player: Code, /) -> Code:
    teams = x.world.team_of_seat
    rows = (tuple(seat for seat, other in enumerate(teams) if other == own) for own in teams)
    return x.by_seat(rows, x.player(player), PLAYERS, "team")
