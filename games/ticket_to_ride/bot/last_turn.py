"""The move that adds most to the final score."""

from __future__ import annotations

from collections.abc import Sequence

from cardforge import Card, Move

from ..network import longest_path
from .extras import LONGEST_PATH_POINTS
from .outlook import Outlook
from .payment import tunnel_odds
from .tickets import worth_of_drawing

_STATION_POINTS = 4
_MOVES_CONSIDERED = 8


def best_last_turn(outlook: Outlook, moves: Sequence[Move]) -> Move:
    atlas, own = outlook.atlas, outlook.survey.own
    to_beat = max([longest_path(rival.holding.routes) for rival, _, _ in outlook.rivals])

    def ticket_points(route: Card | None = None, city: Card | None = None) -> int:
        """Twice theirs, since one that is completed is also not lost."""
        return 2 * sum([ticket.points for ticket in outlook.completed(route, city)]) if outlook.survey.unfinished else 0

    def path_points(routes: Sequence[Card]) -> float:
        path = longest_path(routes)
        return LONGEST_PATH_POINTS * ((path >= to_beat) + (path > to_beat) / len(outlook.rivals))

    def plain_gain(move: Move) -> float:
        if move.action == "claim":
            return atlas.points[atlas.track_of[move.picks["route"]]] + ticket_points(move.picks["route"]) - before
        if move.action == "station":
            return ticket_points(city=move.picks["city"]) - before - _STATION_POINTS
        if move.action == "tickets":  # the worth of a draw counts on the plan, which will not now be built
            return worth_of_drawing(outlook, 0) if outlook.skills.plans_ahead and not outlook.budget.shares else -1
        return 0

    def gain(move: Move) -> float:
        if move.action != "claim":
            return gains[move]
        route = move.picks["route"]
        odds = tunnel_odds(outlook, route)
        return odds * (gains[move] + path_points([*own.routes, route]) - path_points(own.routes))

    before = ticket_points()
    gains = {move: plain_gain(move) for move in moves}
    ranked = sorted(moves, key=lambda move: -gains[move])
    touching = [move for move in ranked if move.action == "claim" and own.lines.keys() & move.picks["route"].link]
    return max(ranked[:_MOVES_CONSIDERED] + touching[:_MOVES_CONSIDERED], key=gain)
