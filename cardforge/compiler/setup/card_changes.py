"""Changes to single cards, which are given among the options: `Patron.cost=7`."""

import re
from collections.abc import Collection, Mapping, Sequence
from numbers import Integral
from typing import Any

from ...errors import SetupError, suggestion
from ...ruleset.nodes import MAX_INTEGER, flag_of
from .options import Setting

COPIES = "copies"

_KINDS = {int: "a whole number", bool: "true or false", str: "text"}


def is_card_change(key: object) -> bool:
    """No option of a ruleset has a dot in its name."""
    return isinstance(key, str) and "." in key


def settle_change(key: str, value: object) -> Setting:
    """The value as a ruleset's row would read it. Whether it suits the field is found once there are cards."""
    if isinstance(value, str):
        value = value.strip()
        if value.lower() in ("true", "false"):
            return value.lower() == "true"
        value = int(value) if re.fullmatch(r"[-+]?[0-9]{1,30}", value) else value
    if isinstance(value, bool) or (isinstance(value, str) and value and value.isprintable()):
        return value
    if isinstance(value, Integral) and abs(int(value)) <= MAX_INTEGER:
        return int(value)
    raise SetupError(f"'{key}' takes a whole number within 10^15, true or false, or a line of text, not {value!r:.60}")


class CardChanges:
    """The new values among a game's options, by card and field."""

    def __init__(self, options: Mapping[str, Setting]) -> None:
        self._by_card: dict[str, dict[str, Setting]] = {}
        for key in filter(is_card_change, options):
            card, _, field = key.rpartition(".")
            self._by_card.setdefault(card, {})[field] = options[key]

    def of(self, card: str, deck: Sequence[Mapping[str, Any]]) -> dict[str, Setting]:
        """A card's new values. `deck` has the fields of each card in its deck, which show what a field may hold."""
        return {field: _fitted(card, field, value, deck) for field, value in self._by_card.get(card, {}).items()}

    def check_names(self, game: str, cards: Collection[str]) -> None:
        for card in self._by_card:
            if card not in cards:
                raise SetupError(f"{game} has no card '{card}'{suggestion(card, cards)}")


def _fitted(card: str, field: str, value: Setting, deck: Sequence[Mapping[str, Any]]) -> Setting:
    if field == COPIES:
        if type(value) is not int or value < 0:
            raise SetupError(f"'{card}.{COPIES}' must be a whole number, 0 or more, not '{value}'")
        return value
    if field in ("name", "deck"):
        raise SetupError(f"a card's {field} cannot be changed; edit the ruleset instead")
    if not (kinds := {type(fields[field]) for fields in deck if field in fields}):
        known = [*(name for fields in deck for name in fields if name != "name"), COPIES]
        raise SetupError(f"no card in the deck of '{card}' has a field '{field}'{suggestion(field, known)}")
    if type(value) in kinds:
        return value
    if bool in kinds and (flag := flag_of(str(value))) is not None:
        return flag
    if str in kinds:
        return str(value)
    if wanted := [words for kind, words in _KINDS.items() if kind in kinds]:
        raise SetupError(f"'{card}.{field}' must be {' or '.join(wanted)}, not '{value}'")
    raise SetupError(f"'{card}.{field}' is no single number, flag or text, so only the ruleset can change it")
