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

from ..display import COLOR_STYLES, Fitted, labelled_rows, listed, player
from .market import Market, by_artist

_COLORS = ("blue", "pink", "green", "red", "yellow")


class _Cut(Enum):
    SYMBOLS_RUN_ON = auto()
    NO_UNSEEN = auto()
    NO_WORTH = auto()


def render(game: Game, view: View) -> RenderableType:
    rarest_first = Market(game).rarest_first
    styles = {artist: COLOR_STYLES[color] for artist, color in zip(rarest_first, cycle(_COLORS))}
    symbols = [Text(card.name, styles[card.artist]) for card in _unlisted_symbols(view)]

    def draw(cuts: Collection[_Cut]) -> RenderableType:
        parts: list[RenderableType] = [_heading(view), _market(game, view, styles, cuts)]
        if symbols:
            names = listed(symbols, ", ") if _Cut.SYMBOLS_RUN_ON in cuts else Columns(symbols, padding=(0, 3))
            parts.append(labelled_rows([("Your symbols", names)]))
        return Group(*parts)

    return Fitted(draw, _Cut)


def _heading(view: View) -> Text:
    if view.result is not None:
        return Text("The game is over.", "bold")
    stage = "adding cards" if view.var("ranked") else f"to {view.var('limit')} face up"
    extra = ", ".join(card.artist for card in view.zone("extra").cards)
    return Text.assemble(
        (f"Round {view.var('round')} of 4", "bold"), f", {stage}. Ties go to the left. Extra card: {extra}"
    )


def _market(game: Game, view: View, styles: Mapping[str, str], cuts: Collection[_Cut]) -> Table:
    table = Table(box=None, padding=(0, 1), pad_edge=False)
    table.add_column(style="bold", overflow="fold")
    for heading in (*styles, "Down", "Hand", "Money"):
        table.add_column(Text(heading, styles.get(heading, "")), justify="right", overflow="fold")

    def add_row(label: str, cells: Mapping[str, object], *more: int, style: str = "") -> None:
        texts = (Text(str(cells.get(artist) or ".")) for artist in styles)
        table.add_row(Text(label), *texts, *map(str, more), style=style)

    seats = range(game.players)
    for seat in seats:
        sizes = (view.zone(zone, seat).size for zone in ("face_down", "hand"))
        add_row(player(view, seat), _gallery(view, seat), *sizes, view.scores[seat])
    artists = Market(game).artists(view)
    add_row("Face up", {one.name: one.face_up for one in artists}, style="bold")
    if _Cut.NO_WORTH not in cuts:
        add_row("Worth", {one.name: one.worth for one in artists})
    add_row("Pays" if view.var("ranked") else "Would pay", {one.name: one.pays for one in artists})
    if _Cut.NO_UNSEEN not in cuts:
        add_row("Unseen", {one.name: one.unseen for one in artists})
    add_row("You hold", by_artist(view.zone("hand").cards), style="bold")
    return table


def _gallery(view: View, seat: int) -> dict[str, str]:
    up, down = (by_artist(view.zone(zone, seat).cards) for zone in ("gallery", "face_down"))
    return {artist: f"{up[artist]}+{down[artist]}" if down[artist] else str(up[artist]) for artist in up + down}


def _unlisted_symbols(view: View) -> list[Card]:
    """The symbol cards in hand, unless the list of moves is about to name them all."""
    held = [card for card in view.zone("hand").cards if card.symbol != "none"]
    offered = {move.picks.get("card") for move in view.moves()}
    return [] if offered.issuperset(held) else held
