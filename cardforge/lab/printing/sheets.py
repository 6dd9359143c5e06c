"""Where cards lie on a sheet, in millimetres.

A sheet fits both A4 and Letter. It is centred on either, so a back is behind its front when the long edge is flipped.
"""

from collections.abc import Iterator
from typing import NamedTuple

SIZES = {"poker": (63, 88), "bridge": (57, 88), "mini": (44, 63)}
BLEED = 3

_ROOM = (196, 265)
"""A4's width and Letter's height, less margins of 7."""
_MARK = 6
_CROSS = 1.5
_CLEAR = 1
"""Between a card's corner and a mark that points at it."""


class Grid(NamedTuple):
    card_width: int
    card_height: int
    bleed: int
    is_turned: bool
    """The cards lie on their sides."""

    @property
    def cell(self) -> tuple[int, int]:
        width, height = self.card_width + 2 * self.bleed, self.card_height + 2 * self.bleed
        return (height, width) if self.is_turned else (width, height)

    @property
    def columns(self) -> int:
        return _ROOM[0] // self.cell[0]

    @property
    def rows(self) -> int:
        return _ROOM[1] // self.cell[1]

    @property
    def places(self) -> int:
        return self.columns * self.rows

    @property
    def size(self) -> tuple[int, int]:
        return self.columns * self.cell[0], self.rows * self.cell[1]

    def marks_around(self) -> str:
        """An SVG path, with a mark in the margin at each end of each cut."""
        (width, height), (across, down) = self.size, self._cuts()
        marks = [f"M{x} {-_CLEAR}V{-_MARK}M{x} {height + _CLEAR}V{height + _MARK}" for x in across]
        return "".join(marks + [f"M{-_CLEAR} {y}H{-_MARK}M{width + _CLEAR} {y}H{width + _MARK}" for y in down])

    def marks_between(self) -> str:
        """Those at the cards' corners, which are still there when the margins have been cut off."""
        across, down = self._cuts()
        if not self.bleed:
            return "".join(
                f"M{x - _CROSS} {y}h{2 * _CROSS}M{x} {y - _CROSS}v{2 * _CROSS}" for x in across for y in down
            )
        return "".join(
            f"M{x + right * _CLEAR} {y}H{x + right * self.bleed}M{x} {y + below * _CLEAR}V{y + below * self.bleed}"
            for x, right in _with_outward_signs(across)
            for y, below in _with_outward_signs(down)
        )

    def _cuts(self) -> tuple[list[int], list[int]]:
        across, down = (
            sorted({at * step + edge for at in range(count) for edge in (self.bleed, step - self.bleed)})
            for step, count in zip(self.cell, (self.columns, self.rows), strict=True)
        )
        return across, down


def grid_for(size: str, has_bleed: bool) -> Grid:
    """Upright, unless more cards fit on their sides."""
    grids = [Grid(*SIZES[size], BLEED * has_bleed, is_turned) for is_turned in (False, True)]
    return max(grids, key=lambda grid: grid.places)


def _with_outward_signs(cuts: list[int]) -> Iterator[tuple[int, int]]:
    return ((cut, 1 if at % 2 else -1) for at, cut in enumerate(cuts))
