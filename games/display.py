"""Pieces that the games' table displays share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Generic, TypeVar

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.segment import Segment
from rich.table import Table
from rich.text import Text

from cardforge import Card, View

_Cut = TypeVar("_Cut")
_Line = TypeVar("_Line")

_ROWS_AROUND_THE_TABLE = 11  # the heading, the news, the moves and the prompt

# Each can be read on a light and on a dark background. A colour is always named as well.
COLOR_STYLES = {
    "red": "red",
    "blue": "dodger_blue1",
    "green": "green",
    "yellow": "gold3",
    "orange": "dark_orange",
    "purple": "medium_purple",
    "pink": "hot_pink",
    "white": "black on white",
    "black": "white on black",
}


def player(view: View, seat: int) -> str:
    return view.names[seat] + (" (you)" if seat == view.seat else "")


def named(view: View, seat: int) -> Text:
    """As `player`, in the player's colour."""
    return Text.assemble((view.names[seat], view.colors[seat]), " (you)" if seat == view.seat else "", style="bold")


def colored(color: str, text: str | None = None) -> Text:
    return Text(color if text is None else text, COLOR_STYLES.get(color, ""))


def listed(items: Iterable[Text | str], separator: str = "  ", empty: str = "none") -> Text:
    texts = [Text(item) if isinstance(item, str) else item for item in items]
    return Text(separator).join(texts) if texts else Text(empty, "dim")


def counted(cards: Iterable[Card], label: Callable[[Card], Text]) -> Text:
    """Such as `3 red  1 blue`, the most numerous first."""
    return listed(Text.assemble(f"{count} ", label(card)) for card, count in Counter(cards).most_common())


def plural(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def fitted(draw: Callable[[Collection[_Cut]], list[_Line]], cuts: Sequence[_Cut], height: int | None) -> list[_Line]:
    """Makes the cuts in order until the lines fit, and then takes back each that turns out not to be needed."""
    made: list[_Cut] = []
    lines = draw(made)
    if height is None:
        return lines
    saving: list[_Cut] = []
    for cut in cuts:
        if len(lines) <= height:
            break
        made.append(cut)
        before, lines = len(lines), draw(made)
        saving += [cut] if len(lines) < before else []
    for cut in reversed(saving[:-1]):
        if len(lines) < height and len(fuller := draw([other for other in made if other != cut])) <= height:
            made.remove(cut)
            lines = fuller
    return lines


class Fitted(Generic[_Cut]):
    """What `draw(cuts made)` gives, with no more of the cuts than the height that it is printed in calls for.

    `steady` is for cuts that move things about: it plans for the busiest screen, so that they do not come and go.
    """

    def __init__(
        self, draw: Callable[[Collection[_Cut]], RenderableType], cuts: Iterable[_Cut], steady: bool = False
    ) -> None:
        self._draw, self._cuts, self._steady = draw, list(cuts), steady

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        def lines(cuts: Collection[_Cut]) -> list[list[Segment]]:
            return console.render_lines(self._draw(cuts), options.reset_height(), pad=False, new_lines=True)

        height = options.height
        if height is not None and self._steady:
            height = min(height, options.size.height - _ROWS_AROUND_THE_TABLE)
        for line in fitted(lines, self._cuts, height):
            yield from line


def labelled_rows(rows: Iterable[tuple[str | Text, RenderableType]]) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold", no_wrap=True)
    grid.add_column(overflow="fold")
    for label, content in rows:
        grid.add_row(Text.assemble(label), content)
    return grid
