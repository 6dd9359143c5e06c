"""Lists the legal moves, numbered from 1 and grouped by action."""

from __future__ import annotations

from collections.abc import Iterator

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from ..engine.moves import Move
from ..engine.view import View

_MOST_LISTED = 36
_EXAMPLES = 6


def move_list(view: View, in_full: bool = False) -> RenderableType:
    by_action: dict[str, list[tuple[int, Move]]] = {}
    for number, move in enumerate(view.moves(), start=1):
        by_action.setdefault(move.action, []).append((number, move))
    helps, width = view.help(), len(str(len(view.moves())))
    return Group(
        *(part for name, moves in by_action.items() for part in _action(view, moves, helps[name], width, in_full))
    )


def _action(
    view: View, moves: list[tuple[int, Move]], help_text: str, width: int, in_full: bool
) -> Iterator[RenderableType]:
    shown = moves if in_full or len(moves) <= _MOST_LISTED else moves[:_EXAMPLES]
    entries = [_entry(f"{number:>{width}} ", move, view.note(move)) for number, move in shown]
    if len(entries) == 1:
        yield Padding(entries[0].append(f"   {help_text}".rstrip(), "dim"), (0, 0, 0, 2), expand=False)
        return
    if help_text:
        yield Text(help_text, "dim")
    yield Padding(Columns(entries, padding=(0, 3)), (0, 0, 0, 2), expand=False)
    if len(shown) < len(moves):
        yield Text(f"  and {len(moves) - len(shown):,} more: type yours like these, or 'moves' to list them all", "dim")


def _entry(number: str, move: Move, note: str) -> Text:
    return Text.assemble((number, "bold cyan"), str(move), (note and f" ({note})", "italic"))
