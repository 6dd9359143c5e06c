"""Lays out the teams, zones and variables."""

from collections.abc import Iterable
from typing import Any

from ...engine.cards import Card, decks_of, listed_order
from ...engine.layout import ONLOOKER, Layout, Slots, Zone
from ...engine.wording import title_of
from ...errors import Location, mistake, suggestion
from ...ruleset import model
from ...ruleset.schema import Word
from ..expressions.expressions import Expressions
from ..expressions.fixed import fixed_function, fixed_list, fixed_value
from ..expressions.syntax import identifier
from ..expressions.types import PLAYER, Kind, Type, join_or_any, type_of
from ..world import Store
from .card_state import make_variants
from .faces import MAX_CARDS, too_many_cards

MAX_SLOTS = 10_000


def settle_teams(expressions: Expressions) -> None:
    world = expressions.world
    if source := world.ruleset.teams:
        teams = fixed_value(expressions, source)
        if type(teams) is not int or not 1 <= teams <= world.players:
            raise mistake(source, f"'teams' must be a number from 1 to {world.players}, the number of players")
        world.team_of_seat = tuple(seat % teams for seat in range(world.players))


class LayoutBuilder:
    def __init__(self, expressions: Expressions) -> None:
        self._expressions = expressions
        self._world = expressions.world
        self._zones: list[Zone] = []
        self._shown: list[str] = []
        self._secrets: dict[int, frozenset[int]] = {}
        self._zone_slots: dict[str, Slots] = {}
        self._zone_families: dict[str, dict[Any, str]] = {}

    def build(self) -> Layout:
        world, stores, slot_count = self._world, {}, 0
        for name, zone in world.ruleset.zones.items():
            with world.problems.gathering():
                store = stores[name] = self._store(name, zone, slot_count)._replace(is_open=zone.seen_by == "all")
                slot_count += store.owners * len(store.first_slots)
        world.problems.raise_any()
        world.zones = {store.name: store for store in stores.values()}
        for name, zone in world.ruleset.zones.items():
            with world.problems.gathering():
                self._add_zones(stores[name], zone)
        for name, variable in world.ruleset.vars.items():
            with world.problems.gathering():
                self._add_variable(name, variable)
        world.problems.raise_any()
        in_play = [card for zone in self._zones for card in zone.start]
        world.card_total, world.has_duplicates = len(in_play), len(set(in_play)) < len(in_play)
        variable_slots = {
            name: {key: Slots(first, store.owner_of_seat, store.per) for key, first in store.first_slots.items()}
            for name, store in world.variables.items()
        }
        return Layout(
            world.players,
            world.team_of_seat,
            world.cards,
            tuple(self._zones),
            self._zone_slots,
            self._zone_families,
            variable_slots,
            tuple(self._shown),
            world.decks,
            self._secrets,
            make_variants(world, in_play) if world.has_cards_in_play else None,
            world.add_slots([()] if world.events else []),
            world.add_slots([()]) if any(event.is_a_transfer for event in world.events) else None,
            world.follows_cards,
        )

    def _store(self, name: Word, owned: model.Owned, first: int) -> Store:
        world = self._world
        if owned.per_player and owned.per_team:
            raise mistake(owned, "choose one of 'per_player' and 'per_team'")
        if owned.per_team and world.ruleset.teams is None:
            raise mistake(owned, "'per_team' needs 'teams' at the top of the ruleset")
        per = "team" if owned.per_team else "player" if owned.per_player else "table"
        owners = {"team": world.team_of_seat, "player": tuple(range(world.players))}.get(per)
        keys = fixed_list(self._expressions, owned.keys.node) if owned.keys else (None,)
        if owned.keys and not (keys and all(isinstance(key, int | str) for key in keys) and len({*keys}) == len(keys)):
            raise mistake(owned.keys.node, "'keys' must be numbers or words, all different")
        stride = max(owners) + 1 if owners else 1
        if first + stride * len(keys) > MAX_SLOTS:
            raise mistake(owned, f"this takes the game past the limit of {MAX_SLOTS:,} zones or variables")
        return Store(identifier(name), {key: first + stride * at for at, key in enumerate(keys)}, owners, per)

    def _own_names(self, store: Store) -> dict[str, Type]:
        """What an expression about one member of a zone or variable can name."""
        names = {"me": PLAYER} if store.owner_of_seat else {}
        return names | ({"key": join_or_any(map(type_of, store.first_slots))} if store.is_family else {})

    def _members(self, store: Store) -> Iterable[tuple[Any, int | None, tuple[Any, ...]]]:
        """Each slot's key and owner, and the values for `_own_names`. A team's number is its first seat too."""
        for key in store.first_slots:
            for owner in range(store.owners) if store.owner_of_seat else [None]:
                yield key, owner, tuple(value for value in (owner, key) if value is not None)

    def _add_zones(self, store: Store, zone: model.Zone) -> None:
        world, expressions, names = self._world, self._expressions, self._own_names(store)
        if zone.in_play and zone.seen_by != "all":
            raise mistake(zone, "everyone sees a card's state, so a zone that is 'in_play' needs 'seen_by: all'")
        if zone.face_up and (zone.seen_by == "all" or zone.ordered is False):
            raise mistake(zone.face_up, "'face_up' is for an ordered zone whose other cards not everyone sees")
        if zone.name and not store.is_family:
            raise mistake(zone.name, "'name' is for a zone that has 'keys'")
        start = zone.starts_with and fixed_function(expressions, zone.starts_with, names, sees_decks=True).run
        refill = zone.refill_from and fixed_function(expressions, zone.refill_from, names)
        if zone.refill_from and refill:
            expressions.at(zone.refill_from).zone(world.fixed(0, known_type=refill.type))
        key_type = {"key": names["key"]} if store.is_family else {}
        naming = zone.name and fixed_function(expressions, zone.name, key_type, is_text=True).run
        ordered = bool(zone.face_up) or zone.seen_by not in ("owner", "team") if zone.ordered is None else zone.ordered
        memory_aid = zone.memory_aid is None or bool(fixed_value(expressions, zone.memory_aid))
        holds = self._holds(zone)
        if holds is None:
            world.is_ordered[store.name] = ordered
        for key, owner, values in self._members(store):
            name = store.name if key is None else naming(key) if naming else f"{store.name}_{key}"
            slots = Slots(store.first_slots[key], store.owner_of_seat, store.per)
            if self._zone_slots.setdefault(name, slots) != slots:
                raise mistake(zone, f"two zones are called '{name}'")
            self._zone_families.setdefault(store.name, {})[key] = name
            cards = []
            if zone.starts_with and start:
                cards = self._first_cards(start(*values), holds, zone.starts_with.location)
            self._zones.append(
                Zone(
                    title=title_of(name, owner, store.per),
                    seen_by=str(zone.seen_by),
                    viewers=self._viewers(zone.seen_by, store, owner),
                    ordered=ordered,
                    start=tuple(cards if ordered else sorted(cards, key=listed_order)),
                    holds=holds,
                    refill_from=refill.run(*values) if refill else None,
                    memory_aid=memory_aid,
                    family=store.name,
                    owner=owner,
                    is_plain=holds is None and not world.follows_cards,
                    in_play=zone.in_play,
                    face_up=str(zone.face_up or ""),
                    facing_slot=world.add_slots([0] if zone.face_up else []),
                )
            )

    def _holds(self, zone: model.Zone) -> int | None:
        for deck in zone.holds:
            if deck not in self._world.decks:
                raise mistake(deck, f"there is no deck '{deck}'{suggestion(deck, self._world.decks)}")
        return decks_of(card for card in self._world.cards.values() if card.deck in zone.holds) if zone.holds else None

    def _first_cards(self, value: object, holds: int | None, location: Location) -> list[Card]:
        cards: list[Any] = []
        for part in value if isinstance(value, tuple) else [value]:
            cards += part if isinstance(part, tuple) else [part]
        if not all(isinstance(card, Card) for card in cards):
            raise mistake(location, "'starts_with' takes a deck, several decks, or cards picked from them")
        if holds is not None and decks_of(cards) & ~holds:
            raise mistake(location, "this zone starts with cards of a deck that its 'holds' leaves out")
        self._world.card_total += len(cards)
        if self._world.card_total > MAX_CARDS:
            raise too_many_cards(location)
        return cards

    def _viewers(self, seen_by: Word, store: Store, owner: int | None) -> frozenset[int]:
        if seen_by in ("owner", "team", "others") and not store.owner_of_seat:
            raise mistake(seen_by, f"'{seen_by}' needs an owner; add 'per_player: true'")
        everyone, teams = frozenset(range(self._world.players)), self._world.team_of_seat
        if owner is None or store.owner_of_seat is None or seen_by in ("all", "nobody"):
            return everyone | {ONLOOKER} if seen_by == "all" else frozenset()
        if seen_by == "team":
            return frozenset(seat for seat in everyone if teams[seat] == teams[owner])
        owners = frozenset(seat for seat in everyone if store.owner_of_seat[seat] == owner)
        return owners if seen_by == "owner" else everyone - owners

    def _add_variable(self, name: Word, variable: model.Variable) -> None:
        world = self._world
        store = self._store(name, variable, len(world.first_values))
        start = fixed_function(self._expressions, variable.start, self._own_names(store))
        if start.type.innermost in (Kind.ZONE, Kind.ZONES):
            raise mistake(variable.start, "a variable cannot start as a zone")
        world.add_slots([start.run(*values) for _, _, values in self._members(store)])
        world.variables[store.name] = store
        if (variable.seen_by in (None, "all")) != (variable.values is None):
            raise mistake(variable, "a secret variable has both 'seen_by' and the 'values' that it could be set to")
        if variable.seen_by and variable.values:
            world.secret_variables.add(store.name)
            for key, owner, _ in self._members(store):
                self._secrets[store.first_slots[key] + (owner or 0)] = self._viewers(variable.seen_by, store, owner)
        if variable.shown is None or fixed_value(self._expressions, variable.shown):
            self._shown.append(store.name)
        world.variable_types.setdefault(store.name, start.type)
