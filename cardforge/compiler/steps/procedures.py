"""Compiles `call`. A procedure is compiled once for each kind of arguments that it is given."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Callable, Hashable, Sequence

from ...errors import mistake, suggestion
from ...ruleset import steps
from ..emit.blocks import Return
from ..expressions.code import Code, Scope
from ..expressions.definitions import check_argument_count
from ..expressions.plugin_calls import plugin_argument, plugin_call
from ..expressions.syntax import parse
from ..expressions.types import ANY, CARD, PLAYER
from ..world import Named, named
from .builder import Builder, Routine, Site
from .loops import step_count

MAX_VERSIONS = 50

_MOST_STEPS_INLINED = 8
_DEEPEST_INLINING = 2

Procedure = Named[tuple[steps.Step, ...]]


class Procedures:
    def __init__(self, builder: Builder, write_steps: Callable[[Sequence[steps.Step], Site], None]) -> None:
        self._b = builder
        self._write_steps = write_steps
        self._declared = named(builder.world.ruleset.procedures, builder.world.problems)
        self._routines: dict[Hashable, Routine] = {}
        self._versions: Counter[object] = Counter()

    def call(self, step: steps.Call, site: Site) -> None:
        b, x = self._b, self._b.expressions
        parsed = parse(step.call)
        target, given = (parsed.tree.func, parsed.tree.args) if isinstance(parsed.tree, ast.Call) else (parsed.tree, [])
        if isinstance(parsed.tree, ast.Call) and parsed.tree.keywords:
            raise parsed.mistake(parsed.tree.keywords[0], "give this argument without a name")
        arguments = [x.compile(parsed.part(node), site.scope) for node in given]
        plugin_steps = b.world.registry.steps
        if isinstance(target, ast.Attribute):
            card = x.at(step.call).card(x.compile(parsed.part(target.value), site.scope))
            self._call_on_card(card, target.attr, arguments, step, site)
        elif not isinstance(target, ast.Name):
            raise mistake(step.call, "'call' takes the name of a procedure, perhaps with arguments")
        elif target.id in self._declared:
            check_argument_count(self._declared[target.id], len(arguments), step.call.location)
            self._call(self._declared[target.id], arguments, step, site)
        elif target.id in plugin_steps:
            at = x.at(step.call)
            texts = [f"Dealer(s, {site.quiet})", *(plugin_argument(at, argument) for argument in arguments)]
            b.emit(plugin_call(at, target.id, plugin_steps[target.id], texts), step.location)
        else:
            hint = suggestion(target.id, [*self._declared, *plugin_steps])
            raise mistake(step.call, f"there is no procedure '{target.id}'{hint}")

    def check_unused(self, site: Site) -> None:
        on_cards = [one.on_card() for by_card in self._b.world.card_procedures.values() for one in by_card.values()]
        for procedure in (*self._declared.values(), *on_cards):
            if procedure.location not in self._versions:
                self._routine(procedure, [Code("", ANY)] * len(procedure.parameters), site)

    def _call(self, procedure: Procedure, arguments: list[Code], step: steps.Call, site: Site) -> None:
        b, size = self._b, _size(procedure.body)
        if size > _MOST_STEPS_INLINED or len(site.inlined) >= _DEEPEST_INLINING or procedure.location in site.inlined:
            b.call(self._routine(procedure, arguments, site).entry.name, _passed(arguments, site), step.location)
            return
        self._versions.setdefault(procedure.location, 0)
        bound = {
            name: b.keep(name, given, step.location).as_argument
            for name, given in zip(procedure.parameters, arguments, strict=True)
        }
        me = {"me": site.scope.locals["me"]} if "me" in site.scope.locals else {}
        b.charge(step_count(procedure.body), step.location, is_checked=False)
        self._write_steps(
            procedure.body, site._replace(scope=Scope(bound | me), inlined=(*site.inlined, procedure.location))
        )

    def _call_on_card(self, card: Code, name: str, arguments: list[Code], step: steps.Call, site: Site) -> None:
        b, by_name = self._b, self._b.world.card_procedures
        if name not in by_name:
            raise mistake(step.call, f"no card has a procedure '{name}'{suggestion(name, by_name)}")
        card = Code(
            b.keep("card", card._replace(origin=None, place=None, top=None), step.location).text, CARD, pick=card.pick
        )
        entries = []
        for face, procedure in by_name[name].items():
            check_argument_count(procedure, len(arguments), step.call.location)
            routine = self._routine(procedure.on_card(), [card, *arguments], site)
            entries.append(f"{b.module.constant(face, face.name)}: {routine.entry.name}")
        table = b.module.fresh(name).upper()
        b.late_statements.append((f"{table} = {{{', '.join(entries)}}}", step.location))
        passed = _passed([card, *arguments], site)
        b.branch(
            f"{card.text} in {table}",
            step.location,
            lambda: b.call(f"{table}[{card.text}]", passed, step.location),
            list,
        )

    def _routine(self, procedure: Procedure, arguments: Sequence[Code], site: Site) -> Routine:
        shapes = tuple((one.type, one.origin and one.origin.type, bool(one.place), one.pick) for one in arguments)
        key = procedure.location, shapes, "me" in site.scope.locals, site.quiet
        if key not in self._routines:
            self._versions[procedure.location] += 1
            if self._versions[procedure.location] > MAX_VERSIONS:
                raise mistake(
                    procedure,
                    f"'{procedure.name}' is called with more kinds of arguments than the limit of {MAX_VERSIONS}",
                )
            self._routines[key] = self._new_routine(procedure, arguments, site)
        site.routine.calls.append(self._routines[key])
        return self._routines[key]

    def _new_routine(self, procedure: Procedure, arguments: Sequence[Code], caller: Site) -> Routine:
        b = self._b
        bound = {}
        for name, argument in zip(procedure.parameters, arguments, strict=True):
            origin = argument.origin and Code(b.local(f"{name} zone"), argument.origin.type)
            place = argument.place and b.local(f"{name} place")
            bound[name] = Code(b.local(name), argument.type, origin=origin, place=place, pick=argument.pick)
        me = {"me": Code(b.local("me"), PLAYER)} if "me" in caller.scope.locals else {}
        scope = Scope(bound | me)
        parameters = _passed(list(bound.values()), caller._replace(scope=scope))
        site = Site(
            scope,
            Routine(b.block(procedure.name, procedure.location, tuple(parameters))),
            caller.quiet,
            may_have_asked=True,
        )

        def write() -> None:
            b.enter(site.routine.entry)
            b.charge(max(step_count(procedure.body), 1), procedure.location)
            self._write_steps(procedure.body, site)
            b.end(Return(procedure.location))

        b.pending.append(write)
        return site.routine


def _size(body: Sequence[steps.Step]) -> int:
    inner = ([*(getattr(step, name, None) or () for name in ("do", "else_", "if_none"))] for step in body)
    return sum(1 + sum(map(_size, parts)) for parts in inner)


def _passed(arguments: Sequence[Code], site: Site) -> list[str]:
    """The arguments, the zones and places that their cards are in, and `me`."""
    origins = [argument.origin for argument in arguments if argument.origin]
    me = [site.scope.locals["me"]] if "me" in site.scope.locals else []
    return [code.kept for code in (*arguments, *origins, *me)] + [one.place for one in arguments if one.place]
