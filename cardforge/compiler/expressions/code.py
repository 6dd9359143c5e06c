"""A compiled expression, and the names that are in reach of one."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from ..emit.module import Line, identifiers, renamed
from .types import Kind, Type

UNKNOWN: Any = object()

ONE_CALL = re.compile(r"\w+\(s(, (\w+|[ZV]\[[\w +()]+\]))*\)")
"""A call whose arguments are names, zones or variables."""

_CANNOT_FAIL = re.compile(r"V\[\d+( \+ me_\d+)?\]")


class Family(NamedTuple):
    """A keyed zone or variable, narrowed to one owner."""

    name: str
    slots: Mapping[Any, int]
    owner: str
    """Python for the offset of that owner's slot, or nothing."""


class Finder(NamedTuple):
    """A search among the players' zones, which can as well say whose card it found."""

    card: str
    """The search itself. Once its card has been put in a local, the zones may change."""
    zones: tuple[int, ...]
    holder: Callable[[], Code]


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
    size: int | None = None
    """The length of a list, if that is the same however the game goes."""
    grows: bool = False
    """A number that must be checked against the limit before it is kept."""
    origin: Code | None = None
    """The zone or zones that these cards are in."""
    top: str | None = None
    """Python for how many cards these are, if they are the top ones of their origin."""
    place: str | None = None
    """Python for where in its origin this card is, or the bounds of these cards, if singled out that way."""
    pick: tuple[str, str] | None = None
    """The action and the pick that this is."""
    variable: str | None = None
    """The variable that this can be assigned to."""
    slot: str | None = None
    """Python for where that variable is kept."""
    family: Family | None = None
    store: str | None = None
    """The declared zone that this is one of."""
    members: tuple[Code, ...] = ()
    """The items of a list that is written out."""
    loop: object = None
    """The Loop that makes this list."""
    finder: Finder | None = None

    @property
    def is_fixed(self) -> bool:
        return self.value is not UNKNOWN

    @property
    def as_argument(self) -> Code:
        """Rules that are opened up in place may guard against this value, so it must not be checked at load."""
        return self._replace(value=UNKNOWN) if self.type.kind in (Kind.NUMBER, Kind.WORD) else self

    @property
    def kept(self) -> str:
        """The text for a value that is stored, passed on or compared."""
        return f"tuple({self.text})" if self.loose else f"bounded({self.text})" if self.grows else self.text


class Reuse:
    """The parts of a loop's body that are the same for every item, so that each is worked out once."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}

    def once(self, text: str, fresh: Callable[[str], str]) -> str:
        """Whatever could fail is left until it is first needed, as it would be without this."""
        text = self._unwrapped(text)
        name = self._names[text] = self._names.get(text) or fresh("same")
        return name if _CANNOT_FAIL.fullmatch(text) else _lazily(name, text)

    def sure_to_be_needed(self, comparison: str) -> list[str]:
        """The unchanging side of a comparison, and before it the reused parts that it cannot do without."""
        sides = [text for text, name in self._names.items() if comparison.endswith(f"{_lazily(name, text)})")][-1:]
        if not sides or identifiers(self.knowing([*self._names], sides[0])) & {"and", "or", "if", "for", "lambda"}:
            return sides
        outer, parts = sides[0], list[str]()
        for text, name in reversed(self._names.items()):
            if _lazily(name, text) in outer:
                outer = outer.replace(_lazily(name, text), name)
                parts.insert(0, text)
        return [*parts, *sides]

    def assignments(self, parts: Sequence[str]) -> list[str]:
        return [f"{self._names[text]} = {self.knowing(parts[:at], text)}" for at, text in enumerate(parts)]

    def knowing(self, parts: Sequence[str], text: str) -> str:
        """The same value, where these parts have been worked out already."""
        for part in reversed(parts):
            text = text.replace(_lazily(self._names[part], part), self._names[part])
        return text

    def outside(self, text: str) -> str:
        """The same value, for use outside the loop."""
        return self._unwrapped(text, calls_too=True)

    def _unwrapped(self, text: str, calls_too: bool = False) -> str:
        """The parts of a reused value run once anyway. Calls stay wrapped, since other conditions may share them."""
        for inner, name in reversed(self._names.items()):
            if calls_too or not ONE_CALL.fullmatch(inner):
                text = (
                    renamed(text, {name: inner})
                    if _CANNOT_FAIL.fullmatch(inner)
                    else text.replace(_lazily(name, inner), inner)
                )
        return text

    def preamble(self, body: Sequence[Line]) -> list[Line]:
        source, location = " ".join(line.text for line in body), body[0].location
        used = identifiers(source)
        names = {text: name for text, name in self._names.items() if name in used}
        lines = [Line(f"{name} = {text}", location) for text, name in names.items() if _CANNOT_FAIL.fullmatch(text)]
        if unset := [name for name in names.values() if f"({name} := " in source]:
            lines.append(Line(" = ".join([*unset, "None"]), location))
        return lines


def _lazily(name: str, text: str) -> str:
    return f"({name} if {name} is not None else ({name} := {text}))"


class InLoop(NamedTuple):
    reuse: Reuse
    varying: frozenset[str]
    inlined: int = 0
    """How many definitions deep this is."""


class Scope(NamedTuple):
    locals: Mapping[str, Code] = {}
    loop: InLoop | None = None

    def bind(self, name: str, code: Code) -> Scope:
        return self._replace(locals={**self.locals, name: code})

    def vary(self, name: str, code: Code, reuse: Reuse) -> Scope:
        """Binds a name that changes from item to item of a loop."""
        loop = self.loop or InLoop(reuse, frozenset())
        varying = loop.varying if loop.reuse is reuse else frozenset()
        return Scope({**self.locals, name: code}, InLoop(reuse, varying | {code.text}, loop.inlined))
