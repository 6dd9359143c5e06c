"""Shows what `check` found."""

from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.text import Text

from ...engine.program import SheetSummary
from ...engine.wording import counted
from ...lab.check.checker import Finding, Report
from ...shell import command_line
from .problems import ProblemPrinter

_ROWS_NAMED = 12


def show_check_report(console: Console, report: Report, command: Sequence[str]) -> None:
    """`command` is the start of a command that checks the same ruleset."""
    printer = ProblemPrinter(console)
    for sheet in report.sheets:
        console.print("\n".join(_what_was_read(sheet)), soft_wrap=True)
    printer.show_all(finding.problem for finding in report.errors if finding.seed is None)
    for finding in report.errors:
        if finding.seed is not None:
            printer.show(finding.problem)
            console.print(f"  To repeat it: {command_line([*command, *_flags(finding)])}", soft_wrap=True)
    printer.show_all([*report.warnings, *report.untried], label="warning: ")
    if report.errors:
        console.print(Text(counted(len(report.errors), "problem") + " found.", "bold red"))
    else:
        played = f"{counted(report.games, 'random game')} ({counted(report.decisions, 'decision')})"
        found = f"{counted(len(report.warnings), 'warning')}, and no errors" if report.warnings else "No problems"
        style = "bold yellow" if report.warnings else "bold green"
        console.print(Text(f"{found} in {played}, over {counted(report.setups, 'setup')}.", style))


def _what_was_read(sheet: SheetSummary) -> Iterator[str]:
    cards = f"{counted(sheet.cards, 'card')}, {sheet.different:,} different"
    yield f"The deck '{sheet.deck}' has {cards}, from {sheet.file}."
    columns = (
        field if field == heading.lower() else f"{field} ({heading})" for field, heading in sheet.columns.items()
    )
    yield f"  Columns: {', '.join(columns)}"
    if sheet.as_text:
        yield f"  Not fit for a rule to use: {', '.join(sheet.as_text)}"
    rows = [f"{line} ({' '.join(start.split())[:30]})" for line, start in sheet.skipped.items()]
    more = f", and {len(rows) - _ROWS_NAMED:,} more" if len(rows) > _ROWS_NAMED else ""
    yield f"  Rows skipped: {', '.join(rows[:_ROWS_NAMED]) or 'none'}{more}"


def _flags(finding: Finding) -> list[str]:
    assert finding.setup is not None
    options = [word for name, value in finding.setup.options.items() for word in ("--option", f"{name}={value}")]
    return ["--players", str(finding.setup.players), *options, "--seed", str(finding.seed)]
