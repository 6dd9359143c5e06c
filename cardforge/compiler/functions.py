"""The built-in functions of expressions."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ..errors import Place, suggestion
from .code import Code, Scope
from .module import packed
from .names import Names
from .operators import Operators
from .types import CARD, CARDS, FLAG, NUMBER, PLAYER, PLAYERS, WORD, Kind, Type, list_of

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
    def __init__(self, expressions: Expressions, place: Place, scope: Scope) -> None:
        super().__init__(expressions.world, place)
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

    def measure(self, item: Code, by: Code | str) -> Code:
        """An item's field, or the result of a one-parameter definition, by its name."""
        name = by if isinstance(by, str) else by.value
        if not isinstance(name, str):
            raise self.mistake("name a field or a definition in quotes here, such as 'rank'")
        scope, definition = self._scope._replace(hoisting=None), self.world.defines.get(name)
        is_field = item.type.kind is Kind.CARD and name in self.world.fields
        if definition is not None and len(definition.parameters) == 1 and not is_field:
            return self._expressions.definitions.call(definition, [item], self.place, scope)
        return self._expressions.attribute(item, name, self.place, scope)

    def measures(self, items: Code, by: Code | None) -> Code:
        items = self.counted(items)
        if by is None:
            return items
        each = self.each(items)
        measured = self.measure(each, by)
        text = f"[{measured.kept} for {each.text} in {items.text}]"
        return Code(text, list_of(measured.type), loose=True, small=items.small)

    def sort_key(self, items: Code, by: Sequence[Code]) -> str:
        each = self.each(items)
        keys = [self.ranked(self.measure(each, one)) for one in by] or [self.ranked(each)]
        return "None" if keys == [each.text] else f"(lambda {each.text}: {keys[0] if len(keys) == 1 else packed(keys)})"


def _some_of(items: Code, text: str) -> Code:
    return Code(text, items.type, loose=True, small=items.small, origin=items.origin)


@_built_in("len(items)")
def _len(x: Calling, items: Code, /) -> Code:
    if items.is_fixed and items.type.kind in (Kind.LIST, Kind.TABLE):
        return x.world.fixed(len(items.value))
    return Code(f"len({(items if items.type.kind is Kind.WORD else x.items(items)).text})", NUMBER)


@_built_in("sum(numbers)")
def _sum(x: Calling, numbers: Code, /) -> Code:
    items = x.counted(numbers)
    if items.type.item.kind is not Kind.NONE:
        x.number(x.each(items))
    return Code(f"sum({items.text})", NUMBER, grows=True)


def _extreme(x: Calling, name: str, values: Sequence[Code], default: Code | None) -> Code:
    operators = Operators(x.world, x.place)
    if len(values) == 1:
        items = x.counted(values[0])
    else:
        items = Code(packed(value.kept for value in values), list_of(operators.common(values)))
    key = x.sort_key(items, ())
    if default is not None:
        result = operators.common([x.each(items), default])
        return Code(f"{name}({items.text}, key={key}, default={default.kept})", result)
    if len(values) > 1 and key == "None":
        return Code(f"{name}{items.text}", items.type.item)
    return Code(f"extreme({name}, {items.text}, {key})", items.type.item, origin=items.origin)


@_built_in("min(a, b), or min(items, default=0)")
def _min(x: Calling, value: Code, /, *more: Code, default: Code | None = None) -> Code:
    return _extreme(x, "min", [value, *more], default)


@_built_in("max(a, b), or max(items, default=0)")
def _max(x: Calling, value: Code, /, *more: Code, default: Code | None = None) -> Code:
    return _extreme(x, "max", [value, *more], default)


@_built_in("abs(number)")
def _abs(x: Calling, number: Code, /) -> Code:
    return Code(f"abs({x.number(number).text})", NUMBER, grows=number.grows)


def _truths(x: Calling, conditions: Code) -> str:
    items = x.counted(conditions)
    each = x.each(items)
    return items.text if x.truth(each) == each.text else f"[{x.truth(each)} for {each.text} in {items.text}]"


@_built_in("any(conditions)")
def _any(x: Calling, conditions: Code, /) -> Code:
    return Code(f"any({_truths(x, conditions)})", FLAG)


@_built_in("all(conditions)")
def _all(x: Calling, conditions: Code, /) -> Code:
    return Code(f"all({_truths(x, conditions)})", FLAG)


@_built_in("range(stop), or range(start, stop, step)")
def _range(x: Calling, start: Code, stop: Code | None = None, step: Code | None = None, /) -> Code:
    bounds = [x.number(bound).text for bound in (start, stop, step) if bound is not None]
    return Code(f"numbers(s, {', '.join(bounds)})", list_of(NUMBER), small=True)


@_built_in("top(zone), or top(zone, count)")
def _top(x: Calling, zone: Code, count: Code | None = None, /) -> Code:
    items = x.items(zone)
    top = None if zone.type.kind is not Kind.ZONE else "1" if count is None else x.number(count).text
    if count is None:
        return Code(f"last({items.text})", items.type.item, origin=items.origin, top=top)
    text = f"top_cards({x.counted(items).text}, {x.number(count).text})"
    return Code(text, items.type, small=items.small, origin=items.origin, top=top)


@_built_in("bottom(zone)")
def _bottom(x: Calling, zone: Code, /) -> Code:
    items = x.items(zone)
    return Code(f"first({items.text})", items.type.item, origin=items.origin)


@_built_in("where(items, field=value)")
def _where(x: Calling, among: Code, /, **wanted: Code) -> Code:
    items = x.counted(among)
    each = x.each(items)
    clauses, tests = [], []
    for name, value in wanted.items():
        measured = x.contents(x.measure(each, name))
        x.check_comparable(measured, x.contents(value))
        if not (value.is_fixed or value.text.isidentifier()):
            clauses.append(f"for {(once := x.world.module.fresh(name))} in ({x.contents(value).kept},) ")
            value = Code(once, value.type)
        tests.append(f" if {measured.kept} == {value.kept}")
    return _some_of(items, f"[{each.text} {''.join(clauses)}for {each.text} in {items.text}{''.join(tests)}]")


def _best(x: Calling, name: str, among: Code, by: Sequence[Code]) -> Code:
    items = x.counted(among)
    return Code(
        f"{name}({items.text}, key={x.sort_key(items, by)}, default=None)", items.type.item, origin=items.origin
    )


@_built_in("highest(items, 'field', ...)")
def _highest(x: Calling, among: Code, /, *by: Code) -> Code:
    return _best(x, "max", among, by)


@_built_in("lowest(items, 'field', ...)")
def _lowest(x: Calling, among: Code, /, *by: Code) -> Code:
    return _best(x, "min", among, by)


@_built_in("sorted(items, 'field', ...)")
def _sorted(x: Calling, among: Code, /, *by: Code) -> Code:
    items = x.counted(among)
    return _some_of(items, f"sorted({items.text}, key={x.sort_key(items, by)})")


@_built_in("reversed(items)")
def _reversed(x: Calling, among: Code, /) -> Code:
    items = x.counted(among)
    return _some_of(items, f"{items.text}[::-1]")


@_built_in("distinct(items), or distinct(items, 'field')")
def _distinct(x: Calling, among: Code, by: Code | None = None, /) -> Code:
    values = x.measures(among, by)
    return _some_of(values, f"[*dict.fromkeys({values.text})]")


@_built_in("tally(items), or tally(items, 'field')")
def _tally(x: Calling, among: Code, by: Code | None = None, /) -> Code:
    values = x.measures(among, by)
    return Code(f"tally({values.text})", Type(Kind.TABLE, NUMBER, values.type.item), small=values.small)


@_built_in("groups(items, 'field')")
def _groups(x: Calling, among: Code, by: Code, /) -> Code:
    items = x.counted(among)
    each = x.each(items)
    text = f"groups({items.text}, lambda {each.text}: {x.measure(each, by).kept})"
    return Code(text, list_of(items.type), small=items.small, origin=items.origin)


@_built_in("consecutive(items, 'field'), or consecutive(numbers)")
def _consecutive(x: Calling, among: Code, by: Code | None = None, /) -> Code:
    values = x.measures(among, by)
    each = x.each(values)
    return Code(f"consecutive([{_position(x, each).text} for {each.text} in {values.text}])", FLAG)


@_built_in("position(value), or position(item, items)")
def _position(x: Calling, value: Code, among: Code | None = None, /) -> Code:
    if among is None:
        return Code(x.ranked(value), NUMBER) if value.type.tag else x.number(value)
    items = x.counted(among)
    x.check_comparable(value, x.each(items))
    return Code(f"position_in({value.kept}, {items.text})", NUMBER)


@_built_in("subsets(cards, count), or subsets(cards, fewest, most)")
def _subsets(x: Calling, among: Code, fewest: Code, most: Code | None = None, /) -> Code:
    cards = x.cards(among)
    text = f"counted(s, card_sets({cards.text}, {x.number(fewest).text}, {x.number(most or fewest).text}))"
    return Code(text, list_of(CARDS), loose=True, small=True, origin=cards.origin)


@_built_in("holder(zones, card)")
def _holder(x: Calling, zones: Code, card: Code, /) -> Code:
    if zones.type.kind is not Kind.ZONES or zones.family or not zones.is_fixed or len(zones.value) != x.world.players:
        raise x.mistake("holder needs the bare name of a zone that each player has, such as holder(hand, card)")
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
    if family.family is not None:
        return x.world.fixed(tuple(family.family.slots), "keys")
    if family.type.kind not in (Kind.TABLE, Kind.ANY):
        raise x.wrong(family, "a table, or a zone or variable that has 'keys'")
    return x.items(family)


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
