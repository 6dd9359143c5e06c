"""Which cards to pay with, and how a tunnel is likely to go."""

from __future__ import annotations

from collections.abc import Sequence

from cardforge import Card, Move

from ..europe import is_tunnel
from .budget import GREY, LOCOMOTIVE, Budget
from .extras import extras
from .outlook import Outlook

# By the cards to spare: the chance that no more of the three turned up match, when 26 of 110 would.
_ODDS = (0.44, 0.86, 0.99, 1.0)
_FEW_CARDS = 8
_LOCOMOTIVE_WORTH = 0.48  # beyond that of another card
_FAILURE_IN_CARDS = 4.0


def tunnel_odds(outlook: Outlook, route: Card) -> float:
    """The chance that a claim succeeds."""
    if not is_tunnel(route):
        return 1
    held = outlook.held
    of_color = max(held[color] for color in outlook.atlas.colors) if route.color == GREY else held[route.color]
    return _odds(outlook, of_color + held[LOCOMOTIVE] - route.length)


def _odds(outlook: Outlook, spare: int) -> float:
    if spare >= min(outlook.piles, len(_ODDS) - 1):
        return 1
    # The same few cards would be turned up at every try.
    return _ODDS[max(spare, 0)] / (2 if outlook.piles < _FEW_CARDS else 1)


def best_payment(outlook: Outlook, payments: Sequence[Move]) -> Move:
    """The cards that the rest of the plan can best do without, and then those that break up no large set."""
    thriftiest: dict[str, Move] = {}
    for move in sorted(payments, key=lambda move: sum([card.color == LOCOMOTIVE for card in move.picks["cards"]])):
        thriftiest.setdefault(_color(move), move)
    if len(thriftiest) > 1:
        thriftiest.pop(LOCOMOTIVE, None)
    if len(thriftiest) == 1:
        return next(iter(thriftiest.values()))
    route = outlook.view.arguments(payments[0]).get("route")
    survey, paid_for = outlook.survey, outlook.atlas.track_of[route] if route else None
    wants = [survey.own.prices[track] for track in outlook.plan.tracks if track != paid_for]
    more = [survey.own.prices[t] for t in extras(outlook, {}) if t != paid_for] if outlook.skills.plans_ahead else []

    def harm(move: Move) -> tuple[float, int]:
        left = outlook.held.copy()
        for card in move.picks["cards"]:
            left[card.color] -= 1
        budget = Budget(left, wants + more)
        harm = (budget.shortfall + Budget(left, wants).shortfall) / 2 - _LOCOMOTIVE_WORTH * left[LOCOMOTIVE]
        if move.action == "pay" and route and is_tunnel(route):
            harm -= _FAILURE_IN_CARDS * _odds(outlook, left[_color(move)] + left[LOCOMOTIVE])
        return harm, -sum([count**2 for count in budget.spare.values() if count > 0])

    return min(thriftiest.values(), key=harm)


def best_extra(outlook: Outlook, moves: Sequence[Move]) -> Move:
    """Pays a tunnel's extra cost, unless no ticket needs the tunnel and a ticket's ferry needs the locomotives."""
    payment = best_payment(outlook, [move for move in moves if move.action == "extra"])
    is_planned = outlook.atlas.track_of[outlook.view.arguments(payment)["route"]] in outlook.plan.tracks
    locomotives = sum([card.color == LOCOMOTIVE for card in payment.picks["cards"]])
    if is_planned or outlook.is_last_turn or locomotives <= max(outlook.budget.wild, 0) + 1:
        return payment
    return next((move for move in moves if move.action == "withdraw"), payment)


def _color(payment: Move) -> str:
    return next((card.color for card in payment.picks["cards"] if card.color != LOCOMOTIVE), LOCOMOTIVE)
