"""Reads a text file in whichever encoding an editor or a spreadsheet saved it."""

from __future__ import annotations

import codecs
import re
import unicodedata
from pathlib import Path

from ..errors import Place, mistake

MAX_BYTES = 1_000_000

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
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

    def read(self, path: Path, named_at: Place | None = None) -> str:
        place = named_at or Place(str(path))
        try:
            if not path.is_file():
                cause = "it is not an ordinary file" if path.exists() else "there is no such file"
                raise mistake(place, f"cannot read {path}: {cause}")
            with path.open("rb") as file:
                content = file.read(self._bytes_left + 1)
        except (OSError, ValueError) as error:
            raise mistake(place, f"cannot read {path}: {getattr(error, 'strerror', error)}") from None
        self._bytes_left -= len(content)
        if self._bytes_left < 0:
            raise mistake(place, f"{path.name} takes the ruleset and its files past the limit of 1 MB")
        return _tidy(_decode(content, path), path)


def refuse_control_characters(text: str, start: Place) -> None:
    """They would reach the terminal as commands."""
    if found := _CONTROL.search(text):
        before = text[: found.start()].split("\n")
        column = len(before[-1]) + (start.column if len(before) == 1 else 1)
        place = Place(start.file, start.line + len(before) - 1, column)
        raise mistake(place, f"remove the control character U+{ord(found[0]):04X}")


def _decode(content: bytes, path: Path) -> str:
    encodings = [encoding for mark, encoding in _MARKS if content.startswith(mark)][:1]
    if not encodings and b"\0" in content[:2]:
        encodings = ["utf-16-be" if content[0] == 0 else "utf-16-le"]
    for encoding in encodings or ["utf-8-sig", "cp1252"]:
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise mistake(Place(str(path)), "this is not a text file; save it as UTF-8")


def _tidy(text: str, path: Path) -> str:
    text = text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    text = unicodedata.normalize("NFC", text.replace("\xa0", " "))
    refuse_control_characters(text, Place(str(path)))
    return text
