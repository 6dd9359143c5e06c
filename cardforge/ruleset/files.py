"""Reads a text file in whichever encoding an editor or a spreadsheet saved it."""

import re
import unicodedata
from pathlib import Path

import cardforge_rulesets

from ..errors import Location, RulesetError, mistake, suggestion

MAX_BYTES = 1_000_000
CSV_SUFFIXES = (".csv", ".tsv")

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u2060\ufeff]")
_WIDE_SPACE = re.compile("[\xa0\u2000-\u200a\u202f]")
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
_GARBLED = re.compile(rb"[\xa1-\xff]{4}|[\xc2-\xdf][\x80-\xbf]|[\xe1-\xef][\x80-\xbf]{2}")
"""Nearly any bytes pass for Windows-1252, but these are another alphabet, or UTF-8 mixed in."""
_NOT_PLAIN_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")


class FileReader:
    """Reads the files of one ruleset, which share a size limit."""

    def __init__(self) -> None:
        self.bytes_left = MAX_BYTES
        self.paths: set[Path] = set()
        """Every file that was asked for, whether or not it could be read."""

    def read(self, path: Path, named_at: Location | None = None) -> str:
        location = named_at or Location(str(path))
        self.paths.add(path)
        try:
            if not path.is_file():
                raise mistake(location, f"cannot read {path}: {why_unreadable(path)}")
            with path.open("rb") as file:
                content = file.read(self.bytes_left + 1)
        except (OSError, ValueError) as error:
            raise mistake(location, f"cannot read {path}: {getattr(error, 'strerror', error)}") from None
        self.spend(len(content), path, location)
        return tidy(_decode(content, path), Location(str(path)))

    def spend(self, size: int, path: Path, named_at: Location) -> None:
        self.bytes_left -= size
        if self.bytes_left < 0:
            raise mistake(named_at, f"{path.name} takes the ruleset and its files past the limit of 1 MB")


def source_lines(file: str) -> list[str]:
    """To quote beside a mistake; none if the file cannot be read."""
    try:
        return FileReader().read(Path(file)).replace("\t", " ").split("\n")
    except RulesetError:
        return []


def refuse_control_characters(text: str, start: Location) -> None:
    """They would reach the terminal as commands."""
    if found := _CONTROL.search(text):
        raise mistake(_after(text[: found.start()], start), f"remove the control character U+{ord(found[0]):04X}")


def _after(text: str, start: Location) -> Location:
    lines = re.split("\r\n?|\n", text)
    return Location(start.file, start.line + len(lines) - 1, len(lines[-1]) + (start.column if len(lines) == 1 else 1))


def why_unreadable(path: Path) -> str:
    if path.exists():
        return "it is not an ordinary file"
    others = sorted(other.name for other in path.parent.iterdir()) if path.parent.is_dir() else []
    hint = suggestion(path.name, [name for name in others if path.suffix.lower() in name.lower()])
    return f"there is no such file{hint if hint.endswith('?') else ''}"


def _decode(content: bytes, path: Path) -> str:
    if content.startswith(_NOT_PLAIN_TEXT):
        raise mistake(
            Location(str(path)), "this is a document or a workbook; save it as plain text, or end its name in .xlsx"
        )
    if path.is_relative_to(Path(cardforge_rulesets.__file__).parent):
        return content.decode()
    import chardet  # Slow to import, and the included games are known to be UTF-8.

    encoding = chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=MAX_BYTES)["encoding"] or "utf-8"
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError:
        raise mistake(Location(str(path)), "this is not text in a known encoding; save the file as UTF-8") from None
    if encoding == "Windows-1252" and (found := _GARBLED.search(content)):
        cause = "the text here is in an unknown encoding, or a mix of two; save the file as UTF-8"
        raise mistake(_after(text[: found.start()], Location(str(path))), cause)
    return text


def tidy(text: str, start: Location) -> str:
    text = text.removesuffix("\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = unicodedata.normalize("NFC", _WIDE_SPACE.sub(" ", _INVISIBLE.sub("", text)))
    refuse_control_characters(text, start)
    return text
