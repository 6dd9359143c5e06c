"""The twin test for leaks.

Two games that differ only in what one seat cannot know are played side by side. For as long as that seat sees
the same cards and actions in both, everything that it is given must be the same too.
"""

import random
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from ...engine.cards import Card, plain
from ...engine.log import Entry
from ...engine.moves import Move, picks_of
from ...engine.position import Position
from ...game import Game, program_of
from ...knowledge.sampling import Sampler
from ...knowledge.sightings import CardSighting, MoveMade, Notice, Sighting, ZoneShuffled
from ...knowledge.state import State, position_of
from ...knowledge.witness import witness
from .. import MAX_DECISIONS


class Leak(NamedTuple):
    seat: int
    seed: int
    where: str
    """What differed: the view, log, events, moves, help, scores or a sample."""
    one: Any
    other: Any
    twins: tuple[Position, Position]


class TwinTest:
    """`comparisons` counts how often two views were really compared, so that a pass can be weighed."""

    def __init__(self, game: Game, forks: int = 8, moves_a_fork: int = 10) -> None:
        self._game = game
        self._forks = forks
        self._moves_a_fork = moves_a_fork
        self._random = random.Random(0)
        self._seed = 0
        self.comparisons = 0

    def find_leak(self, seed: int) -> Leak | None:
        """Plays one random game, and forks twins from its deal and from moments along it."""
        self._random, self._seed = random.Random(seed), seed
        states = [self._game.start(seed)]
        while states[-1].result is None and len(states) < MAX_DECISIONS:
            state = states[-1].copy()
            seat = self._random.choice(state.to_act)
            state.apply(self._random.choice(state.moves(seat)), seat)
            states.append(state)
        moments = self._random.choices(states[:-1] or states, k=self._forks)
        return next(filter(None, (*self._forks_of_the_deal(states[0]), *map(self._fork, moments))), None)

    def _forks_of_the_deal(self, start: State) -> Iterator[Leak | None]:
        for _ in range(self._forks):
            position = _SwappedShuffle(program_of(self._game), b"%d" % self._seed)
            position.swap = self._random.randrange(max(position_of(start).shuffles, 1)) + 1, self._random.random()
            position.run((position.program.entry, None))
            seat = self._random.randrange(self._game.players)
            yield self._play_on(self._game.start(self._seed), State(position), seat, since=None, moves=1)

    def _fork(self, state: State) -> Leak | None:
        seat = self._random.randrange(self._game.players)
        twin = Sampler(position_of(state), seat).redeal(self._random.getrandbits(60), reopen=False)
        if twin.question is not None:
            twin.sealed = tuple(
                (chooser, move if chooser == seat else self._any_move(twin, chooser)) for chooser, move in twin.sealed
            )
        return self._play_on(state.copy(), State(twin), seat, position_of(state).log, self._moves_a_fork)

    def _any_move(self, position: Position, seat: int) -> Move:
        assert position.question is not None
        return self._random.choice(position.question.list_moves(position, seat, position.question_locals))

    def _play_on(self, one: State, other: State, seat: int, since: Entry | None, moves: int) -> Leak | None:
        marks = [since, since]
        for _ in range(moves):
            seen = [witness(position_of(twin), seat, mark) for twin, mark in zip((one, other), marks, strict=True)]
            marks = [position_of(one).log, position_of(other).log]
            if one.result and other.result:
                return None
            if list(_cards_and_moves(one, seat, seen[0])) != list(_cards_and_moves(other, seat, seen[1])):
                return None
            if leak := self._compare(one, other, seat):
                return None if Notice("reveal") in (*seen[0], *seen[1]) else leak
            if not self._move_both(one, other, seat):
                break
        return None

    def _move_both(self, one: State, other: State, seat: int) -> bool:
        mover = self._random.choice(one.to_act)
        move = self._random.choice(one.moves(mover))
        alike = [twin for twin in other.moves(mover) if _outward(twin) == _outward(move)]
        if not alike:
            return False
        same = move in alike and (mover == seat or self._random.random() < 0.7)
        one.apply(move, mover)
        other.apply(move if same else self._random.choice(alike), mover)
        return True

    def _compare(self, one: State, other: State, seat: int) -> Leak | None:
        self.comparisons += 1
        seed = self._random.getrandbits(60)
        for (where, first), (_, second) in zip(_given(one, seat, seed), _given(other, seat, seed), strict=True):
            if first != second:
                return Leak(
                    seat, self._seed, where, *_first_difference(first, second), (position_of(one), position_of(other))
                )
        return None


class _SwappedShuffle(Position):
    """The same game, but that two cards change places in one shuffle."""

    __slots__ = ("swap",)
    swap: tuple[int, float]

    def shuffled(self, cards: Sequence[Card]) -> list[Card]:
        order = super().shuffled(cards)
        if self.shuffles == self.swap[0] and len(order) > 1:
            chooser = random.Random(self.swap[1])
            # Cards are dealt from the end, so favour that.
            a, b = (~int(len(order) * chooser.random() ** 2) for _ in range(2))
            order[a], order[b] = order[b], order[a]
        return order


def _outward(move: Move) -> tuple[object, ...]:
    """What others learn of a move from the move alone."""
    picks = picks_of(move)
    return move.action, *(
        (len(value) if isinstance(value, tuple) else None) if pick.is_secret else value for pick, value in picks
    )


def _cards_and_moves(state: State, seat: int, sightings: Sequence[Sighting]) -> Iterator[object]:
    """The sightings that the rules are meant to give, and that may therefore tell twins apart."""
    zones = position_of(state).program.layout.zones
    for seen in sightings:
        if isinstance(seen, CardSighting) and seen.cards:
            yield seen.source, getattr(seen, "target", None), seen.cards
        elif isinstance(seen, ZoneShuffled) and seat in zones[seen.zone].viewers:
            # The seat sees the new order, which the log does not hold, and which twins do not share.
            yield id(state)
        elif isinstance(seen, MoveMade):
            yield seen.seat, seen.action, [(value, unseen) for _, value, unseen in seen.picks]


def _given(state: State, seat: int, seed: int) -> Iterator[tuple[str, Any]]:
    view = state.view(seat)
    yield "view", view.to_dict()
    yield "log", view.log()
    yield "events", [event.to_dict() for event in view.events()]
    yield "moves", [f"{move} {view.note(move)}".strip() for move in view.moves()]
    yield "help", view.help()
    yield "scores", view.scores
    sample = view.sample(seed)
    position = position_of(sample)
    waiting = [[frame[0].__name__, plain(frame[2:])] for frame in position.frames()]
    hidden_parts = {"stack": waiting, "asked": plain(position.question_locals), "sealed": plain(position.sealed)}
    moves = [[str(move) for move in sample.moves(waiter)] for waiter in sample.to_act]
    yield "sample", sample.to_dict() | hidden_parts | {"moves": moves, "seed": position.seed}


def _first_difference(one: Any, other: Any) -> tuple[Any, Any]:
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys() and "name" not in one:
        key = next(key for key in one if one[key] != other[key])
        first, second = _first_difference(one[key], other[key])
        return {key: first}, {key: second}
    if isinstance(one, list) and isinstance(other, list):
        same = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))
        if same < min(len(one), len(other)):
            return _first_difference(one[same], other[same])
        return one[same:], other[same:]
    return one, other
