"""Hands batches to workers, and merges what comes back in the order of the games."""

from collections import Counter, deque
from collections.abc import Callable, Iterable
from typing import Protocol

from .batches import Batch, BatchResult, play_batch
from .plan import Plan
from .playing import Failure
from .tallies import Tally

MAX_CAUSES = 10

_POLL_SECONDS = 0.1
_MAX_BATCH = 2000
_MAX_ROWS_UNDER_WAY = 4000
_BATCHES_AHEAD = 8
"""For each worker. It bounds the results that wait in memory behind a slow batch."""
_TRIES = 3


class Workers(Protocol):
    """This computer's processes, or a cluster."""

    size: int
    """How many batches can be under way at once."""
    batch_seconds: float
    """How long a batch should take, to be worth sending."""

    @property
    def has_room(self) -> bool: ...

    def submit(self, batch: Batch) -> None: ...

    def collect(self, timeout: float) -> Iterable[tuple[Batch, BatchResult | None]]:
        """The batches that have ended; with None where the worker died."""


class Run:
    """The games of a plan that are under way, and the totals of those that have been played."""

    def __init__(self, plan: Plan, workers: Workers, write_csv: Callable[[str], None]) -> None:
        self.plan = plan
        self.tallies = [Tally() for _ in plan.variants]
        self.failures: dict[str, Failure] = {}
        """By cause, for the first few causes."""
        self.played = self.failed = self.lost_batches = 0
        self._workers = workers
        self._write_csv = write_csv
        self._handed_out = {False: 0, True: 0}
        self._batch_sizes = {False: 1, True: 1}
        """Both are by whether the games are the skill test's."""
        self._unmerged: dict[Batch, BatchResult | None] = {}
        self._retries: deque[Batch] = deque()
        self._losses: Counter[Batch] = Counter()

    def play(self, games: int, skill_games: int, go_on: Callable[[], bool]) -> None:
        """Plays on up to so many games, or until `go_on` is false. Whatever happens, each that came back is counted."""
        wanted = {False: games, True: skill_games}
        try:
            while self.played < (games + skill_games) * len(self.tallies) and go_on():
                self._hand_out(wanted)
                for batch, result in self._workers.collect(_POLL_SECONDS):
                    if result is None:
                        self._retry(batch)
                    else:
                        self._take(batch, result)
                self._hand_out(wanted)
                while self._unmerged and self._unmerged[first := min(self._unmerged)]:
                    self._merge(first)
        finally:
            for batch in sorted(self._unmerged):
                self._merge(batch)

    def _hand_out(self, wanted: dict[bool, int]) -> None:
        while self._workers.has_room and (batch := self._retries.popleft() if self._retries else self._next(wanted)):
            self._unmerged[batch] = None
            self._workers.submit(batch)

    def _next(self, wanted: dict[bool, int]) -> Batch | None:
        workers, is_skill = self._workers.size, self._handed_out[False] == wanted[False]
        start, usual = self._handed_out[is_skill], self._batch_sizes[is_skill]
        if not (left := wanted[is_skill] - start) or len(self._unmerged) >= _BATCHES_AHEAD * workers:
            return None
        # Batches shrink towards the end, so that the workers finish together.
        size = min(usual, max(left // (2 * workers), usual // 8), left)
        if self.plan.request.csv:
            size = min(size, _MAX_ROWS_UNDER_WAY // workers // len(self.tallies))
        self._handed_out[is_skill] += max(size, 1)
        return Batch(is_skill, start, self._handed_out[is_skill])

    def _retry(self, batch: Batch) -> None:
        """Splits a lost batch, so that a game which kills its worker is cornered and the others still count."""
        self.lost_batches += 1
        if len(batch.numbers) == 1:
            self._losses[batch] += 1
        if self._losses[batch] == _TRIES:
            self._take(batch, play_batch(self.plan, batch, is_fatal=True))
            return
        del self._unmerged[batch]
        step = -(-len(batch.numbers) // 8)
        for start in batch.numbers[::step]:
            part = Batch(batch.is_skill, start, min(start + step, batch.stop))
            self._unmerged[part] = None
            self._retries.append(part)

    def _take(self, batch: Batch, result: BatchResult) -> None:
        del self._losses[batch]
        self._unmerged[batch], size = result, len(batch.numbers)
        self.played += size * len(self.tallies)
        fitting = int(size * self._workers.batch_seconds / max(result.seconds, 1e-6))
        self._batch_sizes[batch.is_skill] = max(min(fitting, 8 * size, _MAX_BATCH), 1)

    def _merge(self, batch: Batch) -> None:
        if (result := self._unmerged.pop(batch)) is None:
            return
        for tally, more in zip(self.tallies, result.tallies, strict=True):
            tally.update(more)
        self.failed += len(result.failures)
        for failure in result.failures:
            if failure.cause in self.failures:
                self.failures[failure.cause].count += 1
            elif len(self.failures) < MAX_CAUSES:
                self.failures[failure.cause] = failure
        self._write_csv(result.csv)
