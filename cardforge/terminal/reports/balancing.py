"""Runs a study of balance with a progress bar and Ctrl-C, and prints what it found."""

import json
import sys
from contextlib import closing, redirect_stdout
from pathlib import Path

from loky import cpu_count
from rich.text import Text

from ...game import Game
from ...lab.balance.findings import findings_of
from ...lab.balance.report import introduction, page_for, sections_of, warnings_of
from ...lab.balance.study import Study
from ...lab.report.output_file import OutputFile
from ...lab.report.page import PAGE_OPENING
from ...lab.training.pool import ClusterPool, LocalPool, Pool
from ..console import open_console
from .progress import noting_interrupts, progress_bar
from .sections import show_section


def balance_in_terminal(
    game: Game, seconds: float, seed: int, workers: int | str | None, as_json: bool, report: Path | None
) -> bool:
    """`workers` is a number of processes, or a cluster's address. It gives False if it was cut short."""
    page = OutputFile(report, PAGE_OPENING)
    pool: Pool = ClusterPool(workers) if isinstance(workers, str) else LocalPool(workers or cpu_count())
    with noting_interrupts() as interrupts, closing(pool), redirect_stdout(sys.stderr), progress_bar() as show:

        def go_on(done: float, doing: str) -> bool:
            show(done, doing)
            return not interrupts

        findings = findings_of(game, Study(game, pool, seconds, seed, go_on).run())
    with closing(page):
        page.write(page_for(findings) if report else "")
    if as_json:
        print(json.dumps(findings.to_dict(), indent=2))
    else:
        (console := open_console()).print(Text(f"{findings.title}: balance", "bold"))
        for warning in warnings_of(findings):
            console.print(Text(warning, "bold red"))
        for section in sections_of(findings):
            show_section(console, section)
        console.print(Text(f"\n{' '.join(introduction(findings))}", "dim"))
    if page.error:
        raise page.error
    return findings.complete
