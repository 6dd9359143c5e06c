"""A game's fixed action space: the tokens that its moves are spelt in."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias

from ..engine.cards import Card, Unchanging, fields_of, listed_order
from ..engine.moves import Action, Move, Pick, PickKind, offer_of, values_of
from ..engine.program import Program
from ..engine.wording import spell

Tokens: TypeAlias = tuple[int, ...]
_Speller: TypeAlias = Callable[[Any, int], Tokens]

_MOST_KEPT = 30_000
_LONGEST_WORD = 40
"""A longer one is text to read."""


class Vocabulary(Unchanging):
    """A move is its action, each pick in order, and `done`. A number, or a pick of several, closes with `end`."""

    def __init__(self, program: Program) -> None:
        self._program, layout, actions = program, program.layout, actions_in(program)
        picks = [pick for action in actions for pick in action.picks]
        worded = [pick for pick in picks if pick.kind is PickKind.WORD]
        words = [spell(word) for pick in worded for word in pick.words]
        if not all(pick.words for pick in worded):
            words += words_in(program)
        self.has_ranges = any(pick.is_range for pick in picks)
        self.names: list[str] = []
        self._players = layout.players
        self._actions = self._add("action", program.action_names)
        self._first_card = len(self.names)
        self._add("card", layout.cards)
        self._seats = [*self._add("seat", (f"+{step}" for step in layout.seats)).values()]
        self._words = self._add("word", words)
        self._digits = self._add("digit", "0123456789-")
        self.other, self.end, self.done = self._add("mark", ["other", "end", "done"]).values()
        self._spellers = {action: [*map(self._speller, action.picks)] for action in actions}
        self._spelt: list[dict[int, tuple[Tokens, Move]]] = [{} for _ in layout.seats]
        """By the move's identity, which is quicker than its text. The rules use their moves again and again."""
        if not any(pick.item_kind is PickKind.PLAYER for pick in picks):
            self._spelt = self._spelt[:1] * layout.players

    def __len__(self) -> int:
        return len(self.names)

    def __reduce__(self) -> tuple[Any, ...]:
        return Vocabulary, (self._program,)

    def of_moves(self, moves: Iterable[Move], seat: int) -> list[tuple[Tokens, Move]]:
        """Moves that differ only in a card's state, or in a word that has no token, are spelt alike."""
        spelt = self._spelt[seat]
        if len(spelt) > _MOST_KEPT:
            spelt.clear()
        return [spelt.get(id(move)) or spelt.setdefault(id(move), (self._of_move(move, seat), move)) for move in moves]

    def _of_move(self, move: Move, seat: int) -> Tokens:
        action = offer_of(move).action
        tokens: Tokens = (self._actions[action.name],)
        for speller, value in zip(self._spellers[action], values_of(move), strict=True):
            tokens += speller(value, seat)
        return (*tokens, self.done)

    def of_number(self, number: int, _: int = 0) -> Tokens:
        return (*map(self._digits.__getitem__, f"{number:d}"), self.end)

    def of_value(self, value: object, _: int = 0) -> Tokens:
        if isinstance(value, Card):
            return (self._first_card + listed_order(value),)
        if (word := self._words.get(spell(value))) is not None:
            return (word,)
        return self.of_number(value) if isinstance(value, int) else (self.other,)

    def digits_in(self, tokens: Tokens) -> str | None:
        """None unless they are all digits."""
        names = [self.names[token] for token in tokens]
        return "".join(name[-1] for name in names) if all(name.startswith("digit ") for name in names) else None

    def written(self, tokens: Iterable[int]) -> str:
        return ", ".join(self.names[token] for token in tokens)

    def _add(self, kind: str, names: Iterable[str]) -> dict[str, int]:
        tokens = {name: token for token, name in enumerate(dict.fromkeys(names), start=len(self.names))}
        self.names += [f"{kind} {name}" for name in tokens]
        return tokens

    def _speller(self, pick: Pick) -> _Speller:
        first, end = self._first_card, self.end

        def of_player(player: int | None, seat: int) -> int:
            return self.other if player is None else self._seats[(player - seat) % self._players]

        spellers: dict[PickKind, _Speller] = {
            PickKind.CARD: lambda card, _: (first + listed_order(card),),
            PickKind.CARDS: lambda cards, _: (*sorted([first + listed_order(card) for card in cards]), end),
            PickKind.PLAYER: lambda player, seat: (of_player(player, seat),),
            PickKind.PLAYERS: lambda players, seat: (*sorted(of_player(one, seat) for one in players), end),
            PickKind.NUMBER: lambda number, _: (self.other,) if number is None else self.of_number(number),
            PickKind.WORD: self.of_value,
        }
        return spellers[pick.kind]


def actions_in(program: Program) -> list[Action]:
    """One that is offered with different kinds of argument is compiled once for each."""
    offers = (offer for question in program.questions for offer in (*question.offers, *question.last_resorts))
    return [*dict.fromkeys([*program.actions, *(offer.action for offer in offers)])]


def words_in(program: Program) -> list[str]:
    """Those that a pick or a variable is likely to hold: from fixed picks, cards' fields, keys and the game's data."""
    layout, fields = program.layout, dict[str, list[object]]()
    for card in layout.cards.values():
        for field, value in fields_of(card).items():
            fields.setdefault(field, []).extend(value if isinstance(value, tuple) else [value])
    groups: list[Iterable[object]] = [pick.words for action in actions_in(program) for pick in action.picks]
    groups += [values for field, values in fields.items() if field not in ("name", "help")]
    groups += [*layout.zone_families.values(), *layout.variable_slots.values()]
    groups += [value for value in program.data.values() if isinstance(value, tuple)]
    return [*dict.fromkeys(word for group in groups for word in _words_among([*group]))]


def _words_among(values: list[object]) -> Iterator[str]:
    """Numbers among words, as in a pack's ranks, count as words."""
    if any(isinstance(value, str) for value in values):
        words = (str(value) for value in values if isinstance(value, str | int))
        yield from (word for word in words if len(word) <= _LONGEST_WORD)
