"""Runs a simulation with a progress bar and Ctrl-C, and prints what it found."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout

from ...lab.report.playtest import Outcome, playtest
from ...lab.simulation.plan import Plan
from ...lab.simulation.saved.survey import Survey
from ...lab.simulation.simulation import Progress
from ..console import open_console
from .interrupts import noting_interrupts
from .simulation import show_simulation


def simulate_in_terminal(plan: Plan | Survey, as_json: bool) -> Outcome:
    with noting_interrupts() as interrupts:
        # Saves are played again in this process, and what a plugin prints then must stay out of the JSON.
        with _progress_bar() as show, redirect_stdout(sys.stderr):

            def go_on(progress: Progress) -> bool:
                show(progress)
                return not interrupts

            outcome = playtest(plan, go_on)
        if as_json:
            print(json.dumps(outcome.summary.to_dict(), indent=2), flush=True)
        else:
            show_simulation(open_console(), outcome.summary)
    return outcome


@contextmanager
def _progress_bar() -> Iterator[Callable[[Progress], None]]:
    console = open_console(stderr=True)
    if not console.is_interactive:
        yield lambda progress: None
        return
    from rich import progress as bars
    from rich.table import Column

    counts = bars.MofNCompleteColumn(table_column=Column(no_wrap=True))
    notes = bars.TextColumn("{task.fields[note]}", "yellow")
    columns = ("{task.description}", bars.BarColumn(20), counts, bars.TimeRemainingColumn(), notes)
    with bars.Progress(*columns, console=console, transient=True, refresh_per_second=5) as display:
        games = display.add_task("Games", visible=False, note="")
        skill = display.add_task("Skill test", visible=False, note="")

        def show(progress: Progress) -> None:
            played, failed, ordinary, skilled = progress
            note = f"{failed:,} failed" if failed else "Ctrl-C ends early"
            display.update(games, completed=min(played, ordinary), total=ordinary, visible=True, note=note)
            display.update(skill, completed=max(played - ordinary, 0), total=skilled, visible=skilled > 0)

        yield show
