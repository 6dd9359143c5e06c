"""The cheapest way left for each of a player's tickets, and what those ways need together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import inf

from cardforge import Card, Game, View

from .europe import ferry_locomotives, loans, rival_routes, station_owners, stations_left
from .network import connected
from .ways import Leg, Loan, Stations, cheapest_way, way_by_stations

# A table is drawn many times between two claims.
_cheapest_way = lru_cache(maxsize=1024)(cheapest_way)
_way_by_stations = lru_cache(maxsize=1024)(way_by_stations)


def trains_for(way: Iterable[Leg]) -> int:
    return sum(leg.route.length for leg in way if not leg.loan)


def stations_for(way: Iterable[Leg]) -> set[str]:
    """The cities where it needs a station to be built."""
    return {leg.station for leg in way if leg.loan is Loan.NEW}


def colors_held(view: View) -> Counter[str]:
    return Counter(card.color for card in view.zone("hand").cards)


class Plan:
    def __init__(self, game: Game, view: View) -> None:
        assert view.seat is not None
        self._view, self._own = view, view.zone("routes").cards
        closers = range(game.players) if game.players <= 3 else [view.seat]
        closed = {route.link for seat in closers for route in view.zone("routes", seat).cards}
        self._open_routes = tuple(route for route in view.zone("board").cards if route.link not in closed)
        self.open_by_link: dict[tuple[str, str], list[Card]] = {}
        for route in self._open_routes:
            self.open_by_link.setdefault(route.link, []).append(route)
        self._rivals, self._loans = rival_routes(game, view, view.seat), loans(game, view, view.seat)
        self._taken, self._stations_left = frozenset(station_owners(game, view)), stations_left(game, view, view.seat)
        self._joined = (*self._own, *filter(None, self._loans.values()))
        ways = self._ways_for(view.zone("tickets").cards)
        self.done = [ticket for ticket, way in ways.items() if way == []]
        self.lost = {ticket: way for ticket, way in ways.items() if way is None or not self.is_in_reach(way)}
        self.to_do = {ticket: way for ticket, way in ways.items() if way and self.is_in_reach(way)}
        self.offered = {ticket: self.way(ticket.a, ticket.b) for ticket in view.zone("offer").cards}
        self.legs = {leg.route.link: leg for way in self.to_do.values() for leg in way if not leg.loan}
        in_view = self.offered or self.to_do
        ends = (city for ticket in in_view for city in (ticket.a, ticket.b))
        self.single_out(ends, (leg for way in in_view.values() for leg in way or ()))

    def single_out(self, cities: Iterable[str], way: Iterable[Leg]) -> None:
        """Makes these what a map points out."""
        self.goals, self.wanted = set(cities), {leg.route.link for leg in way if not leg.loan}

    def way(self, start: str, goal: str) -> list[Leg] | None:
        """The first of the ways that the trains will cover, or else the first that there is."""
        first = None
        for way in self._ways(start, goal):
            if way is not None and self.is_in_reach(way):
                return way
            first = first or way
        return first

    def is_in_reach(self, way: Sequence[Leg]) -> bool:
        return bool(trains_for(way) <= self._view.var("trains"))

    def choices(self, leg: Leg) -> list[Card]:
        """The leg's route, and any other as short between the same cities."""
        if leg.loan:
            return [leg.route]
        return [route for route in self.open_by_link[leg.route.link] if route.length == leg.route.length]

    def colors(self, leg: Leg) -> list[str]:
        return list(dict.fromkeys(route.color for route in self.choices(leg)))

    def affordable(self) -> list[Card]:
        """Those on the tickets' ways first, and then the longest."""
        routes = [move.picks["route"] for move in self._view.moves() if move.action == "claim"]
        return sorted(routes, key=lambda route: (route.link not in self.legs, -route.length))

    def cards_needed(self, legs: Iterable[Leg]) -> Counter[str]:
        """A double counts in the colour with more cards to spare."""
        held = colors_held(self._view)
        needed: Counter[str] = Counter()
        for leg in sorted((leg for leg in legs if not leg.loan), key=lambda leg: len(self.colors(leg))):
            locomotives = ferry_locomotives(leg.route)
            color = max(self.colors(leg), key=lambda color: held[color] - needed[color])
            needed += {color: leg.route.length - locomotives, "locomotive": locomotives}
        return needed

    def _ways_for(self, tickets: Sequence[Card]) -> dict[Card, list[Leg] | None]:
        """A station lends one route for all tickets, so a free one goes to the ticket that it helps most."""
        ways: dict[Card, list[Leg] | None] = dict.fromkeys(tickets)
        for ticket in sorted(tickets, key=self._saving, reverse=True) if None in self._loans.values() else tickets:
            way = ways[ticket] = self.way(ticket.a, ticket.b)
            if way and self.is_in_reach(way):
                self._loans |= {leg.station: leg.route for leg in way if leg.loan is Loan.BUILT}
        return ways

    def _saving(self, ticket: Card) -> tuple[float, int]:
        alone = _cheapest_way(self._joined, self._open_routes, ticket.a, ticket.b)
        helped = next(self._ways(ticket.a, ticket.b))
        if helped is None:
            return 0, 0
        return (trains_for(alone) if alone is not None else inf) - trains_for(helped), ticket.points

    def _ways(self, start: str, goal: str) -> Iterator[list[Leg] | None]:
        """With the stations as they stand; with more of them; and with one taken away from another ticket."""
        if connected(self._joined, start, goal):
            yield []
        if not self._loans:
            yield _cheapest_way(self._own, self._open_routes, start, goal)
        built, left = tuple(self._loans.items()), self._stations_left
        tries = [Stations(built, self._taken, new) for new in range(not built, left + 1)]
        for stations in [*tries, *[Stations(built, self._taken, left, may_divert=True)] * bool(built)]:
            yield _way_by_stations(self._own, self._open_routes, self._rivals, stations, start, goal)
