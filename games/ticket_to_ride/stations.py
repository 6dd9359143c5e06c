"""Which rival route each station lends its owner."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from cardforge import Card

from .network import areas

# An area is all that the player's own routes join, and goes by the name of one of its cities.
_Exits = tuple[str, dict[str, Card]]
"""A station's area, and a rival route to each other area that it can reach."""


def lent_routes(
    own: Iterable[Card], rivals: Iterable[Card], stations: Iterable[Card], tickets: Iterable[Card]
) -> list[Card | None]:
    """A route or None for each station: for the most ticket points, then the most tickets, then the fewest routes."""
    return list(_settled(tuple(own), tuple(rivals), tuple(station.city for station in stations), tuple(tickets)))


@lru_cache(maxsize=64)
def _settled(
    own: tuple[Card, ...], rivals: tuple[Card, ...], cities: tuple[str, ...], tickets: tuple[Card, ...]
) -> tuple[Card | None, ...]:
    if not cities:
        return ()
    area = areas(own)
    # One number orders the three aims: a point outweighs all the tickets, and a ticket all the routes lent.
    worth: dict[str, Counter[str]] = defaultdict(Counter)
    for ticket in tickets:
        a, b = area.get(ticket.a, ticket.a), area.get(ticket.b, ticket.b)
        if a != b:
            worth[a][b] = worth[b][a] = worth[a][b] + (ticket.points * (len(tickets) + 1) + 1) * (len(cities) + 1)
    exits: list[_Exits] = []
    for city in cities:
        ends = ((route.b if route.a == city else route.a, route) for route in rivals if city in (route.a, route.b))
        exits.append((area.get(city, city), {area.get(end, end): route for end, route in ends}))
    return _best(_useful(exits, worth), worth, {})[1]


def _useful(exits: Sequence[_Exits], worth: Mapping[str, Counter[str]]) -> list[_Exits]:
    """An area matters if a ticket ends or a station stands there. Of the rest, one will do to join two stations."""
    homes = {home for home, _ in exits}
    junctions: dict[tuple[bool, ...], str] = {}
    for end in dict.fromkeys(end for _, routes in exits for end in routes if end not in worth and end not in homes):
        if sum(reached_by := tuple(end in routes for _, routes in exits)) > 1:
            junctions.setdefault(reached_by, end)
    useful = {*homes, *worth, *junctions.values()}
    return [(home, {end: route for end, route in routes.items() if end in useful}) for home, routes in exits]


def _best(
    exits: Sequence[_Exits], worth: Mapping[str, Counter[str]], joined: Mapping[str, tuple[str, ...]]
) -> tuple[int, tuple[Card | None, ...]]:
    """The most that these stations can add, and how. `joined` has the areas that earlier stations have put together."""
    (home, routes), later = exits[0], exits[1:]
    here = joined.get(home, (home,))
    gains = _gains(here, worth, joined)
    if not later:
        end = max(filter(gains.__contains__, routes), key=gains.__getitem__, default=None)
        return (0, (None,)) if end is None else (gains[end] - 1, (routes[end],))
    most, lent = _best(later, worth, joined)
    lent = (None, *lent)
    for end, route in routes.items():
        if end not in here:
            both = here + joined.get(end, (end,))
            more, others = _best(later, worth, {**joined, **dict.fromkeys(both, both)})
            if (total := gains.get(end, 0) - 1 + more) > most:
                most, lent = total, (route, *others)
    return most, lent


def _gains(
    here: tuple[str, ...], worth: Mapping[str, Counter[str]], joined: Mapping[str, tuple[str, ...]]
) -> dict[str, int]:
    """The worth of the tickets that a route from here would complete, for each area where there are any."""
    gains: dict[str, int] = {}
    for start in here:
        for end, amount in worth[start].items():
            if end not in here:
                for area in joined.get(end) or (end,):
                    gains[area] = gains.get(area, 0) + amount
    return gains
