"""Random choices."""

from collections.abc import Sequence
from typing import TypeVar

from ..log import Mark
from ..position import Position
from ..program import RuleFailure

T = TypeVar("T")


def roll(s: Position, options: Sequence[T], is_secret: bool) -> T:
    if not options:
        raise RuleFailure("there is nothing to choose from here")
    s.fuel -= len(options)
    value = s.one_of(options)
    if not is_secret:
        s.log = (s.log, Mark.ROLLED, value)
    return value
