"""The table of Ticket to Ride as lists. What matters most comes last, nearest to the prompt."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import Enum, auto

from rich.text import Text

from cardforge import Card, Game, View

from ..display import colored, listed, player, plural
from ..phrases import Row
from .cities import city_codes
from .map_drawing import owner_mark, tag_text
from .network import longest_path
from .plan import Plan, colors_held, trains_for
from .ways import Leg, chains

_PILES = ("deck", "discard", "ticket_deck")
_LAST_TRAINS = 2


class Cut(Enum):
    """Ways to save rows, starting with those that cost the player least."""

    SHORT_NAMES_IN_ROUTES = auto()
    SHORT_NAMES_IN_CLAIMS = auto()
    SHORT_NAMES_IN_WAYS = auto()
    ONE_LINE_OF_OTHERS_ROUTES = auto()
    SHORT_CARDS = auto()
    NO_OTHERS_ROUTES = auto()
    ONE_LINE_OF_CLAIMS = auto()
    NO_OWN_ROUTES = auto()
    OTHERS_SIDE_BY_SIDE = auto()
    TAGS_IN_WAYS = auto()
    SETTLED_TICKETS_COUNTED = auto()
    ONE_LINE_A_WAY = auto()
    NO_WAYS = auto()
    NO_NOTE = auto()
    ONE_LINE_EACH = auto()


class Lists:
    def __init__(self, game: Game, view: View, plan: Plan, ascii_only: bool) -> None:
        self._view, self._plan = view, plan
        self._codes = city_codes(game)
        self._ascii_only = ascii_only
        self.seats = [*range(view.seat + 1, game.players), *range(view.seat + 1)]
        self._paths = {seat: longest_path(view.zone("routes", seat).cards) for seat in self.seats}
        self._affordable = plan.affordable()

    def mark(self, seat: int) -> Text:
        return Text.assemble(owner_mark(self._view, seat, self._ascii_only))

    def facts(self, seat: int) -> list[str]:
        return [
            plural(self._view.scores[seat], "point"),
            plural(self._view.var("trains", seat), "train"),
            plural(self._view.zone("hand", seat).size, "card"),
            plural(self._view.zone("tickets", seat).size, "ticket"),
            f"longest path {self._paths[seat]}",
        ]

    def players(self, cuts: Collection[Cut], marked: bool = False) -> Iterator[Row]:
        view, seats = self._view, self.seats
        if Cut.OTHERS_SIDE_BY_SIDE in cuts and len(seats) > 2:
            yield Row("Others", (self._at_a_glance(seat, marked) for seat in seats[:-1]), "   ")
            seats = seats[-1:]
        for seat in seats:
            mark = f"{self.mark(seat)} " if marked else ""
            yield Row(mark + player(view, seat), map(Text, self.facts(seat)))
            is_own, routes = seat == view.seat, view.zone("routes", seat).cards
            if routes and (Cut.NO_OWN_ROUTES if is_own else Cut.NO_OTHERS_ROUTES) not in cuts:
                names = self._codes if Cut.SHORT_NAMES_IN_ROUTES in cuts else {}
                yield Row("", _chained(routes, names), "", brief=not is_own and Cut.ONE_LINE_OF_OTHERS_ROUTES in cuts)

    def own(self, cuts: Collection[Cut]) -> Iterator[Row]:
        if self._view.result is not None:
            yield from self._tickets_at_the_end(cuts)
            return
        for row in (*self._tickets(cuts), *self._needs(), *self._claims(cuts), *self._cards(cuts)):
            yield row._replace(brief=True) if Cut.ONE_LINE_EACH in cuts and row.label != "Hand" else row
        if warning := self._warning():
            yield warning

    def way(self, label: str, title: str, way: Sequence[Leg] | None, cuts: Collection[Cut] = ()) -> Row:
        """Such as `Atlanta-Miami (5), 5 trains: Atlanta [5 blue] Miami`."""
        phrases = [Text.assemble((title, "bold"), ", ", self._cost(way))]
        if way and self._plan.is_in_reach(way):
            phrases[0].append(":")
            names = self._codes if Cut.SHORT_NAMES_IN_WAYS in cuts else {}
            for before, leg in zip([None, *way], way, strict=False):
                is_joined = before is not None and before.end == leg.start
                phrases[-1].append(";" if before and not is_joined else "")
                start = "" if is_joined else f"{names.get(leg.start, leg.start)} "
                route = tag_text(self._plan.choices(leg)) if Cut.TAGS_IN_WAYS in cuts else self._price(leg)
                phrases.append(Text.assemble(start, "[", route, "] ", names.get(leg.end, leg.end)))
        return Row(label, phrases, " ", indent=2, brief=Cut.ONE_LINE_A_WAY in cuts)

    def need(self, legs: Collection[Leg]) -> Row:
        """A route on two tickets' ways counts once."""
        needed = self._plan.cards_needed(legs)
        any_color = [Text(f"{needed.pop('grey')} for grey")] if "grey" in needed else []
        first, *others = *_counted(needed), *any_color
        cost, left = trains_for(legs), self._view.var("trains")
        trains = f"{cost} of your {plural(left, 'train')}: " if cost <= left else f"{cost} trains (you have {left}): "
        return Row("Need", [Text.assemble(trains, first), *others])

    def hand(self) -> Row:
        return Row("Hand", _counted(colors_held(self._view)), "  ")

    def _at_a_glance(self, seat: int, marked: bool) -> Text:
        facts = ", ".join(self.facts(seat)[:3]).replace(" point", " pt")
        return Text.assemble((f"{self.mark(seat)} " * marked + player(self._view, seat), "bold"), " ", facts)

    def _tickets(self, cuts: Collection[Cut]) -> Iterator[Row]:
        plan = self._plan
        done = [Text(ticket.name, "green") for ticket in plan.done]
        lost = [Text(f"{ticket.name} {'too far' if way else 'cut off'}", "red") for ticket, way in plan.lost.items()]
        if Cut.SETTLED_TICKETS_COUNTED in cuts and len(done + lost) > 1:
            settled = (plan.done, "done", "green"), (list(plan.lost), "lost", "red")
            yield Row("Tickets", [Text(_summed(some, word), style) for some, word, style in settled if some])
        else:
            yield from (Row(label, tickets) for label, tickets in (("Done", done), ("Lost", lost)) if tickets)
        if plan.to_do and (plan.offered or Cut.NO_WAYS in cuts):
            costs = (Text(f"{ticket.name} {plural(trains_for(way), 'train')}") for ticket, way in plan.to_do.items())
            yield Row("To do", costs)
        else:
            yield from (self.way("To do", ticket.name, way, cuts) for ticket, way in plan.to_do.items())
        yield from (self.way("On offer", ticket.name, way, cuts) for ticket, way in plan.offered.items())

    def _tickets_at_the_end(self, cuts: Collection[Cut]) -> Iterator[Row]:
        plan = self._plan
        for label, tickets, style in (("Done", plan.done, "green"), ("Missed", [*plan.to_do, *plan.lost], "red")):
            if tickets:
                yield Row(label, [Text(ticket.name, style) for ticket in tickets], brief=Cut.ONE_LINE_EACH in cuts)

    def _cost(self, way: Sequence[Leg] | None) -> Text:
        if not way:
            return Text("cut off", "red") if way is None else Text("done already", "green")
        trains = plural(trains_for(way), "train")
        return Text(trains) if self._plan.is_in_reach(way) else Text(f"{trains}: more than you have", "red")

    def _price(self, leg: Leg) -> Text:
        return Text.assemble(f"{leg.route.length} ", listed(map(colored, self._plan.colors(leg)), "/"))

    def _needs(self) -> Iterator[Row]:
        if self._plan.legs and not self._plan.offered:
            yield self.need(self._plan.legs.values())

    def _claims(self, cuts: Collection[Cut]) -> Iterator[Row]:
        """Only those that the tickets need, since the list of moves has them all."""
        names = self._codes if Cut.SHORT_NAMES_IN_CLAIMS in cuts else {}
        if useful := [route for route in self._affordable if route.link in self._plan.legs]:
            yield Row("Ready", [_route(route, names) for route in useful], brief=Cut.ONE_LINE_OF_CLAIMS in cuts)

    def _cards(self, cuts: Collection[Cut]) -> Iterator[Row]:
        is_short = Cut.SHORT_CARDS in cuts
        yield Row("Hand", _counted(colors_held(self._view), is_short), "  ")
        face_up = listed(_color(card.color, is_short) for card in self._view.zone("display").cards)
        deck, discard, tickets = (self._view.zone(name).size for name in _PILES)
        piles = f"deck {deck}+{discard}" if is_short else f"deck {deck}, discard {discard}"
        yield Row("Face up", [face_up, Text(f"({piles}, tickets {tickets})", "dim")], "  ")

    def _warning(self) -> Row | None:
        view = self._view
        if (last := view.var("last_player")) is not None:
            return Row("Last turn", [Text(f"The game ends after {player(view, last)} has moved.", "bold red")])
        lengths = {route.length for route in view.zone("board").cards}
        trains = {seat: view.var("trains", seat) for seat in sorted(self.seats)}
        near = [seat for seat, left in trains.items() if any(0 <= left - size <= _LAST_TRAINS for size in lengths)]
        warning = f"One claim by {' or '.join(player(view, seat) for seat in near)} can start the last round."
        return Row("End near", [Text(warning, "bold")]) if near else None


def _chained(routes: Sequence[Card], names: Mapping[str, str]) -> Iterator[Text]:
    """A phrase for each route, which together read as `Denver-Omaha-Duluth, Dallas-Houston`."""
    runs = [[names.get(city, city) for city in run] for run in chains(routes)]
    for run in runs:
        phrases = [f"{run[0]}-{run[1]}", *(f"-{city}" for city in run[2:])]
        phrases[-1] += "" if run is runs[-1] else ", "
        yield from (Text(phrase, "dim") for phrase in phrases)


def _route(route: Card, names: Mapping[str, str]) -> Text:
    ends = "-".join(names.get(city, city) for city in (route.a, route.b))
    return Text.assemble((ends, "bold"), f" {route.length} ", colored(route.color))


def _summed(tickets: Sequence[Card], word: str) -> str:
    return f"{len(tickets)} {word} ({plural(sum(ticket.points for ticket in tickets), 'point')})"


def _color(color: str, is_short: bool) -> Text:
    return colored(color, "loco" if is_short and color == "locomotive" else color)


def _counted(colors: Counter[str], is_short: bool = False) -> list[Text]:
    return [Text.assemble(f"{count} ", _color(color, is_short)) for color, count in colors.most_common()]
