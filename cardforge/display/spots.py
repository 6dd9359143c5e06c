"""The things on a table that can be clicked, and which part of a move each stands for."""

from __future__ import annotations

from typing import NamedTuple

from ..engine.cards import fields_of
from ..engine.moves import PickKind
from ..errors import UnreadableMove
from ..moves.builder import NextPick, Token
from .display import Display


class Spot(NamedTuple):
    """A `seat`, a `zone`, a `card` at a place in a zone, or a button: for a `token`, or for a whole `move`."""

    kind: str
    number: int = 0
    """The seat, the zone's index, or the move's place among the legal ones."""
    place: int = 0
    text: str = ""
    """The card's text, unless it is face down; or a token's action and the token."""

    def __str__(self) -> str:
        return f"{self.kind} {self.number} {self.place} {self.text}"

    @staticmethod
    def read(written: str) -> Spot:
        try:
            kind, number, place, text = written.split(" ", 3)
            return Spot(kind, int(number), int(place), text)
        except ValueError:
            raise UnreadableMove("That is nothing on this table.") from None

    @staticmethod
    def button(action: str, token: Token) -> Spot:
        return Spot("token", text=f"{action} {token.kind} {token}")


class Meanings:
    """What one seat's clicks stand for, whether or not that is legal."""

    def __init__(self, display: Display, seat: int) -> None:
        self._display = display
        self._layout = display.layout
        self._seat = seat

    def starts(self, action: str, spot: Spot) -> bool:
        """Whether this is the zone that a hint gives for the action itself."""
        return spot.kind == "zone" and self._key_of(spot, self._display.clicks.get(action), self._seat) is not None

    def token(self, action: str, coming: NextPick, spot: Spot) -> Token | None:
        pick = coming.pick
        if spot.kind == "seat":
            return Token("player", spot.number) if pick.item_kind is PickKind.PLAYER else None
        if family := self._display.clicks.get(f"{action}.{pick.name}"):
            return self._hinted(action, coming, spot, family)
        if spot.kind == "card" and pick.is_secret and (coming.zones is None or spot.number in coming.zones):
            return Token("card", card) if (card := self._layout.card_written(spot.text)) else None
        return None

    def _hinted(self, action: str, coming: NextPick, spot: Spot, family: str) -> Token | None:
        """A field of a card in the zone, if the pick is named after one; else a family's key, or a zone's place."""
        kind, made = coming.pick.kind.value, [*zip(coming.picks, coming.values, strict=False)]
        owner = next((value for pick, value in reversed(made) if pick.kind is PickKind.PLAYER), self._seat)
        card = self._layout.card_written(spot.text) if spot.kind == "card" else None
        if card and (coming.pick.is_cards or coming.pick.name in fields_of(card)):
            keys = [(value,) for pick, value in made if self._display.clicks.get(f"{action}.{pick.name}") == family]
            key = self._key_of(spot, family, self._seat) or self._key_of(spot, family, owner)
            if key is None or (keys and key not in keys):
                return None
            return Token("card", card) if coming.pick.is_cards else Token(kind, fields_of(card)[coming.pick.name])
        if spot.kind not in ("zone", "card") or (key := self._key_of(spot, family, owner)) is None:
            return None
        if key == (None,):
            return Token(kind, spot.place + 1) if spot.kind == "card" and kind == "number" else None
        return Token(kind, *key) if spot.kind == "zone" else None

    def _key_of(self, spot: Spot, family: str | None, owner: int) -> tuple[object] | None:
        """The key of the spot's zone, in a tuple since it may be None, if that is the owner's zone of this family."""
        if family is None or spot.number not in self._layout.zone_names:
            return None
        place = self._display.places[self._layout.zone_names[spot.number][0]]
        is_meant = place.family == family and self._layout.zone_index(place.name, owner) == spot.number
        return (place.key,) if is_meant else None
