"""Cards in play, and cards with state. Each is an unchanging variant of its face, made once and shared."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any
from weakref import WeakValueDictionary

from .cards import Card, state_of, varied
from .wording import spell


class Variants:
    """The rules hold *individuals*, which have a number that tells equal cards apart while their state changes.

    Everyone else is given what an individual looks like. That has no number, unless its deck is `numbered`.
    """

    def __init__(self, first_slots: Mapping[Card, int], numbered: Collection[str], players: Collection[str]) -> None:
        self.first_slots = first_slots
        """By face: the variable with its free numbers. After it comes each number's latest individual."""
        self.player_fields = players
        self._numbered = numbered
        self._made: WeakValueDictionary[object, Card] = WeakValueDictionary()
        self._by_text: WeakValueDictionary[str, Card] = WeakValueDictionary()

    def individual(self, face: Card, number: int, state: Mapping[str, Any]) -> Card:
        if (card := self._made.get(key := (face, number, *state.values(), "individual"))) is None:
            seen = {name: looks(value) for name, value in state.items()}
            look = self.look(face, number if face.deck in self._numbered else 0, seen)
            card = self._made.setdefault(
                key, varied(face, number, state, str(look), look, self.first_slots[face] + number)
            )
        return card

    def look(self, face: Card, number: int, state: Mapping[str, Any]) -> Card:
        if not number and state == state_of(face):
            return face
        if (card := self._made.get(key := (face, number, *state.values()))) is None:
            changes = ";".join(self.changes(face, state, "="))
            text = face.name + (f"#{number}" if number else "") + (f"({changes})" if changes else "")
            card = self._by_text[text] = self._made.setdefault(key, varied(face, number, state, text))
        return card

    def written_as(self, text: str) -> Card | None:
        """A look that some game in progress has."""
        return self._by_text.get(text)

    def changes(self, face: Card, state: Mapping[str, Any], sign: str) -> list[str]:
        """Each value that is not as it starts, after its name and the sign. For true, the name is enough."""
        changed = ((name, value) for name, value in state.items() if value != state_of(face)[name])
        return [name if value is True else f"{name}{sign}{self._spelt(name, value)}" for name, value in changed]

    def _spelt(self, name: str, value: object) -> str:
        if isinstance(value, tuple) and value:
            return "+".join(self._spelt(name, item) for item in value)
        return str(value) if isinstance(value, Card) else spell(value, name in self.player_fields)


def looks(value: Any) -> Any:
    """The value as it is outside the rules."""
    if isinstance(value, Card):
        return value._look  # noqa: SLF001
    return tuple(map(looks, value)) if isinstance(value, tuple) else value
