"""Draws one game: by its plugin's templates where it has them, and by the general ones elsewhere."""

from __future__ import annotations

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, Any

from cachetools import LRUCache
from markupsafe import Markup

from ...display.display import Display
from ...display.sorting import sorting_fields
from ...engine.cards import Card, face_of
from ...errors import PluginError
from ...game import Game, plugins_of
from ...plugins.failures import blaming
from ...ruleset.display import DisplayHints
from ...shell import harmless
from .assets import Assets
from .templates import at_template_lines, macros, macros_in

if TYPE_CHECKING:
    from .scene import Scene

PARTS = ("side", "seats", "centre", "mine")

_CARDS_KEPT = 1024
_ZONE_CHARACTERS_KEPT = 1_500_000

_log = logging.getLogger(__name__)


class Renderer:
    """Making one is slow, so the tables of a game share it. If a plugin's table fails, the general one stands in."""

    def __init__(self, game: Game, assets: Assets, hints: DisplayHints | None = None) -> None:
        self.game = game
        self.display = Display(game, hints)
        self.sorting_fields = cache(partial(sorting_fields, game))
        faces = self.display.faces
        pictures = {path for face in faces.values() for path in (face.icon, face.picture) if path}
        self.suited = {card.name: face for card, face in faces.items() if face.suit and len(face.rank) <= 2}
        like_players = [name for name in game.cards if re.search(r"\bP[1-9]", name)]
        things = "|".join([*map(re.escape, [*like_players, *self.suited]), r"P[1-9][0-9]?"])
        self.named_things = re.compile(rf"\b({things})\b")
        self.failure = ""
        self.helper: object
        self._images = {path: assets.add(path, path.suffix) for path in pictures}
        self._use_general_table()
        if table := plugins_of(game).browser_table:
            with self._standing_in():
                self.helper = table.helper and table.helper(game)
                own = {
                    kind: [path for path in table.files if path.suffix == kind] for kind in (".html", ".css", ".svg")
                }
                for path in own[".html"]:
                    self._macros |= macros_in(path)
                if "center" in self._macros:
                    raise PluginError("its macro 'center' is spelt 'centre'")
                self.style = assets.add(b"\n".join(path.read_bytes() for path in own[".css"]), ".css")
                self.drawings += Markup("".join(path.read_text(encoding="utf-8") for path in own[".svg"]))
                self.drawings += self._macros["drawings"](game, self.helper) if "drawings" in self._macros else ""

    def parts(self, scene: Scene) -> dict[str, str]:
        if self._macros:
            with self._standing_in():
                return {name: self._macros.get(name, _general(name))(scene) for name in PARTS}
        scene.drawn.clear()
        return {name: _general(name)(scene) for name in PARTS}

    def face(self, card: Card) -> Markup:
        if (card := face_of(card)) not in self._faces:
            own = Markup(self._macros["face"](card) if "face" in self._macros else "").strip()
            self._faces[card] = own or macros("faces.html").face(self.display.faces[card], self._images)
        return self._faces[card]

    def _card(self, card: Card | None, spot: object) -> Markup:
        return Markup(macros("faces.html").card(card, card and self.face(card), spot))

    def _chip(self, card: Card) -> Markup:
        return Markup(macros("faces.html").chip(self.display.faces[card], self._images))

    def _use_general_table(self) -> None:
        self.helper = None
        self.style = ""
        playing = {(face.rank, face.suit): face for face in self.display.faces.values() if face.rank}
        self.drawings = Markup(macros("faces.html").playing_cards(playing.values()))
        self._macros: dict[str, Any] = {}
        self._faces: dict[Card, Markup] = {}
        self.zones_drawn: LRUCache[object, Markup] = LRUCache(_ZONE_CHARACTERS_KEPT, len)
        self.card, self.chip = lru_cache(_CARDS_KEPT)(self._card), lru_cache(_CARDS_KEPT)(self._chip)

    @contextmanager
    def _standing_in(self) -> Iterator[None]:
        try:
            with blaming(f"the browser table of {self.game.name} failed"), at_template_lines():
                yield
        except PluginError as error:
            _log.warning("%s", harmless(str(error)))
            self.failure = str(error)
            self._use_general_table()


def _general(name: str) -> Any:
    return getattr(macros("general.html"), name)
