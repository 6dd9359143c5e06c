"""Plays a game through, asking each seat in its turn."""

from __future__ import annotations

from collections.abc import Sequence

from ..engine.position import Result
from ..engine.state import State
from .seats import Seat


def play_out(state: State, seats: Sequence[Seat]) -> Result:
    while state.result is None:
        seat = state.to_act[0]
        state.apply(seats[seat].choose(state.view(seat)), seat)
    return state.result
