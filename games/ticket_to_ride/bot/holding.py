"""One player's routes, and the tracks that are still open to that player."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from math import inf

from cardforge import Card

from ..network import areas
from .atlas import Atlas, Line
from .budget import Price


class Holding:
    def __init__(
        self, atlas: Atlas, on_board: list[list[Price]], routes: Sequence[tuple[Card, ...]], seat: int
    ) -> None:
        self.atlas, self.routes = atlas, routes[seat]
        self.others = [route for other, own in enumerate(routes) if other != seat for route in own]
        self.tracks = [atlas.track_of[route] for route in self.routes]
        self.prices = on_board.copy()
        """By track, of the routes that this player may claim."""
        for route in [*self.others, *self.routes] if atlas.doubles_close else self.routes:
            for track in atlas.tracks_of_link[route.link]:
                self.prices[track] = []
        self._areas = areas(self.routes)

    def unjoined(self, tickets: Sequence[Card]) -> list[Card]:
        area = self._areas.get
        return [ticket for ticket in tickets if area(ticket.a, ticket.a) != area(ticket.b, ticket.b)]

    def costs(self, of_open: Sequence[float]) -> list[float]:
        costs = [cost if prices else inf for cost, prices in zip(of_open, self.prices, strict=True)]
        for track in self.tracks:
            costs[track] = 0
        return costs

    def way_round(self, costs: list[float], track: int) -> float:
        """How much more it would cost to join a track's cities without it."""
        costs = costs.copy()
        costs[track] = inf
        way = self.atlas.ways.cheapest(costs, *self.atlas.ends[track])
        return inf if way is None else sum([costs[other] for _, other in way]) - self.atlas.costs[track]

    @cached_property
    def lines(self) -> dict[str, Line]:
        return self.atlas.lines(tuple(self.tracks))

    @cached_property
    def gaps(self) -> dict[int, int]:
        """The open tracks that would join two of the player's areas, with how many claims that takes: one or two."""
        area, gaps = self._areas, {}
        joined: set[tuple[str, str]] = set()
        approaches: dict[str, list[tuple[str, int]]] = {}
        for city, home in area.items():
            for other, track in self.atlas.exits[city]:
                if self.prices[track]:
                    if other not in area:
                        approaches.setdefault(other, []).append((home, track))
                    elif area[other] != home:
                        gaps[track] = 1
                        joined.add((home, area[other]))
        for ways_in in approaches.values():
            for home, track in ways_in if len(ways_in) > 1 else ():
                if any(other != home and (home, other) not in joined for other, _ in ways_in):
                    gaps[track] = 2
        return gaps
