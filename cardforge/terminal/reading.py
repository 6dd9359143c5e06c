"""Reads a line typed at the prompt as a move, or as several moves of one player in a row."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

from ..engine.moves import Move
from ..engine.view import View
from ..errors import IllegalMove, RulesetError, UnreadableMove
from ..game import Game
from .matching import Fit, Matcher, Typed, counted_out, items_of, spelled_out, split_typed
from .table_view import short_names

_MOST_WORDS = 40
_MOST_MOVES_ON_A_LINE = 4
_MOST_TRIED = 4
_SAMPLES = 4


class AmbiguousMove(IllegalMove):
    """The text fits several legal moves, or is only a part of one."""

    def __init__(self, text: str, moves: Sequence[Move]) -> None:
        self.moves = list(moves)
        examples = " or ".join(f"'{move}'" for move in moves[:3])
        more = f", or {len(moves) - 3:,} more" if len(moves) > 3 else ""
        verdict = "is ambiguous" if len(moves) > 1 else "is not a whole move"
        super().__init__(f"'{text}' {verdict}: it could be {examples}{more}.")


class MoveReader:
    def __init__(self, game: Game) -> None:
        self.matcher = Matcher(game.cards.values())
        self.short_names = short_names(game)
        self._action_names = sorted(game._program.action_names)

    def read_line(self, view: View, text: str, most: int = _MOST_MOVES_ON_A_LINE) -> list[Move]:
        """What follows a whole move is read as the player's next one. If any part is wrong, all is refused."""
        try:
            return [self.read(view, text)]
        except UnreadableMove as unreadable:
            failure: IllegalMove = unreadable
        parts = text.split()
        for cut in range(1, len(parts)) if most > 1 and len(parts) <= _MOST_WORDS else ():
            lines = []
            try:
                firsts = self._first_moves(view, parts[:cut])
            except IllegalMove as refusal:
                failure, firsts = refusal, []
            for first in firsts:
                try:
                    lines.append([first, *self._following(view, first, " ".join(parts[cut:]), most - 1)])
                except IllegalMove as refusal:
                    failure = IllegalMove(f"Nothing was played. After '{first}': {refusal}")
            if len(lines) > 1:
                raise AmbiguousMove(" ".join(parts[:cut]), [line[0] for line in lines])
            if lines:
                return lines[0]
        raise failure

    def read(self, view: View, text: str) -> Move:
        """One move. Its action may be left out, and any word cut short."""
        try:
            return view.read_move(text)
        except IllegalMove as refusal:
            as_written = refusal
        first, *rest = text.split() or [""]
        if not first or len(rest) >= _MOST_WORDS:
            raise as_written
        legal = view.moves()
        actions = self.actions_meant(view, first)
        forms = [(" ".join(rest), actions)] if actions else []
        if first.casefold() not in map(str.casefold, self._action_names):
            forms.append((text, list(dict.fromkeys(move.action for move in legal))))
        for variants in zip(*(self.variants(picks) for picks, _ in forms), strict=True):
            found = [
                self.matcher.best(typed, (move for move in legal if move.action == name))
                for typed, (_, names) in zip(variants, forms, strict=True)
                for name in names
            ]
            if moves := list(dict.fromkeys(move for _, moves in found for move in moves)):
                if len(moves) > 1 or all(fit is Fit.SOME_CARDS for fit, _ in found):
                    raise AmbiguousMove(text, moves)
                return moves[0]
            for typed, (picks, names) in zip(variants, forms, strict=True):
                self._refuse_by_the_rules(view, names, picks, typed)
        if len(actions) == 1:
            return view.read_move(" ".join([actions[0], *rest]))
        raise as_written

    def actions_meant(self, view: View, word: str) -> list[str]:
        """The action of that name, or else those that start so: legal ones, if there are any."""
        word = word.casefold()
        legal = {move.action for move in view.moves()}
        begun = [name for name in self._action_names if name.casefold().startswith(word)]
        return [name for name in begun if name.casefold() == word] or [name for name in begun if name in legal] or begun

    def variants(self, picks: str) -> Iterator[Typed]:
        typed = split_typed(picks)
        yield spelled_out(typed, self.short_names)
        yield typed
        yield counted_out(typed)
        yield spelled_out(counted_out(typed), self.short_names)

    def _refuse_by_the_rules(self, view: View, actions: Sequence[str], picks: str, typed: Typed) -> None:
        """Raises the rules' own refusal if the words clearly name something, though no legal move has it."""
        cards = self.matcher.cards_named(typed)
        if len(actions) > 1:
            decks = {card.deck for card in cards}
            picking = {
                move.action for move in view.moves() for item in items_of(move) if item.card and item.card.deck in decks
            }
            actions = [action for action in actions if action in picking]
        names = [card.name for card in cards] if 0 < len(cards) <= 2 else [picks]
        if len(typed) > 1 and all(len(self.matcher.cards_named((part,))) == 1 for part in typed) and not cards:
            names = [" ".join(self.matcher.cards_named((part,))[0].name for part in typed)]
        refusals = []
        for text in (f"{action} {name}" for action in actions for name in names):
            try:
                with suppress(UnreadableMove):
                    view.read_move(text)
            except IllegalMove as refusal:
                refusals.append(str(refusal))
        if (refusals and typed == counted_out(typed)) or (refusals and cards):
            raise IllegalMove(" ".join(dict.fromkeys(refusals)))

    def _first_moves(self, view: View, parts: Sequence[str]) -> list[Move]:
        try:
            moves = [self.read(view, " ".join(parts))]
        except AmbiguousMove as ambiguous:
            moves = ambiguous.moves if len(ambiguous.moves) <= _MOST_TRIED else []
        except UnreadableMove:
            return []
        is_bare_action = len(parts) == 1 and self.actions_meant(view, parts[0])
        return [move for move in moves if not (is_bare_action and move.picks)]

    def _following(self, view: View, first: Move, text: str, most: int) -> list[Move]:
        """Tried on several deals of the unseen cards, since it must not depend on how they lie."""
        outcomes: list[tuple[Move, ...] | str] = []
        choices = set()
        for seed in range(_SAMPLES):
            try:
                state = view.sample(seed)
                state.apply(str(first), view.seat)
                if view.seat not in state.to_act:
                    raise IllegalMove(f"It is no longer your turn, so '{text}' cannot follow.")
                choices.add(tuple(state.moves(view.seat)))
                outcomes.append(tuple(self.read_line(state.view(view.seat), text, most)))
            except IllegalMove as refusal:
                outcomes.append(str(refusal))
            except RulesetError:
                outcomes.append("Make that move by itself first.")
        if len(set(outcomes)) > 1 or (len(choices) > 1 and isinstance(outcomes[0], str)):
            raise IllegalMove(f"'{text}' depends on cards that you have not seen, so make that move by itself first.")
        if isinstance(outcomes[0], str):
            raise IllegalMove(outcomes[0])
        return list(outcomes[0])
