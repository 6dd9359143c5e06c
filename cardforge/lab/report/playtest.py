"""Runs a simulation for any front end: writes the files that were asked for, and says how it ended."""

from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple

from ...errors import CardforgeError
from ..simulation.csv_rows import CSV_OPENING, columns_of
from ..simulation.plan import Plan
from ..simulation.saved.survey import Survey
from ..simulation.simulation import Progress, simulate
from ..simulation.summary import Summary
from .output_file import OutputFile
from .page import PAGE_OPENING, page_of

_INTERRUPTED = 130


class Outcome(NamedTuple):
    """How a playtest ended. The summary is worth showing even if the workers or a file gave an error."""

    summary: Summary
    error: CardforgeError | None
    exit_status: int


def playtest(plan: Plan | Survey, go_on: Callable[[Progress], bool]) -> Outcome:
    """Plays the plan, telling `go_on` of its progress. It stops early if that is false, or if the CSV file fails."""
    headings = columns_of(plan).headings() if isinstance(plan, Plan) else ""  # Those of saves depend on what is found.
    csv = OutputFile(plan.request.csv, CSV_OPENING, "\ufeff" * plan.request.excel + headings)
    page = OutputFile(plan.request.report, PAGE_OPENING)
    error: CardforgeError | None
    with closing(csv), closing(page):
        if isinstance(plan, Plan):
            summary, error = simulate(plan, csv.write, lambda progress: go_on(progress) and not csv.error)
        else:
            summary, error = plan.run(csv.write, go_on)
        if plan.request.report and (summary.failed or any(variant.finished for variant in summary.variants)):
            page.write(page_of(summary))
    if errors := [*filter(None, [error, csv.error, page.error])]:
        return Outcome(summary, CardforgeError("; ".join(map(str, errors))), 1)
    return Outcome(summary, None, _INTERRUPTED if not summary.complete else 1 if summary.failed else 0)
