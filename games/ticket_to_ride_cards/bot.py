"""The `heuristic` bot: it gets as many useful cards onto its stack as it can, and keeps the tickets that they fit."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import inf, sqrt

from cardforge import Game, Move, View

from ..forced import forced_move
from .bot_outlook import Outlook
from .reasons import explain
from .settlement import LOCOMOTIVE, best_tickets

# Worths are counted in cards that a ticket needs.
_SPARE_CARD = 0.5
_FURTHER_SPARE_CARD = 0.85  # as a share of the one before
_SCARCITY = 0.03  # for each card of the colour that is still lacking
_WILD_CARD = 0.8  # less than it is worth on the stack, since one in the hand helps to rob
_LOOT = 1.6
_FACE_UP_CARD = 0.75  # any less, and the deck's chance of a locomotive is better
_ROBBERY = 0.4  # the share of a single card's worth that one rival is likely to rob

# Waiting pays: a late, large row robs others and is hard to rob.
_PLACEMENT = 8.0
_HAND_PRESSURE = 2.5
_LATE_TURNS = 4.0
_LATE_PLACEMENT = 0.5
_BETTER_THAN_TICKETS = 1.5

_SLACK_FOR_TICKETS = 8.5
_TICKET_TURNS = 9.0  # with more turns left than this, tickets wait to see what the stack will hold


class HeuristicBot:
    """Its choice depends on the view alone, so it has no use for the seed, and may be asked about any position."""

    def __init__(self, game: Game, seed: int = 0) -> None:
        self._game = game

    def explain(self, view: View, move: Move) -> str:
        return explain(view, move)

    def choose(self, view: View) -> Move:
        legal = view.moves()
        if len(legal) < 2:
            return forced_move(view)
        moves: dict[str, list[Move]] = {}
        for move in legal:
            moves.setdefault(move.action, []).append(move)
        if "done" in moves:
            return self._settle(view, moves["complete"], moves["done"][0])
        outlook = Outlook(self._game, view)
        if "keep" in moves:
            worths = outlook.worths([move.picks["tickets"] for move in moves["keep"]])
            return moves["keep"][worths.index(max(worths))]
        placements = _placements(outlook, rivals=self._game.players - 1) if "place" in moves else ()
        worth, placement = max(placements, default=(0.0, []))
        if "tickets" in moves and _tickets_pay(outlook, worth):
            return moves["tickets"][0]
        if placement and worth >= _worth_of_waiting(outlook) and (found := _placing(placement, moves["place"])):
            return found
        return _train_card(outlook, moves) or _placing(placement, moves.get("place", [])) or legal[0]

    def _settle(self, view: View, completions: Sequence[Move], done: Move) -> Move:
        best = best_tickets(view.zone("tickets").cards, view.zone("stack").known, self._game.data["big_cities"])
        return next((move for move in completions if move.picks["ticket"] in best), done)


def _tickets_pay(outlook: Outlook, placement_worth: float) -> bool:
    if outlook.is_last_turn:
        return True
    if outlook.turns < _LATE_TURNS and placement_worth >= _BETTER_THAN_TICKETS:
        return False
    return outlook.slack() >= _SLACK_FOR_TICKETS + max(outlook.turns - _TICKET_TURNS, 0)


def _worth_of_waiting(outlook: Outlook) -> float:
    """A placement must be worth this much. The bar falls as the hand fills and the time to empty it runs out."""
    if outlook.is_last_turn:
        return 0 if outlook.is_last_pass else inf
    if outlook.turns < _LATE_TURNS and outlook.is_last_pass:
        return _LATE_PLACEMENT
    return _PLACEMENT - _HAND_PRESSURE * sum(outlook.hand.values()) / max(outlook.turns, _LATE_TURNS)


def _placements(outlook: Outlook, rivals: int) -> Iterator[tuple[float, list[str]]]:
    """The worth and the colours of the best three single cards, and of every row."""
    hand, turns, robbery = outlook.hand, round(outlook.turns), _ROBBERY * sqrt(rivals)
    free = [color for color in outlook.colors if hand[color] and color not in outlook.rows]
    unclaimed = [color for color in free if color not in outlook.rival_rows]
    three = sorted(unclaimed, key=lambda color: (outlook.lacking[color], hand[color]))[-3:]
    if len(three) == 3 and turns:
        yield sum(_card_worth(outlook, color, 0) for color in three) * (1 - robbery / 2), three
    for color in free:
        loot = outlook.rival_rows.get(color, 0)
        for wild in range(hand[LOCOMOTIVE] + 1):
            worth = _WILD_CARD * min(wild, turns) - max(wild - turns, 0)
            for count in range(1, hand[color] + 1):
                size = wild + count
                if size <= turns:  # a row moves one card a turn
                    worth += _card_worth(outlook, color, count - 1)
                if size > max(loot, 1):
                    gain = worth * (1 - robbery * 2 / (size + 1)) + _LOOT * loot / rivals
                    yield gain, [color] * count + [LOCOMOTIVE] * wild


def _card_worth(outlook: Outlook, color: str, ahead: int) -> float:
    """Of one more card of a colour, after `ahead` others."""
    wanted = outlook.lacking[color] - ahead
    return 1 + _SCARCITY * wanted if wanted > 0 else _SPARE_CARD * _FURTHER_SPARE_CARD**-wanted


def _placing(colors: Sequence[str], placements: Sequence[Move]) -> Move | None:
    wanted = sorted(colors)
    for move in placements:
        cards = move.picks["cards"]
        if len(cards) == len(wanted) and sorted([card.color for card in cards]) == wanted:
            return move
    return None


def _train_card(outlook: Outlook, moves: dict[str, list[Move]]) -> Move | None:
    takes = {move.picks["card"].color: move for move in moves.get("take", ())}
    worths = {color: _card_worth(outlook, color, outlook.hand[color]) for color in takes if color != LOCOMOTIVE}
    best = max(worths, key=worths.__getitem__, default=LOCOMOTIVE)
    if worths.get(best, 0) >= _FACE_UP_CARD:
        return takes[best]
    return moves["draw"][0] if "draw" in moves else takes.get(best)
