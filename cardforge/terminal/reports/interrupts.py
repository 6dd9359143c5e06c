"""Ctrl-C, for commands that have something to keep or to report first."""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager

_PATIENCE_SECONDS = 2


@contextmanager
def noting_interrupts() -> Iterator[list[float]]:
    """Ctrl-C raises nothing meanwhile, so it cannot leave a batch half counted or a file half written.

    One that comes over two seconds after the first does raise, since the first was not heeded.
    """
    interrupts: list[float] = []

    def note(number: int, frame: object) -> None:
        interrupts.append(time.monotonic())
        if interrupts[-1] - interrupts[0] > _PATIENCE_SECONDS:
            raise KeyboardInterrupt

    before = signal.signal(signal.SIGINT, note)
    try:
        yield interrupts
    finally:
        signal.signal(signal.SIGINT, before)
