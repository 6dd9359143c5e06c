"""Compiles actions, and the `choose` steps that offer them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ...engine.log import Chosen
from ...engine.program import MAX_MOVES
from ...errors import Location, mistake, suggestion
from ...ruleset import model, steps
from ...ruleset.schema import Calls, Expr, Text
from ..emit.blocks import Ask, Block, Return, Simple
from ..emit.module import Line, identifiers, packed, renamed
from ..expressions.code import Code, Scope
from ..expressions.definitions import check_argument_count
from ..expressions.syntax import identifier, split_calls
from ..expressions.types import ANY, PLAYER, Type
from ..world import Named, named
from .builder import Builder, LoggedChoice, Routine, Site
from .picks import MOST_CARDS_MADE_AT_LOAD, Picks
from .procedures import MAX_VERSIONS


class _Compiled(NamedTuple):
    """An action, for one set of argument types. `constant` names its engine Action in the module."""

    name: str
    routine: Routine
    lister: str
    constant: str
    picks: Picks


class _Offered(NamedTuple):
    action: _Compiled
    arguments: list[str]
    constant: str


class Actions:
    def __init__(self, builder: Builder, write_steps: Callable[[Sequence[steps.Step], Site], None]) -> None:
        self._b = builder
        self._write_steps = write_steps
        self._declared = named(builder.world.ruleset.actions, builder.world.problems, may_be_keyword=True)
        self._compiled: dict[tuple[str, tuple[Type, ...]], _Compiled] = {}
        self._versions: Counter[str] = Counter()
        self._sealed: list[tuple[_Compiled, Location]] = []
        self.questions: list[str] = []
        """The name in the module of each engine Question."""

    @property
    def constants(self) -> list[str]:
        """The name in the module of an engine Action for each that is declared."""
        by_name = {name: action.constant for (name, _), action in self._compiled.items()}
        return [by_name[name] for name in self._declared]

    def choose(self, step: steps.Choose, site: Site) -> None:
        b, x, location = self._b, self._b.expressions, step.location
        if step.at_once and (step.by or step.if_none is not None):
            raise mistake(step.at_once, "'at_once' goes with neither 'by' nor 'if_none'; list only who can move")
        if step.at_once:
            choosers = x.at(step.at_once).players(x.compile(step.at_once, site.scope))
        elif step.by:
            choosers = x.at(step.by).player(x.compile(step.by, site.scope))
        elif "me" in site.scope.locals:
            choosers = site.scope.locals["me"]
        else:
            raise mistake(
                location, "say who chooses: add 'by' or 'at_once', or put this inside 'turns' or 'each_player'"
            )
        site.routine.asks_at = location
        seat = b.module.fresh("seat")
        scope = site.scope.bind("me", Code(seat, PLAYER)) if step.at_once else site.scope
        offers, last_resorts = self._offers(step.choose, scope), self._offers(step.otherwise, scope)
        listing = " or ".join(_listing(group, seat) for group in (offers, last_resorts) if group)
        needed = packed(sorted(identifiers(listing) & b.local_names))
        after = b.block("after", location)
        question = self._question(step, offers, last_resorts, listing, seat, needed, after)
        if not step.at_once and choosers.text.isidentifier():
            seat, listing = choosers.text, renamed(listing, {seat: choosers.text})
        elif not step.at_once:
            b.emit(f"{seat} = {choosers.text}", location)

        def ask() -> None:
            with b.and_come_back(location, to=after):
                b.code.append(Ask(question, needed, after, location))
                alone = f"s.to_act = SOLO[{seat}]; s.mover = {seat}; s.moves = legal"
                b.emit("s.await_moves(legal, True)" if step.at_once else alone, location)
                b.end(Simple("return None", location))

        if step.at_once:
            self._sealed += [(offer.action, location) for offer in (*offers, *last_resorts)]
            b.emit(f"legal = {{{seat}: {listing} or no_move({seat}) for {seat} in sorted({choosers.text})}}", location)
            b.branch("legal", location, ask, list)
        elif step.if_none is None:
            b.emit(f"legal = {listing} or no_move({seat})", location)
            ask()
        else:
            b.emit(f"legal = {listing}", location)
            b.branch("legal", location, ask, partial(self._write_steps, step.if_none, site))

    def check_unused(self) -> None:
        for action in self._declared.values():
            if action.name not in self._versions:
                with self._b.world.problems.gathering():
                    self._action(action, (ANY,) * len(action.parameters))

    def check_sealed_moves_never_ask(self) -> None:
        for action, location in self._sealed:
            reached = [action.routine]
            for routine in reached:
                reached += [callee for callee in dict.fromkeys(routine.calls) if callee not in reached]
                if routine.asks_at:
                    message = (
                        f"'{action.name}' is chosen at once (line {location.line}), so it cannot ask for another move"
                    )
                    self._b.world.problems.add(routine.asks_at, message)

    def _offers(self, source: Calls | None, scope: Scope) -> list[_Offered]:
        offers, problems = [], self._b.world.problems
        calls = split_calls(source) if source else []
        for index, (name, given) in enumerate(calls):
            with problems.gathering():
                if name not in self._declared:
                    raise mistake(name, f"there is no action '{name}'{suggestion(name, self._declared)}")
                if name in [earlier for earlier, _ in calls[:index]]:
                    raise mistake(name, f"'{name}' is offered twice; let the player pick what differs")
                check_argument_count(self._declared[name], len(given), name.location)
                arguments = [self._b.expressions.compile(argument, scope) for argument in given]
                action = self._action(self._declared[name], tuple(argument.type for argument in arguments))
                constant = self._b.module.fresh(f"offer {name}").upper()
                offers.append(_Offered(action, [argument.kept for argument in arguments], constant))
        return offers

    def _question(
        self,
        step: steps.Choose,
        offers: list[_Offered],
        last_resorts: list[_Offered],
        listing: str,
        seat: str,
        needed: str,
        after: Block,
    ) -> str:
        module, location = self._b.module, step.location

        def function(hint: str, result: str) -> str:
            body = [Line(f"{needed} = L", location), Line(f"return {result}", location)]
            return module.function(module.fresh(hint), [seat, "L"], body)

        for offer in (*offers, *last_resorts):
            arguments = packed(offer.arguments)
            if identifiers(arguments) - {"", "True", "False", "None"}:
                arguments = function("arguments", arguments)
            enter = offer.action.routine.entry
            if len(offers) == 1 and not step.at_once:
                enter = self._b.block_going_on(enter, after)
            made = f"Offer({offer.action.constant}, {enter.name}, {arguments}, {bool(step.at_once)})"
            self._b.late_statements.append((f"{offer.constant} = {made}", location))
            move_for = offer.action.picks.move_for(offer.constant)
            self._b.late_statements.append((f"{offer.constant}_MOVE = {move_for}", location))
        groups = ", ".join(packed(offer.constant for offer in group) for group in (offers, last_resorts))
        name, lister = module.fresh("question").upper(), function("moves", listing)
        made = f"Question({module.constant(location, 'location')}, {groups}, {lister})"
        self._b.late_statements.append((f"{name} = {made}", location))
        self.questions.append(name)
        return name

    def _action(self, action: Named[model.Action], types: tuple[Type, ...]) -> _Compiled:
        if (action.name, types) not in self._compiled:
            self._versions[action.name] += 1
            if self._versions[action.name] > MAX_VERSIONS:
                raise mistake(
                    action,
                    f"'{action.name}' is offered with more kinds of arguments than the limit of {MAX_VERSIONS}",
                )
            self._compiled[action.name, types] = self._compile(action, types)
        return self._compiled[action.name, types]

    def _compile(self, declared: Named[model.Action], types: tuple[Type, ...]) -> _Compiled:
        b, module, action, location = self._b, self._b.module, declared.body, declared.location
        name = identifier(action.name, may_be_keyword=True) if action.name else declared.name
        me, move, given = b.local("me"), b.local("move"), b.local("arguments")
        bound = {one: Code(b.local(one), of) for one, of in zip(declared.parameters, types, strict=True)}
        arguments = [code.text for code in bound.values()]
        scope = Scope({**bound, "me": Code(me, PLAYER)})
        picks = Picks(b, name, action, scope)
        picked = [one.value.text for one in picks.picks]
        routine = Routine(b.block(name, location, (me, move, given)))
        routine.entry.takes_arguments = True
        for index, argument in enumerate(arguments):
            routine.entry.body.append(Simple(f"{given}[{index}]", location, argument))
        for index, value in enumerate(picked):
            routine.entry.body.append(Simple(f"{move}._values[{index}]", location, value))
        b.pending.append(lambda: self._write_body(name, action, picks, routine, me, move))
        parts = [
            repr(name),
            module.constant(location, "location"),
            repr(declared.parameters),
            module.constant(tuple(one.pick for one in picks.picks), "picks"),
            picks.write_refusal(me, arguments),
            self._wording(f"help {name}", action.prompt or action.help, None, scope, me, arguments),
            self._wording(f"note {name}", action.note, action.note_if, picks.scope, me, [*arguments, *picked]),
        ]
        constant = module.fresh(f"action {name}").upper()
        self._b.late_statements.append((f"{constant} = Action({', '.join(parts)})", location))
        return _Compiled(name, routine, picks.write_lister([me, *arguments]), constant, picks)

    def _wording(
        self, hint: str, text: Text | None, only_if: Expr | None, scope: Scope, me: str, given: Sequence[str]
    ) -> str:
        if text is None:
            if only_if is not None:
                raise mistake(only_if, "'note_if' needs a 'note'")
            return "no_words"
        filled = self._b.expressions.text(text, scope).text
        body = [Line(f"{packed(given)} = given", text.location), Line(f"return {filled}", text.location)]
        if only_if is not None:
            body.insert(1, Line(f"if not {self._b.expressions.condition(only_if, scope)}: return ''", only_if.location))
        return self._b.module.function(self._b.module.fresh(hint), [me, "given"], body)

    def _write_body(self, name: str, action: model.Action, picks: Picks, routine: Routine, me: str, move: str) -> None:
        b, location, scope, sources = self._b, action.location, picks.scope, []
        b.enter(routine.entry)
        for one in picks.picks:
            origin = one.value.origin
            if origin and identifiers(origin.text) - {"", me}:
                origin = b.keep(f"{one.pick.name} zone", origin, one.location)
            sources.append(origin.text if origin else "None")
            if one.pick.is_secret:
                scope = scope.bind(one.pick.name, one.value._replace(origin=origin, pick=(name, one.pick.name)))
        with b.world.problems.gathering():
            secrets = {one.pick.name for one in picks.picks if one.pick.is_secret}
            tell, told = b.expressions.template(action.tell, scope, secrets) if action.tell else (None, "()")
            kind = b.module.constant(chosen := Chosen(action.quiet, tell), "chosen")
            b.emit(
                f"s.log = (s.log, {kind}, {me}, {move}, {b.world.shared_tuple(sources, me)}, {told})",
                (action.tell or action).location,
            )
            if len(sources) == 1:
                b.last_choice = LoggedChoice(b.code[-1], chosen, me, f"{move}, {told}", sources[0])
        self._write_steps(action.do, Site(scope, routine))
        b.mark_end(name, location)
        b.end(Return(location))


def _listing(offers: Sequence[_Offered], seat: str) -> str:
    calls = [
        f"{offer.action.lister}({', '.join(['s', seat, *offer.arguments, offer.constant + '_MOVE'])})"
        for offer in offers
    ]
    if len(calls) == 1:
        return calls[0]
    joined = f"[*{', *'.join(calls)}]"
    if len({offer.action.name for offer in offers}) < len(offers):
        return f"few([*dict.fromkeys({joined})])"
    are_few = len(offers) * MOST_CARDS_MADE_AT_LOAD <= MAX_MOVES and all(one.action.picks.are_few for one in offers)
    return joined if are_few else f"few({joined})"
