"""Ways across the map: the cheapest between two cities, and a player's routes as chains of cities."""

from __future__ import annotations

import heapq
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import count
from math import inf
from typing import NamedTuple

from cardforge import Card


class Loan(Enum):
    """The kind of station that lends a rival's route."""

    BUILT = auto()
    NEW = auto()
    DIVERTED = auto()
    """It is built, but another ticket relies on it for another route."""


class Leg(NamedTuple):
    """A route to claim; or one to borrow, by the station in the city `station`."""

    start: str
    end: str
    route: Card
    loan: Loan | None = None
    station: str = ""


class Stations(NamedTuple):
    built: tuple[tuple[str, Card | None], ...]
    """The player's, each with the route that it is bound to, if any."""
    taken: frozenset[str]
    """The cities that have anyone's."""
    new: int
    """How many more may be built."""
    may_divert: bool = False

    def loan(self, city: str, route: Card, way: Sequence[Leg]) -> Loan | None:
        """How a station in this city could lend the route as the next leg of the way."""
        if any(leg.station == city for leg in way):
            return None
        if (city, route) in self.built or (city, None) in self.built:
            return Loan.BUILT
        if city in self.taken:
            return Loan.DIVERTED if self.may_divert and city in dict(self.built) else None
        return Loan.NEW if sum(leg.loan is Loan.NEW for leg in way) < self.new else None


class Ways:
    """Searches a map whose routes are known by their number. A route that is closed costs `inf`."""

    def __init__(self, routes: Sequence[Card]) -> None:
        self._cities = sorted({city for route in routes for city in (route.a, route.b)})
        self._numbers = {city: number for number, city in enumerate(self._cities)}
        self._exits: list[list[tuple[int, int]]] = [[] for _ in self._cities]
        for number, route in enumerate(routes):
            a, b = self._numbers[route.a], self._numbers[route.b]
            self._exits[a].append((b, number))
            self._exits[b].append((a, number))

    def cheapest(self, costs: Sequence[float], start: str, goal: str) -> list[tuple[str, int]] | None:
        """Each route in order, with the city that it is entered from; None if there is no way."""
        if start not in self._numbers or goal not in self._numbers:
            return [] if start == goal else None
        first, city = self._numbers[start], self._numbers[goal]
        distances, arrivals = self._spread(costs, first, city)
        if distances[city] == inf:
            return None
        way = []
        while city != first:
            city, route = arrivals[city]
            way.append((self._cities[city], route))
        return way[::-1]

    def distances(self, costs: Sequence[float], start: str) -> dict[str, float]:
        """To each city that can be reached."""
        if start not in self._numbers:
            return {start: 0.0}
        distances, _ = self._spread(costs, self._numbers[start], None)
        return {city: distance for city, distance in zip(self._cities, distances, strict=True) if distance < inf}

    def _spread(
        self, costs: Sequence[float], start: int, goal: int | None
    ) -> tuple[list[float], dict[int, tuple[int, int]]]:
        distances, arrivals, frontier, exits = [inf] * len(self._cities), {}, [(0.0, start)], self._exits
        distances[start] = 0.0
        while frontier:
            distance, city = heapq.heappop(frontier)
            if city == goal:
                break
            if distance == distances[city]:
                for neighbor, route in exits[city]:
                    if (further := distance + costs[route]) < distances[neighbor]:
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


def way_by_stations(
    owned: Sequence[Card],
    open_routes: Sequence[Card],
    rivals: Sequence[Card],
    stations: Stations,
    start: str,
    goal: str,
) -> list[Leg] | None:
    """As `cheapest_way`, where each station may lend one of the rivals' routes."""
    free, to_claim, to_borrow = _exits(owned), _exits(open_routes), _exits(rivals)
    order, seen = count(), set()
    frontier: list[tuple[int, int, int, int, str, tuple[Leg, ...]]] = [(0, 0, 0, next(order), start, ())]
    while frontier:
        trains, loans, _, _, city, way = heapq.heappop(frontier)
        if city == goal:
            return list(way)
        # New stations are told apart only by their number, or there would be too many ways to keep.
        spent = sorted("" if leg.loan is Loan.NEW and leg.station != city else leg.station for leg in way if leg.loan)
        if (city, *spent) in seen:
            continue
        seen.add((city, *spent))
        steps = [(trains, loans, leg.end, way) for leg in free.get(city, ())]
        steps += [(trains + leg.route.length, loans, leg.end, (*way, leg)) for leg in to_claim.get(city, ())]
        for leg, station in ((one, end) for one in to_borrow.get(city, ()) for end in (city, one.end)):
            if loan := stations.loan(station, leg.route, way):
                further = (*way, leg._replace(loan=loan, station=station))
                steps.append((trains, loans + (loan is not Loan.BUILT), leg.end, further))
        for trains, loans, end, further in steps:
            heapq.heappush(frontier, (trains, loans, len(further), next(order), end, further))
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
