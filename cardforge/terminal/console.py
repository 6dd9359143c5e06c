"""The console that everything is printed to."""

from __future__ import annotations

import io
import sys

from rich.console import Console


def open_console(stderr: bool = False) -> Console:
    """Markup is off, so that a ruleset's text stays text. What the terminal cannot show becomes '?'."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)
