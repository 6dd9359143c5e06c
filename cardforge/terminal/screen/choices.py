"""What a person can choose by number: whole moves, or cards one by one where there are too many ways to pick."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.moves import Move, PickKind
from ...game import Game
from ...knowledge.view import View
from ..play.matching import items_of

_MOST_WAYS_LISTED = 12
_LONG_NAME = 12


class Choice(NamedTuple):
    number: int | None
    """None for a move such as `bid 7`, which goes by its own number."""
    action: str
    what: Move | Card

    @property
    def goes_by(self) -> int | None:
        return _own_number(self.what) if self.number is None else self.number


def several_cards(move: Move) -> Counter[Card]:
    return Counter(item.card for item in items_of(move) if item.card and item.is_one_of_several)


def _own_number(what: Move | Card) -> int | None:
    names = [item.name for item in items_of(what)] if isinstance(what, Move) else [what.name]
    return int(names[0]) if len(names) == 1 and names[0].isdecimal() else None


def every_move(view: View) -> list[Choice]:
    """Numbered as the legal moves are, which is what piped input goes by."""
    return [Choice(number, move.action, move) for number, move in enumerate(view.moves(), start=1)]


def choices_among(moves: Sequence[Move], card_by_card: bool = True) -> list[Choice]:
    """Long groups come last, since it is their ends that a small screen leaves out."""
    by_action: dict[str, list[Move]] = {}
    for move in moves:
        by_action.setdefault(move.action, []).append(move)
    things: list[tuple[str, Move | Card]] = []
    for action, alike in sorted(by_action.items(), key=lambda group: len(group[1]) > _MOST_WAYS_LISTED):
        if card_by_card and (cards := _cards_to_list(alike)):
            things += ((action, card) for card in cards)
            alike = [move for move in alike if not several_cards(move)]
        things += ((action, move) for move in alike)
    own = [_own_number(what) for _, what in things]
    taken = set(own)
    free = (number for number in count(1) if number not in taken)
    return [Choice(next(free) if number is None else None, *thing) for number, thing in zip(own, things, strict=True)]


def _cards_to_list(moves: Sequence[Move]) -> list[Card]:
    """None, unless the ways to combine them are many, or would repeat long names."""
    if not any(pick.kind is PickKind.CARDS for move in moves for pick in move._offer.action.picks):
        return []
    cards = sorted({card for move in moves for card in several_cards(move)})
    is_wordy = len(moves) > len(cards) and any(len(card.name) > _LONG_NAME for card in cards)
    return cards if is_wordy or len(moves) > _MOST_WAYS_LISTED else []


def usual_move(game: Game, moves: Sequence[Move]) -> Move | None:
    """What Enter plays: the only move, or the payment of a fixed size that spends fewest wild cards."""
    if len(moves) == 1:
        return moves[0]
    if len({id(move._offer) for move in moves}) != 1:
        return None
    for key, action in game._ruleset.actions.items():
        if (action.name or key.partition("(")[0].strip()) == moves[0].action and len(action.pick) == 1:
            (pick,) = action.pick.values()
            if pick.wild is not None and pick.count is not None:
                return moves[0]
    return None


class Picking(NamedTuple):
    """A pick of several cards that is under way."""

    action: str
    moves: Sequence[Move]
    """Those that hold all the cards so far."""
    cards: tuple[Card, ...] = ()

    def spare_cards(self) -> set[Card]:
        held = Counter(self.cards)
        return {card for move in self.moves for card in several_cards(move) - held}

    def adding(self, card: Card) -> Picking:
        held = Counter((*self.cards, card))
        return Picking(self.action, [move for move in self.moves if held <= several_cards(move)], (*self.cards, card))

    def finished(self) -> Iterator[Move]:
        """The moves that take just these cards. There are several if the action has other picks too."""
        return (move for move in self.moves if several_cards(move) == Counter(self.cards))
