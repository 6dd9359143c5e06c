"""Reads a move that is written out in full, as `str(move)` gives it and a saved game holds it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from ..engine.cards import face_of
from ..engine.moves import Move, Offer, Pick, PickKind, offer_of, picks_of
from ..engine.wording import player_name, spell
from ..errors import IllegalMove, UnreadableMove, suggestion
from .builder import MoveBuilder, Refusal, Token, refused, sentence, tokens_for

_MAX_WORDS = 2_000
_MAX_READINGS = 50


def read_exactly(builder: MoveBuilder, text: str) -> Move:
    """The legal move that the text means. Case, commas and the order of several cards do not matter."""
    for legal in builder.moves:
        if str(legal) == text:
            return legal
    action, *words = _words(text) or [""]
    if not action or len(words) >= _MAX_WORDS:
        raise UnreadableMove(f"That is not a move. You can: {', '.join(builder.actions)}.")
    reader, refusals, complaints = _PickReader(builder), list[Refusal](), []
    for form in builder.forms(action):
        readings = list(islice(reader.read(form.action.picks, words), _MAX_READINGS))
        found = []
        for tokens in readings:
            if isinstance(built := builder.try_adding(Token("action", action), *tokens), list):
                refusals += built if tokens is readings[0] or reader.variants else ()
            elif built.move and (tokens is readings[0] or not reader.variants):
                return built.move
            elif built.move and built.move not in found:
                found.append(built.move)
        if len(found) > 1:
            raise IllegalMove(f"That could be '{found[0]}' or '{found[1]}'; give the card's state too.")
        if found:
            return found[0]
        if refusal := builder.refusal(form):
            refusals.append(refusal)
        elif not readings:
            complaints.append(reader.complaint(form, words))
    if complaints and not any(refusal.progress for refusal in refusals):
        raise UnreadableMove(complaints[0])
    raise refused(refusals)


def _words(text: str) -> list[str]:
    return unicodedata.normalize("NFC", text).replace(",", " ").split()


class _Names:
    """Finds a thing by its name: as written, or else in any case."""

    def __init__(self, things: Mapping[str, Any]) -> None:
        self._exact = {" ".join(_words(name)): thing for name, thing in things.items()}
        self._folded = {name.casefold(): thing for name, thing in self._exact.items()}
        self.most_words = max((name.count(" ") + 1 for name in self._exact), default=1)

    def find(self, words: Sequence[str]) -> Any:
        name = " ".join(words)
        return self._exact[name] if name in self._exact else self._folded.get(name.casefold())

    def runs(self, words: Sequence[str]) -> list[tuple[tuple[Any, ...], int]]:
        """Each run of things that the words could start with, and how many words it takes."""
        runs: dict[int, tuple[Any, ...]] = {0: ()}
        for start in range(len(words)):
            if start in runs:
                for end in range(start + 1, min(start + self.most_words, len(words)) + 1):
                    if (thing := self.find(words[start:end])) is not None:
                        runs.setdefault(end, (*runs[start], thing))
        return [(runs[length], length) for length in sorted(runs)]


class _PickReader:
    def __init__(self, builder: MoveBuilder) -> None:
        layout = builder.program.layout
        self.variants = {str(card): card for card in builder.cards_in_play() if card is not face_of(card)}
        self._cards = _Names({spell(card): card for card in self.variants.values()} | {**layout.cards, **self.variants})
        self._card_names = [*self.variants, *layout.cards]
        self._players = _Names({player_name(seat): seat for seat in range(layout.players)})
        self._legal = builder.moves

    def read(self, picks: Sequence[Pick], words: Sequence[str]) -> Iterator[list[Token]]:
        """Every way to read the words as these picks."""
        if not picks:
            if not words:
                yield []
            return
        for value, length in self._starts(picks[0], words):
            for rest in self.read(picks[1:], words[length:]):
                yield [*tokens_for(picks[0], value), *rest]

    def complaint(self, offer: Offer, words: Sequence[str]) -> str:
        action = offer.action
        if not action.picks:
            return f"Type '{action.name}' with nothing after it."
        if words and len(action.picks) == 1 and action.picks[0].is_cards:
            understood = max((length for _, length in self._cards.runs(words)), default=0)
            if rest := words[understood:]:
                hint = suggestion(" ".join(rest), self._card_names)
                return sentence(f"There is nothing called {' '.join(rest)[:60]!r}{hint}")
        wanted = " and ".join(pick.name for pick in action.picks)
        is_a_start = any(any(self.read(action.picks[:count], words)) for count in range(1, len(action.picks)))
        if words and not is_a_start:
            return f"'{action.name}' takes its {wanted}, and {' '.join(words)[:60]!r} is not that."
        example = next((f", such as '{move}'" for move in self._legal if offer_of(move) is offer), "")
        return f"Type '{action.name}' and then its {wanted}{example}."

    def _starts(self, pick: Pick, words: Sequence[str]) -> Iterator[tuple[Any, int]]:
        """Each value that the words could start with, and how many words it takes."""
        names = self._cards if pick.is_cards else self._players
        if pick.is_several:
            yield from reversed(names.runs(words))
            return
        if is_value := pick.kind in (PickKind.NUMBER, PickKind.WORD):
            offered = [value for move in self._legal for other, value in picks_of(move) if other == pick]
            names = _Names({spell(value): value for value in (*pick.words, *offered)})
        for length in range(min(names.most_words, len(words)), 0, -1):
            if (value := names.find(words[:length])) is not None:
                yield value, length
                # A card's name is enough, whatever its state, if that leaves no doubt.
                yield from ((card, length) for card in self.variants.values() if face_of(card) is value)
        if is_value and words and re.fullmatch(r"-?[0-9]{1,15}", words[0]):
            yield int(words[0]), 1
