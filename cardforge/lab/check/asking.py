"""Compares all the words that a seat can get while it chooses: its moves, their notes, help and refusals."""

import re
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from ...engine.cards import Card, listed_order
from ...engine.moves import Move, Offer, Pick, PickKind, offer_of, picked_of, values_of
from ...engine.position import Position
from ...engine.program import Locals
from ...engine.variants import looks
from ...engine.wording import spell
from ...errors import Location, RulesetError
from ...game import ruleset_of
from ...ruleset import model

_NOTES = 12
_TRIES = 12
_TRIES_KEPT_ALIKE = 2


class Difference(NamedTuple):
    what: str
    one: str
    other: str
    location: Location


class Asking:
    """What a seat is told at one decision. The moves that it tries are picked once, and then put to each twin."""

    def __init__(self, position: Position, seat: int, chance: Random) -> None:
        assert position.question is not None
        self._moves = position.legal(seat)
        self._position = position = position.question.as_asked(position, seat)
        assert position.question is not None
        self._seat = seat
        self._chance = chance
        self._forms = (*position.question.offers, *position.question.last_resorts)
        self._offered = [form for form in self._forms if any(offer_of(move) is form for move in self._moves)]
        self._tries = [attempt for form in self._forms for attempt in self._tries_of(form)]

    def difference(self, twin: Position) -> Difference | None:
        assert twin.question is not None
        moves, twin = twin.legal(self._seat), twin.question.as_asked(twin, self._seat)
        both = self._position, twin
        if [*map(id, moves)] != [*map(id, self._moves)] and moves != self._moves:
            return self._in_moves(twin, moves)
        for form in self._offered:
            action = self._declared(form)
            if (given := [self._arguments(one, form) for one in both])[0] != given[1]:
                assert twin.question is not None
                return Difference("arguments", spell(given[0]), spell(given[1]), twin.question.location)
            if words := action.prompt or action.help:
                first, second = (self._told(one, form.action.help, given[0]) for one in both)
                if first != second:
                    return Difference("help", first, second, words.location)
            own = [move for move in moves if offer_of(move) is form] if action.note else []
            for move in self._chance.sample(own, min(len(own), _NOTES)):
                first, second = (self._told(one, form.action.note, (*given[0], *picked_of(move))) for one in both)
                if first != second:
                    cause = action.note if first and second else action.note_if or action.note
                    return Difference("notes", first, second, (cause or action).location)
        for form, values, refusal in self._tries:
            if (other := self._refusal(twin, form, values)) != refusal and None not in (refusal, other):
                reason = min(one for one in (refusal, other) if one)
                texts = (one[1] if one else "no refusal" for one in (refusal, other))
                return Difference("refusals", next(texts), next(texts), self._label_of(form, reason[1]))
        return None

    def _in_moves(self, twin: Position, moves: Sequence[Move]) -> Difference:
        mine, theirs = set(self._moves), set(moves)
        odd = [move for move in self._moves if move not in theirs], [move for move in moves if move not in mine]
        if not any(odd):
            first, second = next(pair for pair in zip(self._moves, moves, strict=False) if pair[0] != pair[1])
            odd = [first], [second]
        texts = (str(own[0]) if own else "no such move" for own in odd)
        move = (odd[0] or odd[1])[0]
        form = offer_of(move)
        refusal = self._refusal(twin if odd[0] else self._position, form, values_of(move))
        location = self._label_of(form, refusal[1]) if refusal else form.action.location
        return Difference("moves", next(texts), next(texts), location)

    def _tries_of(self, form: Offer) -> Iterator[tuple[Offer, Locals, tuple[int, str] | tuple[()] | None]]:
        """Moves that are legal up to one pick, a few for each rule that refuses them."""
        legal = [values_of(move) for move in self._moves if offer_of(move) is form]
        picks, reached = form.action.picks, list[object]()
        for attempt in range(_TRIES * len(picks) + 1):
            good = self._chance.choice(legal) if legal else ()
            size = attempt and self._chance.randint(1, len(picks))
            values = (*good[: size - 1], *map(self._any_value, picks[len(good[: size - 1]) : size])) if size else ()
            refusal = self._refusal(self._position, form, values)
            if reached.count(rule := refusal and refusal[0]) < _TRIES_KEPT_ALIKE:
                reached.append(rule)
                yield form, values, refusal

    def _any_value(self, pick: Pick) -> Any:
        layout, chance = self._position.program.layout, self._chance
        if pick.kind is PickKind.PLAYER:
            return chance.randrange(layout.players)
        if pick.kind is PickKind.PLAYERS:
            return tuple(seat for seat in layout.seats if chance.random() < 0.5)
        if not pick.is_cards:
            return chance.choice(pick.words or range(chance.choice((4, 12, 60))))
        zones = zip(layout.zones, self._position.zones, strict=True)
        seen = [(zone, cards) for zone, cards in zones if cards and self._seat in zone.viewers]
        piles: list[Sequence[Card]] = [
            looks((*cards,)) for zone, cards in seen for _ in range(1 if zone.seen_by == "all" else 3)
        ]
        cards = chance.choice([*piles, [*layout.cards.values()]])
        if pick.kind is PickKind.CARD:
            return chance.choice(cards) if cards else None
        return tuple(sorted(chance.sample(cards, min(chance.randint(1, 4), len(cards))), key=listed_order))

    def _refusal(self, position: Position, form: Offer, values: Locals) -> tuple[int, str] | tuple[()] | None:
        """The rule that refuses these picks; () if none does, and None if the rules fail on them."""
        position = position.copy()  # Reading a place that was picked blind would draw its card.
        try:
            with position.consulting_rules():
                return form.action.refusal(position, self._seat, self._arguments(position, form), values) or ()
        except RulesetError:
            return None

    def _arguments(self, position: Position, form: Offer) -> Locals:
        with position.consulting_rules():
            return form.arguments_for(position, self._seat)

    def _told(self, position: Position, wording: Any, given: Locals) -> str:
        with position.consulting_rules():
            return str(wording(position, self._seat, given))

    def _declared(self, form: Offer) -> model.Action:
        actions = ruleset_of(self._position.program.game).actions
        return next(action for name, action in actions.items() if name.location == form.action.location)

    def _label_of(self, form: Offer, reason: str) -> Location:
        action = self._declared(form)
        labels = [*action.require, *(one for pick in action.pick.values() for one in (*pick.require, *pick.if_able))]
        fitting = [one for one in labels if all(words in reason for words in re.split(r"\{[^{}]*\}|[{}]", one))]
        return max(fitting, key=len).location if fitting else form.action.location
