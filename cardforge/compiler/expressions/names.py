"""What names, attributes and subscripts refer to."""

from collections.abc import Iterable, Sequence
from typing import Any

from ...errors import suggestion
from ..emit.fragments import Fragment, call, lookup, rule_call, stored
from ..world import Store, state_key
from .code import UNKNOWN, Code, Family, Scope
from .converter import Converter
from .types import ANY, CARDS, NUMBER, PLAYER, PLAYERS, WORD, ZONE, ZONES, Kind, Type, join_or_any, list_of, type_of

BUILT_IN_NAMES = {
    "me": "The player whose turn, move or score this is.",
    "players": "Every player, in seat order.",
    "others": "Every player but `me`, in turn from the next.",
    "first_player": "The player in seat 0.",
    "nobody": "No player.",
    "true": "Yes.",
    "false": "No.",
    "none": "No value: no card, or a field that a card lacks.",
}
PLAYER_ATTRIBUTES = {
    "score": "The player's points so far; in a team game, the team's.",
    "seat": "The player's seat, from 0.",
    "team": "The number of the player's team, from 0.",
}
_LITERALS = {"true": True, "false": False, "none": None}


class Names(Converter):
    def name(self, name: str, scope: Scope) -> Code | None:
        """What a name is, unless it is local or a definition. A ruleset's own come before the built-in ones."""
        world = self.world
        if name in world.constants:
            return world.constants[name]
        if name in world.zones:
            return self._zone(world.zones[name], None)
        if name in world.variables:
            return self._variable(world.variables[name], None)
        if name in world.ruleset.zones or name in world.ruleset.vars:
            raise self.mistake(f"'{name}' cannot be used here: this is worked out before the game starts")
        if name in world.defines:
            return None
        return world.fixed(world.decks[name], name, CARDS) if name in world.decks else self._built_in(name, scope)

    def known_names(self, scope: Scope) -> list[str]:
        world = self.world
        declared = [*world.constants, *world.zones, *world.variables, *world.defines, *world.decks]
        return [*scope.locals, *declared, *BUILT_IN_NAMES]

    def me(self, scope: Scope) -> Code:
        if scope.me is None:
            raise self.mistake(
                "it is nobody's turn here, so there is no 'me'; put this inside 'each_player' or 'turns'"
            )
        return scope.me

    def attribute(self, owner: Code, name: str) -> Code:
        kind = owner.type.kind
        if name in self.world.state_names and (kind is Kind.CARD or self.is_unknown(owner)):
            card, key = self.card(owner).text, state_key(name)
            value = Code(Fragment("{}.{}", card, name), self.world.variable_types[key], variable=key)
            return self.fresh(value._replace(state=(card, name)))
        if kind is Kind.CARD:
            return self._card_field(owner, name)
        if kind is Kind.PLAYER:
            return self._player_attribute(owner, name)
        if kind is Kind.TABLE:
            entries = dict(owner.type.entries)
            if name not in entries:
                raise self.mistake(f"this table has no '{name}'{suggestion(name, entries)}")
            return self.subscript(owner, self.world.fixed(name))
        store = self.world.variables.get(name) or self.world.zones.get(name)
        if self.is_unknown(owner) and store and store.owner_of_seat and name not in self.world.fields:
            return self._player_attribute(self.player(owner), name)
        if self.is_unknown(owner) and not name.startswith("_"):
            self.world.use_field(name)
            return Code(call("field_of", owner.text, repr(name)), owner.type)
        if kind is Kind.NONE:
            raise self.mistake(f"this is always none, since no step sets it to anything else, so it has no '{name}'")
        hint = "; use len() to count it, or top() for its top card" if kind in (Kind.ZONE, Kind.LIST) else ""
        if hint and name in self.world.fields:
            hint = f"; for its cards' total write sum(card.{name} for card in ...), and for one card's, top(...).{name}"
        raise self.mistake(f"{owner.type} has no '{name}'{hint}")

    def subscript(self, owner: Code, index: Code) -> Code:
        if family := self.family_of(owner):
            return self._member(family, index, owner.type.kind is Kind.ZONES)._replace(is_open=owner.is_open)
        if owner.type.kind is Kind.ZONES:
            raise self.mistake("this is everyone's zones; say whose, as in 'me.hand[0]'")
        if index.type.kind is Kind.LIST:
            index = self.weighed(index)
        if owner.type.kind is Kind.TABLE:
            if owner.is_fixed and index.is_fixed and not owner.type.is_tally:
                self._check_key(owner.value, index.value, "this table")
                known = dict(owner.type.entries).get(index.value)
                return self.world.fixed(owner.value[index.value], str(index.value), known)
            if owner.type.is_tally:
                return Code(Fragment("{}.get({}, 0)", owner.text, index.kept), NUMBER, is_present=True)
            entry = dict(owner.type.entries).get(index.value) if isinstance(index.value, str) else None
            return Code(owner.at(index.kept), entry or owner.type.item)
        if owner.type.kind is Kind.ANY:
            return Code(owner.at(index.kept), ANY)
        position = index if index.type.kind is Kind.PLAYER else self.number(index)
        if owner.type.kind is Kind.WORD:
            return Code(owner.at(position.text), WORD)
        items = self.items(owner)
        place = position.text if owner.type.kind is Kind.ZONE else None
        text = self.by_picked_place("card_at", owner, [position]) or items.at(position.text)
        origin = items.origin if position.value == -1 else items.by_place
        return Code(text, items.type.item, origin=origin, place=place, is_open=items.is_open)

    def by_picked_place(self, helper: str, zone: Code, places: Sequence[Code]) -> Fragment | None:
        """A call that reads a zone by place, where it may be a hand and the place a player's pick."""
        world = self.world
        if zone.type.kind is not Kind.ZONE or world.is_ordered.get(zone.store or ""):
            return None
        if all(place.is_fixed for place in places):
            return None
        world.reads_hands_by_place = True
        return Fragment(
            "{}", rule_call(helper, zone.text, *(one.text for one in places), needs_game=True), may_fail=True
        )

    def family_of(self, code: Code) -> Family | None:
        if code.family or not code.type.family:
            return code.family
        firsts = self.world.zones[code.type.family].first_slots
        return Family(code.type.family, firsts, Fragment("{} - {}", code.at(0), min(firsts.values())))

    def by_seat(self, rows: Iterable[Any], seat: Code, result: Type, hint: str) -> Code:
        """Something that depends only on a seat, looked up rather than worked out."""
        rows = tuple(rows)
        if seat.is_fixed and seat.value is not None:
            return self.world.fixed(rows[seat.value], hint, result)
        sizes = {len(row) if isinstance(row, tuple) else None for row in rows}
        size = sizes.pop() if len(sizes) == 1 else None
        return Code(lookup(self.world.module.constant(rows, hint), seat.text), result, small=True, size=size)

    def turn_order(self, seat: Code, skip: int) -> Code:
        seats = range(self.world.players)
        rows = ((*seats[start:], *seats[:start])[skip:] for start in seats)
        return self.by_seat(rows, seat, PLAYERS, "turn order")

    def _built_in(self, name: str, scope: Scope) -> Code | None:
        if name in _LITERALS:
            return self.world.fixed(_LITERALS[name])
        if name == "me":
            return self.me(scope)
        if name == "others":
            return self.turn_order(self.me(scope), skip=1)
        if name == "players":
            return self.world.fixed(tuple(range(self.world.players)), name, PLAYERS)
        if name in ("first_player", "nobody"):
            return self.world.fixed(0 if name == "first_player" else None, name, PLAYER)
        return None

    def _card_field(self, card: Code, name: str) -> Code:
        fields = self.world.fields
        if name not in fields:
            known = [*fields, *self.world.card_defines, *self.world.state_names]
            raise self.mistake(f"no card has a '{name}'{suggestion(name, known)}")
        self.world.use_field(name)
        field = (card.text, name) if card.text.is_variable else None
        code = Code(Fragment("{}.{}", card.text, name), fields[name].type, field=field)
        return code._replace(is_light=fields[name].is_light, is_present=fields[name].is_on_every_card)

    def _player_attribute(self, player: Code, name: str) -> Code:
        world = self.world
        if name in world.zones and world.zones[name].owner_of_seat:
            return self._zone(world.zones[name], player)
        if name in world.variables and world.variables[name].owner_of_seat:
            return self._variable(world.variables[name], player)
        if name == "score":
            return Code(rule_call(world.score_function, player.text, needs_game=True), NUMBER)
        if name == "seat":
            return Code(player.text, NUMBER)
        if name == "team":
            return self.by_seat(world.team_of_seat, player, NUMBER, "team")
        stores = [*world.zones.values(), *world.variables.values()]
        if name in world.zones or name in world.variables:
            raise self.mistake(f"'{name}' is shared, so write it alone, or give it 'per_player: true'")
        known = [*(store.name for store in stores if store.owner_of_seat), *PLAYER_ATTRIBUTES]
        raise self.mistake(f"a player has no '{name}'{suggestion(name, known)}")

    def _owner_offset(self, store: Store, player: Code | None) -> Fragment | None:
        if player is None or store.owner_of_seat is None:
            return None
        return (self.by_seat(store.owner_of_seat, player, NUMBER, "team") if store.per == "team" else player).text

    def _zone(self, store: Store, player: Code | None) -> Code:
        return self._slots_of_zone(store, player)._replace(is_open=store.is_open)

    def _slots_of_zone(self, store: Store, player: Code | None) -> Code:
        firsts, offset = store.first_slots, self._owner_offset(store, player)
        if player is None and store.owner_of_seat:
            everyones = tuple(first + owner for owner in range(store.owners) for first in firsts.values())
            return self.world.fixed(everyones, f"every {store.name}", ZONES)._replace(store=store.name)
        if not store.is_family:
            return Code(_slot(firsts[None], offset), ZONE, UNKNOWN if offset else firsts[None], store=store.name)
        of = ZONES._replace(family=store.name)
        if player is not None and store.owner_of_seat:
            rows = (tuple(first + owner for first in firsts.values()) for owner in store.owner_of_seat)
            zones = self.by_seat(rows, player, of, store.name)
        else:
            zones = self.world.fixed(tuple(firsts.values()), store.name, of)
        return zones._replace(family=Family(store.name, firsts, offset))

    def _variable(self, store: Store, player: Code | None) -> Code:
        return self.fresh(self._stored_variable(store, player))

    def _stored_variable(self, store: Store, player: Code | None) -> Code:
        held = self.world.variable_types[store.name]
        offset = self._owner_offset(store, player)
        if player is None and store.owner_of_seat:
            if store.is_family:
                raise self.mistake(f"each player has their own '{store.name}'; say whose, as in 'me.{store.name}'")
            everyones = Fragment("{}:{}", store.first_slots[None], store.first_slots[None] + store.owners)
            return Code(stored("V", everyones), list_of(held)._replace(is_bare_variable=True), mutable=True, small=True)
        if not store.is_family:
            slot = _slot(store.first_slots[None], offset)
            return Code(stored("V", slot), held, variable=store.name, slot=slot)
        slots = self.world.module.constant(tuple(store.first_slots.items()), store.name)
        table = Type(Kind.TABLE, held, join_or_any(map(type_of, store.first_slots)), is_keyed_variable=True)
        text = Fragment("{{key: {} for key, slot in {}}}", stored("V", _slot(Fragment("slot"), offset)), slots)
        return Code(text, table, family=Family(store.name, store.first_slots, offset))

    def _member(self, family: Family, key: Code, is_zone: bool) -> Code:
        if key.is_fixed:
            self._check_key(family.slots, key.value, f"'{family.name}'")
            slot = _slot(family.slots[key.value], family.owner)
        else:
            if key.type.kind in (Kind.PLAYER, Kind.CARD, Kind.ZONE, Kind.LIST):
                raise self.wrong(key, f"one of the keys of '{family.name}'")
            slot = _slot(lookup(self.world.module.constant(family.slots, family.name), key.text), family.owner)
        if is_zone:
            return Code(slot, ZONE, store=family.name)
        return self.fresh(
            Code(stored("V", slot), self.world.variable_types[family.name], variable=family.name, slot=slot)
        )

    def _check_key(self, keys: Iterable[object], key: object, what: str) -> None:
        if key not in list(keys):
            raise self.mistake(f"{what} has no key '{key}'{suggestion(str(key), keys)}")


def _slot(first: int | Fragment, owner: Fragment | None) -> Fragment:
    """An index into `Z` or `V`."""
    is_simple = isinstance(first, int) and (owner is None or owner.is_variable or owner.isdigit())
    return Fragment("({} + {})" if owner else "{}", first, owner, is_simple=is_simple)
