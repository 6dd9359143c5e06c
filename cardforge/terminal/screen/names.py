"""Puts people's names and colours into the game's own words."""

import re
from collections.abc import Container, Sequence
from typing import Self

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from ...display.colors import PLAYER_COLORS
from ...engine.wording import player_name
from ...game import Game
from ...knowledge.view import View, with_labels
from ...saves.history import Seat
from ...session.seating import colors_of

_WIDEST_ON_A_TABLE = 10
_PLAYER = re.compile(r"\b(P\d+)\b")


class Names:
    """A card that is called P1 keeps its name."""

    def __init__(self, names: Sequence[str], styles: Sequence[str], cards: Container[str] = ()) -> None:
        self.all, self._styles = list(names), list(styles)
        self._seats = {name: seat for seat in range(len(names)) if (name := player_name(seat)) not in cards}

    @classmethod
    def of(cls, game: Game, seats: Sequence[Seat]) -> Self:
        names = [seat.name or player_name(number) for number, seat in enumerate(seats)]
        return cls(names, [PLAYER_COLORS[color].style for color in colors_of(seats)], game.cards)

    def __getitem__(self, seat: int) -> Text:
        return Text.assemble((self.all[seat], self._styles[seat]))

    def put_in(self, text: str, style: str = "") -> Text:
        pieces = (self[self._seats[piece]] if piece in self._seats else piece for piece in _PLAYER.split(text))
        return Text.assemble(*pieces, style=style)

    def taken_out(self, typed: str) -> str:
        """As the game would write it, with P2 for that player's name or the start of it."""
        for seat, name in sorted(enumerate(self.all), key=lambda one: -len(one[1])):
            typed = re.sub(rf"(?i)(?<![^\s,]){re.escape(name)}(?![^\s,])", player_name(seat), typed)

        def one_begun(word: re.Match[str]) -> str:
            begun = [seat for seat, name in enumerate(self.all) if name.casefold().startswith(word[0].casefold())]
            return player_name(begun[0]) if len(begun) == 1 else word[0]

        return re.sub(r"[^\s,]{3,}", one_begun, typed)

    def label(self, view: View) -> View:
        """For a renderer. If two names would be cut to the same, they end in their seats' numbers."""
        cut = [_shortened(name, ".") for name in self.all]
        names = [_shortened(self.all[n], f".{n + 1}") if cut.count(name) > 1 else name for n, name in enumerate(cut)]
        return with_labels(view, names, self._styles)


def _shortened(name: str, end: str) -> str:
    if cell_len(name) <= _WIDEST_ON_A_TABLE:
        return name
    return set_cell_size(name, _WIDEST_ON_A_TABLE - len(end)).rstrip() + end
