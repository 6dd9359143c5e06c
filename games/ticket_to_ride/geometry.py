"""Where a map's cities, routes and names go on the drawn board. A point is a complex number."""

from __future__ import annotations

import cmath
from collections.abc import Mapping, Sequence
from itertools import combinations, pairwise, product
from math import ceil, sqrt
from typing import NamedTuple

from .maps import SIDES

Link = tuple[str, str]

LANE_WIDTH = 14
LINE_HEIGHT = 13.5

_SIZE = 1080 + 700j
_MARGIN = 54 + 40j
_CITIES_THAT_FIT = 36
_LEAST_SCALE = 0.62
_MOST_TO_ARRANGE = 150
"""Past so many cities, or twice as many links, nothing is bent or moved out of the way, since that would be slow."""
_NEAREST_CITIES = 46
_BENDS = (0, 0.03, -0.03, 0.06, -0.06, 0.1, -0.1, 0.14, -0.14, 0.22, -0.22)


class Curve(NamedTuple):
    start: complex
    end: complex
    bend: float
    """How far its middle swings to the right, as a share of its length."""
    offset: float = 0

    @property
    def length(self) -> float:
        return abs(self.end - self.start) or 1

    def at(self, share: float) -> complex:
        aside = self.offset / self.length + 4 * self.bend * share * (1 - share)
        return self.start + (self.end - self.start) * (share + aside * 1j)

    def points(self, gap: float, clear: float = 0) -> list[complex]:
        """Evenly along it, but for a stretch at each end."""
        count, first = max(int((self.length - 2 * clear) / gap), 2), min(clear / self.length, 0.4)
        return [self.at(first + (1 - 2 * first) * step / count) for step in range(count + 1)]


class Label(NamedTuple):
    middle: complex
    size: complex
    lines: Sequence[str]

    def covers(self, point: complex, margin: complex) -> bool:
        away, reach = point - self.middle, self.size / 2 + margin
        return abs(away.real) < reach.real and abs(away.imag) < reach.imag


class Canvas:
    """Stretches a map's own positions to fill the board. A map with none is laid out by its routes."""

    def __init__(self, given: Mapping[str, complex | None], links: Sequence[Link]) -> None:
        self.size = _SIZE * max(sqrt(len(given) / _CITIES_THAT_FIT), _LEAST_SCALE)
        placed = {name: point for name, point in given.items() if point is not None and cmath.isfinite(point)}
        self.is_to_scale = len(placed) == len(given) == len({*placed.values()})
        placed = placed if self.is_to_scale else _by_routes([*given], links)
        across, down = ([getattr(point, part) for point in placed.values()] for part in ("real", "imag"))
        self._least = complex(min(across), min(down))
        self._span = complex(max(across), max(down)) - self._least
        self.cities = {name: self.at(point) for name, point in placed.items()}
        if len(given) <= _MOST_TO_ARRANGE:
            self._part_crowded_cities()

    def at(self, point: complex) -> complex:
        away, room = point - self._least, self.size - 2 * _MARGIN
        across = away.real / self._span.real if self._span.real else 0.5
        down = away.imag / self._span.imag if self._span.imag else 0.5
        return _MARGIN + complex(across * room.real, down * room.imag)

    def _part_crowded_cities(self) -> None:
        for _, (one, other) in product(range(8), combinations(self.cities, 2)):
            if 0 < abs(away := self.cities[other] - self.cities[one]) < _NEAREST_CITIES:
                push = away / abs(away) * (_NEAREST_CITIES - abs(away)) / 2
                self.cities[one] -= push
                self.cities[other] += push


def curves(cities: Mapping[str, complex], lanes: Mapping[Link, int], given: Mapping[Link, float]) -> dict[Link, Curve]:
    """Each link is bent in turn, as little as will keep it clear of the others and of cities."""
    found = {link: Curve(cities[link[0]], cities[link[1]], given.get(link, 0)) for link in lanes}
    if len(found) > 2 * _MOST_TO_ARRANGE:
        return found
    points = {link: curve.points(13, 22) for link, curve in found.items()}

    def cost(link: Link, curve: Curve, near: Sequence[tuple[Sequence[complex], float]]) -> float:
        own = curve.points(13, 22)
        crowding = sum(max(room - min(abs(a - b) for b in other), 0) ** 2 for other, room in near for a in own)
        return abs(curve.bend) * curve.length + crowding * 0.4

    for _, link in product(range(2), [link for link in found if link not in given]):
        curve, half = found[link], LANE_WIDTH * lanes[link] / 2
        middle, reach = curve.at(0.5), curve.length / 2 + 30
        others = [(points[other], half + LANE_WIDTH * lanes[other] / 2 + 2) for other in found if other != link]
        others += [([point] * 2, half + 26) for name, point in cities.items() if name not in link]
        near = [(close, room) for line, room in others if (close := [at for at in line if abs(at - middle) < reach])]
        if cost(link, curve._replace(bend=0), near):
            found[link] = min((curve._replace(bend=bend) for bend in _BENDS), key=lambda one: cost(link, one, near))
            points[link] = found[link].points(13, 22)
    return found


def labels(canvas: Canvas, tracks: Sequence[Curve], sides: Mapping[str, str]) -> dict[str, Label]:
    """Each name goes where it covers least, on one line or two."""
    cities, found = canvas.cities, dict[str, Label]()
    if len(cities) > _MOST_TO_ARRANGE or len(tracks) > 4 * _MOST_TO_ARRANGE:
        return {
            name: _label(point, [name], SIDES.index(sides.get(name, "below")) / 4, 11) for name, point in cities.items()
        }
    dots = [point for track in tracks for point in track.points(7)]

    def cost(name: str, label: Label, close: Sequence[complex], others: Sequence[complex]) -> float:
        corner, away = label.middle - label.size / 2, abs(label.middle - cities[name])
        beyond = canvas.size - corner - label.size
        is_off = min(corner.real, corner.imag, beyond.real, beyond.imag) < 2
        overlaps = sum(label.covers(one.middle, one.size / 2 + 2 + 2j) for own, one in found.items() if own != name)
        return (
            12 * sum(label.covers(dot, 6 + 6j) for dot in close)
            + sum(200 * label.covers(city, 10 + 10j) + 16 * (abs(city - label.middle) < away + 8) for city in others)
            + 300 * overlaps
            + 500 * is_off
            + 5 * len(label.lines)
        )

    for _, (name, point) in product(range(2), cities.items()):
        close = [dot for dot in dots if abs(dot.real - point.real) < 125 and abs(dot.imag - point.imag) < 65]
        others = [city for city in cities.values() if 0 < abs(city - point) < 170]
        turns = [SIDES.index(sides[name]) / 4] if name in sides else [step / 16 for step in range(16)]
        ways = product({(name,), tuple(name.rsplit(" ", 1))}, turns, (11, 17, 25, 34))
        options = sorted((gap, turn, lines) for lines, turn, gap in ways)
        priced = ((gap, _label(point, lines, turn, gap)) for gap, turn, lines in options)
        found[name] = min(priced, key=lambda one: one[0] + cost(name, one[1], close, others))[1]
    return found


def smooth_outline(points: Sequence[complex]) -> str:
    """An SVG path that curves through them and closes."""
    ring = [points[-1], *points, *points[:2]]
    fours = zip(ring, ring[1:], ring[2:], ring[3:], strict=False)
    stretches = (f"C{_spelled(b + (c - a) / 6)} {_spelled(c - (d - b) / 6)} {_spelled(c)}" for a, b, c, d in fours)
    return f"M{_spelled(points[0])}{''.join(stretches)}Z"


def line_through(points: Sequence[complex]) -> str:
    return "M" + "L".join(map(_spelled, points))


def carriages(curve: Curve, count: int) -> list[tuple[complex, complex]]:
    """The two ends of each."""
    share = min(52 * count, max(curve.length - 28, curve.length / 2)) / curve.length
    return [*pairwise(curve.at((1 - share) / 2 + share * step / count) for step in range(count + 1))]


def _spelled(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def _label(city: complex, lines: Sequence[str], turn: float, gap: float) -> Label:
    width = max(sum(3.9 if c in "ilt. rf" else 10 if c.isupper() or c in "mw" else 7.2 for c in line) for line in lines)
    size, way = complex(width + 9, LINE_HEIGHT * len(lines) + 3), cmath.rect(1, turn * cmath.tau)
    across, down = (max(-1, min(1, part * 1.6)) for part in (way.real, way.imag))
    return Label(city + way * gap + complex(across * size.real, down * size.imag) / 2, size, lines)


def _by_routes(names: Sequence[str], links: Sequence[Link]) -> dict[str, complex]:
    """From a grid, routes pull cities together and cities push each other apart."""
    columns = ceil(sqrt(len(names)))
    points = {name: complex(at % columns, at // columns) + cmath.rect(0.1, at) for at, name in enumerate(names)}
    for step in range(120 if len(names) <= _MOST_TO_ARRANGE else 0):
        forces = {name: -0.03 * point for name, point in points.items()}
        pulls = [(a, b, abs(points[b] - points[a])) for a, b in links]
        pushes = [(a, b, -1 / (abs(points[b] - points[a]) ** 2 + 0.01)) for a, b in combinations(names, 2)]
        for a, b, strength in (*pulls, *pushes):
            forces[a] += (points[b] - points[a]) * strength
            forces[b] -= (points[b] - points[a]) * strength
        for name, force in forces.items():
            points[name] += force * min(1, (1 - step / 125) / (abs(force) or 1))
    return points
