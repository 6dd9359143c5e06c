"""Ways across the map: the cheapest between two cities, and a player's routes as chains of cities."""

from __future__ import annotations

import heapq
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardforge import Card


class Leg(NamedTuple):
    start: str
    end: str
    route: Card


def cheapest_way(owned: Sequence[Card], open_routes: Sequence[Card], start: str, goal: str) -> list[Leg] | None:
    """The open routes that join two cities with the fewest trains, in order; None if nothing can."""
    free_exits, open_exits = _exits(owned), _exits(open_routes)
    frontier: list[tuple[int, int, str, list[Leg]]] = [(0, 0, start, [])]
    reached = set()
    while frontier:
        trains, claims, city, way = heapq.heappop(frontier)
        if city == goal:
            return way
        if city not in reached:
            reached.add(city)
            for leg in free_exits.get(city, ()):
                heapq.heappush(frontier, (trains, claims, leg.end, way))
            for leg in open_exits.get(city, ()):
                heapq.heappush(frontier, (trains + leg.route.length, claims + 1, leg.end, [*way, leg]))
    return None


def chains(routes: Sequence[Card]) -> list[list[str]]:
    """Runs of cities that together use each route once, those with the most cities first."""
    exits, found = _exits(routes), []
    while cities := [city for city in sorted(exits) if exits[city]]:
        # A chain that starts where an even number of routes meet would be cut in two there.
        chain = [max(cities, key=lambda city: len(exits[city]) % 2)]
        while exits[chain[-1]]:
            leg = exits[chain[-1]].pop()
            exits[leg.end].remove(Leg(leg.end, leg.start, leg.route))
            chain.append(leg.end)
        found.append(chain)
    return sorted(found, key=len, reverse=True)


def _exits(routes: Iterable[Card]) -> dict[str, list[Leg]]:
    exits: dict[str, list[Leg]] = {}
    for route in routes:
        exits.setdefault(route.a, []).append(Leg(route.a, route.b, route))
        exits.setdefault(route.b, []).append(Leg(route.b, route.a, route))
    return exits
