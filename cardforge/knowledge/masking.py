"""A position in which a formula can be worked out for one seat, since it has nothing that the seat cannot know."""

from collections.abc import Callable, Sequence
from typing import NoReturn, cast

from ..engine.cards import Card
from ..engine.layout import ONLOOKER
from ..engine.mechanisms.facing import places_up
from ..engine.position import Position
from ..engine.program import Locals, RuleFailure
from .view import View, knows_value, position_behind, zone_at


class _FaceDown:
    """It can be counted, and whatever else is done with it fails."""

    def _refuse(self, *_: object) -> NoReturn:
        raise RuleFailure("this needs a card or a value that cannot be seen from the player's seat")

    __getattr__ = __eq__ = __hash__ = __lt__ = __str__ = _refuse


class _Unknown(_FaceDown):
    __bool__ = _FaceDown._refuse  # noqa: SLF001


_FACE_DOWN = cast(Card, _FaceDown())


def masked(view: View, lying: Callable[[View, int], Sequence[Card | None]] | None = None) -> Position:
    """`lying` lays out a hidden zone, if not as `lying_in` does."""
    seen, seat = position_behind(view), ONLOOKER if view.seat is None else view.seat
    position = Position(seen.program, b"", zones=[*seen.zones], values=seen.values.copy(), result=seen.result)
    for index in seen.program.layout.zone_names:
        if seen.zones[index] and seat not in seen.program.layout.zones[index].viewers:
            position.zones[index] = [card or _FACE_DOWN for card in (lying or lying_in)(view, index)]
    for slot in seen.program.layout.secrets:
        position.values[slot] = position.values[slot] if knows_value(view, slot) else _Unknown()
    return position


def asked_with(view: View) -> Locals:
    """The `let`s and picks that the seat's question needs, which are public."""
    seen = position_behind(view)
    assert seen.question is not None
    return seen.question.as_asked(seen, view.seat).question_locals


def lying_in(view: View, index: int) -> list[Card | None]:
    """A zone from bottom to top: each card that is seen or whose place is known, and None for each other."""
    zone = zone_at(view, index)
    if len(zone.cards) == zone.size:
        return [*zone.cards]
    is_sorted = not position_behind(view).program.layout.zones[index].ordered
    return [*sorted(zone.known)] if is_sorted and len(zone.known) == zone.size else [*zone.places]


def face_up_places(view: View, index: int) -> list[int]:
    return places_up(position_behind(view), index)
