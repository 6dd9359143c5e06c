"""Sets up a position to test a rule in."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from ...engine.cards import Card, face_of, listed_order
from ...engine.layout import Layout
from ...engine.moves import begin
from ...engine.position import Position
from ...engine.program import Frame
from ...errors import SetupError, suggestion
from ...game import Game, program_of
from ...knowledge.memory import blank_memory
from ...knowledge.sightings import Start
from ...knowledge.state import State
from ...plugins.table import frozen_value
from .. import MAX_DECISIONS
from .card_text import CardNames, cards_written
from .special_zones import put_back_in_play, take_out_of_play


def arrange(
    game: Game,
    at: str,
    zones: Mapping[str, CardNames | Mapping[int, CardNames]] | None = None,
    variables: Mapping[str, Any] | None = None,
    rest: str | None = None,
    seed: int = 0,
    scores: object = None,
) -> State:
    """Plays at random until the phase `at` begins, lays the table out as given, and goes on to the next decision.

    A zone is given its cards from bottom to top: a list of names, or one text of names that have no spaces.
    Among them, "..." stands for as many other cards as keep the zone at its size. A per-player zone or variable
    is given by seat, and a keyed variable by key. Displaced cards go under the zone `rest`, or else under the
    zone that they start in. The log is empty, and nobody remembers anything.
    """
    position, frame = _play_until(game, at, seed)
    layout = position.program.layout
    written = {
        layout.zone_index(name, seat): cards_written(layout, names)
        for name, given in (zones or {}).items()
        for seat, names in _by_seat(given)
    }
    as_they_lay = take_out_of_play(position)
    wanted = {index: [one and face_of(one.card) for one in cards] for index, cards in written.items()}
    _lay_out(position, wanted, None if rest is None else layout.zone_index(rest, 0))
    put_back_in_play(position, as_they_lay | written)
    for name, given in (variables or {}).items():
        for slot, value in by_slot(layout, name, given):
            position.values[slot] = frozen_value(value)
    if scores is not None:
        _give_scores(position, scores)
    snapshot = position.copy()
    position.forget_history(lambda seat: [Start(blank_memory(snapshot, seat))])
    position.run(frame)
    return State(position)


def _play_until(game: Game, phase: str, seed: int) -> tuple[Position, Frame]:
    program, chooser = program_of(game), random.Random(seed)
    if phase not in program.phase_entries.values():
        raise SetupError(f"there is no phase '{phase}'{suggestion(phase, program.phase_entries.values())}")
    position = Position(program, b"%d" % seed)
    frame: Frame | None = (program.entry, None)
    for _ in range(MAX_DECISIONS):
        with position.consulting_rules():
            while frame:
                if program.phase_entries.get(frame[0]) == phase:
                    return position, frame
                frame = frame[0](position, frame)
        if position.question is None:
            break
        seat = position.to_act[0]
        move = chooser.choice(position.legal(seat))
        with position.consulting_rules():
            frame = begin(position, seat, move)
    raise SetupError(f"a random game with seed {seed} never reached the phase '{phase}'")


def _give_scores(position: Position, scores: object) -> None:
    """They take the place of all that has been scored. A plain list goes on the first line that is not live."""
    slots, teams = position.program.line_slots, position.program.layout.team_of_seat
    if not slots:
        raise SetupError("this game keeps no scores to give; a live line follows from the zones and variables")
    for first in slots.values():
        position.values[first : first + len(teams)] = [0] * len(teams)
    position.notes = ()
    for line, points in (scores if isinstance(scores, Mapping) else {next(iter(slots)): scores}).items():
        if line not in slots:
            raise SetupError(f"there is no scoring line '{line}' that keeps points{suggestion(str(line), slots)}")
        if not (isinstance(points, tuple | list) and [*map(type, points)] == [int] * len(teams)):
            raise SetupError(f"give a whole number for each of the {len(teams)} seats, as in {[0] * len(teams)}")
        if any(own != points[team] for own, team in zip(points, teams, strict=True)):
            raise SetupError("partners share their score, so give them the same points")
        for own, team in zip(points, teams, strict=True):
            position.values[slots[line] + team] = own


def _by_seat(given: Any) -> list[tuple[int | None, Any]]:
    return list(given.items()) if isinstance(given, Mapping) else [(None, given)]


def _lay_out(position: Position, wanted: dict[int, list[Card | None]], rest: int | None) -> None:
    """A zone that was not given keeps its size where it can: it gets another card of the same deck for each lost."""
    layout, zones = position.program.layout, position.zones
    homes = {card: index for index, zone in enumerate(layout.zones) for card in zone.start}
    before = [cards.copy() for cards in zones]
    spare = [card for index in wanted for card in zones[index]]
    others = sorted(set(range(len(zones))) - set(wanted), key=lambda index: (not layout.zones[index].start, index))
    for card, count in Counter(card for cards in wanted.values() for card in cards if card).items():
        for _ in range(count):
            source = next((cards for cards in (spare, *map(zones.__getitem__, others)) if card in cards), None)
            if source is None:
                raise SetupError(f"the game does not have {count} of the card '{card}'")
            source.remove(card)

    def filler(index: int, count: int) -> list[Card]:
        decks = {card.deck for card in [*before[index], *filter(None, wanted.get(index, ()))]}
        found: list[Card] = []
        for source in (spare, *(zones[home] for home in others if layout.zones[home].start)):
            for card in [card for card in source if card.deck in decks][: max(count - len(found), 0)]:
                source.remove(card)
                found.append(card)
        return found

    for index in others:
        if not layout.zones[index].start:
            zones[index] += filler(index, len(before[index]) - len(zones[index]))
    for index, cards in wanted.items():
        zones[index] = [card for card in cards if card]
        if None in cards:
            zones[index][cards.index(None) : cards.index(None)] = filler(index, len(before[index]) - len(zones[index]))
    for card in spare:
        target = rest if rest is not None and _goes_to_rest(card, homes, wanted) else homes[card]
        if target in wanted and None not in wanted[target]:
            raise SetupError(f"'{card}' is left over; name a zone for the rest")
        zones[target].insert(0, card)
    for zone, pile in zip(layout.zones, zones, strict=True):
        if not zone.ordered:
            pile.sort(key=listed_order)


def _goes_to_rest(card: Card, homes: Mapping[Card, int], wanted: Mapping[int, object]) -> bool:
    """Where several decks have cards left over, `rest` takes only those whose own zone was given."""
    return homes[card] in wanted or all(home not in wanted for home in homes.values())


def by_slot(layout: Layout, name: str, given: Any) -> Iterator[tuple[int, Any]]:
    """A variable's values, given by seat and by key as it needs."""
    if name not in layout.variable_slots:
        raise SetupError(f"there is no variable '{name}'{suggestion(name, layout.variable_slots)}")
    family = layout.variable_slots[name]
    is_owned = next(iter(family.values())).owner_of_seat is not None
    for seat, own in _by_seat(given) if is_owned else [(None, given)]:
        for key, value in [(None, own)] if None in family else _by_seat(own):
            yield layout.variable_index(name, seat, key), value
