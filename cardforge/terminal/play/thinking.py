"""Says that a bot is thinking, but only once it has taken long enough to notice."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.text import Text

_NOTICEABLE_SECONDS = 0.25
_ERASE_LINE = "\r\x1b[K"


@contextmanager
def thinking(console: Console, who: str, catch_up: Callable[[], None]) -> Iterator[None]:
    """`catch_up` prints what has happened meanwhile, so that there is something to watch."""
    is_shown = threading.Event()

    def show() -> None:
        catch_up()
        console.print(Text(f"{who} is thinking...", "dim"), end="")
        is_shown.set()

    timer = threading.Timer(_NOTICEABLE_SECONDS, show)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
        if is_shown.is_set():
            console.file.write(_ERASE_LINE)
            console.file.flush()
