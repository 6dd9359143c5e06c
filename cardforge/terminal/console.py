"""The console that everything is printed to."""

import codecs
import io
import sys
from collections.abc import Iterable

from rich.console import Console, ConsoleOptions, RenderableType
from rich.segment import Segment

from ..moves.words import plain_letters
from ..shell import harmless

_NEAREST = "cardforge.nearest"


class _Console(Console):
    def render(self, renderable: RenderableType, options: ConsoleOptions | None = None) -> Iterable[Segment]:
        for segment in super().render(renderable, options):
            is_plain = segment.control or segment.text.isprintable()
            yield segment if is_plain else Segment(harmless(segment.text), segment.style)


def open_console(stderr: bool = False) -> Console:
    """Markup is off, so that a ruleset's text stays text. What the terminal cannot show becomes ASCII."""
    codecs.register_error(_NEAREST, _nearest_ascii)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, _NEAREST)):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            stream.reconfigure(errors=errors)
    return _Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return plain_letters(error.object[error.start : error.end]).encode("ascii", "replace").decode(), error.end
