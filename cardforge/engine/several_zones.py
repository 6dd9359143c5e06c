"""Moves and shows cards that lie in several zones. Where each one is, is settled before the first of them goes."""

from bisect import bisect, insort
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from attrs import evolve

from .cards import Card, face_of
from .layout import ONLOOKER
from .log import PLACES_LOST, Moved, Shown, Taken
from .mechanisms.facing import see_again
from .operations import Seats, Values, move_at, move_followed, show, show_at
from .position import Position
from .program import RuleFailure


class Found(NamedTuple):
    cards: Sequence[Card]
    """In the order given."""
    shares: dict[int, list[Card]]
    places: dict[int, int]
    """For each zone that gives one card, which the rules named by its place."""
    spots: Sequence[tuple[int, int]] = ()
    """Each card's zone and place, where all were named by place and some share a zone."""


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
    return Found(cards, shares, {})


def found_at(s: Position, homes: Sequence[tuple[Card | None, int, int | None]], zones: Sequence[int]) -> Found:
    """Each card comes with its own zone and perhaps its place, which count unless `zones` put it elsewhere."""
    present = [(card, zone, place) for card, zone, place in homes if card is not None]
    cards = [card for card, _, _ in present]
    if any(zone not in zones for _, zone, _ in present):
        return found_in(s, cards, zones)
    shares: dict[int, list[Card]] = {}
    for card, zone, _ in present:
        shares.setdefault(zone, []).append(card)
    places = {zone: at for _, zone, at in present if at is not None and len(shares[zone]) == 1}
    described = s.program.layout.zones
    spots = {
        (zone, at % len(s.zones[zone])): 1 for _, zone, at in present if at is not None and described[zone].ordered
    }
    return Found(cards, shares, places, [*spots] if len(places) < len(cards) == len(spots) else ())


def found_within(s: Position, homes: Sequence[tuple[Card | None, int, int | None]], zones: Sequence[int]) -> Found:
    """The same for a list from one zone, which saves of format 1 treat otherwise."""
    return found_at(s, homes, zones)


def move_found(s: Position, kind: Moved, found: Found, target: int, seen_by: Seats, told: Values) -> None:
    """They go a zone at a time and are then put in order, since taking turns would tell how hidden cards compare."""
    (cards, shares, places, spots), zones = found, s.program.layout.zones
    if spots:
        _move_each(s, evolve(kind, taken=Taken.AT_PLACE), spots, target, seen_by, told)
        return
    sources = sorted((zone for zone in shares if shares[zone]), key=target.__ne__)
    is_one_each = len(places) == len(cards) and target not in places
    for zone in reversed(sources) if is_one_each and kind.to_place == 0 else sources:
        if zone in places:
            move_at(s, evolve(kind, taken=Taken.AT_PLACE), places[zone], zone, target, seen_by, told)
        else:
            move_followed(s, kind, tuple(shares[zone]), zone, target, seen_by, told)
    if len(sources) > 1 and zones[target].ordered and not is_one_each:
        pile, arrived = s.zones[target], slice(len(cards)) if kind.to_place == 0 else slice(-len(cards), None)
        are_open = all(ONLOOKER in zones[zone].viewers for zone in sources)
        cards = _become(cards, pile[arrived]) if s.program.layout.variants else cards
        are_lost = ONLOOKER not in zones[target].viewers and not (are_open and pile[arrived] == [*cards])
        pile[arrived] = cards
        if are_lost:
            s.log = (s.log, PLACES_LOST, target)
            see_again(s, target)


def _become(cards: Sequence[Card], arrived: list[Card]) -> list[Card]:
    """What each card has turned into by entering or leaving play."""
    kept = [arrived.pop(arrived.index(card)) if card in arrived else None for card in cards]
    return [
        same or arrived.pop([*map(face_of, arrived)].index(face_of(card)))
        for card, same in zip(cards, kept, strict=True)
    ]


def _move_each(
    s: Position, kind: Moved, spots: Sequence[tuple[int, int]], target: int, seen_by: Seats, told: Values
) -> None:
    is_under, gone = kind.to_place == 0, defaultdict[int, list[int]](list)
    for moved, (zone, at) in enumerate(spots[::-1] if is_under else spots):
        place = at - bisect(gone[zone], at) + (moved if is_under and zone == target else 0)
        insort(gone[zone], at)
        move_at(s, kind, place, zone, target, seen_by, told)


def show_found(s: Position, kind: Shown, found: Found, seen_by: Seats, told: Values) -> None:
    for zone, at in found.spots:
        show_at(s, evolve(kind, taken=Taken.AT_PLACE), at, zone, seen_by, told)
    for zone, share in () if found.spots else found.shares.items():
        if zone in found.places:
            show_at(s, evolve(kind, taken=Taken.AT_PLACE), found.places[zone], zone, seen_by, told)
        else:
            show(s, kind, tuple(share), zone, seen_by, told)
