"""Whether loosely typed words fit a move: by their beginnings, and in any order."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from ..engine.cards import Card
from ..engine.moves import Move, PickKind, picked_cards, picks_of
from ..engine.wording import player_name
from .builder import Token
from .words import Typed, Words, words_fit, words_of


class Item(NamedTuple):
    """One thing that a move picks: a card, a player, a number or a word."""

    name: str
    card: Card | None = None
    among: str | None = None
    """The name of its pick, if that is a pick of several."""
    kind: PickKind = PickKind.CARD

    @property
    def is_one_of_several(self) -> bool:
        return self.among is not None


class Fit(IntEnum):
    """How fully typed words name a move. The best fit hides the others."""

    EVERY_WORD = 0
    EVERY_ITEM = 1
    EVERY_KIND_OF_CARD = 2
    """As `red` names red, red and red."""
    SOME_PICKS = 3
    SOME_CARDS = 4
    """Too little to act on: the player would part with cards that they never named, or may have meant another pick."""


def items_of(move: Move) -> tuple[Item, ...]:
    items: list[Item] = []
    for pick, value in picks_of(move):
        if pick.is_cards:
            among = pick.name if pick.kind is PickKind.CARDS else None
            items += (Item(str(card), card, among) for card in picked_cards(value))
        elif pick.is_several:
            items += (Item(player_name(seat), among=pick.name, kind=PickKind.PLAYER) for seat in value)
        else:
            kind = PickKind.NUMBER if type(value) is int and pick.kind is PickKind.WORD else pick.kind
            items.append(Item(pick.spell(value), kind=kind))
    return tuple(items)


class Matcher:
    def __init__(self, cards: Iterable[Card]) -> None:
        self._cards = list(cards)
        self._full_names = {(card.deck, words_of(card.name)) for card in self._cards}
        by_words: dict[Words, list[Card]] = {}
        for card in self._cards:
            by_words.setdefault(words_of(card.name), []).append(card)
        self._lookalikes = [cards for cards in by_words.values() if len(cards) > 1]

    def ruled_out(self, text: str) -> set[Card]:
        """The cards that differ only in signs or accents from one that the text names exactly, as A- does from A+."""
        spaced, others = f" {' '.join(text.replace(',', ' ').casefold().split())} ", set[Card]()
        for cards in self._lookalikes:
            named = {card for card in cards if f" {card.name.replace(',', '').casefold()} " in spaced}
            others |= {*cards} - named if named else set()
        return others

    def names(self, typed: Words, item: Item) -> bool:
        """A card's full name never stands for another card of its deck."""
        words = words_of(item.name)
        is_another = (
            item.card is not None and typed != words_of(item.card.name) and (item.card.deck, typed) in self._full_names
        )
        return not is_another and words_fit(typed, words)

    def cards_named(self, typed: Typed) -> list[Card]:
        words = sum(typed, ())
        return [card for card in self._cards if words and self.names(words, Item(card.name, card))]

    def one_by_one(self, typed: Typed, tokens: Sequence[Token]) -> list[Token]:
        """The tokens that the words name in turn, each beyond doubt; or none."""
        items = {token: Item(str(token), token.value if token.kind == "card" else None) for token in tokens}
        longest = max((len(words_of(item.name)) for item in items.values()), default=0)
        named: list[Token] = []
        while typed:
            for length in range(min(len(typed), longest), 0, -1):
                found = [token for token, item in items.items() if self.names(sum(typed[:length], ()), item)]
                if len(found) == 1:
                    break
            else:
                return []
            named, typed = named + found, typed[length:]
        return named

    def best(self, typed: Typed, moves: Iterable[Move]) -> tuple[Fit, list[Move]]:
        fits: dict[Fit, list[Move]] = {}
        for move in moves:
            if (fit := self.fit(typed, items_of(move))) is not None:
                fits.setdefault(fit, []).append(move)
        return min(fits.items(), default=(Fit.SOME_CARDS, []))

    def fit(self, typed: Typed, items: Sequence[Item]) -> Fit | None:
        are_all_words = sum(map(len, typed)) == sum(len(words_of(item.name)) for item in items)
        return min((_fit(named, items, are_all_words) for named in self.readings(typed, items)), default=None)

    def readings(self, typed: Typed, items: Sequence[Item]) -> set[tuple[Item, ...]]:
        """Each set of these items that the typed words could name, one after another."""
        found: list[set[tuple[int, ...]]] = [{()}, *(set() for _ in typed)]
        for start in range(len(typed)):
            for end, named in self._next_item(typed, start, items) if found[start] else ():
                for taken in found[start]:
                    free = (index for index, item in enumerate(items) if item == named and index not in taken)
                    index = next(free, None)
                    if index is not None and all(_may_follow(items, earlier, index) for earlier in taken):
                        found[end].add(tuple(sorted((*taken, index))))
        return {tuple(items[index] for index in taken) for taken in found[-1]}

    def _next_item(self, typed: Typed, start: int, items: Sequence[Item]) -> Iterator[tuple[int, Item]]:
        for item in dict.fromkeys(items):
            for end in range(start + 1, min(len(typed), start + len(words_of(item.name))) + 1):
                if self.names(sum(typed[start:end], ()), item):
                    yield end, item


def _may_follow(items: Sequence[Item], earlier: int, later: int) -> bool:
    """Picks of one kind keep their order, since `give A B` is not `give B A`. The cards of one pick have none."""
    one, other = items[earlier], items[later]
    return earlier < later or one.kind is not other.kind or (one.is_one_of_several and one.among == other.among)


def _fit(named: Sequence[Item], items: Sequence[Item], are_all_words: bool) -> Fit:
    left_out = Counter(items) - Counter(named)
    if not left_out:
        return Fit.EVERY_WORD if are_all_words else Fit.EVERY_ITEM
    if left_out.keys() <= set(named) and len(set(named)) == len(named):
        return Fit.EVERY_KIND_OF_CARD
    if any(item.is_one_of_several for item in left_out):
        return Fit.SOME_CARDS
    for kind in {item.kind for item in named}:
        own = [item for item in named if item.kind is kind]
        if [item for item in items if item.kind is kind][: len(own)] != own:
            return Fit.SOME_CARDS
    return Fit.SOME_PICKS
