"""The `heuristic` bot: it plans a network for its tickets, collects the cards for it, and watches the end coming."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial
from math import inf

from cardforge import Card, Game, Move, View

from .bot_budget import GREY, LOCOMOTIVE, Budget, Share
from .bot_routes import Atlas, Plan, Survey
from .network import longest_path

_SURVEYS_KEPT = 256
_LAST_TRAINS = 2
_LONGEST_PATH_POINTS = 10

_RIVAL_CARDS_A_TURN = 1.7
_RIVAL_TRAINS_A_CLAIM = 4.0
_USEFUL_CARDS_A_TURN = 1.3
_TURNS_A_TRAIN = 0.85

_COST_IN_POINTS = 1.2  # what a unit of a plan's cost would have earned on other routes
_TRAIN_IN_POINTS = 0.9
_SPARE_TRAINS = 3
_SPARE_TURNS = 2.0
_WORTH_A_TURN = 5.0
_TICKETS_CONSIDERED = 40
_URGENT_DETOUR = 3.0
_CALM_DETOUR = -inf
_EXTRAS_AT_ONCE = 2
_EXTRA_PATIENCE = 2.0
_TAKE_WILD_AT = 1
_EARLY_TICKETS = 0


class HeuristicBot:
    """Its choice depends on the view alone, so it has no use for the seed, and may be asked about any position."""

    def __init__(self, game: Game, seed: int = 0) -> None:
        self._game = game
        self._survey = lru_cache(_SURVEYS_KEPT)(partial(Survey, Atlas(game)))

    def choose(self, view: View) -> Move:
        moves = view.moves()
        if len(moves) == 1:
            return moves[0]
        rivals = [seat for seat in range(self._game.players) if seat != view.seat]
        survey = self._survey(
            view.zone("board").cards,
            view.zone("routes").cards,
            tuple([route for seat in rivals for route in view.zone("routes", seat).cards]),
            view.zone("tickets").cards,
            view.var("trains"),
        )
        return _Decision(view, moves, survey, rivals, self._game.data["colors"]).best()


class _Decision:
    def __init__(
        self, view: View, moves: Sequence[Move], survey: Survey, rivals: Sequence[int], colors: Sequence[str]
    ) -> None:
        self._view, self._survey, self._atlas, self._rivals, self._colors = view, survey, survey.atlas, rivals, colors
        self._first_move = moves[0]
        self._moves: dict[str, list[Move]] = {}
        for move in moves:
            self._moves.setdefault(move.action, []).append(move)
        self._is_last_turn = view.var("last_player") is not None
        self._turns = 1.0 if self._is_last_turn else 2 + min(map(self._turns_to_finish, rivals))
        """How many this player can expect, counting this one."""
        self._plan = survey.plan_within(int(self._turns) + 1)
        self._budget = self._budget_for(self._plan.tracks)

    def best(self) -> Move:
        if "keep" in self._moves:
            return max(self._moves["keep"], key=lambda move: self._worth_of_keeping(move.picks["tickets"]))
        if "pay" in self._moves:
            return self._payment()
        claims = {move.picks["route"]: move for move in self._moves.get("claim", ())}
        if self._is_last_turn and claims:
            return claims[max(claims, key=self._final_worth)]
        if (route := self._ticket_route(claims)) is not None:
            return claims[route]
        if "tickets" in self._moves and self._tickets_pay():
            return self._moves["tickets"][0]
        if (route := self._extra_route(claims)) is not None:
            return claims[route]
        return self._train_card() or (claims[max(claims, key=self._stopgap_worth)] if claims else self._first_move)

    def _turns_to_finish(self, seat: int) -> float:
        to_place = max(self._view.var("trains", seat) - _LAST_TRAINS, 0)
        to_draw = max(to_place - self._view.zone("hand", seat).size * 0.8, 0)
        return float(max(to_place / _RIVAL_TRAINS_A_CLAIM - 1, 0) + to_draw / _RIVAL_CARDS_A_TURN)

    def _budget_for(self, tracks: Sequence[int]) -> Budget:
        budget = Budget(self._colors, self._view.zone("hand").cards)
        budget.cover([self._survey.open_routes[track] for track in tracks])
        return budget

    def _turns_to_spare(self, budget: Budget) -> float:
        return self._turns - len(budget.shares) - budget.missing / _USEFUL_CARDS_A_TURN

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
        late = _SPARE_TURNS - (self._turns_to_spare(self._budget_for(plan.tracks)) - 1)
        tight = _SPARE_TRAINS * len(self._rivals) ** 0.5 - (self._survey.trains - plan.trains)
        return float(min((max(late, 0) * 0.3 + max(tight, 0) * 0.1) / len(plan.tracks) ** 0.5, 1))

    def _tickets_pay(self) -> bool:
        """Whether three of the tickets that this player does not hold are likely to be worth the turn."""
        if len(self._plan.tracks) > _EARLY_TICKETS:
            return False
        survey, cards = self._survey, self._view.zone("hand").size - self._plan.trains
        turns = self._turns_to_spare(self._budget) - 1 - _SPARE_TURNS
        in_time = min(turns / _TURNS_A_TRAIN + cards / 3, turns * 2.5)
        room = max(min(survey.trains - self._plan.trains - _SPARE_TRAINS, in_time), 0)
        worths = []
        for ticket in self._atlas.tickets[:_TICKETS_CONSIDERED]:
            if ticket not in survey.tickets:
                trains = survey.reach.get(ticket.a, inf) + survey.reach.get(ticket.b, inf)
                worths.append(ticket.points - _TRAIN_IN_POINTS * trains if trains <= room else -ticket.points)
        return _best_of_three(worths) > (0 if self._is_last_turn else _WORTH_A_TURN)

    def _ticket_route(self, claims: Sequence[Card] | dict[Card, Move]) -> Card | None:
        """The planned route to claim now. Locomotives are saved while there is time to draw the right colour."""
        budget = self._budget
        is_pressed = not budget.missing or self._turns_to_spare(budget) < _SPARE_TURNS
        ready = []
        for route, color, missing in budget.shares:
            if route in claims:
                wild = missing if route.color == GREY else max(route.length - budget.held[color], 0)
                detour = self._survey.detour(self._atlas.track_of[route])
                if is_pressed or (not wild and detour > _CALM_DETOUR) or detour >= _URGENT_DETOUR * max(wild, 1):
                    ready.append((not self._ends_too_soon(route), not wild, detour - route.length, route))
        return max(ready)[-1] if ready else None

    def _ends_too_soon(self, route: Card) -> bool:
        return bool(self._survey.trains - route.length <= _LAST_TRAINS and len(self._plan.tracks) > 2)

    def _extra_route(self, claims: dict[Card, Move]) -> Card | None:
        """Budgets for routes that only score points, and gives one if its time has come."""
        budget, survey = self._budget, self._survey
        trains, turns = survey.trains - self._plan.trains, self._turns_to_spare(budget)
        extras = survey.extras
        for _ in range(_EXTRAS_AT_ONCE):
            wild = max(budget.locomotives - sum([share.missing for share in budget.shares]), 0)
            best: tuple[float, int, float, Share] | None = None
            for worth, track in extras:
                if self._atlas.lengths[track] > trains or (best and worth / _EXTRA_PATIENCE <= best[0]):
                    continue
                share = budget.quote(survey.open_routes[track])
                wait = max(share.missing - wild, 0) / _USEFUL_CARDS_A_TURN
                rate = worth / (_EXTRA_PATIENCE + wait + min(share.missing, wild) * 0.2)
                if wait + 1 <= turns and (best is None or rate > best[0]):
                    best = rate, track, wait, share
            if best is None:
                break
            _, chosen, wait, share = best
            if not budget.shares and share.route in claims:
                return share.route
            budget.set_aside(share)
            extras = [extra for extra in extras if extra[1] != chosen]
            trains, turns = trains - share.route.length, turns - wait - 1
        if claims and not budget.shares:
            return max(claims, key=self._stopgap_worth)
        return None

    def _train_card(self) -> Move | None:
        takes = {move.picks["card"].color: move for move in self._moves.get("take", ())}
        wanted: dict[str, float] = {}
        for number, (route, color, missing) in enumerate(self._budget.shares):
            if missing:
                weight = 1 if number >= len(self._plan.tracks) else 2 if route.color == GREY else 4
                wanted[color] = wanted.get(color, 0) + weight * (1 + missing / 10)
        if useful := [color for color in wanted if color in takes]:
            return takes[max(useful, key=wanted.__getitem__)]
        if LOCOMOTIVE in takes and self._plan.tracks and 0 < self._plan_missing() <= _TAKE_WILD_AT:
            return takes[LOCOMOTIVE]
        if "draw" in self._moves:
            return self._moves["draw"][0]
        return takes[max(takes, key=self._budget.held.__getitem__)] if takes else None

    def _plan_missing(self) -> int:
        return sum(share.missing for share in self._budget.shares[: len(self._plan.tracks)]) - self._budget.locomotives

    def _stopgap_worth(self, route: Card) -> tuple[bool, bool, int]:
        track = self._atlas.track_of[route]
        leaves_enough = route.length <= self._survey.trains - self._plan.trains
        return track in self._plan.tracks, leaves_enough, self._atlas.points[track]

    def _final_worth(self, route: Card) -> float:
        survey = self._survey
        joined = {survey.area(route.a), survey.area(route.b)}
        completed = [ticket for ticket in survey.unfinished if {survey.area(ticket.a), survey.area(ticket.b)} == joined]
        worth = self._atlas.points[self._atlas.track_of[route]] + 2 * sum(ticket.points for ticket in completed)
        touches = any(own.a in route.link or own.b in route.link for own in survey.mine)
        path = longest_path([*survey.mine, route] if touches else survey.mine)
        to_beat = max(longest_path(self._view.zone("routes", seat).cards) for seat in self._rivals)
        return float(worth + _LONGEST_PATH_POINTS * ((path >= to_beat) + (path > to_beat) / 2))

    def _payment(self) -> Move:
        """The cards that the rest of the plan can best do without."""
        payments = {move: move.picks["cards"] for move in self._moves["pay"]}
        length = len(payments[self._first_move])
        colors = {card.color for cards in payments.values() for card in cards} - {LOCOMOTIVE}
        # A view does not say which route is being paid for, but the payments on offer nearly do.
        fitting = [
            self._atlas.track_of[route]
            for route, _, _ in self._budget.shares
            if route.length == length and (route.color == GREY if len(colors) > 1 else route.color in colors)
        ]
        others = [track for track in self._plan.tracks if track not in fitting[:1]]
        hand = self._view.zone("hand").cards

        def harm(move: Move) -> tuple[float, int]:
            left = list(hand)
            for card in payments[move]:
                left.remove(card)
            budget = Budget(self._colors, left)
            budget.cover([self._survey.open_routes[track] for track in others])
            missing = sum([share.missing for share in budget.shares])
            return missing - 1.5 * budget.locomotives, -sum([count**2 for count in budget.spare.values() if count > 0])

        thriftiest: dict[str, Move] = {}
        for move in sorted(payments, key=lambda move: -sum([card.color == LOCOMOTIVE for card in payments[move]])):
            thriftiest[min(payments[move]).color] = move
        return min(thriftiest.values(), key=harm)


def _best_of_three(worths: Sequence[float]) -> float:
    """The mean of the best of three random picks."""
    count = len(worths)
    return sum([worth * ((rank + 1) ** 3 - rank**3) / count**3 for rank, worth in enumerate(sorted(worths))])
