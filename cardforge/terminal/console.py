"""The console that everything is printed to."""

import codecs
import io
import sys

from rich.console import Console

from ..moves.words import plain_letters

_NEAREST = "cardforge.nearest"


def open_console(stderr: bool = False) -> Console:
    """Markup is off, so that a ruleset's text stays text. What the terminal cannot show becomes ASCII."""
    codecs.register_error(_NEAREST, _nearest_ascii)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, _NEAREST)):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            stream.reconfigure(errors=errors)
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return plain_letters(error.object[error.start : error.end]).encode("ascii", "replace").decode(), error.end
