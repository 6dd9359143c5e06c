"""A game's moves so far, with the position before and after each."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..errors import SetupError
from ..game import Game
from ..knowledge.state import find_move, position_of
from .digest import digest

HUMAN = "human"

_STATES_WITH_CACHES = 2
"""What views worked out at earlier moments would be most of a long game's memory."""


class Seat(NamedTuple):
    """Who plays a seat: `human` or a bot's name, and the name and the colour that they chose, if any."""

    kind: str = HUMAN
    name: str | None = None
    color: str | None = None


class Played(NamedTuple):
    """A move as a saved game holds it."""

    seat: int
    move: str
    digest: str


def is_name(text: object) -> bool:
    return isinstance(text, str) and text.isprintable()


class History:
    """A game from its deal: `states[n]` is the position after `n` moves. It knows every secret."""

    def __init__(self, game: Game, seats: Sequence[Seat], seed: int) -> None:
        self.game = game
        self.reseat(seats)
        self.seed = seed
        self.states = [game.start(seed)]
        self.moves: list[Played] = []

    def reseat(self, seats: Sequence[Seat]) -> None:
        if len(seats) != self.game.players:
            raise SetupError(f"this game of {self.game.name} has {self.game.players} seats, not {len(seats)}")
        if wrong := [text for seat in seats for text in seat if text is not None and not is_name(text)]:
            raise SetupError(f"a seat's kind, name and colour are each a line of text, not {wrong[0]!r:.60}")
        self.seats = tuple(seats)
        self.people = tuple(number for number, seat in enumerate(seats) if seat.kind == HUMAN)

    def add(self, move: object, seat: int) -> None:
        """A move that is illegal, or in which a rule fails, changes nothing."""
        state = self.states[-1].copy()
        state.apply(legal := find_move(state, move, seat), seat)
        played = Played(int(seat), str(legal), digest(state, int(seat), str(legal)))
        if len(self.states) > _STATES_WITH_CACHES:
            position_of(self.states[-_STATES_WITH_CACHES]).caches = {}
        self.states.append(state)
        self.moves.append(played)

    def keep_first(self, count: int) -> None:
        del self.moves[count:], self.states[count + 1 :]

    def outcome(self) -> dict[str, Any] | None:
        result = self.states[-1].result
        return None if result is None else {"scores": list(result.scores), "winners": list(result.winners)}

    def to_dict(self) -> dict[str, Any]:
        return {
            "game": self.game.name,
            "options": dict(self.game.options),
            "seats": [seat.kind for seat in self.seats],
            "moves": [{"seat": played.seat, "move": played.move} for played in self.moves],
            "result": self.outcome(),
        }
