"""Values of the game as people read them. Text is put together only when someone asks."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from .cards import Card, short_name


class Hole(NamedTuple):
    """A `{...}` in a template: the next value, or else cards that only some readers may see."""

    is_player: bool = False
    has_player_keys: bool = False
    secret: str | None = None

    def spell(self, value: Any) -> str:
        if self.has_player_keys and isinstance(value, Mapping):
            value = {spell(key, is_player=True): item for key, item in value.items()}
        return spell(value, self.is_player)


class Template(NamedTuple):
    parts: tuple[str | Hole, ...]

    def fill(self, values: Iterable[object], secrets: Mapping[str, str] | None = None) -> str:
        remaining = iter(values)
        words: list[str] = []
        for part in self.parts:
            if isinstance(part, str):
                words.append(part.removeprefix(".") if words and words[-1].endswith(".") else part)
            elif part.secret is not None and secrets is not None:
                words.append(secrets[part.secret])
            else:
                words.append(part.spell(next(remaining)))
        return "".join(words)


def player_name(seat: int) -> str:
    return f"P{seat + 1}"


def spell(value: Any, is_player: bool = False) -> str:
    if isinstance(value, tuple | list):
        return ", ".join(spell(item, is_player) for item in value) or spell(None, is_player)
    if isinstance(value, Mapping):
        return ", ".join(f"{spell(key)} {spell(item, is_player)}" for key, item in value.items())
    if isinstance(value, Card):
        return short_name(value)
    if value is None:
        return "nobody" if is_player else "nothing"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return player_name(value) if is_player else str(value)


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def card_count(count: int) -> str:
    return "a card" if count == 1 else f"{count} cards" if count else "no cards"


def label(name: str) -> str:
    """A name in the rules, as words."""
    return name.replace("_", " ")


def title_of(name: str, owner: int | None, per: str) -> str:
    """What a zone or variable is called in a sentence."""
    words = label(name)
    if owner is None:
        return words if words[-1:].isdigit() else f"the {words}"
    return f"team {owner + 1}'s {words}" if per == "team" else f"{player_name(owner)}'s {words}"
