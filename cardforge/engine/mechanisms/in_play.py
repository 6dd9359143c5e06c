"""Cards in play. Each is an individual with its own state from when it enters such a zone until it leaves them all."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..cards import Card, face_of, number_of, slot_of, state_of
from ..layout import Layout
from ..log import Mark
from ..position import Position
from ..program import RuleFailure
from ..variants import looks


def admit(layout: Layout, values: list[Any], face: Card, state: Mapping[str, Any], number: int = 0) -> Card:
    """The number that has been free the longest is taken, so that what names a card that left seldom finds another."""
    assert layout.variants
    first = layout.variants.first_slots[face]
    number = number or values[first][0]
    values[first] = tuple(free for free in values[first] if free != number)
    card = values[first + number] = layout.variants.individual(face, number, state)
    return card


def admit_all(layout: Layout, zones: list[list[Card]], values: list[Any]) -> None:
    for zone in layout.zones_in_play:
        zones[zone] = [card if slot_of(card) else admit(layout, values, card, state_of(card)) for card in zones[zone]]


def release(values: list[Any], card: Card) -> Card:
    if slot := slot_of(card):
        values[slot - number_of(card)] += (number_of(card),)
    return face_of(card)


def on_arrival(s: Position, cards: Sequence[Card], target: int) -> Sequence[Card]:
    """What the cards become in this zone. The one that swaps pass through changes nothing."""
    layout = s.program.layout
    if layout.zones[target].in_play:
        return [card if slot_of(card) else admit(layout, s.values, card, state_of(card)) for card in cards]
    return [release(s.values, card) for card in cards] if target in layout.zone_names else cards


def as_they_lie(s: Position, cards: Iterable[Card], zone: int) -> list[Card]:
    """The zone's own cards that these stand for. One that has left play is no longer among those in play."""
    if not s.program.layout.zones[zone].in_play:
        return [card if card in s.zones[zone] or _is_in_play(s, card) else face_of(card) for card in cards]
    found: list[Card] = []
    for card in cards:
        if not slot_of(card):
            spare = (one for one in reversed(s.zones[zone]) if face_of(one) is card and one not in found)
            found.append(next(spare, card))
        elif _is_in_play(s, card):
            found.append(card)
    return found


def just_moved(s: Position, moved: Any, target: int, is_under: bool) -> Any:
    """What a card, or each of several, has become by the step that moved it."""
    if not s.program.layout.zones[target].in_play:
        return moved
    newest = s.zones[target].copy() if is_under else s.zones[target][::-1]

    def become(card: Any) -> Any:
        if not isinstance(card, Card) or slot_of(card):
            return card
        return newest.pop([*map(face_of, newest)].index(card))

    return tuple(map(become, moved)) if isinstance(moved, tuple) else become(moved)


def fresh(s: Position, value: Any) -> Any:
    """A value that was kept, with each card as it is now, or else as it was when it left play."""
    if isinstance(value, Card):
        return s.values[slot] if (slot := slot_of(value)) else value
    if isinstance(value, tuple | list):
        return tuple([fresh(s, item) for item in value])
    return {key: fresh(s, item) for key, item in value.items()} if isinstance(value, dict) else value


def change_state(s: Position, card: Card, name: str, value: object) -> None:
    """It does nothing to a card that has left play."""
    layout, face = s.program.layout, face_of(card)
    if name not in state_of(card):
        raise RuleFailure(f"{face} has no '{name}', since that is not under its deck's 'state'")
    if not (layout.variants and (slot := slot_of(card))):
        raise RuleFailure(
            f"this {face} is not in play, so its '{name}' cannot change; move it to an 'in_play' zone first"
        )
    if _is_in_play(s, card) and (value := _unchanged(layout, value)) != state_of(card)[name]:
        zone = zone_in_play(s, card)
        place = s.zones[zone].index(card)
        changed = layout.variants.individual(face, number_of(card), {**state_of(card), name: value})
        s.zones[zone][place] = s.values[slot] = changed
        s.log = (s.log, Mark.CHANGED, zone, place, face, name, looks(value))


def zone_in_play(s: Position, card: Card) -> int:
    for zone in s.program.layout.zones_in_play:
        if card in s.zones[zone]:
            return zone
    raise RuleFailure(f"this {face_of(card)} is not in play, so it is not known where it is; say that with 'from'")


def homes_in_play(s: Position, cards: Iterable[Card]) -> list[tuple[Card, int, None]]:
    """Those that have left play are passed over."""
    return [(card, zone_in_play(s, card), None) for card in cards if not slot_of(card) or _is_in_play(s, card)]


def _is_in_play(s: Position, card: Card) -> bool:
    return bool(slot := slot_of(card)) and number_of(card) not in s.values[slot - number_of(card)]


def _unchanged(layout: Layout, value: Any) -> Any:
    """A card in another's state is kept without its own, or two that named each other would never end."""
    if isinstance(value, Card) and slot_of(value) and layout.variants:
        return layout.variants.individual(face_of(value), number_of(value), state_of(face_of(value)))
    if isinstance(value, dict):
        raise RuleFailure("a card's state cannot hold a table")
    return tuple(_unchanged(layout, item) for item in value) if isinstance(value, tuple) else value
