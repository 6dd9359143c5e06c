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
from ...display.drawing.artwork import Artwork
from ...display.sorting import sorting_fields
from ...engine.cards import Card
from ...errors import PluginError
from ...game import Game
from ...plugins.failures import blaming
from ...ruleset.display import DisplayHints
from ...shell import harmless
from .assets import Assets
from .templates import TEMPLATES, macros

if TYPE_CHECKING:
    from .scene import Scene

PARTS = ("side", "seats", "centre", "mine")

_CARDS_KEPT = 1024
_ZONE_CHARACTERS_KEPT = 1_500_000

_log = logging.getLogger(__name__)


class Renderer:
    """What draws the tables of one game.

    Making one is slow, so the tables of a game share it. If a plugin's table fails, the general one stands in.
    """

    def __init__(self, game: Game, assets: Assets, hints: DisplayHints | None = None) -> None:
        self.game = game
        self.display = Display(game, hints)
        self.sorting_fields = cache(partial(sorting_fields, game))
        faces = self.display.faces
        self.suited = {card.name: face for card, face in faces.items() if face.suit and len(face.rank) <= 2}
        like_players = [name for name in game.cards if re.search(r"\bP[1-9]", name)]
        things = "|".join([*map(re.escape, [*like_players, *self.suited]), r"P[1-9][0-9]?"])
        self.named_things = re.compile(rf"\b({things})\b")
        self.failure = ""
        self._images = {path: assets.add(path, path.suffix) for path in self.display.pictures}
        self._use_general_table()
        with self._standing_in():
            self._artwork.add_plugins()
        self.style = assets.add(self._artwork.style, ".css") if self._artwork.style else ""

    @property
    def helper(self) -> object:
        return self._artwork.helper

    @property
    def drawings(self) -> Markup:
        return self._artwork.drawings

    def parts(self, scene: Scene) -> dict[str, str]:
        if own := self._artwork.macros:
            with self._standing_in():
                return {name: own.get(name, _general(name))(scene) for name in PARTS}
        scene.drawn.clear()
        return {name: _general(name)(scene) for name in PARTS}

    def face(self, card: Card) -> Markup:
        return self._artwork.face(card)

    def _use_general_table(self) -> None:
        self._artwork = Artwork(self.display, TEMPLATES, self._images)
        self.style = ""
        self.zones_drawn: LRUCache[object, Markup] = LRUCache(_ZONE_CHARACTERS_KEPT, len)
        self.card, self.chip = lru_cache(_CARDS_KEPT)(self._artwork.card), lru_cache(_CARDS_KEPT)(self._artwork.chip)

    @contextmanager
    def _standing_in(self) -> Iterator[None]:
        try:
            with blaming(f"the browser table of {self.game.name} failed"), TEMPLATES.at_their_lines():
                yield
        except PluginError as error:
            _log.warning("%s", harmless(str(error)))
            self.failure = str(error)
            self._use_general_table()


def _general(name: str) -> Any:
    return getattr(macros("general.html"), name)
