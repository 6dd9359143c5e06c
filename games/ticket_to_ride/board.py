"""What the browser's template needs in order to draw the board and the tickets."""

from __future__ import annotations

import cmath
import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import degrees
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

from cardforge import Card, Game, View

from ..display import plural
from . import europe, geometry
from .geometry import Canvas, Curve, Label, Link
from .network import longest_path, routes_of_longest_path
from .plan import Plan, stations_for, trains_for
from .ways import Leg, Loan


class Carriage(NamedTuple):
    middle: complex
    angle: float
    length: float


class Lane(NamedTuple):
    """One route. Two routes of a double may be the same card."""

    number: int
    route: Card
    carriages: Sequence[Carriage]
    track: str
    train: str
    is_tunnel: bool
    locomotives: int


class Ticket(NamedTuple):
    card: Card
    state: str
    """`offered`, `open`, `done` or `lost`."""
    number: int
    words: str
    lanes: tuple[int, ...]
    """Those on its cheapest way."""


class Lending(NamedTuple):
    seat: int
    city: str
    lane: Lane


class Board:
    def __init__(self, game: Game) -> None:
        self._game, atlas = game, game.data["atlas"]
        self.canvas, tracks, self.labels = _laid_out(json.dumps([atlas["cities"], atlas["routes"], _bends(atlas)]))
        fields = [*atlas["routes"][0]]
        routes = (card for card in game.cards.values() if card.deck == "routes")
        cards = {attrgetter(*fields)(card): card for card in routes}
        rows = (cards[itemgetter(*fields)(row)] for row in atlas["routes"])
        self.lanes = [_lane(number, route, tracks[number]) for number, route in enumerate(rows)]
        self.is_european = europe.is_european(game)
        self.city_cards = {
            card.city: card for card in game.cards.values() if self.is_european and card.deck == "cities"
        }
        outlines = atlas.get("drawing", {}) if self.canvas.is_to_scale else {}
        self.land, self.lakes = (
            [
                geometry.smooth_outline([self.canvas.at(complex(*point)) for point in one])
                for one in outlines.get(part, ())
            ]
            for part in ("land", "lakes")
        )

    def owners(self, view: View) -> dict[int, int]:
        """By lane. Of two that are the same card, the first goes to whoever claimed first, so that neither moves."""
        holders: dict[Card, list[int]] = defaultdict(list)
        for seat in range(self._game.players):
            for route in view.zone("routes", seat).cards:
                holders[route].append(seat)
        for route, seats in holders.items():
            if len(seats) > 1:
                told = (event for event in view.events() if event.kind == "move" and route.name in (event.text or ""))
                order = [event.to_dict()["seat"] for event in told]
                seats.sort(key=[*order, *seats].index)
        return {lane.number: holders[lane.route].pop(0) for lane in self.lanes if holders.get(lane.route)}

    def closed(self, view: View, owners: Mapping[int, int]) -> set[Link]:
        """The doubles whose other half this seat may not have."""
        are_all_closed = self._game.players <= 3
        return {self.lanes[lane].route.link for lane, seat in owners.items() if are_all_closed or seat == view.seat}

    def being_paid_for(self, view: View) -> Card | None:
        return self.tunnel(view) or next((view.arguments(move).get("route") for move in view.moves()[:1]), None)

    def tunnel(self, view: View) -> Card | None:
        return europe.tunnel_being_dug(self._game, view)

    def withdrawal(self, view: View) -> str:
        return europe.withdrawal(self._game, view)

    def station_being_paid_for(self, view: View) -> Card | None:
        return next((view.arguments(move).get("city") for move in view.moves()[:1]), None)

    def stations(self, view: View) -> dict[str, int]:
        """Their owners, by city."""
        return europe.station_owners(self._game, view)

    def beside(self, city: str) -> complex:
        """A place next to the city, on the side away from its name."""
        point = self.canvas.cities[city]
        return point + cmath.rect(22, cmath.phase(point - self.labels[city].middle))

    def stations_left(self, view: View, seat: int) -> int:
        return europe.stations_left(self._game, view, seat)

    def lendings(self, view: View, owners: Mapping[int, int]) -> list[Lending]:
        """The routes that stations lend for the tickets that this view shows: its own, and at the end everyone's."""
        return [
            Lending(seat, city, next(lane for lane in self.lanes if lane.route is route and lane.number in owners))
            for seat in range(self._game.players)
            for city, route in europe.loans(self._game, view, seat).items()
            if route
        ]

    def path_lengths(self, view: View) -> list[int]:
        return [longest_path(view.zone("routes", seat).cards) for seat in range(self._game.players)]

    def longest_lanes(self, view: View, owners: Mapping[int, int]) -> list[Lane]:
        """At the end, those of each longest path."""
        lengths = self.path_lengths(view) if view.result else []
        longest = [seat for seat, length in enumerate(lengths) if length == max(lengths)]
        paths = {seat: routes_of_longest_path(view.zone("routes", seat).cards) for seat in longest}
        return [lane for lane in self.lanes if lane.route in paths.get(owners.get(lane.number, -1), ())]

    def tickets(self, view: View) -> list[Ticket]:
        """This seat's: those on offer, then those to do, and then the rest."""
        if view.seat is None:
            return []
        plan, tickets = Plan(self._game, view), list[Ticket]()
        done = {ticket: list[Leg]() for ticket in plan.done}
        for state, ways in (("offered", plan.offered), ("open", plan.to_do), ("lost", plan.lost), ("done", done)):
            for card, way in ways.items():
                words = "Not completed" if view.result and state != "done" else _left_to_do(way, state == "lost")
                tickets.append(Ticket(card, state, len(tickets) + 1, words, self._lanes_on(way or [], plan)))
        return tickets

    def _lanes_on(self, way: Sequence[Leg], plan: Plan) -> tuple[int, ...]:
        routes = {route for leg in way for route in plan.choices(leg)}
        return tuple(lane.number for lane in self.lanes if lane.route in routes) if routes else ()


def _left_to_do(way: Sequence[Leg] | None, is_lost: bool) -> str:
    if is_lost or not way:
        return "Cut off" if way is None else "Too far" if way else "Complete"
    if any(leg.loan is Loan.DIVERTED for leg in way):
        return "Station in use"
    counts = (trains_for(way), "train"), (len(stations_for(way)), "station")
    needs = [plural(count, thing) for count, thing in counts if count]
    return ", ".join(needs) if len(needs) > 1 else f"{''.join(needs)} to go"


def _bends(atlas: Mapping[str, Any]) -> list[tuple[str, str, float]]:
    return [(row["a"], row["b"], row["bend"]) for row in atlas.get("drawing", {}).get("bends", ())]


@lru_cache(maxsize=8)
def _laid_out(written: str) -> tuple[Canvas, list[Curve], dict[str, Label]]:
    """It takes a good part of a second, and is the same for any number of players."""
    cities, routes, bends = json.loads(written)
    links = [_link(route["a"], route["b"]) for route in routes]
    lanes: dict[Link, list[int]] = defaultdict(list)
    for number, link in enumerate(links):
        lanes[link].append(number)
    positions = {city["name"]: complex(city["x"], city["y"]) if {"x", "y"} <= {*city} else None for city in cities}
    canvas = Canvas(positions, [*lanes])
    given = {_link(a, b): bend if a < b else -bend for a, b, bend in bends}
    curves = geometry.curves(canvas.cities, {link: len(numbers) for link, numbers in lanes.items()}, given)
    tracks = [
        curves[link]._replace(offset=(lanes[link].index(number) - (len(lanes[link]) - 1) / 2) * geometry.LANE_WIDTH)
        for number, link in enumerate(links)
    ]
    return (
        canvas,
        tracks,
        geometry.labels(canvas, tracks, {one["name"]: one["label"] for one in cities if "label" in one}),
    )


def _link(a: str, b: str) -> Link:
    return min(a, b), max(a, b)


def _lane(number: int, route: Card, track: Curve) -> Lane:
    ends = geometry.carriages(track, route.length)
    carriages = [
        Carriage((a + b) / 2, (degrees(cmath.phase(b - a)) + 90) % 180 - 90, max(abs(b - a) - 3.5, 1)) for a, b in ends
    ]
    train = [ends[0][0] * 0.9 + ends[0][1] * 0.1, *(b for _, b in ends[:-1]), ends[-1][1] * 0.9 + ends[-1][0] * 0.1]
    lines = geometry.line_through(track.points(25)), geometry.line_through(train)
    return Lane(number, route, carriages, *lines, europe.is_tunnel(route), europe.ferry_locomotives(route))
