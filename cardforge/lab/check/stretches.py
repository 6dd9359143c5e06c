"""Plays a game a stretch at a time, from one decision to the next, and notes each step and each shuffle."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from attrs import fields

from ...engine.cards import Card
from ...engine.log import Mark
from ...engine.moves import Move
from ...engine.position import Position
from ...engine.program import TracedStep
from ...game import Game, program_of
from ...knowledge.state import State

MOST_STEPS = 20_000
"""No more of a stretch are noted, so that an endless loop is found quickly."""

Meddler = Callable[[Position, int, list[Card]], list[Card]]
"""Gives another outcome for a shuffle, from how many came before it in the stretch and its true outcome."""


class StepRun(NamedTuple):
    step: TracedStep
    value: object
    """That of a `let`."""
    variables: Sequence[Any]
    """As they were before it, if it or the step before it reveals something."""


class Watched(Position):
    """A position that keeps the steps and shuffles of one stretch."""

    __slots__ = ("meddler", "outcomes", "steps")
    meddler: Meddler | None
    outcomes: list[list[Card]]
    steps: list[StepRun]

    @staticmethod
    def copy_of(position: Position) -> Watched:
        plain, watched = position.copy(), Watched.__new__(Watched)
        for field in fields(Position):
            setattr(watched, field.name, getattr(plain, field.name))
        watched.meddler, watched.outcomes, watched.steps = None, [], []
        return watched

    def shuffled(self, cards: Sequence[Any]) -> list[Any]:
        order = super().shuffled(cards)
        if self.meddler:
            order = self.meddler(self, len(self.outcomes), order)
        self.outcomes.append(order.copy())
        return order

    def play(self, mover: int, move: Move | None) -> None:
        """With no move, it plays from the start to the first decision."""
        if move is None:
            self.run((self.program.entry, None))
        else:
            State(self).apply(move, mover)


def note_step(position: Position, step: TracedStep, value: object) -> None:
    """The `on_step` of a game that is to be watched."""
    if isinstance(position, Watched) and len(position.steps) < MOST_STEPS:
        is_revealing = step.reveals or (position.steps and position.steps[-1].step.reveals)
        position.steps.append(StepRun(step, value, position.values.copy() if is_revealing else ()))
        position.log = (position.log, Mark.STEP)


class Stretch(NamedTuple):
    """A move and all that the rules do after it; or else all that they do before the first decision."""

    before: Position
    mover: int
    move: Move | None
    after: Watched

    @staticmethod
    def played(before: Position, mover: int = -1, move: Move | None = None) -> Stretch:
        (after := Watched.copy_of(before)).play(mover, move)
        return Stretch(before, mover, move, after)


def random_stretches(game: Game, seed: int) -> Iterator[Stretch]:
    """One random game. It must have been loaded with `note_step`."""
    chance = Random(seed)
    yield (stretch := Stretch.played(Position(program_of(game), b"%d" % seed)))
    while (position := stretch.after).result is None:
        seat = chance.choice(position.to_act)
        yield (stretch := Stretch.played(position, seat, chance.choice(position.legal(seat))))
