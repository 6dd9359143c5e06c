"""Events: what a seat witnessed, in the form that front ends and programs get."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from ..engine.cards import Unchanging, by_name, plain
from ..engine.layout import Layout
from ..engine.position import Position
from .sightings import (
    NEXT_STEP,
    CardsMoved,
    CardsShown,
    HintGiven,
    MoveMade,
    Notice,
    PointsScored,
    Rolled,
    SecretSet,
    SecretShown,
    Sighting,
    Start,
    StateChanged,
    VariableSet,
    ZoneShuffled,
)
from .story import faces, lines_of
from .witness import witness

_KINDS: dict[type, str] = {
    MoveMade: "move",
    CardsMoved: "cards",
    CardsShown: "show",
    ZoneShuffled: "shuffle",
    VariableSet: "set",
    SecretSet: "set",
    SecretShown: "show_value",
    HintGiven: "hint",
    StateChanged: "state",
    Rolled: "roll",
    PointsScored: "score",
}


class Event(Unchanging):
    """One thing that happened, as one seat witnessed it. `text` is its line in the log, if it has one."""

    __slots__ = ("_layout", "_seen", "kind", "text")

    def __init__(self, layout: Layout, seen: Sighting, text: str | None) -> None:
        self._layout = layout
        self._seen = seen
        self.kind = seen.kind if isinstance(seen, Notice) else _KINDS[type(seen)]
        self.text = text

    def to_dict(self) -> dict[str, Any]:
        return {"kind": self.kind, **self._details(), **({} if self.text is None else {"text": self.text})}

    def _details(self) -> dict[str, Any]:
        layout, seen, zones = self._layout, self._seen, self._layout.zone_names
        match seen:
            case CardsMoved() | CardsShown():
                to = zones[seen.target] if isinstance(seen, CardsMoved) else seen.audience
                cards = [card.name for card in faces(layout, seen)]
                face = seen.step.turned if isinstance(seen, CardsShown) else "up" * seen.step.face_up
                facing = {"face": face} if face else {}
                return {"from": [*zones[seen.source]], "to": [*to], "count": seen.size, "cards": cards, **facing}
            case MoveMade():
                picks = {pick.name: pick.plain(value, by_name) for pick, value, unseen in seen.picks if not unseen}
                return {"seat": seen.seat, "action": seen.action, "picks": picks}
            case ZoneShuffled():
                return {"zone": [*zones[seen.zone]]}
            case VariableSet():
                *variable, key = layout.variable_names[seen.slot]
                return {"var": variable, "key": key, "value": plain(seen.value, by_name)}
            case SecretSet() | SecretShown():
                *variable, key = layout.variable_names[seen.slot]
                value = (
                    {"value": plain(seen.possible[0], by_name)}
                    if len(seen.possible) == 1
                    else {"value": None, "secret": True}
                )
                return {
                    "var": variable,
                    "key": key,
                    **value,
                    **({"to": [*seen.audience]} if isinstance(seen, SecretShown) else {}),
                }
            case HintGiven():
                told: dict[str, Any] = {"zone": [*zones[seen.zone]], "to": [*seen.audience]}
                if seen.faces is None:
                    return told
                fitting = [card.name for card in layout.cards_among(seen.faces, -1)]
                return told | {"cards": fitting, "count": seen.size, "places": [place + 1 for place in seen.places]}
            case StateChanged(zone, place, card, name, value):
                return {
                    "zone": [*zones[zone]],
                    "place": place + 1,
                    "card": card.name,
                    "name": name,
                    "value": plain(value, str),
                }
            case Rolled(value):
                return {"value": plain(value, by_name)}
            case PointsScored():
                return {"seat": seen.seat, "line": seen.line, "points": seen.points}
            case Notice("phase", name):
                return {"name": name}
        return {}

    def __eq__(self, other: object) -> bool:
        return self.to_dict() == other.to_dict() if isinstance(other, Event) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.kind, self.text))

    def __repr__(self) -> str:
        return f"<Event {self.to_dict()}>"


class Record(NamedTuple):
    """All that a seat has witnessed: the stretch since it last looked, and the record until then."""

    earlier: Record | None
    first: int
    """How many events came before these."""
    events: Sequence[Event]
    sightings: Sequence[Sighting]

    def events_since(self, count: int) -> list[Event]:
        stretches = self._back_to(count)
        return [*chain.from_iterable(one.events for one in stretches)][count - stretches[0].first :]

    def all_sightings(self) -> list[Sighting]:
        return [*chain.from_iterable(one.sightings for one in self._back_to(-1))]

    def _back_to(self, count: int) -> list[Record]:
        stretches = [self]
        while stretches[-1].first > count and (earlier := stretches[-1].earlier):
            stretches.append(earlier)
        return stretches[::-1]


def record_of(position: Position, seat: int) -> Record:
    """Goes on from the last record made for this seat, so only what is new has to be read."""
    record: Record
    since, record = position.caches.get(("record", seat), (None, None))
    if since is not position.log:
        sightings = witness(position, seat, since)
        events = [event for event, _ in events_of(position.program.layout, sightings)]
        if sightings and isinstance(sightings[0], Start):
            record = Record(None, 0, events, sightings)
        else:
            record = Record(record, record.first + len(record.events), events, sightings)
        position.caches["record", seat] = position.log, record
    return record


def events_of(layout: Layout, sightings: Sequence[Sighting]) -> Iterator[tuple[Event, Sighting]]:
    """Each with its sighting. A swap goes by way of a zone that has no name, so there two sightings make one event."""
    swapped: list[CardsMoved] = []
    for seen, line in zip(sightings, lines_of(layout, sightings), strict=True):
        if isinstance(seen, CardsMoved):
            if seen.target not in layout.zone_names:
                swapped.append(seen)
                continue
            if seen.source not in layout.zone_names:
                leaving = swapped.pop(0)
                yield Event(layout, seen._replace(source=leaving.source, cards=leaving.cards or seen.cards), line), seen
                continue
        elif (
            seen is NEXT_STEP or isinstance(seen, Start) or (isinstance(seen, ZoneShuffled) and not seen.step.by_chance)
        ):
            continue
        yield Event(layout, seen, line), seen
