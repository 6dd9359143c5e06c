"""What Tab offers: actions, commands, and whatever can come next in a legal move."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from ...moves.builder import MoveBuilder
from ...moves.matching import Item, items_of
from ...moves.reading import MoveReader, actions_meant
from ...moves.words import spelled_out, split_typed


def completions(
    reader: MoveReader, builder: MoveBuilder, commands: Iterable[str], looks: Collection[str], text: str
) -> list[tuple[str, int]]:
    starts = [found.start() for found in re.finditer(r"[^\s,]+", text)]
    if not starts or re.search(r"[\s,]$", text):
        starts.append(len(text))
    last = text[starts[-1] :]
    actions = builder.actions
    if len(starts) == 1:
        picks = _next_picks(reader, builder, actions, text, starts) if last else []
        return _beginning(last, [*actions, *commands]) or picks
    first = text[starts[0] : starts[1]].strip(" ,")
    if first.casefold() in looks:
        return _beginning(last, sorted(set(reader.short_names.values())))
    if meant := actions_meant(builder, first):
        return _next_picks(reader, builder, meant, text, starts[1:])
    return _next_picks(reader, builder, actions, text, starts)


def _beginning(typed: str, words: Iterable[str]) -> list[tuple[str, int]]:
    return [(word, len(typed)) for word in dict.fromkeys(words) if word.casefold().startswith(typed.casefold())]


def _next_picks(
    reader: MoveReader, builder: MoveBuilder, actions: Sequence[str], text: str, starts: Sequence[int]
) -> list[tuple[str, int]]:
    """The pick being typed may have begun several words back, so the longest ending that fits one is replaced."""
    moves = [items_of(move) for move in builder.moves if move.action in actions]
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
