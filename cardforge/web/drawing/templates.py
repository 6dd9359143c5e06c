"""The site's Jinja templates."""

from functools import cache
from pathlib import Path

import segno
from markupsafe import Markup

from ...display.drawing.templates import Templates


def _qr_code(text: str) -> Markup:
    return Markup(segno.make(text, error="l").svg_inline(omitsize=True, border=2, light="#fff", title="QR code"))


TEMPLATES = Templates(Path(__file__).parent.with_name("templates"), qr_code=_qr_code)
macros = TEMPLATES.macros


@cache
def shell() -> str:
    return TEMPLATES.page("shell.html")
