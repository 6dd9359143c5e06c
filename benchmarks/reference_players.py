"""Players to measure `search` beside, some fair and some not, which show what skill is worth in a game."""

from __future__ import annotations

import random
import re
from collections import Counter, defaultdict
from collections.abc import Callable

from cardforge import Bot, Card, Game, Move, State, View
from cardforge.bots.search.bot import SearchBot
from cardforge.bots.search.prior import Prior
from cardforge.knowledge.state import position_of


class CrazyEightsPlayer:
    """Keeps its eights, stays in its long suits, and leads the suits that the next player has had to draw on."""

    def __init__(self, game: Game, seed: int) -> None:
        self._players = game.players
        self._cards = game.cards

    def choose(self, view: View) -> Move:
        moves = view.moves()
        if len(moves) == 1:
            return moves[0]
        hand = [card for card in view.zone("hand").cards if card.rank != 8]
        lengths, ranks = Counter(card.suit for card in hand), Counter(card.rank for card in hand)
        doubts = self._doubts(view, f"P{(view.seat + 1) % self._players + 1}")

        def worth(move: Move) -> float:
            if move.action == "call":
                return float(lengths[move.picks["suit"]] + 2 * doubts[move.picks["suit"]])
            card: Card = move.picks["card"]
            return -100 if card.rank == 8 else float(lengths[card.suit] + 2 * doubts[card.suit] - ranks[card.rank] / 2)

        return max(moves, key=worth)

    def _doubts(self, view: View, rival: str) -> dict[str, float]:
        """By suit, from 0 to 1: how sure it is that the rival has none."""
        doubts, suit = dict.fromkeys("CDSH", 0.0), "C"
        for line in view.log():
            if found := re.search(r"(?:plays|turns up) (\w+)\.", line):
                suit = self._cards[found[1]].suit
            elif found := re.search(r"calls (\w)", line):
                suit = found[1].upper()
            elif line.startswith(f"{rival} draws"):
                doubts = {other: 0.7 * doubt for other, doubt in doubts.items()} | {suit: 1}
        return doubts


class GoFishPlayer:
    """Asks for what a rival is known to hold, or else for a rank that it has many of and has not lately been denied."""

    def __init__(self, game: Game, seed: int) -> None:
        pass

    def choose(self, view: View) -> Move:
        holds: set[tuple[str, str]] = set()
        drawn: Counter[str] = Counter()
        drawn_when_denied: dict[tuple[str, str], int] = defaultdict(lambda: -7)
        for line in view.log():
            if found := re.match(r"(P\d) asks (P\d) for (\w+)s\.", line):
                asker, asked, rank = found.groups()
                holds = (holds | {(asker, rank)}) - {(asked, rank)}
                drawn_when_denied[asked, rank] = drawn[asked]
            elif found := re.match(r"(P\d) (?:fishes|has no cards left)", line):
                drawn[found[1]] += 1
        held = Counter(str(card.rank) for card in view.zone("hand").cards)

        def worth(move: Move) -> tuple[bool, int]:
            rival, rank = f"P{move.picks['player'] + 1}", str(move.picks["rank"])
            return (rival, rank) in holds, (drawn[rival] - drawn_when_denied[rival, rank]) * held[rank] ** 2

        return max(view.moves(), key=worth)


class PeekingGoFishPlayer:
    """Given samples with the true hands, it never asks in vain if it need not, and asks first for its largest set."""

    def choose(self, view: View) -> Move:
        state = view.sample(0)

        def count(seat: int, rank: object) -> int:
            return sum(card.rank == rank for card in state.view(seat).zone("hand").cards)

        def worth(move: Move) -> tuple[bool, int]:
            return count(move.picks["player"], move.picks["rank"]) > 0, count(view.seat, move.picks["rank"])

        return max(view.moves(), key=worth)


class GoofspielPlayer:
    """Bids the prize's own value."""

    def __init__(self, game: Game, seed: int) -> None:
        pass

    def choose(self, view: View) -> Move:
        return view.read_move(f"bid {view.zone('prize').cards[-1].value}")


class OpenTable:
    """A view whose samples keep everyone's true hand, and shuffle only the zones that nobody sees."""

    def __init__(self, state: State, seat: int) -> None:
        self.seat = seat
        self._state = state

    def moves(self) -> list[Move]:
        return self._state.moves(self.seat)

    def sample(self, seed: int) -> State:
        state, chance = self._state.copy(), random.Random(seed)
        position = position_of(state)
        position.seed = b"open %d" % seed
        for zone, cards in zip(position.program.layout.zones, position.zones, strict=True):
            if not zone.viewers:
                chance.shuffle(cards)
        return state


class _NoPrior(Prior):
    def catch_up(self, view: View) -> None:
        """There is nothing to infer about hands that are seen."""


class AllSeeingSearch(SearchBot):
    """To be given an `OpenTable` for its view."""

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        self._prior = _NoPrior(seed)


REFERENCE_PLAYERS: dict[str, Callable[[Game, int], Bot]] = {
    "crazy-eights": CrazyEightsPlayer,
    "go-fish": GoFishPlayer,
    "goofspiel": GoofspielPlayer,
}
