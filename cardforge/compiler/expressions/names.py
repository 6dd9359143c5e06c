"""What names, attributes and subscripts refer to."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ...errors import suggestion
from ..world import Store
from .code import Code, Family, Scope
from .types import ANY, CARD, CARDS, NUMBER, PLAYER, PLAYERS, WORD, ZONE, ZONES, Kind, Type, list_of, loosely, type_of
from .values import Values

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


class Names(Values):
    def name(self, name: str, scope: Scope) -> Code | None:
        """Anything but a definition. A ruleset's own names come before the built-in ones."""
        world = self.world
        if name in scope.locals:
            return scope.locals[name]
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
        return [
            *scope.locals,
            *world.constants,
            *world.zones,
            *world.variables,
            *world.defines,
            *world.decks,
            *BUILT_IN_NAMES,
        ]

    def me(self, scope: Scope) -> Code:
        if "me" not in scope.locals:
            raise self.mistake(
                "it is nobody's turn here, so there is no 'me'; put this inside 'each_player' or 'turns'"
            )
        return scope.locals["me"]

    def attribute(self, owner: Code, name: str) -> Code:
        kind = owner.type.kind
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
            return Code(f"field_of({owner.text}, {name!r})", owner.type)
        hint = "; use len() to count it, or top() for its top card" if kind in (Kind.ZONE, Kind.LIST) else ""
        raise self.mistake(f"{owner.type} has no '{name}'{hint}")

    def subscript(self, owner: Code, index: Code) -> Code:
        if family := self.family_of(owner):
            return self._member(family, index, owner.type.kind is Kind.ZONES)
        if owner.type.kind is Kind.ZONES:
            raise self.mistake("this is everyone's zones; say whose, as in 'me.hand[0]'")
        if owner.type.kind is Kind.TABLE:
            if owner.is_fixed and index.is_fixed and not owner.type.is_tally:
                self._check_key(owner.value, index.value, "this table")
                known = dict(owner.type.entries).get(index.value)
                return self.world.fixed(owner.value[index.value], str(index.value), known)
            if owner.type.is_tally:
                return Code(f"{owner.text}.get({index.kept}, 0)", NUMBER)
            entry = dict(owner.type.entries).get(index.value) if isinstance(index.value, str) else None
            return Code(f"{owner.text}[{index.kept}]", entry or owner.type.item)
        if owner.type.kind is Kind.ANY:
            return Code(f"{owner.text}[{index.kept}]", ANY)
        position = index if index.type.kind is Kind.PLAYER else self.number(index)
        if owner.type.kind is Kind.WORD:
            return Code(f"{owner.text}[{position.text}]", WORD)
        items = self.items(owner)
        place = position.text if owner.type.kind is Kind.ZONE else None
        return Code(f"{items.text}[{position.text}]", items.type.item, origin=items.origin, place=place)

    def family_of(self, code: Code) -> Family | None:
        if code.family or not code.type.family:
            return code.family
        firsts = self.world.zones[code.type.family].first_slots
        return Family(code.type.family, firsts, f" + {code.text}[0] - {min(firsts.values())}")

    def seat_table(self, rows: Iterable[Any], seat: Code, result: Type, hint: str) -> Code:
        """Something that depends only on a seat, looked up rather than worked out."""
        table = tuple(rows)
        if seat.is_fixed and seat.value is not None:
            return self.world.fixed(table[seat.value], hint, result)
        sizes = {len(row) if isinstance(row, tuple) else None for row in table}
        size = sizes.pop() if len(sizes) == 1 else None
        return Code(f"{self.world.module.constant(table, hint)}[{seat.text}]", result, small=True, size=size)

    def turn_order(self, seat: Code, skip: int) -> Code:
        seats = range(self.world.players)
        rows = ((*seats[start:], *seats[:start])[skip:] for start in seats)
        return self.seat_table(rows, seat, PLAYERS, "turn order")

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
            raise self.mistake(f"no card has a '{name}'{suggestion(name, [*fields, *self.world.card_defines])}")
        return Code(f"{card.text}.{name}", fields[name].type)

    def _player_attribute(self, player: Code, name: str) -> Code:
        world = self.world
        if name in world.zones and world.zones[name].owner_of_seat:
            return self._zone(world.zones[name], player)
        if name in world.variables and world.variables[name].owner_of_seat:
            return self._variable(world.variables[name], player)
        if name == "score":
            return Code(f"{world.score_function}(s, {player.text})", NUMBER)
        if name == "seat":
            return Code(player.text, NUMBER)
        if name == "team":
            return self.seat_table(world.team_of_seat, player, NUMBER, "team")
        stores = [*world.zones.values(), *world.variables.values()]
        if name in world.zones or name in world.variables:
            raise self.mistake(f"'{name}' is shared, so write it alone, or give it 'per_player: true'")
        known = [*(store.name for store in stores if store.owner_of_seat), *PLAYER_ATTRIBUTES]
        raise self.mistake(f"a player has no '{name}'{suggestion(name, known)}")

    def _owner_offset(self, store: Store, player: Code | None) -> str:
        if player is None or store.owner_of_seat is None:
            return ""
        owner = self.seat_table(store.owner_of_seat, player, NUMBER, "team") if store.per_team else player
        return f" + {owner.text}"

    def _zone(self, store: Store, player: Code | None) -> Code:
        firsts, offset = store.first_slots, self._owner_offset(store, player)
        if player is None and store.owner_of_seat:
            everyones = tuple(first + owner for owner in range(store.owners) for first in firsts.values())
            return self.world.fixed(everyones, f"every {store.name}", ZONES)._replace(store=store.name)
        if not store.is_family:
            zone = Code(f"({firsts[None]}{offset})", ZONE) if offset else self.world.fixed(firsts[None], "", ZONE)
            return zone._replace(store=store.name)
        of = ZONES._replace(family=store.name)
        if player is not None and store.owner_of_seat:
            rows = (tuple(first + owner for first in firsts.values()) for owner in store.owner_of_seat)
            zones = self.seat_table(rows, player, of, store.name)
        else:
            zones = self.world.fixed(tuple(firsts.values()), store.name, of)
        return zones._replace(family=Family(store.name, firsts, offset))

    def _variable(self, store: Store, player: Code | None) -> Code:
        held = self.world.variable_types[store.name]
        offset = self._owner_offset(store, player)
        if player is None and store.owner_of_seat:
            if store.is_family:
                raise self.mistake(f"each player has their own '{store.name}'; say whose, as in 'me.{store.name}'")
            first = store.first_slots[None]
            return Code(f"V[{first}:{first + store.owners}]", list_of(held), loose=True, small=True)
        if not store.is_family:
            slot = f"{store.first_slots[None]}{offset}"
            return Code(f"V[{slot}]", held, variable=store.name, slot=slot)
        slots = self.world.module.constant(tuple(store.first_slots.items()), store.name)
        table = Type(Kind.TABLE, held, loosely(map(type_of, store.first_slots)), is_keyed_variable=True)
        text = f"{{key: V[slot{offset}] for key, slot in {slots}}}"
        return Code(text, table, family=Family(store.name, store.first_slots, offset))

    def _member(self, family: Family, key: Code, is_zone: bool) -> Code:
        if key.is_fixed:
            self._check_key(family.slots, key.value, f"'{family.name}'")
            slot = f"{family.slots[key.value]}{family.owner}"
        else:
            if key.type.kind in (Kind.PLAYER, CARD.kind, Kind.ZONE, Kind.LIST):
                raise self.wrong(key, f"one of the keys of '{family.name}'")
            slot = f"{self.world.module.constant(family.slots, family.name)}[{key.text}]{family.owner}"
        if is_zone:
            return Code(f"({slot})", ZONE, store=family.name)
        return Code(f"V[{slot}]", self.world.variable_types[family.name], variable=family.name, slot=slot)

    def _check_key(self, table: Iterable[object], key: object, what: str) -> None:
        if key not in list(table):
            raise self.mistake(f"{what} has no key '{key}'{suggestion(str(key), table)}")
