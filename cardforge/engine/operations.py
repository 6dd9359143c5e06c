"""The ways in which cards change place and variables change. Each one writes to the log."""

from bisect import bisect_right, insort
from collections.abc import Iterable, Sequence
from typing import Any, NoReturn

from attrs import evolve

from .blind import Where, is_blind, show_blind, take_blind
from .cards import Card, deck_bit, face_of, listed_order
from .log import CardStep, Mark, Moved, Shown, Shuffled, Taken
from .mechanisms import facing, in_play, triggers
from .position import Position
from .program import RuleFailure

Seats = Sequence[int]
Values = tuple[Any, ...]

_SHORT_PILE = 16
_REFILL = Moved(taken=Taken.WHOLE_ZONE)
_REFILL_SHUFFLE = Shuffled()


def move_card(
    s: Position, kind: Moved, card: Card | None, source: int, target: int, seen_by: Seats, told: Values
) -> None:
    if card is not None:
        take(s, card, source)
        _put(s, kind, (card,), source, target, seen_by, told)


def move_cards(
    s: Position, kind: Moved, cards: tuple[Card, ...], source: int, target: int, seen_by: Seats, told: Values
) -> None:
    if cards:
        s.fuel -= len(cards)
        for card in cards:
            take(s, card, source)
        _put(s, kind, cards, source, target, seen_by, told)


def move_followed(
    s: Position, kind: Moved, cards: tuple[Card, ...], source: int, target: int, seen_by: Seats, told: Values
) -> None:
    """As `move_cards`, for a game in which they may be in play, or lie face up."""
    layout = s.program.layout
    cards = tuple(in_play.as_they_lie(s, cards, source)) if layout.variants else cards
    if not layout.zones[source].face_up:
        move_cards(s, kind, cards, source, target, seen_by, told)
        return
    # Where some cards lie face up, everyone can tell which place a card leaves.
    kind = evolve(kind, taken=Taken.AT_PLACE, was_by_face=True)
    for card in cards[::-1] if kind.to_place == 0 else cards:
        move_at(s, kind, facing.place_of(s, card, source), source, target, seen_by, told)


def move_zones(s: Position, kind: Moved, sources: Sequence[int], target: int, seen_by: Seats, told: Values) -> None:
    zones, described = s.zones, s.program.layout.zones[target]
    is_plain = described.ordered and described.is_plain and kind.to_place is None
    for source in sources:
        # The old list goes into the log as it is, so nothing may change it afterwards.
        if (cards := zones[source]) and source != target:
            zones[source] = []
            s.fuel -= len(cards)
            if is_plain:
                zones[target] += cards
                s.log = (s.log, kind, source, target, cards, seen_by, told)
            else:
                _put(s, kind, cards, source, target, seen_by, told)


def deal(
    s: Position, kind: Moved, count: int, source: int, targets: Sequence[int], seen_by: Seats, told: Values
) -> None:
    """A short supply is shared out as dealing one card at a time would share it."""
    if count <= 0:
        return
    described, pile = s.program.layout.zones[source], s.zones[source]
    if described.ordered and len(pile) >= count * len(targets):
        s.fuel -= count * len(targets)
        for target in targets:
            cards = pile[: -count - 1 : -1]
            del pile[-count:]
            _put(s, kind, cards, source, target, seen_by, told)
        return
    refill = described.refill_from
    supply = len(s.zones[source]) + (0 if refill is None else len(s.zones[refill]))
    shares = len(targets)
    for index, target in enumerate(targets):
        wanted = min(count, (supply + shares - 1 - index) // shares)
        while wanted > 0 and (s.zones[source] or _refill(s, source, refill)):
            blind = _take_dealt(s, source, wanted)
            wanted -= len(blind)
            s.fuel -= len(blind)
            _put(s, kind, blind, source, target, seen_by, told)


def move_top(s: Position, kind: Moved, count: int, source: int, target: int, seen_by: Seats, told: Values) -> None:
    """Unlike a deal, this never refills the zone or draws blind."""
    if cards := top_cards(s.zones[source], count):
        del s.zones[source][-len(cards) :]
        s.fuel -= len(cards)
        _put(s, kind, cards, source, target, seen_by, told)


def move_at(s: Position, kind: Moved, where: Where, source: int, target: int, seen_by: Seats, told: Values) -> None:
    """Everyone sees which places the cards leave, so what they know of the others still holds."""
    if is_blind(s, source, where):
        cards = take_blind(s, source, where)
    else:
        span = span_of(s.zones[source], where)
        cards, kind = s.zones[source][span], evolve(kind, from_place=span.start)
        del s.zones[source][span]
    s.fuel -= len(cards)
    _put(s, kind, cards, source, target, seen_by, told)


def show_at(s: Position, kind: CardStep, where: Where, zone: int, seen_by: Seats, told: Values) -> None:
    if is_blind(s, zone, where):
        cards = show_blind(s, zone, where, seen_by)
    else:
        span = span_of(s.zones[zone], where)
        cards, kind = s.zones[zone][span], evolve(kind, from_place=span.start)
    show(s, kind, tuple(cards), zone, seen_by, told)


def span_of(pile: Sequence[Card], where: Where) -> slice:
    if isinstance(where, tuple):
        return slice(*slice(*where).indices(len(pile)))
    place = range(len(pile))[where]
    return slice(place, place + 1)


def shuffle(s: Position, kind: Shuffled, zones: Sequence[int]) -> None:
    for zone in zones:
        if (described := s.program.layout.zones[zone]).ordered:
            s.shuffle(zone)
            s.fuel -= len(s.zones[zone])
            s.log = (s.log, kind, zone)
            if described.face_up:
                facing.turn_all_down(s, zone)


def show(s: Position, kind: CardStep, cards: tuple[Card, ...], zone: int, seen_by: Seats, told: Values) -> None:
    s.fuel -= len(cards)
    if s.program.layout.variants and kind.taken is Taken.BY_FACE:
        cards = tuple(in_play.as_they_lie(s, cards, zone))
    if kind.taken is Taken.BY_FACE:
        # Taking them from a copy shows that they are all there.
        pile = s.zones[zone]
        s.zones[zone] = pile.copy()
        for card in cards:
            take(s, card, zone)
        s.zones[zone] = pile
    if cards:
        s.log = (s.log, kind, zone, zone, tuple(map(face_of, cards)), seen_by, told)


def show_zones(s: Position, kind: CardStep, zones: Sequence[int], seen_by: Seats, told: Values) -> None:
    for zone in zones:
        show(s, kind, tuple(s.zones[zone]), zone, seen_by, told)


def flip_at(s: Position, kind: Shown, where: Where, zone: int, told: Values) -> None:
    facing.flip(s, kind, zone, range(len(s.zones[zone]))[span_of(s.zones[zone], where)], told)


def flip_zones(s: Position, kind: Shown, zones: Sequence[int], told: Values) -> None:
    for zone in zones:
        flip_at(s, kind, (None, None), zone, told)


def flip_cards(s: Position, kind: Shown, cards: Sequence[Card], zones: Sequence[int], told: Values) -> None:
    """Of identical cards, the topmost that lies the other way."""
    for card in cards:
        if (zone := next((zone for zone in zones if card in s.zones[zone]), None)) is None:
            not_there(s, card, zones[0])
        up = facing.places_up(s, zone)
        own = [at for at, one in enumerate(s.zones[zone]) if one is card and (at in up) != (kind.turned == "up")]
        facing.flip(s, evolve(kind, was_by_face=True), zone, own[-1:], told)


def assign(s: Position, slots: Iterable[int], value: object) -> None:
    for slot in slots:
        s.log = (s.log, Mark.ASSIGNED, slot, s.values[slot], value)
        s.values[slot] = value


def top_cards(cards: Sequence[Card], count: int) -> tuple[Card, ...]:
    """Topmost first, as they would be dealt."""
    return tuple(cards[: -count - 1 : -1]) if count > 0 else ()


def _refill(s: Position, zone: int, refill: int | None) -> bool:
    if refill is None or not s.zones[refill]:
        return False
    move_zones(s, _REFILL, (refill,), zone, (), ())
    shuffle(s, _REFILL_SHUFFLE, (zone,))
    return True


def take(s: Position, card: Card, source: int) -> None:
    """Of identical cards, the topmost."""
    pile = s.zones[source]
    at = len(pile) - 1
    if at > _SHORT_PILE and card in s.program.only_copies:
        # A long pile is often still in the order listed.
        guess = bisect_right(pile, listed_order(card), key=listed_order) - 1
        at = guess if guess >= 0 and pile[guess] is card else at
    while at >= 0:
        if pile[at] is card:
            del pile[at]
            return
        at -= 1
    not_there(s, card, source)


def _take_dealt(s: Position, source: int, count: int) -> tuple[Card, ...]:
    cards = s.zones[source]
    if s.program.layout.zones[source].ordered:
        taken = top_cards(cards, count)
        del cards[-count:]
        return taken
    taken = tuple(s.some_of(cards, count))
    for card in taken:
        cards.remove(card)
    return taken


def _put(
    s: Position, kind: Moved, cards: Sequence[Card], source: int, target: int, seen_by: Seats, told: Values
) -> None:
    zone = s.program.layout.zones[target]
    if not zone.is_plain:
        _put_with_care(s, kind, cards, source, target, seen_by, told)
        return
    if not zone.ordered and len(cards) == 1:
        insort(s.zones[target], cards[0], key=listed_order)
    elif zone.ordered and kind.to_place is None:
        s.zones[target] += cards
    else:
        _insert(s.zones[target], cards, zone.ordered, kind.to_place)
    s.log = (s.log, kind, source, target, cards, seen_by, told)


def _put_with_care(
    s: Position, kind: Moved, cards: Sequence[Card], source: int, target: int, seen_by: Seats, told: Values
) -> None:
    layout = s.program.layout
    zone, arriving = layout.zones[target], cards
    for card in cards if zone.holds is not None else ():
        if not deck_bit(card) & (zone.holds or 0):
            raise RuleFailure(f"{card} cannot go to {zone.title}, whose 'holds' lacks the deck '{card.deck}'")
    if layout.follows_cards:
        seen_by = layout.seats if facing.close_up(s, kind, len(cards), source) else seen_by
        facing.make_room(s, kind, len(cards), target)
        arriving = in_play.on_arrival(s, cards, target)
        triggers.note_transfers(s, cards, arriving, source, target)
        cards = [*map(face_of, cards)]
    _insert(s.zones[target], arriving, zone.ordered, kind.to_place)
    s.log = (s.log, kind, source, target, cards, seen_by, told)
    # A card that is being swapped uncovers nothing.
    if layout.follows_cards and target in layout.zone_names:
        facing.keep_top_up(s, source)
        facing.keep_top_up(s, target)


def _insert(pile: list[Card], cards: Sequence[Card], is_ordered: bool, place: int | None) -> None:
    if is_ordered and place is not None:
        pile[place:place] = cards
        return
    pile += cards
    if not is_ordered:
        pile.sort(key=listed_order)


def not_there(s: Position, card: Card, zone: int) -> NoReturn:
    raise RuleFailure(f"{card} is not in {s.program.layout.zones[zone].title}")
