"""How long a search goes on."""

import time
from typing import NamedTuple

MOVES_PER_ITERATION = 25
"""An iteration is one playout. A longer one counts in proportion, so that a budget costs much the same in any game."""

_MOST_ITERATIONS_PER_SECOND = 1_000


class Budget(NamedTuple):
    iterations: int
    seconds: float | None = None
    """With this, the search also stops by the clock, and so is not repeatable."""


def timed(seconds: float) -> Budget:
    return Budget(round(seconds * _MOST_ITERATIONS_PER_SECOND), seconds)


class Meter:
    """What one decision has spent of its budget."""

    def __init__(self, budget: Budget) -> None:
        self.allowance = budget.iterations * MOVES_PER_ITERATION
        """In moves played out."""
        self._spent = 0
        self._seconds = budget.seconds
        self._start = time.monotonic()

    def charge(self, moves: int) -> None:
        self._spent += max(moves, MOVES_PER_ITERATION)

    @property
    def used(self) -> float:
        """From 0 at the start to 1 or more at the end."""
        return max(self._spent / self.allowance, self.time_used)

    @property
    def time_used(self) -> float:
        """Likewise, but always 0 for a budget with no clock."""
        return (time.monotonic() - self._start) / self._seconds if self._seconds else 0
