"""Compiles an action's picks and conditions: once to list its legal moves, and once to explain a refusal."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from ...engine import moves
from ...engine.moves import PickKind
from ...errors import Location, Problems, mistake, suggestion
from ...ruleset import model
from ...ruleset.schema import Text
from ..emit.module import Line, packed
from ..expressions.code import Code, Scope
from ..expressions.fixed import SPAN, fixed_list
from ..expressions.syntax import Parsed, identifier, parse
from ..expressions.types import CARD, CARDS, Kind
from ..expressions.values import Values
from .builder import Builder
from .filters import Collector, Filters

MAX_PICKS = 8
MOST_CARDS_MADE_AT_LOAD = 500

_PICK_KINDS = {Kind.CARD: PickKind.CARD, Kind.PLAYER: PickKind.PLAYER, Kind.NUMBER: PickKind.NUMBER}
_PICK_KINDS |= dict.fromkeys((Kind.WORD, Kind.FLAG, Kind.ANY, Kind.NONE), PickKind.WORD)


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
    location: Location


class Picks:
    def __init__(self, builder: Builder, name: str, action: model.Action, scope: Scope) -> None:
        self._b = builder
        self._x = builder.expressions
        self._name = name
        self._location = action.location
        self._outer = scope
        if len(action.pick) > MAX_PICKS:
            raise mistake(action, f"an action has at most {MAX_PICKS} picks; ask for the rest inside its 'do'")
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

    @property
    def is_one_card(self) -> bool:
        """Then there are few enough moves to make them all at load."""
        return [one.pick.kind for one in self.picks] == [PickKind.CARD] and len(
            self._b.world.cards
        ) <= MOST_CARDS_MADE_AT_LOAD

    @property
    def are_few(self) -> bool:
        return self.is_one_card or not self.picks

    def move_for(self, offer: str) -> str:
        """What gives an offer's Move for a pick: a function, or else a list of all its moves."""
        if self.is_one_card:
            return f"[*map({offer}.__getitem__, {self._b.module.constant(self._b.world.cards, 'cards')}.values())]"
        return f"{offer}.__getitem__" if self.picks else f"[{offer}[()]]"

    def write_lister(self, parameters: Sequence[str]) -> str:
        """The function takes the parameters, and then `move_for`."""
        module = self._b.module
        return module.function(module.fresh(f"list {self._name}"), [*parameters, "move_for"], list(self._listing()))

    def write_refusal(self, me: str, arguments: Sequence[str]) -> str:
        module, location, hurdles = self._b.module, self._location, count(1)
        body = [Line(f"{packed(arguments)} = arguments", location)]
        body += [self._refuse_unless(condition, self._outer) for condition in self._first_conditions]
        for index, one in enumerate(self.picks):
            body += [
                Line(f"if len(picks) == {index}: return None", location),
                Line(f"{one.value.text} = picks[{index}]", location),
            ]
            body += self._refusals(one, me, hurdles)
        return module.function(module.fresh(f"refuse {self._name}"), [me, "arguments", "picks"], body)

    def _pick(self, name: str, pick: model.Pick, scope: Scope, conditions: list[_Condition]) -> CompiledPick:
        at = self._x.at(pick.from_)
        given = self._source(pick, scope)
        source = at.cards(given) if pick.is_several else at.items(given)
        item = source.type.item
        if pick.is_several or item == CARDS:
            kind, item = PickKind.CARDS, CARDS
        elif item.kind in _PICK_KINDS:
            kind = _PICK_KINDS[item.kind]
        else:
            raise at.mistake(f"a player cannot pick {item}; pick from cards, players, numbers or words, such as keys()")
        words = self._b.world.fields[item.tag].ranks if item.tag else source.value if source.is_fixed else ()
        words = tuple(words) if kind in (PickKind.NUMBER, PickKind.WORD) else ()
        described = moves.Pick(name, kind, words, source.is_fixed, is_payment=bool(pick.wild and pick.count))
        value = Code(self._b.local(name), item, small=True, origin=source.origin if described.is_secret else None)
        own = [_Condition(label, parse(test), False) for label, test in pick.require.items()]
        waivable = [_Condition(label, parse(test), True) for label, test in pick.if_able.items()]
        sizes = self._sizes(pick, scope)
        conditions = [*own, *conditions, *waivable]
        is_zone = given.type.kind is Kind.ZONE
        if source.type == CARDS and given.type.kind is Kind.LIST:
            source = source._replace(text=f"without_none({source.text})", loose=True)
        return CompiledPick(
            described, value, source, is_zone, sizes, conditions, scope.bind(name, value), pick.from_.location
        )

    def _source(self, pick: model.Pick, scope: Scope) -> Code:
        """As under `each`, `1 to 6` is a range, and `[fur, scale]` is words if none of them names anything."""
        if SPAN.fullmatch(pick.from_):
            return self._b.world.fixed(fixed_list(self._x, pick.from_), "numbers")
        if listed := re.fullmatch(r"\[([^\W\d][\w ]*(?:,\s*[^\W\d][\w ]*)+)\]", pick.from_):
            words = tuple(word.strip() for word in listed[1].split(","))
            if not {part for word in words for part in word.split()} & {*self._x.at(pick.from_).known_names(scope)}:
                return self._b.world.fixed(words, "words")
        return self._x.compile(pick.from_, scope)

    def _sizes(self, pick: model.Pick, scope: Scope) -> str | None:
        if (extra := pick.same or pick.wild) and not pick.is_several:
            raise mistake(extra, "this is for picking several cards; add 'count', 'min' or 'max'")
        if pick.count and (pick.min or pick.max):
            raise mistake(pick.count, "give either 'count', or 'min' and 'max'")
        if pick.wild and not pick.same:
            raise mistake(pick.wild, "'wild' needs 'same', to say what the other cards share")
        if not pick.is_several:
            return None
        fields = self._b.world.fields
        if pick.same and pick.same not in fields:
            raise mistake(pick.same, f"no card has a '{pick.same}'{suggestion(pick.same, fields)}")
        least, most = pick.count or pick.min, pick.count or pick.max
        bounds = [
            self._x.number(bound, scope).text if bound else default for bound, default in ((least, "0"), (most, "None"))
        ]
        return f"{bounds[0]}, {bounds[1]}, {pick.same and str(pick.same)!r}, {self._wild(pick, scope)}"

    def _wild(self, pick: model.Pick, scope: Scope) -> str:
        if pick.wild is None:
            return "None"
        card = Code(self._b.module.fresh("card"), CARD)
        return f"lambda {card.text}: {self._x.condition(pick.wild, scope.bind('card', card))}"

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

    def _listing(self) -> Iterator[Line]:
        for condition in self._first_conditions:
            test = self._x.condition(condition.test, self._outer)
            yield Line(f"if not {test}: return []", condition.test.source.location)
        if not self.picks:
            yield Line("return move_for", self._location)
            return
        *earlier, last = self.picks
        if not earlier and self.is_one_card:
            yield from [self._candidates(last), *self._moves_for_cards(last)]
            return
        if not earlier:
            yield from [*self._options(last), Line("return [*map(move_for, options)]", last.location)]
            return
        yield Line("found = []", self._location)
        for depth, one in enumerate(self.picks):
            lines = [*self._options(one), Line(f"for {one.value.text} in counted(s, options):", one.location)]
            yield from (line._replace(depth=line.depth + depth) for line in lines)
        picked = packed(one.value.text for one in self.picks)
        yield Line(f"found.append(move_for({picked}))", last.location, len(self.picks))
        yield Line("few(found)", last.location, len(earlier))
        may_blur = sum(one.pick.kind is PickKind.CARDS for one in self.picks) > 1
        yield Line("return told_apart(found)" if may_blur else "return found", self._location)

    def _moves_for_cards(self, one: CompiledPick) -> list[Line]:
        card = one.value.text
        if self._may_repeat(one):
            result = Collector("found = {}", f"found[{card}] = move_for[{card}._order]", "return [*found.values()]")
        else:
            result = Collector("found = []", f"found.append(move_for[{card}._order])", "return found")
        return self._filters(one).ending_in(result, one.location, *_tests(one.conditions))

    def _may_repeat(self, one: CompiledPick) -> bool:
        return not one.sizes and (self._b.world.has_duplicates or not one.is_whole_zone)

    def _filters(self, one: CompiledPick) -> Filters:
        return Filters(self._x, one.pick.name, one.value, one.scope)

    def _options(self, one: CompiledPick) -> Iterator[Line]:
        yield self._candidates(one)
        yield from self._filters(one).narrowing(*_tests(one.conditions))
        if self._may_repeat(one):
            unique = "dict.fromkeys(options)"
            yield Line(f"options = {unique if one.is_whole_zone else f'few({unique})'}", one.location)

    def _candidates(self, one: CompiledPick) -> Line:
        if one.sizes:
            return Line(f"options = counted(s, card_sets({one.source.text}, {one.sizes}))", one.location)
        if one.pick.kind is PickKind.CARDS:
            return Line(
                f"options = [tuple(sorted(group, key=listed_order)) for group in {one.source.text}]", one.location
            )
        return Line(f"options = {Values(self._b.world, one.location).counted(one.source).text}", one.location)

    def _refuse_unless(self, condition: _Condition, scope: Scope) -> Line:
        test, label = self._x.condition(condition.test, scope), self._x.text(condition.label, scope)
        return Line(f"if not {test}: return 0, {label.text}", condition.test.source.location)

    def _refusals(self, one: CompiledPick, me: str, hurdles: Iterator[int]) -> Iterator[Line]:
        value, location, source = one.value.text, one.location, one.source
        described = self._b.module.constant(one.pick, one.pick.name)
        unavailable = f"{described}.spell({value}) + {f' is not a choice for the {one.pick.name}'!r}"
        if one.is_whole_zone and source.origin:
            unavailable = f"not_in_zone(s, {me}, {value if one.sizes else packed([value])}, {source.origin.text})"
        if one.sizes:
            yield Line(f"refusal = wrong_set({value}, {one.sizes})", location)
            yield Line(f"if refusal: return {next(hurdles)}, refusal", location)
        yield self._candidates(one)
        yield Line(f"if {value} not in options: return {next(hurdles)}, {unavailable}", location)
        for condition in one.conditions:
            yield from self._filters(one).narrowing(*_tests([condition]))
            yield Line(f"{value} = picks[{self.picks.index(one)}]", location)
            label = self._x.text(condition.label, one.scope)
            yield Line(f"if {value} not in options: return {next(hurdles)}, {label.text}", condition.label.location)


def _tests(conditions: Sequence[_Condition]) -> tuple[list[Parsed], list[Parsed]]:
    required = [condition.test for condition in conditions if not condition.is_waivable]
    waivable = [condition.test for condition in conditions if condition.is_waivable]
    return required, waivable


def _ready(waiting: list[_Condition], later_picks: Sequence[str]) -> list[_Condition]:
    """Takes out the conditions that mention none of the picks still to come."""
    ready = [condition for condition in waiting if not condition.test.names() & set(later_picks)]
    waiting[:] = [condition for condition in waiting if condition not in ready]
    return ready
