"""What a simulation is to play. A plan is all that a worker needs."""

from __future__ import annotations

from hashlib import shake_128
from typing import NamedTuple

RANDOM = "random"


class Plan(NamedTuple):
    variants: tuple[bytes, ...]
    """The pickled game, once for each value of the compared option. Each is played on every seed."""
    compared: str | None
    seats: tuple[str, ...]
    games: int
    seed: int
    max_decisions: int
    skill_bot: str
    skill_games: int
    """Further games, in which that bot takes each side in turn."""
    keep_rows: bool

    @property
    def total(self) -> int:
        return (self.games + self.skill_games) * len(self.variants)


class Batch(NamedTuple):
    """Consecutive games. Batches sort in the order that their results are merged."""

    is_skill: bool
    start: int
    stop: int

    @property
    def size(self) -> int:
        return self.stop - self.start


def game_seed(run_seed: int, number: int) -> int:
    """The first game has the run's own seed, so a run of one game repeats any game.

    The rest are scattered, so that runs with the seeds 1 and 2 share no games. Six bytes fit a spreadsheet's numbers.
    """
    return run_seed if number == 0 else int.from_bytes(shake_128(b"game %d of %d" % (number, run_seed)).digest(6))
