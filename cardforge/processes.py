"""Worker processes that Ctrl-C does not reach, and that end when this one does."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from loky import ProcessPoolExecutor

_COLLECT_AFTER = 100_000
"""New objects between garbage collections. At Python's usual rate, long games slow down by half again."""


def new_worker() -> ProcessPoolExecutor:
    """An executor of one process, so that a death loses one job. Submit its first job with `interrupts_held`."""
    # If this process is killed, Python's resource tracker clears up after it, and need not say so.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    return ProcessPoolExecutor(1, context=multiprocessing.get_context("spawn"), initializer=_prepare)


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Blocks Ctrl-C. A child inherits that, so it cannot be interrupted while it is still importing."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare() -> None:
    gc.set_threshold(_COLLECT_AFTER)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    os.environ.setdefault("PYTHONFAULTHANDLER", "")  # Or loky prints a traceback for each crash of the process.
    os.dup2(2, 1)  # What a plugin prints must stay out of the JSON.
    sys.stdout = sys.stderr


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
