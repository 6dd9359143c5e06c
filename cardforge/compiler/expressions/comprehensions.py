"""Compiles each pass over a list to a small function with a plain loop, fused with whatever uses its items."""

from __future__ import annotations

from collections.abc import Mapping
from operator import attrgetter
from typing import NamedTuple

from ...errors import Location
from ..emit.fragments import Fragment, joined, lookup, rule_call, variable
from ..emit.module import CHECK_FUEL, INDENT
from ..world import World
from .code import Code, Invariants
from .converter import Converter
from .types import ANY, NUMBER, Kind, Type, list_of


class Loop(NamedTuple):
    """The `for` and `if` lines so far, and the item that gets through them."""

    world: World
    location: Location
    invariants: Invariants
    among: Code
    """What the first `for` goes through: a list, or several zones."""
    arguments: Mapping[Fragment, Fragment]
    """Each parameter, with what the caller works out for it. The first is `among`."""
    item: Code
    is_small: bool = False
    lines: tuple[Fragment, ...] = ()
    variables: tuple[Fragment, ...] = ()
    """That of each `for`."""

    @staticmethod
    def over(at: Converter, among: Code, hint: str = "item") -> Loop:
        """A loop whose item is a plain name. It goes on from the loop that makes `among`, if there is one."""
        if isinstance(among.loop, Loop) and among.loop.item.text.isidentifier():
            return among.loop
        world, items = at.world, at.items(among)
        among = among if among.type.kind is Kind.ZONES and items.small else items
        given = variable(world.module.fresh("items"))
        loop = Loop(world, at.location, Invariants(world.module), among, {given: among.text}, items)
        if among is not items:
            loop = loop.and_over(among, given, "zone")
            given = Fragment("Z[{}]", loop.item.text, needs_game=True)
        return loop.and_over(items, given, hint)._replace(is_small=items.small)

    def and_over(self, items: Code, text: Fragment, hint: str) -> Loop:
        """The loop with one more `for` inside it, through these items, which are given by this text."""
        each = self.world.local(hint, items.type.item, items.origin)._replace(is_open=items.is_open)
        loop = self._with(Fragment("for {} in {}:", each.text, text))
        return loop._replace(variables=(*self.variables, each.text), item=each, is_small=False)

    def only_if(self, condition: Fragment) -> Loop:
        return self._with(Fragment("if not ({}): continue", condition))

    def given(self, value: Code) -> tuple[Loop, Fragment]:
        """Has the caller work a value out, once."""
        if value.is_fixed:
            return self, value.text
        name = variable(self.world.module.fresh("wanted"))
        return self._replace(arguments={**self.arguments, name: value.kept}), name

    def listed(self, item: Code | None = None) -> Code:
        """The list of the loop's items, or of what `item` makes of each."""
        loop = self._replace(item=item or self.item)
        origin, field, listed = loop.item.origin, loop.item.field, list_of(loop.item.type)
        if field and field[0] == self.item.text and self.is_small and len(self.lines) == len(self.variables):
            getter = self.world.module.constant(attrgetter(field[1]), field[1])
            text = Fragment("[*map({}, {})]", getter, Converter(self.world, self.location).contents(self.among).text)
            return Code(text, listed, mutable=True, small=True, loop=loop)
        origin = origin and origin._replace(text=self.invariants.outside(origin.text))
        if origin and not origin.text.reads.isdisjoint(self.variables):
            origin = None
        each = Fragment("found.append({})", loop.item.kept)
        code = loop.reduced("list", listed, "found = []", each, result="found" if self.is_small else "short(found)")
        code = code._replace(is_open=loop.item.is_in_the_open, is_narrowed=len(self.lines) > len(self.variables))
        return code._replace(mutable=True, small=self.is_small, origin=origin, loop=loop)

    def reduced(self, hint: str, result_type: Type, before: str, *each: str, result: str) -> Code:
        """A call of a function that runs `before`, then the lines `each` for every item, and returns `result`."""
        loop = self._with(*each).lines
        body = joined("\n", [*self.invariants.preamble(loop), before, *loop, f"return {result}"])
        items = next(iter(self.arguments))
        size = f"len(cards_in(s, {items}))" if self.among.type.kind is Kind.ZONES else f"len({items})"
        # A short list with nothing but sums and comparisons for each item counts as one step.
        charge = [f"s.fuel -= {size}", CHECK_FUEL] if body.calls or not self.is_small else []
        outer = body.reads.difference(self.arguments, self.variables, self.invariants.variables.values())
        passed = {**self.arguments, **{name: name for name in sorted(outer)}}
        name = self.world.module.function(hint, passed, self.location, *charge, body)
        return Code(rule_call(name, *passed.values(), needs_game=body.needs_game), result_type)

    def _with(self, *lines: str) -> Loop:
        inner = (Fragment(INDENT * len(self.variables) + "{}", line) for line in lines)
        return self._replace(lines=(*self.lines, *inner))


def through_a_set(at: Converter, item: Code, items: Code, invariants: Invariants) -> tuple[Code, Code]:
    """For `item in items` in a loop that leaves the items alone: what to look for, and the set to look in."""
    world, loop = at.world, items.loop
    other = loop.item.field if isinstance(loop, Loop) and item.type.kind is Kind.LIST else None
    if not (isinstance(loop, Loop) and item.field and other and item.field[1] == other[1]):
        return item, Code(invariants.once(Fragment("{{*{}}}", at.through(items).text)), items.type, small=True)
    # Both are the same field of a card, and it holds lists. Numbers for those are quicker to hash.
    numbers: dict[object, int] = {}
    by_card = tuple(numbers.setdefault(getattr(card, other[1]), len(numbers)) for card in world.cards.values())
    constant = world.module.constant(by_card, f"{other[1]} number")
    wanted, each = (lookup(constant, Fragment("{}._order", card)) for card, _ in (item.field, other))
    found = loop.reduced("numbers", ANY, "found = set()", Fragment("found.add({})", each), result="found")
    return Code(wanted, NUMBER), Code(invariants.once(found.text), list_of(NUMBER), small=True)
