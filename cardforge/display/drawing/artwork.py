"""Draws a game's cards: by its plugin's templates where it has them, and by the hints elsewhere."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from markupsafe import Markup

from ...engine.cards import Card, face_of
from ...errors import PluginError
from ...game import plugins_of
from ..display import Display
from .templates import Templates


class Artwork:
    """The HTML and styles of one game's cards. `images` has the address of each picture."""

    def __init__(self, display: Display, templates: Templates, images: Mapping[Path, str]) -> None:
        self._display, self._templates, self._images = display, templates, images
        self._general = templates.macros("faces.html")
        self._faces: dict[Card, Markup] = {}
        playing = {(face.rank, face.suit): face for face in display.faces.values() if face.rank}
        self.drawings = Markup(self._general.playing_cards(playing.values()))
        self.helper: object = None
        self.macros: dict[str, Any] = {}
        self.style = b""

    def add_plugins(self) -> None:
        """Takes on the plugin's helper, macros, style sheets and drawings, any of which may fail."""
        game = self._display.game
        if table := plugins_of(game).browser_table:
            self.helper = table.helper and table.helper(game)
            own = {kind: [path for path in table.files if path.suffix == kind] for kind in (".html", ".css", ".svg")}
            for path in own[".html"]:
                self.macros |= self._templates.macros_in(path)
            if "center" in self.macros:
                raise PluginError("its macro 'center' is spelt 'centre'")
            self.style = b"\n".join(path.read_bytes() for path in own[".css"])
            self.drawings += Markup("".join(path.read_text(encoding="utf-8") for path in own[".svg"]))
            self.drawings += self.macros["drawings"](game, self.helper) if "drawings" in self.macros else ""

    def own_face(self, card: Card) -> Markup:
        """What the plugin draws for it, if anything."""
        return Markup(self.macros["face"](card) if "face" in self.macros else "").strip()

    def face(self, card: Card) -> Markup:
        if (card := face_of(card)) not in self._faces:
            self._faces[card] = self.own_face(card) or self._general.face(self._display.faces[card], self._images)
        return self._faces[card]

    def card(self, card: Card | None, spot: object = "") -> Markup:
        """Its face in a frame, or a back for None."""
        return Markup(self._general.card(card, card and self.face(card), spot))

    def chip(self, card: Card) -> Markup:
        return Markup(self._general.chip(self._display.faces[card], self._images))
