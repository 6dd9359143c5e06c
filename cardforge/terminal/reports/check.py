"""Shows what `check` found."""

import shlex
from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from ...engine.wording import counted
from ...lab.check.checker import Finding, Report
from .problems import ProblemPrinter


def show_check_report(console: Console, report: Report, command: Sequence[str]) -> None:
    """`command` is the start of a command that checks the same ruleset."""
    printer = ProblemPrinter(console)
    printer.show_all(finding.problem for finding in report.errors if finding.seed is None)
    for finding in report.errors:
        if finding.seed is not None:
            printer.show(finding.problem)
            console.print(f"  To repeat it: {shlex.join([*command, *_flags(finding)])}", soft_wrap=True)
    for warning in (*report.warnings, *report.untried):
        printer.show(warning, label="warning: ")
    if report.errors:
        console.print(Text(counted(len(report.errors), "problem") + " found.", "bold red"))
    else:
        played = f"{counted(report.games, 'random game')} ({counted(report.decisions, 'decision')})"
        found = f"{counted(len(report.warnings), 'warning')}, and no errors" if report.warnings else "No problems"
        style = "bold yellow" if report.warnings else "bold green"
        console.print(Text(f"{found} in {played}, over {counted(report.setups, 'setup')}.", style))


def _flags(finding: Finding) -> list[str]:
    assert finding.setup is not None
    options = [word for name, value in finding.setup.options.items() for word in ("--option", f"{name}={value}")]
    return ["--players", str(finding.setup.players), *options, "--seed", str(finding.seed)]
