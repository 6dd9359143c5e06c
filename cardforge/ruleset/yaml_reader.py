"""Builds nodes from YAML events, within limits, and refuses what YAML would silently misread."""

import re
from collections.abc import Container, Iterator
from itertools import accumulate
from typing import Any

import yaml

from ..errors import Location, Problems, mistake
from .files import refuse_control_characters
from .nodes import Entries, Items, Node, Scalar
from .python_loader import PythonLoader
from .yaml_mistakes import MAX_DEPTH, explain, too_deep

MAX_NODES = 100_000

_Loader = getattr(yaml, "CSafeLoader", PythonLoader)
_CHARACTERS_PER_NODE = 1_000
_IN_CURLY_QUOTES = re.compile("[\u201c\u201e][^\u201c\u201d]*[\u201c\u201d]|\u2018[^\u2018\u2019]*\u2019")
_NUMBER_AS_COMMENT = re.compile(r" +#\d")
_WORD_AS_COMMENT = re.compile(r" +#\w")
_SECTION = re.compile(r"^(\w+):.*(?:\n(?![\w'\"<?]).*)*", re.MULTILINE)


def read_yaml(text: str, file: str, only: Container[str] = ()) -> Node:
    """With `only`, which is much quicker, the other keys at the top are left out unless they hold anchors."""
    if only:
        text = _SECTION.sub(lambda key: key[0] if key[1] in only or "&" in key[0] else "\n" * key[0].count("\n"), text)
        if not re.search(r"(?m)^\s*[^\s#-]", text):
            return Entries(Location(file))
    try:
        return _Builder(text, file).document()
    except yaml.MarkedYAMLError as error:
        raise explain(error, text.split("\n"), file) from None
    except yaml.YAMLError as error:
        raise mistake(Location(file), f"this is not YAML: {error}") from None


class _Builder:
    def __init__(self, text: str, file: str) -> None:
        self._file = file
        self._text = text
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self._events: Iterator[Any] = yaml.parse(text, Loader=_Loader)
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._count = 0
        self._deepest = 0
        self._problems = Problems()

    def document(self) -> Node:
        found: list[Node] = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, depth=0)
                if not (isinstance(node, Scalar) and node.is_blank):
                    found.append(node)
        if not found:
            raise mistake(Location(self._file), "this file is empty")
        if len(found) > 1:
            self._problems.add(found[1], "a second document starts here; remove the '---' above it")
        self._problems.raise_any()
        return found[0]

    def _node(self, event: Any, depth: int) -> Node:
        location = Location(self._file, event.start_mark.line + 1, event.start_mark.column + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise mistake(location, f"'*{event.anchor}' names no earlier '&' anchor; quote it if it is text")
            node, size, height = self._anchors[event.anchor]
            self._grow(size, depth + height, location)
            return node
        if event.tag == "tag:yaml.org,2002:str" and isinstance(event, yaml.ScalarEvent):
            event.style = event.style or "'"
        elif event.tag is not None:
            raise mistake(location, "YAML reads a leading '!' as a tag; write 'not', or put the text in quotes")
        count_before, deepest_before = self._count, self._deepest
        self._deepest = depth
        if isinstance(event, yaml.ScalarEvent):
            # Long text counts for more, since each alias of it is copied.
            self._grow(1 + len(event.value) // _CHARACTERS_PER_NODE, depth, location)
            node = self._scalar(event, location)
        else:
            self._grow(1, depth + 1, location)
            node = self._collection(event, location, depth + 1)
        if event.anchor is not None:
            self._anchors[event.anchor] = node, self._count - count_before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _grow(self, nodes: int, depth: int, location: Location) -> None:
        self._count += nodes
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise too_deep(location)
        if self._count > MAX_NODES:
            raise mistake(location, f"the file grows past the limit of {MAX_NODES:,} values here")

    def _scalar(self, event: Any, location: Location) -> Scalar:
        if event.style == '"':
            refuse_control_characters(event.value, location)
        if not event.style and (advice := self._silent_trap(event)):
            self._problems.add(location, advice)
        return Scalar(event.value, location, quoted=bool(event.style))

    def _silent_trap(self, event: Any) -> str | None:
        """What YAML accepts in text without quotes, though it is unlikely to be what was meant."""
        end = self._offset(event.end_mark)
        if (_NUMBER_AS_COMMENT if event.value else _WORD_AS_COMMENT).match(self._text, end, end + 80):
            return (
                "YAML drops the '#' and the rest of this line; put the text in quotes, or a space after a comment's #"
            )
        if _IN_CURLY_QUOTES.fullmatch(event.value):
            return "replace the curly quotes with straight ones; to print them, put straight ones around them"
        if event.end_mark.line > event.start_mark.line:
            start = self._offset(event.start_mark)
            before = self._text[self._line_starts[event.start_mark.line] : start]
            if before.strip() == "-" and re.search(r"\n *- ", self._text[start:end]):
                return "YAML joins the next '-' line to this one; line up the dashes, or put the text in quotes"
        return None

    def _collection(self, start: Any, location: Location, depth: int) -> Node:
        children: list[Node] = []
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(event, depth))
        is_list = isinstance(start, yaml.SequenceStartEvent)
        node = Items(location, children) if is_list else self._entries(children, location, bool(start.flow_style))
        if start.flow_style:
            source = self._text[self._offset(start.start_mark) : self._offset(event.end_mark)]
            source = source.removeprefix(f"&{start.anchor}").lstrip()
            node.source = source if source.startswith(("[", "{")) else None
        return node

    def _entries(self, children: list[Node], location: Location, in_brackets: bool) -> Entries:
        own: dict[str, tuple[Scalar, Node]] = {}
        in_order: list[tuple[Scalar, Node]] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                self._problems.add(key, "a key must be plain text; put this in quotes")
            elif key == "<<" and not key.quoted:
                in_order += _merged(value)
            elif key in own:
                self._problems.add(key, f"'{key}' is given twice, here and on line {own[key][0].location.line}")
            else:
                own[key] = key, value
                in_order.append((key, value))
            if in_brackets and isinstance(value, Scalar) and value.is_cut:
                self._problems.add(value, f"inside brackets YAML cuts '{value}' at the comma; put it in quotes")
        entries = Entries(location)
        for pair in in_order:
            entries.setdefault(*own.get(pair[0], pair))
        return entries

    def _offset(self, mark: Any) -> int:
        return int(self._line_starts[mark.line] + mark.column)


def _merged(value: Node) -> Iterator[tuple[Scalar, Node]]:
    for other in value if isinstance(value, Items) else [value]:
        if not isinstance(other, Entries):
            raise mistake(other, "'<<' merges keys and values, such as '<<: *anchor'")
        yield from other.pairs()
