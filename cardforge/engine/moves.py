"""Moves, the actions that they come from, and the questions that offer them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum
from operator import attrgetter
from typing import Any, ClassVar, TypeAlias

from attrs import frozen

from ..errors import Location
from .cards import Card, Unchanging, card_dict, plain
from .log import Mark
from .position import Position
from .program import Frame, Locals, Program
from .variants import looks
from .wording import player_name, spell

_MAX_KEPT_MOVES = 25_000

Enter: TypeAlias = "Callable[[Position, int, Move, Locals], Frame | None]"
"""Begins an action, given the seat, the move and the arguments."""


class PickKind(Enum):
    CARD = "card"
    CARDS = "cards"
    PLAYER = "player"
    PLAYERS = "players"
    NUMBER = "number"
    WORD = "word"


@frozen
class Pick:
    name: str
    kind: PickKind
    words: tuple[object, ...] = ()
    """The values that a word could have, where the ruleset shows them."""
    is_named: bool = False
    """It is picked from a fixed list. Such a card is named aloud, and is not one that anybody holds."""
    is_payment: bool = False
    """A fixed number of cards, some of which may be wild. The ways that spend fewest wild cards are listed first."""
    is_range: bool = False
    """It may be a number that no listed move has."""
    is_private: bool = False
    """Only the mover knows what was picked, wherever it is from."""

    @property
    def is_several(self) -> bool:
        return self.kind in (PickKind.CARDS, PickKind.PLAYERS)

    @property
    def item_kind(self) -> PickKind:
        return {PickKind.CARDS: PickKind.CARD, PickKind.PLAYERS: PickKind.PLAYER}.get(self.kind, self.kind)

    @property
    def is_cards(self) -> bool:
        return self.kind in (PickKind.CARD, PickKind.CARDS)

    @property
    def is_secret(self) -> bool:
        return self.is_cards and not self.is_named

    def size(self, value: Any) -> int:
        return len(value) if self.kind is PickKind.CARDS else 1

    def plain(self, value: Any, write_card: Callable[[Card], object] = card_dict) -> Any:
        return plain(sorted(value, key=str) if self.kind is PickKind.CARDS else value, write_card)

    def spell(self, value: Any) -> str:
        if self.kind is PickKind.PLAYERS:
            return " ".join(map(player_name, value))
        if self.kind is PickKind.CARD:
            return str(value)
        if self.kind is not PickKind.CARDS:
            return spell(value, self.kind is PickKind.PLAYER)
        names = sorted(map(str, value))
        return (", " if any(" " in name for name in names) else " ").join(names)


@frozen(eq=False)
class Action:
    name: str
    location: Location
    parameters: tuple[str, ...]
    picks: tuple[Pick, ...]
    refusal: Callable[[Position, int, Locals, Locals], tuple[int, str] | None]
    """How many conditions these arguments and picks (or the first few picks) meet, and the one that they break."""
    help: Callable[[Position, int, Locals], str]
    note: Callable[[Position, int, Locals], str]
    """Takes the arguments and then the picks."""
    sources: tuple[Callable[[Position, int, Locals], int | Sequence[int] | None], ...]
    """For each pick, the zone or zones that its cards are in, given the arguments and the picks before it."""
    may_pick_cards_in_play: bool


class Move(Unchanging):
    """One thing that a player can do. `str(move)` is what a person types."""

    __slots__ = ("_arguments", "_enter", "_offer", "_picked", "_text", "_values")
    _is_follow_up: ClassVar[bool] = False

    def __init__(self, offer: Offer, values: Locals) -> None:
        self._offer = offer
        self._picked = self._values = values
        if offer.action.may_pick_cards_in_play:
            self._values = tuple(map(look_of_pick, values))
        self._text = ""
        self._enter: Enter = begin
        self._arguments: Locals = ()
        if not offer.at_once and isinstance(offer.arguments, tuple):
            self._enter, self._arguments = offer.enter, offer.arguments

    @property
    def action(self) -> str:
        return self._offer.action.name

    @property
    def picks(self) -> dict[str, Any]:
        """By name: a Card, a tuple of Cards, a seat, a number or a word."""
        if len(picks := self._offer.action.picks) == 1:
            return {picks[0].name: self._values[0]}
        return {pick.name: value for pick, value in picks_of(self)}

    def to_dict(self) -> dict[str, Any]:
        return {"action": self.action, "picks": {pick.name: pick.plain(value) for pick, value in picks_of(self)}}

    def __str__(self) -> str:
        if not self._text:
            action = self._offer.action
            words = [action.name, *map(Pick.spell, action.picks, self._values)]
            self._text = " ".join(filter(None, words))
        return self._text

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __eq__(self, other: object) -> bool:
        return str(self) == str(other) if isinstance(other, Move) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return self._offer.program.move, (self._offer.number, self._picked)


offer_of: Callable[[Move], Offer] = attrgetter("_offer")
values_of: Callable[[Move], Locals] = attrgetter("_values")
picked_of: Callable[[Move], Locals] = attrgetter("_picked")
"""The picks as the rules hold them, in which equal cards in play are told apart."""
is_follow_up: Callable[[Move], bool] = attrgetter("_is_follow_up")


_text_so_far: Callable[[Move], str] = attrgetter("_text")


def texts_of(moves: Sequence[Move]) -> list[str]:
    """`str` of each, but far quicker for moves that have been spelt before."""
    texts = [*map(_text_so_far, moves)]
    return texts if all(texts) else [*map(str, moves)]


def look_of_pick(value: Any) -> Any:
    return tuple(sorted(looks(value))) if isinstance(value, tuple) else looks(value)


def is_sealed(move: Move) -> bool:
    return offer_of(move).at_once or is_follow_up(move)


def picks_of(move: Move) -> list[tuple[Pick, Any]]:
    """Each pick as the action describes it, with what was picked."""
    return list(zip(offer_of(move).action.picks, values_of(move), strict=True))


class Offer(dict[Any, Move]):
    """An action as one question offers it, with its moves kept for reuse.

    A move is looked up by its only pick, or by the tuple of its picks.
    """

    __slots__ = ("action", "arguments", "at_once", "enter", "number", "program")
    program: Program
    number: int

    def __init__(
        self, action: Action, enter: Enter, arguments: Locals | Callable[[Position, int, Locals], Locals], at_once: bool
    ) -> None:
        self.action = action
        self.enter = enter
        self.arguments = arguments
        self.at_once = at_once

    def __missing__(self, picked: Any) -> Move:
        if len(self) >= _MAX_KEPT_MOVES:
            self.clear()
        move = self[picked] = Move(self, (picked,) if len(self.action.picks) == 1 else picked)
        return move

    def call(self, position: Position, seat: int, move: Move) -> Frame:
        return _enter, position.stack, self, seat, move, self.arguments_for(position, seat)

    def arguments_for(self, position: Position, seat: int) -> Locals:
        arguments = self.arguments
        return arguments(position, seat, position.question_locals) if callable(arguments) else arguments


@frozen(eq=False)
class Question:
    """One `choose` step."""

    location: Location
    offers: tuple[Offer, ...]
    last_resorts: tuple[Offer, ...]
    list_moves: Callable[[Position, int, Locals], list[Move]]
    has_follow_ups: ClassVar[bool] = False

    def ask_again(self, position: Position) -> bool:
        """Lists the legal moves after the cards were changed; False if someone now has none."""
        legal = {}
        with position.consulting_rules():
            for seat in position.to_act:
                legal[seat] = self.moves_of(position, seat)
        position.await_moves(legal, at_once=position.mover < 0)
        return all(legal.values())

    def moves_of(self, position: Position, seat: int) -> list[Move]:
        return self.list_moves(position, seat, position.question_locals)

    def as_asked(self, position: Position, seat: int) -> Position:
        """The position that the seat's moves were listed in."""
        return position

    def seal(self, position: Position, seat: int, move: Move) -> Frame | None:
        """Keeps a choice until all have chosen, and then lines the moves up in seat order."""
        position.log = (position.log, Mark.SEALED, seat, move)
        position.sealed = (*position.sealed, (seat, move))
        position.choosing = waiting = dict(position.choosing)
        del waiting[seat]
        position.to_act = (*waiting,)
        if waiting:
            return None
        choices, position.sealed = sorted(position.sealed, reverse=True), ()
        for chooser, chosen in choices:
            position.stack = offer_of(chosen).call(position, chooser, chosen)
        return position.pop()


def begin(position: Position, seat: int, move: Move, _: Locals = ()) -> Frame | None:
    """Starts any move. One that is neither sealed nor has arguments to work out can go straight into its action."""
    offer = move._offer  # noqa: SLF001
    if offer.at_once or is_follow_up(move):
        assert position.question is not None
        return position.question.seal(position, seat, move)
    return offer.enter(position, seat, move, offer.arguments_for(position, seat))


def _enter(position: Position, frame: Frame) -> Frame | None:
    offer: Offer = frame[2]
    return offer.enter(position, *frame[3:])


def picked_cards(value: Card | Sequence[Card]) -> Sequence[Card]:
    return (value,) if isinstance(value, Card) else value
