"""A quick player of Musketeers: it shares its hand out among the Guards to come, by the odds of each fight."""

from __future__ import annotations

import random
from functools import cache
from itertools import combinations
from operator import mul

from cardforge import Card, Game, Move, View

from .pay import PLACES

PRISON, BARE, GEM = 0, 1, 2
MARKER_AFTER = {"prison": PRISON, "free": BARE, "gem": GEM}
Markers = tuple[int, ...]
"""What each of a player's Pay cards is multiplied by."""

# Fitted to played games. With fighting cards that add up to USUAL_HAND, each place earns USUAL_SHARE of its value.
# Each point more adds EXTRA_SHARE (divided by the players), and costs the rivals RIVALS_LOSE silver between them.
USUAL_HAND = 42
USUAL_SHARE = (0.75, 1.2, 1.44)
EXTRA_SHARE = (0.08, 0.11, 0.065)
RIVALS_LOSE = 0.5
CAUTION = 0.65  # how far to heed that: it takes a high score to win

RIVAL_WEIGHTS = (10, 10, 10, 10, 10, 10, 10, 9, 7, 4, 3)  # by value: high cards tend to be kept as pay
RIVAL_PAY = (7, 8, 9)  # a guess at each place
RIVAL_GAIN = 3.0  # from a reward
RIVAL_LOSS = 3.0  # from a Prison
REWARDS = 0.5  # to expect in a fight, divided by the players
PRISONS = 0.35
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
            best = self._cards_to_set_aside(view.zone("hand").cards)
            return next(move for move in moves if best.issuperset(move.picks["cards"]))
        if moves[0].action == "fight":
            card = self._card_to_fight_with(view)
            return next(move for move in moves if move.picks["card"] is card)
        if moves[0].action == "take":
            return max(moves, key=lambda move: _harm_done(view, **move.picks))
        pay, markers, fights = _pay(view), _markers(view, view.seat), view.zone("hand").size

        def outlook(move: Move) -> tuple[float, bool]:
            """Of equals, a Gem comes first, since it may be had at a rival's cost."""
            after = _with(markers, move.picks["place"] - 1, MARKER_AFTER[move.action])
            return _outlook(pay, after, fights, self._players), move.action == "gem"

        return max(moves, key=outlook)

    def _cards_to_set_aside(self, hand: tuple[Card, ...]) -> set[Card]:
        """High Pay cards earn more, but leave a hand that wins fewer Gems and more Prisons."""
        values = [card.value for card in hand]
        spare = sum(values) - USUAL_HAND

        def lead(pay: tuple[int, ...]) -> float:
            low, middle, high = pay
            edge = spare - low - middle - high
            usual = USUAL_SHARE[0] * low + USUAL_SHARE[1] * middle + USUAL_SHARE[2] * high
            extra = EXTRA_SHARE[0] * low + EXTRA_SHARE[1] * middle + EXTRA_SHARE[2] * high
            return usual + CAUTION * edge * (extra / self._players + RIVALS_LOSE / (self._players - 1))

        chosen: set[Card] = set()
        for value in max(dict.fromkeys(combinations(sorted(values), len(PLACES))), key=lead):
            chosen.add(min(card for card in hand if card.value == value and card not in chosen))  # swords earn nothing
        return chosen

    def _card_to_fight_with(self, view: View) -> Card:
        hand, fought = view.zone("hand").cards, view.zone("discard").cards
        guard = view.zone("guard").cards[-1]
        guards = [guard, *(other for other in self._guards if other is not guard and other not in fought)]
        markers = [_markers(view, seat) for seat in range(self._players)]
        jailed = [set(own) == {PRISON} for own in markers]
        gain, loss = _stakes(_pay(view), markers[view.seat], len(hand) - 1, self._players)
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


def _pay(view: View) -> tuple[int, ...]:
    return tuple(card.value for card in view.zone("pay").cards)


def _markers(view: View, seat: int) -> Markers:
    piles = (view.zone(f"marker_{place}", seat).cards for place in PLACES)
    return tuple(pile[0].multiplier if pile else BARE for pile in piles)


def _with(markers: Markers, index: int, marker: int) -> Markers:
    return (*markers[:index], marker, *markers[index + 1 :])


@cache
def _outlook(pay: tuple[int, ...], markers: Markers, fights: int, players: int) -> float:
    """The silver to expect after this many more fights."""
    if not fights:
        return float(sum(map(mul, pay, markers)))
    gain, loss = _stakes(pay, markers, fights - 1, players)
    return _outlook(pay, markers, fights - 1, players) + (REWARDS * gain - PRISONS * loss) / players


def _stakes(pay: tuple[int, ...], markers: Markers, fights: int, players: int) -> tuple[float, float]:
    """What a reward adds to the outlook, and what a Prison takes from it, with this many fights to follow."""

    def best(changes: dict[int, int]) -> float:
        choices = [_with(markers, index, changes[old]) for index, old in enumerate(markers) if old in changes]
        return max(_outlook(pay, after, fights, players) for after in choices or [markers])

    now = _outlook(pay, markers, fights, players)
    return best({BARE: GEM, PRISON: BARE}) - now, now - best({BARE if BARE in markers else GEM: PRISON})


def _harm_done(view: View, player: int, place: int) -> tuple[int, int]:
    """Take a Gem from the best card of the richest rival, and a Prison from the worst card of the poorest."""
    markers = _markers(view, player)
    wealth = view.scores[player] + sum(map(mul, RIVAL_PAY, markers))
    return (wealth, place) if markers[place - 1] == GEM else (-wealth, -place)


def _match_for_first(worths: list[list[float]]) -> int:
    """Gives each card (a row) a Guard (a column), swaps while that pays, and returns the card of the first Guard."""
    cards, guards = len(worths), len(worths[0])
    # Where there are more Guards than fights, a blank card meets each spare one, but never the first.
    blank = [-1000.0, *(sum(row[guard] for row in worths) / cards for guard in range(1, guards))]
    rows = worths + [blank] * (guards - cards)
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
