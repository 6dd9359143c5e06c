"""One decision as a person works towards it: from all the moves, through a shorter list or card by card, to one."""

from __future__ import annotations

from collections.abc import Sequence

from rich.text import Text

from ..engine.cards import Card
from ..engine.moves import Move
from ..engine.view import View
from ..errors import IllegalMove, UnreadableMove
from ..game import Game
from .card_text import in_a_row
from .choices import Choice, Picking, choices_among, every_move, usual_move
from .matching import Item, spelled_out, split_typed
from .reading import AmbiguousMove, MoveReader

_MOST_DIGITS = 9


class Decision:
    """Without a screen it never narrows, and a number always counts through the legal moves."""

    def __init__(self, game: Game, reader: MoveReader, view: View, has_screen: bool) -> None:
        self.view = view
        self._game = game
        self._reader = reader
        self._has_screen = has_screen
        self._all = choices_among(view.moves()) if has_screen else every_move(view)
        self._short_list: list[Move] | None = None
        self._picking: Picking | None = None

    @property
    def is_narrowed(self) -> bool:
        return self._short_list is not None or self._picking is not None

    @property
    def choices(self) -> list[Choice]:
        if self._picking is not None:
            action, spare = self._picking.action, self._picking.spare_cards()
            return [choice for choice in self._all if choice.action == action and choice.what in spare]
        return self._all if self._short_list is None else choices_among(self._short_list, card_by_card=False)

    def start_again(self) -> None:
        self._short_list = self._picking = None

    def guidance(self) -> Text:
        if self._picking is not None:
            finished = list(self._picking.finished())
            note = self.view.note(finished[0]) if len(finished) == 1 else ""
            ways = ["Pick another"] * bool(self._picking.spare_cards()) + ["Enter if that is all"] * bool(finished)
            return Text.assemble(
                (f"{self._picking.action} ", "bold"),
                in_a_row(self._picking.cards),
                (f" ({note})" if note else "", "italic"),
                (f"   {'; '.join(ways)}; 'back' to start again.", "dim"),
            )
        usual = self._usual()
        ways = [f"Enter: {usual}"] * bool(usual) + ["'back' shows every move"] * self.is_narrowed
        return Text("; ".join(ways), "dim")

    def take(self, typed: str) -> list[Move]:
        """The moves to make, or none if the choice was only narrowed."""
        if not typed:
            return self._accept()
        if not self._has_screen:
            return self._chosen(typed) if typed.isdecimal() else self._reader.read_line(self.view, typed)
        if self._picking is not None and (cards := self._cards_meant(self._picking.action, typed)):
            return self._pick(self._picking, cards)
        if typed.isdecimal() and any(choice.number == _number(typed) for choice in self.choices):
            return self._chosen(typed)
        if self._short_list and (moves := self._within_short_list(typed)):
            return self._settle(moves)
        try:
            return self._reader.read_line(self.view, typed)
        except IllegalMove as refusal:
            return self._narrow(typed, refusal)

    def _usual(self) -> Move | None:
        return usual_move(self._game, self._short_list or self.view.moves()) if self._has_screen else None

    def _accept(self) -> list[Move]:
        if self._picking is not None:
            return self._settle(list(self._picking.finished()) or [self.view.read_move(self._picked_text())])
        return [usual] if (usual := self._usual()) else []

    def _picked_text(self) -> str:
        assert self._picking is not None
        return " ".join([self._picking.action, *(card.name for card in self._picking.cards)])

    def _chosen(self, number: str) -> list[Move]:
        choices = self.choices
        choice = next((choice for choice in choices if choice.number == _number(number)), None)
        if choice is None:
            raise UnreadableMove(f"There is no move {number[:20]}; the numbers go from 1 to {len(choices)}.")
        if isinstance(choice.what, Move):
            return [choice.what]
        return self._pick(self._begin(choice.action), [choice.what])

    def _within_short_list(self, typed: str) -> list[Move]:
        if self._reader.actions_meant(self.view, typed.split()[0]):
            return []
        found = (self._reader.matcher.best(words, self._short_list or ())[1] for words in self._reader.variants(typed))
        return next(filter(None, found), [])

    def _narrow(self, typed: str, refusal: IllegalMove) -> list[Move]:
        """Text that is no move may still be the first few cards of one, or fit a few moves."""
        first, _, rest = typed.partition(" ")
        named = self._reader.actions_meant(self.view, first)
        by_card = dict.fromkeys(choice.action for choice in self._all if isinstance(choice.what, Card))
        fitting = {move.action for move in refusal.moves} if isinstance(refusal, AmbiguousMove) else set()
        picks = [(action, self._cards_meant(action, rest if action in named else typed)) for action in by_card]
        picks = [(action, cards) for action, cards in picks if cards or (named == [action] and not rest)]
        if len(picks) == 1 and fitting <= {picks[0][0]}:
            return self._pick(self._begin(picks[0][0]), picks[0][1])
        if isinstance(refusal, AmbiguousMove):
            self._picking, self._short_list = None, refusal.moves
            if len(refusal.moves) > 1:
                raise IllegalMove(f"'{typed}' is ambiguous: which of these {len(refusal.moves):,}?")
        elif typed.isdecimal():
            raise UnreadableMove(f"There is no {typed[:20]} in the list.")
        raise refusal

    def _cards_meant(self, action: str, typed: str) -> list[Card]:
        """The cards on the list that the text gives by name or number, or none unless all of it is understood."""
        numbers = {c.what: c.number for c in self._all if c.action == action and isinstance(c.what, Card)}
        cards: list[Card] = []
        parts = spelled_out(split_typed(typed), self._reader.short_names)
        while parts:
            for length in range(len(parts), 0, -1):
                words = sum(parts[:length], ())
                found = [card for card, number in numbers.items() if words == (str(number),)]
                found = found or [card for card in numbers if self._reader.matcher.names(words, Item(card.name, card))]
                if len(found) == 1:
                    break
            else:
                return []
            cards += found
            parts = parts[length:]
        return cards

    def _begin(self, action: str) -> Picking:
        return Picking(action, [move for move in self.view.moves() if move.action == action])

    def _pick(self, picking: Picking, cards: Sequence[Card]) -> list[Move]:
        for card in cards:
            picking = picking.adding(card)
        if not picking.moves:
            self.view.read_move(" ".join([picking.action, *(card.name for card in picking.cards)]))
            raise IllegalMove("Those cards do not go together.")
        self._picking, self._short_list = picking, None
        finished = list(picking.finished())
        if picking.spare_cards() or (len(finished) == 1 and self.view.note(finished[0])):
            return []
        return self._settle(finished)

    def _settle(self, moves: list[Move]) -> list[Move]:
        if len(moves) == 1:
            return moves
        self._picking, self._short_list = None, moves
        return []


def _number(digits: str) -> int:
    return int(digits) if len(digits) <= _MOST_DIGITS else 0
