"""Flow as a flat list of blocks. Each becomes one function, which is handed only the locals still needed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from attrs import Factory, define

from ...errors import Location
from .module import CHECK_FUEL, Line, Module, identifiers, indented, lines_at

_MAX_INLINE_DEPTH = 12
_SMALL_BLOCK = 14


@define(eq=False)
class Block:
    """A run of statements that the flow can go to."""

    name: str
    location: Location
    parameters: tuple[str, ...] | None = None
    """Fixed for a block that is called; otherwise worked out from what it needs."""
    is_phase_edge: bool = False
    """It begins or ends a phase, so the engine must see it being entered or waited for."""
    takes_arguments: bool = False
    """It is called with its parameters, as an action is, rather than with a frame."""
    returns_to: Block | None = None
    """The block that is known to be waiting on top of the stack when this one is entered."""
    body: list[Statement] = Factory(list)


class Simple(NamedTuple):
    """Plain Python, of one line or several."""

    text: str
    location: Location
    assigns: str | None = None
    asks_for: Block | None = None
    """It names the question that this block waits for, and so can be left out of an answer to that question."""


@define(eq=False)
class Charge:
    """Counts steps against the limit."""

    steps: int | str
    location: Location
    is_checked: bool


class Branch(NamedTuple):
    condition: str
    location: Location
    yes: list[Statement]
    no: list[Statement]


class Jump(NamedTuple):
    target: Block
    location: Location


class Push(NamedTuple):
    """Leaves the target on the stack, to go on with after a call or a move."""

    target: Block
    location: Location


class Return(NamedTuple):
    location: Location


Statement: TypeAlias = Simple | Charge | Branch | Jump | Push | Return


def _flattened(statements: Iterable[Statement]) -> Iterator[Statement]:
    for statement in statements:
        yield statement
        if isinstance(statement, Branch):
            yield from _flattened([*statement.yes, *statement.no])


def names_in(blocks: Iterable[Block]) -> set[str]:
    statements = (one for block in blocks for one in _flattened(block.body) if isinstance(one, Simple | Branch))
    return identifiers("\n".join(one[0] for one in statements))


class BlockWriter:
    """Writes blocks as functions, with small or singly used ones inlined."""

    def __init__(self, module: Module, blocks: list[Block], local_names: set[str]) -> None:
        self._module = module
        self._blocks = blocks
        self._local_names = local_names
        self._uses: dict[str, set[str]] = {}
        self._needs: dict[Block, set[str]] = {block: set() for block in blocks}
        self._sources: dict[Block, list[Block]] = {block: [] for block in blocks}
        self._sizes: dict[Block, int] = {}
        for block in blocks:
            statements = list(_flattened(block.body))
            self._sizes[block] = len(statements)
            for statement in statements:
                if isinstance(statement, Jump | Push):
                    self._sources[statement.target].append(block)
        self._wanted = [block for block in blocks if block.parameters is not None or block.is_phase_edge]
        self._seen = set(self._wanted)
        self._answered: Block | None = None
        """What waits for the question that the current block answers."""

    def write(self) -> None:
        self._find_needs()
        for block in self._wanted:
            names, self._answered = self._parameters(block), block.returns_to
            lines = list(self._lines(block.body, 0, (block,)))
            if names and not block.takes_arguments:
                lines.insert(0, Line(f"_, _, {', '.join(names)} = frame", block.location))
            self._module.define(block.name, names if block.takes_arguments else ["frame"], lines)
            if not block.takes_arguments:
                self._module.write([block.name])

    def _find_needs(self) -> None:
        """Finds the locals that each block needs. The others are dropped, so that their secrets reach no sample."""
        waiting = dict.fromkeys(self._blocks)
        while waiting:
            block, _ = waiting.popitem()
            needs = self._needed(block.body, set())
            if needs != self._needs[block]:
                self._needs[block] = needs
                waiting.update(dict.fromkeys(self._sources[block]))

    def _needed(self, statements: list[Statement], after: set[str]) -> set[str]:
        needs = set(after)
        for statement in reversed(statements):
            if isinstance(statement, Simple):
                needs = needs - {statement.assigns} | self._used_by(statement.text)
            elif isinstance(statement, Charge):
                needs |= self._used_by(str(statement.steps))
            elif isinstance(statement, Branch):
                needs = self._needed(statement.yes, needs) | self._needed(statement.no, needs)
                needs |= self._used_by(statement.condition)
            elif isinstance(statement, Jump | Push):
                needs |= self._needs[statement.target]
        return needs

    def _used_by(self, text: str) -> set[str]:
        if text not in self._uses:
            self._uses[text] = identifiers(text) & self._local_names
        return self._uses[text]

    def _parameters(self, block: Block) -> tuple[str, ...]:
        return tuple(sorted(self._needs[block])) if block.parameters is None else block.parameters

    def _frame(self, block: Block, below: str) -> str:
        if block not in self._seen:
            self._seen.add(block)
            self._wanted.append(block)
        return ", ".join([block.name, below, *self._parameters(block)])

    def _lines(self, statements: list[Statement], depth: int, within: tuple[Block, ...]) -> Iterator[Line]:
        for statement in statements:
            location = statement.location
            match statement:
                case Simple(text, _, assigns, asks_for) if asks_for is None or asks_for is not self._answered:
                    yield from lines_at(location, f"{assigns} = {text}" if assigns else text)
                case Charge(steps, _, is_checked):
                    yield from lines_at(location, f"s.fuel -= {steps}", CHECK_FUEL if is_checked else "")
                case Branch("True" | "False" as condition, _, yes, no):
                    yield from self._lines(yes if condition == "True" else no, depth, within)
                case Branch(condition, _, yes, no):
                    yield Line(f"if {condition}:", location)
                    yield from indented([*self._lines(yes, depth + 1, within)] or [Line("pass", location)])
                    if otherwise := indented(self._lines(no, depth + 1, within)):
                        yield from [Line("else:", location), *otherwise]
                case Return() if after := self._known_return(within):
                    yield Line(f"{', '.join(['_', 's.stack', *self._parameters(after)])} = s.stack", location)
                    yield from self._lines(after.body, depth, (after,))
                case Return():
                    yield from lines_at(location, "frame = s.stack; s.stack = frame[1]", "return frame")
                case Push(target) if not _only_returns(target):
                    yield Line(f"s.stack = {self._frame(target, 's.stack')}", location)
                case Jump(target) if _only_returns(target) and target.parameters is None:
                    yield from self._lines([Return(location)], depth, within)
                case Jump(target) if self._can_inline(target, depth, within):
                    yield from self._lines(target.body, depth, (*within, target))
                case Jump(target):
                    yield Line(f"return {self._frame(target, 'None')}", location)

    def _known_return(self, within: tuple[Block, ...]) -> Block | None:
        after = within[0].returns_to
        return after if after and len(within) == 1 and not _only_returns(after) else None

    def _can_inline(self, block: Block, depth: int, within: tuple[Block, ...]) -> bool:
        if block.is_phase_edge or block.parameters is not None or block in within:
            return False
        if max(depth, len(within)) >= _MAX_INLINE_DEPTH:
            return False
        copied = [outer for outer in within[1:] if len(self._sources[outer]) > 1]
        if len(self._sources[block]) == 1 and not copied:
            return True
        return self._sizes[block] <= _SMALL_BLOCK and len(copied) < 2


def _only_returns(block: Block) -> bool:
    for _ in range(_MAX_INLINE_DEPTH):
        if block.is_phase_edge or len(block.body) != 1:
            return False
        if not isinstance(block.body[0], Jump):
            return isinstance(block.body[0], Return)
        block = block.body[0].target
    return False
