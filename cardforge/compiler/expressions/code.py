"""A compiled expression, and the names that are in reach of one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from ..emit.fragments import Fragment, call, variable
from ..emit.module import Module
from .types import Kind, Type

UNKNOWN: Any = object()

PickName = tuple[str, str]
"""An action, and one of its picks."""


class Family(NamedTuple):
    """A keyed zone or variable, narrowed to one owner."""

    name: str
    slots: Mapping[Any, int]
    owner: Fragment | None
    """The offset of that owner's slot."""


class Search(NamedTuple):
    """A search among the players' zones, which can as well say whose card it found."""

    card: Fragment
    """The search itself. Once its card has been put in a local, the zones may change."""
    zones: tuple[int, ...]
    holder: Callable[[], Code]


class Code(NamedTuple):
    """A compiled expression: Python that is safe as an operand, with what the compiler knows of it and its value.

    Players are seats, a zone is an index into `Z`, several zones are a tuple of those, and lists are tuples.
    """

    text: Fragment
    type: Type
    value: Any = UNKNOWN
    """The value, if it is fixed at load."""
    mutable: bool = False
    """A Python list, perhaps a zone's own, which must become a tuple before it is kept."""
    small: bool = False
    """A list too short to be worth counting against the step limit."""
    is_light: bool = False
    """The same, with all that is inside it; or a text that is as short."""
    is_present: bool = False
    """It cannot be none."""
    is_narrowed: bool = False
    """A list of the items that met a condition."""
    size: int | None = None
    """The length of a list, if that is the same however the game goes."""
    unchecked: bool = False
    """A number that must be checked against the limit before it is kept."""
    origin: Code | None = None
    """The zone or zones that these cards are in."""
    top: Fragment | None = None
    """How many cards these are, if they are the top ones of their origin."""
    place: Fragment | None = None
    """Where in its origin this card is, or the bounds of these cards, if singled out that way."""
    is_by_place: bool = False
    """Of an origin: the cards were singled out by where they lie in it."""
    is_whole: bool = False
    """These are all the cards of their origin."""
    is_open: bool = False
    """Everyone sees this zone, or all the zones that these cards could be in."""
    alias_of: Fragment | None = None
    """The first local that held this value."""
    pick: PickName | None = None
    variable: str | None = None
    """The variable that this can be assigned to."""
    slot: Fragment | None = None
    """Where that variable is kept."""
    state: tuple[Fragment, str] | None = None
    """The card, and the name of its state, that this can be assigned to."""
    family: Family | None = None
    store: str | None = None
    """The declared zone that this is one of."""
    members: tuple[Code, ...] = ()
    """The items of a list that is written out."""
    loop: object = None
    """The Loop that makes this list."""
    search: Search | None = None
    field: tuple[Fragment, str] | None = None
    """The name of the card, and of its field, that this is."""
    compared_with: Fragment | None = None
    """What this compares a name or its field with, and so is sure to need."""

    @property
    def is_fixed(self) -> bool:
        return self.value is not UNKNOWN

    @property
    def is_in_the_open(self) -> bool:
        return self.is_open or bool(self.origin and self.origin.is_open)

    @property
    def identity(self) -> object:
        """What the same cards have in common under any of their names, if they have a name."""
        return self.pick or self.alias_of or (self.text if self.text.is_variable else None)

    @property
    def by_place(self) -> Code | None:
        """The origin of some of these cards, singled out by their places."""
        return self.origin and self.origin._replace(is_by_place=True)

    @property
    def as_argument(self) -> Code:
        """This value for an inlined rule, which may guard against it, so that it must not be checked at load."""
        return self._replace(value=UNKNOWN) if self.type.kind in (Kind.NUMBER, Kind.WORD) else self

    @property
    def kept(self) -> Fragment:
        """The text for a value that is stored, passed on or compared."""
        return call("tuple", self.text) if self.mutable else call("bounded", self.text) if self.unchecked else self.text

    def at(self, key: object) -> Fragment:
        """An item or a slice. What a parameter or its field lacks is the caller's fault, and no failure here."""
        return Fragment("{}[{}]", self.text, key, may_fail=not (self.field or self.text.is_variable))

    def with_facts_of(self, same: Code) -> Code:
        """With what is known of the value however it is reached."""
        return self._replace(
            is_light=same.is_light, is_present=same.is_present, is_narrowed=same.is_narrowed, is_open=same.is_open
        )

    def some(self, text: Fragment) -> Code:
        """A new Python list of these items, or of some of them."""
        return Code(text, self.type, mutable=True, small=self.small, origin=self.origin, is_open=self.is_open)


def from_either(cards: Code, parts: Sequence[Code]) -> Code:
    """Cards that come from any of these parts, with what all of those have in common."""
    origins = [part.origin for part in parts if part.origin]
    is_shared = len(origins) == len(parts) and len({origin.text for origin in origins}) == 1
    origin = max(origins, key=attrgetter("is_by_place")) if is_shared else None
    return cards._replace(origin=origin, is_open=all(part.is_in_the_open for part in parts))


class Invariants:
    """The parts of a loop's body that are the same for every item, so that each is worked out once."""

    def __init__(self, module: Module) -> None:
        self._module = module
        self.variables: dict[Fragment, Fragment] = {}
        """The variable that keeps each value."""
        self._values: dict[Fragment, Fragment] = {}
        """The value behind each fragment that `once` gave."""
        self._unshared: dict[Fragment, Fragment] = {}
        """Those that need no variable inside another reused value. A call does, since other conditions may share it."""

    def once(self, given: Fragment, is_safe: bool = False) -> Fragment:
        """What stands for a value in the body. One that could fail is left until it is first needed."""
        value = given.replaced(self._unshared)
        if value not in self.variables:
            self.variables[value] = variable(self._module.fresh("same"), value.needs_game)
        name = self.variables[value]
        use = name if is_safe else Fragment("(({0} := {1}) if {0} is None else {0})", name, value)
        self._values[use] = value
        if not (given.is_simple and given.calls):
            self._unshared[use] = value
        return use

    def hoisted(self, use: Fragment | None) -> tuple[Fragment, dict[Fragment, Fragment]]:
        """A statement that works a reused value out ahead of the loop, and what then replaces its uses."""
        if use not in self._values or use.is_variable:
            return Fragment(""), {}
        name = self.variables[self._values[use]]
        return Fragment(name + " = {}", self._values[use]), {use: Fragment(name)}

    def outside(self, text: Fragment) -> Fragment:
        """The same value, for use outside the loop."""
        return text.replaced(self._values)

    def preamble(self, body: Iterable[Fragment]) -> list[Fragment]:
        """The statements that set up the variables which this body reads."""
        used = {name for text in body for name in text.reads}
        first_values = {name: self._values.get(name) for name in self.variables.values() if name in used}
        return [Fragment("{} = {}", name, value) for name, value in first_values.items()]


class InLoop(NamedTuple):
    """The loop that an expression is in, and the variables that change from item to item."""

    invariants: Invariants
    varying: frozenset[Fragment]
    inlined: int = 0
    """How many definitions deep this is."""


class Scope(NamedTuple):
    """The local names that an expression can use."""

    locals: Mapping[str, Code] = {}
    loop: InLoop | None = None

    @property
    def me(self) -> Code | None:
        return self.locals.get("me")

    def for_call(self, arguments: Mapping[str, Code], loop: InLoop | None = None) -> Scope:
        """The scope of a rule that is called from this one, of which it sees only `me`."""
        return Scope({**arguments, "me": self.me} if self.me else arguments, loop)

    def bind(self, name: str, code: Code) -> Scope:
        return self._replace(locals={**self.locals, name: code})

    def invariants_for(self, text: Fragment) -> Invariants | None:
        """The loop's invariants, if this is worth keeping among them and is the same for each item."""
        loop = self.loop
        return loop.invariants if loop and not text.isidentifier() and text.reads.isdisjoint(loop.varying) else None

    def vary(self, name: str, code: Code, invariants: Invariants) -> Scope:
        """Binds a name that changes from item to item of a loop."""
        loop = self.loop or InLoop(invariants, frozenset())
        varying = loop.varying if loop.invariants is invariants else frozenset()
        return Scope({**self.locals, name: code}, InLoop(invariants, varying | {code.text}, loop.inlined))
