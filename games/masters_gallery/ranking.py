"""Ranks the artists: for the rules when a round ends, and for the display while it is played."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from cardforge import Card


def by_artist(cards: Iterable[Card]) -> Counter[str]:
    return Counter(card.artist for card in cards)


def rank_artists(cards: Sequence[Card], artists: Sequence[str], cards_in_game: Sequence[int]) -> list[str]:
    """The artists who have any of these cards, those with most first. A tie goes to the one with fewer in the game."""
    shown = by_artist(cards)
    in_game = dict(zip(artists, cards_in_game, strict=True))
    return sorted((artist for artist in artists if shown[artist]), key=lambda artist: (-shown[artist], in_game[artist]))
