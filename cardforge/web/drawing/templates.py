"""The Jinja templates, each of which is a set of macros."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
import segno
from jinja2.runtime import Context
from markupsafe import Markup

from ...display.colors import NAMED
from ...engine.wording import counted, label

_FOLDER = Path(__file__).parent.parent


def _qr_code(text: str) -> Markup:
    return Markup(segno.make(text, error="l").svg_inline(omitsize=True, border=2, light="#fff", title="QR code"))


class _Context(Context):
    def call(self, function: Any, /, *arguments: Any, _loop_vars: object = None, **named: Any) -> Any:
        """Jinja's own asks whether the function wants the context. None does, and asking is a tenth of a frame."""
        return function(*arguments, **named)


_environment = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_FOLDER / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_environment.context_class = _Context
_environment.globals["COLORS"] = NAMED
_environment.filters |= {"counted": counted, "label": label, "qr_code": _qr_code}


@cache
def macros(name: str) -> Any:
    return _environment.get_template(name).module


def macros_in(path: Path) -> dict[str, Any]:
    """Those of a plugin's template, by name."""
    code = _environment.compile(path.read_text(encoding="utf-8"), path.name, str(path))
    return vars(jinja2.Template.from_code(_environment, code, _environment.globals).module)


@contextmanager
def at_template_lines() -> Iterator[None]:
    """Has a failure in a macro name the template's line, and not that of the Python made from it."""
    try:
        yield
    except Exception:
        _environment.handle_exception()


@cache
def shell() -> str:
    drawings = Markup((_FOLDER / "static" / "drawings.svg").read_text(encoding="utf-8"))
    return _environment.get_template("shell.html").render(drawings=drawings)
