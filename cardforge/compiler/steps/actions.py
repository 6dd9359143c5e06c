"""Compiles actions, and the `choose` steps that offer them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from ...engine.log import Chosen
from ...engine.program import MAX_MOVES
from ...errors import mistake, suggestion
from ...ruleset import model, steps
from ...ruleset.nodes import Scalar
from ...ruleset.schema import Calls, Expr, Text
from ..emit.blocks import Block, Simple
from ..emit.fragments import Fragment, call, packed
from ..emit.module import Line, lines_at
from ..expressions.code import Code, Scope
from ..expressions.converter import Converter
from ..expressions.syntax import identifier, split_calls
from ..expressions.types import ANY, PLAYER, Kind, Type
from ..rules import Rule, Versions, read_rules
from ..strategies import ActionForm
from .builder import Builder, LoggedChoice, Routine, Site
from .picks import MOST_CARDS_MADE_AT_LOAD, Picks
from .sources import zones_named


class _Compiled(NamedTuple):
    """An action, for one set of argument types. `constant` names its engine Action in the module."""

    name: str
    routine: Routine
    lister: str
    constant: str
    picks: Picks


class _Offered(NamedTuple):
    """An action with the arguments that a `choose` gives it."""

    action: _Compiled
    arguments: list[Code]


class Actions:
    def __init__(self, builder: Builder) -> None:
        self._b = builder
        self._declared = read_rules(builder.world.ruleset.actions, builder.world.problems, may_be_keyword=True)
        self._versions = Versions[_Compiled]("offered")
        self._offered_with = [
            (Scalar(name, other.location), other)
            for name, action in self._declared.items()
            if (other := action.body.offered_with)
        ]
        self.constants = dict.fromkeys(self._declared, "")
        """The name in the module of an engine Action for each that is declared."""
        self.forms: list[ActionForm] = []
        self.questions: list[str] = []
        """The name in the module of each engine Question."""

    def choose(self, step: steps.Choose, site: Site) -> None:
        b, x = self._b, self._b.expressions
        if step.at_once and (step.by or step.if_none is not None):
            raise mistake(step.at_once, "'at_once' goes with neither 'by' nor 'if_none'; list only who can move")
        choosers = site.scope.me
        if source := step.at_once or step.by:
            choosers = x.compile(source, site.scope, Converter.players if step.at_once else Converter.player)
        if choosers is None:
            raise mistake(step, "say who chooses: add 'by' or 'at_once', or put this inside 'turns' or 'each_player'")
        site.routine.asks_at = step.location
        seat, after = b.world.local("seat", PLAYER), b.block("after")
        scope = site.scope.bind("me", seat) if step.at_once else site.scope
        groups = self._offers(step.choose, scope), self._offers(step.otherwise, scope)
        reads = {name for group in groups for offer in group for one in offer.arguments for name in one.text.reads}
        needed = packed(sorted(reads - {seat.text}))
        asked = choosers.text if choosers.text.is_variable and not step.at_once else seat.text
        question, listing = self._question(step, groups, asked, needed, after)

        def ask() -> None:
            with b.coming_back_to(after):
                naming = f"s.question = {question}; s.question_locals = {needed}"
                b.code.append(Simple(naming, step.location, asks_for=None if needed.reads else after))
                b.emit("s.await_moves(legal, True)" if step.at_once else f"s.to_act = SOLO[{asked}]; s.mover = {asked}")
                b.leave("None")

        if step.at_once:
            b.emit(f"legal = {{{asked}: {listing} or no_move({asked}) for {asked} in sorted({choosers.text})}}")
            b.branch("legal", ask)
            return
        if asked != choosers.text:
            b.emit(f"{asked} = {choosers.text}")
        if step.if_none is None:
            b.emit(f"s.moves = {listing} or no_move({asked})")
            ask()
        else:
            b.emit(f"s.moves = {listing}")
            b.branch("s.moves", ask, partial(b.write_steps, step.if_none, site))

    def check_unused(self) -> None:
        for _, other in self._offered_with:
            if other not in self._declared:
                self._b.world.problems.add(other, f"there is no action '{other}'{suggestion(other, self._declared)}")
        for action in self._versions.unused(self._declared):
            with self._b.world.problems.gathering():
                self._action(action, (ANY,) * len(action.parameters))

    def _offers(self, source: Calls | None, scope: Scope) -> list[_Offered]:
        offers, problems = [], self._b.world.problems
        calls = split_calls(source) if source else []
        named = [name for name, _ in calls]
        calls += [(name, []) for name, other in self._offered_with if other in named and name not in named]
        for index, (name, given) in enumerate(calls):
            with problems.gathering():
                if name not in self._declared:
                    hint = suggestion(name, self._declared)
                    raise mistake(name, f"there is no action '{name}' under 'actions'{hint}")
                if name in [earlier for earlier, _ in calls[:index]]:
                    raise mistake(name, f"'{name}' is offered twice; let the player pick what differs")
                self._declared[name].check_argument_count(len(given), name.location)
                arguments = [self._b.expressions.compile(argument, scope) for argument in given]
                action = self._action(self._declared[name], tuple(argument.type for argument in arguments))
                offers.append(_Offered(action, arguments))
        return offers

    def _question(
        self, step: steps.Choose, groups: Sequence[list[_Offered]], seat: str, needed: str, after: Block
    ) -> tuple[str, str]:
        """Writes the engine's Question. Gives its name, and Python for the seat's legal moves."""
        b, constants, listings = self._b, [], []

        def function(hint: str, result: str) -> str:
            return b.module.function(hint, [seat, "L"], step.location, f"{needed} = L", f"return {result}")

        for group in groups:
            offers, calls = [], []
            for action, arguments in group:
                passed, enter = [one.kept for one in arguments], action.routine.entry
                if len(groups[0]) == 1 and not step.at_once:
                    enter = b.block_returning_to(enter, after)
                are_fixed = all(one.is_fixed for one in arguments)
                given = packed(passed) if are_fixed else function("arguments", packed(passed))
                offer = call("Offer", action.constant, enter.name, given, bool(step.at_once))
                offers.append(b.constant(f"offer {action.name}", offer))
                move_for = b.constant(f"{action.name} move", action.picks.move_for(offers[-1]))
                calls.append(call(action.lister, "s", seat, *passed, move_for))
            constants.append(packed(offers))
            listings += [_all_of(calls, [offer.action for offer in group])] if group else []
        listing, location = " or ".join(listings), b.module.constant(step.location, "location")
        parts = location, *constants, function("moves", listing)

        def made() -> str:
            asks_more = step.at_once and any(offer.action.routine.may_ask for group in groups for offer in group)
            return call("QuestionWithFollowUps" if asks_more else "Question", *parts)

        self.questions.append(b.constant("question", made))
        return self.questions[-1], listing

    def _action(self, action: Rule[model.Action], types: tuple[Type, ...]) -> _Compiled:
        return self._versions.get(action, types, partial(self._compile, action, types))

    def _compile(self, declared: Rule[model.Action], types: tuple[Type, ...]) -> _Compiled:
        b, action, location = self._b, declared.body, declared.location
        name = identifier(action.name, may_be_keyword=True) if action.name else declared.name
        me, move, given = b.local("me"), b.local("move"), b.local("arguments")
        bound = {one: Code(b.local(one), of) for one, of in zip(declared.parameters, types, strict=True)}
        arguments = [code.text for code in bound.values()]
        scope = Scope({**bound, "me": Code(me, PLAYER)})
        picks = Picks(b, name, action, scope)
        picked, refusal = [one.value.text for one in picks.picks], picks.write_refusal(me, arguments)

        def write(routine: Routine) -> None:
            for values, source in ((arguments, given), (picked, f"{move}._picked")):
                for index, value in enumerate(values):
                    b.assign(value, f"{source}[{index}]")
            if numbers := [one.value.text for one in picks.picks if one.value.type.kind in (Kind.NUMBER, Kind.ANY)]:
                b.emit_if(lambda: b.world.reads_hands_by_place, f"{packed(numbers)} = picked({me}, *{packed(numbers)})")
            b.write_steps(action.do, Site(self._log_choice(name, action, picks, me, move), routine, after=location))
            b.mark_end(name)

        routine = b.routine(name, location, [me, move, given], write)
        routine.entry.takes_arguments = True
        parts = [
            repr(name),
            b.module.constant(location, "location"),
            repr(declared.parameters),
            b.module.constant(tuple(one.pick for one in picks.picks), "picks"),
            refusal,
            self._wording(f"help {name}", action.prompt or action.help, None, scope, me, arguments),
            self._wording(f"note {name}", action.note, action.note_if, picks.scope, me, [*arguments, *picked]),
            b.module.constant(tuple(self._sources(action, picks, me, arguments)), "sources"),
            picks.may_be_in_play,
        ]
        constant = self.constants[declared.name] = b.constant(f"action {name}", call("Action", *parts))
        described = [one.pick for one in picks.picks]
        self.forms.append(ActionForm(declared.name, name, constant, declared.parameters, described, picks.scope))
        return _Compiled(name, routine, picks.write_lister([me, *arguments]), constant, picks)

    def _sources(
        self, action: model.Action, picks: Picks, me: str, arguments: Sequence[str]
    ) -> Iterator[Callable[..., Any]]:
        given = [*arguments]
        for one, declared in zip(picks.picks, action.pick.values(), strict=True):
            if origin := one.value.origin:
                body = f"{packed(given)} = given", f"return {origin.text}"
                yield self._b.module.when_called(self._b.module.function("source", [me, "given"], one.location, *body))
            else:
                yield partial(zones_named, self._b.world, declared.from_)
            given.append(one.value.text)

    def _wording(
        self, hint: str, text: Text | None, only_if: Expr | None, scope: Scope, me: str, given: Sequence[str]
    ) -> str:
        if text is None:
            if only_if is not None:
                raise mistake(only_if, "'note_if' needs a 'note'")
            return "lambda *_: ''"
        x, module = self._b.expressions, self._b.module
        body = lines_at(text.location, f"{packed(given)} = given", f"return {x.text(text, scope).text}")
        if only_if is not None:
            body.insert(1, Line(f"if not {x.condition(only_if, scope).text}: return ''", only_if.location))
        return module.define(module.fresh(hint), [me, "given"], body)

    def _log_choice(self, name: str, action: model.Action, picks: Picks, me: Fragment, move: str) -> Scope:
        """Starts an action's body. Gives the scope of its steps, in which picked cards know their zones."""
        b, scope, sources = self._b, picks.scope, []
        for one in picks.picks:
            origin = one.value.origin
            if origin and not origin.text.is_safe_for(me):
                origin = b.keep(f"{one.pick.name} zone", origin, one.location)
            is_face_up = one.value.is_open and b.world.has_facing
            sources.append(origin.text if origin and not is_face_up else "()" if one.value.is_open else "None")
            if one.pick.is_secret:
                origin = origin or (one.home and b.keep_if_used(f"{one.pick.name} zone", one.home))
                scope = scope.bind(one.pick.name, one.value._replace(origin=origin, pick=(name, one.pick.name)))
        with b.world.problems.gathering():
            secrets = {one.pick.name for one in picks.picks if one.pick.is_secret or one.pick.is_private}
            tell, told = b.expressions.template(action.tell, scope, secrets) if action.tell else (None, "()")
            kind, location = b.module.constant(Chosen(action.quiet, tell), "chosen"), (action.tell or action).location
            b.emit(f"s.log = (s.log, {kind}, {me}, {move}, {packed(sources)}, {told})", location=location)
            if len(sources) == 1:
                b.last_choice = LoggedChoice(b.code[-1], kind, me, f"{move}, {told}", sources[0])
        return scope


def _all_of(calls: Sequence[str], actions: Sequence[_Compiled]) -> str:
    """Python that joins the moves which these calls list for these actions."""
    if len(calls) == 1:
        return calls[0]
    joined = f"[*{', *'.join(calls)}]"
    if len({action.name for action in actions}) < len(actions):
        return f"few([*dict.fromkeys({joined})])"
    are_few = len(actions) * MOST_CARDS_MADE_AT_LOAD <= MAX_MOVES and all(one.picks.are_few for one in actions)
    return joined if are_few else f"few({joined})"
