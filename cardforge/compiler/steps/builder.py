"""Where compiled steps are written: the block in hand, and the routines still to be compiled."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from attrs import Factory, define, evolve

from ...engine.log import Chosen
from ...errors import Location
from ..emit.blocks import Block, Branch, Charge, Jump, Push, Return, Simple, Statement
from ..expressions.code import Code, Scope
from ..expressions.expressions import Expressions
from ..expressions.types import Kind


@define(eq=False)
class Routine:
    """The flow, a procedure or an action: something that is called, and returns."""

    entry: Block
    asks_at: Location | None = None
    calls: list[Routine] = Factory(list)


class Site(NamedTuple):
    """What a step needs to know of where it stands."""

    scope: Scope
    routine: Routine
    quiet: bool = False
    inlined: tuple[Location, ...] = ()
    """The procedures that are being written out in place of their calls."""
    may_have_asked: bool = False
    """Whether another decision may have come since this action began."""

    def bind(self, name: str, code: Code) -> Site:
        return self._replace(scope=self.scope.bind(name, code))

    def without_places(self) -> Site:
        """Once cards may have moved, a card that was named by its place is known only by its face."""
        known = {name: code._replace(place=None, top=None) for name, code in self.scope.locals.items()}
        return self._replace(scope=self.scope._replace(locals=known))


class LoggedChoice(NamedTuple):
    """The line that logs a move with one pick, which the step that moves that card may take over."""

    statement: Statement
    kind: Chosen
    me: str
    details: str
    source: str


class Builder:
    def __init__(self, expressions: Expressions) -> None:
        self.expressions = expressions
        self.world = expressions.world
        self.module = expressions.world.module
        self.blocks: list[Block] = []
        self.local_names: set[str] = set()
        self.pending: list[Callable[[], None]] = []
        self.late_statements: list[tuple[str, Location]] = []
        """Constants that hold blocks, and so can be made only after them."""
        self.code: list[Statement] = []
        self.last_choice: LoggedChoice | None = None
        self.late_movers: set[str] = set()
        """The actions that may move or show a pick after another decision."""
        self._end_marks: list[tuple[str | None, list[Statement], Statement]] = []

    def block(
        self, hint: str, location: Location, parameters: tuple[str, ...] | None = None, is_landmark: bool = False
    ) -> Block:
        self.blocks.append(Block(self.module.fresh(hint), location, parameters, is_landmark))
        return self.blocks[-1]

    def block_going_on(self, action: Block, after: Block) -> Block:
        """A copy of an action that was offered just before `after`, and so can run on into it."""
        self.blocks.append(evolve(action, name=self.module.fresh(action.name), returns_to=after))
        return self.blocks[-1]

    def local(self, hint: str) -> str:
        self.local_names.add(name := self.module.fresh(hint))
        return name

    def emit(self, text: str, location: Location) -> None:
        self.code.append(Simple(text, location))

    def assign(self, name: str, text: str, location: Location) -> str:
        self.code.append(Simple(text, location, name))
        return name

    def keep(self, hint: str, code: Code, location: Location) -> Code:
        """Puts a value in a local. Cards go on remembering their zone, and their place in it."""
        if code.is_fixed:
            return code
        origin = code.origin and self.keep(f"{hint} zone", code.origin, location)
        name = self.assign(self.local(hint), code.kept, location)
        where = code.place and self.assign(self.local(f"{hint} place"), code.place, location)
        top = code.top and self.assign(self.local(f"{hint} count"), code.top, location)
        kept = Code(name, code.type, small=code.small, origin=origin, pick=code.pick, store=code.store)
        return kept._replace(place="-1") if top and code.type.kind is Kind.CARD else kept._replace(place=where, top=top)

    def mark_end(self, action: str | None, location: Location) -> None:
        """Of this action, or of any."""
        self.emit("s.log = (s.log, ENDED)", location)
        self._end_marks.append((action, self.code, self.code[-1]))

    def drop_needless_end_marks(self) -> None:
        """Only where an action may be inside another of its name can the log take one's pick for the other's."""
        for action, code, mark in self._end_marks:
            if not (action in self.late_movers if action else self.late_movers):
                code[:] = [statement for statement in code if statement is not mark]

    def charge(self, steps: int | str, location: Location, is_checked: bool = True) -> None:
        """Steps that are sure to follow others are counted with those."""
        earlier = next((one for one in reversed(self.code) if not isinstance(one, Simple)), None)
        if isinstance(earlier, Charge) and isinstance(earlier.steps, int) and isinstance(steps, int):
            earlier.steps += steps
            earlier.is_checked |= is_checked
        else:
            self.code.append(Charge(steps, location, is_checked))

    def jump(self, target: Block, location: Location) -> None:
        self.end(Jump(target, location))

    def end(self, last: Jump | Return | Simple) -> None:
        """Whatever is written next can never run."""
        self.code.append(last)
        self.code = []

    def enter(self, block: Block) -> None:
        self.code = block.body

    @contextmanager
    def and_come_back(self, location: Location, to: Block | None = None) -> Iterator[None]:
        """What is written inside must leave the block; the steps after it run when that returns."""
        after = to or self.block("after", location)
        self.code.append(Push(after, location))
        try:
            yield
        finally:
            self.enter(after)

    def call(self, entry: str, arguments: list[str], location: Location) -> None:
        with self.and_come_back(location):
            self.end(Simple(f"return {', '.join([entry, 'None', *arguments])}", location))

    def branch(self, condition: str, location: Location, yes: Callable[[], object], no: Callable[[], object]) -> None:
        statement = Branch(condition, location, [], [])
        outer, tails = self.code, []
        outer.append(statement)
        for code, write in ((statement.yes, yes), (statement.no, no)):
            self.code = code
            write()
            tails.append(self.code)
        if tails[0] is statement.yes and tails[1] is statement.no:
            self.code = outer
            return
        joined = self.block("then", location)
        for tail in tails:
            tail.append(Jump(joined, location))
        self.enter(joined)

    def leave_if(self, condition: str, target: Block, location: Location) -> None:
        self.code.append(Branch(condition, location, [Jump(target, location)], []))
