"""Which cards to show moving, from the events that a seat has witnessed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..engine.cards import Card
from ..engine.layout import ONLOOKER, Layout
from ..knowledge.events import Event
from .display import Display

_MOST_CARDS = 5
_MOST_FLIGHTS = 12


class Flight(NamedTuple):
    """Cards between two zones, by index, with None for each unseen. Those that are only shown stay in one."""

    source: int
    target: int
    cards: Sequence[Card | None]


class Flights(NamedTuple):
    held: list[Flight]
    """Cards that come into sight and leave it before the next decision, as a trick does. They need a moment's pause."""
    last: list[Flight]


def flights_of(display: Display, events: Sequence[Event]) -> Flights:
    layout = display.layout
    undrawn = {index for index, (name, _) in layout.zone_names.items() if display.places[name].at == "nowhere"}
    flights = [flight for flight in _flights(layout, events) if not undrawn >= {flight.source, flight.target}]
    for at, flight in enumerate(flights):
        in_sight = [one for one in flights[:at] if any(one.cards) and _stays_in_sight(layout, one)]
        if any(one.target == flight.source and _takes_away(one, flight) for one in in_sight):
            # Everyone's cards leave together, though the rules gather them a seat at a time.
            first = at
            while _is_gathered_with(layout, flights[first - 1], flight):
                first -= 1
            return Flights(flights[:first][:_MOST_FLIGHTS], flights[first:][:_MOST_FLIGHTS])
    return Flights([], [flight for flight in flights if flight.source != flight.target][:_MOST_FLIGHTS])


def _is_gathered_with(layout: Layout, one: Flight, other: Flight) -> bool:
    is_alike = layout.zone_names[one.source][0] == layout.zone_names[other.source][0]
    return is_alike and one.target not in (one.source, other.source)


def _stays_in_sight(layout: Layout, flight: Flight) -> bool:
    return flight.source == flight.target or ONLOOKER in layout.zones[flight.target].viewers


def _takes_away(arrival: Flight, leaving: Flight) -> bool:
    return leaving.source != leaving.target and (
        None in leaving.cards or not {*arrival.cards}.isdisjoint(leaving.cards)
    )


def _flights(layout: Layout, events: Sequence[Event]) -> Iterator[Flight]:
    def index(name: str, owner: int | None) -> int:
        return layout.zone_slots[name].first + (owner or 0)

    for event in events:
        if event.kind in ("cards", "show") and (told := event.to_dict())["count"]:
            source = index(*told["from"])
            cards = [*map(layout.cards.get, told["cards"])] or [None] * told["count"]
            yield Flight(source, index(*told["to"]) if event.kind == "cards" else source, cards[-_MOST_CARDS:])
