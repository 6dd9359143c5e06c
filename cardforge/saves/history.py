"""A game's moves so far, with the position before and after each."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..engine.moves import Move
from ..game import Game
from .digest import digest


class Played(NamedTuple):
    seat: int
    move: str
    digest: str


class History:
    """`states[n]` is the position after `n` moves. It knows every secret."""

    def __init__(self, game: Game, seat_kinds: Sequence[str], seed: int) -> None:
        self.game = game
        self.seat_kinds = tuple(seat_kinds)
        self.seed = seed
        self.states = [game.start(seed)]
        self.moves: list[Played] = []

    def add(self, move: Move | str, seat: int) -> None:
        """A move that is illegal, or in which a rule fails, changes nothing."""
        state = self.states[-1].copy()
        if not any(move is legal for legal in state.moves(seat)):
            move = state.view(seat).read_move(str(move))
        state.apply(move, seat)
        played = Played(seat, str(move), digest(state, seat, str(move)))
        self.states.append(state)
        self.moves.append(played)

    def last_move_of(self, seat: int) -> int | None:
        """How many moves came before it."""
        return next((number for number in reversed(range(len(self.moves))) if self.moves[number].seat == seat), None)

    def keep_first(self, count: int) -> None:
        del self.moves[count:], self.states[count + 1 :]

    def outcome(self) -> dict[str, Any] | None:
        result = self.states[-1].result
        return None if result is None else {"scores": list(result.scores), "winners": list(result.winners)}

    def to_dict(self) -> dict[str, Any]:
        return {
            "game": self.game.name,
            "options": dict(self.game.options),
            "seats": list(self.seat_kinds),
            "moves": [{"seat": played.seat, "move": played.move} for played in self.moves],
            "result": self.outcome(),
        }
