"""A quick player of Musketeers: it shares its hand out among the Guards to come, by the odds of each fight."""

from __future__ import annotations

import random
from collections.abc import Sequence
from itertools import combinations, repeat
from operator import mul

from cardforge import Card, Game, Move, View

from ..forced import forced_move
from .bot_odds import fight_odds
from .bot_outlook import BARE, GEM, PRISON, Markers, Pay, Standing, outlook, stakes
from .bot_weights import Worth, weights_for
from .pay import PLACES
from .reasons import explain

MARKER_AFTER = {"prison": PRISON, "free": BARE, "gem": GEM}
RIVAL_PAY = (7, 8, 9)  # a guess at each place
LASTING = 0.75  # how much of this fight's stakes to expect in later ones, beside the usual stakes
WHIM = 0.01  # of the stakes, at random, so that a rival cannot count on one card


class MusketeersBot:
    def __init__(self, game: Game, seed: int) -> None:
        self._game, self._players = game, game.players
        self._guards = [card for card in game.cards.values() if card.deck == "guards"]
        self._random = random.Random(seed)

    def explain(self, view: View, move: Move) -> str:
        return explain(self._game, view, move)

    def choose(self, view: View) -> Move:
        moves = view.moves()
        if len(moves) < 2:
            return forced_move(view)
        if moves[0].action == "pay":
            best = self._cards_to_set_aside(view.zone("hand").cards)
            return next(move for move in moves if best.issuperset(move.picks["cards"]))
        if moves[0].action == "fight":
            card = self._card_to_fight_with(view)
            return next(move for move in moves if move.picks["card"] is card)
        if moves[0].action == "take":
            return max(moves, key=lambda move: _harm_done(view, **move.picks))
        pay, fights = _pay(view), view.zone("hand").size
        standing = _standing([_markers(view, seat) for seat in range(self._players)], view.seat)

        def outlook_after(move: Move) -> float:
            after = standing.with_own(move.picks["place"] - 1, MARKER_AFTER[move.action])
            return outlook(pay, after, fights, self._players)

        return max(moves, key=outlook_after)

    def _cards_to_set_aside(self, hand: tuple[Card, ...]) -> set[Card]:
        chosen: set[Card] = set()
        for value in ranked_pays(self._players, [card.value for card in hand])[0]:
            chosen.add(min(card for card in hand if card.value == value and card not in chosen))  # swords earn nothing
        return chosen

    def _card_to_fight_with(self, view: View) -> Card:
        hand, fought = view.zone("hand").cards, {*view.zone("discard").cards}
        guard = view.zone("guard").cards[-1]
        to_come = [other.strength for other in self._guards if other is not guard and other not in fought]
        markers = [_markers(view, seat) for seat in range(self._players)]
        jailed = [set(own) == {PRISON} for own in markers]
        table = self._players - 1, sum(jailed) - jailed[view.seat], jailed[view.seat]
        now = _shares(stakes(_pay(view), _standing(markers, view.seat), len(hand) - 1, self._players))
        # Markers come and go, so a card that can do nothing for the present ones is still worth saving.
        later = [LASTING * own + usual for own, usual in zip(now, weights_for(self._players).usual_stakes, strict=True)]
        fights = [(guard.strength, now), *((strength, later) for strength in to_come)]
        worths = [
            [sum(map(mul, at_stake, fight_odds(strength, value, swords, *table))) for strength, at_stake in fights]
            for value, swords in ((card.value, card.swords) for card in hand)
        ]
        for row in worths:
            row[0] += WHIM * self._random.random()
        return hand[_match_for_first(worths)]


def ranked_pays(players: int, values: Sequence[int]) -> list[Pay]:
    """Each three of a hand's values, best first: high ones earn more, but leave a hand that wins less."""
    weights = weights_for(players)
    might = {value: weights.might[min(value, len(weights.might) - 1)] for value in values}
    whole = sum(might[value] for value in values)

    def worth(pay: Pay) -> float:
        edge = whole - sum(map(might.__getitem__, pay))
        return weights.edge.of(edge, edge) + sum(map(Worth.of, weights.places, pay, repeat(edge)))

    return sorted(dict.fromkeys(combinations(sorted(values), len(PLACES))), key=worth, reverse=True)


def _pay(view: View) -> Pay:
    return tuple(card.value for card in view.zone("pay").cards)


def _markers(view: View, seat: int) -> Markers:
    piles = (view.zone(f"marker_{place}", seat).cards for place in PLACES)
    return tuple(pile[0].multiplier if pile else BARE for pile in piles)


def _standing(markers: Sequence[Markers], seat: int) -> Standing:
    rivals = [marker for other, own in enumerate(markers) if other != seat for marker in own]
    return Standing.among(markers[seat], rivals)


def _shares(amounts: Sequence[float]) -> list[float]:
    whole = sum(map(abs, amounts)) or 1
    return [amount / whole for amount in amounts]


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
