"""Prints one sheet of a workbook as JSON. It is run as a script, with the path, the most text and any sheet's name.

A small workbook can ask for any amount of memory, which only a process of its own survives being refused.
"""

import json
import sys
from datetime import date, time, timedelta

from python_calamine import CalamineError, SheetVisibleEnum, load_workbook


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{round(value, 9):.15g}" if abs(value) < 1e15 else f"{value:.0f}"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _read(path: str, most_text: int, wanted: str | None) -> dict[str, object]:
    with open(path, "rb") as file:
        book = load_workbook(file)
    if wanted is None:
        shown = (sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible)
        names = [name for name in shown if book.get_sheet_by_name(name).height] or book.sheet_names[:1]
    else:
        names = [name for name in book.sheet_names if name.casefold().split() == wanted.casefold().split()]
    if len(names) != 1:
        return {"sheets": names or book.sheet_names}
    rows, dates, size = [], [], 0
    for line, values in enumerate(book.get_sheet_by_name(names[0]).to_python(skip_empty_area=False), start=1):
        if size <= most_text and values.count("") < len(values):
            rows.append((line, cells := [*map(_text, values)]))
            dates += [(line, at) for at, value in enumerate(values, 1) if isinstance(value, date | time | timedelta)]
            size += len(",".join(cells).rstrip(",").encode()) + 1
    return {"sheet": names[0], "rows": rows if size <= most_text else [], "dates": dates[:1], "size": size}


if __name__ == "__main__":
    try:
        json.dump(_read(sys.argv[1], int(sys.argv[2]), next(iter(sys.argv[3:]), None)), sys.stdout)
    except CalamineError as error:
        json.dump({"error": str(error)}, sys.stdout)
