"""Compiles what is under `when`, and the points between steps at which it runs."""

from collections.abc import Collection, Sequence
from functools import partial

from ...engine.mechanisms.triggers import Listeners
from ...errors import mistake, suggestion
from ...ruleset import steps
from ..emit.fragments import packed
from ..expressions.code import Code, Scope
from ..expressions.syntax import split_calls
from ..expressions.types import ANY, CARD, PLAYER, ZONE, Type
from ..rules import Event, Rule, Versions
from .builder import Builder, Routine, Site
from .loops import step_count

Trigger = Rule[tuple[steps.Step, ...]]

_STEPS_A_TRIGGER = 100
_LAST_STEPS = 20_000
"""So near the limit, a trigger takes the blame, rather than whichever of its steps would reach it."""


class Triggers:
    def __init__(self, builder: Builder) -> None:
        self._b = builder
        self._world = world = builder.world
        self._events = world.events
        self._versions = Versions[Routine]("set off")
        self._any = Routine(builder.block("triggers"))
        """It stands for them all, since any may run wherever one does."""
        self._announced: set[Event] = set()
        self._heard_by_zone: dict[tuple[str, str], Listeners] = {}
        for verb, zone, _ in filter(lambda event: event.is_a_transfer, self._events):
            self._heard_by_zone[verb, zone] = self._listeners(Event(verb, zone), (CARD,))

    def after_cards_moved(self, site: Site) -> None:
        if self._heard_by_zone:
            listeners = self._b.module.constant(self._heard_by_zone, "listeners")
            self._b.emit(f"queue_transfers(s, {listeners}, {_player(site)})")
            self.run_waiting(site)

    def at_start_of(self, phase: str, site: Site) -> None:
        if (event := Event("starts", phase)) in self._events:
            self._set_off(event, [], site)

    def announce(self, step: steps.Announce, site: Site) -> None:
        (name, given), *others = split_calls(step.announce)
        if others:
            raise mistake(others[0][0], "announce one event in a step")
        values = [self._b.expressions.compile(part, site.scope) for part in given]
        self._announced.add(event := Event("announced", str(name)))
        if event not in self._events:
            known = [one.name for one in self._events if one.verb == "announced"]
            self._world.problems.warn(name, f"nothing under 'when' listens for '{name}'{suggestion(name, known)}")
            return
        for trigger in self._triggers_for(event):
            trigger._replace(name=event.name).check_argument_count(len(values), name.location)
        self._set_off(event, values, site)

    def run_waiting(self, site: Site) -> None:
        if self._events:
            site.routine.calls.append(self._any)
            self._b.branch("V[s.program.layout.triggers_slot]", partial(self._b.call, "run_triggers", []))

    def check_unused(self) -> None:
        for event in self._events:
            if event.verb == "announced" and event not in self._announced:
                for trigger in self._triggers_for(event):
                    self._routine(trigger, (ANY,) * len(trigger.parameters), is_on_card=True)

    def check_names(self, phases: Collection[str]) -> None:
        world = self._world
        for event in self._events:
            for trigger in self._triggers_for(event):
                if event.is_a_transfer and event.name not in world.zones:
                    world.problems.add(trigger, f"there is no zone '{event.name}'{suggestion(event.name, world.zones)}")
                elif event.verb == "starts" and event.name not in phases:
                    world.problems.add(trigger, f"there is no phase '{event.name}'{suggestion(event.name, phases)}")
                elif event.verb == "announced" and event not in self._announced:
                    hint = suggestion(event.name, [one.name for one in self._announced])
                    world.problems.warn(trigger.location, f"no step announces '{event.name}'{hint}")
            for trigger in () if event.is_about_itself else world.card_triggers.get(event, {}).values():
                if not world.has_cards_in_play:
                    world.problems.add(trigger, "a card listens only while it is in play; give a zone 'in_play: true'")

    def _triggers_for(self, event: Event) -> list[Trigger]:
        found = [self._world.triggers.get(event), *self._world.card_triggers.get(event, {}).values()]
        return [*{trigger.identity: trigger for trigger in found if trigger}.values()]

    def _set_off(self, event: Event, values: Sequence[Code], site: Site) -> None:
        listeners = self._b.module.constant(self._listeners(event, tuple(one.type for one in values)), "listeners")
        self._b.emit(f"queue_event(s, {listeners}, {_player(site)}, {packed(one.kept for one in values)})")
        self.run_waiting(site)

    def _listeners(self, event: Event, types: tuple[Type, ...]) -> Listeners:
        def block(trigger: Trigger, is_on_card: bool) -> str:
            return self._routine(trigger, types, is_on_card, event.is_a_transfer).entry.name

        own, on_cards = self._world.triggers.get(event), self._world.card_triggers
        moving, listening = (
            {card: block(trigger, True) for card, trigger in on_cards.get(one, {}).items()}
            for one in (event._replace(is_about_itself=True), event)
        )
        return Listeners([block(own, False)] if own else [], moving, listening)

    def _routine(
        self, trigger: Trigger, types: Sequence[Type], is_on_card: bool, is_a_transfer: bool = False
    ) -> Routine:
        return self._versions.get(trigger, types, partial(self._compile, trigger, types, is_on_card, is_a_transfer))

    def _compile(self, trigger: Trigger, types: Sequence[Type], is_on_card: bool, is_a_transfer: bool) -> Routine:
        b = self._b
        player, me, card, zone = map(b.local, ("player", "me", "card", "card zone"))
        values = [Code(b.local("value"), of) for of in types]
        parameters = [player, me, card, zone, *(one.text for one in values)]
        if is_a_transfer:
            parameters.append(target := b.local("zone"))
            values[0] = values[0]._replace(origin=Code(target, ZONE))
        bound = {"player": Code(player, PLAYER), "me": Code(me, PLAYER)}
        bound |= {"card": Code(card, CARD, origin=Code(zone, ZONE))} if is_on_card else {}
        scope = Scope(bound | dict(zip(trigger.parameters, values, strict=False)))

        def write(routine: Routine) -> None:
            cost = _STEPS_A_TRIGGER + step_count(trigger.body)
            b.emit(f"s.fuel -= {cost}", f"if s.fuel < {_LAST_STEPS}: endless_triggers()")
            b.write_steps(trigger.body, Site(scope, routine, may_have_asked=True))

        self._any.calls.append(routine := b.routine("trigger", trigger.location, parameters, write))
        return routine


def _player(site: Site) -> str:
    return site.scope.me.text if site.scope.me else "None"
