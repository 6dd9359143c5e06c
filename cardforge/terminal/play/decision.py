"""One decision at the prompt: its numbered list, and how far the person has narrowed it."""

from collections.abc import Sequence

from rich.text import Text

from ...engine.moves import Move, picks_of
from ...errors import IllegalMove, UnreadableMove
from ...knowledge.view import View, builder_of
from ...moves.builder import END, MoveBuilder, Token
from ...moves.line import read_line
from ...moves.matching import items_of
from ...moves.narrowing import narrow
from ...moves.reading import AmbiguousMove, MoveReader, actions_meant
from ...moves.words import begins, words_of
from ..screen.card_text import tokens_in_a_row
from ..screen.choices import Choice, choices_among, every_move, leading_number
from ..screen.names import Names

_MOST_DIGITS = 9


class Decision:
    """The choices that one person faces now.

    Without a screen it never narrows, and a number always counts through the legal moves.
    """

    def __init__(self, reader: MoveReader, view: View, has_screen: bool) -> None:
        self.view = view
        self.whole = builder_of(view)
        self._reader = reader
        self._has_screen = has_screen
        self._all = choices_among(self.whole) if has_screen else every_move(self.whole)
        self.start_again()

    @property
    def is_narrowed(self) -> bool:
        return self._so_far is not self.whole

    @property
    def choices(self) -> list[Choice]:
        """While cards are being picked, those that are left keep their numbers."""
        if not self._so_far.tokens:
            return self._listed
        action, spare = self._so_far.actions[0], set(self._so_far.next_tokens())
        return [choice for choice in self._listed if choice.action == action and choice.what in spare]

    def start_again(self) -> None:
        self._so_far, self._listed = self.whole, self._all

    def guidance(self, names: Names, can_go_back: bool = False) -> Text:
        if so_far := self._so_far.tokens:
            note, can_end = self._note(self._so_far), END in self._so_far.next_tokens()
            ways = ["Pick another"] * bool(self.choices) + ["Enter if that is all"] * can_end
            return Text.assemble(
                (f"{self._so_far.actions[0]} ", "bold"),
                tokens_in_a_row([token for token in so_far[1:] if token != END], names),
                names.put_in(f" ({note})" if note else "", "italic"),
                (f"   {'; '.join(ways)}; 'back' to start again.", "dim"),
            )
        usual = self._so_far.usual if self._has_screen else None
        ways = [f"This follows '{self.view.sealed}', and nobody sees it yet"] * bool(self.view.sealed)
        ways += [f"Enter: {usual}"] * bool(usual) + ["'back' shows every move"] * self.is_narrowed
        ways += ["'back' to choose again"] * (can_go_back and bool(usual) and not self.is_narrowed)
        return names.put_in("; ".join(ways), "dim")

    def take(self, typed: str) -> list[Move]:
        """The moves to make, or none if the choice was only narrowed."""
        first, *rest = words = typed.replace(",", " ").split() or [""]
        if not typed:
            usual = self._so_far.usual if self._has_screen else None
            return self._go_on(self._so_far.add(END)) if self._so_far.tokens else [usual] if usual else []
        has_tokens = any(isinstance(choice.what, Token) for choice in self.choices)
        if (typed.isdecimal() or (has_tokens and all(map(str.isdecimal, words)))) and not self._name_cards(words):
            return self._go_on(self._by_numbers(words))
        if not self._has_screen:
            return read_line(self._reader, self.whole, typed)
        if self._are_from_the_list(first, rest):
            chosen = self._by_numbers(rest)
            return self._go_on(chosen.add(END) if END in chosen.next_tokens() else chosen)
        try:
            outcome = narrow(self._reader, self.whole, self._so_far, typed)
        except AmbiguousMove as ambiguous:
            self._list(ambiguous.moves)
            raise IllegalMove(f"{ambiguous.reason} Choose from what fits.") from None
        if isinstance(outcome, MoveBuilder):
            return self._go_on(outcome)
        self._refuse_if_also_listed(first, rest, outcome)
        return outcome

    def _refuse_if_also_listed(self, word: str, rest: Sequence[str], moves: Sequence[Move]) -> None:
        """In `play 5`, the 5 may be a part of one card's name, and another card's number in the list."""
        for number, action, what in self.choices:
            is_meant = [str(number)] == rest and [action] == actions_meant(self.whole, word)
            if is_meant and isinstance(what, Move) and len(moves) == 1 and what != moves[0]:
                cure = f"Type {number} alone for '{what}', or type '{moves[0]}'."
                raise IllegalMove(f"'{word} {number}' could mean two moves. {cure}")

    def _go_on(self, builder: MoveBuilder) -> list[Move]:
        """Cards to which no more can be added need no Enter, unless there is a note to read first."""
        if builder.next_tokens() == [END] and not self._note(builder):
            builder = builder.add(END)
        if builder.is_among_cards or len(builder.tokens) == 1:
            self._so_far, self._listed = builder, self._listed if builder.picks_made else self._all
        elif len(builder.moves) == 1:
            return list(builder.moves)
        elif builder.tokens and any(isinstance(one.what, Token) for one in choices_among(builder)):
            self._so_far, self._listed = builder, choices_among(builder)
        else:
            self._list(builder.moves)
        return []

    def _list(self, moves: Sequence[Move]) -> None:
        self._so_far = self.whole.among(moves)
        self._listed = choices_among(self._so_far, in_pieces=False)

    def _note(self, builder: MoveBuilder) -> str:
        finished = builder.add(END).moves if END in builder.next_tokens() else ()
        return builder.note(finished[0]) if len(finished) == 1 else ""

    def _by_numbers(self, numbers: Sequence[str]) -> MoveBuilder:
        first, *others = chosen = [self._numbered(number) for number in numbers]
        if isinstance(first.what, Move) and not others:
            return self.whole.among([first.what])
        tokens = [choice.what for choice in chosen if isinstance(choice.what, Token) and choice.action == first.action]
        if len(tokens) < len(chosen):
            raise IllegalMove("Only the cards of one move can be chosen together.")
        return (
            self._so_far.add(*tokens) if self._so_far.tokens else self.whole.add(Token("action", first.action), *tokens)
        )

    def _name_cards(self, numbers: Sequence[str]) -> bool:
        if not self._has_screen:
            return False
        leading = {str(number) for choice in self.choices if (number := leading_number(choice.what)) is not None}
        return leading.issuperset(numbers) and not any(str(choice.goes_by) in numbers for choice in self.choices)

    def _are_from_the_list(self, word: str, numbers: Sequence[str]) -> bool:
        """As in `keep 1 2`, unless a number could be a pick itself, or a part of a card's name."""
        actions = actions_meant(self.whole, word)
        listed = {str(choice.number) for choice in self.choices if [choice.action] == actions}
        if not numbers or not listed.issuperset(numbers):
            return False
        items = {item for move in self.whole.moves if [move.action] == actions for item in items_of(move)}
        decks, cards = {item.card.deck for item in items if item.card}, self.whole.program.layout.cards.values()
        names = [item.name for item in items] + [card.name for card in cards if card.deck in decks]
        return bool(items) and not any(begins(n, part) for name in names for part in words_of(name) for n in numbers)

    def _numbered(self, digits: str) -> Choice:
        choices = self.choices
        number = int(digits) if len(digits) <= _MOST_DIGITS else -1
        found = [choice for choice in choices if choice.goes_by == number]
        if len(found) > 1:
            raise IllegalMove(f"'{digits}' is ambiguous. Type {' or '.join(f'{c.action} {digits}' for c in found)}.")
        ranges = {move.action for move in self.whole.moves if [pick.is_range for pick, _ in picks_of(move)] == [True]}
        if not found and len(ranges) == 1:
            return Choice(None, action := ranges.pop(), self.view.read_move(f"{action} {digits}"))
        if not found and [choice.goes_by for choice in choices] == list(range(1, len(choices) + 1)):
            raise UnreadableMove(f"There is no move {digits[:20]}; the numbers go from 1 to {len(choices)}.")
        if not found:
            raise UnreadableMove(f"There is no {digits[:20]} in the list.")
        return found[0]
