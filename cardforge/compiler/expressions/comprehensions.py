"""Compiles each pass over a list to a small function with a plain loop, fused with whatever uses its items."""

from __future__ import annotations

import re
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from ...errors import Location
from ..emit.module import Line, identifiers, renamed
from ..world import World
from .code import Code, Reuse, Scope
from .types import Kind, Type, list_of
from .values import Values

_CALL_OF_THE_RULES = re.compile(r"\(s\b")


class Home(NamedTuple):
    """Where a loop through several zones finds its card."""

    card: str
    zone: str
    zones: Code


class Loop(NamedTuple):
    """The `for` and `if` lines so far, and the item that gets through them."""

    world: World
    location: Location
    arguments: tuple[tuple[str, str], ...]
    """Each parameter, with the text that the caller works out for it."""
    outer_names: frozenset[str]
    reuse: Reuse
    headers: tuple[str, ...]
    item: Code
    is_small: bool
    size: str
    """Python for the items of the first `for`, to count them."""
    home: Home | None = None

    @staticmethod
    def over(values: Values, among: Code, scope: Scope, hint: str = "item") -> Loop:
        """Goes on with the loop that makes `among`, if there is one, rather than build its list first."""
        world = values.world
        outer_names = frozenset(name for code in scope.locals.values() for name in identifiers(code.text))
        if isinstance(among.loop, Loop) and among.loop.item.text.isidentifier():
            return among.loop._replace(outer_names=among.loop.outer_names | outer_names)
        items, given = values.items(among), world.module.fresh("items")
        each = Code(world.module.fresh(hint), items.type.item, origin=items.origin)
        loop = Loop(world, values.location, (), outer_names, Reuse(), (), each, items.small, given)
        if among.type.kind is Kind.ZONES and items.small:
            zone = world.module.fresh("zone")
            headers = f"for {zone} in {given}:", f"for {each.text} in Z[{zone}]:"
            loop = loop._replace(headers=headers, home=Home(each.text, zone, among))
            return loop._replace(arguments=((given, among.text),), size=f"cards_in(s, {given})")
        return loop._replace(arguments=((given, items.text),), headers=(f"for {each.text} in {given}:",))

    def and_over(self, items: Code, hint: str) -> Loop:
        each = Code(self.world.module.fresh(hint), items.type.item, origin=items.origin)
        headers = (*self.headers, f"for {each.text} in counted(s, {items.text}):")
        return self._replace(headers=headers, item=each, is_small=False)

    def only_if(self, condition: str) -> Loop:
        if self.headers[-1].startswith("if "):
            return self._replace(headers=(*self.headers[:-1], f"{self.headers[-1][:-1]} and {condition}:"))
        return self._replace(headers=(*self.headers, f"if {condition}:"))

    def given(self, value: Code) -> tuple[Loop, str]:
        """Has the caller work a value out, once."""
        if value.is_fixed:
            return self, value.text
        name = self.world.module.fresh("wanted")
        return self._replace(arguments=(*self.arguments, (name, value.kept))), name

    def listed(self, item: Code | None = None) -> Code:
        loop = self._replace(item=item or self.item)
        origin = loop.item.origin and loop.item.origin._replace(text=self.reuse.outside(loop.item.origin.text))
        if origin is not None and identifiers(origin.text) & self._own_names():
            origin = None
        result = "found" if self.is_small else "short(found)"
        field = (
            re.fullmatch(r"\w+\.(\w+)", loop.item.text)
            if self.is_small and loop.item.text.startswith(f"{self.item.text}.")
            else None
        )
        if field and not any(header.startswith("if ") for header in self.headers):
            getter = self.world.module.constant(attrgetter(field[1]), field[1])
            items = renamed(self.size, dict(self.arguments))
            return Code(f"[*map({getter}, {items})]", list_of(loop.item.type), loose=True, small=True, loop=loop)
        code = loop.reduced("list", list_of(loop.item.type), "found = []", [f"found.append({loop.item.kept})"], result)
        return code._replace(loose=True, small=self.is_small, origin=origin, loop=loop)

    def reduced(self, hint: str, result_type: Type, before: str, each: Sequence[str], result: str) -> Code:
        """A call of a function that runs `before`, then the lines `each` for every item, and returns `result`."""
        module, location, depth = self.world.module, self.location, len(self.headers)
        loop = [Line(header, location, at) for at, header in enumerate(self.headers)]
        loop += [Line(text, location, depth) for text in each]
        body = [*self.reuse.preamble(loop), *([Line(before, location)] if before else []), *loop]
        body.append(Line(f"return {result}", location))
        text = "\n".join(line.text for line in body)
        # A short list with nothing but sums and comparisons for each item counts as one step.
        if not self.is_small or _CALL_OF_THE_RULES.search(text):
            body[:0] = [Line(f"s.fuel -= len({self.size})", location), Line("if s.fuel < 0: out_of_steps()", location)]
        used = identifiers(text)
        passed = dict(self.arguments) | {name: name for name in sorted(used & self.outer_names)}
        name = module.function(module.fresh(hint), list(passed), body, on_demand=True)
        if used & self.world.stateful:
            self.world.stateful.add(name)
        return Code(f"{name}({', '.join(['s', *passed.values()])})", result_type)

    def _own_names(self) -> set[str]:
        return {header.split()[1] for header in self.headers if header.startswith("for ")}
