"""For commands that take long: a progress bar, and a Ctrl-C that lets them keep or report what they have."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.table import Column

from ..console import open_console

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


@contextmanager
def progress_bar() -> Iterator[Callable[[float, str], None]]:
    """Gives a way to show the share that is done, and what is being done."""
    from rich import progress as bars  # `simulate` with no terminal does without this import.

    console = open_console(stderr=True)
    words = bars.TextColumn("{task.description}", markup=False, table_column=Column(no_wrap=True, ratio=1))
    columns = bars.BarColumn(10), bars.TaskProgressColumn(), words
    with bars.Progress(
        *columns, console=console, transient=True, expand=True, disable=not console.is_interactive
    ) as bar:
        task = bar.add_task("looking at the game; Ctrl-C ends early and keeps what there is", total=1)
        yield lambda done, doing: bar.update(task, completed=min(done, 0.99), description=doing)
