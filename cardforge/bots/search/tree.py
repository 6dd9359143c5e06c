"""A search tree for each seat, whose nodes are that seat's information sets."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Hashable, Sequence

from ...engine.cards import Card
from ...engine.moves import Move
from ...game import Game, program_of
from ...knowledge.state import State, position_of

_EXPLORATION = 0.6


class Node:
    __slots__ = ("children", "tries", "visits")

    def __init__(self) -> None:
        self.children: dict[Hashable, Node] = {}
        self.tries: dict[str, list[float]] = {}
        """For each move tried here, how often, and its total value to the seat that made it."""
        self.visits = 0

    def select(self, moves: Sequence[Move]) -> Move:
        """By the upper confidence bound, each move once first."""
        log_visits = math.log(self.visits)

        def bound(move: Move) -> float:
            count, total = self.tries.get(str(move), (0, 0))
            return total / count + _EXPLORATION * math.sqrt(log_visits / count) if count else math.inf

        return max(moves, key=bound)


class Forest:
    """A node picks its own moves only after `patience` visits for each; till then the playout's policy is better."""

    def __init__(self, game: Game, patience: int) -> None:
        zones = program_of(game).layout.zones
        self.patience = patience
        self.roots = [Node() for _ in range(game.players)]
        self.spoken: dict[str, Hashable] = {}
        """By a move's text, the part of it that everyone hears."""
        self.zones_seen = [
            [index for index, zone in enumerate(zones) if seat in zone.viewers] for seat in range(game.players)
        ]


class Descent:
    """One playout's way down the trees. Each seat adds one node, and then leaves its tree."""

    def __init__(self, forest: Forest) -> None:
        self._forest = forest
        self._at = dict(enumerate(forest.roots))
        self._last_move = dict.fromkeys(self._at, "")
        self._heard: list[Hashable] = []
        self._sealed: list[Hashable] = []
        self.path: list[tuple[int, Node, str]] = []
        self._node: Node | None = None

    @property
    def is_over(self) -> bool:
        return not self._at

    def suggest(self, state: State, seat: int, moves: Sequence[Move]) -> Move | None:
        """Steps to the node for what this seat knows, and gives its move if it has been visited enough."""
        if seat not in self._at:
            return None
        zones = position_of(state).zones
        seen = (*map(tuple, map(zones.__getitem__, self._forest.zones_seen[seat])),)
        knowledge = (self._last_move[seat], tuple(self._heard), seen)
        children = self._at[seat].children
        if (node := children.get(knowledge)) is None:
            self._node = children[knowledge] = Node()
            del self._at[seat]
            return None
        self._node = self._at[seat] = node
        return node.select(moves) if node.visits >= self._forest.patience * len(moves) else None

    def note(self, state: State, seat: int, move: Move) -> None:
        """Before each move is made. A choice made at once with others is heard only when all are in."""
        text = str(move)
        if self._node is not None:
            self.path.append((seat, self._node, text))
            self._node = None
        self._last_move[seat] += text + "\n"
        self._sealed.append(self._forest.spoken.get(text) or self._forest.spoken.setdefault(text, _spoken(move)))
        if len(state.to_act) == 1:
            self._heard += self._sealed
            self._sealed.clear()


def _spoken(move: Move) -> Hashable:
    return move.action, *[pick for pick in move.picks.values() if not isinstance(pick, Card | tuple)]


def reward(played: Sequence[tuple[Descent, Sequence[float]]]) -> None:
    """For one round. Its playouts share their luck, so those that pass through one node make one visit between them."""
    crowds = Counter(node for descent, _ in played for _, node, _ in descent.path)
    for node in crowds:
        node.visits += 1
    for descent, values in played:
        for seat, node, move in descent.path:
            tally = node.tries.setdefault(move, [0, 0])
            tally[0] += 1 / crowds[node]
            tally[1] += values[seat] / crowds[node]
