"""Ways across the map: the cheapest between two cities, and a player's routes as chains of cities."""

from __future__ import annotations

import heapq
from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

from cardforge import Card


class Leg(NamedTuple):
    start: str
    end: str
    route: Card


class Ways:
    """Searches a map whose routes are known by their number. A route that is closed costs `inf`."""

    def __init__(self, routes: Sequence[Card]) -> None:
        self._exits: dict[str, list[tuple[str, int]]] = {}
        for number, route in enumerate(routes):
            self._exits.setdefault(route.a, []).append((route.b, number))
            self._exits.setdefault(route.b, []).append((route.a, number))

    def cheapest(self, costs: Sequence[float], start: str, goal: str) -> list[tuple[str, int]] | None:
        """Each route in order, with the city that it is entered from; None if there is no way."""
        distances, arrivals = self._spread(costs, start, goal)
        if goal not in distances:
            return None
        way = []
        while goal != start:
            way.append(arrivals[goal])
            goal = arrivals[goal][0]
        return way[::-1]

    def distances(self, costs: Sequence[float], start: str) -> dict[str, float]:
        """To each city that can be reached."""
        return self._spread(costs, start, None)[0]

    def _spread(
        self, costs: Sequence[float], start: str, goal: str | None
    ) -> tuple[dict[str, float], dict[str, tuple[str, int]]]:
        distances, arrivals, frontier = {start: 0.0}, {}, [(0.0, start)]
        while frontier:
            distance, city = heapq.heappop(frontier)
            if city == goal:
                break
            if distance == distances[city]:
                for neighbor, route in self._exits.get(city, ()):
                    if (further := distance + costs[route]) < distances.get(neighbor, inf):
                        distances[neighbor], arrivals[neighbor] = further, (city, route)
                        heapq.heappush(frontier, (further, neighbor))
        return distances, arrivals


def cheapest_way(owned: Sequence[Card], open_routes: Sequence[Card], start: str, goal: str) -> list[Leg] | None:
    """The open routes that join two cities with the fewest trains, then claims, in order; None if nothing can."""
    routes = [*owned, *open_routes]
    costs = [0] * len(owned) + [route.length * len(routes) + 1 for route in open_routes]
    way = Ways(routes).cheapest(costs, start, goal)
    if way is None:
        return None
    to_claim = [(city, routes[number]) for city, number in way if costs[number]]
    return [Leg(city, route.b if city == route.a else route.a, route) for city, route in to_claim]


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
