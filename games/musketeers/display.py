"""The table of Musketeers: the Guard, and a row of Pay cards for each player."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from cardforge import Card, Game, View

from ..display import colored, labelled_rows, listed, named, plural
from ..phrases import Phrases
from .pay import PLACES, earnings

_MARKER_COLORS = {"gem": "green", "prison": "red"}
_PLACE_WIDTH = len("1: 10-4 Prison")


def render(game: Game, view: View) -> RenderableType:
    return labelled_rows(_rows(game, view))


def _rows(game: Game, view: View) -> Iterator[tuple[str | Text, RenderableType]]:
    if view.result is None:
        yield from _guards(game, view)
    if view.zone("pay").size:
        for seat in range(game.players):
            yield named(view, seat), listed([*_places(view, seat), ", ".join(_facts(view, seat))])
    elif view.var("round") > 1:
        yield "Silver", Phrases(Text.assemble(named(view, seat), f" {score}") for seat, score in enumerate(view.scores))
    if view.result is None:
        yield "Hand", listed(card.name for card in view.zone("hand").cards)
        if not view.zone("pay").size:
            yield "", Text("7-3 is a card of value 7 with 3 swords, which break ties.", "dim")


def _guards(game: Game, view: View) -> Iterator[tuple[str, RenderableType]]:
    for guard in view.zone("guard").cards:
        facts = [Text(f"Guard {guard.strength}", "bold"), Text.assemble("In the centre: ", _centre(view))]
        if target := game.options["target"]:
            facts.append(Text(f"Target {target}"))
        yield f"Fight {view.var('fight')}/9", listed(facts, "   ")
    if strengths := sorted(guard.strength for guard in view.zone("guards").known):
        yield "Guards left", listed(map(str, strengths), " ")


def _centre(view: View) -> Text:
    held = Counter(marker.kind for marker in view.zone("centre").cards)
    return listed((colored(color, plural(held[kind], kind.title())) for kind, color in _MARKER_COLORS.items()), ", ")


def _places(view: View, seat: int) -> Iterator[Text]:
    for place, card in zip(PLACES, _pay_cards(view, seat), strict=True):
        markers = view.zone(f"marker_{place}", seat).cards
        text = listed([f"{place}: {card or '?'}", *map(_marker, markers)], " ")
        text.align("left", _PLACE_WIDTH)
        yield text


def _pay_cards(view: View, seat: int) -> Sequence[Card | None]:
    """Another player's are face down until they are shown, all three together."""
    pay = view.zone("pay", seat)
    faces = sorted(pay.cards or pay.known)
    return faces if len(faces) == len(PLACES) else [None] * len(PLACES)


def _marker(marker: Card) -> Text:
    return colored(_MARKER_COLORS[marker.kind], marker.kind.title())


def _facts(view: View, seat: int) -> Iterator[str]:
    if view.result is None and seat == view.seat:
        pay = zip(PLACES, view.zone("pay").cards, strict=True)
        yield f"worth {sum(earnings(card, view.zone(f'marker_{place}').cards) for place, card in pay)}"
    if view.result is not None or view.var("round") > 1:
        yield f"{view.scores[seat]} silver"
