"""A quick player of Masters Gallery: it forecasts each artist's price, and plays what most widens its lead."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations
from math import exp

from cardforge import Card, Game, Move, View

AWARD = 2
HAND_PULL = 0.25  # how far a card in hand counts towards its artist's place
WORTH_PULL = 0.08  # rivals favour artists who already pay well
DOUBT = 0.35  # about the final counts, for each card that the leading artist still lacks
RIVAL_ADDS = 0.7  # the chance that a rival adds a card to an artist in their gallery
RIVAL_WEIGHT = 1.0
KEEP_BASE = 1.5  # what a card kept for a later round earns...
KEEP_WORTH = 0.3  # ...and how much more for each point that its artist is worth
KEEP_SYMBOL = 0.5  # the share of a symbol's use that is kept with its card
SYMBOL_USE = {"draw": 2.0, "double": 1.5, "secret": 2.0, "together": 0.0, "award": 2.0}
LATER_AWARD = 0.5  # what an award earns in later rounds, for each card of its artist in hand
ADD_MARGIN = 1.0


class GalleryBot:
    def __init__(self, game: Game, seed: int) -> None:
        self._game = game
        artists, in_game = game.data["artists"], game.data["cards_in_game"]
        self._artists = [artist for _, artist in sorted(zip(in_game, artists, strict=True), key=lambda pair: pair[0])]
        self._index = {card: self._artists.index(card.artist) for card in game.cards.values()}

    def choose(self, view: View) -> Move:
        moves = view.moves()
        if len(moves) == 1:
            return moves[0]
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
    if len(view.to_act) > 1 or view.var("last_player") != view.seat:
        return True
    return any(card.symbol == "together" for card in view.zone("gallery").cards[-1:])


class _Market:
    """The round as one seat sees it. Each list is by artist, the rarest first."""

    def __init__(self, game: Game, view: View, artists: list[str], index: dict[Card, int]) -> None:
        self._view, self._artists, self._index = view, artists, index
        self._tokens = game.data["token_values"]
        self._rounds_left = len(game.data["deals"][game.players]) - view.var("round")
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
        artist = self._index[card]
        price = self._worth[artist] if card.artist in self._view.var("ranked") else 0
        return float(price - ADD_MARGIN * self._kept(artist) - self.symbol_kept(card))

    def play_gains(self) -> list[float]:
        """What one more card of each artist does to this seat's lead."""
        before = self._lead()
        gains = []
        for artist, held in enumerate(self._hand):
            if held:
                self._put(artist, 1)
            gains.append(self._lead() - before - self._kept(artist) if held else float("-inf"))
            if held:
                self._put(artist, -1)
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
        return SYMBOL_USE.get(card.symbol, 0) * (KEEP_SYMBOL if self._rounds_left else 0.1)

    def _kept(self, artist: int) -> float:
        return float(KEEP_BASE + KEEP_WORTH * self._worth[artist]) if self._rounds_left else 0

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
                lead += max(price - chance * self._kept(artist), 0)
        return lead

    def _forecast(self) -> list[tuple[float, float]]:
        """Each artist's chance of a token, and the token to expect."""
        lacking = max(self._limit - max(self._shown), 0)
        still_open, doubt = lacking / self._limit, 0.05 + DOUBT * lacking
        # Powers of e, so that a / (a + b) is the chance that one artist finishes ahead of another.
        odds = [
            exp((shown - artist / 5 + still_open * (HAND_PULL * held + WORTH_PULL * worth)) / doubt)
            for artist, (shown, held, worth) in enumerate(zip(self._shown, self._hand, self._worth, strict=True))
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
