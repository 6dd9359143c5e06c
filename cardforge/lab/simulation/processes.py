"""Workers on this computer, a process each."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from ...errors import CardforgeError
from .batches import BatchPlayer, Harvest
from .plan import Batch, Plan
from .run import WorkersError

_FAILED_STARTS = 3
"""For each worker, in a row."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Processes:
    """Each worker has a pipe of its own and one batch at a time, so a death loses that batch and nothing else."""

    batch_seconds = 0.2

    def __init__(self, plan: Plan, size: int) -> None:
        self.size = size
        self._plan = plan
        self._processes: dict[Connection, BaseProcess] = {}
        self._unbriefed: set[Connection] = set()
        self._idle: list[Connection] = []
        self._busy: dict[Connection, Batch] = {}
        self._failed_starts = 0

    @property
    def has_room(self) -> bool:
        return bool(self._idle)

    def submit(self, batch: Batch) -> None:
        pipe = self._idle.pop()
        self._busy[pipe] = batch
        with suppress(OSError):  # `collect` finds the dead worker.
            pipe.send(batch)

    def collect(self, timeout: float) -> list[tuple[Batch, Harvest | None]]:
        while len(self._processes) < self.size:
            self._start()
        ready = wait(list(self._processes), timeout)
        ended = []
        for pipe in [pipe for pipe in self._processes if pipe in ready]:
            batch = self._busy.pop(pipe, None)
            harvest = self._hear(pipe, was_busy=batch is not None)
            if batch is not None:
                ended.append((batch, harvest))
        return ended

    def close(self) -> None:
        for pipe in list(self._processes):
            self._end(pipe)

    def _hear(self, pipe: Connection, was_busy: bool) -> Harvest | None:
        try:
            message: Harvest | str | None = pipe.recv()
            if pipe in self._unbriefed:
                self._unbriefed.remove(pipe)
                pipe.send(self._plan)
                return None
        except (EOFError, OSError):
            self._end(pipe)
            self._failed_starts += not was_busy
            if self._failed_starts >= _FAILED_STARTS * self.size:
                raise WorkersError("the worker processes keep dying before they can play") from None
            return None
        if isinstance(message, str):
            raise WorkersError(f"a worker could not load the game: {message}")
        self._failed_starts = 0
        self._idle.append(pipe)
        return message

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        try:
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs, gc.get_threshold()[0]))
            with theirs, _interrupts_held():
                process.start()
        except OSError as error:
            raise WorkersError(f"cannot start a worker process: {error.strerror}; try fewer --jobs") from None
        self._processes[ours] = process
        self._unbriefed.add(ours)

    def _end(self, pipe: Connection) -> None:
        process = self._processes.pop(pipe)
        process.kill()
        process.join()
        pipe.close()
        self._unbriefed.discard(pipe)
        self._idle = [other for other in self._idle if other is not pipe]


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A child inherits the mask, so Ctrl-C cannot reach it while it is still importing."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Starting the tracker would clear the mask.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: Connection, collect_after: int) -> None:
    gc.set_threshold(collect_after)  # As the command does. At Python's usual rate, long games slow down by half again.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    os.dup2(2, 1)  # What a plugin prints must stay out of the JSON.
    sys.stdout = sys.stderr
    with suppress(EOFError, ConnectionError):
        # The plan is asked for: as an argument of the process, a large one could block the parent for good.
        pipe.send(None)
        try:
            player = BatchPlayer(pipe.recv())
        except CardforgeError as error:
            pipe.send(str(error))
            return
        pipe.send(None)
        while True:
            pipe.send(player.play(pipe.recv()))


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
