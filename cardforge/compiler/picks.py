"""Compiles an action's picks and conditions: once to list its legal moves, and once to explain a refusal."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from ..engine import moves
from ..engine.moves import PickKind
from ..errors import Place, Problems, mistake, suggestion
from ..ruleset import model
from ..ruleset.schema import Text
from .builder import Builder
from .code import Code, Hoisting, Scope
from .module import Line, packed
from .syntax import Parsed, identifier, parse
from .types import CARD, CARDS, Kind
from .values import Values

MAX_PICKS = 8

_PLAIN_KINDS = (Kind.NUMBER, Kind.WORD, Kind.FLAG, Kind.ANY, Kind.NONE)


class _Condition(NamedTuple):
    label: Text
    test: Parsed
    is_waivable: bool


class CompiledPick(NamedTuple):
    pick: moves.Pick
    value: Code
    source: Code
    is_whole_zone: bool
    sizes: str | None
    """The arguments for `card_sets`, where several cards are picked."""
    conditions: list[_Condition]
    scope: Scope
    place: Place


class Picks:
    def __init__(self, builder: Builder, name: str, action: model.Action, scope: Scope) -> None:
        self._b = builder
        self._x = builder.expressions
        self._name = name
        self._place = action.place
        self._outer = scope
        if len(action.pick) > MAX_PICKS:
            raise mistake(action.place, f"an action has at most {MAX_PICKS} picks; ask for the rest inside its 'do'")
        waiting = [_Condition(label, parse(test), False) for label, test in action.require.items()]
        later = [identifier(pick_name) for pick_name in action.pick]
        self._first_conditions = _ready(waiting, later)
        self.picks: list[CompiledPick] = []
        for pick in action.pick.values():
            pick_name = later.pop(0)
            self.picks.append(self._pick(pick_name, pick, scope, _ready(waiting, later)))
            scope = self.picks[-1].scope
        self.scope = scope
        self._check_conditions()

    def write_lister(self, parameters: Sequence[str]) -> str:
        """The function takes the parameters and then the Offer.

        Hoisting may work out something that the conditions would skip. If that fails, the plain version decides.
        """
        module, place, names = self._b.module, self._place, [*parameters, "offer"]
        plain, quick = list(self._listing(hoist=False)), list(self._listing(hoist=True))
        name = module.function(module.fresh(f"list {self._name}"), names, plain)
        if len(quick) == len(plain):
            return name
        body = [
            Line("fuel = s.fuel", place),
            Line("try:", place),
            *(line._replace(depth=line.depth + 1) for line in quick),
        ]
        body += [Line("except Exception:", place), Line("s.fuel = fuel", place, 1)]
        body += [Line(f"return {name}(s, {', '.join(names)})", place, 1)]
        return module.function(module.fresh(f"list {self._name} quickly"), names, body)

    def write_refusal(self, me: str, arguments: Sequence[str]) -> str:
        module, place, hurdles = self._b.module, self._place, count(1)
        body = [Line(f"{packed(arguments)} = arguments", place)]
        body += [self._refuse_unless(condition, self._outer) for condition in self._first_conditions]
        for index, one in enumerate(self.picks):
            body += [
                Line(f"if len(picks) == {index}: return None", place),
                Line(f"{one.value.text} = picks[{index}]", place),
            ]
            body += self._refusals(one, me, hurdles)
        return module.function(module.fresh(f"refuse {self._name}"), [me, "arguments", "picks"], body)

    def _pick(self, name: str, pick: model.Pick, scope: Scope, conditions: list[_Condition]) -> CompiledPick:
        x, at = self._x, self._x.at(pick.from_)
        given = x.compile(pick.from_, scope)
        source = at.cards(given) if pick.is_several else at.items(given)
        item = source.type.item
        if pick.is_several or item == CARDS:
            kind, item = PickKind.CARDS, CARDS
        elif item.kind in (Kind.CARD, Kind.PLAYER, *_PLAIN_KINDS):
            kind = {Kind.CARD: PickKind.CARD, Kind.PLAYER: PickKind.PLAYER}.get(item.kind, PickKind.VALUE)
        else:
            raise at.mistake(f"a player cannot pick {item}; pick from cards, players, numbers or words, such as keys()")
        words = self._b.world.fields[item.tag].ranks if item.tag else source.value if source.is_fixed else ()
        described = moves.Pick(name, kind, tuple(words) if kind is PickKind.VALUE else ())
        value = Code(self._b.local(name), item, small=True, origin=source.origin if described.is_secret else None)
        own = [_Condition(label, parse(test), False) for label, test in pick.require.items()]
        waivable = [_Condition(label, parse(test), True) for label, test in pick.if_able.items()]
        sizes = self._sizes(pick, scope)
        conditions = [*own, *conditions, *waivable]
        is_zone = given.type.kind is Kind.ZONE
        return CompiledPick(
            described, value, source, is_zone, sizes, conditions, scope.bind(name, value), pick.from_.place
        )

    def _sizes(self, pick: model.Pick, scope: Scope) -> str | None:
        if (extra := pick.same or pick.wild) and not pick.is_several:
            raise mistake(extra.place, "this is for picking several cards; add 'count', 'min' or 'max'")
        if pick.count and (pick.min or pick.max):
            raise mistake(pick.count.place, "give either 'count', or 'min' and 'max'")
        if pick.wild and not pick.same:
            raise mistake(pick.wild.place, "'wild' needs 'same', to say what the other cards share")
        if not pick.is_several:
            return None
        fields = self._b.world.fields
        if pick.same and pick.same not in fields:
            raise mistake(pick.same.place, f"no card has a '{pick.same}'{suggestion(pick.same, fields)}")
        least, most = pick.count or pick.min, pick.count or pick.max
        card = Code(self._b.module.fresh("card"), CARD)
        wild = pick.wild and f"lambda {card.text}: {self._x.condition(pick.wild, scope.bind('card', card))}"
        bounds = [
            self._x.number(bound, scope).text if bound else default for bound, default in ((least, "0"), (most, "None"))
        ]
        return f"{bounds[0]}, {bounds[1]}, {pick.same and str(pick.same)!r}, {wild}"

    def _check_conditions(self) -> None:
        problems = Problems()
        for conditions, scope in [
            (self._first_conditions, self._outer),
            *((p.conditions, p.scope) for p in self.picks),
        ]:
            for condition in conditions:
                with problems.gathering():
                    self._refuse_unless(condition, scope)
        problems.raise_any()

    def _listing(self, hoist: bool) -> Iterator[Line]:
        for condition in self._first_conditions:
            yield Line(
                f"if not {self._x.condition(condition.test, self._outer)}: return []", condition.test.source.place
            )
        if not self.picks:
            yield Line("return [offer[()]]", self._place)
            return
        if len(self.picks) > 1:
            yield Line("found = []", self._place)
        for depth, one in enumerate(self.picks):
            lines = [*self._options(one, one.conditions, hoist), *self._without_repeats(one)]
            value = one.value.text
            if len(self.picks) == 1:
                lines.append(Line("return [*map(offer.__getitem__, options)]", one.place))
            elif one is self.picks[-1]:
                picked = packed(earlier.value.text for earlier in self.picks)
                lines += [
                    Line(f"found += [offer[{picked}] for {value} in options]", one.place),
                    Line("few(found)", one.place),
                ]
            else:
                lines.append(Line(f"for {value} in counted(s, options):", one.place))
            yield from (line._replace(depth=line.depth + depth) for line in lines)
        if len(self.picks) > 1:
            yield Line("return found", self._place)

    def _options(self, one: CompiledPick, conditions: Sequence[_Condition], hoist: bool) -> Iterator[Line]:
        if one.sizes:
            yield Line(f"options = counted(s, card_sets({one.source.text}, {one.sizes}))", one.place)
        elif one.pick.kind is PickKind.CARDS:
            yield Line(f"options = [tuple(sorted(group, key=listed_order)) for group in {one.source.text}]", one.place)
        else:
            yield Line(f"options = {Values(self._b.world, one.place).counted(one.source).text}", one.place)
        for condition in conditions:
            yield from self._filter(one, condition, hoist)

    def _without_repeats(self, one: CompiledPick) -> Iterator[Line]:
        if not one.sizes and not (one.is_whole_zone and not self._b.world.has_duplicates):
            yield Line(f"options = {'' if one.is_whole_zone else 'few'}(dict.fromkeys(options))", one.place)

    def _filter(self, one: CompiledPick, condition: _Condition, hoist: bool) -> Iterator[Line]:
        """Alternatives that come first and do not mention the pick are asked once, not for each candidate."""
        test, place, value = condition.test, condition.test.source.place, one.value.text
        is_or = isinstance(test.tree, ast.BoolOp) and isinstance(test.tree.op, ast.Or)
        rest = [test.part(node) for node in test.tree.values] if isinstance(test.tree, ast.BoolOp) and is_or else [test]
        guards = ["options"]
        while rest and one.pick.name not in rest[0].names():
            guards.append(f"not {self._x.condition(rest.pop(0), one.scope)}")
        hoisted: list[Line] = []
        scope = one.scope._replace(hoisting=Hoisting(hoisted, frozenset([value]))) if hoist else one.scope
        passes = " or ".join(self._x.condition(part, scope) for part in rest) or "False"
        yield Line(f"if {' and '.join(guards)}:", place)
        yield from (line._replace(depth=1) for line in hoisted)
        waiver = " or options" if condition.is_waivable else ""
        yield Line(f"options = [{value} for {value} in options if {passes}]{waiver}", place, 1)

    def _refuse_unless(self, condition: _Condition, scope: Scope) -> Line:
        test, label = self._x.condition(condition.test, scope), self._x.text(condition.label, scope)
        return Line(f"if not {test}: return 0, {label.text}", condition.test.source.place)

    def _refusals(self, one: CompiledPick, me: str, hurdles: Iterator[int]) -> Iterator[Line]:
        value, place, source = one.value.text, one.place, one.source
        described = self._b.module.constant(one.pick, one.pick.name)
        unavailable = f"{described}.spell({value}) + {f' is not a choice for the {one.pick.name}'!r}"
        if one.is_whole_zone and source.origin:
            unavailable = f"not_in_zone(s, {me}, {value if one.sizes else packed([value])}, {source.origin.text})"
        if one.sizes:
            yield Line(f"refusal = wrong_set({value}, {one.sizes})", place)
            yield Line(f"if refusal: return {next(hurdles)}, refusal", place)
        yield from self._options(one, (), hoist=False)
        yield Line(f"if {value} not in options: return {next(hurdles)}, {unavailable}", place)
        for condition in one.conditions:
            yield from self._filter(one, condition, hoist=False)
            label = self._x.text(condition.label, one.scope)
            yield Line(f"if {value} not in options: return {next(hurdles)}, {label.text}", condition.label.place)


def _ready(waiting: list[_Condition], later_picks: Sequence[str]) -> list[_Condition]:
    """Takes out the conditions that mention none of the picks still to come."""
    ready = [condition for condition in waiting if not condition.test.names() & set(later_picks)]
    waiting[:] = [condition for condition in waiting if condition not in ready]
    return ready
