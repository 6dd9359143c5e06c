"""Compiles `do`, with the keys that repeat it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ...errors import Location, mistake
from ...ruleset import steps
from ...ruleset.schema import Expr
from ..emit.blocks import Block
from ..emit.fragments import Fragment, call
from ..expressions.code import Code
from ..expressions.converter import Converter
from ..expressions.syntax import parse_loop
from ..expressions.types import NUMBER, PLAYER, PLAYERS
from .builder import Builder, Site


def all_steps(body: Sequence[steps.Step]) -> Iterator[steps.Step]:
    """These steps, and all those inside them."""
    for step in body:
        yield step
        for key in ("do", "else_", "if_none"):
            yield from all_steps(getattr(step, key, None) or ())


def step_count(body: Sequence[steps.Step]) -> int:
    """What one pass costs against the step limit; inner loops pay for themselves."""
    count = 0
    for step in body:
        own = step_count(step.do) if isinstance(step, steps.Do) and not _repeats(step) else 1
        count += max(own, step_count(step.else_ or ()))
    return count


def _repeats(step: steps.Do) -> bool:
    return any((step.repeat, step.for_, step.each_player, step.turns, step.while_, step.until))


class Loops:
    def __init__(self, builder: Builder) -> None:
        self._b = builder
        self._next_turn = f"V[{builder.world.add_slots([None])}]"
        self._outer_turns = f"V[{builder.world.add_slots([None])}]"
        """What each enclosing `turns` was told by `next_turn`, as a chain of pairs."""
        self._leave_turns = f"{self._next_turn}, {self._outer_turns} = {self._outer_turns}"
        self._has_turns = False
        self._gives_turns: Location | None = None

    @contextmanager
    def phase(self) -> Iterator[None]:
        """Makes a phase's end tidy up after any `turns` inside it, which a `stop` jumps out of."""
        mark = self._b.local("turns")
        self._track_turns(self._outer_turns, assigns=mark)
        yield
        self._track_turns(f"while {self._outer_turns} is not {mark}: {self._leave_turns}")

    def check_next_turn_has_turns(self) -> None:
        if self._gives_turns and not self._has_turns:
            message = "'next_turn' works only inside 'turns', and this game has none"
            self._b.world.problems.add(self._gives_turns, message)

    def _track_turns(self, text: str, assigns: str | None = None) -> None:
        """Writes a statement that only a game with `next_turn` needs."""
        self._b.emit_if(lambda: self._gives_turns, text, assigns)

    def next_turn(self, step: steps.NextTurn, site: Site) -> None:
        self._gives_turns = step.location
        player = self._b.expressions.compile(step.next_turn, site.scope, Converter.player)
        self._b.emit(f"{self._next_turn} = {player.text}")

    def do(self, step: steps.Do, site: Site) -> None:
        b = self._b
        if step.skip and not (step.for_ or step.each_player or step.turns):
            raise mistake(step.skip, "'skip' goes with 'for', 'each_player' or 'turns'")
        if not _repeats(step):
            b.write_steps(step.do, site)
            return
        drivers = [source for source in (step.repeat, step.for_, step.each_player, step.turns) if source]
        if len(drivers) > 1:
            raise mistake(drivers[1], "use only one of 'repeat', 'for', 'each_player' and 'turns' on a step")
        head, done = b.block("loop"), b.block("done")
        inner, counter = self._begin(step, site, head, done)
        inner = inner.without_places()
        if step.while_:
            with b.world.problems.gathering():
                b.leave_if(f"not {b.loop_condition(step.while_, inner)}", done, step.while_.location)
        if not step.each_player:
            b.charge(max(step_count(step.do), 1))

        def one_pass() -> None:
            b.write_steps(step.do, inner)
            if step.until:
                with b.world.problems.gathering():
                    b.leave_if(b.loop_condition(step.until, inner), done, step.until.location)

        if step.skip:
            b.branch(f"not {b.loop_condition(step.skip, inner)}", one_pass, at=step.skip.location)
        else:
            one_pass()
        if step.turns:
            me, chosen = inner.scope.locals["me"].text, self._next_turn
            b.assign(me, f"({me} + 1) % {b.world.players}")
            self._track_turns(f"if {chosen} is not None: {me} = {chosen}; {chosen} = None")
        if counter:
            passes, limit = counter
            b.leave_if(f"{passes} >= {limit} - 1", done)
            b.assign(passes, f"{passes} + 1")
        b.jump(head)
        b.enter(done)
        if step.turns:
            self._track_turns(self._leave_turns)

    def _begin(self, step: steps.Do, site: Site, head: Block, done: Block) -> tuple[Site, tuple[Fragment, str] | None]:
        """Sets the loop up and starts its first block; gives the site inside it, and any counter with its limit."""
        b = self._b
        if step.turns:
            site = site.bind("me", self._first_turn(step.turns, site))
        if step.repeat:
            name, items = "", None
            limit = b.keep("times", b.expressions.number(step.repeat, site.scope), step.repeat.location)
        elif step.each_player or step.for_:
            name, items = self._items(step, site)
            limit = Code(call("len", items.text), NUMBER) if items.size is None else b.world.fixed(items.size)
        else:
            b.jump(head)
            b.enter(head)
            return site, None
        if step.each_player:
            cost = max(step_count(step.do), 1)
            b.charge(limit.value * cost if limit.is_fixed else f"{limit.text} * {cost}")
        passes = b.assign(b.local("passes"), "0")
        if not (limit.is_fixed and limit.value > 0):
            b.leave_if(f"{limit.text} <= 0", done)
        b.jump(head)
        b.enter(head)
        if items is not None:
            item = b.assign(b.local(name), items.at(passes))
            site = site.bind(name, Code(item, items.type.item, origin=items.origin))
        return site, (passes, limit.text)

    def _first_turn(self, source: Expr, site: Site) -> Code:
        b, x, self._has_turns = self._b, self._b.expressions, True
        starter = x.compile(source, site.scope)
        if starter.type == PLAYERS:
            raise mistake(
                source, "'turns' takes the player who starts, such as first_player; leave others out with 'skip'"
            )
        me = b.assign(b.local("me"), x.at(source).player(starter).text, source.location)
        self._track_turns(f"{self._outer_turns} = {self._next_turn}, {self._outer_turns}; {self._next_turn} = None")
        return Code(me, PLAYER)

    def _items(self, step: steps.Do, site: Site) -> tuple[str, Code]:
        """What each item is called, and the items."""
        b, x = self._b, self._b.expressions
        if step.each_player:
            players = x.compile(step.each_player, site.scope, Converter.players)
            return "me", b.keep("players", players, step.each_player.location)._replace(size=players.size)
        assert step.for_ is not None
        if re.search(r"\sif\s[^][()]*$", step.for_) and " else " not in step.for_:
            raise mistake(step.for_, "to leave items out, put 'skip: condition' beside 'for'")
        name, source = parse_loop(step.for_)
        items = x.compile(source, site.scope, Converter.items)
        return name, b.keep("items", items._replace(place=None, top=None), step.for_.location)
