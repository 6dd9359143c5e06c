"""Runs a round of jobs, one in each process."""

import os
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import BrokenExecutor
from typing import Any, Protocol, Self, TypeVar

from loky import ProcessPoolExecutor

from ...errors import CardforgeError, PluginError
from ...plugins.failures import describe_failure
from ...processes import interrupts_held, new_worker

_T = TypeVar("_T")


class Pool(Protocol):
    size: int

    def run(self, job: Callable[..., _T], arguments: Iterable[Sequence[Any]]) -> list[_T]:
        """The job's result for each set of arguments, in their order."""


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
                    futures.append(self._workers[number % self.size].submit(guarded, job, *own))
            return [future.result() for future in futures]
        except BrokenExecutor:
            raise CardforgeError("a worker process died; a plugin may have ended it, or used up the memory") from None
        except OSError as error:
            raise CardforgeError(f"cannot start a worker process: {error.strerror}; try fewer --jobs") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._workers:
            worker.shutdown(kill_workers=True)


def guarded(job: Callable[..., _T], *arguments: object) -> _T:
    try:
        return job(*arguments)
    except SystemExit as error:
        raise PluginError(describe_failure(error)) from None
