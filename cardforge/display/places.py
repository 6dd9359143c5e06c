"""Where and how each zone lies on the table."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from ..engine.cards import fields_of
from ..engine.layout import Layout, Zone
from ..errors import Problems, suggestion
from ..game import Game, program_of
from ..ruleset.display import DisplayHints, ZoneHints
from ..ruleset.schema import Word
from .colors import Palette
from .hints import zone_hints, zone_label
from .trial import trial_positions

BACKS = ("#8c2635", "#2f548c", "#a2561c", "#2d6a4a", "#5d3f86")
_MOST_IN_A_ROW = 15


class Placement(NamedTuple):
    """One zone, or one of a family. Where each player has such a zone, it stands for all of theirs."""

    name: str
    family: str
    key: Any
    label: str
    at: str
    shape: str
    size: str
    back: str
    lies_on: str | None
    is_shared: bool
    is_lasting: bool
    """It keeps its room while it is empty, so that the table does not shift about."""


def places_of(game: Game, hints: DisplayHints, palette: Palette, problems: Problems) -> dict[str, Placement]:
    layout, places = program_of(game).layout, dict[str, Placement]()
    _check(game, hints.zones, problems)
    most, emptied = _sizes(game)
    decks = [*dict.fromkeys(zone.start[0].deck for zone in layout.zones if zone.start)]
    for family, members in layout.zone_families.items():
        given = zone_hints(hints, family)
        slots = layout.zone_slots[next(iter(members.values()))]
        zone, is_shared = layout.zones[slots.first], slots.per == "table"
        taken = {word for place in places.values() for word in (place.at, place.shape)}
        if family != "hand" and "hand" in layout.zone_slots and layout.zone_slots["hand"].per != "table":
            taken.add("hand")
        at, shape = _usual(zone, is_shared, None not in members, max(most[name] for name in members.values()), taken)
        if shape == "trick" and emptied.isdisjoint(members.values()):
            at, shape = "seat", "row"
        if given.as_ == "trick" or (given.at and shape == "trick"):
            at, shape = "centre", "row"
        back = BACKS[decks.index(zone.start[0].deck) % len(BACKS) if zone.start else 0]
        for key, name in members.items():
            places[name] = Placement(
                name=name,
                family=family,
                key=key,
                label=zone_label(hints, family, key, name),
                at="centre" if is_shared and given.at == "seat" else str(given.at or at),
                shape="row" if is_shared and given.as_ == "trick" else str(given.as_ or shape),
                size=str(given.size or ""),
                back=palette.code(given.back) if given.back else back,
                lies_on=given.lies_on and str(given.lies_on),
                is_shared=is_shared,
                is_lasting=(most[name] > 0 or (key is not None and bool(given.as_)))
                and (given.as_ or shape) not in ("chips", "fan"),
            )
    return places


def _usual(zone: Zone, is_shared: bool, is_family: bool, most: int, taken: set[str]) -> tuple[str, str]:
    """Where and how a zone lies when no hint says. There is only one hand, and one trick."""
    at = "centre" if is_shared else "seat"
    if zone.face_up == "flipped" and zone.seen_by == "nobody":
        return at, "column" if is_shared and is_family else "row"
    if zone.seen_by == "nobody":
        return at, "pile"
    if is_family and (most > _MOST_IN_A_ROW or len(zone.start) > len({*zone.start}) == 1):
        return at, "pile"
    if is_family:
        return at, "column" if is_shared and zone.ordered else "fan"
    if zone.seen_by != "all":
        return at if "hand" in taken else "hand", "fan"
    if zone.in_play:
        return "centre", "row"
    if not is_shared and most == 1 and "trick" not in taken:
        return "centre", "trick"
    if most > _MOST_IN_A_ROW:
        return at, "pile" if zone.ordered else "stacks"
    return at, "row"


def _sizes(game: Game) -> tuple[dict[str, int], set[str]]:
    """How large each zone grows, and those that cards leave again."""
    layout = program_of(game).layout
    most, last, emptied, playing = [0] * len(layout.zones), list[int](), set[int](), None
    for position in trial_positions(game):
        sizes = [*map(len, position.zones)]
        emptied.update(at for at, size in enumerate(last) if position is playing and sizes[at] < size)
        most, last, playing = [*map(max, most, sizes)], sizes, position
    largest = {name: max(most[index] for index in indexes_of(layout, name)) for name in layout.zone_slots}
    return largest, {name for index, (name, _) in layout.zone_names.items() if index in emptied}


def indexes_of(layout: Layout, name: str) -> range:
    slots = layout.zone_slots[name]
    return range(slots.first, slots.first + len(slots.owners))


def _check(game: Game, hints: Mapping[Word, ZoneHints], problems: Problems) -> None:
    families = program_of(game).layout.zone_families
    hosts = [*families, *dict.fromkeys(field for card in game.cards.values() for field in fields_of(card))]
    for name, given in hints.items():
        if name not in families:
            problems.add(name, f"there is no zone '{name}'{suggestion(name, families)}")
        elif re.search(r"\{(?!key\})", given.label or ""):
            problems.add(given.label or name, "a label is plain text, in which only {key} is filled in")
        elif given.lies_on == name:
            problems.add(name, "a zone cannot lie on itself")
        elif given.lies_on and None in families[name]:
            problems.add(given.lies_on, "'lies_on' is for a zone that has 'keys'")
        elif (host := given.lies_on) and host not in hosts:
            problems.add(host, f"there is no zone or field '{host}'{suggestion(host, hosts)}")
