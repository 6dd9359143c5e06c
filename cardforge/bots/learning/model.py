"""What a learner has learnt, as plain data."""

from typing import Any, NamedTuple, Protocol, TypeAlias

from numpy.typing import NDArray

from ...engine.moves import Move
from ...knowledge.view import View

Array: TypeAlias = NDArray[Any]

NETWORK = "network"
PREFERENCES = "preferences"
IN_WORDS = {NETWORK: "a network", PREFERENCES: "a list of preferences"}


class Model(NamedTuple):
    """The weights that a learner has found.

    Its numbers go by the names of what they weigh, so they still mean something after the rules have changed.
    """

    kind: str
    names: dict[str, list[str]]
    arrays: dict[str, Array]


class Scorer(Protocol):
    def scores(self, view: View, moves: list[Move]) -> list[float]:
        """The higher, the better the move."""


def best_move(scorer: Scorer, view: View, moves: list[Move]) -> Move:
    if len(moves) == 1:
        return moves[0]
    scores = scorer.scores(view, moves)
    return moves[scores.index(max(scores))]
