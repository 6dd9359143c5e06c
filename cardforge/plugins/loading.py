"""What a data loader works with: files whose every value knows its line."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from ..errors import Problems, RulesetError, mistake, suggestion
from ..ruleset import nodes


class Entry:
    """A value in a YAML or CSV file. Reading it as what it is not raises a RulesetError at its line."""

    def __init__(self, node: nodes.Node) -> None:
        self._node = node

    def text(self) -> str:
        return " ".join(nodes.read_text(self._node).split())

    def integer(self) -> int:
        return nodes.read_integer(self._node)

    def number(self) -> float:
        return nodes.read_decimal(self._node)

    def items(self) -> list[Entry]:
        if not isinstance(self._node, nodes.Items):
            raise self.mistake(f"expected a list here, but found {nodes.describe(self._node)}")
        return [Entry(item) for item in self._node]

    def pairs(self) -> list[tuple[Entry, Entry]]:
        if not isinstance(self._node, nodes.Entries):
            raise self.mistake(f"expected keys and values here, but found {nodes.describe(self._node)}")
        return [(Entry(key), Entry(value)) for key, value in self._node.pairs()]

    def fields(self, *required: str, optional: Sequence[str] = ()) -> Mapping[str, Entry]:
        """The values by key. Unknown and missing keys are mistakes."""
        problems, known = Problems(), [*required, *optional]
        found = {}
        for key, value in self.pairs():
            found[name := key.text()] = value
            if name not in known:
                problems.found += key.unknown("key", known).problems
        if not problems.found and (missing := [name for name in required if name not in found]):
            problems.add(self._node, f"'{missing[0]}' is missing")
        problems.raise_any()
        return found

    def unknown(self, what: str, known: Iterable[str]) -> RulesetError:
        """An error for a word that is none of the known ones, which suggests the nearest."""
        return self.mistake(f"unknown {what} '{self.text()}'{suggestion(self.text(), known)}")

    def mistake(self, message: str) -> RulesetError:
        """An error at this value's file and line, to raise."""
        return mistake(self._node, message)


class Loading:
    """The first argument of a loader."""

    def __init__(self, players: int, read: Callable[[str | Path], nodes.Node], problems: Problems) -> None:
        self.players = players
        self._read = read
        self._problems = problems

    def read(self, file: str | Path) -> Entry:
        """Reads YAML, or CSV as a list of rows.

        Text is a file that an option or the ruleset names. A Path is the plugin's own file, and is read as it is.
        """
        return Entry(self._read(file))

    def checking(self) -> AbstractContextManager[None]:
        """Notes a mistake raised in the block and goes on, so that the load reports them all."""
        return self._problems.gathering()
