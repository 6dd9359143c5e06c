"""The table of Ticket to Ride, as lists."""

from __future__ import annotations

import heapq
from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from cardforge import Card, Game, View

from ..display import colored, counted, labelled_rows, listed, player, plural


def render(game: Game, view: View) -> RenderableType:
    return labelled_rows(_rows(game, view))


def _rows(game: Game, view: View) -> Iterator[tuple[str, RenderableType]]:
    for seat in range(game.players):
        facts = (
            plural(view.scores[seat], "point"),
            plural(view.var("trains", seat), "train"),
            plural(view.zone("hand", seat).size, "card"),
            plural(view.zone("tickets", seat).size, "ticket"),
        )
        yield player(view, seat), Text(", ".join(facts))
        if routes := view.zone("routes", seat).cards:
            yield "", Text(", ".join(f"{route.a}-{route.b}" for route in routes), "" if seat == view.seat else "dim")
    if view.var("last_player") is not None:
        yield "Last round", Text(f"It ends with the turn of {player(view, view.var('last_player'))}.", "bold red")
    open_routes = _open_routes(game, view)
    for label, zone in (("Tickets", "tickets"), ("On offer", "offer")):
        if tickets := view.zone(zone).cards:
            yield label, listed((_ticket(view, ticket, open_routes) for ticket in tickets), "\n")
    yield "Hand", counted(view.zone("hand").cards, _train_card)
    yield "Face up", listed(map(_train_card, view.zone("display").cards))
    piles = (f"{name.replace('_', ' ')} {view.zone(name).size}" for name in ("deck", "discard", "ticket_deck"))
    yield "", Text(", ".join(piles), "dim")


def _train_card(card: Card) -> Text:
    return colored(card.color)


def _open_routes(game: Game, view: View) -> list[Card]:
    closers = range(game.players) if game.players <= 3 else [view.seat]
    closed = {route.link for seat in closers for route in view.zone("routes", seat).cards}
    return [route for route in view.zone("board").cards if route.link not in closed]


def _ticket(view: View, ticket: Card, open_routes: Sequence[Card]) -> Text:
    heading = Text(f"{ticket.points:>2} {ticket.a}-{ticket.b}: ", "bold")
    way = cheapest_way(view.zone("routes").cards, open_routes, ticket.a, ticket.b)
    if way is None:
        return Text.assemble(heading, ("cut off", "red"))
    if not way:
        return Text.assemble(heading, ("done", "green"))
    legs = listed((Text.assemble(f"{leg.a}-{leg.b} {leg.length} ", _colors(leg, open_routes)) for leg in way), ", ")
    return Text.assemble(heading, f"{plural(sum(leg.length for leg in way), 'train')} by ", legs)


def _colors(leg: Card, open_routes: Sequence[Card]) -> Text:
    twins = (route.color for route in open_routes if (route.link, route.length) == (leg.link, leg.length))
    return listed(map(colored, dict.fromkeys(twins)), "/")


def cheapest_way(owned: Sequence[Card], open_routes: Sequence[Card], start: str, goal: str) -> list[Card] | None:
    """The open routes that join two cities with the fewest trains, or None if nothing can."""
    exits: dict[str, list[tuple[str, Card | None]]] = {}
    for routes, are_owned in ((owned, True), (open_routes, False)):
        for route in routes:
            for here, there in ((route.a, route.b), (route.b, route.a)):
                exits.setdefault(here, []).append((there, None if are_owned else route))
    frontier: list[tuple[int, int, str, list[Card]]] = [(0, 0, start, [])]
    reached = set()
    while frontier:
        trains, _, city, way = heapq.heappop(frontier)
        if city == goal:
            return way
        if city not in reached:
            reached.add(city)
            for there, leg in exits.get(city, ()):
                longer = [*way, leg] if leg else way
                heapq.heappush(frontier, (trains + (leg.length if leg else 0), len(longer), there, longer))
    return None
