"""Runs a round of jobs, one in each process of this computer or of a cluster."""

import os
import pickle
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack
from typing import Any, Protocol, TypeVar

from loky import ProcessPoolExecutor

from ...errors import CardforgeError, PluginError
from ...plugins.failures import describe_failure
from ...processes import interrupts_held, new_worker
from ..simulation.workers.cluster import Connection
from ..simulation.workers.worker import loading

_POLL_SECONDS = 0.05

_T = TypeVar("_T")


class Pool(Protocol):
    size: int

    def run(self, job: Callable[..., _T], arguments: Iterable[Sequence[Any]]) -> list[_T]:
        """The job's result for each set of arguments, in their order."""

    def close(self) -> None: ...


class LocalPool:
    def __init__(self, size: int) -> None:
        self.size = size
        self._workers: list[ProcessPoolExecutor] = []
        # Each process has a core to itself, so NumPy's own threads would only get in the way.
        os.environ.update(dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"))

    def run(self, job: Callable[..., _T], arguments: Iterable[Sequence[Any]]) -> list[_T]:
        try:
            futures = []
            for number, own in enumerate(arguments):
                if len(self._workers) <= number < self.size:
                    self._workers.append(new_worker())
                with interrupts_held():
                    futures.append(self._workers[number % self.size].submit(_guarded, job, *own))
            return [future.result() for future in futures]
        except BrokenExecutor:
            raise CardforgeError("a worker process died; a plugin may have ended it, or used up the memory") from None
        except OSError as error:
            raise CardforgeError(f"cannot start a worker process: {error.strerror}; try fewer --jobs") from None

    def close(self) -> None:
        for worker in self._workers:
            worker.shutdown(kill_workers=True)


class ClusterPool:
    """Workers on a Dask cluster.

    It is as large as the cluster is at the start. Dask runs a lost worker's job again on another.
    """

    def __init__(self, address: str) -> None:
        self._connection = Connection(address)
        with ExitStack() as unless_ready:
            unless_ready.callback(self.close)
            while not (threads := self._connection.threads()):
                time.sleep(_POLL_SECONDS)
            unless_ready.pop_all()
        self.size = threads

    def run(self, job: Callable[..., _T], arguments: Iterable[Sequence[Any]]) -> list[_T]:
        connection, results = self._connection, []
        for future in [connection.submit(_unpickled, pickle.dumps((job, *own))) for own in arguments]:
            while not future.done():
                connection.threads()
                time.sleep(_POLL_SECONDS)
            with connection.talking("a task failed on"):
                results.append(future.result())
        return results

    def close(self) -> None:
        self._connection.close()


def _unpickled(job: bytes) -> object:
    with loading:
        loaded = pickle.loads(job)
    return _guarded(*loaded)


def _guarded(job: Callable[..., _T], *arguments: object) -> _T:
    try:
        return job(*arguments)
    except SystemExit as error:
        raise PluginError(describe_failure(error)) from None
