"""The parts of a game that statistics are kept for."""

from __future__ import annotations

from typing import NamedTuple

from ...engine.wording import player_name
from ...game import Game, program_of


class Shape(NamedTuple):
    sides: tuple[tuple[int, ...], ...]
    """The seats of each team, or each seat alone."""
    own_zones: tuple[tuple[int, ...], ...]
    """For each side, the zones that belong to it."""
    lines: tuple[str, ...]
    actions: tuple[str, ...]

    def side_name(self, side: int) -> str:
        return "+".join(map(player_name, self.sides[side]))


def shape_of(game: Game) -> Shape:
    program = program_of(game)
    teams = program.layout.team_of_seat
    sides = tuple(tuple(seat for seat, own in enumerate(teams) if own == team) for team in sorted(set(teams)))
    owned = [slots for slots in program.layout.zone_slots.values() if slots.owner_of_seat is not None]
    own_zones = tuple(tuple(sorted({slots.of(seat) for slots in owned for seat in side})) for side in sides)
    return Shape(sides, own_zones, tuple(map(str, program.line_names)), tuple(sorted(map(str, program.action_names))))
