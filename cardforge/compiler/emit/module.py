"""The Python module being generated, with the YAML location of each of its lines."""

import re
import warnings
from bisect import insort
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from inspect import getmembers, isfunction
from itertools import count
from typing import Any, NamedTuple

from ...engine import blind, operations, scoring, several_zones, swapping
from ...engine.cards import face_of, listed_order
from ...engine.log import Mark, Played
from ...engine.mechanisms import dice, facing, follow_ups, hints, in_play, repeats, secret_values, triggers
from ...engine.moves import Action, Offer, Question
from ...engine.position import SOLO
from ...engine.program import RuleFailure
from ...errors import Location, RulesetError, mistake
from ...plugins.table import Dealer
from . import card_sets, deck_lists, pick_helpers, plugin_helpers, runtime, sizes
from .format_1 import OLD_HELPERS
from .fragments import Fragment

_BUILT_INS = (IndexError, abs, bool, dict, len, map, max, min, range, set, sorted, sum, tuple)
_NAMESPACE = {
    "__builtins__": {one.__name__: one for one in _BUILT_INS},
    **{one.__name__: one for one in (Action, Dealer, Offer, Played, Question, follow_ups.QuestionWithFollowUps)},
    **{"SOLO": SOLO, "SWAPPED": swapping.SWAPPED, "insort": insort, "listed_order": listed_order, "face_of": face_of},
    **Mark.__members__,
    **{
        name: function
        for module in (
            *(runtime, pick_helpers, plugin_helpers, sizes, card_sets, deck_lists),
            *(blind, operations, scoring, several_zones, swapping),
            *(dice, facing, follow_ups, hints, in_play, repeats, secret_values, triggers),
        )
        for name, function in getmembers(module, isfunction)
        if function.__module__ == module.__name__ and not name.startswith("_")
    },
}
"""All that generated code can reach. It has no other of Python's built-ins."""

_TOKEN = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\.\w+|([A-Za-z_]\w*)""")
_PREAMBLE = {"Z": "Z = s.zones", "V": "V = s.values"}

INDENT = "    "
CHECK_FUEL = "if s.fuel < 0: out_of_steps()"


class Line(NamedTuple):
    text: str
    location: Location


def lines_at(location: Location, *texts: str) -> list[Line]:
    return [Line(line, location) for text in texts for line in text.split("\n") if line]


def indented(lines: Iterable[Line], depth: int = 1) -> list[Line]:
    return [Line(INDENT * depth + text, location) for text, location in lines]


def identifiers(text: str) -> set[str]:
    """The names that finished statements mention. An expression knows its own, as a Fragment."""
    return set(_TOKEN.findall(text))


class Module:
    """The generated code and its constants. A designer's text reaches it only through `repr`, or as a constant.

    In every function `s` is the Position, `Z` its zones and `V` its variables.
    """

    def __init__(self, home: Location, save_format: int) -> None:
        self._home = home
        self._namespace = _NAMESPACE | (OLD_HELPERS if save_format == 1 else {})
        self._numbers = count(1)
        self._pending: list[Line] = []
        self._unwritten: dict[str, tuple[Line, Sequence[Line]]] = {}
        self._locations: dict[str, list[Location]] = {}
        self._constants: dict[int, Fragment] = {}
        self.lines: list[Line] = []

    def fresh(self, hint: str) -> str:
        return f"{_stem(hint)}_{next(self._numbers)}"

    def constant(self, value: object, hint: str) -> Fragment:
        if value is None or type(value) in (bool, int, str):
            literal = f"({value})" if isinstance(value, int) and value < 0 else repr(value)
            return Fragment(literal, is_simple=not isinstance(value, str))
        if id(value) not in self._constants:
            name = self.fresh(hint).upper()
            self._constants[id(value)], self._namespace[name] = Fragment(name, is_simple=True), value
        return self._constants[id(value)]

    def assign(self, name: str, text: str, location: Location) -> str:
        """Writes a constant that is worked out by generated code."""
        self.write(identifiers(text))
        self._pending.append(Line(f"{name} = {text}", location))
        return name

    def define(self, name: str, parameters: Iterable[str], body: Sequence[Line]) -> str:
        """Adds a function, which is written only once something needs it."""
        self._unwritten[name] = Line(f"def {name}({', '.join(['s', *parameters])}):", body[0].location), body
        return name

    def function(self, hint: str, parameters: Iterable[str], location: Location, *body: str) -> str:
        """Adds a function that comes from one line of the rules."""
        return self.define(self.fresh(hint), parameters, lines_at(location, *body))

    def write(self, names: Iterable[str]) -> None:
        """Writes the functions among these names, after those that they need."""
        for name in sorted(self._unwritten.keys() & names):
            if name in self._unwritten:
                header, body = self._unwritten.pop(name)
                self.write(used := identifiers("\n".join(line.text for line in body)))
                preamble = lines_at(header.location, *(text for short, text in _PREAMBLE.items() if short in used))
                self._pending += [header, *indented([*preamble, *body]), Line("", header.location)]

    def __getitem__(self, name: str) -> Any:
        """What the name stands for, once the code so far has been run."""
        if name in self._unwritten:
            self.write([name])
        if self._pending:
            self._run_pending()
        return self._namespace[name]

    def when_called(self, name: str) -> Callable[..., Any]:
        """A function that is compiled only if it is ever called."""
        return lambda *arguments: self[name](*arguments)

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
        source = "".join(f"{line.text}\n" for line in lines)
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


@lru_cache(maxsize=2048)
def _stem(hint: str) -> str:
    return re.sub("[^A-Za-z0-9]+", "_", hint).strip("_0123456789")[:40] or "x"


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
        return "a value here is none: no card, no player, or a field that a card lacks; a deck's 'defaults' fills those"
    if isinstance(error, KeyError):
        return f"there is nothing under the key {error}"
    if isinstance(error, RecursionError):
        causes = "a definition must reach a last case within some 200 calls, and a live scoring line cannot use 'score'"
        return f"this needs its own result; {causes}"
    return f"this cannot be worked out: {error}"
