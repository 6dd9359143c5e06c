"""A ruleset that needs no files: written as JSON for a saved game, and read back within the usual limits."""

import json
from collections.abc import Container, Iterable
from hashlib import sha256
from pathlib import PurePath
from typing import Any

from attrs import Factory, frozen

from ..errors import Location, RulesetError, SaveError
from .files import MAX_BYTES, refuse_control_characters
from .nodes import MAX_INTEGER, Entries, Items, Node, Scalar, Value
from .yaml_mistakes import MAX_DEPTH
from .yaml_reader import MAX_NODES

_MAX_ITEMS = 100_000
_MAX_DATA_VALUES = 1_000_000
"""About what a megabyte of CSV can hold."""
_CHARACTERS_PER_NODE = 1_000
_SAVED = " (saved)"
"""Ends the name of each file, so that an error never quotes today's file for a line of the saved one."""


@frozen
class Resolved:
    """Merged rules, with all the data that was read for them.

    `tables` and `loaded` go by the location of the text that names the CSV file or calls the loader.
    """

    rules: Entries
    """With `extends` and `include` merged in."""
    tables: dict[Location, Node] = Factory(dict)
    loaded: dict[Location, Value] = Factory(dict)

    def fingerprint(self, without: Container[str], more: Iterable[object] = ()) -> str:
        """It stays the same through a change to a comment, or under one of these keys."""
        rules = {key: value for key, value in self.rules.items() if key not in without}
        text = json.dumps([rules, [*self.tables.values()], ascii([*self.loaded.values(), *more])])
        return sha256(text.encode()).hexdigest()[:16]


def to_json(resolved: Resolved) -> dict[str, Any]:
    writer = _Writer()
    parts = {
        "rules": writer.node(resolved.rules),
        "tables": [[writer.location(location), writer.node(table)] for location, table in resolved.tables.items()],
        "loaded": [[writer.location(location), writer.value(value)] for location, value in resolved.loaded.items()],
    }
    return {"files": writer.file_names(), **parts}


def from_json(written: object) -> Resolved:
    """A SaveError says what is wrong with it."""
    match written:
        case {"files": list(files), "rules": rules, "tables": list(tables), "loaded": list(loaded)}:
            reader = _Reader(files)
            entries = reader.node(rules)
            if not isinstance(entries, Entries):
                raise _misshapen("rules")
            reader.allow_values(_MAX_DATA_VALUES)
            return Resolved(
                entries,
                {reader.location(location): reader.node(table) for location, table in map(_pair, tables)},
                {reader.location(location): reader.value(value) for location, value in map(_pair, loaded)},
            )
    raise _misshapen("parts")


class _Writer:
    def __init__(self) -> None:
        self._files: dict[str, int] = {}

    def file_names(self) -> list[str]:
        """Folders are left out: they would tell whoever is sent the game about its writer's machine."""
        names: list[str] = []
        for number, file in enumerate(self._files):
            name = "".join(c if c.isprintable() and c != "\\" else "?" for c in PurePath(file).name)
            name = name.removesuffix(_SAVED)
            names.append(f"{name} #{number}" if name in names else name)
        return names

    def location(self, location: Location) -> list[int]:
        return [self._files.setdefault(location.file, len(self._files)), location.line, location.column]

    def node(self, node: Node) -> list[object]:
        location = self.location(node.location)
        if isinstance(node, Scalar):
            return ["quoted" if node.quoted else "text", location, str(node)]
        source = [] if node.source is None else [node.source]
        if isinstance(node, Items):
            return ["list", location, [self.node(item) for item in node], *source]
        return ["map", location, [[self.node(key), self.node(value)] for key, value in node.pairs()], *source]

    def value(self, value: object) -> object:
        if isinstance(value, tuple):
            return [self.value(item) for item in value]
        if isinstance(value, dict):
            return {"pairs": [[self.value(key), self.value(item)] for key, item in value.items()]}
        if isinstance(value, float):
            return {"float": repr(value)}
        if value is None or isinstance(value, int | str):
            return value
        raise SaveError(f"its ruleset has a loader that gives a {type(value).__name__}, which is not plain data")


class _Reader:
    def __init__(self, files: list[object]) -> None:
        self._files = []
        for name in files:
            if not (isinstance(name, str) and name.isprintable() and not {"/", "\\"} & set(name)):
                raise _misshapen("file names")
            self._files.append(name[:300] + _SAVED)
        self._texts: set[str] = set()
        self._characters = 0
        self.allow_values(MAX_NODES)

    def allow_values(self, count: int) -> None:
        self._most_values = self._values_left = count

    def location(self, written: object) -> Location:
        match written:
            case [int(file), int(line), int(column)] if 0 <= file < len(self._files):
                if 0 <= line <= MAX_BYTES and 0 <= column <= MAX_BYTES:
                    return Location(self._files[file], line, column)
        raise _misshapen("locations")

    def node(self, written: object, depth: int = 0) -> Node:
        node: Items | Entries
        match written:
            case ["text" | "quoted" as kind, location, str(text)]:
                self._count(1 + len(text) // _CHARACTERS_PER_NODE, depth)
                self._count_text(text)
                return Scalar(text, self.location(location), quoted=kind == "quoted")
            case ["list", location, list(items), *source]:
                self._count(1, depth + 1)
                node = Items(self.location(location), [self.node(item, depth + 1) for item in items])
            case ["map", location, list(pairs), *source]:
                self._count(1, depth + 1)
                node = Entries(self.location(location))
                for written_key, value in map(_pair, pairs):
                    key = self.node(written_key, depth + 1)
                    if not isinstance(key, Scalar) or key in node:
                        raise _misshapen("keys")
                    node[key] = self.node(value, depth + 1)
            case _:
                raise _misshapen("rules")
        match source:
            case [str(text)]:
                node.source = _checked_text(text, MAX_BYTES)
            case [_, *_]:
                raise _misshapen("rules")
        return node

    def value(self, written: object, depth: int = 0) -> Value:
        self._count(1, depth)
        match written:
            case None | bool():
                return written
            case int():
                if abs(written) > MAX_INTEGER:
                    raise _past_limit("10^15 for a number")
                return written
            case str():
                return _checked_text(written, _MAX_ITEMS)
            case list(items) | {"pairs": list(items)} if len(items) > _MAX_ITEMS:
                raise _past_limit(f"{_MAX_ITEMS:,} items in a list")
            case list(items):
                return tuple(self.value(item, depth + 1) for item in items)
            case {"pairs": list(items)}:
                pairs = [(self.value(key, depth + 1), self.value(item, depth + 1)) for key, item in map(_pair, items)]
                try:
                    return dict(pairs)
                except TypeError:
                    raise _misshapen("keys") from None
            case {"float": str(text)}:
                try:
                    return float(text)
                except ValueError:
                    pass
        raise _misshapen("data")

    def _count(self, values: int, depth: int) -> None:
        self._values_left -= values
        if depth > MAX_DEPTH:
            raise _past_limit(f"{MAX_DEPTH} levels")
        if self._values_left < 0:
            raise _past_limit(f"{self._most_values:,} values")

    def _count_text(self, text: str) -> None:
        """Repeats are free, as an alias or a CSV heading is in the file."""
        if text not in self._texts:
            self._texts.add(_checked_text(text, MAX_BYTES))
            self._characters += len(text)
            if self._characters > MAX_BYTES:
                raise _past_limit("1 MB of text")


def _checked_text(text: str, longest: int) -> str:
    if len(text) > longest:
        raise _past_limit(f"{longest:,} characters in one text")
    try:
        refuse_control_characters(text, Location(""))
    except RulesetError:
        raise SaveError("its ruleset has a control character in it") from None
    return text


def _pair(written: object) -> tuple[object, object]:
    match written:
        case [first, second]:
            return first, second
    raise _misshapen("pairs")


def _misshapen(what: str) -> SaveError:
    return SaveError(f"its ruleset is damaged: the {what} are not in the form that Cardforge writes")


def _past_limit(limit: str) -> SaveError:
    return SaveError(f"its ruleset is past the limit of {limit}")
