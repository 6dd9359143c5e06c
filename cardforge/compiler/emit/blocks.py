"""Flow as a flat list of blocks. Each becomes one function, which is handed only the locals still needed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from attrs import Factory, define

from ...errors import Location
from .module import Line, Module, identifiers

_MAX_INLINE_DEPTH = 12
_SMALL_BLOCK = 14


@define(eq=False)
class Block:
    name: str
    location: Location
    parameters: tuple[str, ...] | None = None
    """Fixed for a block that is called; otherwise worked out from what it needs."""
    is_landmark: bool = False
    """The engine must see it being entered or waited for, as at either end of a phase."""
    takes_arguments: bool = False
    """It is called with its parameters, as an action is, rather than with a frame."""
    returns_to: Block | None = None
    """The block that is known to be waiting on top of the stack when this one is entered."""
    body: list[Statement] = Factory(list)


class Simple(NamedTuple):
    text: str
    location: Location
    assigns: str | None = None


@define(eq=False)
class Charge:
    """Counts steps against the limit."""

    steps: int | str
    location: Location
    is_checked: bool


class Ask(NamedTuple):
    """Names the question that `after` will wait for."""

    question: str
    needed: str
    after: Block
    location: Location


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


Statement: TypeAlias = Simple | Charge | Ask | Branch | Jump | Push | Return


def write_blocks(module: Module, blocks: list[Block], local_names: set[str]) -> None:
    _Writer(module, blocks, local_names).write()


def _flattened(statements: Iterable[Statement]) -> Iterator[Statement]:
    for statement in statements:
        yield statement
        if isinstance(statement, Branch):
            yield from _flattened([*statement.yes, *statement.no])


class _Writer:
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
        self._wanted = [block for block in blocks if block.parameters is not None or block.is_landmark]
        self._seen = set(self._wanted)
        self._answered: Block | None = None
        """What waits for the question that the block in hand answers, which therefore need not be named again."""

    def write(self) -> None:
        self._find_needs()
        for block in self._wanted:
            names, self._answered = self._parameters(block), block.returns_to
            lines = list(self._lines(block.body, 0, (block,)))
            if names and not block.takes_arguments:
                lines.insert(0, Line(f"_, _, {', '.join(names)} = frame", block.location))
            self._module.function(
                block.name, names if block.takes_arguments else ["frame"], lines, on_demand=block.takes_arguments
            )

    def _find_needs(self) -> None:
        """A local that nothing later reads is dropped, so a secret that it held reaches no sample."""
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
            elif isinstance(statement, Ask):
                needs |= self._used_by(statement.needed)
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
            if isinstance(statement, Simple):
                text = f"{statement.assigns} = {statement.text}" if statement.assigns else statement.text
                yield from (Line(line, location, depth) for line in text.split("\n"))
            elif isinstance(statement, Charge):
                yield Line(f"s.fuel -= {statement.steps}", location, depth)
                if statement.is_checked:
                    yield Line("if s.fuel < 0: out_of_steps()", location, depth)
            elif isinstance(statement, Ask):
                if statement.after is not self._answered or statement.needed != "()":
                    yield Line(
                        f"s.question = {statement.question}; s.question_locals = {statement.needed}", location, depth
                    )
            elif isinstance(statement, Branch) and statement.condition in ("True", "False"):
                yield from self._lines(statement.yes if statement.condition == "True" else statement.no, depth, within)
            elif isinstance(statement, Branch):
                yield Line(f"if {statement.condition}:", location, depth)
                yield from list(self._lines(statement.yes, depth + 1, within)) or [Line("pass", location, depth + 1)]
                if otherwise := list(self._lines(statement.no, depth + 1, within)):
                    yield from [Line("else:", location, depth), *otherwise]
            elif isinstance(statement, Return) and (after := self._known_return(within)):
                yield Line(f"{', '.join(['_', 's.stack', *self._parameters(after)])} = s.stack", location, depth)
                yield from self._lines(after.body, depth, (after,))
            elif isinstance(statement, Return):
                yield from [
                    Line("frame = s.stack; s.stack = frame[1]", location, depth),
                    Line("return frame", location, depth),
                ]
            elif isinstance(statement, Push):
                if not _only_returns(statement.target):
                    yield Line(f"s.stack = {self._frame(statement.target, 's.stack')}", location, depth)
            elif _only_returns(statement.target) and statement.target.parameters is None:
                yield from self._lines([Return(location)], depth, within)
            elif self._can_inline(statement.target, depth, within):
                yield from self._lines(statement.target.body, depth, (*within, statement.target))
            else:
                yield Line(f"return {self._frame(statement.target, 'None')}", location, depth)

    def _known_return(self, within: tuple[Block, ...]) -> Block | None:
        after = within[0].returns_to
        return after if after and len(within) == 1 and not _only_returns(after) else None

    def _can_inline(self, block: Block, depth: int, within: tuple[Block, ...]) -> bool:
        if block.is_landmark or block.parameters is not None or block in within:
            return False
        if max(depth, len(within)) >= _MAX_INLINE_DEPTH:
            return False
        copied = [outer for outer in within[1:] if len(self._sources[outer]) > 1]
        if len(self._sources[block]) == 1 and not copied:
            return True
        return self._sizes[block] <= _SMALL_BLOCK and len(copied) < 2


def _only_returns(block: Block) -> bool:
    for _ in range(_MAX_INLINE_DEPTH):
        if block.is_landmark or len(block.body) != 1:
            return False
        if not isinstance(block.body[0], Jump):
            return isinstance(block.body[0], Return)
        block = block.body[0].target
    return False
