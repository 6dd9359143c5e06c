"""The built-in functions that ask about zones, cards and players."""

from __future__ import annotations

from ....errors import suggestion
from ...emit.fragments import Fragment, call, lookup, packed, rule_call
from ..code import Code, from_either
from ..comprehensions import Loop
from ..types import CARD, CARDS, NUMBER, PLAYER, PLAYERS, ZONE, ZONES, Kind, list_of
from .calls import BuiltInCall, built_in


@built_in("top(zone), or top(zone, count)")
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


@built_in("bottom(zone)")
def _bottom(x: BuiltInCall, zone: Code, /) -> Code:
    items = x.items(zone)
    place = Fragment("0") if zone.type.kind is Kind.ZONE else None
    text = call("first", _bottom_first(x, zone))
    return Code(text, items.type.item, origin=items.by_place, place=place, is_open=items.is_open)


@built_in("places(zone)")
def _places(x: BuiltInCall, zone: Code, /) -> Code:
    items = x.items(zone)
    return Code(rule_call("numbers", Fragment("1, len({}) + 1", items.text)), list_of(NUMBER), small=items.small)


@built_in("subsets(cards, count), or subsets(cards, fewest, most)")
def _subsets(x: BuiltInCall, among: Code, fewest: Code, most: Code | None = None, /) -> Code:
    cards = x.cards(among)
    sets = call("card_sets", cards.text, x.number(fewest).text, x.number(most or fewest).text)
    return from_either(Code(rule_call("counted", sets), list_of(CARDS), mutable=True), [cards])


@built_in("holder(zones, card)")
def _holder(x: BuiltInCall, zones: Code, card: Code, /) -> Code:
    is_bare_name = zones.type.kind is Kind.ZONES and not zones.type.family and zones.is_fixed
    if not is_bare_name or zones.value != (*range(zones.value[0], zones.value[0] + x.world.players),):
        raise x.mistake("holder needs the bare name of a zone that each player has, such as holder(hand, card)")
    if (search := card.search) and search.card == card.text and search.zones == zones.value:
        return search.holder()
    return Code(rule_call("holder", zones.text, x.card(card).text, needs_game=True), PLAYER)


@built_in("zone_of(card)")
def _zone_of(x: BuiltInCall, card: Code, /) -> Code:
    origin, text = card.origin, x.card(card).text
    if origin and origin.type.kind is Kind.ZONE and not x.world.has_cards_in_play:
        return origin
    if not (origin or x.world.has_cards_in_play or card.type.kind is Kind.ANY):
        raise x.mistake("it is not known where this card is; zone_of needs one that was picked or taken from a zone")
    return Code(rule_call("zone_holding", text, x.zones(origin).text if origin else packed([]), needs_game=True), ZONE)


@built_in("face_up(zone)")
def _face_up(x: BuiltInCall, zones: Code, /) -> Code:
    text = rule_call("face_up_in", x.zones(zones).text, needs_game=True)
    return x.cards(zones).some(text)._replace(is_open=True)


@built_in("known(zone)")
def _known(x: BuiltInCall, among: Code, /) -> Code:
    _need_a_strategy(x, "known")
    cards = x.counted(x.cards(among))
    return Code(call("not_face_down", cards.text), CARDS, mutable=True, small=cards.small)


@built_in("could_be(zone, place)")
def _could_be(x: BuiltInCall, zone: Code, place: Code, /) -> Code:
    _need_a_strategy(x, "could_be")
    text = rule_call("could_be", x.zone(zone).text, x.number(place).text, needs_game=True)
    return Code(text, CARDS, small=x.cards(zone).small)


def _need_a_strategy(x: BuiltInCall, name: str) -> None:
    if not x.world.is_in_strategy:
        raise x.mistake(f"'{name}' asks what a bot knows, so only a strategy and its own 'define' can use it")


@built_in("named('name')")
def _named(x: BuiltInCall, name: Code, /) -> Code:
    cards = x.world.cards
    if not name.is_fixed:
        return Code(lookup(x.world.module.constant(cards, "cards"), name.text), CARD)
    if str(name.value) not in cards:
        raise x.mistake(f"no card is named '{name.value}'{suggestion(str(name.value), cards)}")
    return x.world.fixed(cards[str(name.value)], "card")


@built_in("deck_list(lists, 'name')")
def _deck_list(x: BuiltInCall, lists: Code, name: Code, /) -> Code:
    cards = call("deck_list", x.world.module.constant(x.world.cards, "cards"), lists.kept, x.written(name).text)
    return Code(rule_call("counted", cards), CARDS)


@built_in("keys(family)")
def _keys(x: BuiltInCall, family: Code, /) -> Code:
    if members := x.family_of(family):
        return x.world.fixed(tuple(members.slots), "keys")
    if family.store and x.world.zones[family.store].is_family and family.type.kind is Kind.ZONES:
        return x.world.fixed(tuple(x.world.zones[family.store].first_slots), "keys")
    if family.type.kind not in (Kind.TABLE, Kind.ANY):
        raise x.wrong(family, "a table, or a zone or variable that has 'keys'")
    return x.items(family._replace(type=family.type._replace(is_keyed_variable=False)))


@built_in("after(player), or after(player, steps)")
def _after(x: BuiltInCall, player: Code, steps: Code | None = None, /) -> Code:
    seat, by = x.player(player).text, x.number(steps).text if steps else 1
    return Code(Fragment("(({} + {}) % {})", seat, by, x.world.players, may_fail=True), PLAYER)


@built_in("players_from(player)")
def _players_from(x: BuiltInCall, player: Code, /) -> Code:
    return x.turn_order(x.player(player), skip=0)


@built_in("team(player)")
def _team(x: BuiltInCall, player: Code, /) -> Code:
    teams = x.world.team_of_seat
    rows = (tuple(seat for seat, other in enumerate(teams) if other == own) for own in teams)
    return x.by_seat(rows, x.player(player), PLAYERS, "team")
