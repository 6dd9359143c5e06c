"""What the bot's tickets need, and how much of that it can still hope to get onto its stack."""

from __future__ import annotations

from collections.abc import Sequence
from math import exp, log1p, sqrt

from cardforge import Card, Game, View

from .settlement import LOCOMOTIVE

_COPIES_OF_A_COLOR = 10

# The pace of a game.
_DECK_CARDS_A_TURN = 1.15  # for each player
_SECOND_PASS_TURNS = 11
_SECOND_PASS_SHARE = 0.7  # of the cards, which are dealt again
_SETTLING_TURNS = 1.5
_TURNS_TO_PLACE = 0.4
_TURNS_TO_DRAW = 1.0
_TURNS_A_LOCOMOTIVE = 5
_CROWDING = 0.3  # how much slower each player after the second makes it, by robbing
_SHARE_OF_UNSEEN = 0.7  # that one of two players can get of a colour
_FORGOTTEN_CARD = 0.7  # the chance that it is of use
_DOUBT = 0.3  # in cards, with one turn left

_SHORT_CARD_POINTS = 10.0
_CARD_POINTS = 4.0  # what a card might earn on a ticket that is drawn later
_TURNS_FOR_LATER_TICKETS = 6
_BONUS_SHARE = 0.2


class Outlook:
    def __init__(self, game: Game, view: View) -> None:
        self._game, self._view = game, view
        self.colors: Sequence[str] = game.data["colors"]
        stack = view.zone("stack")
        self._forgotten = stack.size - len(stack.known)
        self.hand = self._count(view.zone("hand").cards)
        self.is_last_turn = view.var("last_player") is not None
        self.is_last_pass = view.var("this_pass") == game.data["passes"]
        rounds = view.zone("deck").size / (_DECK_CARDS_A_TURN * game.players)
        self.turns = 0.0 if self.is_last_turn else max(rounds + 0.5, 1)
        """How many this player can expect in this pass, after this one."""

        self.rows: dict[str, int] = {}
        self.rival_rows: dict[str, int] = {}
        self.secured = self._count(stack.known)
        """On the stack, or in the Railyard with time to get there."""
        for seat in range(game.players):
            for color in self.colors:
                if row := view.zone(f"railyard_{color}", seat).cards:
                    (self.rows if seat == view.seat else self.rival_rows)[color] = len(row)
                    if seat == view.seat:
                        for card in sorted(row, reverse=True)[: round(self.turns)]:
                            self.secured[card.color] += 1
        self.lacking = {color: -self.secured[color] for color in self.colors}
        """By colour; below zero where more is secured than the tickets need."""
        for ticket in view.zone("tickets").cards:
            for color in ticket.colors:
                self.lacking[color] += 1

    def _count(self, cards: Sequence[Card]) -> dict[str, int]:
        counts = dict.fromkeys([*self.colors, LOCOMOTIVE], 0)
        for card in cards:
            counts[card.color] += 1
        return counts

    def slack(self) -> float:
        """How many more cards than its tickets need this player has secured, or holds with time to place."""
        held = min(sum(self.hand.values()), max(self.turns - _SETTLING_TURNS, 0) / _TURNS_TO_PLACE)
        return self.secured[LOCOMOTIVE] + self._forgotten + held - sum(self.lacking.values())

    def worths(self, choices: Sequence[Sequence[Card]]) -> list[float]:
        """The points to expect with each of these sets of further tickets, give or take the same amount."""
        bonuses = {row["city"]: row["points"] for row in self._game.data["big_cities"]}
        obtainable = self._obtainable()
        turns = self.turns + (0 if self.is_last_pass else _SECOND_PASS_TURNS)
        card_points = _CARD_POINTS * min(self.turns / _TURNS_FOR_LATER_TICKETS, 1)
        worths = []
        for tickets in choices:
            lacking, worth = self.lacking.copy(), 0.0
            for ticket in tickets:
                worth += ticket.points + _BONUS_SHARE * (bonuses.get(ticket.a, 0) + bonuses.get(ticket.b, 0))
                for color in ticket.colors:
                    lacking[color] += 1
                    worth -= card_points
            worths.append(worth - _SHORT_CARD_POINTS * self._shortfall(lacking, obtainable, turns))
        return worths

    def _obtainable(self) -> dict[str, float]:
        """How many more of each colour this player can hope to draw."""
        view, players = self._view, self._game.players
        gone = [*view.zone("discard").cards]
        for seat in range(players):
            gone += view.zone("stack", seat).known
        counts, deck = self._count(gone), view.zone("deck").size + view.zone("display").size
        unseen = deck + sum(view.zone("hand", seat).size for seat in range(players) if seat != view.seat)
        share = _SHARE_OF_UNSEEN * (2 / players) ** 0.7
        again = 0 if self.is_last_pass else share * _COPIES_OF_A_COLOR * _SECOND_PASS_SHARE
        rows = self.rows | self.rival_rows
        left = {
            color: _COPIES_OF_A_COLOR - counts[color] - self.hand[color] - rows.get(color, 0) for color in self.colors
        }
        return {color: again + share * max(count, 0) * deck / max(unseen, 1) for color, count in left.items()}

    def _shortfall(self, lacking: dict[str, int], obtainable: dict[str, float], turns: float) -> float:
        """How many cards the stack is likely to be short of in the end."""
        to_place = to_draw = beyond_hope = 0.0
        for color, count in lacking.items():
            if count > 0:
                to_place += count
                to_draw += max(count - self.hand[color], 0)
                beyond_hope += max(count - self.hand[color] - obtainable[color], 0)
        wild = self.secured[LOCOMOTIVE] + _FORGOTTEN_CARD * self._forgotten
        if not turns:
            return (short := max(to_place - wild, 0)) + (short > 0)
        to_place, to_draw = to_place - wild, to_draw - wild - self.hand[LOCOMOTIVE]
        time = max(turns - _SETTLING_TURNS, 0) / (1 + _CROWDING * (self._game.players - 2))
        short = max(
            to_place - time / _TURNS_TO_PLACE,
            (to_place * _TURNS_TO_PLACE + to_draw * _TURNS_TO_DRAW - time) / (_TURNS_TO_PLACE + _TURNS_TO_DRAW),
            beyond_hope - wild - self.hand[LOCOMOTIVE] - time / _TURNS_A_LOCOMOTIVE,
        )
        doubt = _DOUBT * sqrt(turns)
        # A rounded max(short, 0), since a plan that only just fits will sometimes fail.
        return max(short, 0) + doubt * log1p(exp(-abs(short) / doubt))
