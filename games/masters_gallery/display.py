"""The table of Masters Gallery: a column for each artist, and a row for each gallery."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import Enum, auto
from itertools import cycle

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from cardforge import Card, Game, View

from ..display import COLOR_STYLES, Fitted, labelled_rows, listed, player
from .ranking import rank_artists

_COLORS = ("blue", "pink", "green", "red", "yellow")


class _Cut(Enum):
    SYMBOLS_RUN_ON = auto()
    NO_UNSEEN = auto()
    NO_WORTH = auto()


def render(game: Game, view: View) -> RenderableType:
    rarest_first = sorted(game.data["artists"], key=_in_game(game).__getitem__)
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
    face_up = [*view.zone("extra").cards, *(card for seat in seats for card in view.zone("gallery", seat).cards)]
    in_play, hand = [*face_up, *view.zone("face_down").cards], view.zone("hand").cards
    worth = {artist: view.var("tokens", key=artist) + view.var("awards", key=artist) for artist in styles}
    add_row("Face up", _by_artist(face_up), style="bold")
    if _Cut.NO_WORTH not in cuts:
        add_row("Worth", worth)
    if view.var("ranked"):
        add_row("Pays", {artist: worth[artist] for artist in view.var("ranked")})
    else:
        add_row("Would pay", _forecast(game, in_play, worth))
    if _Cut.NO_UNSEEN not in cuts:
        add_row("Unseen", _in_game(game) - _by_artist([*in_play, *hand, *view.zone("discard").cards]))
    add_row("You hold", _by_artist(hand), style="bold")
    return table


def _gallery(view: View, seat: int) -> dict[str, str]:
    up, down = (_by_artist(view.zone(zone, seat).cards) for zone in ("gallery", "face_down"))
    return {artist: f"{up[artist]}+{down[artist]}" if down[artist] else str(up[artist]) for artist in up + down}


def _forecast(game: Game, cards: Sequence[Card], worth: Mapping[str, int]) -> dict[str, int]:
    """What a card of each artist would pay if the round ended with these cards."""
    ranking = rank_artists(cards, game.data["artists"], game.data["cards_in_game"])
    return {artist: worth[artist] + token for artist, token in zip(ranking, game.data["token_values"], strict=False)}


def _unlisted_symbols(view: View) -> list[Card]:
    """The symbol cards in hand, unless the list of moves is about to name them all."""
    held = [card for card in view.zone("hand").cards if card.symbol != "none"]
    offered = {move.picks.get("card") for move in view.moves()}
    return [] if offered.issuperset(held) else held


def _in_game(game: Game) -> Counter[str]:
    return Counter(dict(zip(game.data["artists"], game.data["cards_in_game"], strict=True)))


def _by_artist(cards: Iterable[Card]) -> Counter[str]:
    return Counter(card.artist for card in cards)
