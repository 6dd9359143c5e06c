"""Runs a simulation with a progress bar and Ctrl-C, and puts its results where they were asked for."""

from __future__ import annotations

import json
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple, TextIO

import attrs
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from ..errors import CardforgeError
from ..lab.simulation.simulation import Simulation
from .console import open_console
from .simulation_page import page_of
from .simulation_report import show_simulation

INTERRUPTED = 130

_REFRESH_SECONDS = 0.2
_PATIENCE_SECONDS = 2


class Outputs(NamedTuple):
    as_json: bool
    csv: Path | None
    report: Path | None


def simulate_in_terminal(simulation: Simulation, jobs: int | None, cluster: str | None, outputs: Outputs) -> int:
    """Returns the exit status."""
    if outputs.report:
        _check_writable(outputs.report)
    with _noting_interrupts() as interrupts:
        with ExitStack() as stack:
            csv = stack.enter_context(_writing(outputs.csv)) if outputs.csv else None
            show_progress = stack.enter_context(_progress_bar(simulation))

            def go_on(played: int) -> bool:
                show_progress(played)
                return not interrupts

            summary, trouble = simulation.run(jobs, cluster, csv, go_on)
        try:
            if outputs.report:
                with _writing(outputs.report) as file:
                    file.write(page_of(summary))
        finally:
            if outputs.as_json:
                print(json.dumps(attrs.asdict(summary), indent=2), flush=True)
            else:
                show_simulation(open_console(), summary)
    if trouble:
        raise trouble
    return INTERRUPTED if not summary.complete else 1 if summary.failed else 0


@contextmanager
def _noting_interrupts() -> Iterator[list[float]]:
    """Ctrl-C raises nothing meanwhile, so it cannot leave a batch half counted or a file half written."""
    interrupts: list[float] = []

    def note(number: int, frame: object) -> None:
        interrupts.append(time.monotonic())
        if interrupts[-1] - interrupts[0] > _PATIENCE_SECONDS:  # The first was not heeded: a cluster may be stuck.
            raise KeyboardInterrupt

    before = signal.signal(signal.SIGINT, note)
    try:
        yield interrupts
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def _progress_bar(simulation: Simulation) -> Iterator[Callable[[int], None]]:
    console, plan = open_console(stderr=True), simulation.plan
    if not console.is_interactive:
        yield lambda played: None
        return
    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=console, transient=True, auto_refresh=False) as progress:
        ordinary, shown_at = plan.games * len(plan.variants), 0.0
        games = progress.add_task("Games", total=ordinary)
        skill = progress.add_task("Skill test", total=plan.total - ordinary, visible=plan.skill is not None)

        def show(played: int) -> None:
            nonlocal shown_at
            if time.monotonic() - shown_at >= _REFRESH_SECONDS:
                shown_at = time.monotonic()
                progress.update(games, completed=min(played, ordinary))
                progress.update(skill, completed=max(played - ordinary, 0), refresh=True)

        yield show


def _check_writable(path: Path) -> None:
    """Finds out before the games are played, and leaves an earlier report alone until there is a new one."""
    with _naming(path):
        is_new = not (path.exists() or path.is_symlink())
        if is_new or path.is_file():
            path.open("a").close()
        if is_new:
            path.unlink()


@contextmanager
def _writing(path: Path) -> Iterator[TextIO]:
    with _naming(path), path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        yield file


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CardforgeError(f"cannot write {path}: {error.strerror}") from None
