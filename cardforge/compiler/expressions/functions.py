"""The built-in functions of expressions."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ...errors import Location, suggestion
from ..emit.fragments import Fragment, call, lookup, packed, rule_call
from .code import UNKNOWN, Code, Scope, Search, from_either
from .comprehensions import Loop
from .names import Names
from .traps import doubt_position, doubt_size
from .types import CARD, CARDS, FLAG, NUMBER, PLAYER, PLAYERS, TEXT, WORD, ZONE, ZONES, Kind, Type, list_of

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
        is_field = item.type.kind is Kind.CARD and (name in self.world.fields or name in self.world.state_names)
        if definition is not None and len(definition.parameters) == 1 and not is_field:
            return self._expressions.definitions.call(definition, [item], self.location, self._scope)
        return self._expressions.attribute(item, name, self.location, self._scope)

    def rank(self, item: Code, by: Sequence[Code]) -> Fragment:
        keys = [self.ranked(self.measure(item, one.value)) for one in by] or [self.ranked(item)]
        return keys[0] if len(keys) == 1 else packed(keys)


@_built_in("highest(items, 'field', ...)", ">", "None")
@_built_in("lowest(items, 'field', ...)", "<", "None")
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


@_built_in("len(items)")
def _len(x: BuiltInCall, items: Code, /) -> Code:
    doubt_size(x.world, items, x.location)
    if items.is_fixed and items.type.kind in (Kind.LIST, Kind.TABLE):
        return x.world.fixed(len(items.value))
    if isinstance(items.loop, Loop):
        return items.loop.reduced("count", NUMBER, "count = 0", "count += 1", result="count")._replace(is_present=True)
    return Code(call("len", (items if items.type.kind is Kind.WORD else x.items(items)).text), NUMBER, is_present=True)


@_built_in("sum(numbers)")
def _sum(x: BuiltInCall, numbers: Code, /) -> Code:
    loop = x.loop(numbers)
    each = Fragment("total += {}", (loop.item if loop.item.type.kind is Kind.NONE else x.number(loop.item)).text)
    return loop.reduced("sum", NUMBER, "total = 0", each, result="total")._replace(unchecked=True, is_present=True)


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
        text = call("last", _bottom_first(x, zone))
        return Code(text, items.type.item, origin=origin, top=top, is_open=items.is_in_the_open)
    text = call("topmost", x.counted(items).text, how_many)
    return Code(text, items.type, small=items.small, origin=origin, top=top, is_open=items.is_in_the_open)


def _bottom_first(x: BuiltInCall, among: Code) -> Fragment:
    if isinstance(among.loop, Loop) and among.loop.among.top:
        advice = "write [0] after it for the highest, or [-1] for the lowest"
        x.world.problems.warn(x.location, f"this list keeps the order of top(), and so is upside down; {advice}")
    text = x.items(among).text
    return text if among.type.is_zones or among.mutable else call("bottom_first", text)


@_built_in("bottom(zone)")
def _bottom(x: BuiltInCall, zone: Code, /) -> Code:
    items = x.items(zone)
    place = Fragment("0") if zone.type.kind is Kind.ZONE else None
    text = call("first", _bottom_first(x, zone))
    return Code(text, items.type.item, origin=items.by_place, place=place, is_open=items.is_open)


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
        compared = measured if x.is_light(x.contents(value)) else x.weighed(measured)
        loop = loop.only_if(Fragment("{} == {}", compared.kept, once))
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
    each = Fragment("seen[{}] = 1", x.weighed(loop.item).kept)
    found = loop.reduced("distinct", list_of(loop.item.type), "seen = {}", each, result="tuple(seen)")
    return (found if by else from_either(found, [x.items(among)]))._replace(small=loop.is_small)


@_built_in("tally(items), or tally(items, 'field')")
def _tally(x: BuiltInCall, among: Code, by: Code | None = None, /) -> Code:
    loop = x.loop(among, by)
    table = Type(Kind.TABLE, NUMBER, loop.item.type, is_tally=True)
    each = Fragment("item = {}", x.weighed(loop.item).kept), "counts[item] = counts.get(item, 0) + 1"
    return loop.reduced("tally", table, "counts = {}", *each, result="counts")._replace(small=loop.is_small)


@_built_in("groups(items, 'field')")
def _groups(x: BuiltInCall, among: Code, by: Code, /) -> Code:
    loop, items = Loop.over(x, among), x.items(among)
    key = x.weighed(x.measure(loop.item, by.value))
    each = Fragment("found.setdefault({}, []).append({})", key.kept, loop.item.text)
    groups = loop.reduced("groups", list_of(items.type), "found = {}", each, result="tuple(map(tuple, found.values()))")
    return from_either(groups._replace(small=loop.is_small), [items])


@_built_in("consecutive(items, 'field'), or consecutive(numbers)")
def _consecutive(x: BuiltInCall, among: Code, by: Code | None = None, /) -> Code:
    loop = x.loop(among, by)
    return Code(call("consecutive", loop.listed(_rank_of(x, loop.item)).text), FLAG)


@_built_in("position(value), or position(item, items)")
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


@_built_in("subsets(cards, count), or subsets(cards, fewest, most)")
def _subsets(x: BuiltInCall, among: Code, fewest: Code, most: Code | None = None, /) -> Code:
    cards = x.cards(among)
    sets = call("card_sets", cards.text, x.number(fewest).text, x.number(most or fewest).text)
    return from_either(Code(rule_call("counted", sets), list_of(CARDS), mutable=True), [cards])


@_built_in("holder(zones, card)")
def _holder(x: BuiltInCall, zones: Code, card: Code, /) -> Code:
    is_bare_name = zones.type.kind is Kind.ZONES and not zones.type.family and zones.is_fixed
    if not is_bare_name or zones.value != (*range(zones.value[0], zones.value[0] + x.world.players),):
        raise x.mistake("holder needs the bare name of a zone that each player has, such as holder(hand, card)")
    if (search := card.search) and search.card == card.text and search.zones == zones.value:
        return search.holder()
    return Code(rule_call("holder", zones.text, x.card(card).text, needs_game=True), PLAYER)


@_built_in("zone_of(card)")
def _zone_of(x: BuiltInCall, card: Code, /) -> Code:
    origin, text = card.origin, x.card(card).text
    if origin and origin.type.kind is Kind.ZONE and not x.world.has_cards_in_play:
        return origin
    if not (origin or x.world.has_cards_in_play or card.type.kind is Kind.ANY):
        raise x.mistake("it is not known where this card is; zone_of needs one that was picked or taken from a zone")
    return Code(rule_call("zone_holding", text, x.zones(origin).text if origin else packed([]), needs_game=True), ZONE)


@_built_in("face_up(zone)")
def _face_up(x: BuiltInCall, zones: Code, /) -> Code:
    text = rule_call("face_up_in", x.zones(zones).text, needs_game=True)
    return x.cards(zones).some(text)._replace(is_open=True)


@_built_in("known(zone)")
def _known(x: BuiltInCall, among: Code, /) -> Code:
    _need_a_strategy(x, "known")
    cards = x.counted(x.cards(among))
    return Code(call("not_face_down", cards.text), CARDS, mutable=True, small=cards.small)


@_built_in("could_be(zone, place)")
def _could_be(x: BuiltInCall, zone: Code, place: Code, /) -> Code:
    _need_a_strategy(x, "could_be")
    text = rule_call("could_be", x.zone(zone).text, x.number(place).text, needs_game=True)
    return Code(text, CARDS, small=x.cards(zone).small)


def _need_a_strategy(x: BuiltInCall, name: str) -> None:
    if not x.world.is_in_strategy:
        raise x.mistake(f"'{name}' asks what a bot knows, so only a strategy and its own 'define' can use it")


@_built_in("named('name')")
def _named(x: BuiltInCall, name: Code, /) -> Code:
    cards = x.world.cards
    if not name.is_fixed:
        return Code(lookup(x.world.module.constant(cards, "cards"), name.text), CARD)
    if str(name.value) not in cards:
        raise x.mistake(f"no card is named '{name.value}'{suggestion(str(name.value), cards)}")
    return x.world.fixed(cards[str(name.value)], "card")


@_built_in("deck_list(lists, 'name')")
def _deck_list(x: BuiltInCall, lists: Code, name: Code, /) -> Code:
    cards = call("deck_list", x.world.module.constant(x.world.cards, "cards"), lists.kept, x.written(name).text)
    return Code(rule_call("counted", cards), CARDS)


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
    return Code(
        rule_call("counted", call("split_words", x.written(text).text)),
        list_of(TEXT if not text.type.is_atom else WORD),
    )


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
