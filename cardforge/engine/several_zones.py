"""Moves and shows cards that lie in several zones. Where each one is, is settled before the first of them goes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

from .cards import Card
from .events import PLACES_LOST, Moved, Shown
from .operations import Seats, Values, move_cards, show
from .position import Position
from .program import ONLOOKER, RuleFailure

Found: TypeAlias = tuple[Sequence[Card], dict[int, list[Card]]]
"""The cards in the order given, and each zone's share of them."""


def found_in(s: Position, cards: Sequence[Card], zones: Sequence[int]) -> Found:
    """Of identical cards, those of the first zones."""
    shares: dict[int, list[Card]] = {zone: [] for zone in zones}
    left = {zone: Counter(s.zones[zone]) for zone in zones}
    for card in cards:
        zone = next((zone for zone in zones if left[zone][card]), None)
        if zone is None:
            raise RuleFailure(f"{card} is in none of these zones")
        left[zone][card] -= 1
        shares[zone].append(card)
    return cards, shares


def found_at(s: Position, cards: Sequence[Card | None], own_zones: Sequence[int], zones: Sequence[int]) -> Found:
    """Each card is in its own zone, unless the step says that they are elsewhere."""
    present = [*filter(None, cards)]
    if not set(own_zones) <= set(zones):
        return found_in(s, present, zones)
    shares: dict[int, list[Card]] = {zone: [] for zone in own_zones}
    for card, zone in zip(cards, own_zones, strict=True):
        shares[zone] += filter(None, [card])
    return present, shares


def move_found(s: Position, kind: Moved, found: Found, target: int, seen_by: Seats, told: Values) -> None:
    """They go a zone at a time and are then put in order, since taking turns would tell how hidden cards compare."""
    (cards, shares), zones = found, s.program.layout.zones
    sources = sorted((zone for zone in shares if shares[zone]), key=target.__ne__)
    for zone in sources:
        move_cards(s, kind, tuple(shares[zone]), zone, target, seen_by, told)
    if len(sources) > 1 and zones[target].ordered:
        pile, arrived = s.zones[target], slice(len(cards)) if kind.to_place == 0 else slice(-len(cards), None)
        are_open = all(ONLOOKER in zones[zone].viewers for zone in sources)
        if ONLOOKER not in zones[target].viewers and not (are_open and pile[arrived] == [*cards]):
            s.log = (s.log, PLACES_LOST, target)
        pile[arrived] = cards


def show_found(s: Position, kind: Shown, found: Found, seen_by: Seats, told: Values) -> None:
    for zone, share in found[1].items():
        show(s, kind, tuple(share), zone, seen_by, told)
