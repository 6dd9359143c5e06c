"""Compiles `call`. A procedure is compiled once for each kind of arguments that it is given."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from functools import partial

from ...errors import suggestion
from ...ruleset import steps
from ..expressions.code import Code, Scope
from ..expressions.converter import Converter
from ..expressions.plugin_calls import plugin_argument, plugin_call
from ..expressions.syntax import parse
from ..expressions.types import ANY, CARD, PLAYER
from ..rules import Rule, Versions, read_rules
from .builder import Builder, Routine, Site
from .loops import all_steps, step_count

_MOST_STEPS_INLINED = 8
_DEEPEST_INLINING = 2

Procedure = Rule[tuple[steps.Step, ...]]


class Procedures:
    def __init__(self, builder: Builder) -> None:
        self._b = builder
        self._declared = read_rules(builder.world.ruleset.procedures, builder.world.problems)
        self._versions = Versions[Routine]("called")

    def call(self, step: steps.Call, site: Site) -> None:
        b, x = self._b, self._b.expressions
        parsed, at = parse(step.call), x.at(step.call)
        target, given = (parsed.tree.func, parsed.tree.args) if isinstance(parsed.tree, ast.Call) else (parsed.tree, [])
        if isinstance(parsed.tree, ast.Call) and parsed.tree.keywords:
            raise parsed.mistake(parsed.tree.keywords[0], "give this argument without a name")
        arguments = [x.compile(parsed.part(node), site.scope) for node in given]
        plugin_steps = b.world.registry.steps
        if isinstance(target, ast.Attribute):
            card = at.card(x.compile(parsed.part(target.value), site.scope))
            self._call_on_card(card, target.attr, arguments, at, site)
        elif not isinstance(target, ast.Name):
            raise at.mistake("'call' takes the name of a procedure, perhaps with arguments")
        elif target.id in self._declared:
            self._declared[target.id].check_argument_count(len(arguments), at.location)
            self._call(self._declared[target.id], arguments, site)
        elif target.id in plugin_steps:
            texts = [f"Dealer(s, {site.quiet})", *(plugin_argument(at, argument) for argument in arguments)]
            b.emit(plugin_call(at, target.id, plugin_steps[target.id], texts))
        else:
            hint = suggestion(target.id, [*self._declared, *plugin_steps])
            raise at.mistake(f"there is no procedure '{target.id}'{hint}")

    def check_unused(self) -> None:
        world = self._b.world
        for procedure in self._versions.unused(self._declared, *world.card_procedures.values()):
            arguments = [world.local(name, ANY) for name in procedure.parameters]
            self._versions.get(
                procedure, None, partial(self._compile, procedure, arguments, True, quiet=False, reveals=False)
            )

    def _call(self, procedure: Procedure, arguments: list[Code], site: Site) -> None:
        b, size = self._b, len([*all_steps(procedure.body)])
        if size > _MOST_STEPS_INLINED or len(site.inlined) >= _DEEPEST_INLINING or procedure.location in site.inlined:
            moved = {step.move for step in all_steps(procedure.body) if isinstance(step, steps.Move)}
            for name, argument in zip(procedure.parameters, arguments, strict=True):
                if name in moved:
                    b.use_cards(argument, b.location, moves_them=True)
            b.call(self._entry(procedure, arguments, site), _passed(arguments, site.scope))
            return
        self._versions.mark_used(procedure)
        bound = {name: b.keep(name, one).as_argument for name, one in zip(procedure.parameters, arguments, strict=True)}
        b.charge(step_count(procedure.body), is_checked=False)
        inner = site._replace(scope=site.scope.for_call(bound), inlined=(*site.inlined, procedure.location))
        b.write_steps(procedure.body, inner)

    def _call_on_card(self, card: Code, name: str, arguments: list[Code], at: Converter, site: Site) -> None:
        b, by_name = self._b, self._b.world.card_procedures
        if name not in by_name:
            raise at.mistake(f"no card has a procedure '{name}'{suggestion(name, by_name)}")
        card = Code(b.keep("card", Code(card.text, CARD, card.value)).text, CARD, pick=card.pick)
        entries = {}
        for face, procedure in by_name[name].items():
            procedure.check_argument_count(len(arguments), at.location)
            entries[face] = self._entry(procedure.on_card(), [card, *arguments], site)
        by_card, passed = b.constant(name, b.world.by_card(entries)), _passed([card, *arguments], site.scope)
        key = f"{card.text} and {b.world.face(card.text)}" if b.world.has_cards_in_play else card.text
        b.branch(f"({key}) in {by_card}", partial(b.call, f"{by_card}[{key}]", passed))

    def _entry(self, procedure: Procedure, arguments: Sequence[Code], site: Site) -> str:
        """The name of the block that starts the procedure, when it is called from here with such arguments."""
        shapes = tuple((one.type, one.origin and one.origin.type, bool(one.place), one.pick) for one in arguments)
        setting = bool(site.scope.me), site.quiet, site.reveals
        compile_it = partial(self._compile, procedure, arguments, *setting)
        site.routine.calls.append(routine := self._versions.get(procedure, (shapes, setting), compile_it))
        return routine.entry.name

    def _compile(
        self, procedure: Procedure, arguments: Sequence[Code], has_me: bool, quiet: bool, reveals: bool
    ) -> Routine:
        b, bound = self._b, {}
        for name, argument in zip(procedure.parameters, arguments, strict=True):
            origin = argument.origin and Code(b.local(f"{name} zone"), argument.origin.type)
            place = argument.place and b.local(f"{name} place")
            bound[name] = Code(b.local(name), argument.type, origin=origin, place=place, pick=argument.pick)
        scope = Scope({**bound, "me": Code(b.local("me"), PLAYER)} if has_me else bound)

        def write(routine: Routine) -> None:
            b.charge(max(step_count(procedure.body), 1))
            b.write_steps(procedure.body, Site(scope, routine, quiet, may_have_asked=True, reveals=reveals))

        return b.routine(procedure.name, procedure.location, _passed([*bound.values()], scope), write)


def _passed(arguments: Sequence[Code], scope: Scope) -> list[str]:
    """The arguments, the zones and places that their cards are in, and `me`."""
    codes = [*arguments, *(argument.origin for argument in arguments), scope.me]
    return [*(code.kept for code in codes if code), *(one.place for one in arguments if one.place)]
