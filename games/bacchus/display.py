"""The table of Bacchus: the columns as rows of initials, and a grid of nymphs by place and colour."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from enum import Enum, auto

from rich.cells import cell_len
from rich.console import RenderableType
from rich.text import Text

from cardforge import Card, Game, View

from ..display import Fitted, colored, labelled_rows, listed, named, player, plural
from ..phrases import Phrases
from .scoring import BACCHANALIAS, COLUMNS, group_size, worth

COLORS = ("blue", "pink", "green", "orange", "yellow")

_ROOM_FOR_LABEL_AND_COLUMN = 40  # of 80 columns
_KEY = "The end that moves comes first. b: blue, b*: with a head."


class _Cut(Enum):
    COLUMNS_BESIDE_THE_GRID = auto()
    NO_KEY = auto()


def render(game: Game, view: View) -> RenderableType:
    def draw(cuts: Collection[_Cut]) -> RenderableType:
        if view.result is not None:
            return labelled_rows([*_bacchanalias(view), *_players(game, view)])
        is_beside = _Cut.COLUMNS_BESIDE_THE_GRID in cuts
        shared = _side_by_side(view) if is_beside else [*_columns(view), *_bacchanalias(view)]
        key = [] if _Cut.NO_KEY in cuts else [("", Text(_KEY, "dim"))]
        return labelled_rows([*key, *shared, *_players(game, view), _own(view)])

    return Fitted(draw, _Cut, steady=True)


def _side_by_side(view: View) -> Iterator[tuple[str, Text]]:
    room = _ROOM_FOR_LABEL_AND_COLUMN - max(len("Bacchanalia 1"), cell_len(player(view, view.seat)))
    for number, (label, counts) in zip(COLUMNS, _bacchanalias(view), strict=True):
        column = Text("empty", "dim")
        if nymphs := view.zone(f"column_{number}").cards[::-1]:
            end = colored(nymphs[0].color, nymphs[0].color + "*" * nymphs[0].head)
            first, *others = (colored(nymph.color, nymph.color[0] + "*" * nymph.head) for nymph in nymphs)
            forms = listed([end, *others], " "), Text.assemble(end, " ", *others), Text.assemble(first, " ", *others)
            column = next((form for form in forms if form.cell_len <= room), forms[-1])
        yield label, Text.assemble(counts, (f" | col {number} ", "bold"), column)


def _columns(view: View) -> Iterator[tuple[str, Text]]:
    """The end comes first, so that the nymphs that can move line up."""
    for number in COLUMNS:
        nymphs = view.zone(f"column_{number}").cards[::-1]
        if nymphs:
            end = colored(nymphs[0].color, f"{nymphs[0].name:<12}")
            yield f"Column {number}", listed([end, *map(_initial, nymphs[1:])], " ")
        else:
            yield f"Column {number}", Text("empty", "dim")


def _initial(nymph: Card) -> Text:
    return colored(nymph.color, nymph.color[0] + ("*" if nymph.head else " "))


def _bacchanalias(view: View) -> Iterator[tuple[str, Text]]:
    gatherings = [view.zone(f"bacchanalia_{number}").cards for number in BACCHANALIAS]
    yield "", _by_color(lambda color: color)
    yield "Worth", _by_color(lambda color: worth(view, color))
    for number, nymphs in zip(BACCHANALIAS, gatherings, strict=True):
        yield f"Bacchanalia {number}", _counts(nymphs)


def _players(game: Game, view: View) -> Iterator[tuple[Text, Text]]:
    for seat in range(game.players):
        facts: list[Text | str] = [f"{view.scores[seat]:>3} pts"]
        if view.result is None:
            facts += [plural(view.var("satyrs", seat), "satyr").ljust(8), plural(view.zone("hand", seat).size, "card")]
        else:
            favourite = view.zone("favourite", seat)
            facts += [" favourite", *(colored(nymph.color) for nymph in favourite.cards or favourite.known)]
        yield named(view, seat), listed([_counts(view.zone("retinue", seat).cards), *facts], " ")


def _own(view: View) -> tuple[str, RenderableType]:
    hand = listed(card.name for card in view.zone("hand").cards)
    favourite = listed(colored(nymph.color) for nymph in view.zone("favourite").cards)
    parts = [hand, Text.assemble(("Favourite ", "bold"), favourite)]
    if numbers := view.var("still_to_send"):
        parts.append(Text.assemble(("Sending to ", "bold"), ", ".join(map(str, numbers))))
    return "Hand", Phrases(parts, "   ")


def _counts(nymphs: Sequence[Card]) -> Text:
    return _by_color(lambda color: group_size(color, nymphs) or ".")


def _by_color(cell: Callable[[str], object]) -> Text:
    return listed((colored(color, str(cell(color)).rjust(len(color))) for color in COLORS), " ")
