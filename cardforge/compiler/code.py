"""A compiled expression, and the names that are in reach of one."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from .module import Line
from .types import Type

UNKNOWN: Any = object()


class Family(NamedTuple):
    """A keyed zone or variable, narrowed to one owner."""

    name: str
    slots: Mapping[Any, int]
    owner: str
    """Python for the offset of that owner's slot, or nothing."""


class Code(NamedTuple):
    """Python text that is safe as an operand, with what the compiler knows of its value.

    Players are seats, a zone is an index into `Z`, several zones are a tuple of those, and lists are tuples.
    """

    text: str
    type: Type
    value: Any = UNKNOWN
    """The value, if it is fixed at load."""
    loose: bool = False
    """A Python list, perhaps a zone's own, which must become a tuple before it is kept."""
    small: bool = False
    """A list too short to be worth counting against the step limit."""
    grows: bool = False
    """A number that must be checked against the limit before it is kept."""
    origin: Code | None = None
    """The zone or zones that these cards are in."""
    top: str | None = None
    """Python for how many cards these are, if they are the top ones of their origin."""
    pick: tuple[str, str] | None = None
    """The action and the pick that this is."""
    variable: str | None = None
    """The variable that this can be assigned to."""
    family: Family | None = None

    @property
    def is_fixed(self) -> bool:
        return self.value is not UNKNOWN

    @property
    def kept(self) -> str:
        """The text for a value that is stored, passed on or compared."""
        return f"tuple({self.text})" if self.loose else f"bounded({self.text})" if self.grows else self.text


class Hoisting(NamedTuple):
    """Collects the parts of a condition that are the same for every candidate, to work them out once."""

    lines: list[Line]
    varying: frozenset[str]
    inlined: int = 0


class Scope(NamedTuple):
    locals: Mapping[str, Code] = {}
    hoisting: Hoisting | None = None

    def bind(self, name: str, code: Code) -> Scope:
        return self._replace(locals={**self.locals, name: code})

    def vary(self, name: str, code: Code) -> Scope:
        """Binds a name that changes from item to item."""
        hoisting = self.hoisting and self.hoisting._replace(varying=self.hoisting.varying | {code.text})
        return Scope({**self.locals, name: code}, hoisting)
