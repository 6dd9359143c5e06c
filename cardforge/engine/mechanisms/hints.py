"""Tells which cards of a zone meet a condition."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from ..cards import Card, face_bit, face_of
from ..log import Hinted
from ..position import Position
from ..program import RuleFailure


def give_hint(
    s: Position,
    kind: Hinted,
    zones: Sequence[int],
    meets: Callable[[Card], object],
    audience: Sequence[int],
    told: object,
) -> None:
    """A card that the condition cannot be asked of, as when it lacks the field, does not meet it."""
    faces = 0
    for card in s.program.layout.cards.values():
        s.fuel -= 1
        with suppress(TypeError, LookupError, RuleFailure):
            faces |= face_bit(card) if meets(card) else 0
    for zone in zones:
        places = tuple(place for place, card in enumerate(s.zones[zone]) if face_bit(face_of(card)) & faces)
        is_ordered = s.program.layout.zones[zone].ordered
        s.log = (s.log, kind, zone, faces, places if is_ordered else (), len(places), audience, told)
