"""Which routes the bot wants: a network for its tickets, and others for the trains that are left over."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from math import inf
from typing import NamedTuple

from cardforge import Card, Game

from .network import areas
from .ways import Ways

# A route's cost is counted in trains: its length, plus the turn that claims it, less the points that it scores.
_CLAIM_COST = 1.7
_POINT_WORTH = 0.35
_LEAST_COST = 0.3
_PATH_WORTH = 0.6  # in points, of a train that lengthens a line
_EXTRAS_CONSIDERED = 14
_MOST_PLAYERS_WITH_SINGLE_DOUBLES = 3


class Plan(NamedTuple):
    tracks: tuple[int, ...]
    """Those still to claim."""
    trains: int
    cost: float
    given_up: tuple[Card, ...] = ()


class Atlas:
    """The map as numbered tracks. A track is the routes of one length between two cities, any of which will do."""

    def __init__(self, game: Game) -> None:
        alike: dict[object, list[Card]] = {}
        for card in game.cards.values():
            if card.deck == "routes":
                alike.setdefault((card.link, card.length), []).append(card)
        self.routes = list(alike.values())
        self.track_of = {route: track for track, routes in enumerate(self.routes) for route in routes}
        self.tracks_of_link: dict[object, list[int]] = {}
        for track, routes in enumerate(self.routes):
            self.tracks_of_link.setdefault(routes[0].link, []).append(track)
        self.ends: list[tuple[str, str]] = [(routes[0].a, routes[0].b) for routes in self.routes]
        self.lengths: list[int] = [routes[0].length for routes in self.routes]
        self.points: list[int] = [game.data["atlas"]["route_points"][length] for length in self.lengths]
        self.costs = [
            max(length + _CLAIM_COST - _POINT_WORTH * points, _LEAST_COST * length)
            for length, points in zip(self.lengths, self.points, strict=True)
        ]
        self.ways = Ways([routes[0] for routes in self.routes])
        self.tickets = [card for card in game.cards.values() if card.deck == "tickets"]
        self.doubles_close = game.players <= _MOST_PLAYERS_WITH_SINGLE_DOUBLES


class Survey:
    """The board as one player finds it. Nothing here depends on train cards, so it lasts until the next claim."""

    def __init__(
        self,
        atlas: Atlas,
        board: Sequence[Card],
        mine: Sequence[Card],
        theirs: Sequence[Card],
        tickets: Sequence[Card],
        trains: int,
    ) -> None:
        self.atlas, self.mine, self.tickets, self.trains = atlas, mine, tickets, trains
        self.open_routes = atlas.routes.copy()
        self._costs: list[float] = atlas.costs.copy()
        self._lengths: list[float] = [*atlas.lengths]
        self._areas = areas(tuple(mine))
        self._plans: dict[int, Plan] = {}
        self._detours: dict[int, float] = {}
        if not atlas.doubles_close:
            on_board = set(board)
            for track in [atlas.track_of[route] for route in theirs]:
                self.open_routes[track] = [route for route in atlas.routes[track] if route in on_board]
                if not self.open_routes[track]:
                    self._costs[track] = self._lengths[track] = inf
        for route in [*theirs, *mine] if atlas.doubles_close else mine:
            for track in atlas.tracks_of_link[route.link]:
                self.open_routes[track], self._costs[track], self._lengths[track] = [], inf, inf
        for route in mine:
            self._costs[atlas.track_of[route]] = self._lengths[atlas.track_of[route]] = 0

    @cached_property
    def unfinished(self) -> list[Card]:
        return [ticket for ticket in self.tickets if self.area(ticket.a) != self.area(ticket.b)]

    def area(self, city: str) -> str:
        """One name for all the cities that the player has joined to this one."""
        return self._areas.get(city, city)

    @cached_property
    def plan(self) -> Plan:
        return self.plan_for(self.unfinished, self.trains)

    def plan_within(self, claims: int) -> Plan:
        if len(self.plan.tracks) <= claims:
            return self.plan
        if claims not in self._plans:
            self._plans[claims] = self.plan_for(self.unfinished, claims)
        return self._plans[claims]

    def plan_for(self, tickets: Sequence[Card], claims: int) -> Plan:
        """For all of the tickets if trains and claims allow, and else for the most valuable that fit."""
        tickets = sorted(tickets, key=lambda ticket: -ticket.points)
        plan = self._join(self._costs, tickets, self.trains, claims)
        if len(tickets) < 2 and not plan.given_up:
            return plan
        plans = [plan, self._join(self._costs, tickets[::-1], self.trains, claims)]
        if all(plan.given_up for plan in plans):
            plans += [self._join(self._lengths, order, self.trains, claims) for order in (tickets, tickets[::-1])]
        return min(plans, key=lambda plan: (sum(ticket.points for ticket in plan.given_up), plan.cost))

    def _join(self, costs: list[float], tickets: Sequence[Card], trains: int, claims: int) -> Plan:
        """Takes the tickets in order, each using for nothing what those before it need."""
        atlas, costs = self.atlas, costs.copy()
        tracks: list[int] = []
        used, given_up = 0, []
        for ticket in tickets:
            way = atlas.ways.cheapest(costs, ticket.a, ticket.b)
            new = [track for _, track in way or () if costs[track]]
            length = sum([atlas.lengths[track] for track in new])
            if way is None or used + length > trains or len(tracks) + len(new) > claims:
                given_up.append(ticket)
                continue
            tracks += new
            used += length
            for track in new:
                costs[track] = 0
        return Plan(tuple(tracks), used, sum([atlas.costs[track] for track in tracks]), tuple(given_up))

    def detour(self, track: int) -> float:
        """What it would add to the plan's cost if someone else took this track."""
        if track not in self._detours:
            costs = self._once_built(self._costs)
            costs[track] = inf
            way = self.atlas.ways.cheapest(costs, *self.atlas.ends[track])
            around = inf if way is None else sum([costs[other] for _, other in way])
            self._detours[track] = around - self.atlas.costs[track]
        return self._detours[track]

    @cached_property
    def reach(self) -> dict[str, float]:
        """The trains that it would take to join each city to the planned network."""
        hub = max(self.tickets, key=lambda ticket: (ticket not in self.plan.given_up, ticket.points), default=None)
        return self.atlas.ways.distances(self._once_built(self._lengths), hub.a) if hub else {}

    @cached_property
    def extras(self) -> list[tuple[float, int]]:
        """The best tracks that no ticket needs, each with its worth in points."""
        atlas, spare = self.atlas, self.trains - self.plan.trains
        network = [*(atlas.track_of[route] for route in self.mine), *self.plan.tracks]
        meeting = Counter([city for track in network for city in atlas.ends[track]])
        line_ends = {city for city, count in meeting.items() if count == 1}
        found = [
            (atlas.points[track] + (0 if line_ends.isdisjoint(atlas.ends[track]) else _PATH_WORTH * length), track)
            for track, length in enumerate(atlas.lengths)
            if length <= spare and self.open_routes[track] and track not in self.plan.tracks
        ]
        return sorted(found, reverse=True)[:_EXTRAS_CONSIDERED]

    def _once_built(self, costs: list[float]) -> list[float]:
        costs = costs.copy()
        for track in self.plan.tracks:
            costs[track] = 0
        return costs
