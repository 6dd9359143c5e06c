"""The board as one player finds it, and the network that would complete that player's tickets."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache, partial
from math import inf
from operator import attrgetter
from typing import NamedTuple

from attrs import frozen

from cardforge import Card, Game

from .atlas import NO_LINE, Atlas, Line
from .budget import GREY, Price
from .holding import Holding
from .rivals import Rival
from .skills import Skills

_STATION_COST = 9.3  # its 4 points, its turn and its cards
_PATH_WORTH = 0.17  # in points, of a train in the longest path
_SPARE_TRAINS = 3.1  # to go round a track that is lost
_SPARE_TRAIN_WORTH = 1.5  # in points
_SURVEYS_KEPT = 256
_GAMES_KEPT = 6

_points = attrgetter("points")


@frozen(eq=False)
class Plan:
    tracks: tuple[int, ...]
    """Those still to claim."""
    loans: dict[str, int]
    """The cities to build stations in, each with the track that it is to borrow."""
    ways: dict[Card, list[int]]
    """For each ticket that the plan completes."""
    lost: int
    """The points of the others."""
    trains: int
    cost: float


class Stations(NamedTuple):
    own: tuple[str, ...] = ()
    taken: tuple[str, ...] = ()
    """Everyone's."""


class Survey:
    """Nothing here depends on train cards, so it lasts until the next claim."""

    def __init__(
        self,
        atlas: Atlas,
        skills: Skills,
        seat: int,
        board: tuple[Card, ...],
        routes: tuple[tuple[Card, ...], ...],
        stations: Stations,
        tickets: tuple[Card, ...],
        trains: int,
    ) -> None:
        self.atlas, self.tickets, self.trains, self.stations = atlas, tickets, trains, stations
        self._skills = skills
        holding = partial(Holding, atlas, atlas.prices_by_track(board), routes)
        self.own = own = holding(seat)
        self.rivals = [Rival(other, partial(holding, other)) for other in range(len(routes)) if other != seat]
        self.unfinished = own.unjoined(tickets)
        self._stations_left = atlas.stations - len(stations.own)
        self._plans: dict[int, list[Plan]] = {}
        self._detours: dict[tuple[int, Plan], float] = {}
        self._reach: dict[Plan, tuple[dict[str, float], dict[str, float]]] = {}
        self._borrowable: set[int] = set()
        if atlas.stations:
            closed = {atlas.track_of[route] for route in own.others}
            self._borrowable = {track for track in closed.difference(own.tracks) if not own.prices[track]}
        self._short_costs = own.costs(atlas.short_costs)
        self._costs = own.costs(atlas.costs) if skills.values_long_routes else self._short_costs.copy()
        self._settle_stations()

    def _settle_stations(self) -> None:
        """Gives each station that is built the one track that helps the tickets most."""
        waiting = list(self.stations.own)
        while waiting:
            tracks = self._borrowable_from(waiting.pop())
            later = [track for city in waiting for track in self._borrowable_from(city)]
            steps = self.trains + self._stations_left
            trials = {
                track: self._join(_freed(self._costs, [track, *later]), self.unfinished, steps) for track in tracks
            }
            if trials:
                lent = min(trials, key=lambda track: 2 * trials[track].lost + trials[track].cost)
                self._costs[lent] = self._short_costs[lent] = 0
                self._borrowable.remove(lent)

    def _borrowable_from(self, city: str) -> list[int]:
        return [track for _, track in self.atlas.exits.get(city, ()) if track in self._borrowable]

    def wants(self, plan: Plan) -> list[list[Price]]:
        built = len(self.stations.own)
        stations = [[Price(None, GREY, built + 1 + number)] for number in range(len(plan.loans))]
        return [self.own.prices[track] for track in plan.tracks] + stations

    def plans(self, steps: int) -> list[Plan]:
        """The best few for the tickets held that take no more claims and stations than this, best first."""
        most = self.trains + self._stations_left
        if steps < most and len((best := self.plans(most))[0].tracks) + len(best[0].loans) <= steps:
            return [plan for plan in best if len(plan.tracks) + len(plan.loans) <= steps]
        if (steps := min(steps, most)) not in self._plans:
            self._plans[steps] = self._plans_for(self._in_mind(), steps)
        return self._plans[steps]

    def _in_mind(self) -> list[Card]:
        if self._skills.joins_tickets:
            return self.unfinished
        ways = self._join(self._costs, self.unfinished, self.trains).ways
        return sorted([ticket for ticket in ways if any(self._costs[t] for t in ways[ticket])], key=_points)[-1:]

    def plan_with(self, tickets: Sequence[Card], steps: int) -> Plan:
        """If these were held too."""
        return self._plans_for(self.unfinished + self.own.unjoined(tickets), steps)[0]

    def plan_for_hand(self, plan: Plan, surcharges: Sequence[float], steps: int) -> Plan:
        """For the same tickets, where each open track costs this much more."""
        costs = [cost and cost + more for cost, more in zip(self._costs, surcharges, strict=True)]
        other = self._join(costs, sorted(self.unfinished, key=_points, reverse=True), steps)
        return plan if other.tracks == plan.tracks else other

    def _plans_for(self, tickets: Sequence[Card], steps: int) -> list[Plan]:
        """For all of the tickets if trains and steps allow, and else for the most valuable that fit."""
        tickets = sorted(tickets, key=_points, reverse=True)
        orders = [tickets, tickets[::-1]] if len(tickets) > 1 else [tickets]
        plans = [self._join(self._costs, order, steps) for order in orders]
        if all(plan.lost or self._lack_of_trains(plan) for plan in plans):
            plans += [self._join(self._short_costs, order, steps) for order in orders]
        distinct = {frozenset([*plan.tracks, *plan.loans.values()]): plan for plan in plans}
        return sorted(distinct.values(), key=self.burden) if len(distinct) > 1 else plans[:1]

    def burden(self, plan: Plan) -> float:
        """In points, to compare plans for the same tickets."""
        burden = 2 * plan.lost + plan.cost + _SPARE_TRAIN_WORTH * self._lack_of_trains(plan)
        if self._skills.plans_ahead:
            longest = max(self.lines(plan).values(), default=NO_LINE).length
            burden += _PATH_WORTH * (plan.trains - longest)
        return burden

    def _lack_of_trains(self, plan: Plan) -> float:
        """Of those that it would take to go round a track that is lost."""
        return max(min(len(plan.tracks) - 1, _SPARE_TRAINS) - (self.trains - plan.trains), 0)

    def _join(self, costs: list[float], tickets: Sequence[Card], steps: int) -> Plan:
        """Takes the tickets in order, each using for nothing what those before it need."""
        atlas, costs = self.atlas, costs.copy()
        tracks: list[int] = []
        loans: dict[str, int] = {}
        ways, used, lost = {}, 0, 0
        for ticket in tickets:
            for trial in self._with_and_without_stations(costs, loans):
                way = [track for _, track in atlas.ways.cheapest(trial, ticket.a, ticket.b) or ()]
                new = [track for track in way if costs[track]]
                to_claim = [track for track in new if costs[track] < inf]
                more = self._sites([track for track in new if costs[track] == inf], loans)
                length = sum([atlas.lengths[track] for track in to_claim])
                if (
                    way
                    and more is not None
                    and used + length <= self.trains
                    and len(tracks) + len(loans) + len(new) <= steps
                ):
                    ways[ticket], loans, used = way, more, used + length
                    tracks += to_claim
                    costs = _freed(costs, new)
                    break
            else:
                lost += ticket.points
        cost = sum([atlas.costs[track] for track in tracks]) + _STATION_COST * len(loans)
        return Plan(tuple(tracks), loans, ways, lost, used, cost)

    def _with_and_without_stations(self, costs: list[float], loans: dict[str, int]) -> list[list[float]]:
        if len(loans) >= self._stations_left or not self._borrowable:
            return [costs]
        lending = costs.copy()
        for track in self._borrowable:
            if costs[track] and any(city not in self.stations.taken for city in self.atlas.ends[track]):
                lending[track] = _STATION_COST
        return [lending, costs]

    def _sites(self, tracks: Sequence[int], loans: dict[str, int]) -> dict[str, int] | None:
        """The loans with a station for each of these tracks too; None if there are not the cities or the stations."""
        for track in tracks:
            free = [city for city in self.atlas.ends[track] if city not in self.stations.taken and city not in loans]
            if not free or len(loans) >= self._stations_left:
                return None
            loans = {**loans, max(free, key=lambda city: len(self.atlas.exits[city])): track}
        return loans

    def detour(self, plan: Plan, track: int) -> float:
        """The points that it would cost if someone else took this track of the plan."""
        if (track, plan) not in self._detours:
            at_stake = sum([2 * ticket.points for ticket, way in plan.ways.items() if track in way])
            if len(plan.loans) < self._stations_left:
                at_stake = min(at_stake, _STATION_COST)
            self._detours[track, plan] = max(
                min(self.own.way_round(self._built(self._costs, plan), track), at_stake), 0
            )
        return self._detours[track, plan]

    def lines(self, plan: Plan) -> dict[str, Line]:
        """From each city, once the plan is built."""
        return self.atlas.lines((*self.own.tracks, *plan.tracks))

    def reach(self, plan: Plan) -> tuple[dict[str, float], dict[str, float]]:
        """The cost, and the trains, of joining each city to the planned network."""
        if plan not in self._reach:
            hub = max(self.lines(plan).values(), default=NO_LINE).start
            lengths = self.own.costs(self.atlas.lengths)
            spread = self.atlas.ways.distances
            self._reach[plan] = spread(self._built(self._costs, plan), hub), spread(self._built(lengths, plan), hub)
        return self._reach[plan]

    @cached_property
    def kinds(self) -> list[int]:
        """Open tracks, those that score most first, and no more than two that ask the same price."""
        prices, found = self.own.prices, dict[object, int]()
        for track in self.atlas.best_first:
            if prices[track] and self.atlas.lengths[track] <= self.trains:
                kind = prices[track][0][1:]
                found.setdefault((kind, (kind, False) in found), track)
        return list(found.values())

    def _built(self, costs: list[float], plan: Plan) -> list[float]:
        return _freed(costs, [*plan.tracks, *plan.loans.values()])


Surveyor = tuple[Atlas, Callable[..., Survey]]


@lru_cache(_GAMES_KEPT)
def surveyor(game: Game, skills: Skills) -> Surveyor:
    """Shared, since `search` makes a new bot for each seat of each playout."""
    atlas = Atlas(game)
    return atlas, lru_cache(_SURVEYS_KEPT)(partial(Survey, atlas, skills))


def _freed(costs: list[float], tracks: Sequence[int]) -> list[float]:
    costs = costs.copy()
    for track in tracks:
        costs[track] = 0
    return costs
