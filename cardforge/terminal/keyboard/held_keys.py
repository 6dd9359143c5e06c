"""Keeps what is typed, key for key, for a line editor that is not yet reading."""

import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress


def keys_held() -> AbstractContextManager[None]:
    """Left to itself, a terminal would echo each key, and act on Backspace, Ctrl-C and Ctrl-D."""
    return _holding(every_key=True)


def ctrl_d_held() -> AbstractContextManager[None]:
    """Between prompts, a terminal would swallow it."""
    return _holding(every_key=False)


@contextmanager
def _holding(every_key: bool) -> Iterator[None]:
    if sys.platform == "win32":  # Its console queues keys unchanged until a program reads them.
        yield
    else:
        import termios
        import tty

        usual, holding = termios.tcgetattr(sys.stdin), termios.tcgetattr(sys.stdin)
        if every_key:
            holding[tty.IFLAG] &= ~(termios.ICRNL | termios.IXON)
            holding[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN | termios.ISIG)
        else:
            holding[tty.CC][termios.VEOF] = os.fpathconf(sys.stdin.fileno(), "PC_VDISABLE")
        try:
            termios.tcsetattr(sys.stdin, termios.TCSANOW, holding)
            yield
        finally:
            with suppress(termios.error):  # The window may have been closed.
                termios.tcsetattr(sys.stdin, termios.TCSANOW, usual)
