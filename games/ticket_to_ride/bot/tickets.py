"""Whether to draw tickets, and which to keep."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf, sqrt

from cardforge import Move

from .budget import Budget
from .outlook import Outlook
from .survey import Plan

_COST_WEIGHT = 0.76
_DRAW_COST_WEIGHT = 0.79
_WORTH_A_TURN = 4.0
_SECOND_TICKET = 0.53  # the share of their worth that the others of a draw add to the best

# The margins that a plan should have, and its risk for each turn or train that it is short of them.
_SPARE_TURNS = 1.9
_SPARE_TRAINS = 2.2
_RISK_A_TURN = 0.31
_RISK_A_TRAIN = 0.098
_RISK_A_TRACK = 0.0061

_TRAINS_A_TURN = 1.2
_MOST_TRAINS_A_TURN = 2.5
_TRAINS_A_HELD_CARD = 0.37
_EARLY = 9.7  # with this many turns to spare, tickets may be drawn before those held are done


def best_to_keep(outlook: Outlook, moves: Sequence[Move]) -> Move:
    survey = outlook.survey

    def worth(move: Move) -> float:
        tickets = move.picks["tickets"]
        plan = survey.plan_with(tickets, int(outlook.turns) - 1)
        at_stake = sum(ticket.points for ticket in plan.ways)
        gain = sum(ticket.points for ticket in tickets) - 2 * at_stake * _risk(outlook, plan) - 2 * plan.lost
        return float(gain - _COST_WEIGHT * outlook.atlas.richness * (survey.burden(plan) - 2 * plan.lost))

    return max(moves, key=worth)


def _risk(outlook: Outlook, plan: Plan) -> float:
    """The share of the tickets' points that a plan is likely to lose, for want of time or trains."""
    if not (wants := outlook.survey.wants(plan)):
        return 0
    crowd = sqrt(len(outlook.rivals))
    late = _SPARE_TURNS + 1 - (outlook.turns - Budget(outlook.held, wants).turns)
    tight = _SPARE_TRAINS * crowd - (outlook.survey.trains - plan.trains)
    short = (max(late, 0) * _RISK_A_TURN + max(tight, 0) * _RISK_A_TRAIN) / sqrt(len(wants))
    return min(short + _RISK_A_TRACK * crowd * len(wants), 1)


def may_draw_now(outlook: Outlook) -> bool:
    """Tickets that are held come first, unless the game is young."""
    return not outlook.budget.shares or (outlook.skills.plans_ahead and outlook.spare_turns >= _EARLY)


def tickets_pay(outlook: Outlook) -> bool:
    """Whether three more tickets are likely to be worth the turn."""
    if outlook.budget.shortfall > 0 and not may_draw_now(outlook):
        return False
    cards = sum(outlook.held.values()) - outlook.plan.trains
    turns = outlook.spare_turns - 1 - _SPARE_TURNS
    in_time = min(turns * _TRAINS_A_TURN + cards * _TRAINS_A_HELD_CARD, turns * _MOST_TRAINS_A_TURN)
    return worth_of_drawing(outlook, max(min(outlook.spare_trains - _SPARE_TRAINS, in_time), 0)) > _WORTH_A_TURN


def worth_of_drawing(outlook: Outlook, room: float) -> float:
    """The points to expect of a draw, with this many trains to spend on it."""
    survey, worths = outlook.survey, []
    costs, lengths = survey.reach(outlook.plan)
    for ticket in outlook.atlas.tickets:
        if ticket not in survey.tickets:
            a, b = ticket.a, ticket.b
            fits = lengths.get(a, inf) + lengths.get(b, inf) <= room
            worths.append(
                max(ticket.points - _DRAW_COST_WEIGHT * outlook.atlas.richness * (costs[a] + costs[b]), -ticket.points)
                if fits
                else -ticket.points
            )
    count, drawn = len(worths), min(outlook.view.zone("ticket_deck").size, 3)
    best = others = 0.0
    for rank, worth in enumerate(sorted(worths)):
        is_best = ((rank + 1) ** drawn - rank**drawn) / count**drawn
        best += worth * is_best
        others += max(worth, 0) * (drawn / count - is_best)
    return best + _SECOND_TICKET * others
