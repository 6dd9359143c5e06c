"""Workers on this computer, a process each."""

import pickle
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait

from loky import ProcessPoolExecutor

from ....processes import interrupts_held, new_worker
from ..batches import Batch, BatchResult
from ..plan import Plan
from . import worker
from .worker import WorkersError

_FAILED_STARTS = 3
"""For each worker, in a row."""


class Processes:
    """Processes that each have an executor and one batch at a time, so a death loses that batch and nothing else."""

    batch_seconds = 0.2

    def __init__(self, plan: Plan, size: int) -> None:
        self.size = size
        self._plan = pickle.dumps(plan)
        self._idle: list[ProcessPoolExecutor] = []
        self._busy: dict[Future[BatchResult], tuple[ProcessPoolExecutor, Batch | None]] = {}
        """A process that is still loading the game has no batch."""
        self._failed_starts = 0

    @property
    def has_room(self) -> bool:
        return bool(self._idle)

    def submit(self, batch: Batch) -> None:
        executor = self._idle.pop()
        try:
            future = executor.submit(worker.play, self._plan, *batch)
        except BrokenExecutor as error:  # It died while it was idle.
            future = Future()
            future.set_exception(error)
        self._busy[future] = executor, batch

    def collect(self, timeout: float) -> Iterator[tuple[Batch, BatchResult | None]]:
        while len(self._idle) + len(self._busy) < self.size:
            self._start()
        for future in wait(self._busy, timeout, FIRST_COMPLETED).done:
            executor, batch = self._busy.pop(future)
            if has_died := isinstance(future.exception(), BrokenExecutor):
                self._failed_starts += batch is None
            else:
                self._failed_starts = 0
                self._idle.append(executor)
            result = None if has_died else future.result()
            if batch:
                yield batch, result
        if self._failed_starts >= _FAILED_STARTS * self.size:
            raise WorkersError("the worker processes keep dying before they can play")

    def close(self) -> None:
        for executor in [*self._idle, *(executor for executor, _ in self._busy.values())]:
            executor.shutdown(kill_workers=True)

    def _start(self) -> None:
        try:
            executor = new_worker()
            with interrupts_held():
                self._busy[executor.submit(worker.preload, self._plan)] = executor, None
        except OSError as error:
            raise WorkersError(f"cannot start a worker process: {error.strerror}; try fewer --jobs") from None
