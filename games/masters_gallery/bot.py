"""A quick player of Masters Gallery: it forecasts each artist's price, and plays what most widens its lead."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations
from math import exp

from cardforge import Card, Game, Move, View

from ..forced import forced_move
from .reasons import explain

AWARD = 2

# Tuned by self-play. Gains and uses are in money, as a lead over the average rival.
HAND_PULL = 0.5  # how far a card in hand counts towards its artist's place
DOUBT = 0.3  # about the final counts, for each card that the leading artist still lacks
RIVAL_ADDS = 1.0  # the cards that a rival will add to each artist in their gallery
RIVAL_WEIGHT = 1.2
CARD_KEPT = 5.0  # what a card earns if it is kept for a later round
SYMBOL_USE = {"draw": 6.0, "double": 0.5, "secret": 1.0, "together": -4.0, "award": 7.0}
SYMBOL_KEPT = 0.4  # the share of a symbol's use that is kept with its card
LATER_AWARD = 1.2  # what an award earns in later rounds, for each card of its artist in hand


class GalleryBot:
    def __init__(self, game: Game, seed: int) -> None:
        self._game = game
        artists, in_game = game.data["artists"], game.data["cards_in_game"]
        self._artists = [artist for _, artist in sorted(zip(in_game, artists, strict=True), key=lambda pair: pair[0])]
        self._index = {card: self._artists.index(card.artist) for card in game.cards.values()}

    def explain(self, view: View, move: Move) -> str:
        return explain(self._game, view, move)

    def choose(self, view: View) -> Move:
        moves = view.moves()
        if len(moves) < 2:
            return forced_move(view)
        market = _Market(self._game, view, self._artists, self._index)
        if view.phase == "adding":
            return max(moves, key=lambda move: market.adding(move.picks["card"]) if move.action == "add" else 0)
        if moves[0].action == "award":
            gains = dict(zip(self._artists, market.award_gains(), strict=True))
            return max(moves, key=lambda move: gains[move.picks["artist"]])
        gains_by_artist = market.play_gains()
        has_effect = moves[-1].action != "skip" and not _is_playing_together(view)

        def gain(move: Move) -> float:
            if move.action != "play":
                return 0
            card = move.picks["card"]
            effect = market.effect(card, gains_by_artist) if has_effect else 0
            return gains_by_artist[self._index[card]] + effect - market.symbol_kept(card)

        return max(moves, key=gain)


def _is_playing_together(view: View) -> bool:
    """May also say yes on the turn after this seat's own `together`, which only makes it overlook symbols once."""
    if len(view.to_act) > 1 or view.var("last_player") != view.seat:
        return True
    return any(card.symbol == "together" for card in view.zone("gallery").cards[-1:])


class _Market:
    """The round as one seat sees it. Each list is by artist, the rarest first."""

    def __init__(self, game: Game, view: View, artists: list[str], index: dict[Card, int]) -> None:
        self._view, self._artists, self._index = view, artists, index
        self._tokens = game.data["token_values"]
        self._rounds_left = len(game.data["deals"][game.players]) - view.var("round")
        self._kept = CARD_KEPT if self._rounds_left else 0
        self._worth = [view.var("tokens", key=artist) + view.var("awards", key=artist) for artist in artists]
        if view.phase == "adding":
            return
        self._hand = self._count(view.zone("hand").cards)
        self._mine = self._count(view.zone("gallery").cards + view.zone("face_down").cards)
        self._shown = self._count(view.zone("extra").cards + view.zone("face_down").cards)
        self._theirs = [0.0] * len(artists)
        for seat in range(game.players):
            for artist, count in enumerate(self._count(view.zone("gallery", seat).cards)):
                self._shown[artist] += count
                if count and seat != view.seat:
                    self._theirs[artist] += RIVAL_WEIGHT * (count + RIVAL_ADDS) / (game.players - 1)
        self._limit = view.var("limit")

    def adding(self, card: Card) -> float:
        """What adding a card earns beyond keeping it."""
        price = self._worth[self._index[card]] if card.artist in self._view.var("ranked") else 0
        return float(price - self._kept - self.symbol_kept(card))

    def play_gains(self) -> list[float]:
        """What one more card of each artist does to this seat's lead."""
        before = self._lead()
        gains = []
        for artist, held in enumerate(self._hand):
            if held:
                self._put(artist, 1)
                gains.append(self._lead() - before - self._kept)
                self._put(artist, -1)
            else:
                gains.append(float("-inf"))
        return gains

    def award_gains(self) -> list[float]:
        later = LATER_AWARD * min(self._rounds_left, 1)
        return [
            AWARD * chance * (self._mine[artist] + min(self._hand[artist], 2) / 2 - self._theirs[artist])
            + later * self._hand[artist]
            for artist, (chance, _) in enumerate(self._forecast())
        ]

    def effect(self, card: Card, gains: list[float]) -> float:
        """What a card's symbol is worth now."""
        use = SYMBOL_USE.get(card.symbol, 0)
        if card.symbol == "double":
            artist = self._index[card]
            return use + max(gains[artist], 0) / 2 if self._hand[artist] > 1 else 0
        if card.symbol == "secret":
            return use + max(*gains, 0) / 2
        return use

    def symbol_kept(self, card: Card) -> float:
        """In the last round it only breaks ties, so that no card that earns anything is held back."""
        return SYMBOL_USE.get(card.symbol, 0) * (SYMBOL_KEPT if self._rounds_left else 0.01)

    def _count(self, cards: Iterable[Card]) -> list[int]:
        counts = [0] * len(self._artists)
        for card in cards:
            counts[self._index[card]] += 1
        return counts

    def _put(self, artist: int, count: int) -> None:
        self._hand[artist] -= count
        self._mine[artist] += count
        self._shown[artist] += count

    def _lead(self) -> float:
        """What this seat will earn in this round beyond the average rival."""
        lead = 0.0
        for artist, (chance, token) in enumerate(self._forecast()):
            price, mine = chance * self._worth[artist] + token, self._mine[artist]
            lead += price * (mine - self._theirs[artist])
            if mine and self._hand[artist]:
                lead += max(price - chance * self._kept, 0)
        return lead

    def _forecast(self) -> list[tuple[float, float]]:
        """Each artist's chance of a token, and the token to expect."""
        lacking = max(self._limit - max(self._shown), 0)
        still_open, doubt = lacking / self._limit, 0.05 + DOUBT * lacking
        # Powers of e, so that a / (a + b) is the chance that one artist finishes ahead of another.
        odds = [
            exp((shown - artist / 5 + still_open * HAND_PULL * held) / doubt)
            for artist, (shown, held) in enumerate(zip(self._shown, self._hand, strict=True))
        ]
        places = [0.0] * len(odds)
        for one, other in combinations(range(len(odds)), 2):
            ahead = odds[one] / (odds[one] + odds[other])
            places[other] += ahead
            places[one] += 1 - ahead
        paid, forecast = len(self._tokens), []
        for place in places:
            chance = 1 / (1 + exp((place - paid + 0.5) / (0.1 + still_open / 2)))
            forecast.append((chance, chance * self._tokens[0] * max(paid - place, 1) / paid))
        return forecast
