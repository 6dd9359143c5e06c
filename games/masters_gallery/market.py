"""How the artists stand, going by the cards that one view shows."""

from collections.abc import Iterable
from typing import NamedTuple

from cardforge import Card, Game, View

from .last_sale import Sale, last_sale
from .ranking import by_artist, rank_artists

PLACES = ("1st", "2nd", "3rd", "4th", "5th")


class Artist(NamedTuple):
    name: str
    plain_card: Card
    face_up: int
    tokens: int
    awards: int
    pays: int
    """What each card earns, or would if the round ended now."""
    unseen: int
    place: int | None
    """From 0, among those that pay."""

    @property
    def worth(self) -> int:
        return self.tokens + self.awards


class Market:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._in_game = dict(zip(game.data["artists"], game.data["cards_in_game"], strict=True))
        self.rarest_first = sorted(self._in_game, key=self._in_game.__getitem__)

    def artists(self, view: View, more: Iterable[Card] = ()) -> list[Artist]:
        """`more` are cards to rank them with, as if they had been played."""

        def seen_in(zone: str) -> list[Card]:
            return [card for seat in range(self._game.players) for card in view.zone(zone, seat).cards]

        data, face_up = self._game.data, [*view.zone("extra").cards, *seen_in("gallery")]
        in_play = [*face_up, *seen_in("face_down")]
        ranking = rank_artists([*in_play, *more], data["artists"], data["cards_in_game"])
        bonus = dict.fromkeys(view.var("ranked"), 0) or dict(zip(ranking, data["token_values"], strict=False))
        showing, seen = by_artist(face_up), by_artist([*in_play, *seen_in("hand"), *view.zone("discard").cards])
        artists = []
        for name in self.rarest_first:
            tokens, awards = view.var("tokens", key=name), view.var("awards", key=name)
            card = next(card for card in self._game.cards.values() if card.artist == name)
            pays = tokens + awards + bonus[name] if name in bonus else 0
            unseen, place = self._in_game[name] - seen[name], list(bonus).index(name) if name in bonus else None
            artists.append(Artist(name, card, showing[name], tokens, awards, pays, unseen, place))
        return artists

    def last_sale(self, view: View) -> Sale:
        return last_sale(self._game, view)
