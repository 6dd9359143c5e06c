"""Takes typed words as far as they go, for a person who may choose a move in several steps."""

from collections.abc import Sequence

from ..engine.moves import Move, PickKind, picks_of
from ..errors import IllegalMove
from .builder import END, MoveBuilder, Token
from .line import read_line
from .reading import AmbiguousMove, MoveReader, actions_meant
from .words import variants

MOST_WAYS_LISTED = 12

_LONG_NAME = 12


def narrow(reader: MoveReader, whole: MoveBuilder, so_far: MoveBuilder, text: str) -> list[Move] | MoveBuilder:
    """The moves to make, or else what is left to choose from. `so_far` is what earlier lines have left of `whole`."""
    text = reader.with_own_name(text)
    first, _, rest = text.partition(" ")
    named = actions_meant(whole, first)
    if so_far.tokens:
        for tokens in (so_far.next_tokens(), pieces(whole, so_far.actions[0])):
            if found := _tokens_named(reader, text, tokens):
                return so_far.add(*found)
    elif so_far is not whole and not named:
        for typed in variants(text, reader.short_names):
            if fitting := reader.matcher.best(typed, so_far.moves)[1]:
                return whole.among(fitting)
    # Text that is no whole move, or that lacks its action, may be the first few cards of one.
    starts = {}
    for action in whole.actions:
        tokens = pieces(whole, action)
        found = _tokens_named(reader, rest if action in named else text, tokens)
        if found or (tokens and named == [action] and not rest):
            starts[action] = [Token("action", action), *found]
    try:
        moves = read_line(reader, whole, text)
    except IllegalMove as refusal:
        meant = {move.action for move in refusal.moves} if isinstance(refusal, AmbiguousMove) else set()
        if len(starts) != 1 or not meant <= starts.keys():
            raise
        return whole.add(*starts.popitem()[1])
    is_a_start = len(moves) == 1 and moves[0].action in starts.keys() - named
    return whole.add(*starts[moves[0].action]) if is_a_start else moves


def pieces(builder: MoveBuilder, action: str) -> list[Token]:
    """The tokens to offer one by one, where an action's cards have many combinations or long names; else none."""
    moves = [move for move in builder.moves if move.action == action]
    if not (with_cards := [move for move in moves if has_cards_to_pick(builder, move)]):
        return []
    begun = builder.among(with_cards)
    tokens = (begun if begun.tokens else begun.add(Token("action", action))).next_tokens()
    cards = sorted(token for token in tokens if token.kind == "card")
    is_wordy = len(moves) > len(cards) and any(len(str(card)) > _LONG_NAME for card in cards)
    others = [token for token in tokens if token.kind not in ("card", "end")]
    return [*cards, *others] if is_wordy or len(moves) > MOST_WAYS_LISTED else []


def has_cards_to_pick(builder: MoveBuilder, move: Move) -> bool:
    """Whether the move has a pick of several cards that the builder has not finished."""
    return any([value for pick, value in picks_of(move) if pick.kind is PickKind.CARDS][builder.tokens.count(END) :])


def _tokens_named(reader: MoveReader, text: str, tokens: Sequence[Token]) -> list[Token]:
    ruled_out = reader.matcher.ruled_out(text)
    tokens = [token for token in tokens if token != END and token.value not in ruled_out]
    readings = variants(text, reader.short_names) if tokens else []
    return next(filter(None, (reader.matcher.one_by_one(typed, tokens) for typed in readings)), [])
