"""Reads a text file in whichever encoding an editor or a spreadsheet saved it."""

from __future__ import annotations

import codecs
import re
import unicodedata
from pathlib import Path

from ..errors import Location, RulesetError, mistake, suggestion

MAX_BYTES = 1_000_000

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u2060\ufeff]")
_WIDE_SPACE = re.compile("[\xa0\u2000-\u200a\u202f]")
_ANOTHER_ALPHABET = re.compile(rb"[\xa1-\xff]{4}|[\x81\x8d\x8f\x90\x9d]")
_NOT_PLAIN_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class FileReader:
    """Reads the files of one ruleset, which share a size limit."""

    def __init__(self) -> None:
        self._bytes_left = MAX_BYTES

    def read(self, path: Path, named_at: Location | None = None) -> str:
        location = named_at or Location(str(path))
        try:
            if not path.is_file():
                raise mistake(location, f"cannot read {path}: {_why_unreadable(path)}")
            with path.open("rb") as file:
                content = file.read(self._bytes_left + 1)
        except (OSError, ValueError) as error:
            raise mistake(location, f"cannot read {path}: {getattr(error, 'strerror', error)}") from None
        self._bytes_left -= len(content)
        if self._bytes_left < 0:
            raise mistake(location, f"{path.name} takes the ruleset and its files past the limit of 1 MB")
        return _tidy(_decode(content, path), path)


def refuse_control_characters(text: str, start: Location) -> None:
    """They would reach the terminal as commands."""
    if found := _CONTROL.search(text):
        before = text[: found.start()].split("\n")
        column = len(before[-1]) + (start.column if len(before) == 1 else 1)
        location = Location(start.file, start.line + len(before) - 1, column)
        raise mistake(location, f"remove the control character U+{ord(found[0]):04X}")


def _why_unreadable(path: Path) -> str:
    if path.exists():
        return "it is not an ordinary file"
    others = sorted(other.name for other in path.parent.iterdir()) if path.parent.is_dir() else []
    hint = suggestion(path.name, [name for name in others if path.suffix.lower() in name.lower()])
    return f"there is no such file{hint if hint.endswith('?') else ''}"


def _decode(content: bytes, path: Path) -> str:
    if content.startswith(_NOT_PLAIN_TEXT):
        raise mistake(Location(str(path)), "this is a document or a workbook; save it as plain text, or as CSV")
    encoding = next((encoding for mark, encoding in _MARKS if content.startswith(mark)), None)
    if encoding is None and b"\0" in content[:2]:
        encoding = "utf-16-be" if content[0] == 0 else "utf-16-le"
    try:
        return content.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            raise mistake(Location(str(path)), "this is not a text file; save it as UTF-8") from None
        first_stray = error.start
    # Nearly any bytes pass for Windows-1252, so look for signs that they are something else.
    if not content.decode(errors="ignore").isascii() or _ANOTHER_ALPHABET.search(content):
        raise _unknown_encoding(content[:first_stray], path)
    return content.decode("cp1252")


def _unknown_encoding(before: bytes, path: Path) -> RulesetError:
    lines = re.split("\r\n?|\n", before.decode())
    location = Location(str(path), len(lines), len(lines[-1]) + 1)
    return mistake(location, "the text here is in an unknown encoding, or a mix of two; save the file as UTF-8")


def _tidy(text: str, path: Path) -> str:
    text = text.removesuffix("\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = unicodedata.normalize("NFC", _WIDE_SPACE.sub(" ", _INVISIBLE.sub("", text)))
    refuse_control_characters(text, Location(str(path)))
    return text
