"""The only ways in which cards change place. Each one writes to the log."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .cards import Card, listed_order
from .events import CardEvent, Moved, Shuffled, Taken
from .position import Position
from .program import RuleFailure

Seats = Sequence[int]
Values = tuple[Any, ...]

_REFILL = Moved(taken=Taken.WHOLE_ZONE)
_REFILL_SHUFFLE = Shuffled()


def move_card(
    s: Position, kind: Moved, card: Card | None, source: int, target: int, seen_by: Seats, told: Values
) -> None:
    if card is not None:
        _take(s, card, source)
        _put(s, kind, (card,), source, target, seen_by, told)


def move_cards(
    s: Position, kind: Moved, cards: tuple[Card, ...], source: int, target: int, seen_by: Seats, told: Values
) -> None:
    if cards:
        s.fuel -= len(cards)
        for card in cards:
            _take(s, card, source)
        _put(s, kind, cards, source, target, seen_by, told)


def move_zones(s: Position, kind: Moved, sources: Sequence[int], target: int, seen_by: Seats, told: Values) -> None:
    zones = s.zones
    for source in sources:
        if zones[source] and source != target:
            cards = tuple(zones[source])
            zones[source] = []
            s.fuel -= len(cards)
            _put(s, kind, cards, source, target, seen_by, told)


def deal(
    s: Position, kind: Moved, count: int, source: int, targets: Sequence[int], seen_by: Seats, told: Values
) -> None:
    """A short supply is shared out as dealing one card at a time would share it."""
    refill = s.program.layout.zones[source].refill_from
    supply = len(s.zones[source]) + (0 if refill is None else len(s.zones[refill]))
    shares = len(targets)
    for index, target in enumerate(targets):
        wanted = min(count, (supply + shares - 1 - index) // shares)
        while wanted > 0 and (s.zones[source] or _refill(s, source, refill)):
            cards = _take_blind(s, source, wanted)
            wanted -= len(cards)
            s.fuel -= len(cards)
            _put(s, kind, cards, source, target, seen_by, told)


def move_top(s: Position, kind: Moved, count: int, source: int, target: int, seen_by: Seats, told: Values) -> None:
    """Unlike a deal, this never refills the zone or draws blind."""
    if cards := top_cards(s.zones[source], count):
        del s.zones[source][-len(cards) :]
        s.fuel -= len(cards)
        _put(s, kind, cards, source, target, seen_by, told)


def shuffle(s: Position, kind: Shuffled, zones: Sequence[int]) -> None:
    for zone in zones:
        if s.program.layout.zones[zone].ordered:
            # Sorting first keeps a saved game's shuffles the same however the cards were gathered.
            cards = sorted(s.zones[zone], key=listed_order)
            s.zones[zone] = [cards[index] for index in s.random_order(len(cards))]
            s.fuel -= len(cards)
            s.log = (s.log, kind, zone)


def show(s: Position, kind: CardEvent, cards: tuple[Card, ...], zone: int, seen_by: Seats, told: Values) -> None:
    s.fuel -= len(cards)
    if kind.taken is Taken.BY_FACE:
        for card in cards:
            if s.zones[zone].count(card) < cards.count(card):
                raise _missing(s, card, zone)
    if cards:
        s.log = (s.log, kind, zone, zone, cards, seen_by, told)


def show_zones(s: Position, kind: CardEvent, zones: Sequence[int], seen_by: Seats, told: Values) -> None:
    for zone in zones:
        show(s, kind, tuple(s.zones[zone]), zone, seen_by, told)


def sources_of(s: Position, cards: Sequence[Card], zones: Sequence[int]) -> list[tuple[tuple[Card, ...], int]]:
    """Splits cards by which of several zones each is in."""
    wanted = list(cards)
    shares = []
    for zone in zones:
        share = []
        for card in s.zones[zone]:
            if card in wanted:
                wanted.remove(card)
                share.append(card)
        shares.append((tuple(sorted(share, key=cards.index)), zone))
    if wanted:
        raise RuleFailure(f"{wanted[0]} is in none of these zones")
    return shares


def top_cards(cards: Sequence[Card], count: int) -> tuple[Card, ...]:
    """Topmost first, as they would be dealt."""
    return tuple(cards[: -count - 1 : -1]) if count > 0 else ()


def _refill(s: Position, zone: int, refill: int | None) -> bool:
    if refill is None or not s.zones[refill]:
        return False
    move_zones(s, _REFILL, (refill,), zone, (), ())
    shuffle(s, _REFILL_SHUFFLE, (zone,))
    return True


def _take(s: Position, card: Card, source: int) -> None:
    cards = s.zones[source]
    try:
        if s.program.layout.zones[source].ordered:
            del cards[~cards[::-1].index(card)]
        else:
            cards.remove(card)
    except ValueError:
        raise _missing(s, card, source) from None


def _take_blind(s: Position, source: int, count: int) -> tuple[Card, ...]:
    cards = s.zones[source]
    if s.program.layout.zones[source].ordered:
        taken = top_cards(cards, count)
        del cards[-count:]
        return taken
    taken = tuple(cards[index] for index in s.random_order(len(cards))[:count])
    for card in taken:
        cards.remove(card)
    return taken


def _put(
    s: Position, kind: Moved, cards: tuple[Card, ...], source: int, target: int, seen_by: Seats, told: Values
) -> None:
    zone = s.program.layout.zones[target]
    pile = s.zones[target]
    if zone.holds is not None:
        for card in cards:
            if not card._deck_bit & zone.holds:
                raise RuleFailure(f"{card} cannot go to {zone.title}, whose 'holds' lacks the deck '{card.deck}'")
    if not zone.ordered:
        pile += cards
        pile.sort(key=listed_order)
    elif kind.to_bottom:
        pile[:0] = cards
    else:
        pile += cards
    s.log = (s.log, kind, source, target, cards, seen_by, told)


def _missing(s: Position, card: Card, zone: int) -> RuleFailure:
    return RuleFailure(f"{card} is not in {s.program.layout.zones[zone].title}")
