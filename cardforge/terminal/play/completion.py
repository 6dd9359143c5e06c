"""What Tab offers: actions, commands, and whatever can come next in a legal move."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from ...knowledge.view import View
from .matching import Item, items_of, spelled_out, split_typed
from .reading import MoveReader


def completions(
    reader: MoveReader, view: View, commands: Iterable[str], looks: Collection[str], text: str
) -> list[tuple[str, int]]:
    starts = [found.start() for found in re.finditer(r"[^\s,]+", text)]
    if not starts or re.search(r"[\s,]$", text):
        starts.append(len(text))
    last = text[starts[-1] :]
    actions = list(dict.fromkeys(move.action for move in view.moves()))
    if len(starts) == 1:
        picks = _next_picks(reader, view, actions, text, starts) if last else []
        return _beginning(last, [*actions, *commands]) or picks
    first = text[starts[0] : starts[1]].strip(" ,")
    if first.casefold() in looks:
        return _beginning(last, sorted(set(reader.short_names.values())))
    if meant := reader.actions_meant(view, first):
        return _next_picks(reader, view, meant, text, starts[1:])
    return _next_picks(reader, view, actions, text, starts)


def _beginning(typed: str, words: Iterable[str]) -> list[tuple[str, int]]:
    return [(word, len(typed)) for word in dict.fromkeys(words) if word.casefold().startswith(typed.casefold())]


def _next_picks(
    reader: MoveReader, view: View, actions: Sequence[str], text: str, starts: Sequence[int]
) -> list[tuple[str, int]]:
    """The pick being typed may have begun several words back, so the longest ending that fits one is replaced."""
    moves = [items_of(move) for move in view.moves() if move.action in actions]
    for start in sorted(starts, reverse=starts[-1] == len(text)):
        done, begun = (
            spelled_out(split_typed(part), reader.short_names) for part in (text[starts[0] : start], text[start:])
        )
        offered: dict[Item, None] = {}
        for items in moves:
            for named in reader.matcher.readings(done, items):
                left = list(Counter(items) - Counter(named))
                upcoming = [item for item in left if item is left[0] or item.is_one_of_several]
                offered |= {item: None for item in upcoming if reader.matcher.names(sum(begun, ()), item)}
        if offered:
            return [(item.name, len(text) - start) for item in offered]
    return []
