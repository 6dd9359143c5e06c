"""What generated code calls a plugin through, so that its failure is a rule's failure at that line."""

from __future__ import annotations

from collections.abc import Callable
from numbers import Integral
from typing import Any

from ...engine.position import Position
from ...engine.program import RuleFailure
from ...engine.scoring import Earned
from ...plugins.failures import describe_failure
from ...plugins.table import Table, frozen_value
from .runtime import as_number, itemised


def from_plugin(name: str, function: Callable[..., Any], *arguments: object) -> Any:
    try:
        result = function(*arguments)
        return result if type(result) in (bool, int) else frozen_value(result)
    except RuleFailure:
        raise
    except (Exception, SystemExit) as error:
        raise RuleFailure(f"the plugin's '{name}' failed: {describe_failure(error)}") from error


def from_hook(name: str, hook: Callable[[Table, int], Any], s: Position, seat: int) -> Earned:
    def earned() -> Earned:
        result = hook(Table(s), seat)
        if isinstance(result, int | Integral):
            return int(result), ()
        return itemised([((text,), as_number(frozen_value(points))) for text, points in result])

    result: Earned = from_plugin(name, earned)
    return result
