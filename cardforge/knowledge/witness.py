"""Reads the log. This is the one place that decides what a seat saw of it."""

from collections.abc import Container, Iterator, Sequence
from typing import Any

from attrs import evolve

from ..engine.layout import ONLOOKER, Layout
from ..engine.log import (
    CardStep,
    Chosen,
    Concealed,
    Entry,
    Gathered,
    Hinted,
    Mark,
    Moved,
    Opening,
    Played,
    Said,
    Scored,
    Shown,
    Shuffled,
    ValueShown,
)
from ..engine.moves import Move, is_sealed, picks_of, values_of
from ..engine.position import Position
from .sightings import (
    NEXT_STEP,
    CardsMoved,
    CardsShown,
    HintGiven,
    MoveMade,
    Notice,
    PointsScored,
    Rolled,
    SecretSet,
    SecretShown,
    SeenPick,
    Sighting,
    Start,
    StateChanged,
    VariableSet,
    ZoneShuffled,
)

WORTH_REMEMBERING = frozenset({Opening, Moved, Shown, Shuffled, Hinted, Concealed, ValueShown})


def witness(
    position: Position, seat: int, since: Entry | None = None, only: Container[type] | None = None
) -> list[Sighting]:
    """What the seat saw after `since`, which is the log at an earlier decision.

    It begins with a Start if `since` is no part of this game. `only` spares the work on the other kinds of entry.
    """
    layout, entries = position.program.layout, _entries(position.log, since)
    if only is not None:
        entries = [entry for entry in entries if type(entry[1]) in only]
    picked: dict[int, str] = {}
    changes = _changes(entries) if only is None else ()
    sightings: list[Sighting] = []
    for index, (_, step, *details) in enumerate(entries):
        kind = type(step)
        if kind is Moved or kind is Shown:
            source, target, cards, audience, told = details
            faces = tuple(cards) if _sees(layout, seat, entries[index]) else ()
            if kind is Shown:
                sightings.append(CardsShown(step, source, tuple(audience), len(cards), faces, told, picked.get(index)))
                continue
            if step.hides_place and seat not in layout.zones[target].viewers:
                step = evolve(step, to_place=None)
            sightings.append(CardsMoved(step, source, target, len(cards), faces, told, picked.get(index)))
        elif kind is Chosen:
            sightings.append(_move_made(layout, seat, entries, index, picked))
        elif kind is Shuffled:
            sightings.append(ZoneShuffled(step, *details))
        elif kind is Said:
            sightings.append(Notice("say", step.template.fill(*details)))
        elif kind is Scored:
            sightings.append(PointsScored(details[0], step.line, details[1], step.quiet))
        elif kind is Opening:
            sightings += step.seen_before(seat) if step.seen_before else [Start(None)]
        elif kind is Hinted:
            zone, fitting, places, count, audience, told = details
            if not _is_among(layout, seat, audience):
                fitting, places, count = None, (), 0
            sightings.append(HintGiven(step, zone, tuple(audience), fitting, places, count, told))
        elif kind is Concealed:
            slot, value, possible = details
            sightings.append(SecretSet(slot, (value,) if seat in layout.secrets[slot] else possible))
        elif kind is ValueShown:
            slot, value, audience, told = details
            is_seen = seat in layout.secrets[slot] or _is_among(layout, seat, audience)
            sightings.append(SecretShown(step, slot, tuple(audience), (value,) if is_seen else (), told))
        elif index in changes:
            sightings.append(VariableSet(details[0], details[2]))
        elif step is Mark.PHASE or step is Mark.REVEALED:
            sightings.append(Notice("phase" if details else "reveal", *details))
        elif step is Mark.CHANGED:
            sightings.append(StateChanged(*details))
        elif step is Mark.ROLLED:
            sightings.append(Rolled(*details))
        elif step is Mark.STEP:
            sightings.append(NEXT_STEP)
    return sightings


def moves_made(position: Position) -> list[tuple[int, Move]] | None:
    """Each seat and its move, secret ones too; None for a position that was not reached by play from the deal."""
    entries = _entries(position.log, None)
    return None if entries[0][1].seen_before else [entry[2:4] for entry in entries if _is_decision(entry)]


def _entries(newest: Entry, since: Entry | None) -> list[Entry]:
    """Oldest first, with those that stand for several spelt out."""
    entries: list[Entry] = []
    entry: Entry | None = newest
    while entry is not None and entry is not since:
        step = entry[1]
        if type(step) is Played:
            _, _, move, told = entry
            entries.append((None, step.moved, step.source, step.target, values_of(move), (), ()))
            entries.append((None, step.chosen, step.seat, move, (step.source,), told))
        elif type(step) is Gathered:
            _, _, target, *piles = entry
            sources = zip(step.sources, piles, strict=True)
            entries += reversed([(None, step.moved, zone, target, pile, (), ()) for zone, pile in sources if pile])
        else:
            entries.append(entry)
        entry = entry[0]
    entries.reverse()
    return entries


def _is_decision(entry: Entry) -> bool:
    return entry[1] is Mark.SEALED or (type(entry[1]) is Chosen and not is_sealed(entry[3]))


def _sees(layout: Layout, seat: int, entry: Entry) -> bool:
    """Whether the seat saw the faces in a step with cards."""
    _, _, source, target, _, audience, _ = entry
    if seat in layout.zones[source].viewers or seat in layout.zones[target].viewers:
        return True
    return bool(audience) and _is_among(layout, seat, audience)


def _is_among(layout: Layout, seat: int, audience: Sequence[int]) -> bool:
    return seat in audience or (seat == ONLOOKER and len(set(audience)) == layout.players)


def _changes(entries: Sequence[Entry]) -> set[int]:
    """The last change to each variable before a decision, if it leaves a new value.

    The values on the way are nobody's to see: a total that is meant to be told may be added up from hidden cards.
    """
    found: dict[tuple[int, int], tuple[Any, int]] = {}
    decisions = 0
    for index, entry in enumerate(entries):
        if entry[1] is Mark.ASSIGNED:
            first, _ = found.get((decisions, entry[2]), (entry[3], index))
            found[decisions, entry[2]] = first, index
        else:
            decisions += _is_decision(entry)
    return {index for first, index in found.values() if entries[index][4] != first}


def _move_made(layout: Layout, seat: int, entries: Sequence[Entry], index: int, picked: dict[int, str]) -> MoveMade:
    """It notes in `picked` the later entries that move or show the move's cards."""
    _, step, chooser, move, sources, told = entries[index]
    picks = []
    for (pick, value), source in zip(picks_of(move), sources, strict=True):
        unseen = pick.size(value) if pick.is_secret or pick.is_private else 0
        if unseen:
            steps = list(_steps_with_pick(entries, index, (move.action, pick.name), unseen))
            picked.update((at, pick.name) for indexes in steps for at in indexes)
            zones = None if pick.is_private else (source,) if isinstance(source, int) else source
            if (
                chooser == seat
                or (zones is not None and all(seat in layout.zones[zone].viewers for zone in zones))
                or any(all(_sees(layout, seat, entries[at]) for at in indexes) for indexes in steps)
            ):
                unseen = 0
        picks.append(SeenPick(pick, None if unseen else value, unseen))
    known = None if any(pick.unseen for pick in picks) else move
    if step.quiet:  # Its line is never told, and might say more than the seat may know.
        told = ()
    return MoveMade(step, chooser, move.action, tuple(picks), known, is_sealed(move), told)


def _steps_with_pick(entries: Sequence[Entry], choice: int, pick: tuple[str, str], size: int) -> Iterator[list[int]]:
    """The indexes of each step's entries, which are one for each zone that the cards were in, until the next choice.

    Only steps that name the pick count: going by the face would let on which of two identical cards was picked.
    """
    indexes: list[int] = []
    for index in range(choice + 1, len(entries)):
        step = entries[index][1]
        if type(step) is Chosen or step is Mark.ENDED:
            return
        if isinstance(step, CardStep) and step.pick == pick:
            indexes.append(index)
            if sum(len(entries[at][4]) for at in indexes) == size:
                yield indexes
                indexes = []
