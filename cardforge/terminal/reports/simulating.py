"""Runs a simulation with a progress bar and Ctrl-C, and puts its results where they were asked for."""

from __future__ import annotations

import json
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import attrs
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Column

from ...errors import CardforgeError
from ...lab.report.files import OutputFile
from ...lab.report.page import PAGE_OPENING, page_of
from ...lab.simulation.sheet import SHEET_OPENING
from ...lab.simulation.simulation import Simulation, Standing
from ..console import open_console
from .simulation import show_simulation

INTERRUPTED = 130

_REFRESH_SECONDS = 0.2
_PATIENCE_SECONDS = 2


class Outputs(NamedTuple):
    as_json: bool
    csv: Path | None
    report: Path | None


def simulate_in_terminal(simulation: Simulation, jobs: int | None, cluster: str | None, outputs: Outputs) -> int:
    """Returns the exit status."""
    csv = OutputFile(outputs.csv, SHEET_OPENING) if outputs.csv else None
    report = OutputFile(outputs.report, PAGE_OPENING) if outputs.report else None
    with _noting_interrupts() as interrupts:
        try:
            with _progress_bar() as show_progress:

                def go_on(standing: Standing) -> bool:
                    show_progress(standing)
                    return not interrupts and not (csv and csv.trouble)

                summary, lost_workers = simulation.run(jobs, cluster, csv, go_on)
        finally:
            if csv:
                csv.close()
        if report and (summary.failed or any(variant.finished for variant in summary.variants)):
            report.write(page_of(summary))
            report.close()
        if outputs.as_json:
            print(json.dumps(attrs.asdict(summary), indent=2), flush=True)
        else:
            show_simulation(open_console(), summary)
    if troubles := [*filter(None, [lost_workers, *(file.trouble for file in (csv, report) if file)])]:
        raise CardforgeError("; ".join(map(str, troubles)))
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
def _progress_bar() -> Iterator[Callable[[Standing], None]]:
    console = open_console(stderr=True)
    if not console.is_interactive:
        yield lambda standing: None
        return
    counts, time_left = MofNCompleteColumn(table_column=Column(no_wrap=True)), TimeRemainingColumn()
    columns = ("{task.description}", BarColumn(20), counts, time_left, TextColumn("{task.fields[note]}", "yellow"))
    with Progress(*columns, console=console, transient=True, auto_refresh=False) as progress:
        games = progress.add_task("Games", visible=False, note="")
        skill = progress.add_task("Skill test", visible=False, note="")
        shown_at = float("-inf")

        def show(standing: Standing) -> None:
            nonlocal shown_at
            if time.monotonic() - shown_at >= _REFRESH_SECONDS:
                shown_at = time.monotonic()
                played, failed, ordinary, skilled = standing
                note = f"{failed:,} failed" if failed else "Ctrl-C ends early"
                progress.update(games, completed=min(played, ordinary), total=ordinary, visible=True, note=note)
                progress.update(skill, completed=max(played - ordinary, 0), total=skilled, visible=skilled > 0)
                progress.refresh()

        yield show
