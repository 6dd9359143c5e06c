"""A game's cards as numbers: what each is, and how each stands to each other."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ...engine.cards import Card, fields_of
from .model import Array

_MOST_NAMES = 32
_MOST_VALUES = 16
_MOST_RELATIONS = 24


class CardFacts:
    """Rows go by the order in which the cards are listed."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self._cards = cards
        self._fields: dict[str, list[Any]] = {"deck": [card.deck for card in cards]}
        for field in dict.fromkeys(field for card in cards for field in fields_of(card)):
            values = [fields_of(card).get(field) for card in cards]
            if field not in ("help", "name") and all(isinstance(value, int | str | None) for value in values):
                self._fields[field] = values
        self._fields = {field: values for field, values in self._fields.items() if len({*values}) > 1}
        self._numbers = {
            field: np.array([np.nan if value is None else value for value in numbers], float)
            for field, values in self._fields.items()
            if (numbers := _as_numbers(field, values))
        }
        attributes = dict(self._attributes())
        self.attribute_names = [*attributes]
        self.attributes: Array = np.array([*attributes.values()], np.float32).reshape(len(attributes), -1).T.copy()
        relations = dict([*self._relations()][:_MOST_RELATIONS])
        self.relation_names = [*relations]
        self.relations: Array = np.stack([*relations.values()], axis=1).astype(np.float32)
        """By card, relation and other card."""

    def having(self, value: object, field: str = "") -> Array | None:
        """The cards that have a word in any field, or a number in this one."""
        fields = self._fields.values() if isinstance(value, str) else [self._fields.get(field, [])]
        values = next((values for values in fields if value in values), None)
        return None if values is None else np.array([own == value for own in values], np.float32)

    def _attributes(self) -> Iterator[tuple[str, Sequence[float] | Array]]:
        yield "any", [1] * len(self._cards)
        if len(self._cards) <= _MOST_NAMES:
            yield from ((f"name={card.name}", [other is card for other in self._cards]) for card in self._cards)
        for field, numbers in self._numbers.items():
            yield field, np.nan_to_num(numbers / (np.nanmax(abs(numbers)) or 1))
        for field, values in self._fields.items():
            if len(distinct := dict.fromkeys(values)) <= _MOST_VALUES:
                yield from ((f"{field}={one}", [own == one for own in values]) for one in distinct if one is not None)

    def _relations(self) -> Iterator[tuple[str, Array]]:
        yield "same name", np.eye(len(self._cards))
        sharing = {}
        for field, values in self._fields.items():
            numbers = {value: number for number, value in enumerate(dict.fromkeys(values))}
            kinds = np.array([np.nan if value is None else numbers[value] for value in values])
            if len(numbers) < len(self._cards) and (field not in self._numbers or len(numbers) > 2):
                sharing[field] = kinds[:, None] == kinds
                yield f"same {field}", sharing[field]
        # The fields with the most values are the likeliest to be ranks.
        ranks = sorted(self._numbers, key=lambda field: -len({*self._fields[field]}))[:2]
        suits = [field for field in sharing if field != "deck" and field not in self._numbers]
        for rank in ranks:
            step = self._numbers[rank] - self._numbers[rank][:, None]
            yield f"higher {rank}", step > 0
            for suit in (suit for suit in suits if (sharing[suit] & (step > 0)).any()):
                yield f"same {suit}, higher {rank}", sharing[suit] & (step > 0)
                yield f"same {suit}, lower {rank}", sharing[suit] & (step < 0)
                yield f"same {suit}, {rank} one lower", sharing[suit] & (step == -1)
                yield f"same {suit}, {rank} one higher", sharing[suit] & (step == 1)


def _as_numbers(field: str, values: Sequence[Any]) -> Sequence[int | None]:
    """Ranks that are words, or partly words, count up in the order listed. Other words are no numbers."""
    kinds = {type(value) for value in values if value is not None}
    if kinds == {int}:
        return values
    order = [value for value in dict.fromkeys(values) if value is not None]
    return [value and order.index(value) + 1 for value in values] if field == "rank" or kinds == {int, str} else []
