"""The table of a game that has no renderer: what is shared, a row for each player, and your own cards."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.table import Table
from rich.text import Text

from ...display.hints import hints_of, zone_hints, zone_label
from ...display.marks import Marks
from ...display.sorting import sorting_fields
from ...display.values import Values
from ...engine.wording import counted, label
from ...errors import Problems
from ...game import Game, program_of
from ...knowledge.view import View
from .card_text import card_text, grouped, in_a_row, tallied
from .names import Names
from .rows import Flow, labelled, rows_of
from .spread import spread

_MOST_CARDS_LISTED = 20
_TOP_CARDS_LISTED = 3
_GAP = 3

_Row = tuple[str, RenderableType]


@lru_cache(maxsize=1)
def _values_and_marks(game: Game) -> tuple[Values, Marks]:
    return Values(game, hints_of(game), Problems()), Marks(game, hints_of(game), Problems())


class GeneralTable:
    """A table that suits any ruleset. It is drawn from the game's spec and a view, and nothing else."""

    def __init__(self, game: Game, view: View, sorted_by: str | None = None) -> None:
        self._game = game
        self._view = view
        self._spec = game.spec
        self._names = Names(view.names, view.colors, game.cards)
        self._hints = hints_of(game)
        self._layout = program_of(game).layout
        self._values, self._marks = _values_and_marks(game)
        self._computed = [*self._values.computed(view)]
        self._seats = range(game.players)
        self._sorted_by = sorted_by or next(iter(sorting_fields(game)), None)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        table = self._table(options.max_width, brief=False)
        if options.height is not None and len(rows_of(console, table)) > options.height:
            table = self._table(options.max_width, brief=True)
        yield table

    def _table(self, width: int, brief: bool) -> RenderableType:
        columns, below = self._columns(width, brief)
        below[:0] = self._spread_rows()
        for index in self._layout.zone_names if self._layout.hinted_fields else ():
            if totals := self._marks.totals(self._view, index):
                below.append(
                    (self._names.put_in(f"Hints, {self._layout.zones[index].title}").plain, Text("; ".join(totals)))
                )
        shared = [*self._shared_zones(brief), *self._shared_variables()]
        parts = [Flow(shared)] * bool(shared) + [_grid(columns)] * (len(columns) > 1 or self._game.players > 1)
        sections: list[RenderableType] = [
            *parts,
            *(labelled(rows, "bold", _GAP) for rows in (below, self._own_rows()) if rows),
        ]
        spaced = [part for section in sections for part in (Text(), section)][1:]
        return Group(*(sections if brief else spaced))

    def _shared_zones(self, brief: bool) -> Iterator[Text]:
        for name, described in self._spec.zones.items():
            is_listed = described["per"] == "table" and self._label(name) and not self._has_its_own_row(name)
            if is_listed and (zone := self._view.zone(name)).size:
                if {card.name for card in zone.cards} == {self._label(name)}:
                    yield card_text(zone.cards[0]).append(f" x{zone.size}")
                    continue
                is_pile = described["ordered"] and len({*zone.cards}) > 1 and self._shape(name) in (None, "pile")
                cards = self._cards(name, self._view.seat, brief) or Text(counted(zone.size, "card"))
                yield _fact(self._label(name), cards.append(" (top)" if is_pile else "", "dim"))

    def _shared_variables(self) -> Iterator[Text]:
        for name in self._variables(per_player=False):
            if not self._spec.vars[name]["keys"] and self._view.var(name) is True:
                yield Text(label(name))
            elif words := self._values.spelled(self._view, name, None):
                yield _fact(name, self._names.put_in(words))
        for value in self._computed:
            if value.seat is None:
                yield _fact(value.label, self._names.put_in(value.text)) if value.text else Text(value.label)

    def _columns(self, width: int, brief: bool) -> tuple[dict[str, list[Text]], list[_Row]]:
        """A column for each fact. Those that would make the grid too wide get rows below it."""
        columns = {"": [self._who(seat) for seat in self._seats]}
        has_teams = len(set(self._spec.teams)) < self._game.players
        if any(self._view.scores):
            columns["team score" if has_teams else "score"] = [Text(str(score)) for score in self._view.scores]
        below: list[_Row] = []

        def add(heading: str, cells: list[Text]) -> bool:
            widths = [_width(*column) for column in (*columns.items(), (heading, cells))]
            if fits := sum(widths) + _GAP * len(columns) <= width:
                columns[heading] = cells
            return fits

        def add_below(heading: str, cells: list[Text]) -> None:
            below.extend((f"{self._view.names[seat]} {heading}", cell) for seat, cell in enumerate(cells) if cell)

        def add_variable(name: str) -> None:
            cells = [self._names.put_in(self._values.spelled(self._view, name, seat)) for seat in self._seats]
            heading = f"team {label(name)}" if has_teams and self._spec.vars[name]["per"] == "team" else label(name)
            if any(cells) and not add(heading, cells):
                add_below(heading, cells)

        names = list(self._variables(per_player=True))
        families = [name for name in names if self._spec.vars[name]["keys"]]
        for name in names:
            if name not in families:
                add_variable(name)
        for name, described in self._spec.zones.items():
            sizes = [self._view.zone(name, seat).size for seat in self._seats]
            if described["per"] == "table" or self._has_its_own_row(name) or not any(sizes):
                continue
            if not (heading := self._label(name)):
                continue
            counts = [Text(counted(size, "card") if size else "") for size in sizes]
            faces = [Text() if self._is_private(name, seat) else self._cards(name, seat, brief) for seat in self._seats]
            cells = [cards or count for cards, count in zip(faces, counts, strict=True)]
            if not add(heading, cells):
                add_below(heading, faces if add(heading, counts) else cells)
        for name in families:
            add_variable(name)
        by_seat = {(value.label, value.seat): value.text or "yes" for value in self._computed if value.seat is not None}
        for heading in dict.fromkeys(heading for heading, _ in by_seat):
            if not add(
                heading, cells := [self._names.put_in(by_seat.get((heading, seat), "")) for seat in self._seats]
            ):
                add_below(heading, cells)
        return columns, below

    def _own_rows(self) -> list[_Row]:
        rows: list[_Row] = []
        for name, described in self._spec.zones.items():
            is_listed = self._is_private(name, self._view.seat) and not self._has_its_own_row(name)
            if is_listed and (cards := self._view.zone(name).cards):
                is_ordered = described["ordered"]
                groups = [in_a_row(cards)] if is_ordered else grouped(cards, self._sorted_by, self._game.cards.values())
                rows.append((f"Your {self._label(name) or label(name)}", Flow(groups)))
        return rows

    def _has_its_own_row(self, name: str) -> bool:
        """Whether there is more to say of each card than its name."""
        described = self._spec.zones[name]
        may_be_hinted = self._layout.hinted_fields and described["ordered"] and described["seen_by"] == "others"
        is_hinted = self._layout.hinted_fields and any(self._view.zone(name, seat).possible for seat in self._seats)
        return bool(described["in_play"] or described["face_up"] == "flipped" or may_be_hinted or is_hinted)

    def _spread_rows(self) -> Iterator[_Row]:
        for name in filter(self._has_its_own_row, self._spec.zones):
            slots = self._layout.zone_slots[name]
            for owner in slots.owners if self._label(name) else ():
                whose = (
                    ""
                    if owner is None
                    else "Your "
                    if slots.of(self._view.seat) == slots.of(owner)
                    else f"{self._view.names[owner]} "
                )
                yield (
                    whose + self._label(name),
                    Flow(spread(self._view, self._layout, self._marks, slots.of(owner or 0)), "  "),
                )

    def _is_private(self, name: str, seat: int) -> bool:
        described, teams = self._spec.zones[name], self._spec.teams
        is_for_a_team = described["seen_by"] == "team" or described["per"] == "team"
        has_outsiders = len(set(teams) if is_for_a_team else teams) > 1
        return seat == self._view.seat and described["seen_by"] in ("owner", "team") and has_outsiders

    def _cards(self, name: str, seat: int, brief: bool) -> Text:
        """The faces that are seen or remembered there, if any."""
        zone, described = self._view.zone(name, seat), self._spec.zones[name]
        if described["face_up"] and len(zone.cards) < zone.size:
            return Text(f"{counted(zone.size, 'card')}, ending ").append(in_a_row(zone.cards))
        if zone.cards and (not described["ordered"] or len({*zone.cards}) == 1 or self._shape(name) == "stacks"):
            return tallied(zone.cards)
        if len(zone.cards) > (2 * _TOP_CARDS_LISTED if brief else _MOST_CARDS_LISTED):
            return Text(f"{counted(zone.size, 'card')}, ending ").append(in_a_row(zone.cards[-_TOP_CARDS_LISTED:]))
        if described["memory_aid"] and 0 < len(zone.known) <= _MOST_CARDS_LISTED:
            if len(zone.known) == zone.size:
                placed = [card for card in zone.places if card]
                is_in_order = described["ordered"] and len(placed) == zone.size
                return (in_a_row(placed) if is_in_order else tallied(sorted(zone.known))).append(" (hidden)", "dim")
            return Text(f"{counted(zone.size, 'card')}, with ").append(tallied(sorted(zone.known)))
        return in_a_row(zone.cards)

    def _variables(self, per_player: bool) -> Iterator[str]:
        return (name for name in self._values.variables if (self._spec.vars[name]["per"] != "table") == per_player)

    def _label(self, name: str) -> str:
        """A zone's, which is empty if the hints keep it off the table."""
        families = self._layout.zone_families.items()
        family, key = next((one, key) for one, members in families for key in members if members[key] == name)
        return zone_label(self._hints, family, key, name)

    def _shape(self, name: str) -> str | None:
        return zone_hints(self._hints, self._layout.zones[self._layout.zone_slots[name].first].family).as_

    def _who(self, seat: int) -> Text:
        teams, you = self._spec.teams, self._view.seat
        role = " (you)" if seat == you else " (partner)" if teams[seat] == teams[you] else ""
        return Text.assemble(self._names[seat], role, style="bold" if seat == you else "")


def _fact(name: str, value: Text) -> Text:
    return Text.assemble((f"{label(name)}: ", "dim"), value)


def _width(heading: str, cells: list[Text]) -> int:
    return max(cell.cell_len for cell in (Text(heading), *cells))


def _grid(columns: dict[str, list[Text]]) -> Table:
    grid = Table.grid(padding=(0, _GAP))
    for cells in columns.values():
        are_numbers = all(cell.plain.lstrip("-").isdecimal() for cell in cells if cell)
        grid.add_column(justify="right" if are_numbers else "left", overflow="fold")
    grid.add_row(*(Text(heading, "dim") for heading in columns))
    for row in zip(*columns.values(), strict=True):
        grid.add_row(*row)
    return grid
