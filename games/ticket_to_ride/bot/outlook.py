"""How things stand at one decision: the turns that are left, the plan that fits them, and the cards for it."""

from __future__ import annotations

from functools import cached_property

from cardforge import Card, View

from ..network import connected
from ..stations import lent_routes
from .budget import GREY, LOCOMOTIVE, Budget
from .rivals import readiness, turns_to_finish
from .skills import Skills
from .survey import Plan, Stations, Surveyor

_NO_END_IN_SIGHT = 40.0
_OVERRUN = 1.9  # turns; a plan that needs more than this beyond those expected is cut down
_OVERRUN_SHARE = 1.2
_PLAN_TURN_WORTH = 1.5
_LATE_TURN = 3.0
_SHORT_OF_TURNS = 3.0
_FULL_HAND = 0.65  # of the trains left
_MISSING_CARD = 1.2
_FIELD_PACE = 0.43  # turns sooner for each further rival, since the quickest ends the game

# The chance in one round that a rival takes a track for no reason that shows.
_STRAY_CLAIM = 0.028
_TRAFFIC = 0.75
_BLOCK = 0.15  # where the gap in this player's network is plain to see


class Outlook:
    def __init__(self, view: View, surveyor: Surveyor, skills: Skills) -> None:
        atlas, survey = surveyor
        seats, stations = range(atlas.players), Stations()
        if atlas.stations:
            cities = [tuple([card.city for card in view.zone("stations", seat).cards]) for seat in seats]
            stations = Stations(cities[view.seat], sum(cities, ()))
        routes = tuple([view.zone("routes", seat).cards for seat in seats])
        self.view, self.atlas, self.skills = view, atlas, skills
        self.survey = survey(view.seat, routes, stations, view.zone("tickets").cards, view.var("trains"))
        self.held = dict.fromkeys([*atlas.colors, LOCOMOTIVE], 0)
        for card in view.zone("hand").cards:
            self.held[card.color] += 1
        self.rivals = [
            (rival, view.var("trains", rival.seat), view.zone("hand", rival.seat)) for rival in self.survey.rivals
        ]
        self.is_last_turn = view.var("last_player") is not None
        self.turns = self._turns_left()
        """How many this player can expect if a rival ends the game, counting this one."""
        self.plan, self.budget = self._plan_in_time()

    def _turns_left(self) -> float:
        if self.is_last_turn:
            return 1
        if not self.skills.counts_turns:
            return _NO_END_IN_SIGHT
        soonest = min([turns_to_finish(trains, hand.size) for _, trains, hand in self.rivals])
        return 2 + max(soonest - _FIELD_PACE * (len(self.rivals) - 1), 0)

    def _plan_in_time(self) -> tuple[Plan, Budget]:
        survey, steps = self.survey, int(self.turns) + 1
        while True:
            options = [(plan, Budget(self.held, survey.wants(plan))) for plan in survey.plans(steps)]
            plan, budget = self._best(options)
            if self.skills.plans_ahead and budget.shortfall > 0 and self._is_worth_rerouting(budget):
                other = survey.plan_for_hand(plan, self._surcharges(), steps)
                plan, budget = self._best([(plan, budget), (other, Budget(self.held, survey.wants(other)))])
            if budget.turns <= self.turns * _OVERRUN_SHARE + _OVERRUN or len(plan.ways) < 2:
                return plan, budget
            steps = len(budget.shares) - 1

    def _best(self, options: list[tuple[Plan, Budget]]) -> tuple[Plan, Budget]:
        def burden(option: tuple[Plan, Budget]) -> float:
            plan, budget = option
            late = max(budget.turns + 1 - self.turns, 0)
            return self.survey.burden(plan) + _PLAN_TURN_WORTH * (budget.turns - len(budget.shares)) + _LATE_TURN * late

        return min(options, key=burden) if len(options) > 1 else options[0]

    def _is_worth_rerouting(self, budget: Budget) -> bool:
        """Once time is short or the hand is full, a way that suits the cards may beat the cheapest."""
        return self.turns - budget.turns < _SHORT_OF_TURNS or sum(self.held.values()) > _FULL_HAND * self.survey.trains

    def _surcharges(self) -> list[float]:
        held = self.held | {GREY: max([self.held[color] for color in self.atlas.colors])}
        return [
            _MISSING_CARD * max(min([price.cards - held[price.color] for price in prices]), 0) if prices else 0
            for prices in self.survey.own.prices
        ]

    @property
    def spare_turns(self) -> float:
        return self.turns - self.budget.turns

    @property
    def spare_trains(self) -> int:
        return self.survey.trains - self.plan.trains

    @cached_property
    def piles(self) -> int:
        """The cards that can still be drawn."""
        return self.view.zone("deck").size + self.view.zone("discard").size

    def completed(self, route: Card | None = None, city: Card | None = None) -> list[Card]:
        """The tickets that would count if the game ended now, or after this claim, or after a station in this city."""
        survey = self.survey
        routes = (*survey.own.routes, route) if route else survey.own.routes
        if city or survey.stations.own:
            stations = [*self.view.zone("stations").cards, *([city] if city else [])]
            routes += tuple(filter(None, lent_routes(routes, survey.own.others, stations, survey.tickets)))
        return [ticket for ticket in survey.tickets if connected(routes, ticket.a, ticket.b)]

    def threat(self, track: int) -> float:
        """Roughly the chance that a track is gone within a few turns."""
        prices = self.survey.own.prices[track]
        threat, stray = 0.0, _STRAY_CLAIM + _TRAFFIC * self.atlas.traffic.get(track, 0)
        if self.survey.own.gaps.get(track) == 1:
            stray += _BLOCK
        for rival, trains, hand in self.rivals:
            if trains >= self.atlas.lengths[track]:
                ready = max([readiness(price, hand.known, hand.size) for price in prices])
                threat += (stray + rival.wants.get(track, 0)) * ready
        return threat if self.atlas.doubles_close else threat / len(prices) ** 2
