"""Runs scenario files and reports as it goes."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.text import Text

from ...errors import CardforgeError
from ...lab.scenarios.runner import ScenarioRunner


def report_scenarios(console: Console, files: Sequence[Path], plugins: Sequence[Path]) -> bool:
    """Whether they all passed."""
    passed = failed = 0
    reported: set[str] = set()

    def report_failure(title: object, error: CardforgeError) -> None:
        nonlocal failed
        failed += 1
        console.print(Text.assemble(("FAILED ", "bold red"), str(title)), soft_wrap=True)
        if str(error) not in reported:
            reported.add(str(error))
            console.print(f"{error}\n", soft_wrap=True)

    for file in files:
        try:
            runner = ScenarioRunner(file, plugins)
        except CardforgeError as error:
            report_failure(file, error)
            continue
        for scenario in runner.scenarios:
            try:
                runner.run(scenario)
                passed += 1
            except CardforgeError as error:
                report_failure(scenario.name, error)
    console.print(Text(f"{passed} passed, {failed} failed", "bold red" if failed else "bold green"))
    return not failed
