"""The `heuristic` bot: it plans a network for its tickets, collects the cards for it, and watches the end coming."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache, partial
from math import inf, sqrt

from cardforge import Card, Game, Move, View

from ..forced import forced_move
from .bot_budget import GREY, LOCOMOTIVE, Budget, Share
from .bot_routes import Atlas, Plan, Survey
from .network import longest_path

_LAST_TRAINS = 2
_LONGEST_PATH_POINTS = 10

_SURVEYS_KEPT = 256
_TICKETS_CONSIDERED = 40
_LAST_CLAIMS_CONSIDERED = 8

# The pace of a game.
_RIVAL_CARDS_A_TURN = 1.7
_RIVAL_USEFUL_SHARE = 0.8
_RIVAL_TRAINS_A_CLAIM = 4.0
_USEFUL_CARDS_A_TURN = 1.3
_TRAINS_A_TURN = 1.2
_MOST_TRAINS_A_TURN = 2.5
_TRAINS_A_HELD_CARD = 0.33

# What tickets cost, in the points that the same turns and trains would earn on other routes.
_COST_IN_POINTS = 1.2
_TRAIN_IN_POINTS = 0.9
_TURN_IN_POINTS = 3.0

# The margins that a plan should have, and its risk for each turn or train that it is short of them.
_SPARE_TURNS = 2.0
_SPARE_TRAINS = 3
_RISK_A_TURN = 0.3
_RISK_A_TRAIN = 0.1

_CALM_DETOUR = 1.0  # a route with a way round as cheap as this can wait
_DETOUR_A_LOCOMOTIVE = 5.0
_EXTRAS_AT_ONCE = 2
_EXTRA_TURNS = 2.0  # more than the one that a claim takes, so that long routes are worth waiting for
_TURNS_A_LOCOMOTIVE = 0.2
_LOCOMOTIVE_IN_CARDS = 1.5


class HeuristicBot:
    """Its choice depends on the view alone, so it has no use for the seed, and may be asked about any position."""

    def __init__(self, game: Game, seed: int = 0) -> None:
        self._game = game
        self._survey = lru_cache(_SURVEYS_KEPT)(partial(Survey, Atlas(game)))

    def choose(self, view: View) -> Move:
        moves = view.moves()
        if len(moves) < 2:
            return forced_move(view)
        rivals = [seat for seat in range(self._game.players) if seat != view.seat]
        survey = self._survey(
            view.zone("board").cards,
            view.zone("routes").cards,
            tuple([route for seat in rivals for route in view.zone("routes", seat).cards]),
            view.zone("tickets").cards,
            view.var("trains"),
        )
        return _Decision(view, survey, rivals, self._game.data["colors"]).best(moves)


class _Decision:
    def __init__(self, view: View, survey: Survey, rivals: Sequence[int], colors: Sequence[str]) -> None:
        self._view, self._survey, self._atlas, self._rivals, self._colors = view, survey, survey.atlas, rivals, colors
        self._hand = view.zone("hand").cards
        self._is_last_turn = view.var("last_player") is not None
        self._turns = 1.0 if self._is_last_turn else 2 + min(map(self._turns_to_finish, rivals))
        """How many this player can expect, counting this one."""
        self._plan = survey.plan_within(int(self._turns) + 1)
        self._budget = self._budget_for(self._plan.tracks, self._hand)

    def best(self, legal: Sequence[Move]) -> Move:
        if legal[0].action == "keep":
            return max(legal, key=lambda move: self._worth_of_keeping(move.picks["tickets"]))
        if legal[0].action == "pay":
            return self._payment(legal)
        claims: dict[Card, Move] = {}
        takes: dict[str, Move] = {}
        others: dict[str, Move] = {}
        for move in legal:
            if (action := move.action) == "claim":
                claims[move.picks["route"]] = move
            elif action == "take":
                takes[move.picks["card"].color] = move
            else:
                others[action] = move

        if claims and (route := self._last_route(claims) if self._is_last_turn else self._planned_route(claims)):
            return claims[route]
        if "tickets" in others and self._tickets_pay():
            return others["tickets"]
        if color := self._planned_color(takes):
            return takes[color]
        extras = self._extras()
        if claims and not self._plan.tracks:
            if not extras:
                return claims[max(claims, key=self._stopgap_worth)]
            if extras[0].route in claims:
                return claims[extras[0].route]
        if color := _most_wanted(extras, takes):
            return takes[color]
        return others.get("draw") or (claims[max(claims, key=self._stopgap_worth)] if claims else legal[0])

    def _turns_to_finish(self, seat: int) -> float:
        to_place = max(self._view.var("trains", seat) - _LAST_TRAINS, 0)
        to_draw = max(to_place - self._view.zone("hand", seat).size * _RIVAL_USEFUL_SHARE, 0)
        return float(max(to_place / _RIVAL_TRAINS_A_CLAIM - 1, 0) + to_draw / _RIVAL_CARDS_A_TURN)

    def _budget_for(self, tracks: Sequence[int], hand: Sequence[Card]) -> Budget:
        budget = Budget(self._colors, hand)
        budget.cover([self._survey.open_routes[track] for track in tracks])
        return budget

    def _turns_to_spare(self, budget: Budget) -> float:
        return self._turns - len(budget.shares) - max(budget.shortfall, 0) / _USEFUL_CARDS_A_TURN

    def _worth_of_keeping(self, tickets: Sequence[Card]) -> float:
        wanted = [*self._survey.unfinished, *tickets]
        plan = self._survey.plan_for(wanted, int(self._turns) - 1)
        lost = sum(ticket.points for ticket in plan.given_up)
        at_stake = sum(ticket.points for ticket in wanted) - lost
        return float(at_stake * (1 - 2 * self._risk(plan)) - lost - _COST_IN_POINTS * plan.cost)

    def _risk(self, plan: Plan) -> float:
        """The share of the tickets' points that a plan is likely to lose, for want of time or trains."""
        if not plan.tracks:
            return 0
        late = _SPARE_TURNS + 1 - self._turns_to_spare(self._budget_for(plan.tracks, self._hand))
        tight = _SPARE_TRAINS * sqrt(len(self._rivals)) - (self._survey.trains - plan.trains)
        return min((max(late, 0) * _RISK_A_TURN + max(tight, 0) * _RISK_A_TRAIN) / sqrt(len(plan.tracks)), 1)

    def _tickets_pay(self) -> bool:
        """Whether the best of three tickets that this player does not hold is likely to be worth the turn."""
        if len(self._plan.tracks) > 1:
            return False
        survey, cards = self._survey, len(self._hand) - self._plan.trains
        turns = self._turns_to_spare(self._budget) - 1 - _SPARE_TURNS
        in_time = min(turns * _TRAINS_A_TURN + cards * _TRAINS_A_HELD_CARD, turns * _MOST_TRAINS_A_TURN)
        room = max(min(survey.trains - self._plan.trains - _SPARE_TRAINS, in_time), 0)
        worths = []
        for ticket in self._atlas.tickets[:_TICKETS_CONSIDERED]:
            if ticket not in survey.tickets:
                trains = survey.reach.get(ticket.a, inf) + survey.reach.get(ticket.b, inf)
                worths.append(ticket.points - _TRAIN_IN_POINTS * trains if trains <= room else -ticket.points)
        return _best_of_three(worths) > _TURN_IN_POINTS

    def _planned_route(self, claims: Collection[Card]) -> Card | None:
        """The planned route to claim now. Locomotives are saved while there is time to draw the right colour."""
        budget = self._budget
        is_pressed = budget.shortfall <= 0 or self._turns_to_spare(budget) < _SPARE_TURNS
        ready = []
        for route, color, missing in budget.shares:
            if route in claims:
                wild = missing if route.color == GREY else max(route.length - budget.held[color], 0)
                detour = self._survey.detour(self._atlas.track_of[route])
                if is_pressed or detour > (_DETOUR_A_LOCOMOTIVE * wild or _CALM_DETOUR):
                    ends_too_soon = self._survey.trains - route.length <= _LAST_TRAINS and len(budget.shares) > 2
                    ready.append((not ends_too_soon, not wild, detour - route.length, route))
        return max(ready)[-1] if ready else None

    def _planned_color(self, face_up: Collection[str]) -> str | None:
        color = _most_wanted(self._budget.shares, face_up)
        return LOCOMOTIVE if not color and LOCOMOTIVE in face_up and self._budget.shortfall == 1 else color

    def _extras(self) -> list[Share]:
        """Adds to the budget the routes that score fastest with the trains, turns and cards left over."""
        budget, survey = self._budget, self._survey
        trains, turns = survey.trains - self._plan.trains, self._turns_to_spare(budget)
        chosen: dict[int, Share] = {}
        for _ in range(_EXTRAS_AT_ONCE):
            wild, best_rate, best = max(-budget.shortfall, 0), 0.0, None
            for worth, track in survey.extras:
                if worth / _EXTRA_TURNS <= best_rate:
                    break
                if self._atlas.lengths[track] <= trains and track not in chosen:
                    share = budget.quote(survey.open_routes[track])
                    wait = max(share.missing - wild, 0) / _USEFUL_CARDS_A_TURN
                    rate = worth / (_EXTRA_TURNS + wait + min(share.missing, wild) * _TURNS_A_LOCOMOTIVE)
                    if wait + 1 <= turns and rate > best_rate:
                        best_rate, best = rate, (track, share, wait)
            if best is None:
                break
            track, share, wait = best
            chosen[track] = share
            budget.set_aside(share)
            trains, turns = trains - share.route.length, turns - wait - 1
        return list(chosen.values())

    def _stopgap_worth(self, route: Card) -> tuple[bool, bool, int]:
        track = self._atlas.track_of[route]
        leaves_enough = route.length <= self._survey.trains - self._plan.trains
        return track in self._plan.tracks, leaves_enough, self._atlas.points[track]

    def _last_route(self, claims: Collection[Card]) -> Card:
        """The one that adds most to the final score."""
        survey, area = self._survey, self._survey.area
        at_stake: Counter[frozenset[str]] = Counter()
        for ticket in survey.unfinished:
            at_stake[frozenset([area(ticket.a), area(ticket.b)])] += 2 * ticket.points
        points = {
            route: self._atlas.points[self._atlas.track_of[route]] + at_stake[frozenset([area(route.a), area(route.b)])]
            for route in claims
        }
        to_beat = max(longest_path(self._view.zone("routes", seat).cards) for seat in self._rivals)

        def lead(route: Card) -> int:
            path = longest_path([*survey.mine, route])
            return points[route] + _LONGEST_PATH_POINTS * ((path >= to_beat) + (path > to_beat))

        return max(sorted(claims, key=lambda route: -points[route])[:_LAST_CLAIMS_CONSIDERED], key=lead)

    def _payment(self, payments: Sequence[Move]) -> Move:
        """The cards that the rest of the plan can best do without, and then those that break up no large set."""
        paid_for = self._atlas.track_of[self._view.arguments(payments[0])["route"]]
        others = [track for track in self._plan.tracks if track != paid_for]

        def harm(move: Move) -> tuple[float, int]:
            left = list(self._hand)
            for card in move.picks["cards"]:
                left.remove(card)
            budget = self._budget_for(others, left)
            sets = sum([count**2 for count in budget.spare.values() if count > 0])
            return budget.shortfall - (_LOCOMOTIVE_IN_CARDS - 1) * budget.held[LOCOMOTIVE], -sets

        thriftiest: dict[Card, Move] = {}
        for move in sorted(payments, key=lambda move: sum([card.color == LOCOMOTIVE for card in move.picks["cards"]])):
            thriftiest.setdefault(min(move.picks["cards"]), move)
        return min(thriftiest.values(), key=harm)


def _most_wanted(shares: Sequence[Share], face_up: Collection[str]) -> str | None:
    """A colour that only it will do for comes before one that was picked for a grey route."""
    wanted = [(route.color != GREY, missing, color) for route, color, missing in shares if missing and color in face_up]
    return max(wanted)[-1] if wanted else None


def _best_of_three(worths: Sequence[float]) -> float:
    """The mean of the best of three random picks."""
    count = len(worths)
    return sum([worth * ((rank + 1) ** 3 - rank**3) / count**3 for rank, worth in enumerate(sorted(worths))])


BOTS = {"heuristic": HeuristicBot}
