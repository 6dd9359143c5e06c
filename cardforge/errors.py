"""Every error that Cardforge raises for a user's mistake."""

import operator
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, Protocol


class Location(NamedTuple):
    """A file, line and column; lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class Located(Protocol):
    """Anything that was read from a file."""

    @property
    def location(self) -> Location: ...


class Problem(NamedTuple):
    """One mistake in a file."""

    file: str
    line: int
    column: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.message}"


class CardforgeError(Exception):
    """The base of all Cardforge's errors."""


class RulesetError(CardforgeError):
    """Mistakes in a ruleset or its data, or a rule that failed in play."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(sorted(set(problems)))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class SetupError(CardforgeError):
    """A game, player count, option, seat or bot was asked for that does not exist."""


class PluginError(CardforgeError):
    """A plugin could not be loaded, or its bot or renderer failed."""


class SaveError(CardforgeError):
    """A saved game cannot be read or written."""


class IllegalMove(CardforgeError):
    """A move was refused, and the state is unchanged."""


class UnreadableMove(IllegalMove):
    """The text is not any move of this game."""


def mistake(at: Location | Located, message: str) -> RulesetError:
    return RulesetError([Problem(*(at if isinstance(at, Location) else at.location), message)])


class Problems:
    """Gathers mistakes, so that one run reports them all."""

    def __init__(self, found: Iterable[Problem] = ()) -> None:
        self.found = list(found)
        self.warnings: list[Problem] = []

    def add(self, at: Location | Located, message: str) -> None:
        self.found += mistake(at, message).problems

    def warn(self, at: Location | Located, message: str) -> None:
        """Notes what is allowed but is probably not what was meant. Only `check` tells of it."""
        self.warnings += mistake(at, message).problems

    @contextmanager
    def gathering(self) -> Iterator[None]:
        try:
            yield
        except RulesetError as error:
            self.found += error.problems

    def raise_any(self) -> None:
        if self.found:
            raise RulesetError(self.found)


def whole_number(value: Any, what: str) -> int:
    """An int, from anything that counts as one, such as a NumPy integer."""
    try:
        return int(operator.index(value))
    except TypeError:
        raise SetupError(f"{what} is a whole number, not {value!r}") from None


def suggestion(word: str, known: Iterable[object]) -> str:
    """The end of a message about an unknown word: the nearest known one, or else a short list."""
    import difflib

    names = list(dict.fromkeys(map(str, known)))
    folded = {name.casefold(): name for name in reversed(names)}
    if close := difflib.get_close_matches(word[:100].casefold(), folded, n=1, cutoff=0.65):
        return f"; did you mean '{folded[close[0]]}'?"
    return f"; use one of: {', '.join(names)}" if 0 < len(names) <= 12 else ""


def sentence(error: CardforgeError) -> str:
    """A message that was written to follow `Error:`, standing alone."""
    text = str(error)
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")


def cause_of(error: Exception) -> str:
    """What the system said of a failure, without its number, to follow a colon."""
    return str(getattr(error, "strerror", None) or error).lower()
