"""The parts of a file that was read: text, lists and mappings that remember their location."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Self, TypeAlias

from ..errors import Location, Problem, mistake

MAX_INTEGER = 10**15

_INTEGER = re.compile(r"[-+]?[0-9]+")
_DECIMAL = re.compile(r"[-+]?([0-9]+\.[0-9]*|\.[0-9]+)")
_COMPREHENSION = re.compile(r"\sfor\s+\w+\s+in\s")
_PLAYERS = re.compile(r"(\d{1,30})(?: *(?:to|-|\u2013) *(\d{1,30}))?")
FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Scalar(str):
    """Text as it was written. What it means is decided by whoever expects it, not by YAML."""

    location: Location
    quoted: bool

    def __new__(cls, text: str, location: Location, quoted: bool = False) -> Self:
        scalar = super().__new__(cls, text)
        scalar.location = location
        scalar.quoted = quoted
        return scalar

    def __getnewargs__(self) -> tuple[str, Location, bool]:  # type: ignore[override]
        return str(self), self.location, self.quoted

    def location_at(self, offset: int) -> Location:
        """The location of one of its characters; exact for text on one line."""
        if "\n" in self:
            return self.location
        file, line, column = self.location
        return Location(file, line, column + self.quoted + offset)

    @property
    def is_cut(self) -> bool:
        """Whether YAML seems to have ended it at a comma between parentheses."""
        return not self.quoted and self.count("(") > self.count(")")

    @property
    def is_blank(self) -> bool:
        return not self and not self.quoted

    @property
    def is_null(self) -> bool:
        return self in ("null", "~") and not self.quoted


class Items(list["Node"]):
    """A list. One written in [brackets] keeps its `source`, in case it was meant as an expression."""

    def __init__(self, location: Location, items: Iterable[Node] = (), source: str | None = None) -> None:
        super().__init__(items)
        self.location = location
        self.source = source

    @property
    def is_comprehension(self) -> bool:
        """Whether it is the expression `[c for c in hand]`, which YAML takes for a list of text."""
        plain = (item for item in self if isinstance(item, Scalar) and not item.quoted)
        return self.source is not None and any(_COMPREHENSION.search(item) for item in plain)


class Entries(dict[str, "Node"]):
    """A mapping whose keys are Scalars. One written in {braces} keeps its `source`."""

    def __init__(self, location: Location, pairs: Iterable[tuple[str, Node]] = (), source: str | None = None) -> None:
        super().__init__(pairs)
        self.location = location
        self.source = source

    def pairs(self) -> list[tuple[Scalar, Node]]:
        return [(key, value) for key, value in self.items() if isinstance(key, Scalar)]


Node: TypeAlias = Scalar | Items | Entries
Value: TypeAlias = "bool | int | float | str | tuple[Value, ...] | dict[Value, Value] | None"


def under(key: str, value: Node) -> Entries:
    return Entries(value.location, [(Scalar(key, value.location), value)])


def describe(node: Node) -> str:
    if isinstance(node, Scalar):
        return f"'{node[:40]}'" if node else "nothing"
    return "a list" if isinstance(node, Items) else "keys and values"


def is_nothing(node: Node) -> bool:
    return isinstance(node, Scalar) and (node.is_blank or node.is_null)


def listed(node: Node) -> list[Node]:
    """Where a list is expected, one thing may stand for a list of it, and nothing for an empty one."""
    if isinstance(node, Items):
        refuse_cuts(node)
        return node
    return [] if is_nothing(node) else [node]


def refuse_cuts(node: Items | Entries) -> None:
    """Inside brackets YAML ends text at every comma, and needs a space to see a colon. It reports neither."""
    if node.source is None:
        return
    if isinstance(node, Items):
        for item in node[:-1]:
            if isinstance(item, Scalar) and item.is_cut:
                raise mistake(item, f"inside [ ] YAML cuts '{item}' at the comma; put it in quotes")
        return
    for key, value in node.pairs():
        if isinstance(value, Scalar) and value.is_blank:
            if ":" in key:
                raise mistake(key, f"put a space after the colon in '{key}'")
            raise mistake(key, f"'{key}' has no value; inside {{ }}, put text that has a comma in quotes")


def read_text(node: Node) -> Scalar:
    if not isinstance(node, Scalar) or not node.strip():
        raise mistake(node, f"expected text here, but found {describe(node)}")
    return node


def read_integer(node: Node) -> int:
    if not (isinstance(node, Scalar) and _INTEGER.fullmatch(node.strip())):
        raise mistake(node, f"expected a whole number here, but found {describe(node)}")
    if len(node) > 40 or abs(int(node)) > MAX_INTEGER:
        raise mistake(node, "this number is past the limit of 10^15")
    return int(node)


def read_decimal(node: Node) -> float:
    if isinstance(node, Scalar) and len(node) <= 40 and _DECIMAL.fullmatch(node.strip()):
        return float(node)
    if isinstance(node, Scalar) and _INTEGER.fullmatch(node.strip()):
        return float(read_integer(node))
    raise mistake(node, f"expected a number such as 0.5 here, but found {describe(node)}")


def player_range(node: Node) -> tuple[int, int]:
    if not (isinstance(node, Scalar) and (found := _PLAYERS.fullmatch(node))):
        raise mistake(node, "write the number of players as '4' or '2 to 5'")
    return int(found[1]), int(found[2] or found[1])


def flag_of(text: str) -> bool | None:
    return FLAGS.get(text.strip().lower())


def folded(text: str) -> str:
    """The same for texts that differ only in capitals or spaces."""
    return " ".join(text.casefold().split())


def respellings(values: Iterable[Node]) -> Iterator[Problem]:
    """The values that differ from an earlier one only in capitals or spaces."""
    spellings: dict[str, Scalar] = {}
    for value in values:
        if not isinstance(value, Scalar) or flag_of(value) is not None:
            continue
        if (first := spellings.setdefault(folded(value), value)) != value:
            yield Problem(*value.location, f"'{value}' is '{first}' on line {first.location.line}; spell them alike")


def read_flag(node: Node) -> bool:
    flag = flag_of(node) if isinstance(node, Scalar) else None
    if flag is None:
        raise mistake(node, f"expected true or false here, but found {describe(node)}")
    return flag


def read_value(node: Node) -> Value:
    """Plain data, where nothing says what to expect: whole numbers, true, false and null, and otherwise text."""
    if isinstance(node, Items):
        if node.is_comprehension:
            raise mistake(node, "this is plain data, so it cannot be an expression; if it is text, quote it")
        refuse_cuts(node)
        return tuple(map(read_value, node))
    if isinstance(node, Entries):
        return _read_table(node)
    if node.quoted:
        return str(node)
    if _INTEGER.fullmatch(node):
        return read_integer(node)
    if _DECIMAL.fullmatch(node) and not node.endswith("."):
        raise mistake(node, f"numbers are whole, so {node} cannot be one; if it is text, put it in quotes")
    if node.lower() in ("true", "false"):
        return flag_of(node)
    return None if is_nothing(node) else str(node)


def _read_table(node: Entries) -> dict[Value, Value]:
    refuse_cuts(node)
    table: dict[Value, Value] = {}
    lines: dict[Value, int] = {}
    for key, value in node.pairs():
        name = str(key) if key.is_null else read_value(key)
        if name in table:
            raise mistake(key, f"'{key}' is given twice, here and on line {lines[name]}")
        table[name], lines[name] = read_value(value), key.location.line
    return table
