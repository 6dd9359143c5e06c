"""The Python module being generated, with the YAML location of each of its lines."""

from __future__ import annotations

import re
import warnings
from bisect import insort
from collections.abc import Iterable, Mapping, Sequence
from inspect import getmembers, isfunction
from itertools import count
from typing import Any, NamedTuple

from ...engine import operations, scoring, several_zones, swapping
from ...engine.cards import listed_order
from ...engine.log import Mark, Played
from ...engine.moves import Action, Offer, Question
from ...engine.position import SOLO
from ...engine.program import RuleFailure
from ...errors import Location, RulesetError, mistake
from ...plugins.table import Dealer
from . import card_sets, runtime

_BUILT_INS = (IndexError, abs, bool, dict, len, map, max, min, range, set, sorted, sum, tuple)
_NAMESPACE = {
    "__builtins__": {one.__name__: one for one in _BUILT_INS},
    **{one.__name__: one for one in (Action, Dealer, Offer, Played, Question)},
    **{"SOLO": SOLO, "SWAPPED": swapping.SWAPPED, "insort": insort, "listed_order": listed_order},
    **Mark.__members__,
    **{
        name: function
        for module in (runtime, card_sets, operations, scoring, several_zones, swapping)
        for name, function in getmembers(module, isfunction)
        if function.__module__ == module.__name__ and not name.startswith("_")
    },
}
"""All that generated code can reach. It has no other of Python's built-ins."""

_TOKEN = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\.\w+|([A-Za-z_]\w*)""")
_PREAMBLE = {"Z": "Z = s.zones", "V": "V = s.values"}


class Line(NamedTuple):
    text: str
    location: Location
    depth: int = 0


def identifiers(text: str) -> set[str]:
    """The variables that a piece of generated code mentions."""
    return set(_TOKEN.findall(text))


def renamed(text: str, names: Mapping[str, str]) -> str:
    return _TOKEN.sub(lambda found: names.get(found[1], found[0]), text)


def packed(items: Iterable[str]) -> str:
    items = list(items)
    return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"


class Module:
    """A designer's text reaches the code only through `repr`, or as a constant beside it.

    In every function `s` is the Position, `Z` its zones and `V` its variables.
    """

    def __init__(self, home: Location) -> None:
        self._home = home
        self._namespace = dict(_NAMESPACE)
        self._numbers = count(1)
        self._pending: list[Line] = []
        self._unwritten: dict[str, tuple[set[str], list[Line]]] = {}
        self._locations: dict[str, list[Location]] = {}
        self._constants: dict[int, str] = {}
        self.lines: list[Line] = []

    def fresh(self, hint: str) -> str:
        return f"{re.sub('[^A-Za-z0-9]+', '_', hint).strip('_0123456789')[:40] or 'x'}_{next(self._numbers)}"

    def constant(self, value: object, hint: str) -> str:
        if value is None or type(value) in (bool, int, str):
            return f"({value})" if isinstance(value, int) and value < 0 else repr(value)
        if id(value) not in self._constants:
            self._constants[id(value)] = self.fresh(hint).upper()
            self._namespace[self._constants[id(value)]] = value
        return self._constants[id(value)]

    def statement(self, text: str, location: Location) -> None:
        self._write(identifiers(text))
        self._pending.append(Line(text, location))

    def function(self, name: str, parameters: Sequence[str], body: Sequence[Line], on_demand: bool = False) -> str:
        """One that is `on_demand` is left out unless something calls it."""
        location = body[0].location
        used = identifiers("\n".join(line.text for line in body))
        lines = list(body)
        for short in sorted(_PREAMBLE.keys() & used):
            at = _only_branch_with(short, lines)
            lines.insert(at, Line(_PREAMBLE[short], lines[at].location, lines[at].depth))
        lines = [line._replace(depth=line.depth + 1) for line in lines]
        self._unwritten[name] = (
            used,
            [Line(f"def {name}({', '.join(['s', *parameters])}):", location), *lines, Line("", location)],
        )
        if not on_demand:
            self._write([name])
        return name

    def _write(self, names: Iterable[str]) -> None:
        for name in sorted(self._unwritten.keys() & names):
            if name in self._unwritten:
                used, lines = self._unwritten.pop(name)
                self._write(used)
                self._pending += lines

    def __getitem__(self, name: str) -> Any:
        """What the name stands for, once the code so far has been run."""
        self._write([name])
        if self._pending:
            self._run_pending()
        return self._namespace[name]

    def locate(self, error: Exception) -> RulesetError:
        if isinstance(error, RulesetError):
            return error
        locations, trace = [self._home], error.__traceback__
        while trace:
            if lines := self._locations.get(trace.tb_frame.f_code.co_filename):
                locations.append(lines[trace.tb_lineno - 1])
            trace = trace.tb_next
        location = locations[-1]
        user = next((other for other in reversed(locations[1:]) if other[:2] != location[:2]), None)
        used_on = f" (reached from line {user.line})" if user and user.file == location.file else ""
        return mistake(location, _in_plain_words(error) + used_on)

    def _run_pending(self) -> None:
        lines, self._pending = self._pending, []
        source = "".join(f"{'    ' * line.depth}{line.text}\n" for line in lines)
        file = f"<rules {len(self._locations) + 1}>"
        self._locations[file] = [line.location for line in lines]
        self.lines += lines
        try:
            with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
                code = compile(source, file, "exec")
        except (SyntaxError, RecursionError, MemoryError) as error:
            location = lines[(getattr(error, "lineno", None) or 1) - 1].location
            raise mistake(location, "this is nested too deeply to compile; split it up with 'define'") from error
        exec(code, self._namespace)


def _only_branch_with(name: str, lines: Sequence[Line]) -> int:
    """The first line inside the `if` that holds every use of the name, or 0 where none does."""
    uses = [at for at, line in enumerate(lines) if f"{name}[" in line.text] or [0]
    head = max(at for at in range(uses[-1] + 1) if lines[at].depth == 0)
    return head + 1 if head < uses[0] and lines[head].text.startswith("if ") else 0


def _in_plain_words(error: Exception) -> str:
    if isinstance(error, RuleFailure):
        return str(error)
    if isinstance(error, ZeroDivisionError):
        return "this divides by zero"
    if isinstance(error, IndexError):
        return "this asks for an item that is not there; the zone or list is empty or too short"
    if isinstance(error, MemoryError):
        return "this ran out of memory"
    if isinstance(error, AttributeError) and error.obj is None and str(error.name).startswith("_"):
        return "this needs a card, but a value here is none, as the top of an empty zone is"
    if isinstance(error, AttributeError) and error.obj is None:
        return (
            f"there is no card here to take '{error.name}' from: a value here is none, as the top of an empty zone is"
        )
    if "NoneType" in str(error) or error.args == (None,):
        return "a value here is none: no card, no player, or a field that this card lacks"
    if isinstance(error, KeyError):
        return f"there is nothing under the key {error}"
    if isinstance(error, RecursionError):
        return "this needs its own result; a live scoring line cannot use 'score'"
    return f"this cannot be worked out: {error}"
