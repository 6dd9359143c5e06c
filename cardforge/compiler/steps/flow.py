"""Compiles lists of steps, and with them the whole game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from types import MappingProxyType
from typing import Any

from attrs import evolve

from ...engine.layout import Layout, Zone
from ...engine.mechanisms.facing import first_facing
from ...engine.mechanisms.in_play import admit_all
from ...engine.program import OnStep, Program
from ...errors import Location, mistake, suggestion
from ...ruleset import steps
from ...ruleset.schema import Word
from ..emit.blocks import Block
from ..emit.fragments import Fragment
from ..emit.listing import listing
from ..expressions.code import Code, Scope
from ..expressions.expressions import Expressions
from ..expressions.syntax import identifier, parse
from ..expressions.traps import doubt_the_alphabet
from ..expressions.types import ANY, Kind
from ..formulas import Formulas
from ..strategies import Strategies
from . import card_steps, value_steps
from .actions import Actions
from .builder import Builder, Routine, Site
from .loops import Loops, all_steps
from .procedures import Procedures
from .scoring import Scoring
from .triggers import Triggers

_ASKING = {steps.Choose, steps.Call}
_TRANSFERS = {steps.Move, steps.Deal, steps.Swap, steps.Rotate, steps.Call}
_MOVING = {steps.Shuffle, *_TRANSFERS, *_ASKING}


class Flow:
    def __init__(self, expressions: Expressions, on_step: OnStep | None) -> None:
        b = self._b = Builder(expressions, self._write_steps, on_step)
        self._traced_steps: set[tuple[Location, Location | None]] = set()
        self._problems = b.world.problems
        self._scoring = Scoring(b)
        self._procedures = Procedures(b)
        self._actions = Actions(b)
        self._triggers = Triggers(b)
        self._secret_values = value_steps.write_secret_values(b)
        loops = self._loops = Loops(b)
        self._ending = b.block("ending", parameters=())
        self._entry = b.block("start", parameters=())
        self._phases: list[tuple[str, Block, Block]] = []
        self._stops: list[Word] = []
        self._verbs: dict[type[steps.Step], Callable[[Any, Site], None]] = {
            steps.Move: partial(card_steps.move, b),
            steps.Deal: partial(card_steps.deal, b),
            steps.Shuffle: partial(card_steps.shuffle, b),
            steps.Swap: partial(card_steps.swap, b),
            steps.Rotate: partial(card_steps.rotate, b),
            steps.Flip: partial(card_steps.flip, b),
            steps.Hint: partial(card_steps.hint, b),
            steps.Show: partial(value_steps.show, b),
            steps.Roll: partial(value_steps.roll, b),
            steps.CountRepeats: partial(value_steps.count_repeats, b, slots={}),
            steps.Announce: self._triggers.announce,
            steps.Set: partial(value_steps.set_, b),
            steps.Add: partial(value_steps.add, b),
            steps.Say: partial(value_steps.say, b),
            steps.Score: self._scoring.score,
            steps.Choose: self._actions.choose,
            steps.Call: self._procedures.call,
            steps.Do: loops.do,
            steps.NextTurn: loops.next_turn,
            steps.Stop: self._stop,
        }

    def write(self) -> None:
        """Compiles all the rules, and gathers their mistakes in the world's problems."""
        b = self._b
        b.enter(self._entry)
        self._write_steps(b.world.ruleset.flow, Site(Scope(), Routine(self._entry)))
        b.jump(self._ending)
        b.write_routines()
        b.enter(self._ending)
        self._scoring.write_ending()
        learnt = dict(b.world.variable_types)
        self._actions.check_unused()
        b.write_routines()
        self._procedures.check_unused()
        b.write_routines()
        self._triggers.check_unused()
        b.write_routines()
        b.expressions.definitions.check_unused()
        b.world.variable_types = learnt
        phases = [name for name, _, _ in self._phases]
        # An action with a mistake is not compiled to its end, so its phases and turns may be missing.
        if self._problems.found:
            return
        self._triggers.check_names(phases)
        self._loops.check_next_turn_has_turns()
        for stop in self._stops:
            if stop not in phases:
                self._problems.add(stop, f"there is no phase '{stop}'{suggestion(stop, [*phases, 'game'])}")

    def program(self, layout: Layout, options: Mapping[str, Any], data: Mapping[str, Any]) -> Program:
        b, module = self._b, self._b.module
        if b.world.swaps_cards:
            aside = Zone("nowhere", "nobody", frozenset(), ordered=True)
            layout = evolve(layout, zones=(*layout.zones, aside))
        layout = evolve(layout, hinted_fields=tuple(b.world.hinted_fields))
        zones, values = [list(zone.start) for zone in layout.zones], b.world.first_values.copy()
        admit_all(layout, zones, values)
        first_facing(layout, zones, values)
        line_points = self._scoring.write_totals()
        b.finish()
        strategies = Strategies(b.expressions, self._actions.forms).compile()
        doubt_the_alphabet(b.world)
        self._problems.warnings += [doubt for field, doubt in b.world.unless_used if field not in b.world.used_fields]
        formulas = [None if line.declared.live else line.formula for line in self._scoring.lines.values()]
        copies = Counter(card for zone in layout.zones for card in zone.start)
        return Program(
            layout=layout,
            first_zones=tuple(zones),
            first_values=tuple(values),
            only_copies=frozenset(card for card, count in copies.items() if count == 1),
            entry=module[self._entry.name],
            phase_entries={module[entry.name]: name for name, entry, _ in self._phases},
            phase_exits={module[exit_.name]: name for name, _, exit_ in self._phases},
            block_named=module.__getitem__,
            actions=tuple(module[name] for name in self._actions.constants.values()),
            questions=tuple(module[name] for name in self._actions.questions),
            variable_kinds={name: _kind_name(held.innermost) for name, held in b.world.variable_types.items()},
            secret_values={name: module[function] for name, function in self._secret_values.items()},
            line_names=tuple(self._scoring.lines),
            line_slots={name: at for name, line in self._scoring.lines.items() if (at := line.first_slot) is not None},
            line_points=module[line_points],
            line_formulas=tuple(module[name] if name else None for name in formulas),
            options=MappingProxyType(dict(options)),
            data=MappingProxyType(dict(data)),
            locate=module.locate,
            listing=partial(listing, b.world),
            formulas=Formulas(b.expressions),
            strategies=strategies,
            save_format=b.world.save_format,
            warnings=tuple(sorted(set(self._problems.warnings))),
            sheets=b.world.sheets,
            traced_steps=self._traced_steps,
        )

    def _write_steps(self, body: Sequence[steps.Step], site: Site) -> None:
        for step in body:
            with self._b.at(step.location):
                own = self._site_of(step, site)
                site = site if step.if_ else site._replace(after=step.location)
                if isinstance(step, steps.Let):
                    site = site.bind(str(step.let), self._let(step, own))
                    continue
                verbs = {type(one) for one in all_steps([step])}
                if self._b.world.events and (
                    verbs & {*_TRANSFERS, steps.Announce} or any(one.phase for one in all_steps([step]))
                ):
                    verbs.add(steps.Call)  # A trigger may run, which can do all that a procedure can.
                after = site._replace(may_have_asked=site.may_have_asked or bool(verbs & _ASKING))
                # A `do` may loop back, and so come after its own decisions.
                self._write_step(
                    step, own._replace(may_have_asked=after.may_have_asked) if isinstance(step, steps.Do) else own
                )
            if isinstance(step, steps.Move) and not (step.if_ or step.from_) and step.move in site.scope.locals:
                after = after.bind(step.move, site.scope.locals[step.move]._replace(origin=None))
            site = after.without_places() if verbs & _MOVING else after

    def _site_of(self, step: steps.Step, site: Site) -> Site:
        """The site inside a step. Only tracing needs `reveals`, which would compile procedures once more."""
        if self._b.on_step:
            self._traced_steps.add(((step.if_ or step).location, site.after))
            site = site._replace(reveals=site.reveals or step.reveals)
        return site._replace(quiet=site.quiet or step.quiet)

    def _write_step(self, step: steps.Step, site: Site) -> None:
        if step.if_ is None:
            if step.else_ is not None:
                self._problems.add(step, "'else' needs an 'if' on the same step")
            self._write_verb(step, site)
            return
        x, condition = self._b.expressions, "False"
        with self._problems.gathering():
            item = step.for_.split()[0] if isinstance(step, steps.Do) and step.for_ else None
            if item in parse(step.if_).names() and item not in x.at(step.if_).known_names(site.scope):
                raise mistake(step.if_, f"'if' is asked once, before there is a '{item}'; use 'skip' for each one")
            condition = x.condition(step.if_, site.scope).text

        def no() -> None:
            self._announce(step, "no", site)
            self._write_steps(step.else_ or (), site)

        self._b.branch(condition, partial(self._write_verb, step, site), no, step.if_.location)

    def _announce(self, step: steps.Step, remark: str, site: Site, value: str = "None") -> None:
        if tracing := self._b.trace((step.if_ or step).location, remark, site, value):
            self._b.emit(tracing)
        if step.reveals:
            self._b.emit("s.log = (s.log, REVEALED)")

    def _write_verb(self, step: steps.Step, site: Site) -> None:
        self._announce(step, "" if step.if_ is None else "yes", site)
        with nullcontext() if step.phase is None else self._phase(step.phase, site), self._problems.gathering():
            self._verbs[type(step)](step, site._replace(after=(step.if_ or step).location))
            if type(step) in _TRANSFERS:
                self._triggers.after_cards_moved(site)

    @contextmanager
    def _phase(self, name: Word, site: Site) -> Iterator[None]:
        b = self._b
        if name == "game":
            self._problems.add(name, "'game' is the whole game, so choose another name for this phase")
        entry, exit_ = (b.block(f"{end} {name}", is_phase_edge=True) for end in ("begin", "end"))
        self._phases.append((str(name), entry, exit_))
        with self._loops.phase(), b.coming_back_to(exit_):
            b.jump(entry)
            b.enter(entry)
            b.emit(f"s.log = (s.log, PHASE, {str(name)!r})")
            self._triggers.at_start_of(str(name), site)
            yield
            b.leave()
        self._triggers.run_waiting(site)  # A trigger that stops the phase leaves the others waiting.

    def _let(self, step: steps.Let, site: Site) -> Code:
        value = Code(Fragment("None"), ANY)
        with self._problems.gathering():
            name = identifier(step.let)
            if step.if_ or step.else_ or step.phase:
                raise mistake(step, "'let' takes no 'if', 'else' or 'phase'; write 'be: a if condition else b'")
            # A variable from another file is only hidden, so that a base game can gain a `let` and break no variant.
            if any(one == name and one.location.file == step.let.location.file for one in self._b.world.ruleset.vars):
                raise mistake(step.let, f"'{name}' is a variable; change it with 'set', or choose another name")
            value = self._b.keep(name, self._b.expressions.compile(step.be, site.scope), step.be.location)
            self._announce(step, "", site, value.text)
        return value

    def _stop(self, step: steps.Stop, site: Site) -> None:
        self._b.moved = set()
        if step.stop == "game":
            self._b.jump(self._ending)
        else:
            self._stops.append(step.stop)
            self._b.mark_end()
            self._b.leave(f"s.end_phase({str(step.stop)!r})")


def _kind_name(kind: Kind) -> str:
    return "any" if kind is Kind.NONE else kind.name.lower()
