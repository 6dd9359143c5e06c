"""Workers on a Dask cluster."""

import logging
import pickle
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from queue import Empty, SimpleQueue
from typing import Any

from ....errors import CardforgeError, SetupError
from ..batches import Batch, BatchResult
from ..plan import Plan
from . import worker
from .worker import WorkersError

CONNECT_SECONDS = 10
PATIENCE_SECONDS = 60
"""How long a cluster may be without workers."""

_RECOUNT_SECONDS = 1


class Connection:
    """To a scheduler, whose workers may come and go."""

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise SetupError(
                "--cluster needs Dask, in the extra 'cluster': pip install -e '.[cluster]' in the clone"
            ) from None
        # Dask logs a traceback for each failure that it also raises.
        for name in ("distributed", "distributed.client", "tornado.application"):
            logging.getLogger(name).setLevel(logging.CRITICAL + 1)
        self.killed_worker: type[Exception] = distributed.KilledWorker
        self._address = address
        self._version = version("cardforge")
        self._workers_seen_at = time.monotonic()
        with self.talking("cannot reach"):
            self._client: Any = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]

    def submit(self, job: Callable[..., object], *arguments: object) -> Any:
        """Gives Dask's future."""
        with self.talking("lost"):
            return self._client.submit(_on_worker, self._version, job, *arguments, pure=False)

    def threads(self) -> int:
        """Of all the workers. It is an error to have had none for long."""
        with self.talking("lost"):
            threads = int(sum(self._client.nthreads().values()))
        if threads:
            self._workers_seen_at = time.monotonic()
        elif time.monotonic() - self._workers_seen_at > PATIENCE_SECONDS:
            raise WorkersError(f"the cluster at {self._address} has had no workers for {PATIENCE_SECONDS} seconds")
        return threads

    def close(self) -> None:
        with suppress(Exception):
            self._client.close(timeout=CONNECT_SECONDS)

    @contextmanager
    def talking(self, what: str) -> Iterator[None]:
        try:
            yield
        except CardforgeError:
            raise
        except Exception as error:
            reason = (str(error) or type(error).__name__).splitlines()[0]
            if isinstance(error, ImportError) or "deserializ" in reason:
                reason += " (its scheduler and workers need the same Cardforge, Dask and Python as this computer)"
            raise WorkersError(f"{what} the cluster at {self._address}: {reason}") from None


class Cluster:
    """Plays a simulation's batches there."""

    batch_seconds = 0.5

    def __init__(self, plan: Plan, address: str) -> None:
        self.size = 0
        self._connection = Connection(address)
        self._plan = pickle.dumps(plan)
        self._busy: dict[Any, Batch] = {}
        self._done: SimpleQueue[Any] = SimpleQueue()
        self._counted_at = float("-inf")

    @property
    def has_room(self) -> bool:
        return len(self._busy) < self.size

    def submit(self, batch: Batch) -> None:
        future = self._connection.submit(worker.play, self._plan, *batch)
        self._busy[future] = batch
        future.add_done_callback(self._done.put)

    def collect(self, timeout: float) -> list[tuple[Batch, BatchResult | None]]:
        if time.monotonic() - self._counted_at > _RECOUNT_SECONDS:
            # A second batch for each thread keeps it busy while the first travels back.
            self.size, self._counted_at = 2 * self._connection.threads() or self.size, time.monotonic()
        try:
            future = self._done.get(timeout=timeout)
        except Empty:
            return []
        with self._connection.talking("a task failed on"):
            try:
                result = future.result(timeout=CONNECT_SECONDS)
            except (self._connection.killed_worker, TimeoutError):  # A result goes with the worker that holds it.
                result = None
        return [(self._busy.pop(future), result)]

    def close(self) -> None:
        self._connection.close()


def _on_worker(sender_version: str, job: Callable[..., object], *arguments: object) -> object:
    if (own := version("cardforge")) != sender_version:
        raise WorkersError(f"a worker could not load the game: it has Cardforge {own}, and this is {sender_version}")
    return job(*arguments)
