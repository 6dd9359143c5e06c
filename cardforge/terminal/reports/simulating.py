"""Runs a simulation with a progress bar and Ctrl-C, and prints what it found."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout

from rich.console import Console
from rich.text import Text

from ...lab.report.chapters import chapters_of, failure_title, introduction, warnings_of
from ...lab.report.playtest import Outcome, playtest
from ...lab.simulation.plan import Plan
from ...lab.simulation.saved.survey import Survey
from ...lab.simulation.simulation import Progress
from ...lab.simulation.summary import Summary
from ..console import open_console
from .progress import noting_interrupts
from .sections import show_section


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
            _show_summary(open_console(), outcome.summary)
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


def _show_summary(console: Console, summary: Summary) -> None:
    console.print(Text(summary.title, "bold"))
    console.print(Text(" ".join(introduction(summary))))
    for title, sections, is_folded in chapters_of(summary):
        if is_folded:
            continue
        if title:
            console.print()
            console.rule(Text(title, "bold"), characters="=", align="left", style="none")
        for section in sections:
            show_section(console, section)
    console.print()
    for failure in summary.failures:
        console.print(Text.assemble((f"{failure_title(failure)}: ", "bold red"), failure.message), soft_wrap=True)
        console.print(Text(f"  To repeat it: {failure.command}"), soft_wrap=True)
    for warning in warnings_of(summary):
        console.print(Text(warning, "bold red"))
    console.print(Text(f"Took {summary.timing.seconds:,.1f} s.", "dim"))
