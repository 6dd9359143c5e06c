"""The cheapest way left for each of a player's tickets, and what those ways need together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from cardforge import Card, Game, View

from .ways import Leg, cheapest_way

_cheapest_way = lru_cache(maxsize=1024)(cheapest_way)
"""A table is drawn many times between two claims."""


def trains_for(way: Iterable[Leg]) -> int:
    return sum(leg.route.length for leg in way)


def colors_held(view: View) -> Counter[str]:
    return Counter(card.color for card in view.zone("hand").cards)


class Plan:
    def __init__(self, game: Game, view: View) -> None:
        self._view = view
        closers = range(game.players) if game.players <= 3 else [view.seat]
        closed = {route.link for seat in closers for route in view.zone("routes", seat).cards}
        self._open_routes = tuple(route for route in view.zone("board").cards if route.link not in closed)
        self.open_by_link: dict[tuple[str, str], list[Card]] = {}
        for route in self._open_routes:
            self.open_by_link.setdefault(route.link, []).append(route)
        ways = {ticket: self.way(ticket.a, ticket.b) for ticket in view.zone("tickets").cards}
        self.done = [ticket for ticket, way in ways.items() if way == []]
        self.lost = {ticket: way for ticket, way in ways.items() if way is None or not self.is_in_reach(way)}
        self.to_do = {ticket: way for ticket, way in ways.items() if way and self.is_in_reach(way)}
        self.offered = {ticket: self.way(ticket.a, ticket.b) for ticket in view.zone("offer").cards}
        self.legs = {leg.route.link: leg for way in self.to_do.values() for leg in way}
        in_view = self.offered or self.to_do
        self.goals = {city for ticket in in_view for city in (ticket.a, ticket.b)}
        self.wanted = {leg.route.link for way in in_view.values() for leg in way or ()}

    def single_out(self, cities: Iterable[str], way: Iterable[Leg]) -> None:
        """Makes these, and no longer the tickets, what a map points out."""
        self.goals, self.wanted = set(cities), {leg.route.link for leg in way}

    def way(self, start: str, goal: str) -> list[Leg] | None:
        return _cheapest_way(self._view.zone("routes").cards, self._open_routes, start, goal)

    def is_in_reach(self, way: Sequence[Leg]) -> bool:
        return bool(trains_for(way) <= self._view.var("trains"))

    def choices(self, leg: Leg) -> list[Card]:
        """The leg's route, and any other as short between the same cities."""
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
        for leg in sorted(legs, key=lambda leg: len(self.colors(leg))):
            needed[max(self.colors(leg), key=lambda color: held[color] - needed[color])] += leg.route.length
        return needed
