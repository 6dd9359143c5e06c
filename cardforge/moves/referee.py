"""Reads a typed move, and says which rule it breaks if it is not legal."""

from __future__ import annotations

import re
import sys
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from ..engine.cards import Card, listed_order
from ..engine.moves import Move, Offer, Pick, PickKind
from ..engine.position import Position
from ..engine.program import Locals
from ..engine.wording import player_name, spell
from ..errors import IllegalMove, UnreadableMove, suggestion

_MAX_WORDS = 2_000
_MAX_READINGS = 50


def find_move(position: Position, seat: int, text: str) -> Move:
    """The legal move that the text means. Case, commas and the order of several cards do not matter."""
    legal = position.legal(seat)
    for move in legal:
        if str(move) == text:
            return move
    words = _words(text)
    offers = _offers_named(position, seat, words)
    reader = _PickReader(position.program.layout.cards, position.program.layout.players, legal)
    refusals, misreadings = [], []
    for offer in offers:
        readings = list(islice(reader.read(offer.action.picks, words[1:]), _MAX_READINGS))
        for reading in readings:
            if (move := Move(offer, reading)) in legal:
                return legal[legal.index(move)]
        values = readings[0] if readings else None
        if refusal := _refusal(position, seat, offer, values or ()):
            refusals.append(refusal)
        elif values is None:
            misreadings.append(reader.complaint(offer, words[1:]))
        else:
            refusals.append((sys.maxsize, f"'{offer.action.name}' is only for a player with no other move"))
    if misreadings and not any(progress for progress, _ in refusals):
        raise UnreadableMove(misreadings[0])
    # Of an action's several forms, the one that the move came nearest to is the one that was meant.
    furthest = max(progress for progress, _ in refusals)
    raise IllegalMove(
        " Or: ".join(dict.fromkeys(_sentence(text) for progress, text in refusals if progress == furthest))
    )


def help_for(position: Position, seat: int) -> dict[str, str]:
    """The help of each action that has a legal move."""
    helps: dict[str, list[str]] = {}
    with position.consulting_rules():
        for offer in {id(move._offer): move._offer for move in position.legal(seat)}.values():
            text = offer.action.help(position, seat, offer.arguments_for(position, seat))
            helps.setdefault(offer.action.name, []).append(text)
    return {name: " ".join(filter(None, texts)) for name, texts in helps.items()}


def note_for(position: Position, seat: int, move: Move) -> str:
    offer = move._offer
    with position.consulting_rules():
        return offer.action.note(position, seat, (*offer.arguments_for(position, seat), *move._values)).strip()


def _sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


def _words(text: str) -> list[str]:
    return unicodedata.normalize("NFC", text).replace(",", " ").split()


def _offers_named(position: Position, seat: int, words: list[str]) -> list[Offer]:
    assert position.question is not None
    possible = list(dict.fromkeys(move.action for move in position.legal(seat)))
    if not words or len(words) > _MAX_WORDS:
        raise UnreadableMove(f"That is not a move. You can: {', '.join(possible)}.")
    name = words[0].casefold()
    offers = [*position.question.offers, *position.question.last_resorts]
    if named := [offer for offer in offers if offer.action.name.casefold() == name]:
        return named
    if name in map(str.casefold, position.program.action_names):
        raise IllegalMove(f"You cannot '{name}' now. You can: {', '.join(possible)}.")
    raise UnreadableMove(_sentence(f"There is no move {_quoted(words[:1])}{suggestion(name, possible)}"))


def _refusal(position: Position, seat: int, offer: Offer, values: Locals) -> tuple[int, str] | None:
    with position.consulting_rules():
        return offer.action.refusal(position, seat, offer.arguments_for(position, seat), values)


def _quoted(words: Sequence[str]) -> str:
    return repr(" ".join(words)[:60])


class _Names:
    """Finds a thing by its name: as written, or else in any case."""

    def __init__(self, things: Mapping[str, Any]) -> None:
        self._exact = {" ".join(_words(name)): thing for name, thing in things.items()}
        self._folded = {name.casefold(): thing for name, thing in self._exact.items()}
        self.most_words = max((name.count(" ") + 1 for name in self._exact), default=1)

    def find(self, words: Sequence[str]) -> Any:
        name = " ".join(words)
        return self._exact[name] if name in self._exact else self._folded.get(name.casefold())


class _PickReader:
    def __init__(self, cards: Mapping[str, Card], players: int, legal: Sequence[Move]) -> None:
        self._card_names = cards.keys()
        self._cards = _Names(cards)
        self._players = _Names({player_name(seat): seat for seat in range(players)})
        self._legal = legal

    def read(self, picks: Sequence[Pick], words: Sequence[str]) -> Iterator[Locals]:
        """Every way to read the words as these picks."""
        if not picks:
            if not words:
                yield ()
            return
        for value, length in self._starts(picks[0], words):
            for rest in self.read(picks[1:], words[length:]):
                yield value, *rest

    def complaint(self, offer: Offer, words: Sequence[str]) -> str:
        action = offer.action
        if not action.picks:
            return f"Type '{action.name}' with nothing after it."
        if words and len(action.picks) == 1 and action.picks[0].is_cards:
            understood = max((length for _, length in self._card_runs(words)), default=0)
            if rest := words[understood:]:
                hint = suggestion(" ".join(rest), self._card_names)
                return _sentence(f"There is nothing called {_quoted(rest)}{hint}")
        example = next((f", such as '{move}'" for move in self._legal if move._offer is offer), "")
        return f"Type '{action.name}' and then its {' and '.join(pick.name for pick in action.picks)}{example}."

    def _starts(self, pick: Pick, words: Sequence[str]) -> Iterator[tuple[Any, int]]:
        """Each value that the words could start with, and how many words it takes."""
        if pick.kind is PickKind.CARDS:
            for cards, length in reversed(self._card_runs(words)):
                yield tuple(sorted(cards, key=listed_order)), length
            return
        names = self._cards if pick.kind is PickKind.CARD else self._players
        if pick.kind is PickKind.VALUE:
            offered = [move.picks[pick.name] for move in self._legal if pick in move._offer.action.picks]
            names = _Names({spell(value): value for value in (*pick.words, *offered)})
        for length in range(min(names.most_words, len(words)), 0, -1):
            if (value := names.find(words[:length])) is not None:
                yield value, length
        if pick.kind is PickKind.VALUE and words and re.fullmatch(r"-?[0-9]{1,15}", words[0]):
            yield int(words[0]), 1

    def _card_runs(self, words: Sequence[str]) -> list[tuple[tuple[Card, ...], int]]:
        runs: dict[int, tuple[Card, ...]] = {0: ()}
        for start in range(len(words)):
            if start in runs:
                for end in range(start + 1, min(start + self._cards.most_words, len(words)) + 1):
                    if card := self._cards.find(words[start:end]):
                        runs.setdefault(end, (*runs[start], card))
        return [(runs[length], length) for length in sorted(runs)]
