"""Triggers wait in a queue, which is worked through between steps. One that another sets off joins its end."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, NoReturn

from ..cards import Card, face_of, slot_of
from ..position import Position
from ..program import Frame, RuleFailure

MAX_WAITING = 1_000


class Listeners(NamedTuple):
    """The blocks that an event sets off, by name. Each takes `player`, `me`, `card`, its zone and its values."""

    of_game: Sequence[str]
    of_moving_card: Mapping[Card, str]
    of_cards_in_play: Mapping[Card, str]


class Transfer(NamedTuple):
    """A card that has changed zone, as it was and as it is."""

    before: Card
    after: Card
    source: int
    target: int


def note_transfers(s: Position, before: Sequence[Card], after: Sequence[Card], source: int, target: int) -> None:
    """A swap goes by way of a zone with no name, but is one transfer."""
    layout = s.program.layout
    if layout.transfers_slot is not None:
        noted: list[Transfer] = [*s.values[layout.transfers_slot]]
        for old, new in zip(before, after, strict=True):
            if source in layout.zone_names:
                noted.append(Transfer(old, new, source, target))
            else:
                at = next(at for at, one in enumerate(noted) if (one.after, one.target) == (old, source))
                noted[at] = noted[at]._replace(after=new, target=target)
        s.values[layout.transfers_slot] = tuple(noted)


def queue_transfers(s: Position, by_event: Mapping[tuple[str, str], Listeners], player: int | None) -> None:
    zones, slot = s.program.layout.zones, s.program.layout.transfers_slot
    assert slot is not None
    noted, s.values[slot] = s.values[slot], ()
    for before, after, source, target in noted:
        after = after if slot_of(after) else before  # One that has left play keeps its last state.
        for verb, card, zone in (("leaves", before, source), ("enters", after, target)) if source != target else ():
            if listeners := by_event.get((verb, zones[zone].family)):
                me = player if zones[zone].owner is None else zones[zone].owner
                first = [(block, player, me, None, None, card, target) for block in listeners.of_game]
                if block := listeners.of_moving_card.get(face_of(card)):
                    first.append((block, player, me, card, target, card, target))
                _queue(s, [*first, *_in_play(s, listeners, player, (card, target))])


def queue_event(s: Position, listeners: Listeners, player: int | None, values: tuple[Any, ...]) -> None:
    first = [(block, player, player, None, None, *values) for block in listeners.of_game]
    _queue(s, [*first, *_in_play(s, listeners, player, values)])


def run_triggers(s: Position, frame: Frame) -> Frame:
    """A block. Inside a trigger it does nothing, since that one has yet to end."""
    return s.pop() if any(waiting[0] is next_trigger for waiting in s.frames()) else next_trigger(s, frame)


def next_trigger(s: Position, _: Frame) -> Frame:
    slot = s.program.layout.triggers_slot
    if not (waiting := s.values[slot]):
        return s.pop()
    (block, *given), s.values[slot] = waiting[0], waiting[1:]
    s.stack = (next_trigger, s.stack)
    return (s.program.block_named(block), None, *given)


def endless_triggers() -> NoReturn:
    raise RuleFailure("triggers keep setting each other off, and this is one of them; give it an 'if' that ends that")


def _in_play(
    s: Position, listeners: Listeners, player: int | None, values: tuple[Any, ...]
) -> Iterator[tuple[Any, ...]]:
    layout = s.program.layout

    def turn(zone: int) -> int:
        owner = layout.zones[zone].owner
        return layout.players if owner is None else (owner - (player or 0)) % layout.players

    for zone in sorted(layout.zones_in_play, key=turn) if listeners.of_cards_in_play else ():
        owner = layout.zones[zone].owner
        s.fuel -= len(s.zones[zone])
        for card in s.zones[zone]:
            if block := listeners.of_cards_in_play.get(face_of(card)):
                yield block, player, player if owner is None else owner, card, zone, *values


def _queue(s: Position, more: Sequence[tuple[Any, ...]]) -> None:
    slot = s.program.layout.triggers_slot
    s.values[slot] += tuple(more)
    if len(s.values[slot]) > MAX_WAITING:
        raise RuleFailure(f"this leaves more than the limit of {MAX_WAITING:,} triggers waiting; do they ever end?")
