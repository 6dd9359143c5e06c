"""Lists what can be chosen, grouped by action and fitted to the rows that there are."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import accumulate, chain, groupby

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from ...engine.cards import fields_of
from ...engine.moves import Move, picks_of
from ...knowledge.view import View
from ...moves.builder import Token
from ...moves.matching import items_of
from .card_text import card_text, tokens_in_a_row
from .choices import Choice
from .names import Names
from .rows import packed

_GAP = "  "
_MOST_LISTED = 200
_MOST_UNCOUNTED = 3
_FEWEST_IN_A_SPAN = 20


class MoveList:
    """Given a height, it uses short names, and then leaves out some of the longest group, the help, and more moves."""

    def __init__(
        self,
        view: View,
        choices: Sequence[Choice],
        names: Names | None = None,
        in_full: bool = False,
        explains_cards: bool = False,
        short_names: Mapping[str, str] | None = None,
    ) -> None:
        names = names or Names(view.names, view.colors)
        self._helps = {action: names.put_in(text).plain for action, text in view.help().items()}
        self._groups: dict[str, list[Choice]] = {}
        for choice in choices:
            self._groups.setdefault(choice.action, []).append(choice)
        self._entries = self._in_full = {
            action: _span(view, group)
            or [_entry(view, choice, names, explains_cards) for choice in (group if in_full else group[:_MOST_LISTED])]
            for action, group in self._groups.items()
        }
        self._short_names = short_names or {}

    @cached_property
    def _in_short(self) -> dict[str, list[Text]]:
        shorts = {full: short for short, full in self._short_names.items()}
        names = re.compile(rf"\b({'|'.join(map(re.escape, sorted(shorts, key=len, reverse=True)))})\b")

        def shortened(entry: Text) -> Text:
            parts = entry.divide(end for found in names.finditer(entry.plain) for end in found.span())
            for part in parts:
                part.plain = shorts.get(part.plain, part.plain)
            return Text().join(parts)

        return {action: list(map(shortened, entries)) for action, entries in self._in_full.items()}

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield from self.rows(console, options.height)

    def rows(self, console: Console, height: int | None = None) -> list[Text]:
        self._entries = self._in_full
        tallest = max(map(len, self._entries.values()), default=1)
        if height is None:
            return self._spacious(console, tallest)
        if self._short_names:
            if whole := self._whole(console, tallest, height):
                return whole
            self._entries = self._in_short
            if whole := self._whole(console, tallest, height):
                return whole
        for most in range(min(tallest, max(height, 1)), 0, -1):
            if len(rows := self._spacious(console, most)) <= height and (most > 2 or most == tallest):
                return rows
        for most in range(min(tallest, max(height, 1)), 0, -1):
            if len(rows := self._compact(console, most)) <= height:
                break
        return rows

    def _whole(self, console: Console, tallest: int, height: int) -> list[Text] | None:
        """Every move, if they fit."""
        if len(rows := self._spacious(console, tallest)) <= height:
            return rows
        return rows if len(rows := self._compact(console, tallest + 1)) <= height else None

    def _spacious(self, console: Console, most: int) -> list[Text]:
        rows: list[Text] = []
        bare = [entries[0].cell_len for action, entries in self._entries.items() if self._is_bare(action)]
        for action, entries in self._entries.items():
            help_text = self._helps.get(action, "")
            if self._is_bare(action):
                rows += _hanging(console, entries[0], max(bare) + len(_GAP), [Text(help_text, "dim")])
                continue
            if any(isinstance(choice.what, Token) for choice in self._groups[action]):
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
        return not others and not isinstance(first.what, Token) and not first.what.picks

    def _group(self, console: Console, action: str, most: int) -> list[Text]:
        entries = self._entries[action]
        total = len(self._groups[action]) if len(entries) > 1 else 1
        indent = Text(action).cell_len + len(_GAP)
        width = max(console.width - indent, 1)
        rows = packed(entries, width, _GAP)
        if len(rows) > 1 and len(aligned := packed(_padded(entries), width, _GAP)) <= min(most, len(rows) + 2):
            rows = aligned
        used = accumulate(min(entry.cell_len, width) + len(_GAP) for entry in entries)
        shown = min(len(entries), most * width // 4, 1 + sum(length <= most * (width + len(_GAP)) for length in used))
        if len(rows) > most or len(entries) < total:
            while True:
                shown = max(shown - 1, 1)
                rows = packed([*entries[:shown], Text(f"+{total - shown:,} more: 'moves'", "dim")], width, _GAP)
                if len(rows) <= most or shown == 1:
                    break
        return _hanging(console, Text(action, "bold"), indent, rows)


def _span(view: View, group: Sequence[Choice]) -> list[Text]:
    """One entry for a pick from a range, or for a long run of numbers that have no notes; otherwise none."""
    moves = [choice.what for choice in group if choice.number is None and isinstance(choice.what, Move)]
    if len(moves) < max(len(group), 3):
        return []
    numbers = [choice.goes_by or 0 for choice in group]
    is_a_run = _FEWEST_IN_A_SPAN <= len(numbers) == max(numbers) - min(numbers) + 1 and not view.note(moves[0])
    return [Text(f"{min(numbers)} to {max(numbers)}")] * (is_a_run or picks_of(moves[0])[0][0].is_range)


def _entry(view: View, choice: Choice, players: Names, explains_cards: bool) -> Text:
    entry = Text.assemble(("" if choice.number is None else f"{choice.number}) ", "cyan"))
    if isinstance(choice.what, Token):
        return entry.append(tokens_in_a_row([choice.what], players))
    items = items_of(choice.what)
    names = [card_text(item.card) if item.card else players.put_in(item.name) for item in items]
    separator = ", " if any(" " in item.name for item in items) else " "
    counts = Counter(item.card for item in items if item.card and item.among == items[0].among)
    if len(counts) < len(items) == counts.total() > _MOST_UNCOUNTED and items[0].is_one_of_several:
        names, separator = [Text(f"{count} ") + card_text(card) for card, count in counts.most_common()], ", "
    entry.append(Text(separator).join(names) or Text(*(("none",) if choice.what.picks else (choice.action, "bold"))))
    note = view.note(choice.what)
    if explains_cards and not note and len(items) == 1 and items[0].card:
        note = str(fields_of(items[0].card).get("help") or "")
    return entry.append(players.put_in(f" ({note})" if note else "", "italic"))


def _padded(entries: Sequence[Text]) -> list[Text]:
    width = max(entry.cell_len for entry in entries)
    return [entry + " " * (width - entry.cell_len) for entry in entries]


def _wrapped(console: Console, row: Text, width: int) -> list[Text]:
    """An entry that is too long goes on under its text, not under its number."""
    number = re.match(r"\d+\) ", row.plain)
    if number is None or row.cell_len <= width or width <= number.end():
        return list(row.wrap(console, width))
    first, *others = row[number.end() :].wrap(console, width - number.end())
    return [row[: number.end()] + first, *(Text(" " * number.end()) + other for other in others)]


def _hanging(console: Console, label: Text, indent: int, rows: Sequence[Text]) -> list[Text]:
    wrapped = [part for row in rows for part in _wrapped(console, row, max(console.width - indent, 1))]
    margins = [label + " " * (indent - label.cell_len), *[Text(" " * indent)] * len(wrapped)]
    lines = [Text.assemble(margin, row) for margin, row in zip(margins, wrapped, strict=False)]
    for line in lines:
        line.rstrip()
    return lines
