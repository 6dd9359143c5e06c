"""Reads a move from the plain JSON that `move.to_dict()` gives. A card may be its dict or only its name."""

from collections.abc import Mapping
from numbers import Integral
from typing import Any

from ..engine.cards import card_dict
from ..engine.moves import Move, Pick, PickKind, picks_of
from ..errors import IllegalMove, UnreadableMove, suggestion
from .builder import MoveBuilder, Token, sentence, tokens_for

_SHAPES = {
    PickKind.CARD: "a card",
    PickKind.CARDS: "a list of cards",
    PickKind.PLAYER: "a seat, counted from 0",
    PickKind.PLAYERS: "a list of seats",
}


def read_json(builder: MoveBuilder, written: Mapping[Any, Any]) -> Move:
    action, given = written.get("action"), written.get("picks", {})
    if not (isinstance(action, str) and isinstance(given, Mapping) and written.keys() <= {"action", "picks"}):
        raise UnreadableMove("A move has an 'action', which is text, and its 'picks' by name, and nothing else.")
    forms = [form.action.picks for form in builder.forms(action)]
    failures: list[IllegalMove] = []
    for picks in forms:
        try:
            if given.keys() == {pick.name for pick in picks}:
                tokens = [
                    token for pick in picks for token in tokens_for(pick, _value(builder, pick, given[pick.name]))
                ]
                if move := builder.add(Token("action", action), *tokens).move:
                    return move
        except IllegalMove as failure:
            failures.append(failure)
    wanted = dict.fromkeys(" and ".join(f"'{pick.name}'" for pick in picks) or "nothing" for picks in forms)
    failures.append(UnreadableMove(f"'{action}' picks {', or '.join(wanted)}."))
    raise min(failures, key=lambda failure: isinstance(failure, UnreadableMove))


def _value(builder: MoveBuilder, pick: Pick, written: object) -> Any:
    layout = builder.program.layout
    if isinstance(written, Integral) and not isinstance(written, bool):
        written = int(written)
    match pick.kind, written:
        case (PickKind.CARD, {"name": str(name)} | str(name)):
            alike = (card for card in builder.cards_in_play() if card_dict(card) == written)
            if (card := next(alike, None) or layout.card_written(name)) is None:
                raise UnreadableMove(sentence(f"There is no card {name[:60]!r}{suggestion(name, layout.cards)}"))
            return card
        case (PickKind.CARDS | PickKind.PLAYERS, [*items]):
            return [_value(builder, Pick(pick.name, pick.item_kind), item) for item in items]
        case (PickKind.PLAYER, int()) if type(written) is int and 0 <= written < layout.players:
            return written
    for other, value in (one for move in builder.moves for one in picks_of(move)):
        if other == pick and type(spelt := pick.plain(value)) is type(written) and spelt == written:
            return value
    if pick.kind not in _SHAPES and (isinstance(written, str) or type(written) is int):
        return written
    shape = _SHAPES.get(pick.kind, f"a {pick.kind.value} that is offered")
    raise UnreadableMove(f"The pick '{pick.name}' is {shape}, not {written!r:.60}.")
