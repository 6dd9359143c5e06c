"""Variables that only some players see."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..log import Concealed, ValueShown
from ..position import Position
from ..program import RuleFailure
from ..wording import label, spell

_CONCEALED = Concealed()


def possible_values(s: Position, slot: int) -> tuple[Any, ...]:
    name, owner, key = s.program.layout.variable_names[slot]
    return tuple(dict.fromkeys(s.program.secret_values[name](s, owner, key)))


def conceal(s: Position, slots: Iterable[int], value: object, is_written: bool = False) -> None:
    """A value that is written in the rules is no secret, since anyone can read those."""
    for slot in slots:
        possible = (value,) if is_written else possible_values(s, slot)
        if value not in possible:
            name, _, _ = s.program.layout.variable_names[slot]
            told = spell(value, s.program.variable_kinds[name] == "player")
            raise RuleFailure(f"'{told}' is not among the 'values' of the secret {label(name)}")
        s.values[slot] = value
        s.log = (s.log, _CONCEALED, slot, value, possible)


def show_values(s: Position, kind: ValueShown, slots: Iterable[int], audience: Sequence[int], told: object) -> None:
    for slot in slots:
        s.log = (s.log, kind, slot, s.values[slot], audience, told)
