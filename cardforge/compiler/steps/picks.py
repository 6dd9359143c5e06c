"""Compiles an action's picks and conditions: once to list its legal moves, and once to explain a refusal."""

import ast
import re
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from ...engine import moves
from ...engine.moves import PickKind
from ...engine.program import MAX_MOVES
from ...errors import Location, Problems, mistake, suggestion
from ...ruleset import model, steps
from ..emit.fragments import Fragment, call, packed
from ..emit.module import INDENT, Line, indented, lines_at
from ..expressions.code import Code, Scope
from ..expressions.fixed import SPAN
from ..expressions.syntax import identifier, parse
from ..expressions.types import CARD, CARDS, NUMBER, PLAYERS, Kind, list_of
from .builder import Builder
from .filters import Collector, Condition, Filters
from .loops import all_steps
from .sources import home_of, options_from

MAX_PICKS = 8
MOST_CARDS_MADE_AT_LOAD = 500

_PICK_KINDS = {Kind.CARD: PickKind.CARD, Kind.PLAYER: PickKind.PLAYER, Kind.NUMBER: PickKind.NUMBER}
_PICK_KINDS |= dict.fromkeys((Kind.WORD, Kind.FLAG, Kind.ANY, Kind.NONE), PickKind.WORD)


class CompiledPick(NamedTuple):
    pick: moves.Pick
    value: Code
    candidates: str
    """Python for all that could be picked, but for the conditions."""
    zone: str | None
    """The zone that they are the whole of."""
    sizes: str | None
    """The arguments for `card_sets`, where several cards are picked."""
    conditions: list[Condition]
    scope: Scope
    location: Location
    listed: int | None
    home: Code | None
    """The zone of the picked card, where the candidates have no one origin."""


class Picks:
    """All the picks of one action."""

    def __init__(self, builder: Builder, name: str, action: model.Action, scope: Scope) -> None:
        self._b = builder
        self._x = builder.expressions
        self._name = name
        self._location = action.location
        self._outer = scope
        self._concealed = _names_concealed(action, builder.world.secret_variables)
        if len(action.pick) > MAX_PICKS:
            raise mistake(action, f"an action has at most {MAX_PICKS} picks; ask for the rest inside its 'do'")
        waiting = [Condition(label, parse(test)) for label, test in action.require.items()]
        later = [identifier(pick_name) for pick_name in action.pick]
        self._first_conditions = _ready(waiting, later)
        self.picks: list[CompiledPick] = []
        for pick in action.pick.values():
            pick_name = later.pop(0)
            self.picks.append(self._pick(pick_name, pick, scope, _ready(waiting, later)))
            scope = self.picks[-1].scope
        self.scope = scope
        if early := next((one for one in self.picks[:-1] if one.listed), None):
            raise mistake(early, "only an action's last pick may have 'listed'")
        self.may_be_in_play = builder.world.has_cards_in_play and any(one.pick.is_cards for one in self.picks)
        has_few_cards = len(builder.world.cards) <= MOST_CARDS_MADE_AT_LOAD and not self.may_be_in_play
        self._is_one_card = has_few_cards and [one.pick.kind for one in self.picks] == [PickKind.CARD]
        """It picks just a card, and there are few enough of those to make all its moves at load."""
        self.are_few = self._is_one_card or not self.picks

    def move_for(self, offer: str) -> str:
        """What gives an offer's Move for a pick: a function, or else a list of all its moves."""
        if self._is_one_card:
            return f"[*map({offer}.__getitem__, {self._b.module.constant(self._b.world.cards, 'cards')}.values())]"
        return f"{offer}.__getitem__" if self.picks else f"[{offer}[()]]"

    def write_lister(self, parameters: Sequence[str]) -> str:
        """Writes the function that lists the legal moves. It takes the parameters, and then `move_for`."""
        module = self._b.module
        return module.define(module.fresh(f"list {self._name}"), [*parameters, "move_for"], list(self._listing()))

    def write_refusal(self, me: str, arguments: Sequence[str]) -> str:
        """Writes the function that says why picks are refused, and reports the mistakes of all the conditions."""
        module, problems, numbers = self._b.module, Problems(), count(1)
        body = [Line(f"{packed(arguments)} = arguments", self._location)]
        for label, test, _ in self._first_conditions:
            with problems.gathering():
                holds, reason = self._x.condition(test, self._outer), self._x.text(label, self._outer)
                body.append(Line(f"if not {holds.text}: return 0, {reason.text}", test.source.location))
        for index, one in enumerate(self.picks):
            picked = f"{one.value.text} = picks[{index}]"
            actual = f"picks = with_actual(picks, {index}, {one.candidates})" * (
                self.may_be_in_play and one.pick.is_cards
            )
            body += lines_at(self._location, f"if len(picks) == {index}: return None", actual, picked)
            body += self._availability(one, me, numbers)
            for condition in one.conditions:
                with problems.gathering():
                    body += self._filters(one, [condition]).lines(one.location, if_empty="")
                    refusal = f"return {next(numbers)}, {self._x.text(condition.label, one.scope).text}"
                    body += lines_at(condition.label.location, picked, f"if {one.value.text} not in options: {refusal}")
        problems.raise_any()
        return module.define(module.fresh(f"refuse {self._name}"), [me, "arguments", "picks"], body)

    def _pick(self, name: str, pick: model.Pick, scope: Scope, conditions: list[Condition]) -> CompiledPick:
        at = self._x.at(pick.from_)
        given = options_from(self._x, pick.from_, scope) if pick.listed is None else self._range(pick, scope)
        are_players = pick.is_several and given.type == PLAYERS
        source = at.cards(given) if pick.is_several and not are_players else at.items(given)
        item = source.type.item
        if are_players:
            kind, item = PickKind.PLAYERS, PLAYERS
        elif pick.is_several or item == CARDS:
            kind, item = PickKind.CARDS, CARDS
        elif item.kind in _PICK_KINDS:
            kind = _PICK_KINDS[item.kind]
        else:
            raise at.mistake(f"a player cannot pick {item}; pick from cards, players, numbers or words, such as keys()")
        words = self._b.world.fields[item.tag].ranks if item.tag else source.value if source.is_fixed else ()
        words = tuple(words) if kind in (PickKind.NUMBER, PickKind.WORD) else ()
        described = moves.Pick(
            name,
            kind,
            words,
            source.is_fixed,
            bool(pick.wild and pick.count),
            pick.listed is not None,
            pick.secret or name in self._concealed,
        )
        value = Code(self._b.local(name), item, small=True, origin=source.origin if described.is_secret else None)
        value = value._replace(is_open=source.is_open, is_light=at.is_light(source))
        own = [Condition(label, parse(test)) for label, test in pick.require.items()]
        waivable = [Condition(label, parse(test), is_waivable=True) for label, test in pick.if_able.items()]
        sizes = self._sizes(pick, scope, are_players)
        conditions = [*own, *conditions, *waivable]
        zone = given.text if given.type.kind is Kind.ZONE else None
        if source.type == CARDS and given.type.kind is Kind.LIST:
            source = source._replace(text=call("without_none", source.text))
        if sizes:
            candidates = f"counted(s, {described.item_kind.value}_sets({source.text}, {sizes}))"
        elif described.is_range:
            candidates = source.text
        elif kind is PickKind.CARDS:
            candidates = f"[tuple(sorted(group, key=listed_order)) for group in {at.weighed(source).text}]"
        else:
            candidates = at.through(source).text
        is_homeless = kind is PickKind.CARD and described.is_secret and not value.origin
        home = home_of(self._x, value, pick.from_, scope) if is_homeless else None
        scope = scope.bind(name, value._replace(origin=value.origin or home))
        return CompiledPick(
            described, value, candidates, zone, sizes, conditions, scope, at.location, pick.listed, home
        )

    def _range(self, pick: model.Pick, scope: Scope) -> Code:
        """A range that is never made into a list, and so may be of any size."""
        if pick.is_several or pick.if_able or not 2 <= (pick.listed or 0) <= MAX_MOVES:
            raise mistake(pick, f"'listed' is from 2 to {MAX_MOVES:,}, and is for one number with no 'if_able'")
        if span := SPAN.fullmatch(pick.from_):
            return Code(Fragment(f"range(bounded({int(span[1])}), bounded({int(span[2])}) + 1)"), list_of(NUMBER))
        match (parsed := parse(pick.from_)).tree:
            case ast.Call(ast.Name("range"), [*given], []) if 1 <= len(given) <= 3:
                bounds = [self._x.number(parsed.part(node), scope).kept for node in given]
                return Code(call("range", *bounds), list_of(NUMBER))
        raise mistake(pick.from_, "'listed' is for a pick from a span such as '1 to 1000', or from range(...)")

    def _sizes(self, pick: model.Pick, scope: Scope, are_players: bool) -> str | None:
        if (extra := pick.same or pick.wild) and (are_players or not pick.is_several):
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
        self._b.world.use_field(pick.same or "")
        bounds = pick.count or pick.min, pick.count or pick.max
        least, most = (self._x.number(bound, scope).text if bound else None for bound in bounds)
        if are_players:
            return f"{least or 0}, {most}"
        card = self._b.world.local("card", CARD)
        is_wild = pick.wild and f"lambda {card.text}: {self._x.condition(pick.wild, scope.bind('card', card)).text}"
        return f"{least or 0}, {most}, {pick.same and str(pick.same)!r}, {is_wild}"

    def _listing(self) -> Iterator[Line]:
        for _, test, _ in self._first_conditions:
            yield Line(f"if not {self._x.condition(test, self._outer).text}: return []", test.source.location)
        if not self.picks:
            yield Line("return move_for", self._location)
            return
        *earlier, last = self.picks
        if self._is_one_card:
            yield from self._options(last, "return []", self._moves_for_cards(last))
        elif not earlier:
            found = "alike_once(s, map(move_for, options))" if self.may_be_in_play else "[*map(move_for, options)]"
            yield from [*self._options(last, "return []"), Line(f"return {found}", last.location)]
        else:
            yield Line("found = []", self._location)
            for depth, one in enumerate(self.picks):
                loop = Line(f"for {one.value.text} in counted(s, options):", one.location)
                yield from indented([*self._options(one, "continue" if depth else "return []"), loop], depth)
            each = f"{INDENT}found.append(move_for({packed(one.value.text for one in self.picks)}))"
            yield from indented(lines_at(last.location, each, "few(found)"), len(earlier))
            may_blur = sum(one.pick.is_several for one in self.picks) > 1
            found = "alike_once(s, found)" if self.may_be_in_play else "found"
            yield Line(f"return told_apart({found})" if may_blur else f"return {found}", self._location)

    def _moves_for_cards(self, one: CompiledPick) -> Collector:
        card = one.value.text
        if self._may_repeat(one):
            return Collector("found = {}", f"found[{card}] = move_for[{card}._order]", "return [*found.values()]")
        return Collector("found = []", f"found.append(move_for[{card}._order])", "return found")

    def _may_repeat(self, one: CompiledPick) -> bool:
        return not one.sizes and (self._b.world.has_duplicates or not one.zone)

    def _filters(self, one: CompiledPick, conditions: Sequence[Condition]) -> Filters:
        return Filters(self._x, one.pick.name, one.value, one.scope, conditions)

    def _options(self, one: CompiledPick, if_empty: str, result: Collector | None = None) -> Iterator[Line]:
        tried = f"worth_trying({one.candidates})" if one.conditions else f"spread({one.candidates}, {one.listed})"
        yield Line(f"options = {f'counted(s, {tried})' if one.listed else one.candidates}", one.location)
        yield from self._filters(one, one.conditions).lines(one.location, if_empty, result)
        if one.listed and one.conditions:
            yield Line(f"options = thinned(options, {one.listed})", one.location)
        if self._may_repeat(one) and not result:
            unique = "dict.fromkeys(options)"
            yield Line(f"options = {unique if one.zone else f'few({unique})'}", one.location)

    def _availability(self, one: CompiledPick, me: str, numbers: Iterator[int]) -> list[Line]:
        """Refuses a value that is not among the candidates at all."""
        value, checks = one.value.text, []
        described = self._b.module.constant(one.pick, one.pick.name)
        unavailable = f"{described}.spell({value}) + {f' is not a choice for the {one.pick.name}'!r}"
        if one.listed:
            unavailable = f"not_in_range({one.pick.name!r}, options)"
        if one.zone:
            unavailable = f"not_in_zone(s, {me}, {value if one.sizes else packed([value])}, {one.zone})"
        if one.sizes:
            wrong = f"wrong_set({value}, {one.sizes}, thing={one.pick.item_kind.value!r})"
            checks = [f"refusal = {wrong}", f"if refusal: return {next(numbers)}, refusal"]
        checks += [f"options = {one.candidates}", f"if {value} not in options: return {next(numbers)}, {unavailable}"]
        return lines_at(one.location, *checks, f"options = [{value}]" if one.listed else "")


def _names_concealed(action: model.Action, secret_variables: set[str]) -> set[str]:
    """Those from which the action's own steps work out a secret variable."""
    changes = [(step.set, step.to) for step in all_steps(action.do) if isinstance(step, steps.Set)]
    changes += [(step.to, step.add) for step in all_steps(action.do) if isinstance(step, steps.Add)]
    secret = (value for variable, value in changes if secret_variables.intersection(re.findall(r"\w+", variable)))
    return {name for value in secret for name in re.findall(r"\w+", value)}


def _ready(waiting: list[Condition], later_picks: Sequence[str]) -> list[Condition]:
    """Takes out the conditions that mention none of the picks still to come."""
    ready = [condition for condition in waiting if not condition.test.names() & set(later_picks)]
    waiting[:] = [condition for condition in waiting if condition not in ready]
    return ready
