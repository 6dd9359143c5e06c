"""The commands that only look: `map`, `city` and `path`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.text import Text

from cardforge import Card, Game, IllegalMove, View

from ...display import player
from ...phrases import Row, lines_of, wrapped
from ..cities import city_codes, find_city, find_two_cities
from ..europe import is_european, station_owners
from ..plan import Plan
from .lists import Lists, priced
from .map_drawing import NoMapError, draw_map, fit_map
from .marks import key_to_tags, owner_style
from .players import Players


def show_map(game: Game, view: View, typed: str) -> RenderableType:
    if typed.strip():
        raise IllegalMove("'map' stands alone. To look closer, type 'city NAME' or 'path A B'.")
    return _Page(game, view, Plan(game, view), None)


def show_city(game: Game, view: View, typed: str) -> RenderableType:
    plan = Plan(game, view)
    if not typed.strip():
        names = [Text.assemble((code, "bold"), " ", city) for city, code in city_codes(game).items()]
        return _Page(game, view, plan, lambda lists: [Row("Cities", names)])
    city = find_city(game, typed)
    plan.single_out([city], ())
    return _Page(game, view, plan, lambda lists: list(_city_rows(game, view, plan, city)))


def show_path(game: Game, view: View, typed: str) -> RenderableType:
    start, goal = find_two_cities(game, typed)
    plan = Plan(game, view)
    way = plan.way(start, goal)
    plan.single_out([start, goal], way or ())

    def rows(lists: Lists) -> list[Row]:
        cards = [lists.need(way), lists.hand()] if way and plan.is_in_reach(way) else []
        return [lists.way("Path", f"{start}-{goal}", way), *cards]

    return _Page(game, view, plan, rows)


class _Page:
    """An answer, under the map if both fit; or the map alone, or else all that it would show as a list."""

    def __init__(self, game: Game, view: View, plan: Plan, answer: Callable[[Lists], Sequence[Row]] | None) -> None:
        self._game, self._view, self._plan, self._answer = game, view, plan, answer

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        game, view, width = self._game, self._view, options.max_width
        lists = Lists(game, view, self._plan)
        players = Players(game, view, options.ascii_only)
        answer = lines_of(console, self._answer(lists), width) if self._answer else []
        owners = (
            players.mark(seat) + f" {'you' if seat == view.seat else player(view, seat)}" for seat in players.seats
        )
        key = wrapped(console, Row("", [*owners, *(Text(note, "dim") for note in key_to_tags(game))], "  "), width)
        try:
            layout = fit_map(game, width, (options.height or options.size.height) - len(key) - len(answer))
            yield from [*draw_map(game, view, self._plan, layout, options.ascii_only), *key]
        except NoMapError as error:
            if not self._answer:
                yield Text(f"No map: {error}. These are its routes.")
                yield from self._every_route(console, width)
        yield from answer

    def _every_route(self, console: Console, width: int) -> Iterator[Text]:
        exits: dict[str, list[Text]] = {city: [] for city in city_codes(self._game)}
        for route, state in _routes(self._game, self._view, self._plan):
            for city, other in (route.link, route.link[::-1]):
                exits[city].append(_exit(other, route, state))
        for city, (first, *others) in ((city, routes) for city, routes in exits.items() if routes):
            first = Text.assemble((f"{city}: ", "bold"), first)
            yield from wrapped(console, Row("", [first, *others], indent=2), width)


def _city_rows(game: Game, view: View, plan: Plan, city: str) -> Iterator[Row]:
    codes, affordable = city_codes(game), set(plan.affordable())
    yield Row("City", [Text(f"{city} ({codes[city]})", "bold")])
    if is_european(game):
        owner = station_owners(game, view).get(city)
        yield Row("Station", [] if owner is None else [_whose(view, owner)])
    groups: dict[str, list[Text]] = {"Can pay": [], "Open": [], "Taken": []}
    for route, state in _routes(game, view, plan):
        if city in route.link:
            other = route.b if route.a == city else route.a
            label = "Taken" if state else "Can pay" if route in affordable else "Open"
            groups[label].append(_exit(other, route, state))
    yield from (Row(label, exits) for label, exits in groups.items() if exits)
    if tickets := [Text(ticket.name) for ticket in view.zone("tickets").cards if city in (ticket.a, ticket.b)]:
        yield Row("Tickets", tickets)


def _routes(game: Game, view: View, plan: Plan) -> list[tuple[Card, Text]]:
    """Every route, with its owner, or 'closed', or nothing if this player may claim it."""
    found = [(route, Text("" if route.link in plan.open_by_link else "closed")) for route in view.zone("board").cards]
    found += [(route, _whose(view, seat)) for seat in range(game.players) for route in view.zone("routes", seat).cards]
    return sorted(found, key=lambda pair: pair[0].link)


def _whose(view: View, seat: int) -> Text:
    return Text("yours" if seat == view.seat else player(view, seat), owner_style(view, seat))


def _exit(city: str, route: Card, state: Text) -> Text:
    return Text.assemble(f"{city} ", priced(route), *((" (", state, ")") if state else ()))
