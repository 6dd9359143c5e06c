"""What to do with a turn: claim, build a station, draw tickets, or get which train card."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from cardforge import Card, Move

from .budget import GREY, LOCOMOTIVE, Budget, Share, quote
from .extras import extras
from .last_turn import best_last_turn
from .outlook import Outlook
from .payment import tunnel_odds
from .rivals import LAST_TRAINS
from .tickets import may_draw_now, tickets_pay

# A route's urgency is the points that waiting puts at risk. It is claimed once that is above these.
_CALM = 1.1
_CALM_GREY = 1.3
_CALM_EXTRA = 2.2
_A_LOCOMOTIVE = 1.9
_LAST_CLAIM = 2.0
_EXTRA_LOSS = 0.57  # the share of its points above the usual that losing a route costs, whoever needs it
_POINTS_A_TRAIN = 1.3
_SPARE_TURNS = 3.1
_EXTRA_SPARE_TURNS = 0.98
_SPARE_TRAINS = 4.5
_AMPLE_TURNS = 15.0
_TURNS_FOR_EXTRAS = 2.7
_BLOCK_WEIGHT = 0.8
_LEAST_HARM = 1
_CARDS_AWAY = 8.0  # while the tickets lack more than this, it is too soon to plan for other routes
_FAIR_ODDS = 0.6

# What a card is worth, where one that a ticket's route lacks is worth 1.
_FOR_AN_EXTRA = 0.8
_FOR_GREY = 0.81
_FOR_NOTHING = 0.34
_A_CARD_MISSING = 0.037
_URGENCY = 0.14
_WILD = 1.5
_LOCOMOTIVE_SHARE = 14 / 110
_BLIND = 1.0
_TWO_BLIND = 3.1


def best_turn(outlook: Outlook, moves: Sequence[Move]) -> Move:
    return _Turn(outlook, moves).best()


class _Turn:
    def __init__(self, outlook: Outlook, moves: Sequence[Move]) -> None:
        self._outlook, self._atlas, self._plan, self._moves = outlook, outlook.atlas, outlook.plan, moves
        self._claims: dict[Card | None, Move] = {}
        self._takes: dict[str, Move] = {}
        self._stations: dict[str, Move] = {}
        self._others: dict[str, Move] = {}
        for move in moves:
            if (action := move.action) == "claim":
                self._claims[move.picks["route"]] = move
            elif action == "take":
                self._takes[move.picks["card"].color] = move
            elif action == "station":
                self._stations[move.picks["city"].city] = move
            else:
                self._others[action] = move
        self._urgencies: dict[Card | None, float] = {None: 0}

    def best(self) -> Move:
        outlook = self._outlook
        if outlook.is_last_turn:
            return best_last_turn(outlook, self._moves)
        if move := self._ticket_step(is_pressed=self._is_time_to_claim(outlook.budget, _SPARE_TURNS)):
            return move
        if "tickets" in self._others and tickets_pay(outlook):
            if may_draw_now(outlook):
                return self._others["tickets"]
            if outlook.budget.shortfall <= 0 and (move := self._ticket_step(is_pressed=True)):
                return move
        if self._claims or self._stations:
            budget = self._budget
            is_paid_for = budget.shortfall <= 0 or "draw" not in self._others
            if move := self._block() or (is_paid_for and self._ticket_step(is_pressed=True)):
                return move
            if move := self._extra(is_paid_for or self._is_time_to_claim(budget, _EXTRA_SPARE_TURNS)):
                return move
            if not budget.shares and (move := self._stopgap()):
                return move
        return self._card() or self._stopgap() or self._moves[0]

    def _is_time_to_claim(self, budget: Budget, margin: float) -> bool:
        return self._outlook.turns - len(budget.shares) < margin

    @cached_property
    def _blocks(self) -> dict[int, float]:
        """What each block that can be made now is worth. Harm to one of several rivals counts for less."""
        outlook, blocks = self._outlook, dict[int, float]()
        if outlook.skills.watches_rivals and self._claims:
            for rival, trains, _ in outlook.rivals:
                for track in rival.holding.gaps:
                    can_claim = any(route in self._claims for route in self._atlas.routes[track])
                    if can_claim and trains >= self._atlas.lengths[track] and rival.is_blocked_by(track):
                        harm = _BLOCK_WEIGHT * rival.harm(track, trains) / len(outlook.rivals)
                        blocks[track] = blocks.get(track, 0) + harm
        return {track: harm for track, harm in blocks.items() if harm > _LEAST_HARM}

    @cached_property
    def _extras(self) -> tuple[int, ...]:
        outlook = self._outlook
        is_time = outlook.budget.shortfall <= (_CARDS_AWAY if outlook.skills.plans_ahead else 0)
        return extras(outlook, self._blocks) if is_time or self._blocks else ()

    @cached_property
    def _budget(self) -> Budget:
        """For the tickets and the extras together."""
        survey = self._outlook.survey
        if not self._extras:
            return self._outlook.budget
        return Budget(self._outlook.held, survey.wants(self._plan) + [survey.own.prices[t] for t in self._extras])

    def _urgency(self, route: Card | None) -> float:
        if route and route not in self._urgencies:
            outlook, track = self._outlook, self._atlas.track_of[route]
            loss = _EXTRA_LOSS * max(self._atlas.points[track] - _POINTS_A_TRAIN * route.length, 0)
            if not outlook.skills.watches_rivals:
                return 0
            if track in self._plan.tracks:
                loss += outlook.survey.detour(self._plan, track)
            self._urgencies[route] = loss * outlook.threat(track) + self._blocks.get(track, 0)
        return self._urgencies[route]

    def _most_urgent(self, shares: Sequence[Share], is_pressed: bool) -> Move | None:
        """Cards are held while nothing is at risk, since a larger hand wastes fewer, and locomotives most of all."""
        outlook, ready = self._outlook, []
        for price, color, missing in shares:
            if (route := price.route) and route in self._claims and self._is_safe(route):
                wild = missing if price.color == GREY else max(price.cards - outlook.held[color], 0)
                calm = _CALM_GREY if price.color == GREY else _CALM
                if not outlook.skills.watches_rivals:
                    calm = -_A_LOCOMOTIVE / 2
                elif self._atlas.track_of[route] not in self._plan.tracks:
                    calm = _CALM_EXTRA
                margin = self._urgency(route) - calm - _A_LOCOMOTIVE * wild
                if margin > 0 or (is_pressed and not (route.length <= LAST_TRAINS and route is self._kept_for_last)):
                    is_early = outlook.survey.trains - route.length <= LAST_TRAINS and len(self._budget.shares) > 2
                    ready.append((not is_early, margin, route))
        return self._claims[max(ready)[-1]] if ready else None

    @cached_property
    def _kept_for_last(self) -> Card | None:
        """A claim so short that it can wait for the last round, which then begins a turn sooner."""
        outlook = self._outlook
        if not outlook.skills.plans_ahead or len(self._budget.shares) < 2 or self._budget.turns > outlook.turns:
            return None
        left = outlook.spare_trains - sum([self._atlas.lengths[track] for track in self._extras])
        routes = [price.route for price, _, _ in self._budget.shares if price.route and not price.is_tunnel]
        route = min([route for route in routes if route.length + left <= LAST_TRAINS], key=self._urgency, default=None)
        return route if self._urgency(route) < _LAST_CLAIM else None

    def _is_safe(self, route: Card) -> bool:
        outlook = self._outlook
        if outlook.survey.trains - route.length <= LAST_TRAINS and outlook.budget.turns > 2:
            return len(outlook.budget.shares) < 2 or outlook.turns <= 2  # it would end the game too soon
        return tunnel_odds(outlook, route) > _FAIR_ODDS

    def _ticket_step(self, is_pressed: bool) -> Move | None:
        outlook = self._outlook
        if not (self._claims or self._stations):
            return None
        is_pressed = is_pressed or (outlook.budget.shortfall <= 0 and not outlook.skills.watches_rivals)
        if move := self._most_urgent(outlook.budget.shares, is_pressed):
            return move
        if is_pressed or not self._plan.tracks:
            return next((self._stations[city] for city in self._plan.loans if city in self._stations), None)
        return None

    def _shares_of(self, tracks: Sequence[int]) -> list[Share]:
        track_of = self._atlas.track_of
        return [share for share in self._budget.shares if share.price.route and track_of[share.price.route] in tracks]

    def _block(self) -> Move | None:
        blocks = [track for track in self._extras if track in self._blocks]
        return self._most_urgent(self._affordable(blocks), is_pressed=False) if blocks else None

    def _extra(self, is_pressed: bool) -> Move | None:
        return self._most_urgent(self._affordable(self._extras), is_pressed)

    def _affordable(self, tracks: Sequence[int]) -> list[Share]:
        """Those that leave the tickets their cards, and trains for a way round."""
        outlook, prices = self._outlook, self._outlook.survey.own.prices
        room = outlook.spare_trains - (_SPARE_TRAINS if self._plan.tracks else 0)
        tracks = [track for track in tracks if self._atlas.lengths[track] <= room]
        if outlook.budget.shares and outlook.spare_turns < _AMPLE_TURNS:
            left = max(-outlook.budget.shortfall, 0)
            tracks = [track for track in tracks if quote(outlook.budget.spare, prices[track])[2] <= left]
        return self._shares_of(tracks)

    def _stopgap(self) -> Move | None:
        """A claim for when there is nothing to collect, or no card to be had."""

        def worth(route: Card) -> tuple[bool, bool, int]:
            track = self._atlas.track_of[route]
            return track in self._plan.tracks, route.length <= self._outlook.spare_trains, self._atlas.points[track]

        routes = [route for route in self._claims if route and ("draw" not in self._others or self._is_safe(route))]
        return self._claims[max(routes, key=worth)] if routes else None

    def _card(self) -> Move | None:
        outlook, takes, draw = self._outlook, self._takes, self._others.get("draw")
        if not takes:
            return draw
        is_pressed = outlook.spare_turns < _TURNS_FOR_EXTRAS and outlook.budget.shortfall > 0
        budget = outlook.budget if is_pressed else self._budget
        worths = dict.fromkeys(self._atlas.colors, 0.0 if is_pressed else _FOR_NOTHING)
        for price, color, missing in budget.shares:
            if missing:
                is_extra = price.route and self._atlas.track_of[price.route] not in self._plan.tracks
                worth = (_FOR_AN_EXTRA if is_extra else 1) * (_FOR_GREY if price.color == GREY else 1)
                worth += _URGENCY * self._urgency(price.route) / missing - _A_CARD_MISSING * budget.spare[color]
                worths[color] = max(worths[color], worth)
        wild = max(_WILD, *worths.values())
        blind = _BLIND * (_LOCOMOTIVE_SHARE * wild + (1 - _LOCOMOTIVE_SHARE) * sum(worths.values()) / len(worths))
        color = max([color for color in takes if color != LOCOMOTIVE], key=worths.__getitem__, default=None)
        is_wanted = color is not None and worths[color] > blind
        if LOCOMOTIVE in takes and (
            outlook.budget.wild < 0 or (not is_wanted and (budget.shortfall == 1 or wild > _TWO_BLIND * blind))
        ):
            return takes[LOCOMOTIVE]
        return takes[color] if color and is_wanted else draw or takes[color or LOCOMOTIVE]
