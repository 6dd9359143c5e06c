"""Definitions, procedures, actions and triggers: the rules that have a name and parameters."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Generic, NamedTuple, TypeVar

from ..engine.cards import Card
from ..errors import Location, Problems, mistake
from ..ruleset.nodes import Scalar
from ..ruleset.schema import Word
from .expressions.syntax import identifier, parse_signature

MAX_VERSIONS = 50

Body = TypeVar("Body")
Compiled = TypeVar("Compiled")


class Rule(NamedTuple, Generic[Body]):
    """A definition, procedure or action."""

    name: str
    parameters: tuple[str, ...]
    body: Body
    location: Location

    @property
    def identity(self) -> Hashable:
        return self.location, id(self.body)

    def on_card(self) -> Rule[Body]:
        """The rule as a card's own, which takes that card first."""
        return self._replace(parameters=("card", *self.parameters))

    def check_argument_count(self, given: int, location: Location) -> None:
        if given != (wanted := len(self.parameters)):
            usage = f"{self.name}({', '.join(self.parameters)})" if wanted else self.name
            raise mistake(location, f"'{self.name}' takes {wanted} argument(s), not {given}: write {usage}")


class Versions(Generic[Compiled]):
    """What rules compile to, once for each kind of arguments. They are limited if there is a `verb` to say so with."""

    def __init__(self, verb: str | None = None) -> None:
        self._verb = verb
        self._compiled: dict[Hashable, Compiled] = {}
        self._counts: Counter[Hashable] = Counter()

    def get(self, rule: Rule[Any], kinds: Hashable, compile_rule: Callable[[], Compiled]) -> Compiled:
        if (key := (rule.identity, kinds)) not in self._compiled:
            self._counts[rule.identity] += 1
            if self._verb and self._counts[rule.identity] > MAX_VERSIONS:
                limit = f"more kinds of arguments than the limit of {MAX_VERSIONS}"
                raise mistake(rule, f"'{rule.name}' is {self._verb} with {limit}")
            self._compiled[key] = compile_rule()
        return self._compiled[key]

    @contextmanager
    def on_trial(self) -> Iterator[None]:
        """Whatever is compiled inside is forgotten afterwards."""
        compiled = dict(self._compiled)
        try:
            yield
        finally:
            self._compiled = compiled

    def mark_used(self, rule: Rule[Any]) -> None:
        self._counts.setdefault(rule.identity, 0)

    def unused(self, rules: Mapping[str, Rule[Body]], *on_cards: Mapping[Card, Rule[Body]]) -> Iterator[Rule[Body]]:
        cards_own = [rule.on_card() for by_card in on_cards for rule in by_card.values()]
        return (rule for rule in (*rules.values(), *cards_own) if rule.identity not in self._counts)


def read_rules(entries: Mapping[Word, Body], problems: Problems, may_be_keyword: bool = False) -> dict[str, Rule[Body]]:
    found: dict[str, Rule[Body]] = {}
    for signature, body in entries.items():
        with problems.gathering():
            name, parameters = parse_signature(signature, may_be_keyword)
            if name in found:
                raise mistake(signature, f"'{name}' is given twice, here and on line {found[name].location.line}")
            found[name] = Rule(name, parameters, body, signature.location)
    return found


class Event(NamedTuple):
    """What a trigger listens for: a card `enters` or `leaves` a zone, a phase `starts`, or an event is `announced`."""

    verb: str
    name: str
    is_about_itself: bool = False

    @property
    def is_a_transfer(self) -> bool:
        return self.verb in ("enters", "leaves")


def read_triggers(
    entries: Mapping[Word, Body], problems: Problems, is_on_cards: bool = False
) -> dict[Event, Rule[Body]]:
    found: dict[Event, Rule[Body]] = {}
    for phrase, body in entries.items():
        with problems.gathering():
            event, parameters = _read_event(phrase)
            if event.is_about_itself and not is_on_cards:
                raise mistake(phrase, f"'this' is for a card's own trigger; write 'card {event.verb} {event.name}'")
            if taken := next((name for name in ("player", "card")[: 1 + is_on_cards] if name in parameters), None):
                raise mistake(phrase, f"'{taken}' has its own meaning in this trigger, so choose another name")
            if event in found:
                raise mistake(phrase, f"this is given twice, here and on line {found[event].location.line}")
            found[event] = Rule(str(phrase), parameters, body, phrase.location)
    return found


def _read_event(phrase: Word) -> tuple[Event, tuple[str, ...]]:
    match phrase.split():
        case ["this", "enters" | "leaves" as verb, zone]:
            return Event(verb, zone, is_about_itself=True), ()
        case [card, "enters" | "leaves" as verb, zone]:
            return Event(verb, zone), (identifier(Scalar(card, phrase.location)),)
        case [*phase, "starts"] if phase:
            return Event("starts", " ".join(phase)), ()
        case [_, _, *_] if "(" not in phrase:
            forms = (
                "'NAME enters ZONE', 'NAME leaves ZONE', 'PHASE starts', or an event of your own, as 'dies(creature)'"
            )
            raise mistake(phrase, f"a trigger is {forms}")
    name, parameters = parse_signature(phrase)
    return Event("announced", name), parameters
