"""Explains in plain words why YAML could not read a file."""

import json
import re
from typing import Any

import yaml

from ..errors import Location, RulesetError, mistake

MAX_DEPTH = 64

_KEY_AND_VALUE = re.compile(r"\s*(?:(?:- +)+(?=['\"])|(?:- +)*[^\s:#][^:#]*: +)(?P<value>\S.*)")
_WHOLLY_ENCLOSED = re.compile(r"""("[^"]*"|'[^']*'|\[.*\]|\{.*\})\s*(#.*)?""")
_KEY_IN_BRACKETS = re.compile(r"[\[{,] *\w+: +")
_GOOD_ESCAPES = re.compile(r"""(?:[^\\]|\\(?:[0abtnvfre "/\\N_LP\t]|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}))*""")


def too_deep(location: Location) -> RulesetError:
    return mistake(location, f"this is nested past the limit of {MAX_DEPTH} levels")


def explain(error: yaml.MarkedYAMLError, lines: list[str], file: str) -> RulesetError:
    marks: list[Any] = [mark for mark in (error.problem_mark, error.context_mark) if mark and mark.line < len(lines)]
    for mark in marks:
        line = lines[mark.line]
        if "\t" in line[: max(mark.column + 1, len(line) - len(line.lstrip()))]:
            return mistake(Location(file, mark.line + 1, line.index("\t") + 1), "YAML forbids tabs; use spaces")
        if line.startswith("```"):
            return mistake(Location(file, mark.line + 1), "remove this line of backquotes; it is not part of the YAML")
    if marks and "nesting" in (error.problem or ""):
        return too_deep(Location(file, marks[0].line + 1, marks[0].column + 1))
    if marks and re.search("escape|hex", error.problem or ""):
        line, start = lines[marks[0].line], marks[-1].column if marks[-1].line == marks[0].line else 0
        location = Location(file, marks[0].line + 1, len(_GOOD_ESCAPES.findall(line, start)[0]) + start + 1)
        advice = "write each one twice, or use single quotes"
        return mistake(location, f"inside double quotes YAML gives a backslash a meaning; {advice}")
    for mark in marks:
        found = _KEY_AND_VALUE.match(lines[mark.line])
        inner = _value_in_brackets(lines[mark.line][:2000], mark.column)
        if (
            inner
            and inner[1][:1] not in "'\""
            and re.search(r"[][{}]|: ", inner[1])
            and not _KEY_IN_BRACKETS.match(inner[1])
        ):
            return _quote(inner[1], "YAML misreads this inside brackets", Location(file, mark.line + 1, inner[0] + 1))
        if found and mark.column >= found.start("value") and (cause := _needs_quotes(found["value"])):
            value = re.sub(r"\s+# .*", "", found["value"]).rstrip()
            return _quote(value, cause, Location(file, mark.line + 1, found.start("value") + 1))
    for index in [index for mark in marks for index in (mark.line, max(mark.line - 1, 0))]:
        if found := re.match(r" *(?:- +)*\w+(:)(?=[^\s/])| *(-)(?=[a-z{])", lines[index]):
            location = Location(file, index + 1, found.end())
            return mistake(location, f"put a space after this '{found[1] or found[2]}'")
    if error.context_mark and re.search("quoted scalar|flow|simple key", error.context or ""):
        marks.reverse()
    location = Location(file, marks[0].line + 1, marks[0].column + 1) if marks else Location(file, len(lines))
    return mistake(location, _plain_words(error))


def _plain_words(error: yaml.MarkedYAMLError) -> str:
    context = error.context or ""
    if "quoted scalar" in context:
        return "this quote is never closed"
    if "flow mapping" in context or "flow sequence" in context:
        return "this bracket is not closed, or something inside it needs a comma or quotes"
    if "simple key" in context:
        return "this line needs a ':' after its key, or more indentation if it goes on from the line above"
    if "block mapping" in context or "block collection" in context or "not allowed" in (error.problem or ""):
        return "this does not line up with the lines above; check the indentation, and that each key has its ':'"
    return "YAML cannot read this; check the indentation, quotes and brackets"


def _needs_quotes(value: str) -> str | None:
    if _KEY_IN_BRACKETS.match(value.replace("[{", "{")) or len(value) > 300:
        return None
    if value[0] in "[{" and re.search(r"\w\[|\w\{", value):
        return "YAML misreads brackets inside brackets"
    if value[0] in "[{" and value.count(value[0]) > value.count("]" if value[0] == "[" else "}"):
        return None
    if value[0] in "'\"" and value.count(value[0]) == 1:
        return None
    if value[0] in "'\"" and _WHOLLY_ENCLOSED.fullmatch(value):
        return None
    if value[0] in "{['\"*&%@`>|,?" or value.startswith("- "):
        return f"YAML misreads text that starts with {value[0]}"
    if ": " in value or value.endswith(":"):
        return "YAML reads ': ' as the start of another key"
    return None


def _value_in_brackets(line: str, column: int) -> tuple[int, str] | None:
    """Where the innermost value starts that this column is in, as in `{a: 1, b: x[0]}`, and its text."""
    for key in reversed([*_KEY_IN_BRACKETS.finditer(line, 0, column)]):
        depth = 0
        for found in re.compile(r"[][{}()]|, *\w+: ").finditer(line, key.end()):
            depth += (found[0] in "[{(") - (found[0] in "]})")
            if depth < 0 or (depth == 0 and found[0][0] == ","):
                if found.start() >= column:
                    return key.end(), line[key.end() : found.start()].rstrip()
                break
    return None


def _quote(value: str, cause: str, location: Location) -> RulesetError:
    return mistake(location, f"{cause}; put the whole value in double quotes: {json.dumps(value, ensure_ascii=False)}")
