"""Draws the map in characters: a coloured line with a tag for each open route, and its owner's mark for each other."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import cycle, groupby
from math import inf, isfinite, sqrt
from operator import itemgetter

from rich.text import Text

from cardforge import Game, View

from ..cities import city_codes
from ..europe import station_owners
from ..plan import Plan
from .map_layout import Cell, Layout, Link, Site, lay_out
from .marks import STATION, Ink, line_style, owner_mark, owner_style, tag

_BLANK = (" ", "dim")  # in the style of most lines, so that a row has far fewer runs to print
_MOST_CITIES = 150
_LEAST_CELLS_A_LINK = 16
_BRAILLE_BLANK = 0x2800
_BRAILLE_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
_UPPER_DOTS, _LOWER_DOTS = 0x1B, 0xE4


class NoMapError(Exception):
    """Says why the map cannot be drawn."""


class TooDenseError(NoMapError):
    def __init__(self) -> None:
        super().__init__("it is too dense for this window")


def fit_map(game: Game, width: int, height: int) -> Layout:
    """A small map is not stretched over a large screen."""
    cities, routes = game.data["atlas"]["cities"], game.data["atlas"]["routes"]
    if unplaced := [city["name"] for city in cities if not all(axis in city and isfinite(city[axis]) for axis in "xy")]:
        raise NoMapError("its cities have no positions" if unplaced[1:] else f"{unplaced[0]} has no position")
    if len(cities) > _MOST_CITIES:
        raise NoMapError("it has too many cities")
    links = tuple(dict.fromkeys((min(route["a"], route["b"]), max(route["a"], route["b"])) for route in routes))
    size = max(len(links), len(cities))
    height = min(height, round(4 * sqrt(size)) + 1)
    width = min(width, round(20 * sqrt(size)))
    sites = tuple(Site(city["name"], len(city_codes(game)[city["name"]]), city["x"], city["y"]) for city in cities)
    has_room = height >= 1.9 * sqrt(size) and width >= 7 * sqrt(size) and width * height >= _LEAST_CELLS_A_LINK * size
    if not has_room or (layout := lay_out(sites, links, width, height)) is None:
        raise TooDenseError
    return layout


def draw_map(game: Game, view: View, plan: Plan, layout: Layout, ascii_only: bool) -> list[Text]:
    """Routes that the plan wants get brackets, and the cities of its tickets stand out."""
    choices, wanted, goals = plan.open_by_link, plan.wanted, plan.goals
    marks: dict[Link, list[Ink]] = {}
    for seat in range(game.players):
        for route in view.zone("routes", seat).cards:
            marks.setdefault(route.link, []).append(owner_mark(view, seat, ascii_only))
    sheet = _Sheet(layout, ascii_only)
    for link in sorted(choices.keys() - marks.keys(), key=lambda link: link in wanted):
        styles = map(line_style, choices[link])
        sheet.trace(link, [f"bold {style.removeprefix('dim')}" if link in wanted else style for style in styles])
    for city, code in city_codes(game).items():
        sheet.write(layout.names[city], [(letter, "bold reverse" if city in goals else "bold") for letter in code])
    for link in sorted(marks, key=lambda link: -len(layout.lines[link])):
        sheet.mark(link, marks[link])
    for city, seat in station_owners(game, view).items():
        sheet.beside(city, [(STATION, f"bold {owner_style(view, seat)}"), owner_mark(view, seat, ascii_only)])
    for link in sorted(choices, key=lambda link: (len(layout.lines[link]), link)):
        inks = list(tag(choices[link]))
        if link not in wanted or not sheet.tag(link, [("[", "bold"), *inks, ("]", "bold")]):
            sheet.tag(link, inks)
    return sheet.rows()


class _Sheet:
    def __init__(self, layout: Layout, ascii_only: bool) -> None:
        self._layout = layout
        self._ascii_only = ascii_only
        self._ink: dict[Cell, Ink] = {}
        self._dots: dict[Cell, int] = {}
        self._written: set[Cell] = set()
        self._marked: set[Cell] = set()
        self._traffic = Counter(cell for cells in layout.lines.values() for cell in cells)

    def trace(self, link: Link, styles: Sequence[str]) -> None:
        """A cell is two dots across and four down. The colours of a double each have a part of its line."""
        (x, y), (to_x, to_y) = (self._layout.centres[city] for city in link)
        across, down = 2 * (to_x - x), 4 * (to_y - y)
        count = max(abs(across), abs(down))
        for step in range(count):
            column, side = divmod(2 * x + 1 + across * step // count, 2)
            row, level = divmod(4 * y + 2 + down * step // count, 4)
            style = styles[step * len(styles) // count]
            dots = self._dots[column, row] = self._dots.get((column, row), 0) | _BRAILLE_DOTS[side][level]
            self._ink[column, row] = (_ascii_dots(dots) if self._ascii_only else chr(_BRAILLE_BLANK + dots)), style

    def write(self, cells: Sequence[Cell], inks: Sequence[Ink]) -> None:
        self._ink.update(zip(cells, inks, strict=True))
        self._written.update(cells)

    def beside(self, city: str, inks: Sequence[Ink]) -> None:
        """Writes next to a city's name, on the side where it hides least."""
        (left, y), (right, _) = self._layout.names[city][0], self._layout.names[city][-1]
        starts = (right + 1, y), (left - len(inks), y), (left, y + 1), (left, y - 1)
        places = [[(x + step, row) for step in range(len(inks))] for x, row in starts]
        width, height = self._layout.width, self._layout.height
        clear = [cells for cells in places if self._written.isdisjoint(cells)]
        if inside := [cells for cells in clear if all(0 <= x < width and 0 <= y < height for x, y in cells)]:
            self.write(min(inside, key=lambda cells: (cells[0][1] != y, len(self._marked.intersection(cells)))), inks)

    def mark(self, link: Link, marks: Sequence[Ink]) -> None:
        """The owners of a double take turns along its line."""
        cells = self._layout.lines[link]
        self._ink.update(zip(cells, cycle(marks), strict=False))
        self._marked.update(cells)

    def tag(self, link: Link, inks: Sequence[Ink]) -> bool:
        """Writes on the line, as near to its middle and as clear of all else as can be, if there is room at all."""
        line = self._layout.lines[link]
        own, least, best = set(line), inf, list[Cell]()
        for index, (x, y) in enumerate(line):
            for left in range(max(x - len(inks) + 1, 0), min(x, self._layout.width - len(inks)) + 1):
                if (cost := abs(index - (len(line) - 1) / 2) + abs(left + (len(inks) - 1) / 2 - x)) > least:
                    continue
                cells = [(column, y) for column in range(left, left + len(inks))]
                if self._written.isdisjoint(cells):
                    cost += 12 * (((left - 1, y) in self._written) + ((left + len(inks), y) in self._written))
                    cost += sum(6 * (self._traffic[cell] - (cell in own)) for cell in cells)
                    cost += 40 * (own <= set(cells) and not self._marked.isdisjoint(own))
                    least, best = min((least, best), (cost, cells))
            if index > len(line) / 2 and least < 2:
                break
        if best:
            self.write(best, inks)
        return bool(best)

    def rows(self) -> list[Text]:
        rows = []
        for y in range(self._layout.height):
            inks = [self._ink.get((x, y), _BLANK) for x in range(self._layout.width)]
            runs = groupby(inks, key=itemgetter(1))
            rows.append(Text.assemble(*(("".join(map(itemgetter(0), run)), style) for style, run in runs)))
            rows[-1].rstrip()
        return rows


def _ascii_dots(dots: int) -> str:
    return "." if not dots & _UPPER_DOTS else "'" if not dots & _LOWER_DOTS else ":" if dots.bit_count() > 2 else "-"
