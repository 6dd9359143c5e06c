"""Puts the cities on a grid of characters, nudged so that the lines between them miss the other names."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

Cell = tuple[int, int]
Link = tuple[str, str]

_PASSES = 4
_MOST_INK = 0.6
_EVENNESS = 0.3  # how far cities are drawn from their true places towards an even spread
_NUDGES = ((-1, 0), (1, 0), (0, -1), (0, 1), (-3, 0), (3, 0), (-2, -1), (2, -1), (-2, 1), (2, 1))
_NAME_ON_NAME = 400
_LINE_ON_NAME = 12
_LINE_ON_LINE = 2
_CELL_SHORT = 8
_LEAST_CELLS = 3


class Site(NamedTuple):
    city: str
    width: int
    x: float
    y: float


class Layout(NamedTuple):
    width: int
    height: int
    centres: dict[str, Cell]
    names: dict[str, list[Cell]]
    lines: dict[Link, list[Cell]]
    """The cells of each line that no name covers."""


@lru_cache(maxsize=16)
def lay_out(sites: tuple[Site, ...], links: tuple[Link, ...], width: int, height: int) -> Layout | None:
    """None if the lines would fill the grid, or if two names would touch, or would hide a line."""
    grid = _Grid(sites, links, width, height)
    if sum(len(grid.line_cells(*link)) for link in links) > _MOST_INK * width * height:
        return None
    for _ in range(_PASSES):
        if not sum(grid.nudge(site.city) for site in sites):
            break
    names = {site.city: grid.name_cells(site.city) for site in sites}
    covered = {cell for cells in names.values() for cell in cells}
    lines = {(a, b): [cell for cell in grid.line_cells(a, b) if cell not in covered] for a, b in links}
    is_legible = all(lines.values()) and all(grid.names_near(cell) == 1 for cell in covered)
    return Layout(width, height, grid.centres, names, lines) if is_legible else None


@lru_cache(maxsize=4096)
def _steps(across: int, down: int) -> list[Cell]:
    """A straight line from (0, 0), without its ends."""
    count = max(abs(across), abs(down))
    return [(round(across * step / count), round(down * step / count)) for step in range(1, count)]


class _Grid:
    """Counts the names and lines on each cell. Cells go by number, row after row, which is far quicker than by pair."""

    def __init__(self, sites: Sequence[Site], links: Sequence[Link], width: int, height: int) -> None:
        self._widths = {site.city: site.width for site in sites}
        margin = max(self._widths.values()) // 2
        self._columns, self._rows = range(margin, width - margin), range(height)
        self._row_length = width + 2  # a name's blanks may be just off the grid
        columns = _spread([site.x for site in sites], self._columns)
        rows = _spread([site.y for site in sites], self._rows)
        self._homes = {site.city: (x, y) for site, x, y in zip(sites, columns, rows, strict=True)}
        self._links = {city: [link for link in links if city in link] for city in self._widths}
        self.centres = dict(self._homes)
        self._names = [0] * (self._row_length * height)
        self._lines = [0] * (self._row_length * height)
        for city in self._widths:
            self._count(city, [link for link in self._links[city] if link[0] == city], +1)

    def name_cells(self, city: str) -> list[Cell]:
        (x, y), width = self.centres[city], self._widths[city]
        return [(x - width // 2 + offset, y) for offset in range(width)]

    def line_cells(self, a: str, b: str) -> list[Cell]:
        (x, y), (to_x, to_y) = self.centres[a], self.centres[b]
        return [(x + across, y + down) for across, down in _steps(to_x - x, to_y - y)]

    def names_near(self, cell: Cell) -> int:
        """How many are on the cell or right beside it."""
        return self._names[self._number(*cell)]

    def nudge(self, city: str) -> bool:
        """Moves the city to the best place nearby, and tells whether that is a new one."""
        self._count(city, self._links[city], -1)
        x, y = before = self.centres[city]
        nearby = [(x + across, y + down) for across, down in _NUDGES]
        places = [before, *(cell for cell in nearby if cell[0] in self._columns and cell[1] in self._rows)]
        least, best = inf, before
        for place in places:
            if (cost := self._cost_at(city, place, least)) < least:
                least, best = cost, place
        self.centres[city] = best
        self._count(city, self._links[city], +1)
        return best != before

    def _count(self, city: str, links: Sequence[Link], change: int) -> None:
        for number in self._name_with_blanks(city):
            self._names[number] += change
        for link in links:
            start, steps = self._line(link)
            for step in steps:
                self._lines[start + step] += change

    def _number(self, x: int, y: int) -> int:
        return y * self._row_length + x + 1

    def _name_with_blanks(self, city: str) -> range:
        (x, y), width = self.centres[city], self._widths[city]
        first = self._number(x - width // 2, y)
        return range(first - 1, first + width + 1)

    def _line(self, link: Link) -> tuple[int, list[int]]:
        """The cell that a line starts from, and how far from that each of its cells is."""
        (x, y), (to_x, to_y) = self.centres[link[0]], self.centres[link[1]]
        return self._number(x, y), _clear_steps(to_x - x, to_y - y, self._row_length)

    def _cost_at(self, city: str, place: Cell, enough: float) -> float:
        """Stops counting at `enough`."""
        self.centres[city] = place
        (x, y), (home_x, home_y) = place, self._homes[city]
        names, lines = self._names, self._lines
        crowding, straying = 0, ((x - home_x) / 3) ** 2 + (y - home_y) ** 2
        for number in self._name_with_blanks(city):
            crowding += _NAME_ON_NAME * names[number] + _LINE_ON_NAME * lines[number]
        own: set[int] = set()
        for link in self._links[city]:
            if straying + crowding >= enough:
                break
            start, steps = self._line(link)
            if len(steps) < _LEAST_CELLS:
                crowding += _CELL_SHORT * (_LEAST_CELLS - len(steps)) ** 2
            for step in steps:
                number = start + step
                if names[number] or lines[number] or number in own:
                    crowding += _LINE_ON_NAME * names[number] + _LINE_ON_LINE * (lines[number] + (number in own))
                own.add(number)
        return straying + crowding


@lru_cache(maxsize=4096)
def _clear_steps(across: int, down: int, row_length: int) -> list[int]:
    """A line's cells, less those under its own two names."""
    return [
        y * row_length + x
        for x, y in _steps(across, down)
        if (y != 0 or abs(x) > 2) and (y != down or abs(x - across) > 2)
    ]


def _spread(values: Sequence[float], room: range) -> list[int]:
    ordered = sorted(set(values))
    if len(ordered) == 1:
        return [room[len(room) // 2]] * len(values)
    low, high = ordered[0] / 2, ordered[-1] / 2  # halved, so that their difference cannot overflow
    shares = (
        (1 - _EVENNESS) * (value / 2 - low) / (high - low or 1)
        + _EVENNESS * bisect_left(ordered, value) / (len(ordered) - 1)
        for value in values
    )
    return [room[round(share * (len(room) - 1))] for share in shares]
