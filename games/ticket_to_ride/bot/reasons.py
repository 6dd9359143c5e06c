"""What a move achieves, in words. Each phrase is worked out from the position, whoever chose the move."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from math import inf

from cardforge import Card, Move

from ..network import longest_path
from .budget import GREY, LOCOMOTIVE, Budget, Share, price_of
from .extras import extras
from .outlook import Outlook
from .rivals import LAST_TRAINS

_PHRASES = 2
_COLORS_NAMED = 3


def reason(outlook: Outlook, move: Move) -> str:
    return _REASONS[move.action](outlook, move) if move.action in _REASONS else ""


def _claim(outlook: Outlook, move: Move) -> str:
    route = move.picks["route"]
    words = _achievements(outlook, route)
    return f"{words}, if the tunnel gets through" if price_of(route).is_tunnel else words


def _achievements(outlook: Outlook, route: Card) -> str:
    points = _count(outlook.atlas.points[outlook.atlas.track_of[route]], "point")
    phrases = list(islice(_effects(outlook, route), _PHRASES))
    return ", and ".join(
        phrases if len(phrases) == _PHRASES or (phrases and route.length < 4) else [*phrases, f"scores {points}"]
    )


def _effects(outlook: Outlook, route: Card) -> Iterator[str]:
    """The weightiest first."""
    survey, track = outlook.survey, outlook.atlas.track_of[route]
    done = outlook.completed()
    if tickets := [ticket for ticket in outlook.completed(route=route) if ticket not in done]:
        yield f"completes {_listed(map(_name, tickets))}"
    elif not outlook.is_last_turn and (ticket := _ticket_for(outlook, track) or _brought_nearer(outlook, track)):
        near = [rival for rival, trains, _ in outlook.rivals if track in rival.wants and trains >= route.length]
        yield f"builds towards {_name(ticket)}" + (f" before {_player(near[0].seat)} can take the link" if near else "")
    for rival, trains, _ in outlook.rivals:
        if trains >= route.length and rival.is_blocked_by(track) and not outlook.is_last_turn:
            yield f"blocks {_player(rival.seat)}'s way between {route.a} and {route.b}"
    if survey.trains - route.length <= LAST_TRAINS and not outlook.is_last_turn:
        yield "starts the last round"
    if (path := longest_path([*survey.own.routes, route])) > max(longest_path(survey.own.routes), route.length):
        yield f"lengthens your longest path to {path}"


def _ticket_for(outlook: Outlook, track: int) -> Card | None:
    tickets = [ticket for ticket, way in outlook.plan.ways.items() if track in way]
    return max(tickets, key=lambda ticket: ticket.points, default=None)


def _brought_nearer(outlook: Outlook, track: int) -> Card | None:
    """A ticket that needs fewer trains once this track is claimed, and no more than are left."""
    atlas, survey = outlook.atlas, outlook.survey
    lengths = survey.own.costs(atlas.lengths)
    after = [0 if other == track else length for other, length in enumerate(lengths)]
    for ticket in outlook.plan.ways:
        now, then = (atlas.ways.distances(costs, ticket.a).get(ticket.b, inf) for costs in (lengths, after))
        if then < now and then + lengths[track] <= survey.trains:
            return ticket
    return None


def _take(outlook: Outlook, move: Move) -> str:
    color = move.picks["card"].color
    if outlook.is_last_turn:
        return ""
    if color == LOCOMOTIVE:
        ferries = [share for share in outlook.budget.shares if share.price.locomotives and outlook.budget.wild < 0]
        return f"gets a locomotive, which {_use(outlook, ferries[0]) if ferries else 'stands in for any colour'}"
    for share in _lacking(outlook):
        if share.color == color:
            return f"gets {color}, which {_use(outlook, share)}"
    return f"brings your {color} cards to {outlook.held[color] + 1}" if outlook.held[color] else ""


def _lacking(outlook: Outlook) -> list[Share]:
    """The routes that cards are missing for, the tickets' before the others."""
    survey = outlook.survey
    more = [survey.own.prices[track] for track in extras(outlook, {})]
    shares = outlook.budget.shares + Budget(outlook.held, survey.wants(outlook.plan) + more).shares
    return [share for share in shares if share.missing and share.price.route]


def _use(outlook: Outlook, share: Share) -> str:
    if not (route := share.price.route):
        return "can pay for a station"
    track = outlook.atlas.track_of[route]
    ticket = _ticket_for(outlook, track)
    aim = _name(ticket) if ticket else _count(outlook.atlas.points[track], "point")
    is_free_choice = route.color == GREY and not (share.price.locomotives and outlook.budget.wild < 0)
    return f"{_name(route)} {'can use' if is_free_choice else 'needs'} for {aim}"


def _draw(outlook: Outlook, move: Move) -> str:
    missing: Counter[str] = Counter()
    for _, color, count in [] if outlook.is_last_turn else _lacking(outlook):
        missing[color] += count
    colors = [color for color, _ in missing.most_common(_COLORS_NAMED)]
    return f"tries the deck for {_listed([*colors, 'a locomotive'], 'or')}" if colors else ""


def _tickets(outlook: Outlook, move: Move) -> str:
    if outlook.is_last_turn:
        return "gambles on a ticket that your routes already complete"
    if not outlook.budget.shares:
        return f"looks for tickets for your {_count(outlook.survey.trains, 'train')}"
    return f"looks for more tickets, with {_count(outlook.spare_trains, 'train')} to spare"


def _keep(outlook: Outlook, move: Move) -> str:
    tickets = move.picks["tickets"]
    plan = outlook.survey.plan_with(tickets, outlook.survey.trains + outlook.atlas.stations)
    points = _count(sum(ticket.points for ticket in tickets), "point")
    if plan.lost > outlook.survey.plans(outlook.survey.trains + outlook.atlas.stations)[0].lost:
        return f"stakes {points}, with no way in sight to complete every ticket"
    if not plan.tracks and not plan.loans:
        return f"adds {points} that your routes already earn"
    if not plan.tracks:
        return f"aims for {points} with {_count(len(plan.loans), 'station')}"
    return f"aims for {points}, with about {_count(plan.trains, 'train')} to lay in all"


def _pay(outlook: Outlook, move: Move) -> str:
    """Says what this payment keeps that another would spend."""
    route, spent = outlook.view.arguments(move).get("route"), Counter(card.color for card in move.picks["cards"])
    spendable = {card.color for other in outlook.view.moves() for card in other.picks["cards"]}
    for share in outlook.budget.shares:
        other = share.price.route
        if other and other.color in spendable and not spent[other.color] and not (route and other.link == route.link):
            return f"keeps {other.color}, which {_use(outlook, share)}"
    if LOCOMOTIVE in spendable and not spent[LOCOMOTIVE]:
        return f"keeps your locomotive{'s' * (outlook.held[LOCOMOTIVE] > 1)}"
    return ""


def _extra(outlook: Outlook, move: Move) -> str:
    return _achievements(outlook, outlook.view.arguments(move)["route"])


def _withdraw(outlook: Outlook, move: Move) -> str:
    return "" if outlook.is_last_turn else "keeps your cards for another turn"


def _station(outlook: Outlook, move: Move) -> str:
    city, done = move.picks["city"], outlook.completed()
    if tickets := [ticket for ticket in outlook.completed(city=city) if ticket not in done]:
        return f"completes {_listed(map(_name, tickets))} over another player's route"
    for track in outlook.plan.loans.values():
        if city.city in outlook.atlas.ends[track] and (ticket := _ticket_for(outlook, track)):
            return f"borrows {_name(outlook.atlas.routes[track][0])} for {_name(ticket)}"
    return ""


def _name(card: Card) -> str:
    return f"{card.a}-{card.b}"


def _player(seat: int) -> str:
    """Front ends put in the name."""
    return f"P{seat + 1}"


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}{'s' * (number != 1)}"


def _listed(words: Iterable[str], link: str = "and") -> str:
    *first, last = words
    return f"{', '.join(first)} {link} {last}" if first else last


_REASONS: dict[str, Callable[[Outlook, Move], str]] = {
    "claim": _claim,
    "take": _take,
    "draw": _draw,
    "tickets": _tickets,
    "keep": _keep,
    "pay": _pay,
    "extra": _extra,
    "withdraw": _withdraw,
    "station": _station,
}
