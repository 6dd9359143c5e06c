"""Runs a simulation for any front end: writes the files that were asked for, and says how it ended."""

from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple, TextIO

from ...errors import CardforgeError, SetupError
from ..simulation.csv_rows import CSV_OPENING, columns_of
from ..simulation.plan import Plan
from ..simulation.saved.survey import Survey
from ..simulation.simulation import Progress, simulate
from ..simulation.summary import Summary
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
    csv = _OutputFile(plan.request.csv, CSV_OPENING, "\ufeff" * plan.request.excel + headings)
    page = _OutputFile(plan.request.report, PAGE_OPENING)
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


class _OutputFile:
    """A file that is checked at once, and left alone until there is something to write. With no path, it does nothing.

    It replaces only a file with the same `opening`, so that a slip cannot destroy a ruleset or its card list.
    A later failure is kept in `error` and not raised, so that the figures are still shown.
    """

    def __init__(self, path: Path | None, opening: str, heading: str = "") -> None:
        self.error: CardforgeError | None = None
        self._path = path
        self._heading = heading
        self._file: TextIO | None = None
        with self._keeping_errors():
            if path:
                _check_replaceable(path, opening.encode())
        if self.error:
            raise self.error

    def write(self, text: str) -> None:
        if self._path and not self.error:
            with self._keeping_errors():
                if not self._file:
                    self._file = self._path.open("w", encoding="utf-8", errors="replace", newline="")
                    self._file.write(self._heading)
                self._file.write(text)

    def close(self) -> None:
        if self._file:
            with self._keeping_errors():
                self._file.close()

    @contextmanager
    def _keeping_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.error = self.error or CardforgeError(f"cannot write {self._path}: {error.strerror}")


def _check_replaceable(path: Path, opening: bytes) -> None:
    if not path.exists():
        path.open("a").close()
        path.resolve().unlink()
    elif path.is_file():
        with path.open("r+b") as file:
            start = file.read(len(BOM_UTF8 + opening))
            if start and not start.removeprefix(BOM_UTF8).startswith(opening):
                raise SetupError(f"{path} holds something else, which would be lost; remove it, or name another file")
