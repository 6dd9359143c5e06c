"""Builds nodes from YAML events, within limits, and explains YAML's traps in plain words."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

import yaml

from ..errors import Place, Problems, RulesetError, mistake
from .files import refuse_control_characters
from .nodes import Entries, Items, Node, Scalar

MAX_DEPTH = 64
MAX_NODES = 100_000

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_KEY_AND_VALUE = re.compile(r"\s*(?:- +)*[^\s:#][^:#]*: +(?P<value>\S.*)")
_WHOLLY_ENCLOSED = re.compile(r"""("[^"]*"|'[^']*'|\[.*\]|\{.*\})\s*(#.*)?""")


def read_yaml(text: str, file: str) -> Node:
    try:
        return _Builder(text, file).document()
    except yaml.MarkedYAMLError as error:
        raise _explain(error, text.split("\n"), file) from None
    except yaml.YAMLError as error:
        raise mistake(Place(file), f"this is not YAML: {error}") from None


class _Builder:
    def __init__(self, text: str, file: str) -> None:
        self._file = file
        self._lines = text.split("\n")
        self._events: Iterator[Any] = yaml.parse(text, Loader=_Loader)
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._count = 0
        self._deepest = 0
        self._problems = Problems()

    def document(self) -> Node:
        found: list[Node] = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, depth=0, in_brackets=False)
                if not (isinstance(node, Scalar) and node.is_blank):
                    found.append(node)
        if not found:
            raise mistake(Place(self._file), "this file is empty")
        if len(found) > 1:
            self._problems.add(found[1].place, "a second document starts here; remove the '---' above it")
        self._problems.raise_any()
        return found[0]

    def _node(self, event: Any, depth: int, in_brackets: bool) -> Node:
        place = Place(self._file, event.start_mark.line + 1, event.start_mark.column + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise mistake(place, f"'*{event.anchor}' names no earlier '&' anchor; quote it if it is text")
            node, size, height = self._anchors[event.anchor]
            self._grow(size, depth + height, place)
            return node
        if event.tag is not None:
            raise mistake(place, "YAML reads a leading '!' as a tag; write 'not', or put the text in quotes")
        count_before, deepest_before = self._count, self._deepest
        self._deepest = depth
        if isinstance(event, yaml.ScalarEvent):
            self._grow(1, depth, place)
            node = self._scalar(event, place)
        else:
            self._grow(1, depth + 1, place)
            node = self._collection(event, place, depth + 1, in_brackets)
        if event.anchor is not None:
            self._anchors[event.anchor] = node, self._count - count_before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _grow(self, nodes: int, depth: int, place: Place) -> None:
        self._count += nodes
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise mistake(place, f"this is nested past the limit of {MAX_DEPTH} levels")
        if self._count > MAX_NODES:
            raise mistake(place, f"the file grows past the limit of {MAX_NODES:,} values here")

    def _scalar(self, event: Any, place: Place) -> Scalar:
        end = event.end_mark
        if event.style == '"':
            refuse_control_characters(event.value, place)
        rest_of_line = self._lines[end.line][end.column : end.column + 20] if end.line < len(self._lines) else ""
        if not event.style and re.match(r" +#\d", rest_of_line):
            self._problems.add(place, "YAML drops the '#' and the rest of this line; put the text in quotes")
        return Scalar(event.value, place, quoted=bool(event.style))

    def _collection(self, start: Any, place: Place, depth: int, in_brackets: bool) -> Node:
        children = []
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(event, depth, bool(start.flow_style)))
        source = self._source(start.start_mark, event.end_mark) if start.flow_style and not in_brackets else None
        node: Items | Entries
        if isinstance(start, yaml.SequenceStartEvent):
            node = Items(place)
            node += children
        else:
            node = self._entries(children, place, bool(start.flow_style))
        node.source = source
        return node

    def _entries(self, children: list[Node], place: Place, in_braces: bool) -> Entries:
        entries = Entries(place)
        first_lines: dict[str, int] = {}
        merged: list[Node] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                self._problems.add(key.place, "a key must be plain text; put this in quotes")
            elif key == "<<" and not key.quoted:
                merged += value if isinstance(value, Items) else [value]
            elif key in entries:
                self._problems.add(key.place, f"'{key}' is given twice, here and on line {first_lines[key]}")
            else:
                entries[key] = value
                first_lines[key] = key.place.line
            if in_braces and isinstance(value, Scalar) and value.is_cut:
                self._problems.add(value.place, f"inside {{ }} YAML cuts '{value}' at the comma; put it in quotes")
        for other in merged:
            if not isinstance(other, Entries):
                raise mistake(other.place, "'<<' merges keys and values, such as '<<: *anchor'")
            entries.update({key: value for key, value in other.items() if key not in entries})
        return entries

    def _source(self, start: Any, end: Any) -> str:
        lines = self._lines[start.line : end.line + 1]
        lines[-1] = lines[-1][: end.column]
        lines[0] = lines[0][start.column :]
        return "\n".join(lines)


def _explain(error: yaml.MarkedYAMLError, lines: list[str], file: str) -> RulesetError:
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark and mark.line < len(lines)]
    for mark in marks:
        line = lines[mark.line]
        if "\t" in line[: max(mark.column + 1, len(line) - len(line.lstrip()))]:
            return mistake(Place(file, mark.line + 1, line.index("\t") + 1), "YAML forbids tabs; use spaces")
    for mark in marks:
        found = _KEY_AND_VALUE.match(lines[mark.line])
        if found and mark.column >= found.start("value") and (cause := _needs_quotes(found["value"])):
            place = Place(file, mark.line + 1, found.start("value") + 1)
            return mistake(place, f'{cause}; put the whole value in double quotes: "{found["value"]}"')
    where = marks[0] if marks else None
    place = Place(file, where.line + 1, where.column + 1) if where else Place(file, len(lines))
    return mistake(place, f"YAML cannot read this ({error.problem}); check the indentation, quotes and brackets")


def _needs_quotes(value: str) -> str | None:
    if value[0] in "[{" and re.search(r"\w\[|\w\{", value):
        return "YAML misreads brackets inside brackets"
    if value[0] in "[{" and value.count(value[0]) > value.count("]" if value[0] == "[" else "}"):
        return None
    if value[0] in "'\"" and value.count(value[0]) == 1:
        return None
    if value[0] in "{['\"*&%@`" and not (value[0] in "'\"" and _WHOLLY_ENCLOSED.fullmatch(value)):
        return f"YAML misreads text that starts with {value[0]}"
    if ": " in value or value.endswith(":"):
        return "YAML reads ': ' as the start of another key"
    return None
