"""Says whose code failed, and where, in one line."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from traceback import walk_tb
from types import FrameType

from ..errors import CardforgeError, PluginError


@contextmanager
def blaming(what_failed: str, *let_through: type[CardforgeError]) -> Iterator[None]:
    """Turns whatever a plugin's code raises into a PluginError that starts with these words."""
    try:
        yield
    except let_through:
        raise
    except (Exception, SystemExit) as error:
        raise PluginError(f"{what_failed}: {describe_failure(error)}") from error


def describe_failure(error: BaseException) -> str:
    """An exception in one line, with the last line of the plugin's own code that led to it."""
    if isinstance(error, PluginError):
        return str(error)
    if isinstance(error, SyntaxError) and error.filename:
        return f"{type(error).__name__}: {error.msg} ({error.filename}:{error.lineno})"
    frames = [(frame, line) for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename[:1] != "<"]
    own = [(frame, line) for frame, line in frames if not _is_library(frame)]
    places = [f" ({frame.f_code.co_filename}:{line})" for frame, line in own or frames]
    is_missing = isinstance(error, ImportError) and not own
    return f"{type(error).__name__}: {error}{places[-1] if places and not is_missing else ''}"


def _is_library(frame: FrameType) -> bool:
    package = str(frame.f_globals.get("__name__")).partition(".")[0]
    is_own_template = frame.f_code.co_filename.startswith(os.path.dirname(os.path.dirname(__file__)) + os.sep)
    return (
        is_own_template
        or package in ("cardforge", "rich", "jinja2", "markupsafe")
        or package in sys.stdlib_module_names
    )
