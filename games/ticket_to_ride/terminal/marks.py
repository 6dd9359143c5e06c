"""The marks and colours that stand for routes and their owners. A colour only repeats what a mark or a word says."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rich.text import Text

from cardforge import Card, Game, View

from ...display import COLOR_STYLES
from ..europe import ferry_locomotives, is_european, is_tunnel

Ink = tuple[str, str]
"""A character and its style."""

STATION = "@"

_MARKS = "x+=%~"
_OWNER_STYLES = ("steel_blue", "dark_cyan", "magenta", "indian_red", "dark_goldenrod")
# A line has no background, so white and black are the nearest greys that show on both light and dark screens.
_LINE_STYLES = COLOR_STYLES | {"white": "grey74", "black": "grey35", "grey": "dim"}


def key_to_tags(game: Game) -> list[str]:
    european = ["^: tunnel", "*: loco", f"{STATION}: station"] if is_european(game) else []
    return ["3ry: 3 red or yellow", "3k: black", "3: grey", "[3]: on your way", *european]


def owner_style(view: View, seat: int) -> str:
    return view.colors[seat] or _OWNER_STYLES[seat]


def owner_mark(view: View, seat: int, ascii_only: bool) -> Ink:
    return _MARKS[seat] if seat != view.seat else "#" if ascii_only else "\u2588", owner_style(view, seat)


def line_style(route: Card) -> str:
    return _LINE_STYLES.get(route.color, "dim")


def kind_in_words(route: Card) -> str:
    """As the route's name ends: ` tunnel`, ` ferry 2L` or nothing."""
    locomotives = ferry_locomotives(route)
    return " tunnel" * is_tunnel(route) + f" ferry {locomotives}L" * bool(locomotives)


def tag_text(routes: Sequence[Card]) -> Text:
    return Text.assemble(*tag(routes))


def tag(routes: Sequence[Card]) -> Iterator[Ink]:
    """Such as `3ry` or `2^`. Grey has a letter, `-`, only beside another colour."""
    kinds: dict[tuple[int, str], dict[str, None]] = {}
    for route in routes:
        kinds.setdefault((route.length, "^" * is_tunnel(route) + "*" * ferry_locomotives(route)), {})[route.color] = (
            None
        )
    for at, (length, marks) in enumerate(sorted(kinds)):
        yield from ((digit, "") for digit in f"{'/' if at else ''}{length}")
        colors = [*kinds[length, marks]]
        for color in colors if colors != ["grey"] else ():
            yield {"black": "k", "grey": "-"}.get(color, color[0]), COLOR_STYLES.get(color, "")
        yield from ((mark, "") for mark in marks)
