"""Hands batches to workers, and merges what comes back in the order of the games."""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Callable
from typing import Protocol

from ...errors import CardforgeError
from .batches import Deal, Harvest, Row, fatal_harvest
from .plan import Batch, Plan
from .playing import Breakdown
from .shape import Shape
from .tallies import Tally

MAX_CAUSES = 10

_POLL_SECONDS = 0.1
_MAX_BATCH = 2000
_MAX_ROWS_UNDER_WAY = 4000
_BATCHES_AHEAD = 8
"""For each worker. It bounds the results that wait in memory behind a slow batch."""
_TRIES = 3


class WorkersError(CardforgeError):
    """The workers cannot be reached, or cannot go on."""


class Workers(Protocol):
    batch_seconds: float
    """How long a batch should take, to be worth sending."""

    @property
    def size(self) -> int:
        """How many batches can be under way at once."""

    @property
    def has_room(self) -> bool: ...

    def submit(self, batch: Batch) -> None: ...

    def collect(self, timeout: float) -> list[tuple[Batch, Harvest | None]]:
        """The batches that have ended; with None where the worker died."""


class Totals:
    def __init__(self, plan: Plan) -> None:
        self.tallies = [Tally() for _ in plan.variants]
        self.failed = 0
        self.failed_by_variant = [0 for _ in plan.variants]
        """Without the skill test's games."""
        self.first_failures: dict[tuple[int, str], tuple[Deal, Breakdown]] = {}
        """By variant and cause, for the first few causes."""
        self.failure_counts: Counter[tuple[int, str]] = Counter()

    def add(self, harvest: Harvest) -> None:
        for tally, more in zip(self.tallies, harvest.tallies, strict=True):
            tally.update(more)
        for deal, breakdown in harvest.failures:
            self.failed += 1
            self.failed_by_variant[deal.variant] += not deal.is_skill
            key = (deal.variant, breakdown.cause)
            if key in self.first_failures or len(self.first_failures) < MAX_CAUSES:
                self.first_failures.setdefault(key, (deal, breakdown))
                self.failure_counts[key] += 1


class Run:
    def __init__(self, plan: Plan, shapes: list[Shape], on_rows: Callable[[list[Row]], None]) -> None:
        self.totals = Totals(plan)
        self.played = 0
        self.lost_batches = 0
        self.plan = plan
        """It may be given more games between one `play` and the next."""
        self._shapes = shapes
        self._on_rows = on_rows
        self._handed_out = {False: 0, True: 0}
        self._sizes = {False: 1, True: 1}
        self._unmerged: dict[Batch, Harvest | None] = {}
        self._again: list[Batch] = []
        self._losses: Counter[Batch] = Counter()

    def play(self, workers: Workers, go_on: Callable[[], bool]) -> None:
        """Plays until all is done or `go_on` is false. Whatever happens, `totals` then has each game that came back."""
        try:
            while self.played < self.plan.total and go_on():
                self._hand_out(workers)
                for batch, harvest in workers.collect(_POLL_SECONDS):
                    if harvest is None:
                        self._play_again(batch)
                    else:
                        self._take(batch, harvest)
                        self._resize(batch, harvest.seconds, workers.batch_seconds)
                self._hand_out(workers)
                while self._unmerged and self._unmerged[first := min(self._unmerged)] is not None:
                    self._merge(first)
        except WorkersError:
            self._merge_all()
            raise
        self._merge_all()

    def _hand_out(self, workers: Workers) -> None:
        while workers.has_room:
            if self._again:
                workers.submit(heapq.heappop(self._again))
            elif len(self._unmerged) < _BATCHES_AHEAD * workers.size and (batch := self._next_batch(workers.size)):
                self._unmerged[batch] = None
                workers.submit(batch)
            else:
                return

    def _next_batch(self, workers: int) -> Batch | None:
        for is_skill, start in self._handed_out.items():
            if left := (self.plan.skill_games if is_skill else self.plan.games) - start:
                # Batches shrink towards the end, so that the workers finish together.
                size = min(self._sizes[is_skill], max(left // (2 * workers), self._sizes[is_skill] // 8), left)
                if self.plan.keep_rows:
                    size = min(size, _MAX_ROWS_UNDER_WAY // workers // len(self.plan.variants))
                self._handed_out[is_skill] += max(size, 1)
                return Batch(is_skill, start, self._handed_out[is_skill])
        return None

    def _resize(self, batch: Batch, seconds: float, wanted: float) -> None:
        fitting = int(batch.size * wanted / max(seconds, 1e-6))
        self._sizes[batch.is_skill] = max(min(fitting, 8 * batch.size, _MAX_BATCH), 1)

    def _play_again(self, batch: Batch) -> None:
        """A lost batch is split, so that a game which kills its worker is cornered and the others still count."""
        self.lost_batches += 1
        if batch.size > 1:
            del self._unmerged[batch]
            step = -(-batch.size // 8)
            for start in range(batch.start, batch.stop, step):
                part = Batch(batch.is_skill, start, min(start + step, batch.stop))
                self._unmerged[part] = None
                heapq.heappush(self._again, part)
            return
        self._losses[batch] += 1
        if self._losses[batch] < _TRIES:
            heapq.heappush(self._again, batch)
        else:
            self._take(batch, fatal_harvest(self.plan, self._shapes, batch))

    def _take(self, batch: Batch, harvest: Harvest) -> None:
        del self._losses[batch]
        self._unmerged[batch] = harvest
        self.played += batch.size * len(self.plan.variants)

    def _merge(self, batch: Batch) -> None:
        if (harvest := self._unmerged.pop(batch)) is not None:
            self.totals.add(harvest)
            self._on_rows(harvest.rows)

    def _merge_all(self) -> None:
        for batch in sorted(self._unmerged):
            self._merge(batch)
