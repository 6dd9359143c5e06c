"""Shows each step of the rules as it runs."""

from __future__ import annotations

from pathlib import Path

from rich.console import Console
from rich.text import Text

from ...engine.position import Position
from ...engine.program import OnStep, TracedStep
from ..reports.problems import ProblemPrinter


def step_printer(console: Console) -> OnStep:
    source_line = ProblemPrinter(console).source_line

    def show(position: Position, traced: TracedStep, _: object) -> None:
        location, remark = traced.location, traced.remark
        if position.is_sample:  # A bot is thinking.
            return
        step = (source_line(location.file, location.line) or "").strip().removeprefix("- ")
        line = f"{Path(location.file).name}:{location.line}: {step}" + (f"   [{remark}]" if remark else "")
        console.print(Text(line, "dim"), soft_wrap=True)

    return show
