"""The table of Masters Gallery: a column for each artist, and a row for each gallery."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from enum import Enum, auto
from itertools import cycle

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from cardforge import Card, Game, View

from ..display import COLOR_STYLES, Fitted, labelled_rows, listed, named
from .last_sale import Sale, last_sale
from .market import PLACES, Market
from .ranking import by_artist

_COLORS = ("blue", "pink", "green", "red", "yellow")
_ROOM_FOR_ARTISTS = 35  # letters in all their names, beyond which 80 columns leave only one space between them


class _Cut(Enum):
    SYMBOLS_RUN_ON = auto()
    NO_UNSEEN = auto()
    NO_WORTH = auto()


class _Grid:
    """A column for each artist, and then some more."""

    def __init__(self, corner: str, styles: Mapping[str, str], *more: str) -> None:
        self._artists = list(styles)
        self.table = Table(box=None, padding=(0, 1, 0, 0), pad_edge=False)
        self.table.add_column(corner, style="bold", no_wrap=True)
        is_roomy = sum(map(len, styles)) <= _ROOM_FOR_ARTISTS
        for heading in (*styles, *more):
            text = Text(" " * is_roomy + heading, styles.get(heading, ""))
            self.table.add_column(text, justify="right", overflow="fold")

    def add_row(self, label: str | Text, cells: Mapping[str, object], *more: int, style: str = "") -> None:
        texts = (Text(str(cells.get(artist) or ".")) for artist in self._artists)
        self.table.add_row(Text.assemble(label), *texts, *map(str, more), style=style)


def render(game: Game, view: View) -> RenderableType:
    rarest_first = Market(game).rarest_first
    styles = {artist: COLOR_STYLES[color] for artist, color in zip(rarest_first, cycle(_COLORS))}
    if view.result is not None:
        return _final_round(view, last_sale(game, view), styles)
    symbols = [Text(card.name, styles[card.artist]) for card in _unlisted_symbols(view)]

    def draw(cuts: Collection[_Cut]) -> RenderableType:
        parts: list[RenderableType] = [_heading(view), _market(game, view, styles, cuts)]
        if symbols:
            names = listed(symbols, ", ") if _Cut.SYMBOLS_RUN_ON in cuts else Columns(symbols, padding=(0, 3))
            parts.append(labelled_rows([("Your symbols", names)]))
        return Group(*parts)

    return Fitted(draw, _Cut)


def _heading(view: View) -> Text:
    stage = "adding cards" if view.var("ranked") else f"to {view.var('limit')} face up"
    extra = ", ".join(card.artist for card in view.zone("extra").cards)
    return Text.assemble(
        (f"Round {view.var('round')} of 4", "bold"), f", {stage}. Ties go to the left. Extra card: {extra}"
    )


def _market(game: Game, view: View, styles: Mapping[str, str], cuts: Collection[_Cut]) -> Table:
    grid = _Grid("", styles, "Down", "Hand", "Money")
    add_row = grid.add_row
    seats = range(game.players)
    for seat in seats:
        sizes = (view.zone(zone, seat).size for zone in ("face_down", "hand"))
        add_row(named(view, seat), _gallery(view, seat), *sizes, view.scores[seat])
    artists = Market(game).artists(view)
    add_row("Face up", {one.name: one.face_up for one in artists}, style="bold")
    if _Cut.NO_WORTH not in cuts:
        add_row("Worth", {one.name: one.worth for one in artists})
    add_row("Pays" if view.var("ranked") else "Would pay", {one.name: one.pays for one in artists})
    if _Cut.NO_UNSEEN not in cuts:
        add_row("Unseen", {one.name: one.unseen for one in artists})
    add_row("You hold", by_artist(view.zone("hand").cards), style="bold")
    return grid.table


def _final_round(view: View, sale: Sale, styles: Mapping[str, str]) -> Table:
    grid = _Grid(f"Round {view.var('round')}", styles, "Earned")
    ranks = {artist: f"{PLACES[place]} " for place, artist in enumerate(sale.ranked)}
    grid.add_row("Rank (on show)", {artist: f"{ranks.get(artist, '')}({sale.counted[artist]})" for artist in styles})
    grid.add_row("A card pays", sale.prices, style="bold")
    for seat, gallery in enumerate(sale.galleries):
        grid.add_row(named(view, seat), gallery, sale.earnings[seat])
    return grid.table


def _gallery(view: View, seat: int) -> dict[str, str]:
    up, down = (by_artist(view.zone(zone, seat).cards) for zone in ("gallery", "face_down"))
    return {artist: f"{up[artist]}+{down[artist]}" if down[artist] else str(up[artist]) for artist in up + down}


def _unlisted_symbols(view: View) -> list[Card]:
    """The symbol cards in hand, unless the list of moves is about to name them all."""
    held = [card for card in view.zone("hand").cards if card.symbol != "none"]
    offered = {move.picks.get("card") for move in view.moves()}
    return [] if offered.issuperset(held) else held
