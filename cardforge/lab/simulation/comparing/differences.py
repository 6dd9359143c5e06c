"""What one variant has that another lacks, and which of their cards differ."""

from collections import Counter
from collections.abc import Collection
from typing import Any

from attrs import frozen

from ....compiler.setup.card_changes import COPIES
from ....engine.cards import fields_of
from ....game import Game, program_of


@frozen
class Names:
    cards: list[str]
    actions: list[str]
    lines: list[str]


@frozen
class FieldChange:
    card: str
    field: str
    before: Any
    after: Any
    """Either is None where the card lacks the field."""


@frozen
class Differences:
    """From the first variant to this one."""

    added: Names
    removed: Names
    fields: list[FieldChange]

    @property
    def changed_cards(self) -> list[str]:
        return [*dict.fromkeys(change.card for change in self.fields)]


def differences(old: Game, new: Game) -> Differences:
    before, after = _fields(old), _fields(new)
    changed = [
        FieldChange(card, field, before[card].get(field), after[card].get(field))
        for card in after
        if card in before
        for field in before[card] | after[card]
        if before[card].get(field) != after[card].get(field)
    ]
    return Differences(_only_in(new, old), _only_in(old, new), changed)


def _fields(game: Game) -> dict[str, dict[str, Any]]:
    copies = Counter(card.name for zone in program_of(game).first_zones for card in zone)
    return {str(name): {**fields_of(card), COPIES: copies[name]} for name, card in game.cards.items()}


def _only_in(game: Game, other: Game) -> Names:
    def less(names: Collection[str], others: Collection[str]) -> list[str]:
        return [str(name) for name in names if name not in others]

    own, others = game.spec, other.spec
    return Names(less(own.cards, others.cards), less(own.actions, others.actions), less(own.scoring, others.scoring))
