"""The console that everything is printed to."""

from __future__ import annotations

import codecs
import io
import sys
import unicodedata

from rich.console import Console

_NEAREST = "cardforge.nearest"
_LETTERS = str.maketrans("\u2663\u2666\u2665\u2660\u2018\u2019\u201c\u201d\u2013\u2014", "CDHS''\"\"--")


def open_console(stderr: bool = False) -> Console:
    """Markup is off, so that a ruleset's text stays text. What the terminal cannot show becomes ASCII."""
    codecs.register_error(_NEAREST, _nearest_ascii)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, _NEAREST)):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            stream.reconfigure(errors=errors)
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def plain_letters(text: str) -> str:
    """Without accents, and with letters for the suit symbols."""
    parts = unicodedata.normalize("NFKD", text.translate(_LETTERS))
    return "".join(part for part in parts if not unicodedata.combining(part))


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return plain_letters(error.object[error.start : error.end]).encode("ascii", "replace").decode(), error.end
