"""Jinja templates, most of which are sets of macros."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from jinja2.runtime import Context
from markupsafe import Markup

from ...engine.wording import counted, label
from ..colors import NAMED

STATIC = Path(__file__).with_name("static")


class _Context(Context):
    def call(self, function: Any, /, *arguments: Any, _loop_vars: object = None, **named: Any) -> Any:
        """Jinja's own asks whether the function wants the context. None does, and asking is a tenth of a frame."""
        return function(*arguments, **named)


class Templates:
    """Those in a folder, together with the cards' own, which plugins import."""

    def __init__(self, folder: Path, **filters: Callable[..., object]) -> None:
        self._environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader([folder, Path(__file__).with_name("templates")]),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._environment.context_class = _Context
        self._environment.globals["COLORS"] = NAMED
        self._environment.filters |= {"counted": counted, "label": label, **filters}
        self.macros: Callable[[str], Any] = cache(lambda name: self._environment.get_template(name).module)

    def page(self, name: str, **values: object) -> str:
        """Every page needs the `drawings` that faces point to."""
        drawings = Markup((STATIC / "drawings.svg").read_text(encoding="utf-8"))
        return self._environment.get_template(name).render(values, drawings=drawings)

    def macros_in(self, path: Path) -> dict[str, Any]:
        """Those of a plugin's template, by name."""
        code = self._environment.compile(path.read_text(encoding="utf-8"), path.name, str(path))
        return vars(jinja2.Template.from_code(self._environment, code, self._environment.globals).module)

    @contextmanager
    def at_their_lines(self) -> Iterator[None]:
        """Has a failure in a macro name the template's line, and not that of the Python made from it."""
        try:
            yield
        except Exception:
            self._environment.handle_exception()
