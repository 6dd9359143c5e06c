"""How the latest round was scored. Its galleries have been discarded, so it is read from the events."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from cardforge import Game, View

from .ranking import by_artist


class Sale(NamedTuple):
    counted: Counter[str]
    """By artist, the cards that decided the ranks; those added afterwards did not."""
    ranked: list[str]
    prices: dict[str, int]
    galleries: list[Counter[str]]
    earnings: list[int]


def last_sale(game: Game, view: View) -> Sale:
    """For a game that is over, in which the tokens and awards still stand as they did."""
    ranked: list[str] = []
    sold: Counter[str] = Counter()
    added: Counter[str] = Counter()
    galleries: list[Counter[str]] = [Counter() for _ in range(game.players)]
    for event in reversed(view.events()):
        seen = event.to_dict()
        if event.kind == "cards" and seen["to"][0] == "discard":
            cards = by_artist(game.cards[name] for name in seen["cards"])
            sold += cards
            if seen["from"][0] == "gallery":
                galleries[seen["from"][1]] += cards
        elif event.kind == "move" and seen["action"] == "add":
            added[game.cards[seen["picks"]["card"]].artist] += 1
        elif event.kind == "set" and seen["var"][0] == "ranked" and seen["value"]:
            ranked = seen["value"]
            break
    prices = {artist: view.var("tokens", key=artist) + view.var("awards", key=artist) for artist in ranked}
    earnings = [sum(price * gallery[artist] for artist, price in prices.items()) for gallery in galleries]
    return Sale(sold - added, ranked, prices, galleries, earnings)
