"""What a front end needs to know of a game before play."""

import re
from copy import deepcopy
from typing import Any, NamedTuple

from .engine.cards import card_dict
from .engine.layout import Layout, Slots
from .engine.program import Program
from .ruleset.model import Ruleset


class Spec(NamedTuple):
    """A game's cards, zones, variables, actions and scoring lines, each by name and as plain JSON."""

    name: str
    title: str
    players: int
    teams: list[int]
    """The team of each seat."""
    cards: dict[str, dict[str, Any]]
    zones: dict[str, dict[str, Any]]
    vars: dict[str, dict[str, Any]]
    actions: dict[str, list[dict[str, Any]]]
    scoring: dict[str, str]

    def to_dict(self) -> dict[str, Any]:
        return deepcopy(self._asdict())


def spec_of(ruleset: Ruleset, program: Program) -> Spec:
    layout = program.layout
    actions: dict[str, list[dict[str, Any]]] = {}
    for declared, action in zip(ruleset.actions.values(), program.actions, strict=True):
        picks = [{"name": pick.name, "kind": pick.kind.value} for pick in action.picks]
        words = re.sub(r"\{\{|\}\}|\{([^{}]*)\}", _placeholder, str(declared.help or ""))
        actions.setdefault(action.name, []).append({"help": words, "picks": picks})
    seen_by = dict(
        zip(layout.variable_slots, (str(one.seen_by or "all") for one in ruleset.vars.values()), strict=True)
    )
    lines = ruleset.scoring.lines if ruleset.scoring else {}
    return Spec(
        name=str(ruleset.name),
        title=str(ruleset.title or ruleset.name),
        players=layout.players,
        teams=list(layout.team_of_seat),
        cards={name: card_dict(card) for name, card in layout.cards_with_copies.items()},
        zones={name: _zone(layout, slots) for name, slots in layout.zone_slots.items()},
        vars={name: _variable(program, name, seen_by[name]) for name in layout.variable_slots},
        actions=actions,
        scoring={str(name): str(line.help or "") for name, line in lines.items()},
    )


def _zone(layout: Layout, slots: Slots) -> dict[str, Any]:
    zone = layout.zones[slots.first]
    lists_known = zone.memory_aid and not zone.start
    return {
        "per": slots.per,
        "seen_by": zone.seen_by,
        "ordered": zone.ordered,
        "memory_aid": lists_known,
        "in_play": zone.in_play,
        "face_up": zone.face_up or None,
    }


def _variable(program: Program, name: str, seen_by: str) -> dict[str, Any]:
    family = program.layout.variable_slots[name]
    return {
        "per": next(iter(family.values())).per,
        "keys": None if None in family else list(family),
        "kind": program.variable_kinds[name],
        "seen_by": seen_by,
        "shown": name in program.layout.shown_variables,
    }


def _placeholder(found: re.Match[str]) -> str:
    """Outside a game an expression has no value, so it is shown by its name."""
    if found[1] is None:
        return found[0][0]
    return found[1].upper() if found[1].isidentifier() else "..."
