"""Lists what can be chosen, grouped by action and fitted to the rows that there are."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, groupby

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from ..engine.cards import Card
from ..engine.view import View
from .card_text import card_text
from .choices import Choice, every_move
from .layout import packed
from .matching import items_of

_GAP = "  "
_MOST_LISTED = 200


def move_list(view: View) -> MoveList:
    return MoveList(view, every_move(view))


class MoveList:
    """Given a height, it leaves out first some of the longest group, then the help, and then more moves."""

    def __init__(
        self, view: View, choices: Sequence[Choice], in_full: bool = False, explains_cards: bool = False
    ) -> None:
        self._helps = view.help()
        self._groups: dict[str, list[Choice]] = {}
        for choice in choices:
            self._groups.setdefault(choice.action, []).append(choice)
        self._entries = {
            action: [_entry(view, choice, explains_cards) for choice in (group if in_full else group[:_MOST_LISTED])]
            for action, group in self._groups.items()
        }

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield from self.rows(console, options.height)

    def rows(self, console: Console, height: int | None = None) -> list[Text]:
        tallest = max(map(len, self._entries.values()), default=1)
        if height is None:
            return self._spacious(console, tallest)
        for most in range(min(tallest, max(height, 1)), 0, -1):
            if len(rows := self._spacious(console, most)) <= height and (most > 2 or most == tallest):
                return rows
        for most in range(min(tallest, max(height, 1)), 0, -1):
            if len(rows := self._compact(console, most)) <= height:
                break
        return rows

    def _spacious(self, console: Console, most: int) -> list[Text]:
        rows: list[Text] = []
        bare = [entries[0].cell_len for action, entries in self._entries.items() if self._is_bare(action)]
        for action, entries in self._entries.items():
            help_text = self._helps.get(action, "")
            if self._is_bare(action):
                rows += _hanging(console, entries[0], max(bare) + len(_GAP), [Text(help_text, "dim")])
                continue
            if any(isinstance(choice.what, Card) for choice in self._groups[action]):
                help_text = f"{help_text} Type the cards or their numbers.".lstrip()
            elif all(choice.number is None for choice in self._groups[action]):
                help_text = f"{help_text} Type the number itself.".lstrip()
            rows += Text(help_text, "dim").wrap(console, console.width) if help_text else []
            rows += self._group(console, action, most)
        return rows

    def _compact(self, console: Console, most: int) -> list[Text]:
        """Without help, unless there is only one action. Short groups share a row."""
        if len(self._entries) == 1 and most > 1:
            return self._spacious(console, most - 1)
        groups = [
            entries if self._is_bare(action) else self._group(console, action, most)
            for action, entries in self._entries.items()
        ]
        rows = []
        for is_short, alike in groupby(groups, lambda group: len(group) == 1):
            run = list(chain.from_iterable(alike))
            rows += packed(run, console.width, _GAP * 2) if is_short else run
        return rows

    def _is_bare(self, action: str) -> bool:
        (first, *others) = self._groups[action]
        return not others and not isinstance(first.what, Card) and not first.what.picks

    def _group(self, console: Console, action: str, most: int) -> list[Text]:
        entries, total = self._entries[action], len(self._groups[action])
        indent = Text(action).cell_len + len(_GAP)
        width = max(console.width - indent, 1)
        rows = packed(entries, width, _GAP)
        if len(rows) > 1 and len(aligned := packed(_padded(entries), width, _GAP)) <= min(most, len(rows) + 2):
            rows = aligned
        shown = min(len(entries), most * width // 4)
        if len(rows) > most or len(entries) < total:
            while True:
                shown = max(shown - 1, 1)
                rows = packed([*entries[:shown], Text(f"+{total - shown:,} more: 'moves'", "dim")], width, _GAP)
                if len(rows) <= most or shown == 1:
                    break
        return _hanging(console, Text(action, "bold"), indent, rows)


def _entry(view: View, choice: Choice, explains_cards: bool) -> Text:
    entry = Text.assemble(("" if choice.number is None else f"{choice.number}) ", "cyan"))
    if isinstance(choice.what, Card):
        return entry.append(card_text(choice.what))
    items = items_of(choice.what)
    names = [card_text(item.card) if item.card else Text(item.name) for item in items]
    separator = ", " if any(" " in item.name for item in items) else " "
    entry.append(Text(separator).join(names) or Text(*(("none",) if choice.what.picks else (choice.action, "bold"))))
    note = view.note(choice.what)
    if explains_cards and not note and len(items) == 1 and items[0].card:
        note = str(items[0].card._fields.get("help") or "")
    return entry.append(f" ({note})" if note else "", "italic")


def _padded(entries: Sequence[Text]) -> list[Text]:
    width = max(entry.cell_len for entry in entries)
    return [entry + " " * (width - entry.cell_len) for entry in entries]


def _hanging(console: Console, label: Text, indent: int, rows: Sequence[Text]) -> list[Text]:
    wrapped = [part for row in rows for part in row.wrap(console, max(console.width - indent, 1))]
    margins = [label + " " * (indent - label.cell_len), *[Text(" " * indent)] * len(wrapped)]
    lines = [Text.assemble(margin, row) for margin, row in zip(margins, wrapped, strict=False)]
    for line in lines:
        line.rstrip()
    return lines
