"""Cards as text. A colour only repeats what the name says."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from rich.text import Text

from ...display.sorting import groups_by
from ...engine.cards import Card, fields_of
from ...moves.builder import Token
from .names import Names

_RED_SUITS = ("H", "D", "hearts", "diamonds", "\u2665", "\u2666")
# Each can be read on a light and on a dark background.
_COLORS = {
    "red": "red",
    "blue": "dodger_blue1",
    "green": "green",
    "yellow": "gold3",
    "orange": "dark_orange",
    "purple": "medium_purple",
    "pink": "hot_pink",
}


def card_text(card: Card) -> Text:
    fields = fields_of(card)
    color = "red" if fields.get("suit") in _RED_SUITS else fields.get("color", fields.get("colour"))
    return Text.assemble((str(card), _COLORS.get(str(color), "")))


def in_a_row(cards: Sequence[Card]) -> Text:
    return Text(_separator(cards)).join(map(card_text, cards))


def tokens_in_a_row(tokens: Sequence[Token], names: Names) -> Text:
    texts = (card_text(token.value) if token.kind == "card" else names.put_in(str(token)) for token in tokens)
    return Text(_separator(tokens)).join(texts)


def tallied(cards: Sequence[Card]) -> Text:
    counts = Counter(cards).items()
    separator = ", " if len(counts) < len(cards) else _separator(cards)
    return Text(separator).join(card_text(card).append(f" x{count}" if count > 1 else "") for card, count in counts)


def grouped(cards: Sequence[Card], field: str | None, pack: Iterable[Card]) -> list[Text]:
    return [tallied(alike) for alike in groups_by(cards, field, pack)]


def _separator(things: Sequence[object]) -> str:
    return ", " if any(" " in str(thing) for thing in things) else " "
