"""Reads loosely typed words as an action's picks, legal or not, so that its own rule can refuse them."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ..engine.moves import Offer, Pick, PickKind, picks_of
from .builder import MoveBuilder, Token, tokens_for
from .matching import Item, Matcher
from .words import Typed, words_of

_MOST_WORDS = 12


def picks_named(matcher: Matcher, builder: MoveBuilder, form: Offer, typed: Typed) -> list[Token] | None:
    """The tokens for the first picks or for all, if the words can be read in only one way."""
    for count in range(len(form.action.picks), 0, -1) if len(typed) <= _MOST_WORDS else ():
        picks = form.action.picks[:count]
        if readings := [*islice(_readings(matcher, builder, picks, typed), 2)]:
            return (
                [token for pick in picks for token in tokens_for(pick, readings[0][pick.name])]
                if len(readings) == 1
                else None
            )
    return None


def _readings(
    matcher: Matcher, builder: MoveBuilder, picks: Sequence[Pick], typed: Typed
) -> Iterator[dict[str, object]]:
    """Picks of different kinds may come in any order."""
    if not (picks or typed):
        yield {}
    for pick in {pick.kind: pick for pick in reversed(picks)}.values():
        for length in range(1, len(typed) - len(picks) + 2):
            for value in _values(matcher, builder, pick, typed[:length])[:2]:
                for rest in _readings(matcher, builder, [one for one in picks if one is not pick], typed[length:]):
                    yield {pick.name: value, **rest}


def _values(matcher: Matcher, builder: MoveBuilder, pick: Pick, typed: Typed) -> Sequence[object]:
    words = sum(typed, ())
    if pick.kind is PickKind.CARDS:
        each = [matcher.cards_named((part,)) for part in typed]
        return [[cards[0] for cards in each]] if all(len(cards) == 1 for cards in each) else []
    if pick.kind is PickKind.PLAYERS:
        seats = [_values(matcher, builder, Pick(pick.name, PickKind.PLAYER), (part,)) for part in typed]
        return [[one[0] for one in seats]] if all(len(one) == 1 for one in seats) else []
    if pick.kind is PickKind.CARD:
        return matcher.cards_named(typed)
    if pick.kind is PickKind.NUMBER:
        return [
            int(word) for word in words if len(words) == 1 and len(word) < 16 and word.removeprefix("-").isdecimal()
        ]
    offered = (value for move in builder.moves for other, value in picks_of(move) if other == pick)
    values = range(builder.program.layout.players) if pick.kind is PickKind.PLAYER else {*pick.words, *offered}
    named = [value for value in values if matcher.names(words, Item(pick.spell(value)))]
    return [value for value in named if words_of(pick.spell(value)) == words] or named
