"""The map as numbered tracks. A track is the routes of one length between two cities, any of which will do."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from cardforge import Card, Game

from ..europe import is_european
from ..ways import Ways
from .budget import Price, price_of

# A track's cost is in points: what its turn and its trains would earn elsewhere, less what it scores.
_CLAIM_COST = 3.3
_TRAIN_COST = 1.4
_POINT_WORTH = 0.67
_LEAST_COST = 0.2  # a train
_LOCOMOTIVE_COST = 1.1
_TUNNEL_COST = 0.76
_SHORT_CLAIM_COST = 0.5  # for a way that is to take few trains

_MOST_PLAYERS_WITH_SINGLE_DOUBLES = 3
_TICKETS_CONSIDERED = 40
_NETWORKS_KEPT = 512
_BEST_TRACKS = 16
_USUAL_BEST_RATE = 2.3  # points a train, on that many of the USA's best


class Line(NamedTuple):
    length: int
    start: str
    end: str
    part: int
    """A bit for each track of the parts of the network that it runs through."""


NO_LINE = Line(0, "", "", 0)


class Atlas:
    def __init__(self, game: Game) -> None:
        alike: dict[object, list[Card]] = {}
        for card in game.cards.values():
            if card.deck == "routes":
                alike.setdefault((card.link, card.length), []).append(card)
        self.routes = list(alike.values())
        self.track_of = {route: track for track, routes in enumerate(self.routes) for route in routes}
        self._prices = {route: price_of(route) for route in self.track_of}
        self.ends: list[tuple[str, str]] = [(routes[0].a, routes[0].b) for routes in self.routes]
        self.lengths: list[int] = [routes[0].length for routes in self.routes]
        self.points: list[int] = [game.data["atlas"]["route_points"][length] for length in self.lengths]
        self.best_first = sorted(range(len(self.routes)), key=lambda track: -self.points[track])
        best = self.best_first[:_BEST_TRACKS]
        self.richness = sum([self.points[t] for t in best]) / sum([self.lengths[t] for t in best]) / _USUAL_BEST_RATE
        """What a train earns on the best routes, where 1 is as in the USA."""
        self.costs = [self._cost(track) for track in range(len(self.routes))]
        self.short_costs = [length + _SHORT_CLAIM_COST for length in self.lengths]
        self.tracks_of_link: dict[object, list[int]] = {}
        self.exits: dict[str, list[tuple[str, int]]] = {}
        for track, (a, b) in enumerate(self.ends):
            self.tracks_of_link.setdefault(self.routes[track][0].link, []).append(track)
            self.exits.setdefault(a, []).append((b, track))
            self.exits.setdefault(b, []).append((a, track))
        self.lines = lru_cache(_NETWORKS_KEPT)(self._lines)
        self.ways = Ways([routes[0] for routes in self.routes])
        tickets = [card for card in game.cards.values() if card.deck == "tickets" and not getattr(card, "long", False)]
        self.tickets = tickets[:: len(tickets) // (_TICKETS_CONSIDERED + 1) + 1]
        """Those that may be drawn during play, or a sample of them."""
        self.players, self.colors = game.players, game.data["colors"]
        self.doubles_close = game.players <= _MOST_PLAYERS_WITH_SINGLE_DOUBLES
        self.stations: int = game.data["stations_each"] if is_european(game) else 0

    def prices_by_track(self, board: Iterable[Card]) -> list[list[Price]]:
        """One for each route, though the two of a double may be the same card."""
        prices: list[list[Price]] = [[] for _ in self.routes]
        for route in board:
            prices[self.track_of[route]].append(self._prices[route])
        return prices

    def _cost(self, track: int) -> float:
        price, length = self._prices[self.routes[track][0]], self.lengths[track]
        plain = _CLAIM_COST + _TRAIN_COST * self.richness * length - _POINT_WORTH * self.points[track]
        return max(plain, _LEAST_COST * length) + _LOCOMOTIVE_COST * price.locomotives + _TUNNEL_COST * price.is_tunnel

    @cached_property
    def traffic(self) -> dict[int, float]:
        """The share of the tickets whose cheapest way takes each track."""
        ways = [self.ways.cheapest(self.costs, ticket.a, ticket.b) or () for ticket in self.tickets]
        return {track: count / len(ways) for track, count in Counter(t for way in ways for _, t in way).items()}

    def _lines(self, tracks: tuple[int, ...]) -> dict[str, Line]:
        """A long path from each city of a network: the longest where it has no loops, at a cost that stays small."""
        exits: dict[str, list[tuple[str, int]]] = {}
        for track in tracks:
            a, b = self.ends[track]
            exits.setdefault(a, []).append((b, track))
            exits.setdefault(b, []).append((a, track))
        lengths = self.lengths

        def furthest(city: str, used: int) -> tuple[int, str, int]:
            most, last = 0, city
            for other, track in exits[city]:
                if not used >> track & 1:
                    length, end, used = furthest(other, used | 1 << track)
                    if length + lengths[track] > most:
                        most, last = length + lengths[track], end
            return most, last, used

        found = {city: furthest(city, 0) for city in exits}
        return {city: Line(length, city, end, part) for city, (length, end, part) in found.items()}
