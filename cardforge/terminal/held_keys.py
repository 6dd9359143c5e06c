"""Keeps what is typed, key for key, for a line editor that is not yet reading."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def keys_held() -> Iterator[None]:
    """Left to itself, a terminal would echo each key, and act on Backspace, Ctrl-C and Ctrl-D."""
    if sys.platform == "win32":  # Its console queues keys unchanged until a program reads them.
        yield
    else:
        import termios
        import tty

        usual, holding = termios.tcgetattr(sys.stdin), termios.tcgetattr(sys.stdin)
        holding[tty.IFLAG] &= ~(termios.ICRNL | termios.IXON)
        holding[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN | termios.ISIG)
        try:
            termios.tcsetattr(sys.stdin, termios.TCSANOW, holding)
            yield
        finally:
            with suppress(termios.error):  # The window may have been closed.
                termios.tcsetattr(sys.stdin, termios.TCSANOW, usual)
