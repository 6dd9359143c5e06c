"""The built-in functions of expressions."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ...errors import Location, suggestion
from ..emit.module import packed
from .code import Code, Finder, Scope
from .comprehensions import Loop
from .names import Names
from .operators import Operators
from .types import CARD, CARDS, FLAG, NUMBER, PLAYER, PLAYERS, WORD, ZONES, Kind, Type, list_of

if TYPE_CHECKING:
    from .expressions import Expressions


class BuiltIn(NamedTuple):
    usage: str
    compile: Callable[..., Code]


BUILT_INS: dict[str, BuiltIn] = {}


def _built_in(usage: str) -> Callable[[Callable[..., Code]], Callable[..., Code]]:
    def register(compile_call: Callable[..., Code]) -> Callable[..., Code]:
        BUILT_INS[usage.partition("(")[0]] = BuiltIn(usage, compile_call)
        return compile_call

    return register


class Calling(Names):
    def __init__(self, expressions: Expressions, location: Location, scope: Scope) -> None:
        super().__init__(expressions.world, location)
        self._expressions = expressions
        self._scope = scope

    def call(self, function: BuiltIn, arguments: Sequence[Code], keywords: Mapping[str, Code]) -> Code:
        try:
            inspect.signature(function.compile).bind(self, *arguments, **keywords)
        except TypeError:
            raise self.mistake(f"wrong arguments; write {function.usage}") from None
        return function.compile(self, *arguments, **keywords)

    def each(self, items: Code) -> Code:
        return Code(self.world.module.fresh("item"), items.type.item)

    def loop(self, among: Code, by: Code | None = None) -> Loop:
        """A loop whose item is each of these, or what `by` makes of it."""
        if by is None and isinstance(among.loop, Loop):
            return among.loop
        loop = Loop.over(self, among, self._scope)
        return loop if by is None else loop._replace(item=self.measure(loop.item, by))

    def loop_by_name(self, among: Code) -> Loop:
        """A loop whose item is a plain name, and so costs nothing to mention twice."""
        return Loop.over(self, among, self._scope)

    def measure(self, item: Code, by: Code | str) -> Code:
        """An item's field, or the result of a one-parameter definition, by its name."""
        name = by if isinstance(by, str) else by.value
        if not isinstance(name, str):
            raise self.mistake("name a field or a definition in quotes here, such as 'rank'")
        scope, definition = self._scope._replace(loop=None), self.world.defines.get(name)
        is_field = item.type.kind is Kind.CARD and name in self.world.fields
        if definition is not None and len(definition.parameters) == 1 and not is_field:
            return self._expressions.definitions.call(definition, [item], self.location, scope)
        return self._expressions.attribute(item, name, self.location, scope)

    def rank(self, item: Code, by: Sequence[Code]) -> str:
        keys = [self.ranked(self.measure(item, one)) for one in by] or [self.ranked(item)]
        return keys[0] if len(keys) == 1 else packed(keys)

    def best(self, among: Code, by: Sequence[Code], sign: str, otherwise: str) -> Code:
        """Of equal items, the first."""
        loop = self.loop_by_name(among) if by else self.loop(among)
        item = loop.item if by else Code("item", loop.item.type)
        rank = self.rank(item, by)

        def search(hint: str, found: Code) -> Code:
            each = [] if by else [f"item = {loop.item.kept}"]
            if rank == "item":
                each.append(f"if best is None or item {sign} best: best = item")
            else:
                keep = f"best = {found.text}; best_rank = rank"
                each += [f"rank = {rank}", f"if best is None or rank {sign} best_rank: {keep}"]
            result = "best" if otherwise == "None" else f"{otherwise} if best is None else best"
            return loop.reduced(hint, found.type, "best = None", each, result)

        best = search("best", item)._replace(origin=self.items(among).origin)
        if (home := loop.home) and home.card == item.text and home.zones.is_fixed and home.zones.value:
            seat = Code(f"{home.zone} - {home.zones.value[0]}", PLAYER)
            return best._replace(finder=Finder(best.text, home.zones.value, lambda: search("holder of best", seat)))
        return best


def _some_of(items: Code, text: str) -> Code:
    return Code(text, items.type, loose=True, small=items.small, origin=items.origin)


@_built_in("len(items)")
def _len(x: Calling, items: Code, /) -> Code:
    if items.is_fixed and items.type.kind in (Kind.LIST, Kind.TABLE):
        return x.world.fixed(len(items.value))
    if isinstance(items.loop, Loop):
        return items.loop.reduced("count", NUMBER, "count = 0", ["count += 1"], "count")
    return Code(f"len({(items if items.type.kind is Kind.WORD else x.items(items)).text})", NUMBER)


@_built_in("sum(numbers)")
def _sum(x: Calling, numbers: Code, /) -> Code:
    loop = x.loop(numbers)
    number = loop.item if loop.item.type.kind is Kind.NONE else x.number(loop.item)
    return loop.reduced("sum", NUMBER, "total = 0", [f"total += {number.text}"], "total")._replace(grows=True)


def _extreme(x: Calling, name: str, values: Sequence[Code], default: Code | None) -> Code:
    operators = Operators(x.world, x.location)
    among, sign = values[0], ">" if name == "max" else "<"
    if len(values) > 1:
        if zone := next((value for value in values if value.type.kind in (Kind.ZONE, Kind.ZONES)), None):
            raise x.wrong(zone, "a number, such as len(zone),")
        item = operators.common(values)
        item = (item.kind is Kind.WORD and not item.mixes_tags and x.order_of(values)) or item
        among = Code(packed(value.kept for value in values), list_of(item), small=True)
        if all(value.is_fixed for value in values):
            among = x.world.fixed(tuple(value.value for value in values), "values", among.type)
        if among.type.inner_tag is None and not item.item.unlisted.mixes_tags:
            return Code(f"{name}{packed(value.kept for value in values)}", among.type.item)
    if default is None:
        return x.best(among, (), sign, f"fail('{name} of an empty list has no value; give it a default=')")
    best = x.best(among, (), sign, "None")
    return Code(f"or_else({best.text}, {default.kept})", operators.common([best, default]))


@_built_in("min(a, b), or min(items, default=0)")
def _min(x: Calling, value: Code, /, *more: Code, default: Code | None = None) -> Code:
    return _extreme(x, "min", [value, *more], default)


@_built_in("max(a, b), or max(items, default=0)")
def _max(x: Calling, value: Code, /, *more: Code, default: Code | None = None) -> Code:
    return _extreme(x, "max", [value, *more], default)


@_built_in("abs(number)")
def _abs(x: Calling, number: Code, /) -> Code:
    return Code(f"abs({x.number(number).text})", NUMBER, grows=number.grows)


@_built_in("any(conditions)")
def _any(x: Calling, conditions: Code, /) -> Code:
    loop = x.loop(conditions)
    return loop.reduced("any", FLAG, "", [f"if {x.truth(loop.item)}: return True"], "False")


@_built_in("all(conditions)")
def _all(x: Calling, conditions: Code, /) -> Code:
    loop = x.loop(conditions)
    return loop.reduced("all", FLAG, "", [f"if not {x.truth(loop.item)}: return False"], "True")


@_built_in("range(stop), or range(start, stop, step)")
def _range(x: Calling, start: Code, stop: Code | None = None, step: Code | None = None, /) -> Code:
    bounds = [x.number(bound).text for bound in (start, stop, step) if bound is not None]
    return Code(f"numbers(s, {', '.join(bounds)})", list_of(NUMBER))


@_built_in("top(zone), or top(zone, count)")
def _top(x: Calling, zone: Code, count: Code | None = None, /) -> Code:
    items = x.items(zone)
    top = None if zone.type.kind is not Kind.ZONE else "1" if count is None else x.number(count).text
    if items.origin and items.origin.type.kind is Kind.ZONES:
        # Of identical cards in several zones, the last zone's is the top one.
        items = items._replace(origin=Code(f"{items.origin.text}[::-1]", ZONES))
    if count is None:
        return Code(f"last({items.text})", items.type.item, origin=items.origin, top=top)
    text = f"top_cards({x.counted(items).text}, {x.number(count).text})"
    return Code(text, items.type, small=items.small, origin=items.origin, top=top)


@_built_in("bottom(zone)")
def _bottom(x: Calling, zone: Code, /) -> Code:
    items = x.items(zone)
    place = "0" if zone.type.kind is Kind.ZONE else None
    return Code(f"first({items.text})", items.type.item, origin=items.origin, place=place)


@_built_in("places(zone)")
def _locations(x: Calling, zone: Code, /) -> Code:
    items = x.items(zone)
    return Code(f"numbers(s, 1, len({items.text}) + 1)", list_of(NUMBER), small=items.small)


@_built_in("where(items, field=value)")
def _where(x: Calling, among: Code, /, **wanted: Code) -> Code:
    loop = x.loop_by_name(among)
    for name, value in wanted.items():
        measured = x.contents(x.measure(loop.item, name))
        x.check_comparable(measured, x.contents(value))
        loop, once = loop.given(x.contents(value))
        loop = loop.only_if(f"{measured.kept} == {once}")
    return loop.listed()


@_built_in("highest(items, 'field', ...)")
def _highest(x: Calling, among: Code, /, *by: Code) -> Code:
    return x.best(among, by, ">", "None")


@_built_in("lowest(items, 'field', ...)")
def _lowest(x: Calling, among: Code, /, *by: Code) -> Code:
    return x.best(among, by, "<", "None")


@_built_in("sorted(items, 'field', ...)")
def _sorted(x: Calling, among: Code, /, *by: Code) -> Code:
    items = x.counted(among)
    each = x.each(items)
    return _some_of(items, f"sorted({items.text}, key=lambda {each.text}: {x.rank(each, by)})")


@_built_in("reversed(items)")
def _reversed(x: Calling, among: Code, /) -> Code:
    items = x.counted(among)
    return _some_of(items, f"{items.text}[::-1]")


@_built_in("distinct(items), or distinct(items, 'field')")
def _distinct(x: Calling, among: Code, by: Code | None = None, /) -> Code:
    loop = x.loop(among, by)
    found = loop.reduced(
        "distinct", list_of(loop.item.type), "seen = {}", [f"seen[{loop.item.kept}] = 1"], "tuple(seen)"
    )
    return found._replace(small=loop.is_small, origin=None if by else x.items(among).origin)


@_built_in("tally(items), or tally(items, 'field')")
def _tally(x: Calling, among: Code, by: Code | None = None, /) -> Code:
    loop, each = x.loop(among, by), "counts[item] = counts.get(item, 0) + 1"
    table = Type(Kind.TABLE, NUMBER, loop.item.type, is_tally=True)
    counts = loop.reduced("tally", table, "counts = {}", [f"item = {loop.item.kept}", each], "counts")
    return counts._replace(small=loop.is_small)


@_built_in("groups(items, 'field')")
def _groups(x: Calling, among: Code, by: Code, /) -> Code:
    loop, items = x.loop_by_name(among), x.items(among)
    each = f"found.setdefault({x.measure(loop.item, by).kept}, []).append({loop.item.text})"
    groups = loop.reduced("groups", list_of(items.type), "found = {}", [each], "tuple(map(tuple, found.values()))")
    return groups._replace(small=loop.is_small, origin=items.origin)


@_built_in("consecutive(items, 'field'), or consecutive(numbers)")
def _consecutive(x: Calling, among: Code, by: Code | None = None, /) -> Code:
    loop = x.loop(among, by)
    return Code(f"consecutive({loop.listed(_position(x, loop.item)).text})", FLAG)


@_built_in("position(value), or position(item, items)")
def _position(x: Calling, value: Code, among: Code | None = None, /) -> Code:
    if among is None:
        order = x.order_of([value]) if value.type.kind is Kind.WORD else None
        return Code(x.ranked(value, order), NUMBER) if order else x.number(value)
    items = x.counted(among)
    x.check_comparable(value, x.each(items))
    return Code(f"position_in({value.kept}, {items.text})", NUMBER)


@_built_in("subsets(cards, count), or subsets(cards, fewest, most)")
def _subsets(x: Calling, among: Code, fewest: Code, most: Code | None = None, /) -> Code:
    cards = x.cards(among)
    text = f"counted(s, card_sets({cards.text}, {x.number(fewest).text}, {x.number(most or fewest).text}))"
    return Code(text, list_of(CARDS), loose=True, origin=cards.origin)


@_built_in("holder(zones, card)")
def _holder(x: Calling, zones: Code, card: Code, /) -> Code:
    if (
        zones.type.kind is not Kind.ZONES
        or zones.type.family
        or not zones.is_fixed
        or zones.value != (*range(zones.value[0], zones.value[0] + x.world.players),)
    ):
        raise x.mistake("holder needs the bare name of a zone that each player has, such as holder(hand, card)")
    if (finder := card.finder) and finder.card == card.text and finder.zones == zones.value:
        return finder.holder()
    return Code(f"holder(s, {zones.text}, {x.card(card).text})", PLAYER)


@_built_in("named('name')")
def _named(x: Calling, name: Code, /) -> Code:
    cards = x.world.cards
    if not name.is_fixed:
        return Code(f"{x.world.module.constant(cards, 'cards')}[{name.text}]", CARD)
    if str(name.value) not in cards:
        raise x.mistake(f"no card is named '{name.value}'{suggestion(str(name.value), cards)}")
    return x.world.fixed(cards[str(name.value)], "card")


@_built_in("keys(family)")
def _keys(x: Calling, family: Code, /) -> Code:
    if members := x.family_of(family):
        return x.world.fixed(tuple(members.slots), "keys")
    if family.store and x.world.zones[family.store].is_family and family.type.kind is Kind.ZONES:
        return x.world.fixed(tuple(x.world.zones[family.store].first_slots), "keys")
    if family.type.kind not in (Kind.TABLE, Kind.ANY):
        raise x.wrong(family, "a table, or a zone or variable that has 'keys'")
    return x.items(family._replace(type=family.type._replace(is_keyed_variable=False)))


@_built_in("split(text)")
def _split(x: Calling, text: Code, /) -> Code:
    if text.type.kind not in (Kind.WORD, Kind.ANY):
        raise x.wrong(text, "text")
    return Code(f"split_words({text.text})", list_of(WORD))


@_built_in("after(player), or after(player, steps)")
def _after(x: Calling, player: Code, steps: Code | None = None, /) -> Code:
    return Code(f"(({x.player(player).text} + {x.number(steps).text if steps else 1}) % {x.world.players})", PLAYER)


@_built_in("players_from(player)")
def _players_from(x: Calling, player: Code, /) -> Code:
    return x.turn_order(x.player(player), skip=0)


@_built_in("team(player)")
def _team(x: Calling, player: Code, /) -> Code:
    teams = x.world.team_of_seat
    rows = (tuple(seat for seat, other in enumerate(teams) if other == own) for own in teams)
    return x.seat_table(rows, x.player(player), PLAYERS, "team")
