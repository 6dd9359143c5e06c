"""Reads loosely typed words as one move: its action may be left out, and any word cut short."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress

from ..engine.cards import Card
from ..engine.moves import Move, PickKind
from ..engine.wording import player_name
from ..errors import IllegalMove, UnreadableMove
from .builder import MoveBuilder, Token
from .exact import read_exactly
from .matching import Fit, Item, Matcher, items_of
from .naming import picks_named
from .words import Typed, split_typed, variants

MOST_WORDS = 40

_EXAMPLES = 3


class AmbiguousMove(IllegalMove):
    """The text fits several legal moves, or is only a part of one."""

    def __init__(self, text: str, moves: Sequence[Move], reason: str = "") -> None:
        self.moves = list(moves)
        self.reason = reason or f"'{text}' is {'ambiguous' if len(moves) > 1 else 'not a whole move'}."
        examples = " or ".join(f"'{move}'" for move in moves[:_EXAMPLES])
        more = f", or {len(moves) - _EXAMPLES:,} more" if len(moves) > _EXAMPLES else ""
        super().__init__(f"{self.reason} It could be {examples}{more}.")


def actions_meant(builder: MoveBuilder, word: str) -> list[str]:
    """The action of that name, or else those that start so: legal ones, if there are any."""
    word, legal = word.casefold(), builder.actions
    begun = [name for name in builder.program.action_names if name.casefold().startswith(word)]
    return [name for name in begun if name.casefold() == word] or [name for name in begun if name in legal] or begun


class MoveReader:
    """Knows a game's cards, the short names that may stand for their words, and its actions' other names."""

    def __init__(self, cards: Iterable[Card], short_names: Mapping[str, str], other_names: Mapping[str, str]) -> None:
        self.matcher = Matcher(cards)
        self.short_names = short_names
        self._other_names = other_names

    def with_own_name(self, text: str) -> str:
        """The text, with an action's own name for another that it starts with."""
        first, space, rest = text.strip().partition(" ")
        return self._other_names[first.casefold()] + space + rest if first.casefold() in self._other_names else text

    def read(self, builder: MoveBuilder, text: str) -> Move:
        """The one move that fits. Where several do, an AmbiguousMove holds them."""
        try:
            return read_exactly(builder, text)
        except IllegalMove as refusal:
            as_written = refusal
        first, *rest = text.split() or [""]
        if not split_typed(first) or len(rest) >= MOST_WORDS:
            raise as_written
        actions = actions_meant(builder, first)
        forms = [(actions, " ".join(rest))] if actions else []
        if first.casefold() not in map(str.casefold, actions):
            forms.append((builder.actions, text))
        ruled_out = self.matcher.ruled_out(text)
        possible = builder.among([move for move in builder.moves if not (ruled_out and ruled_out & _cards_of(move))])
        # A short name comes before the words that it happens to begin, even if the move is then illegal.
        for shorts in ({**self.short_names, **_me(builder)}, {}):
            readings = [(names, typed) for names, picks in forms for typed in variants(picks, shorts)]
            moves, is_whole = self._fitting(possible, readings)
            if len(moves) == 1 and is_whole:
                return moves[0]
            if moves:
                is_part = rest and not is_whole and not isinstance(as_written, UnreadableMove)
                if not rest and [first.casefold()] == [action.casefold() for action in actions]:
                    raise AmbiguousMove(text, moves, f"'{first}' needs more after it.")
                raise AmbiguousMove(text, moves, str(as_written) if is_part else "")
            for names, typed in readings:
                self._refuse_by_the_rules(builder, names, typed)
        if len(actions) != 1:
            raise as_written
        whole = _all_or_none(builder, actions[0], " ".join(rest).casefold())
        return whole or read_exactly(builder, " ".join([actions[0], *rest]))

    def _fitting(
        self, builder: MoveBuilder, readings: Sequence[tuple[Sequence[str], Typed]]
    ) -> tuple[list[Move], bool]:
        """The moves of each action that fit best, and whether the words name enough to act on."""
        found: dict[Move, bool] = {}
        for actions, typed in readings:
            for action in actions:
                legal = [move for move in builder.moves if move.action == action]
                fit, moves = self.matcher.best(typed, legal)
                if fit is Fit.EVERY_KIND_OF_CARD and len({len(items_of(move)) for move in legal}) > 1:
                    fit = Fit.SOME_CARDS
                found |= dict.fromkeys(moves, fit is not Fit.SOME_CARDS or (len(legal) == 1 and not typed))
        return list(found), any(found.values())

    def _refuse_by_the_rules(self, builder: MoveBuilder, actions: Sequence[str], typed: Typed) -> None:
        """Raises the rules' own refusal if the words clearly name picks, though no legal move has them."""
        refusals = []
        for action in actions if typed else ():
            legal = [move for move in builder.moves if move.action == action]
            decks = {item.card.deck for move in legal for item in items_of(move) if item.card}
            for picks in self._full_names(typed, decks) if decks or len(actions) == 1 else ():
                try:
                    with suppress(UnreadableMove):
                        read_exactly(builder, f"{action} {picks}")
                except IllegalMove as refusal:
                    refusals.append(str(refusal))
        if refusals:
            raise IllegalMove(" ".join(dict.fromkeys(refusals)))
        for form in builder.forms(actions[0]) if typed and len(actions) == 1 else ():
            if tokens := picks_named(self.matcher, builder, form, typed):
                builder.add(Token("action", actions[0]), *tokens)

    def _full_names(self, typed: Typed, decks: Collection[str]) -> list[str]:
        """The card or two that all the words name, or else the cards that they name one each."""

        def named(parts: Typed) -> list[str]:
            return [card.name for card in self.matcher.cards_named(parts) if card.deck in decks or not decks]

        if 0 < len(together := named(typed)) <= 2:
            return together
        apart = [named((part,)) for part in typed]
        return [" ".join(names[0] for names in apart)] if all(len(names) == 1 for names in apart) else []


def _cards_of(move: Move) -> set[Card]:
    return {item.card for item in items_of(move) if item.card}


def picks_a_player(builder: MoveBuilder) -> bool:
    forms = (*builder.question.offers, *builder.question.last_resorts)
    return any(pick.item_kind is PickKind.PLAYER for form in forms for pick in form.action.picks)


def _me(builder: MoveBuilder) -> dict[str, str]:
    return dict.fromkeys(("me", "myself"), player_name(builder.seat)) if picks_a_player(builder) else {}


def _all_or_none(builder: MoveBuilder, action: str, word: str) -> Move | None:
    """The move that takes every card which any move of this action could, or that takes none."""
    if word not in ("all", "both", "none"):
        return None
    moves = {move: Counter(items_of(move)) for move in builder.moves if move.action == action and move.picks}
    wanted = Counter[Item]()
    for items in moves.values() if word != "none" else ():
        wanted |= items
    if not any(item.is_one_of_several for items in moves.values() for item in items):
        return None
    return next(
        (move for move, items in moves.items() if items == wanted and (word != "both" or items.total() == 2)), None
    )
