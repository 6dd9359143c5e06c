"""Reads rows from one sheet of an .xlsx or .ods workbook."""

import json
import re
import subprocess
import sys
import time
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from ...errors import Location, Problems, mistake, suggestion
from ..files import FileReader, tidy, why_unreadable
from .rows import Row, Rows, checked_rows

MAX_UNPACKED = 20_000_000

_MOST_MEMORY = 300_000_000
_MOST_SECONDS = 20
_NO_VALUE = re.compile(rb' t="e"|</f>(<v ?/>|<v></v>)?</c>|value-type="error"')
"""The marks of a formula that failed or was never worked out, which calamine takes for an empty cell."""


def workbook_rows(path: Path, sheet: str | None, named_at: Location, files: FileReader, how_to_choose: str) -> Rows:
    problems = Problems()
    if _has_formulas_with_no_value(path, named_at):
        cause = f"a formula in {path.name} has an error or no result, and its cell is read as empty"
        problems.warn(named_at, f"{cause}; mend it in a spreadsheet, and save again")
    found = _in_a_process(path, sheet, named_at, files.bytes_left)
    if "error" in found:
        raise mistake(named_at, f"cannot read {path.name} as a workbook: {found['error'][:200]}")
    if "sheets" in found and sheet is None:
        raise mistake(named_at, f"{path.name} has several sheets; {how_to_choose}{suggestion('', found['sheets'])}")
    if "sheets" in found:
        raise mistake(named_at, f"{path.name} has no sheet '{sheet}'{suggestion(str(sheet), found['sheets'])}")
    files.spend(found["size"], path, named_at)
    file, rows, previous = f"{path}#{found['sheet']}", [], 0
    for line, cells in found["rows"]:
        texts = [cell and tidy(cell, Location(file, line, at)).strip() for at, cell in enumerate(cells, start=1)]
        if any(texts):
            rows.append(Row(line, texts, after_gap=line > previous + 1))
            previous = line
    for line, column in found["dates"]:
        cause = "this cell holds a date or a time, as a spreadsheet makes of 1-2 or 3/4"
        problems.warn(Location(file, line, column), f"{cause}; if it is not meant to, format it as text")
    return checked_rows(file, rows, warnings=problems.warnings)


def _has_formulas_with_no_value(path: Path, named_at: Location) -> bool:
    """It also refuses what is no workbook, or too large a one. Pictures are never unpacked, and do not count."""
    if not path.is_file():
        raise mistake(named_at, f"cannot read {path}: {why_unreadable(path)}")
    try:
        with zipfile.ZipFile(path) as book:
            parts = [part for part in book.infolist() if part.filename.lower().endswith((".xml", ".rels"))]
            if sum(part.file_size for part in parts) > MAX_UNPACKED:
                raise mistake(named_at, f"{path.name} is past the limit of {MAX_UNPACKED // 10**6} MB when unpacked")
            return any(_NO_VALUE.search(book.open(part).read(MAX_UNPACKED)) for part in parts)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        advice = "save it again as .xlsx or .ods, with no password"
        raise mistake(named_at, f"{path.name} is damaged, locked, or not a workbook; {advice}") from None
    except OSError as error:
        raise mistake(named_at, f"cannot read {path}: {error.strerror}") from None


def _in_a_process(path: Path, sheet: str | None, named_at: Location, most_text: int) -> Any:
    script = Path(__file__).with_name("workbook_process.py")
    command = [sys.executable, "-P", str(script), str(path), str(most_text), *([] if sheet is None else [sheet])]
    deadline, output = time.monotonic() + _MOST_SECONDS, None
    with psutil.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        while output is None:
            try:
                output, _ = process.communicate(timeout=0.02)
            except subprocess.TimeoutExpired:
                with suppress(psutil.NoSuchProcess):
                    family = [process, *process.children()]  # On Windows, Python is started by way of a launcher.
                    if time.monotonic() > deadline or sum(one.memory_info().rss for one in family) > _MOST_MEMORY:
                        for one in reversed(family):
                            one.kill()
    if process.returncode:
        advice = "delete any cells that lie far from the table, and the sheets that are not needed"
        raise mistake(named_at, f"{path.name} is past the limit of {_MOST_MEMORY // 10**6} MB in memory; {advice}")
    return json.loads(output)
