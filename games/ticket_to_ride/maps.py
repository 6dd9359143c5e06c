"""Reads and checks a map file."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from importlib.resources import files
from operator import itemgetter
from pathlib import Path
from typing import Any

from cardforge import Entry, Loading

MAX_ROUTES = 5_000
MAX_ROUTES_AND_TICKETS = 9_890  # with the 110 train cards, as many cards as a game may have
MAX_TRAINS = 100
TICKETS_A_PLAYER = 3
SIDES = ("right", "below", "left", "above")

_INCLUDED = {name: Path(str(files("cardforge_rulesets"))) / "data" / f"{name}.yaml" for name in ("usa", "europe")}
_USUAL_TRAINS = 45
_USUAL_POINTS = {1: 1, 2: 2, 3: 4, 4: 7, 5: 10, 6: 15}
_OTHER_SPELLINGS = {"gray": "grey", "pink": "purple"}
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_EUROPE_KEYS = {"tunnel": "tunnels", "locomotives": "ferries", "long": "long tickets"}


def load_map(loading: Loading, name: str, colors: Sequence[str]) -> dict[str, Any]:
    """`name` is an included map or a file; `colors` are those of the train cards."""
    file = loading.read(_INCLUDED.get(name.lower(), name))
    atlas = _atlas(loading, file, name, colors)
    with loading.checking():
        _check_is_plain(file)
    for part in ("routes", "tickets"):
        atlas[part] = [{key: value for key, value in row.items() if key not in _EUROPE_KEYS} for row in atlas[part]]
    return atlas


def load_europe_map(loading: Loading, name: str, colors: Sequence[str]) -> dict[str, Any]:
    """As `load_map`, with `tunnel` and `locomotives` on each route and `long` on each ticket."""
    return _atlas(loading, loading.read(_INCLUDED.get(name.lower(), name)), name, colors)


def _check_is_plain(file: Entry) -> None:
    """Rules that know nothing of tunnels would play them as ordinary routes, which the map's author did not mean."""
    rows = (row for part, listing in file.pairs() if part.text() in ("routes", "tickets") for row in listing.items())
    for key, value in (pair for row in rows for pair in row.pairs()):
        if key.text() in _EUROPE_KEYS and value.text() != "0" and _FLAGS.get(value.text().lower(), True):
            raise key.mistake(f"this game has no {_EUROPE_KEYS[key.text()]}; play this map in ticket-to-ride-europe")


def _atlas(loading: Loading, file: Entry, name: str, colors: Sequence[str]) -> dict[str, Any]:
    parts = file.fields("cities", "routes", "tickets", optional=("name", "trains", "route_points", "land", "lakes"))
    points = _route_points(loading, parts["route_points"]) if "route_points" in parts else _USUAL_POINTS
    cities = _cities(loading, parts["cities"])
    routes, tickets, bends = [], [], []
    for entry in parts["routes"].items():
        with loading.checking():
            routes.append(_route(entry, cities, points, [*colors, "grey"]))
            bends += [{**routes[-1], "bend": _bend(bend)} for key, bend in entry.pairs() if key.text() == "bend"]
    for entry in parts["tickets"].items():
        with loading.checking():
            fields = entry.fields("a", "b", "points", optional=["long"])
            ends, worth = _ends(fields, cities), _at_least(1, fields["points"], "a ticket's points")
            tickets.append({**ends, "points": worth, "long": _flag(fields.get("long"))})
    with loading.checking():
        _check_counts(parts, len([ticket for ticket in tickets if ticket["long"]]), loading.players)
    return {
        "name": parts["name"].text() if "name" in parts else Path(name).stem,
        "trains": _trains(parts["trains"]) if "trains" in parts else _USUAL_TRAINS,
        "route_points": points,
        "cities": list(cities.values()),
        "routes": _alike_where_equal(routes),
        "tickets": tickets,
        "drawing": {"bends": bends, **{part: _outlines(loading, parts.get(part)) for part in ("land", "lakes")}},
    }


def _check_counts(parts: Mapping[str, Entry], long_tickets: int, players: int) -> None:
    routes, tickets = parts["routes"].items(), parts["tickets"].items()
    if not routes:
        raise parts["routes"].mistake("a map needs at least one route")
    if len(routes) > MAX_ROUTES:
        raise routes[MAX_ROUTES].mistake(f"this is past the limit of {MAX_ROUTES:,} routes")
    if len(routes) + len(tickets) > MAX_ROUTES_AND_TICKETS:
        first_too_many = tickets[MAX_ROUTES_AND_TICKETS - len(routes)]
        raise first_too_many.mistake(f"this is past the limit of {MAX_ROUTES_AND_TICKETS:,} routes and tickets")
    if (ordinary := len(tickets) - long_tickets) < TICKETS_A_PLAYER * players:
        needed = f"{TICKETS_A_PLAYER * players} tickets{' that are not long' if long_tickets else ''}"
        raise parts["tickets"].mistake(f"{players} players need {needed}, but this map has {ordinary}")
    if 0 < long_tickets < players:
        needed = f"{players} long tickets or none"
        raise parts["tickets"].mistake(f"{players} players need {needed}, but this map has {long_tickets}")


def _flag(entry: Entry | None) -> bool:
    if entry and entry.text().lower() not in _FLAGS:
        raise entry.mistake(f"expected true or false here, but found '{entry.text()}'")
    return entry is not None and _FLAGS[entry.text().lower()]


def _at_least(least: int, entry: Entry, what: str) -> int:
    if entry.integer() < least:
        raise entry.mistake(f"{what} must be at least {least}")
    return entry.integer()


def _trains(entry: Entry) -> int:
    if entry.integer() > MAX_TRAINS:
        raise entry.mistake(f"this is past the limit of {MAX_TRAINS} trains a player")
    return _at_least(1, entry, "the number of trains")


def _route_points(loading: Loading, table: Entry) -> dict[int, int]:
    points: dict[int, int] = {}
    for key, worth in table.pairs():
        with loading.checking():
            if (length := _at_least(1, key, "a route's length")) in points:
                raise key.mistake(f"the length {length} is listed twice")
            points[length] = 0  # so that a mistake in its points is not reported again at every route of this length
            points[length] = _at_least(0, worth, "a route's points")
    return points


def _cities(loading: Loading, listing: Entry) -> dict[str, dict[str, Any]]:
    """By name in lower case, since people do not always spell a city the same way."""
    cities: dict[str, dict[str, Any]] = {}
    for entry in listing.items():
        with loading.checking():
            # The name comes first, so that a mistake beside it is not reported again at each of the city's routes.
            for name in (value for key, value in entry.pairs() if key.text() == "name"):
                if name.text().casefold() in cities:
                    raise name.mistake(f"the city '{name.text()}' is listed twice")
                cities[name.text().casefold()] = {"name": name.text()}
            fields = entry.fields("name", optional=("x", "y", "label"))
            cities[fields["name"].text().casefold()] |= {axis: fields[axis].number() for axis in "xy" if axis in fields}
            if "label" in fields:
                if (side := fields["label"].text().lower()) not in SIDES:
                    raise fields["label"].unknown("side", SIDES)
                cities[fields["name"].text().casefold()]["label"] = side
    return cities


def _ends(fields: Mapping[str, Entry], cities: Mapping[str, Mapping[str, Any]]) -> dict[str, str]:
    ends = {}
    for end in "ab":
        if (key := fields[end].text().casefold()) not in cities:
            raise fields[end].unknown("city", (city["name"] for city in cities.values()))
        ends[end] = cities[key]["name"]
    if ends["a"] == ends["b"]:
        raise fields["b"].mistake(f"both ends are {ends['a']}")
    return ends


def _route(
    entry: Entry, cities: Mapping[str, Mapping[str, Any]], points: Mapping[int, int], colors: Sequence[str]
) -> dict[str, Any]:
    fields = entry.fields("a", "b", "length", "color", optional=["bend", "tunnel", "locomotives"])
    length = fields["length"].integer()
    if length not in points:
        lengths = ", ".join(map(str, points))
        raise fields["length"].mistake(f"a route of length {length} has no points; 'route_points' has only {lengths}")
    color = fields["color"].text().lower()
    color = color if color in colors else _OTHER_SPELLINGS.get(color, color)
    if color not in colors:
        raise fields["color"].unknown("color", colors)
    locomotives = fields["locomotives"].integer() if "locomotives" in fields else 0
    if not 0 <= locomotives <= length:
        raise fields["locomotives"].mistake(f"a route of length {length} takes from 0 to {length} locomotives")
    kind = {"tunnel": _flag(fields.get("tunnel")), "locomotives": locomotives}
    return {**_ends(fields, cities), "length": length, "color": color, **kind}


def _bend(entry: Entry) -> float:
    if not -1 <= entry.number() <= 1:
        raise entry.mistake("a bend is a share of the route's length, from -1 to 1")
    return entry.number()


def _outlines(loading: Loading, listing: Entry | None) -> list[list[list[float]]]:
    outlines = []
    with loading.checking():
        for outline in listing.items() if listing else ():
            if len(points := outline.items()) < 3:
                raise outline.mistake("an outline is a list of three or more points, each [x, y]")
            for point in (point for point in points if len(point.items()) != 2):
                raise point.mistake("a point is two numbers: [x, y]")
            outlines.append([[number.number() for number in point.items()] for point in points])
    return outlines


def _alike_where_equal(routes: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    """Routes that differ only in the order of their cities all run the way of the first, so that they are one move."""
    firsts: dict[object, dict[str, Any]] = {}
    kind = itemgetter("length", "color", "tunnel", "locomotives")
    return [firsts.setdefault((frozenset([route["a"], route["b"]]), kind(route)), route) for route in routes]
