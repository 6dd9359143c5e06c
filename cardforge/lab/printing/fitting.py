"""Reckons, with no browser, which cards have too many words. The page itself measures them."""

import textwrap
from unicodedata import east_asian_width

from ...display.faces import Face
from .sheets import Grid

SMALLEST_POINTS = 6

_EM = SMALLEST_POINTS * 25.4 / 72
# These follow faces.css and page.css, in hundredths of a card's width.
_TEXT_WIDTH, _ALL_BUT_TEXT = 90, 54
_TITLE_WIDTH, _TITLE_HEIGHT = 70, 22


def is_too_long(face: Face, grid: Grid) -> bool:
    unit = grid.card_width / 100
    text_height = _lines(face.text, _TEXT_WIDTH * unit, 0.47) * 1.14 * _EM
    title_height = _lines(face.title, _TITLE_WIDTH * unit, 0.55) * _EM
    return not face.rank and (
        text_height > grid.card_height - _ALL_BUT_TEXT * unit or title_height > _TITLE_HEIGHT * unit
    )


def _lines(text: str, width: float, usual_ems: float) -> int:
    """`usual_ems` is the width of an average small letter."""
    text = " ".join(text.split())
    ems = sum(1 if east_asian_width(one) in "WF" else 0.7 if one.isupper() else usual_ems for one in text)
    return len(textwrap.wrap(text, int(width / _EM * len(text) / ems))) if text else 0
