"""Reads a line that may hold several moves of one player in a row, such as a claim and its payment."""

from collections.abc import Sequence
from contextlib import suppress

from ..engine.moves import Move
from ..errors import IllegalMove, RulesetError, UnreadableMove
from .builder import MoveBuilder
from .matching import Fit, items_of
from .reading import MOST_WORDS, AmbiguousMove, MoveReader, actions_meant
from .words import variants, words_of

_NOTHING_PLAYED = "Nothing was played. "
_MOST_MOVES = 4
_MOST_TRIED = 4
_SAMPLES = 4
_COUNTS = {"1": 1, "2": 2, "3": 3, "4": 4, "one": 1, "two": 2, "three": 3, "four": 4}
_JOINING_WORDS = {"and", "for", "from", "on", "the", "to", "with"}


def read_line(reader: MoveReader, builder: MoveBuilder, text: str, most: int = _MOST_MOVES) -> list[Move]:
    """What follows a whole move is read as the player's next one. If any part is wrong, all is refused."""
    text = reader.with_own_name(text)
    try:
        return [reader.read(builder, text)]
    except UnreadableMove as unreadable:
        failure: IllegalMove = unreadable
    parts = text.split()
    joining = _JOINING_WORDS.difference(builder.program.action_names)
    if len(inner := [part for part in parts[1:-1] if part.casefold() not in joining]) < len(parts) - 2:
        return read_line(reader, builder, " ".join([parts[0], *inner, parts[-1]]), most)
    if repeated := _repeated(builder, parts, most):
        return read_line(reader, builder, repeated, most)
    for cut in range(1, len(parts)) if most > 1 and len(parts) <= MOST_WORDS else ():
        lines, rest = [], " ".join(parts[cut:])
        try:
            firsts = _first_moves(reader, builder, parts[:cut], is_ended=bool(actions_meant(builder, parts[cut])))
        except IllegalMove as refusal:
            failure, firsts = refusal, []
        for first in firsts:
            # Whoever types `draw green` wants the green card, and not a blind draw before it.
            instead = None if first.picks else _move_or_none(reader, builder, rest)
            try:
                following = _following(reader, builder, first, rest, most - 1)
                if not instead or actions_meant(builder, parts[cut]):
                    lines.append([first, *following])
                    continue
            except IllegalMove as refusal:
                # One word of a long name and then a strange one is more likely a wrong name than two moves.
                if not (isinstance(refusal, UnreadableMove) and cut <= 2 and len(words_of(str(first))) > 3):
                    failure = IllegalMove(str(refusal))
            if instead and instead.action != first.action:
                failure = IllegalMove(f"'{first}' takes nothing after it. Did you mean '{instead}'?")
        if len(lines) > 1:
            raise AmbiguousMove(" ".join(parts[:cut]), [line[0] for line in lines])
        if lines:
            return lines[0]
    raise failure


def _repeated(builder: MoveBuilder, parts: Sequence[str], most: int) -> str:
    """`draw 2` as `draw draw`, and `take 2 green` as `take green take green`, where the number can be nothing else."""
    times = _COUNTS.get(parts[1].casefold(), 0) if len(parts) > 1 else 0
    if not 0 < times <= most:
        return ""
    actions, rest = actions_meant(builder, parts[0]), parts[2:]
    moves = [move for move in builder.moves if [move.action] == actions]
    rest = rest[:-1] if rest and rest[-1].casefold() in ("card", "cards") else rest
    items = {item for move in moves for item in items_of(move)}
    is_unclear = any(item.is_one_of_several or any(map(str.isdecimal, item.name)) for item in items)
    if not moves or is_unclear or bool(items) != bool(rest):
        return ""
    return " ".join([moves[0].action, *rest] * times)


def _first_moves(reader: MoveReader, builder: MoveBuilder, parts: Sequence[str], is_ended: bool) -> list[Move]:
    """Unless the next word is an action, a move that has picks left unnamed is not ended: that word is one of them."""
    try:
        moves = [reader.read(builder, " ".join(parts))]
    except AmbiguousMove as ambiguous:
        moves = ambiguous.moves if len(ambiguous.moves) <= _MOST_TRIED else []
    except UnreadableMove:
        return []
    named = parts[1:] if actions_meant(builder, parts[0]) else parts
    readings = variants(" ".join(named), reader.short_names)

    def is_short(move: Move) -> bool:
        return any(reader.matcher.fit(typed, items_of(move)) is Fit.SOME_PICKS for typed in readings)

    return [move for move in moves if (named or not move.picks) and (is_ended or not is_short(move))]


def _move_or_none(reader: MoveReader, builder: MoveBuilder, text: str) -> Move | None:
    with suppress(IllegalMove):
        return reader.read(builder, text)
    return None


def _following(reader: MoveReader, builder: MoveBuilder, first: Move, text: str, most: int) -> list[Move]:
    """Tried on several deals of the unseen cards, since it must not depend on how they lie."""
    outcomes: list[tuple[Move, ...] | str] = []
    choices, kind = set(), IllegalMove
    for seed in range(_SAMPLES):
        try:
            if (after := builder.imagine(first, seed)) is None:
                raise IllegalMove(f"It is no longer your turn, so '{text}' cannot follow.")
            choices.add(tuple(after.moves))
            outcomes.append(tuple(_read_on(reader, after, first, text, most)))
        except IllegalMove as refusal:
            outcomes.append(str(refusal).removeprefix(_NOTHING_PLAYED))
            kind = UnreadableMove if isinstance(refusal, UnreadableMove) else IllegalMove
        except RulesetError:
            outcomes.append("Make that move by itself first.")
    outcome = outcomes[0]
    if len(set(outcomes)) > 1 or (len(choices) > 1 and isinstance(outcome, str)):
        outcome = f"'{text}' depends on cards that you have not seen, so make that move by itself first."
        kind = IllegalMove
    if isinstance(outcome, str):
        raise kind(f"{_NOTHING_PLAYED}After '{first}': {outcome}")
    return list(outcome)


def _read_on(reader: MoveReader, builder: MoveBuilder, previous: Move, text: str, most: int) -> list[Move]:
    """A later move may leave its action out only if that is the same again, or the only one that can follow."""
    named = actions_meant(builder, reader.with_own_name(text).split()[0])
    implied = builder.actions[0] if len(builder.actions) == 1 else previous.action
    can_be_implied = any(move.action == implied and move.picks for move in builder.moves)
    if can_be_implied and not named:
        return read_line(reader, builder, f"{implied} {text}", most)
    moves = read_line(reader, builder, text, most)
    if moves[0].action not in (*named, implied):
        raise IllegalMove(f"Say which move '{text}' is for: {' or '.join(builder.actions)}.")
    if named and len(text.split()) == 1 and moves[0].picks and len(builder.moves) > 1:
        raise AmbiguousMove(text, moves, f"'{text}' needs more after it.")
    return moves
