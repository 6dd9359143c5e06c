"""Puts people's names, and small cards, into the game's own words."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup, escape

from ...engine.wording import player_name
from .renderer import Renderer
from .templates import macros

_RUN = re.compile(r"(?<![\w-])([a-z][\w-]*)(?:, \1(?![\w-]))+")


class Sitter(NamedTuple):
    """Whoever has a seat."""

    name: str
    status: str = ""
    """`bot`, `free` or `away`, if any of them."""


class Words:
    def __init__(self, renderer: Renderer, sitters: Sequence[Sitter]) -> None:
        self._renderer = renderer
        self.names = tuple(sitter.name for sitter in sitters)
        self._seats = {
            name: seat for seat in range(len(sitters)) if (name := player_name(seat)) not in renderer.game.cards
        }

    @cached_property
    def initials(self) -> list[str]:
        """What marks each player's things, beside their colour. If two would be alike, all are numbers."""
        letters = [name[1:] if name in self._seats else name[0].upper()[0] for name in self.names]
        return letters if len({*letters}) == len(letters) else [str(seat + 1) for seat in range(len(letters))]

    def plain(self, text: str) -> str:
        """To be read aloud, or put in an attribute."""

        def spoken(found: re.Match[str]) -> str:
            if found[0] in self._seats:
                return self.names[self._seats[found[0]]]
            return face.name if (face := self._renderer.suited.get(found[0])) else found[0]

        return self._renderer.named_things.sub(spoken, text)

    def html(self, text: str) -> Markup:
        pieces = self._renderer.named_things.split(_RUN.sub(_counted, text))
        return Markup().join(self._thing(piece) if at % 2 else piece for at, piece in enumerate(pieces))

    def _thing(self, name: str) -> Markup:
        if name in self._seats:
            return Markup(macros("faces.html").who(self._seats[name], self.names[self._seats[name]]))
        return macros("faces.html").small_card(face) if (face := self._renderer.suited.get(name)) else escape(name)


def _counted(run: re.Match[str]) -> str:
    """Such as `3 red`, for `red, red, red`."""
    return f"{run[0].count(',') + 1} {run[1]}"
