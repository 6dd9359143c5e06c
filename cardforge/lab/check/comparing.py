"""Compares what one seat is given in a stretch and in its twin, and finds the rule that makes them differ."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import zip_longest
from typing import Any, NamedTuple

from ...engine.cards import by_name, plain
from ...engine.log import Entry, Taken
from ...engine.mechanisms.follow_ups import stack_known_to
from ...engine.moves import offer_of
from ...engine.program import TracedStep
from ...engine.wording import label, player_name, spell
from ...errors import Location
from ...game import ruleset_of
from ...knowledge.events import Event, events_of
from ...knowledge.memory import recall
from ...knowledge.sightings import (
    NEXT_STEP,
    CardSighting,
    CardsMoved,
    CardsShown,
    HintGiven,
    MoveMade,
    Rolled,
    SecretSet,
    SecretShown,
    Sighting,
    VariableSet,
)
from ...knowledge.story import faces
from ...knowledge.witness import witness
from .asking import Difference
from .stretches import Stretch, Watched


class _Faces(NamedTuple):
    """Hidden cards that a step showed."""

    source: int
    cards: Sequence[Any]


class _Answer(NamedTuple):
    """What a hint, a roll or a secret variable tells is meant to be told. Whether it is asked, and of what, is not."""

    question: object
    answer: object


class Witnessed:
    """One stretch as a seat saw it."""

    def __init__(self, end: Watched, seat: int, since: Entry) -> None:
        self.end = end
        self._seat = seat
        self._layout = end.program.layout
        self.sightings: list[Sighting] = []
        self.step_numbers: list[int] = []
        """For each sighting, which of the stretch's steps it came after; -1 before the first."""
        number = -1
        for seen in witness(end, seat, since):
            if seen is NEXT_STEP:
                number += 1
            else:
                self.sightings.append(seen)
                self.step_numbers.append(number)

    def step(self, number: int) -> TracedStep | None:
        return self.end.steps[number].step if number >= 0 else None

    @property
    def ends_revealing(self) -> bool:
        return bool(self.end.steps and self.end.steps[-1].step.reveals)

    @cached_property
    def meant(self) -> list[tuple[int, object, Sighting | None]]:
        """What the seat is meant to learn, with each step's number: moves, rolls, and all that is shown."""
        meant: list[tuple[int, object, Sighting | None]] = [*self._revealing_steps()]
        for number, seen in zip(self.step_numbers, self.sightings, strict=True):
            if isinstance(seen, MoveMade):
                meant.append((number, (seen.seat, seen.action, seen.picks), seen))
            elif (step := self.step(number)) and step.reveals:
                if not isinstance(seen, VariableSet):
                    meant.append((number, _in_order_seen(self, seen), None))
            elif answer := self._answer_in(seen):
                meant.append((number, answer, seen))
            elif isinstance(seen, CardSighting) and seen.cards and self._is_from_hiding(seen):
                meant.append((number, _Faces(seen.source, [*faces(self._layout, seen)]), seen))
        return sorted(meant, key=lambda one: one[0])

    def events(self) -> list[tuple[Event, int]]:
        numbers = dict(zip(map(id, self.sightings), self.step_numbers, strict=True))
        return [(event, numbers.get(id(seen), -1)) for event, seen in events_of(self._layout, self.sightings)]

    def _answer_in(self, seen: Sighting) -> _Answer | None:
        match seen:
            case HintGiven() if seen.faces is not None:
                return _Answer((seen.zone, seen.faces), (seen.places, seen.size))
            case SecretShown() if seen.possible:
                return _Answer(seen.slot, seen.possible)
            case SecretSet() if self._seat in self._layout.secrets[seen.slot]:
                return _Answer(seen.slot, seen.possible)
            case CardsMoved() | CardsShown() if seen.step.was_by_face:
                return _Answer(seen.source, (seen.step.from_place, seen.cards))
            case Rolled(value):
                return _Answer("roll", value)
        return None

    def _is_from_hiding(self, seen: CardSighting) -> bool:
        zone = self._layout.zones[seen.source]
        return self._seat not in zone.viewers

    def _revealing_steps(self) -> Iterator[tuple[int, object, None]]:
        steps = self.end.steps
        for number, (step, value, before) in enumerate(steps):
            if step.reveals:
                after = steps[number + 1].variables if number + 1 < len(steps) else self.end.values
                changes = [(slot, new) for slot, new in enumerate(after) if new != before[slot]]
                yield number, (step, value, changes), None


def _in_order_seen(witnessed: Witnessed, seen: Sighting) -> Sighting:
    """The order in which cards go into a sorted hand is not seen."""
    if isinstance(seen, CardSighting):
        return seen._replace(cards=(*faces(witnessed.end.program.layout, seen),))
    return seen


def differ_fairly(one: Witnessed, other: Witnessed) -> bool:
    """Whether the seat is meant to tell them apart. It is not, where unseen cards decide whether cards are shown."""
    for pair in zip_longest(one.meant, other.meant):
        if None in pair or pair[0][1] != pair[1][1]:
            shown = [item[2] for item in pair if item]
            questions = [item[1].question for item in pair if item and isinstance(item[1], _Answer)]
            if questions and None not in shown:
                return len(questions) == 2 and questions[0] == questions[1]
            cards = [seen for seen in shown if isinstance(seen, CardSighting) and seen.step.taken is not Taken.BY_FACE]
            if len(cards) < len(shown):
                return True
            return len(cards) == 2 and (cards[0].step, cards[0].size) == (cards[1].step, cards[1].size)
    return False


def difference_in_play(stretch: Stretch, seat: int, one: Witnessed, other: Witnessed) -> Difference | None:
    """What the seat could tell two ends of a stretch apart by, before it looks at its next move."""
    ends = one.end, other.end
    if one.sightings != other.sightings and (found := _in_events(stretch, seat, one, other)):
        return found
    fork = _fork(one, other) or _asked_at(stretch)
    if (turns := [(end.to_act, end.phase) for end in ends])[0] != turns[1]:
        told = (f"{spell(to_act, True)} to move{f' in {phase}' if phase else ''}" for to_act, phase in turns)
        return Difference("turns", next(told), next(told), fork)
    for scorer in range(one.end.program.layout.players):
        with one.end.consulting_rules(), other.end.consulting_rules():
            points = [end.program.line_points(end, scorer) for end in ends]
        for (name, line), first, second in zip(_lines(one.end), *points, strict=True):
            if first != second:
                told = (f"{player_name(scorer)} has {own} for {label(name)}" for own in (first, second))
                return Difference("scores", next(told), next(told), line.location if line.live else fork)
    kept = [_kept(end, seat) for end in ends]
    if kept[0] != kept[1] or one.end.question is not other.end.question:
        first, second = next((pair for pair in zip_longest(*kept) if pair[0] != pair[1]), ("this question", "another"))
        values = next((pair for pair in zip_longest(first or (), second or ()) if pair[0] != pair[1]), (first, second))
        told = (spell(plain(value, by_name)) for value in values)
        return Difference("kept values", next(told), next(told), _let_or(fork, one, other))
    return None


def _kept(end: Watched, seat: int) -> list[Any]:
    """All that a sample would keep of the rules' own working, such as `let`s and waiting triggers."""
    known, layout = end.copy(), end.program.layout
    known.stack = stack_known_to(end, seat)
    own = tuple(value for slot, value in enumerate(end.values) if slot not in layout.variable_names)
    return [*(frame[2:] for frame in known.frames()), end.question_locals, own]


def _in_events(stretch: Stretch, seat: int, one: Witnessed, other: Witnessed) -> Difference | None:
    for first, second in zip_longest(one.events(), other.events()):
        if first is None or second is None or first[0] != second[0]:
            steps = {witnessed.step(pair[1]) if pair else None for witnessed, pair in ((one, first), (other, second))}
            step = steps.pop() if len(steps) == 1 and first and second else None
            at = step.location if step else _fork(one, other) or _asked_at(stretch)
            if first and second and first[0].kind == second[0].kind == "move":
                at = _tell_of(one, first[1])
            texts = [_in_words(pair and pair[0], is_exact=False) for pair in (first, second)]
            texts = texts if texts[0] != texts[1] else [_in_words(pair and pair[0], True) for pair in (first, second)]
            return Difference("log", texts[0], texts[1], at)
    memories = recall(one.end, seat), recall(other.end, seat)
    if memories[0] != memories[1] or memories[0].secrets != memories[1].secrets:
        pairs = zip(one.sightings, other.sightings, one.step_numbers, strict=False)
        step = next((one.step(number) for first, second, number in pairs if first != second), None)
        return Difference("memory of places", "one place", "another", step.location if step else _asked_at(stretch))
    return None


def _in_words(event: Event | None, is_exact: bool) -> str:
    if event is None:
        return "nothing more"
    details = event.to_dict()
    if event.kind == "hint" and is_exact:
        return f"a hint that would fit {spell(details.get('cards'))}"
    if event.kind == "state":
        return f"{details['card']}'s {details['name']} is {spell(details['value'])}"
    if event.kind == "set" and not is_exact:
        return f"{details['var'][0]} is {spell(details['value'])}"
    return event.text if event.text and not is_exact else spell(details)


def _tell_of(witnessed: Witnessed, number: int) -> Location:
    """A move's own line is written before any of its steps."""
    pairs = zip(witnessed.sightings, witnessed.step_numbers, strict=True)
    made = next(seen for seen, at in pairs if isinstance(seen, MoveMade) and at == number)
    ruleset = ruleset_of(witnessed.end.program.game)
    tells = [action.tell for name, action in ruleset.actions.items() if action.tell and _is_named(name, action, made)]
    return tells[0].location if tells else ruleset.location


def _is_named(key: str, action: Any, made: MoveMade) -> bool:
    return bool(made.action == (action.name or key.partition("(")[0].strip()) and len(action.pick) == len(made.picks))


def _fork(one: Witnessed, other: Witnessed) -> Location | None:
    """The step at which the two went different ways."""
    previous = None
    for first, second in zip_longest(*([run.step for run in witnessed.end.steps] for witnessed in (one, other))):
        if first != second:
            is_a_condition = first and second and first.location == second.location
            return (first if is_a_condition else previous or first or second).location
        previous = first
    return previous and previous.location


def _let_or(otherwise: Location, one: Witnessed, other: Witnessed) -> Location:
    runs = zip(one.end.steps, other.end.steps, strict=False)
    return next((first.step.location for first, second in runs if first[:2] != second[:2]), otherwise)


def _asked_at(stretch: Stretch) -> Location:
    return offer_of(stretch.move).action.location if stretch.move else ruleset_of(stretch.after.program.game).location


def _lines(end: Watched) -> list[tuple[str, Any]]:
    scoring = ruleset_of(end.program.game).scoring
    return [*scoring.lines.items()] if scoring else []
