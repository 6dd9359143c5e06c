"""Text on its way to a terminal or a shell."""

import re
import shlex
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

_OBEYED = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def command_line(words: Iterable[str]) -> str:
    """Quoted for this computer's shell. On Windows, double quotes serve both cmd and PowerShell."""
    if sys.platform != "win32":
        return shlex.join(words)
    return " ".join(
        word if re.fullmatch(r"[\w+=:./\\-]+", word) else '"' + word.replace('"', '""') + '"' for word in words
    )


def own_command() -> str:
    """How to run Cardforge again. Under `make play` it is not on the path."""
    return sys.argv[0] if Path(sys.argv[0]).stem == "cardforge" and not shutil.which("cardforge") else "cardforge"


def harmless(text: str) -> str:
    """With a mark for each character that a terminal would obey, or that turns the text after it round."""
    return _OBEYED.sub("\ufffd", text)
