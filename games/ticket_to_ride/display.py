"""The table of Ticket to Ride, as lists. What matters most comes last, nearest to the prompt."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from cardforge import Card, Game, View

from ..display import colored, labelled_rows, listed, player, plural
from .network import longest_path
from .phrases import Phrases
from .ways import Leg, chains, cheapest_way

_Row = tuple[str, RenderableType]

_PILES = ("deck", "discard", "ticket_deck")


def render(game: Game, view: View) -> RenderableType:
    return labelled_rows(_rows(game, view))


def _rows(game: Game, view: View) -> Iterator[_Row]:
    plan = _Plan(game, view)
    if any(move.action == "pay" for move in view.moves()):
        yield from plan.needs()
    else:
        for seat in [*range(view.seat + 1, game.players), *range(view.seat + 1)]:
            yield from _player_rows(view, seat)
        yield from plan.tickets()
        yield from plan.offer() if view.zone("offer").size else plan.needs()
        yield from plan.useful_claims()
    yield "Hand", Phrases(_counted(_colors_held(view)), "  ")
    face_up = listed(colored(card.color) for card in view.zone("display").cards)
    piles = "deck {}, discard {}, tickets {}".format(*(view.zone(name).size for name in _PILES))
    yield "Face up", Phrases([face_up, Text(f"({piles})", "dim")], "  ")
    if view.var("last_player") is not None:
        yield "Last turn", Text(f"The game ends after {player(view, view.var('last_player'))} has moved.", "bold red")


def _player_rows(view: View, seat: int) -> Iterator[_Row]:
    routes = view.zone("routes", seat).cards
    facts = (
        plural(view.scores[seat], "point"),
        plural(view.var("trains", seat), "train"),
        plural(view.zone("hand", seat).size, "card"),
        plural(view.zone("tickets", seat).size, "ticket"),
        f"longest path {longest_path(routes)}",
    )
    yield player(view, seat), Text(", ".join(facts))
    if routes:
        yield "", Phrases(_chained(routes), "", brief=seat != view.seat)


def _chained(routes: Sequence[Card]) -> Iterator[Text]:
    """A phrase for each route, which together read as `Denver-Omaha-Duluth, Dallas-Houston`."""
    runs = chains(routes)
    for run in runs:
        phrases = [f"{run[0]}-{run[1]}", *(f"-{city}" for city in run[2:])]
        phrases[-1] += "" if run is runs[-1] else ", "
        yield from (Text(phrase, "dim") for phrase in phrases)


def _colors_held(view: View) -> Counter[str]:
    return Counter(card.color for card in view.zone("hand").cards)


def _counted(colors: Counter[str]) -> list[Text]:
    return [Text.assemble(f"{count} ", colored(color)) for color, count in colors.most_common()]


def _trains(way: Sequence[Leg]) -> int:
    return sum(leg.route.length for leg in way)


class _Plan:
    """The cheapest way left for each of a player's tickets, and what those ways need together."""

    def __init__(self, game: Game, view: View) -> None:
        self._view = view
        closers = range(game.players) if game.players <= 3 else [view.seat]
        closed = {route.link for seat in closers for route in view.zone("routes", seat).cards}
        self._open_routes = [route for route in view.zone("board").cards if route.link not in closed]
        self._ways = [(ticket, self._way(ticket)) for ticket in view.zone("tickets").cards]
        self._to_do = [(ticket, way) for ticket, way in self._ways if way and self._is_in_reach(way)]
        self._legs = {leg.route.link: leg for _, way in self._to_do for leg in way}

    def tickets(self) -> Iterator[_Row]:
        if done := [Text(ticket.name, "green") for ticket, way in self._ways if way == []]:
            yield "Done", Phrases(done)
        if lost := [ticket for ticket, way in self._ways if way is None or not self._is_in_reach(way)]:
            yield "Lost", Phrases(Text(ticket.name, "red") for ticket in lost)
        if self._to_do and self._view.zone("offer").size:
            yield "To do", Phrases(Text(ticket.name) for ticket, _ in self._to_do)
        elif self._to_do:
            yield "To do", Group(*(self._ticket(ticket, way) for ticket, way in self._to_do))

    def offer(self) -> Iterator[_Row]:
        offered = self._view.zone("offer").cards
        yield "On offer", Group(*(self._ticket(ticket, self._way(ticket)) for ticket in offered))

    def needs(self) -> Iterator[_Row]:
        """A route on two tickets' ways counts once, and a double counts in the colour with more cards to spare."""
        if not self._legs:
            return
        held = _colors_held(self._view)
        needed: Counter[str] = Counter()
        for leg in sorted(self._legs.values(), key=lambda leg: len(self._colors(leg))):
            needed[max(self._colors(leg), key=lambda color: held[color] - needed[color])] += leg.route.length
        any_color = [Text(f"{needed.pop('grey')} for grey")] if "grey" in needed else []
        first, *others = *_counted(needed), *any_color
        trains = f"{_trains(list(self._legs.values()))} of your {plural(self._view.var('trains'), 'train')}: "
        yield "Need", Phrases([Text.assemble(trains, first), *others])

    def useful_claims(self) -> Iterator[_Row]:
        routes = [move.picks["route"] for move in self._view.moves() if move.action == "claim"]
        useful = sorted((route for route in routes if route.link in self._legs), key=lambda route: -route.length)
        if useful:
            yield "Ready", Phrases((Text(route.name, "bold") for route in useful), brief=True)

    def _way(self, ticket: Card) -> list[Leg] | None:
        return cheapest_way(self._view.zone("routes").cards, self._open_routes, ticket.a, ticket.b)

    def _is_in_reach(self, way: Sequence[Leg]) -> bool:
        return bool(_trains(way) <= self._view.var("trains"))

    def _ticket(self, ticket: Card, way: Sequence[Leg] | None) -> RenderableType:
        """Such as `Atlanta-Miami (5), 5 trains: Atlanta [5 blue] Miami`."""
        title = Text.assemble((ticket.name, "bold"), ", ")
        if way is None:
            return title.append("cut off", "red")
        if not way:
            return title.append("done already", "green")
        title.append(f"{plural(_trains(way), 'train')}:")
        if not self._is_in_reach(way):
            return title.append(" more than you have", "red")
        phrases = [title]
        for before, leg in zip([None, *way], way, strict=False):
            if before is None or before.end != leg.start:
                phrases[-1].append(";" if before else "")
                phrases.append(Text(leg.start))
            colors = listed(map(colored, self._colors(leg)), "/")
            phrases += [Text.assemble(f"[{leg.route.length} ", colors, "]"), Text(leg.end)]
        return Phrases(phrases, " ", indent=2)

    def _colors(self, leg: Leg) -> list[str]:
        alike = leg.route.link, leg.route.length
        return list(dict.fromkeys(route.color for route in self._open_routes if (route.link, route.length) == alike))
