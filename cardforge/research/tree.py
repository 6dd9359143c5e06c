"""A game as a tree, in which each step is one token of a move or one outcome of chance."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import NamedTuple

from attrs import define, evolve

from ..engine.cards import Unchanging
from ..engine.position import Position
from ..game import Game, program_of
from ..knowledge.state import State
from ..knowledge.view import View
from .chance import Draw, Stretch
from .rewards import Rewards
from .spelling import Spelling
from .tokens import Tokens, Vocabulary

_MOST_NODES = 50_000
_WIDEST = 100_000
"""A tree is taken to be too large when the choices along one path multiply to more than this."""


class Extent(NamedTuple):
    """What a walk through a whole tree found."""

    outcomes: set[tuple[float, ...]]
    """The different rewards."""
    length: int
    """The most steps that the players take in one game, or that chance does if that is more."""


class Tree:
    """A game is cut short after `max_steps`, of which chance takes its share."""

    def __init__(self, game: Game, rewards: Rewards, max_steps: int) -> None:
        self.game, self.rewards, self.max_steps = game, rewards, max_steps
        self.vocabulary = Vocabulary(program := program_of(game))
        position = Position(program, b"0")
        self.root = Node(self, 0, position, {}, (Said(),) * game.players).running(Stretch(position, {}))

    def extent(self) -> Extent | None:
        """None for a tree that is too large to walk. A small one keeps its nodes, since solvers walk it often."""
        self.root.children = {}
        outcomes, length, waiting = set[tuple[float, ...]](), 0, [(self.root, 1, 0)]
        for _ in range(_MOST_NODES):
            if not waiting:
                return Extent(outcomes, length)
            node, width, draws = waiting.pop()
            if not (steps := node.steps()):
                outcomes.add(tuple(node.returns()))
                length = max(length, draws, node.depth - draws)
            elif (width := width * len(steps)) > _WIDEST:
                break
            waiting += [(node.after(step), width, draws + (node.draw is not None)) for step in steps]
        self.root.children = None
        return None


class Said(NamedTuple):
    """A seat's own moves, sealed ones too."""

    texts: str = ""
    last: Tokens = ()


@define(eq=False, repr=False)
class Node(Unchanging):
    """Either chance is to `draw`, or a seat is `spelling` its move, or the game is over."""

    tree: Tree
    depth: int
    position: Position
    """While chance is drawing, it is as at the last decision."""
    undrawn: Mapping[int, int]
    said: tuple[Said, ...]
    stretch: Stretch | None = None
    draw: Draw | None = None
    spelling: Spelling | None = None
    children: dict[int, Node] | None = None

    @property
    def is_over(self) -> bool:
        return self.depth >= self.tree.max_steps or self.position.result is not None

    @property
    def has_begun(self) -> bool:
        """Whether the rules have run as far as the first decision."""
        return self.stretch is None or self.stretch.move is not None

    @property
    def seat(self) -> int:
        return min(self.position.to_act)

    def steps(self) -> list[int]:
        if self.is_over:
            return []
        return sorted(self.spelling.next if self.spelling else self.draw.outcomes if self.draw else ())

    def after(self, step: int) -> Node:
        if self.children is None:
            return self._child(step)
        if step not in self.children:
            self.children[step] = self._child(step)
            self.children[step].children = {}
        return self.children[step]

    def _child(self, step: int) -> Node:
        node = Node(self.tree, self.depth + 1, self.position, self.undrawn, self.said)
        if self.stretch and self.draw:
            return node.running(self.stretch.answered(self.draw, step))
        assert self.spelling
        if (spelling := self.spelling.add(step)).move is None:
            return evolve(node, spelling=spelling)
        seat, said = self.seat, [*self.said]
        said[seat] = Said(f"{said[seat].texts}\nI chose: {spelling.move}", spelling.tokens)
        node.said = tuple(said)
        return node.running(Stretch(self.position, self.undrawn, seat, spelling.move))

    def running(self, stretch: Stretch) -> Node:
        """Fills in a new node."""
        if isinstance(found := stretch.run(), Draw):
            self.stretch, self.draw = stretch, found
        else:
            self.position, self.undrawn = found
            if self.position.result is None:
                self.spelling = Spelling.begin(self.tree.vocabulary, self.position, self.seat)
        return self

    def returns(self) -> list[float]:
        if self.is_over and self.has_begun:
            return self.tree.rewards.at_end(self.position)
        return [0.0] * self.tree.game.players

    def view(self, seat: int) -> View:
        return State(self.position).view(seat)

    def spelt_by(self, seat: int) -> Tokens:
        return self.spelling.tokens if self.spelling and seat == self.seat else ()

    def spelling_line(self, seat: int) -> str:
        return f"\nSpelt so far: {self.tree.vocabulary.written(spelt)}" if (spelt := self.spelt_by(seat)) else ""

    def information_state(self, seat: int) -> str:
        """All that the seat has witnessed and chosen."""
        log, count, text = self.position.caches.get(("information_state", seat), (None, 0, f"Seat {seat}"))
        if log is not self.position.log:
            events = self.view(seat).events(count)
            text += "".join(f"\n{json.dumps([*event.to_dict().values()])[1:-1]}" for event in events)
            self.position.caches["information_state", seat] = self.position.log, count + len(events), text
        return f"{text}{self.said[seat].texts}{self.spelling_line(seat)}"
