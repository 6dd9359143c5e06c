"""The table of a game that has no renderer: what is shared, a row for each player, and your own cards."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.table import Table
from rich.text import Text

from ...engine.wording import player_name, spell
from ...game import Game
from ...knowledge.view import View
from .card_text import grouped, in_a_row, tallied
from .rows import Flow, rows_of

_MOST_CARDS_LISTED = 20
_TOP_CARDS_LISTED = 3
_GAP = 3

_Row = tuple[str, RenderableType]


def sorting_fields(game: Game) -> list[str]:
    """The fields that gather cards into groups. One that a move asks for by name comes first."""
    cards = game.cards.values()
    fields = dict.fromkeys(field for card in cards for field in card._fields)
    picks = {name for action in game._ruleset.actions.values() for name in action.pick}
    shared = [
        field
        for field in fields
        if field != "help" and 1 < len({str(card._fields.get(field)) for card in cards}) <= len(cards) / 2
    ]
    return sorted(shared, key=lambda field: field not in picks)


class GeneralTable:
    def __init__(self, game: Game, view: View, sorted_by: str | None = None) -> None:
        self._game = game
        self._view = view
        self._layout = game._program.layout
        self._seats = range(game.players)
        self._sorted_by = sorted_by or next(iter(sorting_fields(game)), None)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        table = self._table(options.max_width, brief=False)
        if options.height is not None and len(rows_of(console, table)) > options.height:
            table = self._table(options.max_width, brief=True)
        yield table

    def _table(self, width: int, brief: bool) -> RenderableType:
        columns, below = self._columns(width, brief)
        shared = [*self._shared_zones(brief), *self._shared_variables()]
        parts = [Flow(shared)] * bool(shared) + [_grid(columns)]
        sections: list[RenderableType] = [*parts, *(_labelled(rows) for rows in (below, self._own_rows()) if rows)]
        spaced = [part for section in sections for part in (Text(), section)][1:]
        return Group(*(sections if brief else spaced))

    def _shared_zones(self, brief: bool) -> Iterator[Text]:
        for name, slots in self._layout.zone_slots.items():
            if slots.owner_of_seat is None and (zone := self._view.zone(name)).size:
                is_pile = self._layout.zones[slots.first].ordered and len(zone.cards) > 1
                cards = self._cards(name, self._view.seat, brief) or Text(_count(zone.size))
                yield _fact(name, cards.append(" (top)" if is_pile else "", "dim"))

    def _shared_variables(self) -> Iterator[Text]:
        for name in self._variables(per_player=False):
            value = self._value(name, self._view.seat)
            if value is True:
                yield Text(_label(name))
            elif words := self._spelled(name, value):
                yield _fact(name, Text(words))

    def _columns(self, width: int, brief: bool) -> tuple[dict[str, list[Text]], list[_Row]]:
        """A column for each fact. Those that would make the grid too wide get rows below it."""
        columns = {"": [Text(self._who(seat), "bold" if seat == self._view.seat else "") for seat in self._seats]}
        has_teams = len(set(self._layout.team_of_seat)) < self._game.players
        if any(self._view.scores):
            columns["team score" if has_teams else "score"] = [Text(str(score)) for score in self._view.scores]
        below: list[_Row] = []

        def add(label: str, cells: list[Text]) -> bool:
            widths = [_width(*column) for column in (*columns.items(), (label, cells))]
            if fits := sum(widths) + _GAP * len(columns) <= width:
                columns[label] = cells
            return fits

        def add_below(label: str, cells: list[Text]) -> None:
            below.extend((f"{player_name(seat)} {label}", cell) for seat, cell in enumerate(cells) if cell)

        def add_variable(name: str) -> None:
            cells = [Text(self._spelled(name, self._value(name, seat))) for seat in self._seats]
            owners = next(iter(self._layout.variable_slots[name].values())).owner_of_seat or ()
            label = f"team {_label(name)}" if len(set(owners)) < len(owners) else _label(name)
            if any(cells) and not add(label, cells):
                add_below(label, cells)

        names = list(self._variables(per_player=True))
        families = [name for name in names if None not in self._layout.variable_slots[name]]
        for name in names:
            if name not in families:
                add_variable(name)
        for name, slots in self._layout.zone_slots.items():
            sizes = [self._view.zone(name, seat).size for seat in self._seats]
            if slots.owner_of_seat is None or not any(sizes):
                continue
            counts = [Text(_count(size) if size else "") for size in sizes]
            faces = [Text() if self._is_private(name, seat) else self._cards(name, seat, brief) for seat in self._seats]
            cells = [cards or count for cards, count in zip(faces, counts, strict=True)]
            if not add(_label(name), cells):
                add_below(_label(name), faces if add(_label(name), counts) else cells)
        for name in families:
            add_variable(name)
        return columns, below

    def _own_rows(self) -> list[_Row]:
        rows: list[_Row] = []
        for name, slots in self._layout.zone_slots.items():
            if self._is_private(name, self._view.seat) and (cards := self._view.zone(name).cards):
                is_ordered = self._layout.zones[slots.of(self._view.seat)].ordered
                groups = [in_a_row(cards)] if is_ordered else grouped(cards, self._sorted_by, self._game.cards.values())
                rows.append((f"Your {_label(name)}", Flow(groups)))
        return rows

    def _is_private(self, name: str, seat: int) -> bool:
        slots = self._layout.zone_slots[name]
        viewers = self._layout.zones[slots.of(seat)].viewers
        is_own = slots.owner_of_seat is not None and seat == self._view.seat
        return is_own and seat in viewers and len(viewers) < self._game.players

    def _cards(self, name: str, seat: int, brief: bool) -> Text:
        """The faces that are seen or remembered there, if any."""
        zone = self._view.zone(name, seat)
        described = self._layout.zones[self._layout.zone_slots[name].of(seat)]
        if zone.cards and not described.ordered:
            return tallied(zone.cards)
        if len(zone.cards) > (2 * _TOP_CARDS_LISTED if brief else _MOST_CARDS_LISTED):
            return Text(f"{_count(zone.size)}, ending ").append(in_a_row(zone.cards[-_TOP_CARDS_LISTED:]))
        if described.memory_aid and 0 < len(zone.known) <= _MOST_CARDS_LISTED and not described.start:
            if len(zone.known) == zone.size:
                placed = [card for card in zone.places if card]
                is_in_order = described.ordered and len(placed) == zone.size
                return (in_a_row(placed) if is_in_order else tallied(sorted(zone.known))).append(" (hidden)", "dim")
            return Text(f"{_count(zone.size)}, with ").append(tallied(sorted(zone.known)))
        return in_a_row(zone.cards)

    def _variables(self, per_player: bool) -> Iterator[str]:
        for name in self._layout.shown_variables:
            if (next(iter(self._layout.variable_slots[name].values())).owner_of_seat is not None) == per_player:
                yield name

    def _value(self, name: str, seat: int) -> Any:
        by_key = {key: self._view.var(name, seat, key) for key in self._layout.variable_slots[name]}
        return by_key.get(None, by_key)

    def _spelled(self, name: str, value: Any) -> str:
        if isinstance(value, dict):
            entries = ((key, self._spelled(name, item)) for key, item in value.items())
            return ", ".join(f"{spell(key)}: {words}" for key, words in entries if words)
        is_blank = value is False or value in (None, (), [], "")
        return "" if is_blank else spell(value, name in self._game._program.player_variables)

    def _who(self, seat: int) -> str:
        teams, you = self._layout.team_of_seat, self._view.seat
        return player_name(seat) + (" (you)" if seat == you else " (partner)" if teams[seat] == teams[you] else "")


def _label(name: str) -> str:
    return name.replace("_", " ")


def _count(size: int) -> str:
    return f"{size} card{'' if size == 1 else 's'}"


def _fact(name: str, value: Text) -> Text:
    return Text.assemble((f"{_label(name)}: ", "dim"), value)


def _width(label: str, cells: list[Text]) -> int:
    return max(cell.cell_len for cell in (Text(label), *cells))


def _grid(columns: dict[str, list[Text]]) -> Table:
    grid = Table.grid(padding=(0, _GAP))
    for cells in columns.values():
        are_numbers = all(cell.plain.lstrip("-").isdecimal() for cell in cells if cell)
        grid.add_column(justify="right" if are_numbers else "left", overflow="fold")
    grid.add_row(*(Text(label, "dim") for label in columns))
    for row in zip(*columns.values(), strict=True):
        grid.add_row(*row)
    return grid


def _labelled(rows: list[_Row]) -> Table:
    grid = Table.grid(padding=(0, _GAP))
    grid.add_column(style="bold", overflow="fold")
    grid.add_column(overflow="fold")
    for label, content in rows:
        grid.add_row(Text(label), content)
    return grid
