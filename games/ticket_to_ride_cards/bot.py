"""The `heuristic` bot: it gets as many useful cards onto its stack as it can, and keeps the tickets that they fit."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cardforge import Game, Move, View

from .bot_outlook import Outlook
from .settlement import LOCOMOTIVE, best_tickets

_COPIES_OF_A_COLOR = 10

# Worths are counted in cards that a ticket needs.
_SPARE_CARD = 0.6
_WILD_CARD = 1.1
_LOOT = 0.4
_ROBBERY = 0.25
_HIDDEN_WILD = 0.3
_WORTH_A_TURN = 2.4
_HAND_PRESSURE = 1.0
_LATE_TURNS = 4.0
_SLACK_FOR_TICKETS = 6.0
_TICKET_TURNS = 12.0
_TAKE_SPARE = 0.75
_PAIR = 0.05
_TAKE_WILD = 0
_WILD_KEPT = 0.0


class HeuristicBot:
    """Its choice depends on the view alone, so it has no use for the seed, and may be asked about any position."""

    def __init__(self, game: Game, seed: int = 0) -> None:
        self._game = game

    def choose(self, view: View) -> Move:
        legal = view.moves()
        if len(legal) == 1:
            return legal[0]
        moves: dict[str, list[Move]] = {}
        for move in legal:
            moves.setdefault(move.action, []).append(move)
        if "done" in moves:
            return self._settle(view, moves["complete"], moves["done"][0])
        outlook = Outlook(self._game, view, _COPIES_OF_A_COLOR)
        if "keep" in moves:
            worths = outlook.worths([move.picks["tickets"] for move in moves["keep"]])
            return moves["keep"][worths.index(max(worths))]
        placement, worth = _best_placement(outlook, self._game.players) if "place" in moves else ([], 0.0)
        if "tickets" in moves and _tickets_pay(outlook, worth):
            return moves["tickets"][0]
        if placement and worth >= _worth_of_waiting(outlook) and (move := _placing(placement, moves["place"])):
            return move
        return _train_card(outlook, moves) or _placing(placement, moves.get("place", [])) or legal[0]

    def _settle(self, view: View, completions: Sequence[Move], done: Move) -> Move:
        best = best_tickets(view.zone("tickets").cards, view.zone("stack").known, self._game.data["big_cities"])
        return next((move for move in completions if move.picks["ticket"] in best), done)


def _tickets_pay(outlook: Outlook, placement_worth: float) -> bool:
    if outlook.is_last_turn:
        return True
    if outlook.turns < _LATE_TURNS and placement_worth >= 1.5:
        return False
    return outlook.slack() >= _SLACK_FOR_TICKETS + max(outlook.turns - _TICKET_TURNS, 0)


def _worth_of_waiting(outlook: Outlook) -> float:
    """A placement must be worth this much. The bar falls as the hand fills and the time to empty it runs out."""
    if outlook.is_last_turn:
        return 0 if outlook.is_last_pass else 99
    if outlook.turns < _LATE_TURNS and outlook.is_last_pass:
        return 0.5
    return _WORTH_A_TURN - _HAND_PRESSURE * sum(outlook.hand.values()) / max(outlook.turns, _LATE_TURNS)


def _best_placement(outlook: Outlook, players: int) -> tuple[list[str], float]:
    worth, colors = max(_placements(outlook, players), default=(0.0, []))
    return colors, worth


def _placements(outlook: Outlook, players: int) -> Iterator[tuple[float, list[str]]]:
    """The best three colours, and every row, each with its worth."""
    hand, turns = outlook.hand, round(outlook.turns)
    free = [color for color in outlook.colors if hand[color] and color not in outlook.rows]
    singles = sorted(
        (_card_worth(outlook, color, 0), hand[color], color) for color in free if color not in outlook.rival_rows
    )
    if len(singles) >= 3:
        worth = sum(single[0] for single in singles[-3:]) * (1 - _ROBBERY * (players - 1) ** 0.5 / 2)
        yield worth if turns else 0, [single[2] for single in singles[-3:]]
    for color in free:
        loot = outlook.rival_rows.get(color, 0)
        for wild in range(hand[LOCOMOTIVE] + 1):
            worth = (_WILD_CARD - _WILD_KEPT) * min(wild, turns) - (wild > turns) * (wild - turns)
            for count in range(1, hand[color] + 1):
                size = wild + count
                worth += _card_worth(outlook, color, count - 1) if size <= turns else -0.01
                if size > max(loot, 1):
                    risk = _ROBBERY * (players - 1) ** 0.5 * 2 / (size + 1)
                    gain = worth * (1 - risk) + _LOOT * loot / (players - 1)
                    yield gain, [color] * count + [LOCOMOTIVE] * wild


def _card_worth(outlook: Outlook, color: str, ahead: int) -> float:
    """Of one more card of a colour, after `ahead` others."""
    wanted = outlook.lacking[color] - ahead
    return 1 + 0.03 * wanted if wanted > 0 else _SPARE_CARD * 0.85**-wanted


def _placing(colors: Sequence[str], placements: Sequence[Move]) -> Move | None:
    wanted = sorted(colors)
    for move in placements:
        cards = move.picks["cards"]
        if len(cards) == len(wanted) and sorted([card.color for card in cards]) == wanted:
            return move
    return None


def _train_card(outlook: Outlook, moves: dict[str, list[Move]]) -> Move | None:
    takes = {move.picks["card"].color: move for move in moves.get("take", ())}
    hand = outlook.hand
    worths = {
        color: _card_worth(outlook, color, hand[color]) + _PAIR * min(hand[color], 3)
        for color in takes
        if color != LOCOMOTIVE
    }
    best = max(worths, key=worths.__getitem__, default=None)
    if best is not None and worths[best] >= _TAKE_SPARE:
        return takes[best]
    if LOCOMOTIVE in takes and _TAKE_WILD:
        return takes[LOCOMOTIVE]
    if "draw" in moves:
        return moves["draw"][0]
    return takes.get(LOCOMOTIVE if best is None else best)
