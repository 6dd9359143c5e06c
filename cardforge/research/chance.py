"""Runs the rules with their chance spelt out, one card or one roll at a time.

The compiled rules cannot pause. So a stretch, from one decision to the next, is run with the outcomes chosen so far,
and is dropped when it needs another; it is then run again with that one too.

A shuffle that nobody sees decides nothing at first. Its cards stay *undrawn* at the bottom of their zone, and the top
one is drawn when the rules look at any of them or move one. Cards that are never reached add nothing to the tree.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import is_
from typing import Any, NamedTuple, NoReturn, TypeVar, cast

from attrs import fields

from ..engine.cards import Card, face_of, listed_order
from ..engine.log import Entry
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.program import Program
from ..engine.wording import spell
from ..errors import CardforgeError
from ..knowledge.state import State

T = TypeVar("T")

_LARGEST_DIE = 20
_FIELDS = [field.name for field in fields(Position)]


def most_outcomes(program: Program) -> int:
    return max(len(program.layout.cards), _LARGEST_DIE)


class Outcome(NamedTuple):
    things: Sequence[Any]
    """Equal ones; or, where there are too many different ones for one draw, a share of them."""
    probability: float

    def __str__(self) -> str:
        first, last = (str(one) if isinstance(one, Card) else spell(one) for one in (self.things[0], self.things[-1]))
        return first if first == last else f"{first} to {last}"


class Draw(NamedTuple):
    """Chance that is yet to be decided."""

    source: int
    """Which of the stretch's shuffles and rolls it belongs to."""
    outcomes: dict[int, Outcome]


class Stretch(NamedTuple):
    """A move and all that the rules do after it. With no move, it is the start of the game."""

    before: Position
    undrawn: Mapping[int, int]
    """By zone, how many cards at the bottom have not been drawn. They lie in the order listed."""
    seat: int = -1
    move: Move | str | None = None
    answers: Mapping[int, tuple[int, ...]] = {}
    """By source, the outcomes so far."""

    def answered(self, draw: Draw, outcome: int) -> Stretch:
        return self._replace(answers={**self.answers, draw.source: (*self.answers.get(draw.source, ()), outcome)})

    def run(self) -> Draw | tuple[Position, Mapping[int, int]]:
        """The next draw, or else the position at the stretch's end, with its undrawn cards."""
        position = _Explicit(self)
        try:
            return position.played(self)
        except _Needed as needed:
            return (position.disturbed() or needed.bag).next_draw()


class _Bag:
    """The things of one shuffle or roll, less those that the answers so far have taken."""

    def __init__(self, source: int, things: Sequence[Any], answers: Sequence[int], width: int) -> None:
        self._source, self._width = source, width
        self._are_faces = all(isinstance(one, Card) and one is face_of(one) for one in things)
        self.left: dict[object, list[Any]] = {}
        """Equal things, together."""
        for one in things:
            key = listed_order(one) if self._are_faces else one if isinstance(one, Card) else repr(one)
            self.left.setdefault(key, []).append(one)
        self.taken: list[Any] = []
        self._among: list[object] | None = None
        for answer in answers:
            keys: list[object] = [answer] if self._are_faces else self._shares()[answer]
            self._among = keys if len(keys) > 1 else None
            if len(keys) == 1:
                self.taken.append(self.left[keys[0]].pop())
                if not self.left[keys[0]]:
                    del self.left[keys[0]]
        if len(self.left) == 1:
            self.taken += self.left.popitem()[1]

    def next_draw(self) -> Draw:
        shares = {
            number: [one for key in keys for one in self.left[key]] for number, keys in sorted(self._shares().items())
        }
        total = sum(map(len, shares.values()))
        return Draw(self._source, {number: Outcome(things, len(things) / total) for number, things in shares.items()})

    def _shares(self) -> dict[int, list[object]]:
        """A card's outcome is its place in the list of cards."""
        keys = self._among or [*self.left]
        if self._are_faces:
            return {cast(int, key): [key] for key in keys}
        size = -(-len(keys) // self._width)
        return dict(enumerate(keys[start : start + size] for start in range(0, len(keys), size)))


class _Needed(BaseException):
    """Not an Exception, so that neither the rules nor a plugin take it for a failure."""

    def __init__(self, bag: _Bag) -> None:
        self.bag = bag


class _Undrawn:
    """Stands in for a card. Whatever is done with it asks for a draw."""

    __slots__ = ("bag",)

    def __init__(self, bag: _Bag) -> None:
        self.bag = bag

    def _ask(self, *_: object) -> NoReturn:
        raise _Needed(_bag_of(self))

    __getattribute__ = __eq__ = __hash__ = __lt__ = __gt__ = __le__ = __ge__ = __repr__ = _ask


_bag_of: Callable[[_Undrawn], _Bag] = vars(_Undrawn)["bag"].__get__


class _Pile(list[Card]):
    """A zone with undrawn cards. A search through it may go by `is`, which no stand-in would notice."""

    bag: _Bag
    stand_ins: list[_Undrawn]

    def __iter__(self) -> NoReturn:
        raise _Needed(self.bag)

    def undrawn(self) -> list[Card]:
        return [card for alike in self.bag.left.values() for card in alike]


class _Explicit(Position):
    """A position whose chance comes from a stretch's answers."""

    __slots__ = ("answers", "piles")

    def __init__(self, stretch: Stretch) -> None:
        plain = stretch.before.copy()
        for name in _FIELDS:
            setattr(self, name, getattr(plain, name))
        self.answers = stretch.answers
        self.piles: dict[int, _Pile] = {}
        for zone, count in stretch.undrawn.items():
            cards = self.zones[zone]
            self._lay_out(zone, self._bag(-1 - zone, cards[:count]), cards[count:])

    def played(self, stretch: Stretch) -> tuple[Position, Mapping[int, int]]:
        try:
            if stretch.move is None:
                self.run((self.program.entry, None))
            else:
                State(self).apply(stretch.move, stretch.seat)
        except CardforgeError:
            # The rule may have looked for a card by name, and so have missed it.
            for pile in self.piles.values():
                raise _Needed(pile.bag) from None
            raise
        if bag := self.disturbed():
            raise _Needed(bag)
        if stretch.undrawn or self.shuffles != stretch.before.shuffles:
            kept = [self.values, self.stack, self.question_locals, self.notes, *self._since(stretch.before.log)]
            for stand_in in _stand_ins_among(kept):
                raise _Needed(_bag_of(stand_in))
        for zone, pile in self.piles.items():
            self.zones[zone] = pile.undrawn() + self.zones[zone][len(pile.stand_ins) :]
        return self.copy(), {zone: len(pile.stand_ins) for zone, pile in self.piles.items()}

    def disturbed(self) -> _Bag | None:
        """That of a pile whose undrawn cards are no longer all at its bottom."""
        for zone, pile in self.piles.items():
            bottom = self.zones[zone][: len(pile.stand_ins)]
            if len(bottom) < len(pile.stand_ins) or not all(map(is_, bottom, pile.stand_ins)):
                return pile.bag
        return None

    def shuffle(self, zone: int) -> None:
        if bag := self.disturbed():
            raise _Needed(bag)
        cards = self.zones[zone]
        if (pile := self.piles.pop(zone, None)) is not None:
            cards = pile.undrawn() + cards[len(pile.stand_ins) :]
        cards = sorted(cards, key=listed_order)
        described = self.program.layout.zones[zone]
        if described.viewers or described.in_play:
            self.zones[zone] = self.some_of(cards, len(cards))[::-1]
        else:
            self._lay_out(zone, self._new_bag(cards), [])

    def some_of(self, cards: Sequence[T], count: int) -> list[T]:
        if len((bag := self._new_bag(cards)).taken) < count and bag.left:
            raise _Needed(bag)
        return bag.taken[:count]

    def one_of(self, options: Sequence[T]) -> T:
        return self.some_of(options, 1)[0]

    def _bag(self, source: int, things: Sequence[Any]) -> _Bag:
        return _Bag(source, things, self.answers.get(source, ()), most_outcomes(self.program))

    def _new_bag(self, things: Sequence[Any]) -> _Bag:
        self.shuffles += 1
        return self._bag(self.shuffles, things)

    def _lay_out(self, zone: int, bag: _Bag, above: list[Card]) -> None:
        self.zones[zone] = known = bag.taken[::-1] + above
        if bag.left:
            stand_ins = [_Undrawn(bag) for _ in range(sum(map(len, bag.left.values())))]
            self.zones[zone] = self.piles[zone] = pile = _Pile([*cast(list[Card], stand_ins), *known])
            pile.bag, pile.stand_ins = bag, stand_ins

    def _since(self, earlier: Entry) -> Iterator[Entry]:
        entry = self.log
        while entry is not earlier:
            yield entry[1:]
            entry = entry[0]


def _stand_ins_among(things: list[Any]) -> Iterator[_Undrawn]:
    """A rule may keep a card, or tell of it, without looking at it."""
    while things:
        kind = type(thing := things.pop())
        if kind is _Undrawn:
            yield thing
        elif issubclass(kind, tuple | list):
            things += thing
        elif kind is dict:
            things += thing.values()
