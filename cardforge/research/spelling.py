"""One seat's move as far as it has been spelt, with the tokens that may come next."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from ..engine.moves import Move, offer_of, values_of
from ..engine.position import Position
from ..knowledge.sampling import sample
from ..moves.builder import MoveBuilder
from .tokens import Tokens, Vocabulary

_Way: TypeAlias = tuple[Tokens, Move | str]
"""A legal move after its spelling. One that the rules do not list is its text."""

_NUMBERS_TRIED = 100
"""How far along a range to look for a number that the pick's conditions allow."""


class _Range(NamedTuple):
    """A last pick with `listed`, of whose numbers only the two ends and some between are among the legal moves."""

    head: Tokens
    """The tokens before the number."""
    model: Move
    least: int
    most: int
    position: Position
    seat: int

    def ways(self, vocabulary: Vocabulary, tokens: Tokens) -> Iterator[_Way]:
        """One for each digit that could come next, and one for stopping here."""
        digits = vocabulary.digits_in(tokens[len(self.head) :])
        if digits is None or tokens[: len(self.head)] != self.head:
            return
        spans = [self._beginning(digits + digit) for digit in "0123456789"]
        if digits.strip("-"):
            spans.append(self._beginning(digits)[:1])
        text, form, earlier = str(self.model).rpartition(" ")[0], offer_of(self.model), values_of(self.model)[:-1]
        builder = MoveBuilder(self.position, self.seat, sample)
        for alike in spans:
            numbers = (number for span in alike for number in span[:_NUMBERS_TRIED])
            legal = (number for number in numbers if not builder.refusal(form, (*earlier, number)))
            if (number := next(legal, None)) is not None:
                yield (*self.head, *vocabulary.of_number(number), vocabulary.done), f"{text} {number}"

    def _beginning(self, digits: str) -> list[range]:
        """The numbers between the ends that are written with these digits first, by their length."""
        start, scales = int(digits), [10**power for power in range(len(str(max(self.most, -self.least))))]
        if digits.lstrip("-")[0] == "0":
            bounds = [(0, 0)] * (digits == "0")
        elif start > 0:
            bounds = [(start * scale, (start + 1) * scale - 1) for scale in scales]
        else:
            bounds = [((start - 1) * scale + 1, start * scale) for scale in scales]
        return [range(max(low, self.least), min(high, self.most) + 1) for low, high in bounds]


class Spelling:
    """It never changes: `add` gives another. A token that alone could come next is added with the one before it."""

    __slots__ = ("_ranges", "_vocabulary", "move", "next", "tokens")

    def __init__(self, vocabulary: Vocabulary, tokens: Tokens, ways: Sequence[_Way], ranges: Sequence[_Range]) -> None:
        self._vocabulary, self._ranges = vocabulary, ranges
        self.tokens = tokens
        self.move: Move | str | None = None
        """The move, once it is whole."""
        self.next: Mapping[int, Sequence[_Way]] = {}
        while len(ways := self._filled(ways) if ranges else ways) > 1 or self._may_be_in_a_range():
            if self.tokens[-1:] == (vocabulary.done,):
                ways = self._numbered(ways)
            at = len(self.tokens)
            branches: dict[int, list[_Way]] = {}
            for way in ways:
                branches.setdefault(way[0][at], []).append(way)
            if len(branches) > 1:
                self.next = branches
                return
            self.tokens = ways[0][0][: at + 1]
        self.tokens, self.move = ways[0]

    @staticmethod
    def begin(vocabulary: Vocabulary, position: Position, seat: int) -> Spelling:
        """Even a seat's only move takes a step, which is its first pick if it has one."""
        ways = vocabulary.of_moves(position.legal(seat), seat)
        ranges = [*_ranges(vocabulary, position, seat, ways)] if vocabulary.has_ranges else []
        spelling = Spelling(vocabulary, (), ways, ranges)
        if spelling.move is not None:
            tokens, at = spelling.tokens, int(len(spelling.tokens) > 2)
            spelling.tokens, spelling.move, spelling.next = tokens[:at], None, {tokens[at]: ways}
        return spelling

    def add(self, token: int) -> Spelling:
        return Spelling(self._vocabulary, (*self.tokens, token), self.next[token], self._ranges)

    def _filled(self, ways: Sequence[_Way]) -> list[_Way]:
        known = {str(move) for _, move in ways}
        more = (way for one in self._ranges for way in one.ways(self._vocabulary, self.tokens))
        return [*ways, *(way for way in more if way[1] not in known)]

    def _may_be_in_a_range(self) -> bool:
        """One listed number is not yet the move, where others begin as it does."""
        return bool(self._ranges) and self._vocabulary.done not in self.tokens

    def _numbered(self, alike: Sequence[_Way]) -> list[_Way]:
        """Moves that are spelt alike go on with a number from 0, in the order of their texts."""
        ordered = enumerate(sorted((move for _, move in alike), key=str))
        return [(self.tokens + self._vocabulary.of_number(number), move) for number, move in ordered]


def _ranges(vocabulary: Vocabulary, position: Position, seat: int, ways: list[tuple[Tokens, Move]]) -> Iterator[_Range]:
    listed: dict[object, list[tuple[Tokens, Move]]] = {}
    for tokens, move in ways:
        if (picks := offer_of(move).action.picks) and picks[-1].is_range:
            listed.setdefault((offer_of(move).number, values_of(move)[:-1]), []).append((tokens, move))
    for alike in listed.values():
        numbers, (tokens, model) = [values_of(move)[-1] for _, move in alike], alike[0]
        if max(numbers) - min(numbers) >= len(numbers):
            head = tokens[: -1 - len(vocabulary.of_number(numbers[0]))]
            yield _Range(head, model, min(numbers), max(numbers), position, seat)
