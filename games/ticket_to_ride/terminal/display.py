"""The table of Ticket to Ride: the map above short lists where there is room, and fuller lists where there is not."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import zip_longest

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.text import Text

from cardforge import Game, View

from ...display import fitted
from ...phrases import Row, lines_of, wrapped
from ..europe import is_european, stations_left
from ..plan import Plan
from .cuts import Cut
from .lists import Lists
from .map_drawing import NoMapError, TooDenseError, draw_map, fit_map
from .map_layout import Layout
from .marks import STATION, key_to_tags
from .players import Players

_LOOKS = ("city NAME", "path A B")
_PANEL_WIDTH = 23
_WITH_A_MAP = {Cut.SHORT_NAMES_IN_CLAIMS, Cut.ONE_LINE_OF_CLAIMS, Cut.SHORT_NAMES_IN_WAYS, Cut.TAGS_IN_WAYS}
_FOR_A_MAP = (Cut.SHORT_CARDS, Cut.SETTLED_TICKETS_COUNTED, Cut.ONE_LINE_A_WAY, Cut.NO_WAYS)


def render(game: Game, view: View) -> RenderableType:
    return _Table(game, view)


class _Table:
    def __init__(self, game: Game, view: View) -> None:
        self._game, self._view = game, view
        self._plan = Plan(game, view)
        self._lists = Lists(game, view, self._plan)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        players = Players(self._game, self._view, options.ascii_only)
        try:
            yield from self._with_map(console, options, players)
        except NoMapError as error:
            note, width = self._note(error, options), options.max_width

            def draw(cuts: Collection[Cut]) -> list[Text]:
                is_left_out = Cut.NO_NOTE in cuts or self._view.result is not None
                notes = [] if is_left_out else [Row("Look", [Text(note, "dim")])]
                if Cut.ROUTES_AFTER_FACTS not in cuts:
                    return lines_of(console, [*notes, *players.labelled(cuts), *self._lists.own(cuts)], width)
                above = [line for row in players.run_on(cuts) for line in wrapped(console, row, width)]
                return [*above, *lines_of(console, [*notes, *self._lists.own(cuts)], width)]

            yield from fitted(draw, list(Cut), options.height)

    def _note(self, error: NoMapError, options: ConsoleOptions) -> str:
        try:
            if isinstance(error, TooDenseError):
                fit_map(self._game, options.max_width, options.size.height - 3)
                return "Type 'map' for the board, or 'city NAME' or 'path A B' for a part."
        except NoMapError as still:
            error = still
        return f"{', '.join(_LOOKS)}. No map: {error}."

    def _with_map(self, console: Console, options: ConsoleOptions, players: Players) -> list[Text]:
        """The players go beside the map on a wide screen, and under it on a tall one."""
        width, height = options.max_width, options.height or options.size.height
        try:
            return self._arranged(console, options, players, width - _PANEL_WIDTH - 1, height)
        except TooDenseError:
            return self._arranged(console, options, players, width, height)

    def _arranged(
        self, console: Console, options: ConsoleOptions, players: Players, width: int, height: int
    ) -> list[Text]:
        has_panel = width < options.max_width
        usual = options.size.height // 2 + 1
        fit_map(self._game, width, usual)

        def draw(cuts: Collection[Cut]) -> list[Text]:
            cuts = {*_WITH_A_MAP, *cuts}
            figures = () if has_panel else players.under_a_map()
            key = [] if has_panel else wrapped(console, Row("", _dim(*key_to_tags(self._game), *_LOOKS), "  "), width)
            return [*key, *lines_of(console, [*figures, *self._lists.own(cuts)], options.max_width)]

        # The map keeps one size from turn to turn where it can, and shrinks two rows at a time.
        error = TooDenseError()
        for cuts in (_FOR_A_MAP[:1], _FOR_A_MAP[:-1], _FOR_A_MAP):
            below = fitted(draw, cuts, height - usual)
            lacking = max(usual + len(below) - height, 0)
            try:
                layout = fit_map(self._game, width, usual - lacking - lacking % 2)
                return [*self._map(console, layout, options, players, has_panel), *below]
            except TooDenseError as too_dense:
                error = too_dense
        raise error

    def _map(
        self, console: Console, layout: Layout, options: ConsoleOptions, players: Players, has_panel: bool
    ) -> list[Text]:
        if has_panel and layout.height < 2 * self._game.players:
            raise TooDenseError
        rows = draw_map(self._game, self._view, self._plan, layout, options.ascii_only)
        if not has_panel:
            return rows
        panel = self._panel(console, players, layout.height)
        return [
            Text.assemble(row, " " * (layout.width + 1 - row.cell_len), beside)
            for row, beside in zip_longest(rows, panel, fillvalue=Text())
        ]

    def _panel(self, console: Console, players: Players, height: int) -> list[Text]:
        key = Row("", _dim(*key_to_tags(self._game), *_LOOKS), "  ")
        notes = wrapped(console, key, _PANEL_WIDTH)
        is_roomy = 3 * len(players.seats) + len(notes) <= height
        rows = [row for seat in players.seats for row in self._player(players, seat, is_roomy)]
        rows = [*rows, *_dim("") * (len(rows) + len(notes) < height), *notes][:height]
        for row in rows:
            row.truncate(_PANEL_WIDTH)
        return rows

    def _player(self, players: Players, seat: int, is_roomy: bool) -> Iterator[Text]:
        points, trains, cards, tickets, *_, path = players.facts(seat)
        top = Text.assemble(players.mark(seat), " ", players.name(seat), " ")
        yield top + (points if top.cell_len + len(points) <= _PANEL_WIDTH else points.split()[0])
        yield Text(f"  {trains}, {cards}")
        if is_roomy:
            if is_european(self._game):
                tickets = f"{tickets.replace('ticket', 'tkt')}, {stations_left(self._game, self._view, seat)}{STATION}"
            yield Text(f"  {tickets}, {path.removeprefix('longest ')}")


def _dim(*texts: str) -> list[Text]:
    return [Text(text, "dim") for text in texts]
