"""One decision as a person works towards it: from all the moves, through a shorter list or card by card, to one."""

from __future__ import annotations

from collections.abc import Sequence

from rich.text import Text

from ...engine.cards import Card
from ...engine.moves import Move
from ...errors import IllegalMove, UnreadableMove
from ...game import Game
from ...knowledge.view import View
from ..screen.card_text import in_a_row
from ..screen.choices import Choice, Picking, choices_among, every_move, usual_move
from .matching import begins, items_of, variants, words_of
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

    def guidance(self, can_go_back: bool = False) -> Text:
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
        ways += ["'back' to choose again"] * (can_go_back and bool(usual) and not self.is_narrowed)
        return Text("; ".join(ways), "dim")

    def take(self, typed: str) -> list[Move]:
        """The moves to make, or none if the choice was only narrowed."""
        if not typed:
            return self._accept()
        if typed.isdecimal() or (self._has_screen and self._are_numbers(typed)):
            return self._by_numbers(typed.replace(",", " ").split())
        if not self._has_screen:
            return self._reader.read_line(self.view, typed)
        if numbers := self._numbers_after_the_action(typed):
            moves = self._by_numbers(numbers)
            finished = list(self._picking.finished()) if self._picking else []
            return moves or (self._settle(finished) if finished else [])
        if self._picking is not None and (cards := self._cards_meant(self._picking.action, typed)):
            return self._pick(self._picking, cards)
        if self._short_list and (moves := self._within_short_list(typed)):
            return self._settle(moves)
        try:
            moves = self._reader.read_line(self.view, typed)
        except IllegalMove as refusal:
            return self._narrow(typed, refusal)
        # Cards typed without their action may be only the first of those to be picked.
        cards = self._cards_meant(moves[0].action, typed)
        return self._pick(self._begin(moves[0].action), cards) if cards and len(moves) == 1 else moves

    def _usual(self) -> Move | None:
        return usual_move(self._game, self._short_list or self.view.moves()) if self._has_screen else None

    def _accept(self) -> list[Move]:
        if self._picking is not None:
            return self._settle(list(self._picking.finished()) or [self.view.read_move(self._picked_text())])
        return [usual] if (usual := self._usual()) else []

    def _picked_text(self) -> str:
        assert self._picking is not None
        return " ".join([self._picking.action, *(card.name for card in self._picking.cards)])

    def _are_numbers(self, typed: str) -> bool:
        has_cards = any(isinstance(choice.what, Card) for choice in self.choices)
        return has_cards and typed.replace(",", "").replace(" ", "").isdecimal()

    def _by_numbers(self, numbers: Sequence[str]) -> list[Move]:
        first, *others = chosen = [self._numbered(number) for number in numbers]
        if isinstance(first.what, Move) and not others:
            return [first.what]
        cards = [choice.what for choice in chosen if isinstance(choice.what, Card) and choice.action == first.action]
        if len(cards) < len(chosen):
            raise IllegalMove("Only the cards of one move can be chosen together.")
        return self._pick(self._picking or self._begin(first.action), cards)

    def _numbers_after_the_action(self, typed: str) -> list[str]:
        """As in `keep 1 2`, unless a number could be a pick itself, or a part of a card's name."""
        word, *numbers = typed.replace(",", " ").split() or [""]
        actions = self._reader.actions_meant(self.view, word)
        listed = {str(choice.number) for choice in self.choices if [choice.action] == actions}
        if not numbers or not listed.issuperset(numbers):
            return []
        items = {item for move in self.view.moves() if [move.action] == actions for item in items_of(move)}
        decks = {item.card.deck for item in items if item.card}
        names = [item.name for item in items] + [card.name for card in self._game.cards.values() if card.deck in decks]
        is_a_name = any(begins(number, part) for name in names for part in words_of(name) for number in numbers)
        return numbers if items and not is_a_name else []

    def _numbered(self, digits: str) -> Choice:
        choices = self.choices
        number = int(digits) if len(digits) <= _MOST_DIGITS else -1
        found = [choice for choice in choices if choice.goes_by == number]
        if len(found) > 1:
            raise IllegalMove(f"'{digits}' is ambiguous. Type {' or '.join(f'{c.action} {digits}' for c in found)}.")
        if not found and [choice.goes_by for choice in choices] == list(range(1, len(choices) + 1)):
            raise UnreadableMove(f"There is no move {digits[:20]}; the numbers go from 1 to {len(choices)}.")
        if not found:
            raise UnreadableMove(f"There is no {digits[:20]} in the list.")
        return found[0]

    def _within_short_list(self, typed: str) -> list[Move]:
        if self._reader.actions_meant(self.view, typed.split()[0]):
            return []
        readings = variants(typed, self._reader.short_names)
        return next(
            filter(None, (self._reader.matcher.best(words, self._short_list or ())[1] for words in readings)), []
        )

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
            raise IllegalMove(f"{refusal.reason} Choose from what fits.")
        raise refusal

    def _cards_meant(self, action: str, typed: str) -> list[Card]:
        """The action's cards on the list that the text names, or none unless all of it is understood."""
        listed = [choice.what for choice in self._all if choice.action == action and isinstance(choice.what, Card)]
        readings = variants(typed, self._reader.short_names) if listed else []
        return next(filter(None, (self._reader.matcher.one_by_one(parts, listed) for parts in readings)), [])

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
