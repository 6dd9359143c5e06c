"""Reads a line typed at the prompt as a move, or as several moves of one player in a row."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress

from ...engine.moves import Move
from ...errors import IllegalMove, RulesetError, UnreadableMove
from ...game import Game
from ...knowledge.view import View
from ..screen.table_view import short_names
from .matching import Fit, Matcher, Typed, items_of, split_typed, variants, words_of

_NOTHING_PLAYED = "Nothing was played. "
_MOST_WORDS = 40
_MOST_MOVES_ON_A_LINE = 4
_MOST_TRIED = 4
_SAMPLES = 4
_EXAMPLES = 3
_JOINING_WORDS = {"and", "for", "from", "on", "the", "to", "with"}


class AmbiguousMove(IllegalMove):
    """The text fits several legal moves, or is only a part of one."""

    def __init__(self, text: str, moves: Sequence[Move], reason: str = "") -> None:
        self.moves = list(moves)
        self.reason = reason or f"'{text}' is {'ambiguous' if len(moves) > 1 else 'not a whole move'}."
        examples = " or ".join(f"'{move}'" for move in moves[:_EXAMPLES])
        more = f", or {len(moves) - _EXAMPLES:,} more" if len(moves) > _EXAMPLES else ""
        super().__init__(f"{self.reason} It could be {examples}{more}.")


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
        joining = _JOINING_WORDS.difference(self._action_names)
        if len(inner := [part for part in parts[1:-1] if part.casefold() not in joining]) < len(parts) - 2:
            return self.read_line(view, " ".join([parts[0], *inner, parts[-1]]), most)
        for cut in range(1, len(parts)) if most > 1 and len(parts) <= _MOST_WORDS else ():
            lines = []
            try:
                firsts = self._first_moves(view, parts[:cut])
            except IllegalMove as refusal:
                failure, firsts = refusal, []
            rest = " ".join(parts[cut:])
            for first in firsts:
                instead = None if first.picks else self._move_or_none(view, rest)
                try:
                    following = self._following(view, first, rest, most - 1)
                    if not instead or self.actions_meant(view, parts[cut]):
                        lines.append([first, *following])
                        continue
                except IllegalMove as refusal:
                    # One word of a long name and then a strange one is more likely a wrong name than two moves.
                    if not (isinstance(refusal, UnreadableMove) and cut <= 2 and len(words_of(str(first))) > 3):
                        reason = str(refusal).removeprefix(_NOTHING_PLAYED)
                        failure = IllegalMove(f"{_NOTHING_PLAYED}After '{first}': {reason}")
                if instead and instead.action != first.action:
                    failure = IllegalMove(f"'{first}' takes nothing after it. Did you mean '{instead}'?")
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
        if not split_typed(first) or len(rest) >= _MOST_WORDS:
            raise as_written
        actions = self.actions_meant(view, first)
        forms = [(actions, " ".join(rest))] if actions else []
        if first.casefold() not in map(str.casefold, self._action_names):
            forms.append((list(dict.fromkeys(move.action for move in view.moves())), text))
        # A short name comes before the words that it happens to begin, even if the move is then illegal.
        for shorts in (self.short_names, {}):
            readings = [(names, typed) for names, picks in forms for typed in variants(picks, shorts)]
            moves, is_whole = self._fitting(view, readings)
            if len(moves) == 1 and is_whole:
                return moves[0]
            if moves:
                is_part = rest and not is_whole and not isinstance(as_written, UnreadableMove)
                if not rest and [first.casefold()] == [action.casefold() for action in actions]:
                    raise AmbiguousMove(text, moves, f"'{first}' needs more after it.")
                raise AmbiguousMove(text, moves, str(as_written) if is_part else "")
            for names, typed in readings:
                self._refuse_by_the_rules(view, names, typed)
        if len(actions) == 1:
            return view.read_move(" ".join([actions[0], *rest]))
        raise as_written

    def actions_meant(self, view: View, word: str) -> list[str]:
        """The action of that name, or else those that start so: legal ones, if there are any."""
        word = word.casefold()
        legal = {move.action for move in view.moves()}
        begun = [name for name in self._action_names if name.casefold().startswith(word)]
        return [name for name in begun if name.casefold() == word] or [name for name in begun if name in legal] or begun

    def _fitting(self, view: View, readings: Sequence[tuple[Sequence[str], Typed]]) -> tuple[list[Move], bool]:
        """The moves of each action that fit best, and whether the words name enough to act on."""
        found: dict[Move, bool] = {}
        for actions, typed in readings:
            for action in actions:
                legal = [move for move in view.moves() if move.action == action]
                fit, moves = self.matcher.best(typed, legal)
                if fit is Fit.EVERY_KIND_OF_CARD and len({len(items_of(move)) for move in legal}) > 1:
                    fit = Fit.SOME_CARDS
                found |= dict.fromkeys(moves, fit is not Fit.SOME_CARDS or (len(legal) == 1 and not typed))
        return list(found), any(found.values())

    def _refuse_by_the_rules(self, view: View, actions: Sequence[str], typed: Typed) -> None:
        """Raises the rules' own refusal if the words clearly name cards, though no legal move has them."""
        refusals = []
        for action in actions if typed else ():
            legal = [move for move in view.moves() if move.action == action]
            decks = {item.card.deck for move in legal for item in items_of(move) if item.card}
            for picks in self._full_names(typed, decks) if decks or len(actions) == 1 else ():
                try:
                    with suppress(UnreadableMove):
                        view.read_move(f"{action} {picks}")
                except IllegalMove as refusal:
                    refusals.append(str(refusal))
        if refusals:
            raise IllegalMove(" ".join(dict.fromkeys(refusals)))

    def _full_names(self, typed: Typed, decks: Collection[str]) -> list[str]:
        """The card or two that all the words name, or else the cards that they name one each."""

        def named(parts: Typed) -> list[str]:
            return [card.name for card in self.matcher.cards_named(parts) if card.deck in decks or not decks]

        if 0 < len(together := named(typed)) <= 2:
            return together
        apart = [named((part,)) for part in typed]
        return [" ".join(names[0] for names in apart)] if all(len(names) == 1 for names in apart) else []

    def _move_or_none(self, view: View, text: str) -> Move | None:
        with suppress(IllegalMove):
            return self.read(view, text)
        return None

    def _first_moves(self, view: View, parts: Sequence[str]) -> list[Move]:
        try:
            moves = [self.read(view, " ".join(parts))]
        except AmbiguousMove as ambiguous:
            moves = ambiguous.moves if len(ambiguous.moves) <= _MOST_TRIED else []
        except UnreadableMove:
            return []
        is_bare_action = len(parts) == 1 and self.actions_meant(view, parts[0])
        return [move for move in moves if not (is_bare_action and move.picks)]

    def _read_on(self, view: View, text: str, most: int) -> list[Move]:
        """Where only one action can follow, a strange word is refused as its pick, not as a move."""
        try:
            return self.read_line(view, text, most)
        except UnreadableMove:
            actions = {move.action for move in view.moves()}
            if len(actions) > 1 or not view.moves()[0].picks or self.actions_meant(view, text.split()[0]):
                raise
            return [view.read_move(f"{actions.pop()} {text}")]

    def _following(self, view: View, first: Move, text: str, most: int) -> list[Move]:
        """Tried on several deals of the unseen cards, since it must not depend on how they lie."""
        outcomes: list[tuple[Move, ...] | str] = []
        choices = set()
        kind = IllegalMove
        for seed in range(_SAMPLES):
            try:
                state = view.sample(seed)
                state.apply(str(first), view.seat)
                if view.seat not in state.to_act:
                    raise IllegalMove(f"It is no longer your turn, so '{text}' cannot follow.")
                choices.add(tuple(state.moves(view.seat)))
                outcomes.append(tuple(self._read_on(state.view(view.seat), text, most)))
            except IllegalMove as refusal:
                outcomes.append(str(refusal))
                kind = UnreadableMove if isinstance(refusal, UnreadableMove) else IllegalMove
            except RulesetError:
                outcomes.append("Make that move by itself first.")
        if len(set(outcomes)) > 1 or (len(choices) > 1 and isinstance(outcomes[0], str)):
            raise IllegalMove(f"'{text}' depends on cards that you have not seen, so make that move by itself first.")
        if isinstance(outcomes[0], str):
            raise kind(outcomes[0])
        return list(outcomes[0])
