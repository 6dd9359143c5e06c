"""Lays out what is more than faces: the state of cards in play, and which cards lie face up."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...engine.cards import Card, face_of, number_of, state_of
from ...engine.layout import Layout
from ...engine.mechanisms.facing import first_facing, places_up
from ...engine.mechanisms.in_play import admit, release
from ...engine.position import Position
from ...engine.variants import looks
from ...errors import SetupError
from .card_text import Written


def take_out_of_play(position: Position) -> dict[int, list[Written | None]]:
    """Leaves only faces, and gives how the cards lay in each zone that has more to it than those."""
    layout, before = position.program.layout, dict[int, list[Written | None]]()
    for index, zone in enumerate(layout.zones):
        if zone.in_play or zone.face_up:
            cards, up = position.zones[index], places_up(position, index)
            before[index] = [Written(looks(card), at not in up) for at, card in enumerate(cards)]
            position.zones[index] = [release(position.values, card) for card in cards]
    return before


def put_back_in_play(position: Position, written: Mapping[int, Sequence[Written | None]]) -> None:
    """A card that was not written is face down, and has its first state."""
    layout, entering = position.program.layout, list[tuple[int, int, Card]]()
    for index, listed in written.items():
        zone, left = layout.zones[index], [one for one in listed if one]
        fill = listed.index(None) if None in listed and zone.ordered else 0
        filled = range(fill, fill + len(position.zones[index]) - len(left) if None in listed and zone.ordered else 0)
        if not zone.in_play and (odd := next((one.card for one in left if one.card is not face_of(one.card)), None)):
            raise SetupError(f"'{odd}' has state, but {zone.title} is not in play")
        if not zone.face_up and any(one.is_face_down for one in left):
            raise SetupError(f"only a zone that has 'face_up' tells face-down cards apart, and {zone.title} has not")
        up = 0
        for at, face in enumerate(position.zones[index]):
            own = None if at in filled else next((one for one in left if face_of(one.card) is face), None)
            if own:
                left.remove(own)
                up |= (not own.is_face_down) << at
            entering += [(index, at, own.card if own else face)] * zone.in_play
        if zone.face_up:
            position.values[zone.facing_slot] = up
    for index, at, card in sorted(entering, key=lambda one: not number_of(one[2])):
        state = {name: _individual(layout, value) for name, value in state_of(card).items()}
        assert layout.variants
        if number_of(card) not in (0, *position.values[layout.variants.first_slots[face_of(card)]]):
            raise SetupError(f"there cannot be a '{card}': the numbers go from 1 to the card's copies, once each")
        position.zones[index][at] = admit(layout, position.values, face_of(card), state, number_of(card))
    first_facing(layout, position.zones, position.values)


def _individual(layout: Layout, value: Any) -> Any:
    if isinstance(value, Card) and number_of(value) and layout.variants:
        return layout.variants.individual(face_of(value), number_of(value), state_of(face_of(value)))
    return value
