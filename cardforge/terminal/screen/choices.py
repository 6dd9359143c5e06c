"""Numbers what a person can choose: whole moves, or their cards one by one where there are too many ways to pick."""

from itertools import count
from typing import NamedTuple

from ...engine.moves import Move
from ...moves.builder import MoveBuilder, Token
from ...moves.matching import items_of
from ...moves.narrowing import MOST_WAYS_LISTED, has_cards_to_pick, pieces
from ...moves.words import words_of


class Choice(NamedTuple):
    number: int | None
    """None for a move such as `bid 7`, which goes by its own number."""
    action: str
    what: Move | Token

    @property
    def goes_by(self) -> int | None:
        return _own_number(self.what) if self.number is None else self.number


def _own_number(what: Move | Token) -> int | None:
    names = [item.name for item in items_of(what)] if isinstance(what, Move) else [str(what)]
    return int(names[0]) if len(names) == 1 and names[0].isdecimal() else None


def leading_number(what: Move | Token) -> int | None:
    """The number that a card's name starts with, as 7 in 7-1. Whoever types it may mean the card, so no line has it."""
    if isinstance(what, Move):
        card = next((item.card for item in items_of(what)), None)
    else:
        card = what.value if what.kind == "card" else None
    word = words_of(card.name)[0] if card else ""
    return int(word) if word.isdecimal() and len(word) < 10 else None


def every_move(builder: MoveBuilder) -> list[Choice]:
    """Numbered as the legal moves are, which is what piped input goes by."""
    return [Choice(number, move.action, move) for number, move in enumerate(builder.moves, start=1)]


def choices_among(builder: MoveBuilder, in_pieces: bool = True) -> list[Choice]:
    """Long groups come last, since it is their ends that a small screen leaves out."""
    by_action: dict[str, list[Move]] = {}
    for move in builder.moves:
        by_action.setdefault(move.action, []).append(move)
    things: list[tuple[str, Move | Token]] = []
    for action, moves in sorted(by_action.items(), key=lambda group: len(group[1]) > MOST_WAYS_LISTED):
        tokens = pieces(builder, action) if in_pieces else []
        things += ((action, token) for token in tokens)
        things += ((action, move) for move in moves if not (tokens and has_cards_to_pick(builder, move)))
    own = [_own_number(what) for _, what in things]
    unnumbered = (what for (_, what), number in zip(things, own, strict=True) if number is None)
    leading = {number for number in map(leading_number, unnumbered) if number is not None}
    first = next((start for start in (1, 11, 21) if leading.isdisjoint(range(start, start + len(things)))), 101)
    taken = {*own, *leading}
    free = (number for number in count(first) if number not in taken)
    return [Choice(next(free) if number is None else None, *thing) for number, thing in zip(own, things, strict=True)]
