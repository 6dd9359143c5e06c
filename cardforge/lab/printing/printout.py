"""The one page that holds all that is printed. It needs no other file and no network."""

import os
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from ...display.drawing.templates import STATIC
from ...display.rules import introduction, sections
from ...errors import CardforgeError
from ...game import ruleset_of
from ...saves.file import write_whole
from ..report.output_file import OutputFile
from .aid import aid_for
from .changes import Earlier, changes_in, contents_of
from .fitting import SMALLEST_POINTS, is_too_long
from .pack import TEMPLATES, Pack
from .sheets import grid_for

_OPENING = "<!DOCTYPE html>\n<!-- Cardforge cards to print -->\n"
_FOLDER = Path(__file__).with_name("templates")
_IN_THE_AID = ("Moves", "Scoring")


class Look(NamedTuple):
    size: str = "poker"
    has_bleed: bool = False
    has_backs: bool = True
    is_low_ink: bool = False


class Printout:
    """The page to print. With `earlier`, it has only what has changed since."""

    def __init__(self, pack: Pack, look: Look, earlier: Earlier | None = None) -> None:
        self.pack, self.game, self.look = pack, pack.game, look
        self.grid = grid_for(look.size, look.has_bleed)
        self.contents = contents_of(pack)
        self.changes = [*changes_in(pack.cards, earlier.contents, look.has_backs)] if earlier else None
        self.has_rules = not earlier or earlier.contents.rules_digest != self.contents.rules_digest
        cards = pack.cards
        if self.changes is not None:
            wanted = {change.name: change.to_print for change in self.changes}
            cards = [card._replace(copies=wanted[card.name]) for card in cards if wanted.get(card.name)]
        self.cards = cards
        copies, places = [card for card in cards for _ in range(card.copies)], self.grid.places
        self.count = len(copies)
        self.sheets = [copies[start : start + places] for start in range(0, self.count, places)]
        self.too_long = [card.name for card in cards if card.face and is_too_long(card.face, self.grid)]
        self.mistakes = [*dict.fromkeys([*pack.mistakes, *(earlier.mistakes if earlier else ())])]

    def html(self) -> str:
        script = _read(_FOLDER / "fit.js")
        page = TEMPLATES.page(
            "page.html",
            printout=self,
            style=Markup(self._style().replace("</", r"<\/")),
            script=Markup(script),
            script_digest=b64encode(sha256(script.encode()).digest()).decode(),
            smallest=SMALLEST_POINTS,
            players=ruleset_of(self.game).players,
            aid=aid_for(self.game),
            introduction=introduction(self.game),
            rules=[one for one in sections(self.game) if isinstance(one.body, str) or one.heading not in _IN_THE_AID],
        )
        # A quotation mark in a ruleset's text has been escaped, so this finds only attributes.
        return _OPENING + re.sub(r"(?<=\s)data-style(?==[\"'])", "style", page) + "\n"

    def write(self, path: Path) -> None:
        """It replaces only another such page, and only once the new one is whole."""
        OutputFile(path, _OPENING)
        content, target = self.html().encode(errors="replace"), Path(os.path.realpath(path))
        try:
            if path.is_file():
                write_whole(target, content)
            else:
                path.write_bytes(content)
        except OSError as error:
            raise CardforgeError(f"cannot write {path}: {error.strerror}") from None

    def _style(self) -> str:
        sheets = [_read(STATIC / "faces.css"), _read(_FOLDER / "vectors.css")]
        sheets += [self.pack.artwork.style.decode("utf-8-sig", "replace")]
        sheets += [_read(_FOLDER / "page.css"), _read(_FOLDER / "low-ink.css") if self.look.is_low_ink else ""]
        return "\n".join([*sheets, self.pack.pictures.style("".join(card.html for card in self.cards))])


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
