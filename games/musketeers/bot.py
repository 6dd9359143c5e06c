"""A quick player of Musketeers: it shares its hand out among the Guards to come, by the odds of each fight."""

from __future__ import annotations

import random
from collections import defaultdict
from functools import cache
from itertools import combinations

from cardforge import Card, Game, Move, View

from .pay import PLACES

RIVAL_WEIGHTS = (10, 10, 10, 10, 10, 10, 10, 9, 7, 4, 3)  # by value: high cards tend to be kept as pay
RIVAL_PAY = (7, 8, 9)  # a guess at each place
RIVAL_GAIN = 8.0
RIVAL_LOSS = 7.0
SWORD_COUNTS = 5
WHIM = 0.2  # silver, at random, so that a rival cannot count on one card


class MusketeersBot:
    def __init__(self, game: Game, seed: int) -> None:
        self._players = game.players
        self._guards = [card for card in game.cards.values() if card.deck == "guards"]
        self._random = random.Random(seed)

    def choose(self, view: View) -> Move:
        moves = view.moves()
        if len(moves) == 1:
            return moves[0]
        if moves[0].action == "pay":
            best = set(sorted(view.zone("hand").cards, key=_height)[-len(PLACES) :])
            return next(move for move in reversed(moves) if best.issuperset(move.picks["cards"]))
        if moves[0].action == "fight":
            card = self._card_to_fight_with(view)
            return next(move for move in moves if move.picks["card"] is card)
        if moves[0].action == "take":
            return max(moves, key=lambda move: _harm_done(view, **move.picks))
        pay = view.zone("pay").cards
        sign = -1 if moves[0].action == "prison" else 1
        # A Gem and a release earn the same, but only a Gem can be had at a rival's cost.
        return max(moves, key=lambda move: (sign * pay[move.picks["place"] - 1].value, move.action == "gem"))

    def _card_to_fight_with(self, view: View) -> Card:
        hand, fought = view.zone("hand").cards, view.zone("discard").cards
        guard = view.zone("guard").cards[-1]
        guards = [guard, *(other for other in self._guards if other is not guard and other not in fought)]
        markers = [_markers(view, seat) for seat in range(self._players)]
        jailed = [own.count("prison") == len(PLACES) for own in markers]
        gain, loss = _stakes(view.zone("pay").cards, markers[view.seat])
        rivals = self._players - 1
        table = rivals, sum(jailed) - jailed[view.seat], jailed[view.seat]
        strengths = tuple(each.strength for each in guards)
        worths = [
            [gain * hero - loss * culprit + rest for hero, culprit, rest in map(odds.__getitem__, strengths)]
            for odds in (_odds_by_strength(card.value, card.swords, *table) for card in hand)
        ]
        for row in worths:
            row[0] += WHIM * self._random.random()
        return hand[_match_for_first(worths)]


def _height(card: Card) -> tuple[int, int]:
    return card.value, card.swords


def _markers(view: View, seat: int) -> list[str | None]:
    piles = (view.zone(f"marker_{place}", seat).cards for place in PLACES)
    return [pile[0].kind if pile else None for pile in piles]


def _stakes(pay: tuple[Card, ...], markers: list[str | None]) -> tuple[int, int]:
    """The silver that the next reward would bring, and that the next Prison would cost."""
    under: dict[str | None, list[int]] = defaultdict(list)
    for card, marker in zip(pay, markers, strict=True):
        under[marker].append(card.value)
    return max(under[None] + under["prison"], default=0), min(under[None], default=2 * min(under["gem"], default=0))


def _harm_done(view: View, player: int, place: int) -> tuple[int, int]:
    """Take a Gem from the best card of the richest rival, and a Prison from the worst card of the poorest."""
    markers = _markers(view, player)
    multipliers = {None: 1, "gem": 2, "prison": 0}
    wealth = view.scores[player] + sum(
        pay * multipliers[marker] for pay, marker in zip(RIVAL_PAY, markers, strict=True)
    )
    return (wealth, place) if markers[place - 1] == "gem" else (-wealth, -place)


def _match_for_first(worths: list[list[float]]) -> int:
    """Gives each card (a row) a Guard (a column), swaps while that pays, and returns the card of the first Guard."""
    cards, guards = len(worths), len(worths[0])
    # Where there are more Guards than fights, a blank card meets each spare one, but never the first.
    rows = worths + [[-1000.0, *(sum(column) / cards for column in list(zip(*worths, strict=True))[1:])]] * (
        guards - cards
    )
    card_of = list(range(guards))
    for _ in range(3):
        before = card_of.copy()
        for one, other in combinations(range(guards), 2):
            first, second = rows[card_of[one]], rows[card_of[other]]
            if first[other] + second[one] > first[one] + second[other]:
                card_of[one], card_of[other] = card_of[other], card_of[one]
        if card_of == before:
            break
    return card_of[0]


class _Odds(dict[int, tuple[float, float, float]]):
    """By a Guard's strength: one card's chances of a reward and of a Prison, and the worth of what befalls rivals."""

    def __init__(self, value: int, swords: int, rivals: int, jailed_rivals: int, is_jailed: bool) -> None:
        chances = [weight / sum(RIVAL_WEIGHTS) for weight in RIVAL_WEIGHTS]
        share = swords / (SWORD_COUNTS - 1)
        below = [chance * (share if other == value else other < value) for other, chance in enumerate(chances)]
        above = [chance - lower for chance, lower in zip(chances, below, strict=True)]
        self._rivals = rivals
        self._totals = [
            _totals(0 if is_jailed else value, each, rivals, jailed_rivals) for each in (chances, below, above)
        ]

    def __missing__(self, strength: int) -> tuple[float, float, float]:
        always, when_highest, when_lowest = self._totals
        won, hero, culprit = sum(always[strength:]), sum(when_highest[strength:]), sum(when_lowest[:strength])
        rest = (RIVAL_LOSS * (1 - won - culprit) - RIVAL_GAIN * (won - hero)) / self._rivals
        self[strength] = hero, culprit, rest
        return self[strength]


_odds_by_strength = cache(_Odds)


def _totals(start: int, chances: list[float], rivals: int, jailed_rivals: int) -> list[float]:
    """The chance of each total, when every rival plays a value with these chances."""
    totals = [0.0] * start + [sum(chances) ** jailed_rivals]
    for _ in range(rivals - jailed_rivals):
        grown = [0.0] * (len(totals) + len(chances))
        for total, so_far in enumerate(totals):
            for value, chance in enumerate(chances):
                grown[total + value] += so_far * chance
        totals = grown
    return totals
