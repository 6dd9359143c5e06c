"""Pieces of generated Python that know what they read, whether they can fail and whether they call rules."""

from __future__ import annotations

from collections.abc import Iterable, Mapping


class Fragment(str):
    """A Python expression: a form, filled in with parts as by `str.format`. It gathers the facts of its parts.

    An f-string of fragments is plain text, which has lost those facts.
    """

    reads: frozenset[Fragment] = frozenset()
    """The local variables that it needs."""
    calls: tuple[str, ...] = ()
    """The functions that it hands the position to: compiled rules, and helpers that go through cards or count steps."""
    needs_game: bool
    """It looks at zones, variables or scores."""
    may_fail: bool
    """It has a lookup or a division, whose failure belongs to the line on which that was written."""
    is_simple: bool
    """It is a name, a number, a slot or what is in one; or else a single call that is given only those."""
    _form: str
    _parts: tuple[object, ...]

    def __new__(
        cls, form: str, *parts: object, needs_game: bool = False, may_fail: bool = False, is_simple: bool = False
    ) -> Fragment:
        self = super().__new__(cls, form.format(*parts) if parts else form)
        for part in parts:
            if isinstance(part, Fragment):
                self.reads |= part.reads
                self.calls += part.calls
                needs_game |= part.needs_game
                may_fail |= part.may_fail
        self._form, self._parts = form, parts
        self.needs_game, self.may_fail, self.is_simple = needs_game, may_fail, is_simple
        return self

    @property
    def is_variable(self) -> bool:
        return self in self.reads

    def is_safe_for(self, seat: str | None) -> bool:
        """Whether it is sure to succeed, at next to no cost, with no other variable than this seat."""
        return self.is_simple and not self.calls and self.reads <= {seat}

    def replaced(self, new: Mapping[Fragment, Fragment]) -> Fragment:
        """The same, with other fragments for some that it is made of."""
        if self in new:
            return new[self].replaced(new)
        if not (new and self.reads and self._parts):
            return self
        parts = [part.replaced(new) if isinstance(part, Fragment) else part for part in self._parts]
        is_simple = self.is_simple and all(one.is_variable for one in new.values())
        return Fragment(self._form, *parts, needs_game=self.needs_game, may_fail=self.may_fail, is_simple=is_simple)


def variable(name: str, needs_game: bool = False) -> Fragment:
    made = Fragment(name, needs_game=needs_game, is_simple=True)
    made.reads = frozenset([made])
    return made


def joined(separator: str, parts: Iterable[object], around: str = "{}") -> Fragment:
    parts = list(parts)
    return Fragment(around.format(separator.join(["{}"] * len(parts))), *parts)


def packed(items: Iterable[object]) -> Fragment:
    """A tuple."""
    items = list(items)
    return joined(", ", items, "({},)" if len(items) == 1 else "({})")


def call(function: str, *arguments: object) -> Fragment:
    return joined(", ", arguments, function + "({})")


def rule_call(function: str, *arguments: Fragment, needs_game: bool = False) -> Fragment:
    """A call of a function that takes the position first."""
    callee = Fragment(function, needs_game=needs_game)
    callee.calls = (function,)
    is_simple = all(argument.is_simple and not argument.calls for argument in arguments)
    return Fragment("{}(s" + ", {}" * len(arguments) + ")", callee, *arguments, is_simple=is_simple)


def lookup(container: Fragment, key: object) -> Fragment:
    return Fragment("{}[{}]", container, key, may_fail=True)


def stored(letter: str, slot: Fragment) -> Fragment:
    """What is in a slot of `Z` or `V`."""
    return Fragment(letter + "[{}]", slot, needs_game=True, is_simple=slot.is_simple and not slot.calls)
