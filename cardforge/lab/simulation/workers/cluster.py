"""Workers on a Dask cluster."""

import logging
import pickle
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from queue import Empty, SimpleQueue
from typing import Any

from ....errors import SetupError
from ..batches import Batch, BatchResult
from ..plan import Plan
from . import worker
from .worker import WorkersError

CONNECT_SECONDS = 10
PATIENCE_SECONDS = 60
"""How long a cluster may be without workers."""

_RECOUNT_SECONDS = 1


class Cluster:
    """A connection to a scheduler, whose workers may come and go."""

    batch_seconds = 0.5

    def __init__(self, plan: Plan, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise SetupError("--cluster needs Dask; install Cardforge with its extra 'cluster'") from None
        # Dask logs a traceback for each failure that it also raises.
        for name in ("distributed", "distributed.client", "tornado.application"):
            logging.getLogger(name).setLevel(logging.CRITICAL + 1)
        self.size = 0
        self._address = address
        self._plan = pickle.dumps(plan)
        self._version = version("cardforge")
        self._killed_worker: type[Exception] = distributed.KilledWorker
        self._busy: dict[Any, Batch] = {}
        self._done: SimpleQueue[Any] = SimpleQueue()
        self._counted_at = float("-inf")
        self._workers_seen_at = time.monotonic()
        with self._talking("cannot reach"):
            self._client: Any = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]

    @property
    def has_room(self) -> bool:
        return len(self._busy) < self.size

    def submit(self, batch: Batch) -> None:
        with self._talking("lost"):
            future = self._client.submit(_play_on_worker, self._version, self._plan, *batch, pure=False)
        self._busy[future] = batch
        future.add_done_callback(self._done.put)

    def collect(self, timeout: float) -> list[tuple[Batch, BatchResult | None]]:
        if time.monotonic() - self._counted_at > _RECOUNT_SECONDS:
            self._count_workers()
        try:
            future = self._done.get(timeout=timeout)
        except Empty:
            return []
        with self._talking("a task failed on"):
            try:
                result = future.result(timeout=CONNECT_SECONDS)
            except (self._killed_worker, TimeoutError):  # A result goes with the worker that holds it.
                result = None
        return [(self._busy.pop(future), result)]

    def close(self) -> None:
        with suppress(Exception):
            self._client.close(timeout=CONNECT_SECONDS)

    def _count_workers(self) -> None:
        with self._talking("lost"):
            threads = sum(self._client.nthreads().values())
        self._counted_at = time.monotonic()
        if threads:
            # A second batch for each thread keeps it busy while the first travels back.
            self.size, self._workers_seen_at = 2 * threads, self._counted_at
        elif self._counted_at - self._workers_seen_at > PATIENCE_SECONDS:
            raise WorkersError(f"the cluster at {self._address} has had no workers for {PATIENCE_SECONDS} seconds")

    @contextmanager
    def _talking(self, what: str) -> Iterator[None]:
        try:
            yield
        except WorkersError:
            raise
        except Exception as error:
            reason = (str(error) or type(error).__name__).splitlines()[0]
            if isinstance(error, ImportError) or "deserializ" in reason:
                reason += " (its scheduler and workers need the same Cardforge, Dask and Python as this computer)"
            raise WorkersError(f"{what} the cluster at {self._address}: {reason}") from None


def _play_on_worker(sender_version: str, plan: bytes, is_skill: bool, start: int, stop: int) -> BatchResult:
    if (own := version("cardforge")) != sender_version:
        raise WorkersError(f"a worker could not load the game: it has Cardforge {own}, and this is {sender_version}")
    return worker.play(plan, is_skill, start, stop)
