"""How long a search goes on."""

from __future__ import annotations

from typing import NamedTuple


class Iterations(NamedTuple):
    rounds: int


class Clock(NamedTuple):
    seconds: float
