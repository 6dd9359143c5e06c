"""Where compiled steps are written: the current block, and the routines still to be compiled."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import NamedTuple

from attrs import Factory, define, evolve

from ...engine.program import OnStep, TracedStep
from ...errors import Location
from ...ruleset.schema import Expr
from ...ruleset.steps import Step
from ..emit.blocks import Block, BlockWriter, Branch, Charge, Jump, Push, Return, Simple, Statement, names_in
from ..emit.fragments import Fragment, variable
from ..expressions.code import Code, Scope
from ..expressions.expressions import Expressions
from ..expressions.types import Kind


@define(eq=False)
class Routine:
    """The flow, a procedure or an action: something that is called, and returns."""

    entry: Block
    asks_at: Location | None = None
    calls: list[Routine] = Factory(list)

    @property
    def may_ask(self) -> bool:
        reached = [self]
        for routine in reached:
            reached += [callee for callee in dict.fromkeys(routine.calls) if callee not in reached]
        return any(routine.asks_at for routine in reached)


class Site(NamedTuple):
    """What a step needs to know of where it stands."""

    scope: Scope
    routine: Routine
    quiet: bool = False
    inlined: tuple[Location, ...] = ()
    """The procedures that are being inlined."""
    may_have_asked: bool = False
    """Whether another decision may have come since this action began."""
    reveals: bool = False
    after: Location | None = None
    """The step or action that must have run for this one to."""

    def bind(self, name: str, code: Code) -> Site:
        return self._replace(scope=self.scope.bind(name, code))

    def without_places(self) -> Site:
        """The site once cards may have moved, where one that was named by its place is known only by its face."""
        known = {name: code._replace(place=None, top=None) for name, code in self.scope.locals.items()}
        return self._replace(scope=self.scope._replace(locals=known))


class LoggedChoice(NamedTuple):
    """The line that logs a move with one pick, which the step that moves that card may take over."""

    statement: Statement
    kind: str
    me: str
    details: str
    source: str


class Builder:
    """Writes statements into blocks. Each gets the current `location`, unless it is given another."""

    def __init__(
        self, expressions: Expressions, write_steps: Callable[[Sequence[Step], Site], None], on_step: OnStep | None
    ) -> None:
        self.on_step = on_step
        self.expressions = expressions
        self.world = expressions.world
        self.module = expressions.world.module
        self.write_steps = write_steps
        self.location = expressions.world.ruleset.location
        self.code: list[Statement] = []
        self.last_choice: LoggedChoice | None = None
        self.moving_picks_late: set[str] = set()
        """The actions that may move or show a pick after another decision."""
        self.moved: set[object] = set()
        """The identity of each named card that may have left its zone on the way to the current step."""
        self._blocks: list[Block] = []
        self._pending: list[tuple[Routine, Callable[[Routine], None]]] = []
        self._constants: list[tuple[str, Callable[[], str], Location]] = []
        self._optional: list[tuple[Callable[[], object], list[Statement], Statement]] = []

    @contextmanager
    def at(self, location: Location) -> Iterator[None]:
        outer, self.location = self.location, location
        try:
            yield
        finally:
            self.location = outer

    def block(self, hint: str, parameters: tuple[str, ...] | None = None, is_phase_edge: bool = False) -> Block:
        self._blocks.append(Block(self.module.fresh(hint), self.location, parameters, is_phase_edge))
        return self._blocks[-1]

    def block_returning_to(self, action: Block, after: Block) -> Block:
        """A copy of an action that was offered just before `after`, and so can run on into it."""
        self._blocks.append(evolve(action, name=self.module.fresh(action.name), returns_to=after))
        return self._blocks[-1]

    def routine(self, hint: str, at: Location, parameters: Sequence[str], write: Callable[[Routine], None]) -> Routine:
        """A new routine, whose body is left for `write_routines`."""
        self._blocks.append(Block(self.module.fresh(hint), at, tuple(parameters)))
        self._pending.append((routine := Routine(self._blocks[-1]), write))
        return routine

    def write_routines(self) -> None:
        while self._pending:
            routine, write = self._pending.pop(0)
            with self.at(routine.entry.location):
                self.enter(routine.entry)
                self.moved = set()
                write(routine)
                self.leave()

    def local(self, hint: str) -> Fragment:
        """A new variable, which frames carry from block to block for as long as it is needed."""
        self.world.step_locals.add(name := self.module.fresh(hint))
        return variable(name)

    def constant(self, hint: str, text: str | Callable[[], str]) -> str:
        """A constant that holds blocks, and so is made only after them. Its text too may be left until then."""
        name = self.module.fresh(hint).upper()
        self._constants.append((name, text if callable(text) else lambda: text, self.location))
        return name

    def emit(self, *lines: str, location: Location | None = None) -> None:
        self.code.append(Simple("\n".join(lines), location or self.location))

    def trace(self, location: Location, remark: str, site: Site, value: str = "None") -> str:
        """Python that tells of a step, or nothing if steps are not traced."""
        if self.on_step is None:
            return ""
        step = self.module.constant(TracedStep(location, remark, site.reveals), "step")
        return f"{self.module.constant(self.on_step, 'on step')}(s, {step}, {value})"

    def loop_condition(self, source: Expr, site: Site) -> str:
        holds = self.expressions.condition(source, site.scope).text
        yes, no = (self.trace(source.location, remark, site) for remark in ("yes", "no"))
        return f"(not {yes} if {holds} else {no})" if yes else holds

    def emit_if(self, is_needed: Callable[[], object], text: str, assigns: str | None = None) -> None:
        """Writes a statement that stays only if it turns out to be needed, once all the rules have been seen."""
        self.code.append(Simple(text, self.location, assigns))
        self._optional.append((is_needed, self.code, self.code[-1]))

    def assign(self, name: Fragment, text: str, location: Location | None = None) -> Fragment:
        self.code.append(Simple(text, location or self.location, name))
        return name

    def keep(self, hint: str, code: Code, location: Location | None = None) -> Code:
        """Puts a value in a local. Cards go on remembering their zone, and their place in it."""
        if code.is_fixed and not (self.world.has_cards_in_play and code.type.innermost is Kind.CARD):
            return code
        origin = code.origin and self.keep(f"{hint} zone", code.origin, location)
        name = self.assign(self.local(hint), code.kept, location)
        place = code.place and self.assign(self.local(f"{hint} place"), code.place, location)
        top = code.top and self.assign(self.local(f"{hint} count"), code.top, location)
        kept = Code(name, code.type, small=code.small, origin=origin, pick=code.pick, store=code.store)
        alias_of = code.alias_of or (code.text if code.text.is_variable else None)
        kept = kept.with_facts_of(code)._replace(is_by_place=code.is_by_place, alias_of=alias_of)
        is_top_card = top and code.type.kind is Kind.CARD
        return kept._replace(place=Fragment("-1")) if is_top_card else kept._replace(place=place, top=top)

    def keep_if_used(self, hint: str, code: Code) -> Code:
        name = self.local(hint)
        self.emit_if(lambda: name in self._mentioned, code.text, assigns=name)
        return code._replace(text=name)

    def use_cards(self, cards: Code, location: Location, moves_them: bool) -> None:
        """Warns of a named card that is looked for in a zone which it may have left, where its double would do."""
        for one in (cards, *cards.members):
            if one.origin and one.identity in self.moved:
                advice = "put this step under that step's 'else', or say where the card is with 'from'"
                self.world.problems.warn(location, f"an earlier step may have moved this card already; {advice}")
        if moves_them:
            self.moved |= {one.identity for one in (cards, *cards.members)} - {None}

    def mark_end(self, action: str | None = None) -> None:
        """Logs the end of this action, or of any.

        Only where an action may be inside another of its name can the log take one's pick for the other's.
        """
        late = self.moving_picks_late
        self.emit_if(lambda: action in late if action else late, "s.log = (s.log, ENDED)")

    def charge(self, steps: int | str, is_checked: bool = True) -> None:
        """Counts steps against the limit. Those that are sure to follow others are counted with them."""
        earlier = next((one for one in reversed(self.code) if not isinstance(one, Simple)), None)
        if isinstance(earlier, Charge) and isinstance(earlier.steps, int) and isinstance(steps, int):
            earlier.steps += steps
            earlier.is_checked |= is_checked
        else:
            self.code.append(Charge(steps, self.location, is_checked))

    def enter(self, block: Block) -> None:
        self.code = block.body

    def jump(self, target: Block) -> None:
        self._end(Jump(target, self.location))

    def leave(self, frame: str | None = None) -> None:
        """Goes on with this frame, or else returns to the one on top of the stack."""
        self._end(Simple(f"return {frame}", self.location) if frame else Return(self.location))

    def leave_if(self, condition: str, target: Block, location: Location | None = None) -> None:
        self.code.append(Branch(condition, location or self.location, [Jump(target, self.location)], []))

    @contextmanager
    def coming_back_to(self, after: Block) -> Iterator[None]:
        """Leaves a block on the stack, and goes on in it. What is written inside must leave the current one."""
        self.code.append(Push(after, self.location))
        try:
            yield
        finally:
            self.enter(after)

    def call(self, entry: str, arguments: Sequence[str]) -> None:
        with self.coming_back_to(self.block("after")):
            self.leave(", ".join([entry, "None", *arguments]))

    def branch(
        self, condition: str, yes: Callable[[], object], no: Callable[[], object] = list, at: Location | None = None
    ) -> None:
        statement = Branch(condition, at or self.location, [], [])
        outer, tails, moved_before, moved = self.code, [], self.moved, set[object]()
        outer.append(statement)
        for code, write in ((statement.yes, yes), (statement.no, no)):
            self.code, self.moved = code, set(moved_before)
            write()
            tails.append(self.code)
            moved |= self.moved
        self.moved = moved
        if tails[0] is statement.yes and tails[1] is statement.no:
            self.code = outer
            return
        joined = self.block("then")
        for tail in tails:
            tail.append(Jump(joined, self.location))
        self.enter(joined)

    def finish(self) -> None:
        """Writes all the blocks into the module."""
        for is_needed, code, statement in self._optional:
            if not is_needed():
                code[:] = [other for other in code if other is not statement]
        BlockWriter(self.module, self._blocks, self.world.step_locals).write()
        for name, text, location in self._constants:
            self.module.assign(name, text(), location)

    @cached_property
    def _mentioned(self) -> set[str]:
        return names_in(self._blocks)

    def _end(self, last: Statement) -> None:
        """Ends the current block, so that whatever is written next can never run."""
        self.code.append(last)
        self.code = []
