"""The ways in which a player may sort their cards."""

from collections.abc import Container, Iterable, Sequence
from itertools import groupby

from ..engine.cards import Card, fields_of
from ..game import Game

_LONGEST_VALUE = 24
"""A field with longer ones is text to read, and nothing to sort by."""


def sorting_fields(game: Game, decks: Container[str] | None = None) -> list[str]:
    """The fields that gather cards into groups. One that a move asks for by name comes first."""
    cards = [fields_of(card) for card in game.cards.values() if decks is None or card.deck in decks]
    fields = dict.fromkeys(field for card in cards for field in card)
    picks = {pick["name"] for forms in game.spec.actions.values() for form in forms for pick in form["picks"]}
    values = {field: {str(card.get(field)) for card in cards} for field in fields if field != "help"}
    shared = [
        field
        for field, own in values.items()
        if 1 < len(own) <= len(cards) / 2 and max(map(len, own)) <= _LONGEST_VALUE
    ]
    return sorted(shared, key=lambda field: field not in picks)


def groups_by(cards: Sequence[Card], field: str | None, pack: Iterable[Card]) -> list[list[Card]]:
    """The cards that agree in a field, such as each suit, in the order that the pack lists its values."""
    values = list(dict.fromkeys(fields_of(card).get(field or "") for card in pack))

    def place(card: Card) -> int:
        return values.index(fields_of(card).get(field or ""))

    return [list(alike) for _, alike in groupby(sorted(cards, key=place), place)]
