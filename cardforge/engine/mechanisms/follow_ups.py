"""Choices made at once whose actions ask more of the same player.

The move is tried on a copy of the game, as if it were the only one, to learn what it asks. The answers are sealed with
it, and are given again when it is carried out. A question that comes after something new was seen has to wait for that.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from attrs import frozen

from ...errors import RulesetError
from ..log import Mark, discloses
from ..moves import Move, Question, begin, offer_of, picked_of
from ..position import Position
from ..program import Frame, Locals


class FollowUp(Move):
    """An answer that is sealed with an earlier choice."""

    __slots__ = ()
    _is_follow_up = True

    def __init__(self, answer: Move) -> None:
        super().__init__(offer_of(answer), picked_of(answer))
        self._enter = begin

    def __reduce__(self) -> tuple[Any, ...]:
        return FollowUp, (self._offer.program.move(self._offer.number, picked_of(self)),)


@frozen(eq=False)
class QuestionWithFollowUps(Question):
    has_follow_ups = True

    def moves_of(self, position: Position, seat: int) -> list[Move]:
        if not _sealed_by(position, seat):
            return super().moves_of(position, seat)
        trial = _tried(position, seat)
        return [*map(FollowUp, trial.moves)] if trial else []

    def as_asked(self, position: Position, seat: int) -> Position:
        return (_tried(position, seat) if _sealed_by(position, seat) else None) or position

    def seal(self, position: Position, seat: int, move: Move) -> Frame | None:
        position.log = (position.log, Mark.SEALED, seat, move)
        position.sealed = (*position.sealed, (seat, move))
        legal = {**position.choosing, seat: self.moves_of(position, seat)}
        position.await_moves({chooser: moves for chooser, moves in legal.items() if moves}, at_once=True)
        if position.to_act:
            return None
        turns = tuple(_turn_of(position, chooser) for chooser in sorted(dict(position.sealed)))
        position.sealed = ()
        return run_sealed, None, position.program.questions.index(self), position.question_locals, turns


def run_sealed(position: Position, frame: Frame) -> Frame | None:
    """A block, which carries out the next seat's choices. In a sample they may be unknown, and are asked for again."""
    _, _, number, locals_, turns = frame
    if not turns:
        return position.pop()
    seat, arguments, moves = turns[0]
    position.stack = (run_sealed, position.stack, number, locals_, turns[1:])
    if moves:
        return _carry_out(position, seat, arguments, moves)
    question = position.program.questions[number]
    if not (legal := question.list_moves(position, seat, locals_)):
        return position.pop()
    position.question, position.question_locals = question, locals_
    position.await_moves({seat: legal}, at_once=True)
    return None


def stack_known_to(position: Position, seat: int) -> Frame | None:
    """Without the others' sealed choices that are still to be carried out."""
    if not position.program.has_follow_ups:
        return position.stack
    stack: Frame | None = None
    for block, _, *kept in reversed([*position.frames()]):
        if block is run_sealed:
            kept[-1] = tuple(turn if turn[0] == seat else (turn[0], (), ()) for turn in kept[-1])
        stack = (block, stack, *kept)
    return stack


def _sealed_by(position: Position, seat: int) -> tuple[Move, ...]:
    return tuple(move for chooser, move in position.sealed if chooser == seat)


def _turn_of(position: Position, seat: int) -> tuple[int, Locals, tuple[Move, ...]]:
    moves = _sealed_by(position, seat)
    return seat, offer_of(moves[0]).arguments_for(position, seat), moves


def _tried(position: Position, seat: int) -> Position | None:
    """A copy in which the seat's own choices have been carried out, if it then has a question that it may answer."""
    trial = position.copy()
    trial.sealed, trial.stack = (), (run_sealed, position.stack, 0, (), ())
    trial.await_moves({}, at_once=True)
    end = trial.stack
    with suppress(RulesetError), trial.consulting_rules():
        if _run_until_asked(trial, _carry_out(trial, *_turn_of(position, seat)), end) is None and trial.mover == seat:
            is_news = trial.shuffles != position.shuffles or discloses(
                trial.log, position.log, trial.program.layout, seat
            )
            return None if is_news else trial
    return None


def _carry_out(position: Position, seat: int, arguments: Locals, moves: Sequence[Move]) -> Frame | None:
    """An answer that an earlier seat's move has made illegal is asked for again, with all after it."""
    end, (first, *answers) = position.stack, moves
    frame = offer_of(first).enter(position, seat, first, arguments)
    for answer in answers:
        frame = _run_until_asked(position, frame, end)
        if frame or position.mover != seat or answer not in position.moves:
            break
        offer = offer_of(legal := position.moves[position.moves.index(answer)])
        frame = offer.enter(position, seat, FollowUp(legal), offer.arguments_for(position, seat))
    return frame


def _run_until_asked(position: Position, frame: Frame | None, end: Frame | None) -> Frame | None:
    """Gives what is to run next if the action ends first, by coming to `end` or by a `stop`."""
    while frame and any(waiting is end for waiting in position.frames()):
        frame = frame[0](position, frame)
    return frame
