"""A quick player of Igels: it spends on a battle only while the better chance of the prize is worth the cards.

It knows the tricks of the standard cards by kind. Any other card it judges by its strength or power alone.
"""

from __future__ import annotations

from math import exp
from typing import NamedTuple

from cardforge import Card, Game, Move, View

from ..forced import forced_move
from .fight import laid_power, prize_points
from .reasons import explain

PARTY_LIMIT = 3
FOOD_A_ROUND = 2

# Prizes and costs are in food points.
ENOUGH_CHARACTERS = 6  # to muster before drawing two cards pays better
REST_BASE = 1.0  # a prize below this is not worth the sleep
REST_SLEEPER = 0.8  # the prize that waking one more sleeper is worth
POWER_COST = 0.25  # the food that a point of power would win in a later round
FOLLOWER_COST = 0.2  # likewise for a point of strength, which only sleeps
HIDDEN_ON_RIVAL = 2.0  # the power to expect of a card that someone else laid
HIDDEN_ON_ME = -2.0
RESERVE = 0.6  # what a rival who has not passed will add, for each card in hand or camp
DOUBT = 1.0  # about the totals, while a rival may still act
DOUBT_A_CARD = 0.3  # and for each hidden card
EVENT_POWER = 2.0  # what an event is worth, as a battle card
LEADER_BONUS = {"loner": 3.0, "scout": 2.0, "glutton": 1.5, "captain": 1.0, "tinker": 1.0, "lookout": 0.5}


class _Option(NamedTuple):
    move: Move
    source: Card
    seat: int
    """Whose total it changes."""
    change: float
    cost: float


class IgelsBot:
    def __init__(self, game: Game, seed: int) -> None:
        self._players = game.players

    def explain(self, view: View, move: Move) -> str:
        return explain(view, move)

    def choose(self, view: View) -> Move:
        moves = view.moves()
        if len(moves) < 2:
            return forced_move(view)
        plain = {move.action: move for move in moves}
        if "pass" in plain:
            return _Battle(view, self._players).best_go(moves) or plain["pass"]
        if "counter" in plain:
            return plain["counter" if _is_worth_countering(view) else "allow"]
        if "muster" in plain:
            return plain["muster" if _needs_a_character(view) else "draw"]
        if "lead" in plain:
            if "rest" in plain and _should_rest(view):
                return plain["rest"]
            leads = (move for move in moves if move.action == "lead")
            return max(leads, key=lambda move: _as_leader(view, move.picks["card"]))
        return max(moves, key=lambda move: sum(_use(pick) for pick in move.picks.values() if isinstance(pick, Card)))


def _rounds_left(view: View) -> int:
    return -(-view.zone("food_deck").size // FOOD_A_ROUND)


def _use(card: Card) -> float:
    """What a card in hand is worth, as power."""
    if card.kind == "raid":
        return 2 * EVENT_POWER
    return EVENT_POWER if card.power is None else max(abs(card.power), EVENT_POWER)


def _with_bound(view: View, seat: int, character: Card) -> float:
    bound = view.zone(f"bound_{character.kind}", seat).cards
    return float((character.strength or 0) + sum(card.power or 0 for card in bound))


def _as_leader(view: View, character: Card) -> float:
    return _with_bound(view, view.seat, character) + LEADER_BONUS.get(character.kind, 0)


def _needs_a_character(view: View) -> bool:
    awake = view.zone("camp").size
    return not awake or awake + view.zone("asleep").size < min(ENOUGH_CHARACTERS, _rounds_left(view))


def _should_rest(view: View) -> bool:
    sleepers = view.zone("asleep").size
    return bool(sleepers and _rounds_left(view)) and prize_points(view) < REST_BASE + REST_SLEEPER * sleepers


def _is_worth_countering(view: View) -> bool:
    event = view.var("pending")
    if event.kind in ("raid", "magpie"):
        return True
    return view.zone("party").size > 0 and (prize_points(view) > 3 or not _rounds_left(view))


class _Battle:
    """The battle as one seat sees it, with a guess at each party's final total."""

    def __init__(self, view: View, players: int) -> None:
        self._view, self._me = view, view.seat
        self._parties = {seat: party for seat in range(players) if (party := view.zone("party", seat).cards)}
        self._laid = {seat: view.zone("laid", seat).places for seat in self._parties}
        self._laid_power = {seat: self._power_of_pile(seat, self._laid[seat]) for seat in self._parties}
        self._reserves = {seat: self._reserve(seat) for seat in self._parties}
        self._totals: dict[int, float] = {
            seat: view.var("total", seat) + self._laid_power[seat] + self._reserves[seat] for seat in self._parties
        }
        hidden = sum(laid.count(None) for laid in self._laid.values())
        self._doubt = 0.2 + DOUBT_A_CARD * hidden + DOUBT * any(self._reserves.values())
        self._prize = prize_points(view) + (2 if self._parties[self._me][0].kind == "glutton" else 0)
        self._thrift = min(_rounds_left(view) / 2, 1) * min(6 / (view.zone("hand").size + 1), 1) + 0.01

    def best_go(self, moves: list[Move]) -> Move | None:
        """A theft, or else the first step of the run of goes that pays best; None if none pays."""
        options, thefts = [], []
        for move in moves:
            picks = move.picks
            card, seat = picks.get("card"), picks.get("player", self._me)
            if move.action == "event" and picks["card"].kind in ("raid", "magpie"):
                thefts.append((self._view.scores[seat], move))
            elif card and seat in self._parties:
                change, cost = self._effect(move.action, card, seat)
                if change > 0 if seat == self._me else change < 0:
                    options.append(_Option(move, card, seat, change, cost * self._thrift))
        if thefts:
            return max(thefts, key=lambda theft: theft[0])[1]
        return self._plan(options) if len(self._parties) > 1 else None

    def _plan(self, options: list[_Option]) -> Move | None:
        totals, hand = self._totals.copy(), self._view.zone("hand").cards
        copies = {option.source: max(hand.count(option.source), 1) for option in options}
        room = PARTY_LIMIT - len(self._parties[self._me])
        # One step alone may be enough, and cheaper than the run that starts with the best bargain.
        best_gain, best = self._prize * self._chance(totals), None
        for option in options:
            gain = self._prize * self._chance(totals | {option.seat: totals[option.seat] + option.change}) - option.cost
            if gain > best_gain:
                best_gain, best = gain, option.move
        options.sort(key=lambda option: option.cost / abs(option.change))
        first, spent = None, 0.0
        for option in options:
            for _ in range(copies[option.source] if option.move.action == "lay" else min(copies[option.source], 1)):
                is_follower = option.move.action == "follow"
                if (is_follower and not room) or option.seat not in (self._me, self._strongest_rival(totals)):
                    break
                room -= is_follower
                copies[option.source] -= 1
                totals[option.seat] += option.change
                first, spent = first or option.move, spent + option.cost
                gain = self._prize * self._chance(totals) - spent
                if gain > best_gain:
                    best_gain, best = gain, first
        return best

    def _strongest_rival(self, totals: dict[int, float]) -> int:
        return max((seat for seat in totals if seat != self._me), key=totals.__getitem__)

    def _chance(self, totals: dict[int, float]) -> float:
        mine = totals[self._me]
        return 1 / sum(exp(min((total - mine) / self._doubt, 50)) for total in totals.values())

    def _effect(self, action: str, card: Card, seat: int) -> tuple[float, float]:
        """What a go does to the total of that seat, and what it costs in food not won later."""
        party, laid = self._parties[seat], self._laid[seat]
        if action == "follow":
            strength = _with_bound(self._view, seat, card)
            bonus = {"captain": 1, "loner": -3 if len(party) == 1 else 0}.get(party[0].kind, 0)
            radios = sum(other is not None and other.kind == "radio" for other in laid)
            return strength + bonus + 2 * radios, FOLLOWER_COST * (max(_as_leader(self._view, card), 0) + 1)
        cost = POWER_COST * _use(card)
        if action == "lay":
            stays_useful = card.binds or card.kind == "cola"
            return self._power_of_pile(seat, (*laid, card)) - self._laid_power[seat], cost / (1 + bool(stays_useful))
        if card.kind == "roadway":
            lost = _with_bound(self._view, seat, party[-1]) if len(party) > 1 else max(self._totals[seat], 1)
            return -lost, 2 * cost
        if card.kind == "gust":
            return self._power_of_pile(seat, laid[:-1]) - self._laid_power[seat], cost
        if card.kind == "lullaby":
            return -self._reserves[seat], cost
        return -EVENT_POWER, cost

    def _power_of_pile(self, seat: int, laid: tuple[Card | None, ...]) -> float:
        return laid_power(self._parties[seat], laid, HIDDEN_ON_ME if seat == self._me else HIDDEN_ON_RIVAL)

    def _reserve(self, seat: int) -> float:
        if seat == self._me or self._view.var("passed", seat):
            return 0
        return RESERVE * min(self._view.zone("hand", seat).size + self._view.zone("camp", seat).size, 8)
