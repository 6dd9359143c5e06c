"""A player's own tickets, needs and cards, as rows. What matters most comes last, nearest to the prompt."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

from rich.text import Text

from cardforge import Card, Game, View

from ...display import colored, listed, player, plural
from ...phrases import Row
from ..cities import city_codes
from ..europe import is_tunnel, loans, tunnel_being_dug, withdrawal
from ..plan import Plan, colors_held, stations_for, trains_for
from ..ways import Leg, Loan
from .cuts import Cut
from .marks import STATION, kind_in_words, tag_text

_PILES = ("deck", "discard", "ticket_deck")
_LAST_TRAINS = 2
_LOANS = {Loan.BUILT: "by", Loan.NEW: "build", Loan.DIVERTED: "divert"}


class Lists:
    def __init__(self, game: Game, view: View, plan: Plan) -> None:
        self._game, self._view, self._plan = game, view, plan
        self._codes = city_codes(game)
        self._affordable = plan.affordable()

    def own(self, cuts: Collection[Cut]) -> Iterator[Row]:
        if self._view.result is not None:
            yield from self._tickets_at_the_end(cuts)
            return
        for row in (*self._tickets(cuts), *self._needs(cuts), *self._claims(cuts), *self._cards(cuts)):
            yield row._replace(brief=True) if Cut.ONE_LINE_EACH in cuts and row.label != "Hand" else row
        if Cut.NO_EARLY_WARNING not in cuts and (setback := withdrawal(self._game, self._view)):
            yield Row("Tunnel", [Text(setback)])
        if warning := self._tunnel(cuts) or self._warning(cuts):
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
                route = self._price(leg, names, Cut.TAGS_IN_WAYS in cuts)
                phrases.append(Text.assemble(start, "[", route, "] ", names.get(leg.end, leg.end)))
        return Row(label, phrases, " ", indent=2, brief=Cut.ONE_LINE_A_WAY in cuts)

    def need(self, legs: Collection[Leg]) -> Row:
        """A route on two tickets' ways counts once."""
        needed = self._plan.cards_needed(legs)
        any_color = [Text(f"{needed.pop('grey')} for grey")] if "grey" in needed else []
        tunnels = sum(is_tunnel(leg.route) for leg in legs if not leg.loan)
        spare = [Text(f"spares for {plural(tunnels, 'tunnel')}")] if tunnels else []
        stations = [Text(f"a station in {city}") for city in sorted(stations_for(legs))]
        first, *others = [*_counted(needed), *any_color, *spare, *stations] or [Text("no cards")]
        cost, left = trains_for(legs), self._view.var("trains")
        trains = f"{cost} of your {plural(left, 'train')}: " if cost <= left else f"{cost} trains (you have {left}): "
        return Row("Need", [Text.assemble(trains, first), *others])

    def hand(self) -> Row:
        return Row("Hand", _counted(colors_held(self._view)), "  ")

    def _tickets(self, cuts: Collection[Cut]) -> Iterator[Row]:
        plan = self._plan
        done = [Text(ticket.name, "green") for ticket in plan.done]
        lost = [Text(f"{ticket.name} {'too far' if way else 'cut off'}", "red") for ticket, way in plan.lost.items()]
        if Cut.NO_SETTLED_TICKETS in cuts:
            done = lost = []
        if Cut.SETTLED_TICKETS_COUNTED in cuts and len(done + lost) > 1:
            settled = (plan.done, "done", "green"), (list(plan.lost), "lost", "red")
            yield Row("Tickets", [Text(_summed(some, word), style) for some, word, style in settled if some])
        else:
            yield from (Row(label, tickets) for label, tickets in (("Done", done), ("Lost", lost)) if tickets)
        if plan.to_do and (plan.offered or Cut.NO_WAYS in cuts):
            names = self._codes if Cut.ONE_LINE_EACH in cuts else {}
            yield Row("To do", (Text(f"{_ticket(one, names)} ") + self._cost(way) for one, way in plan.to_do.items()))
        else:
            yield from (self.way("To do", ticket.name, way, cuts) for ticket, way in plan.to_do.items())
        yield from (self.way("On offer", ticket.name, way, cuts) for ticket, way in plan.offered.items())

    def _tickets_at_the_end(self, cuts: Collection[Cut]) -> Iterator[Row]:
        plan = self._plan
        for label, tickets, style in (("Done", plan.done, "green"), ("Missed", [*plan.to_do, *plan.lost], "red")):
            if tickets:
                yield Row(label, [Text(ticket.name, style) for ticket in tickets], brief=Cut.ONE_LINE_EACH in cuts)
        if lent := [route for route in loans(self._game, self._view, self._view.seat).values() if route]:
            yield Row("Lent", [Text(f"{route.a}-{route.b}") for route in lent])

    def _cost(self, way: Sequence[Leg] | None) -> Text:
        if not way:
            return Text("cut off", "red") if way is None else Text("done already", "green")
        trains = plural(trains_for(way), "train")
        trains += f" and {plural(len(stations), 'station')}" if (stations := stations_for(way)) else ""
        return Text(trains) if self._plan.is_in_reach(way) else Text(f"{trains}: more than you have", "red")

    def _price(self, leg: Leg, names: Mapping[str, str], is_short: bool) -> Text:
        if leg.loan:
            return Text(f"{_LOANS[leg.loan]} {STATION}{names.get(leg.station, leg.station)}")
        if is_short:
            return tag_text(self._plan.choices(leg))
        colors = listed(map(colored, self._plan.colors(leg)), "/")
        return Text.assemble(f"{leg.route.length} ", colors, kind_in_words(leg.route))

    def _needs(self, cuts: Collection[Cut]) -> Iterator[Row]:
        plan = self._plan
        to_build = [leg for way in plan.to_do.values() for leg in way if leg.loan is Loan.NEW]
        if (plan.legs or to_build) and not plan.offered and Cut.NO_NEEDS not in cuts:
            yield self.need([*plan.legs.values(), *to_build])

    def _claims(self, cuts: Collection[Cut]) -> Iterator[Row]:
        """Only those that the tickets need, since the list of moves has them all."""
        names = self._codes if Cut.SHORT_NAMES_IN_CLAIMS in cuts else {}
        useful = [_route(route, names) for route in self._affordable if route.link in self._plan.legs]
        if any(move.action == "station" for move in self._view.moves()):
            cities = stations_for(leg for way in self._plan.to_do.values() for leg in way)
            useful += [Text(f"station {names.get(city, city)}", "bold") for city in sorted(cities)]
        if useful and Cut.NO_CLAIMS not in cuts:
            yield Row("Ready", useful, brief=Cut.ONE_LINE_OF_CLAIMS in cuts)

    def _cards(self, cuts: Collection[Cut]) -> Iterator[Row]:
        is_short = Cut.SHORT_CARDS in cuts
        yield Row("Hand", _counted(colors_held(self._view), is_short), " " if Cut.ONE_LINE_EACH in cuts else "  ")
        face_up = listed(_color(card.color, is_short) for card in self._view.zone("display").cards)
        deck, discard, tickets = (self._view.zone(name).size for name in _PILES)
        piles = f"deck {deck}+{discard}" if is_short else f"deck {deck}, discard {discard}"
        yield Row("Face up", [face_up, Text(f"({piles}, tickets {tickets})", "dim")], "  ")

    def _tunnel(self, cuts: Collection[Cut]) -> Row | None:
        if (route := tunnel_being_dug(self._game, self._view)) is None:
            return None
        view, is_short = self._view, Cut.SHORT_CARDS in cuts
        laid, turned = (Counter(card.color for card in view.zone(name).cards) for name in ("laid", "turned"))
        phrases = [
            _route(route, self._codes if is_short else {}),
            Text.assemble("paid ", listed(_counted(laid, is_short), " + ")),
            Text.assemble("turned ", listed((_color(color, is_short) for color in turned.elements()), " ")),
            Text(f"{view.var('extra_cost')} more", "bold"),
        ]
        return Row("Tunnel", phrases)

    def _warning(self, cuts: Collection[Cut]) -> Row | None:
        view = self._view
        if (last := view.var("last_player")) is not None:
            label = "Last" if Cut.ONE_LINE_EACH in cuts else "Last turn"
            return Row(label, [Text(f"The game ends after {player(view, last)} has moved.", "bold red")])
        lengths = {route.length for route in view.zone("board").cards}
        trains = {seat: view.var("trains", seat) for seat in range(self._game.players)}
        near = [seat for seat, left in trains.items() if any(0 <= left - size <= _LAST_TRAINS for size in lengths)]
        warning = f"One claim by {' or '.join(player(view, seat) for seat in near)} can start the last round."
        return Row("End near", [Text(warning, "bold")]) if near and Cut.NO_EARLY_WARNING not in cuts else None


def _route(route: Card, names: Mapping[str, str]) -> Text:
    ends = "-".join(names.get(city, city) for city in (route.a, route.b))
    return Text.assemble((ends, "bold"), " ", priced(route))


def priced(route: Card) -> Text:
    return Text.assemble(colored(route.color, f"{route.length} {route.color}"), kind_in_words(route))


def _ticket(ticket: Card, names: Mapping[str, str]) -> str:
    return f"{names[ticket.a]}-{names[ticket.b]} ({ticket.points})" if names else str(ticket.name)


def _summed(tickets: Sequence[Card], word: str) -> str:
    return f"{len(tickets)} {word} ({plural(sum(ticket.points for ticket in tickets), 'point')})"


def _color(color: str, is_short: bool) -> Text:
    return colored(color, "loco" if is_short and color == "locomotive" else color)


def _counted(colors: Counter[str], is_short: bool = False) -> list[Text]:
    return [Text.assemble(f"{count} ", _color(color, is_short)) for color, count in colors.most_common()]
