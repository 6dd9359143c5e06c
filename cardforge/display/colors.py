"""Colours by name."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ..errors import Problems
from ..ruleset.schema import Text, Word

NAMED = {
    "red": "#c9332c",
    "blue": "#2270c2",
    "green": "#2c8039",
    "orange": "#f08424",
    "purple": "#9a4bb0",
    "yellow": "#f4c220",
    "pink": "#ee82b2",
    "teal": "#1b7c80",
    "brown": "#85562d",
    "black": "#34343c",
    "grey": "#a3a19b",
    "white": "#f1ede2",
}


class PlayerColor(NamedTuple):
    code: str
    """Paler than the cards' colour of that name, so that a claimed route is not taken for a free one."""
    style: str
    """For a terminal, light or dark."""


PLAYER_COLORS = {
    "teal": PlayerColor("#4fe3dd", "dark_cyan"),
    "red": PlayerColor("#ff8a94", "indian_red"),
    "green": PlayerColor("#c4e04b", "chartreuse4"),
    "purple": PlayerColor("#b3a6ff", "slate_blue1"),
    "orange": PlayerColor("#ffc48a", "orange3"),
    "grey": PlayerColor("#e2e2e2", "grey54"),
    "blue": PlayerColor("#8cc4ff", "steel_blue"),
    "pink": PlayerColor("#f2a6ef", "orchid"),
    "yellow": PlayerColor("#fff08a", "dark_goldenrod"),
}
SPARE = [NAMED[name] for name in ("blue", "red", "green", "purple", "orange", "teal", "brown", "pink", "black")]
_CODE = re.compile("#[0-9a-f]{6}", re.IGNORECASE)
_DARK_INK_FROM = 0.19
"""The luminance above which dark letters stand out more than white ones."""


class Palette:
    """A word that names no colour gets the next spare one, and keeps it."""

    def __init__(self, own: Mapping[Word, Text], problems: Problems) -> None:
        self._known = NAMED | {"gray": NAMED["grey"]}
        self._spares_used = 0
        for name, code in own.items():
            if _CODE.fullmatch(code) or code in NAMED:
                self._known[name.casefold()] = NAMED.get(code, str(code))
            else:
                problems.add(code, f"write a colour as '#rrggbb', in quotes, or as one of: {', '.join(NAMED)}")

    def code(self, word: str) -> str:
        if _CODE.fullmatch(word):
            return word
        if word.casefold() not in self._known:
            self._known[word.casefold()] = SPARE[self._spares_used % len(SPARE)]
            self._spares_used += 1
        return self._known[word.casefold()]


def ink_on(code: str) -> str:
    """The colour for letters on this one."""
    red, green, blue = (((level / 255 + 0.055) / 1.055) ** 2.4 for level in bytes.fromhex(code[1:]))
    return "#120d08" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > _DARK_INK_FROM else "#ffffff"
