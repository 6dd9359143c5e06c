"""Builds a move a token at a time, saying what may come next, and why anything else may not."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from typing import Any, NamedTuple

from ..engine.cards import Card
from ..engine.layout import ONLOOKER
from ..engine.mechanisms.follow_ups import FollowUp
from ..engine.moves import Move, Offer, Pick, begin, is_follow_up, offer_of, picked_of, values_of
from ..engine.position import Position
from ..engine.program import Locals
from ..engine.variants import looks
from ..engine.wording import spell
from ..errors import IllegalMove, RulesetError, UnreadableMove, suggestion


class Token(NamedTuple):
    """The least part of a move: its `action`, a `card`, `player`, `number` or `word`, or the `end` of several."""

    kind: str
    value: Any = None

    def __str__(self) -> str:
        return str(self.value) if self.kind == "card" else spell(self.value, self.kind == "player")


END = Token("end")


def tokens_for(pick: Pick, value: Any) -> list[Token]:
    """One whole pick."""
    if pick.is_several:
        return [*(Token(pick.item_kind.value, item) for item in value), END]
    return [Token(pick.kind.value, value)]


class Refusal(NamedTuple):
    """The rule that a move breaks, and how many it had met by then."""

    progress: int
    reason: str


def refused(refusals: Sequence[Refusal]) -> IllegalMove:
    """Of an action's several forms, the one that a move came nearest to is the one that was meant."""
    furthest = max(refusals).progress
    return IllegalMove(" Or: ".join(dict.fromkeys(sentence(why) for at, why in refusals if at == furthest)))


class NextPick(NamedTuple):
    """One form of an action, of whose picks the first have these values."""

    picks: tuple[Pick, ...]
    values: Locals
    zones: Sequence[int] | None
    """Where the cards of the next pick lie, if the rules say."""

    @property
    def pick(self) -> Pick:
        return self.picks[len(self.values)]


class _Begun(NamedTuple):
    """What some tokens come to in one form of an action: its first picks, and the things so far of the next."""

    form: Offer
    values: Locals
    cards: Counter[Any]

    def fits(self, move: Move) -> bool:
        values, count = values_of(move), len(self.values)
        return values[:count] == self.values and all(values[count].count(c) >= n for c, n in self.cards.items())


class MoveBuilder:
    """One seat's move, as far as it has been chosen. It never changes: `add` gives another, so going back is free.

    A move is its action and then its picks in order. A pick of several is those things, in any order, and END.
    """

    def __init__(self, position: Position, seat: int, sample: Callable[[Position, int, int], Position]) -> None:
        if seat == ONLOOKER:
            raise IllegalMove("A spectator has no move to make.")
        self._whole_game = position
        self.seat = position.check_turn(seat)
        self._sample = sample
        self._begun: dict[int, _Begun] = {}
        assert position.question is not None
        self._position = position.question.as_asked(position, seat)
        self.program, self.question = position.program, self._position.question or position.question
        self.tokens: tuple[Token, ...] = ()
        self.moves: Sequence[Move] = position.legal(seat)
        """The legal moves that this could still become."""

    @property
    def actions(self) -> list[str]:
        return list(dict.fromkeys(move.action for move in self.moves))

    @property
    def move(self) -> Move | None:
        """The move, once every pick is in."""
        return next((move for move, begun in self._each() if len(values_of(move)) == len(begun.values)), None)

    @property
    def picks_made(self) -> int:
        return min((len(begun.values) for _, begun in self._each()), default=0)

    @property
    def is_among_cards(self) -> bool:
        """Whether some of a pick's cards are in, and its END is not."""
        return any(begun.cards for _, begun in self._each())

    @property
    def usual(self) -> Move | None:
        """The move to suggest: the only one, or the payment that spends fewest wild cards."""
        offer = offer_of(self.moves[0])
        is_payment = [pick.is_payment for pick in offer.action.picks] == [True]
        are_alike = is_payment and all(offer_of(move) is offer for move in self.moves)
        return self.moves[0] if len(self.moves) == 1 or are_alike else None

    def next_tokens(self) -> list[Token]:
        """What may be added. Each leads on to a legal move."""
        found = dict.fromkeys(Token("action", name) for name in self.actions if not self.tokens)
        for move, (form, values, cards) in self._each():
            if len(values) < len(form.action.picks):
                pick, value = form.action.picks[len(values)], values_of(move)[len(values)]
                tokens = tokens_for(pick, Counter[Any](value) - cards if cards else value)
                found |= dict.fromkeys(tokens[:-1] or tokens)
        return list(found)

    def add(self, *more: Token) -> MoveBuilder:
        """The builder with these tokens too. If no legal move has them, an IllegalMove names the rule."""
        if isinstance(longer := self.try_adding(*more), list):
            raise refused(longer)
        return longer

    def try_adding(self, *more: Token) -> MoveBuilder | list[Refusal]:
        """As `add`, but it gives each form's refusal where that would raise."""
        action, *picked = tokens = (*self.tokens, *more)
        forms = [begun for form in self.forms(str(action)) if (begun := _split(form, picked))]
        if not forms:
            raise UnreadableMove(f"That is not what '{action}' takes next.")
        longer = copy(self)
        longer.tokens, longer._begun = tokens, {begun.form.number: begun for begun in forms}  # noqa: SLF001
        longer.moves = [move for move, begun in longer._each() if begun.fits(move)]  # noqa: SLF001
        longer.moves = longer.moves or [*filter(None, map(self._unlisted, forms))]
        return longer if longer.moves else [self._why_not(begun) for begun in forms]

    def among(self, moves: Sequence[Move]) -> MoveBuilder:
        """The builder with only these of its moves."""
        shorter = copy(self)
        shorter.moves = moves
        return shorter

    def forms(self, action: str) -> list[Offer]:
        """Each form in which the action is offered now, whether or not it has a legal move."""
        question, name = self.question, action.casefold()
        if forms := [one for one in (*question.offers, *question.last_resorts) if one.action.name.casefold() == name]:
            return forms
        if name in map(str.casefold, self.program.action_names):
            raise IllegalMove(f"You cannot '{name}' now. You can: {', '.join(self.actions)}.")
        raise UnreadableMove(sentence(f"There is no move {action[:60]!r}{suggestion(name, self.actions)}"))

    def next_picks(self, action: str) -> list[NextPick]:
        """What each form of the action picks next, whether or not it has a legal move."""
        begun = (_split(form, self.tokens[1:]) for form in self.forms(action))
        unfinished = (one for one in begun if one and len(one.values) < len(one.form.action.picks))
        return [NextPick(form.action.picks, values, self._sources(form, values)) for form, values, _ in unfinished]

    def refusal(self, form: Offer, values: Locals = ()) -> Refusal | None:
        """The first rule that this form breaks with these first picks, if it breaks one."""
        position = self._position.copy()  # Reading a place that was picked blind would draw its card.
        with position.consulting_rules():
            broken = form.action.refusal(position, self.seat, self._arguments(form), values)
        return broken and Refusal(*broken)

    def help(self) -> dict[str, str]:
        """What each action that has a move does."""
        helps: dict[str, list[str]] = {}
        with self._position.consulting_rules():
            for form in {offer.number: offer for offer in map(offer_of, self.moves)}.values():
                text = form.action.help(self._position, self.seat, self._arguments(form))
                helps.setdefault(form.action.name, []).append(text)
        return {name: " ".join(filter(None, texts)) for name, texts in helps.items()}

    def note(self, move: Move) -> str:
        form = offer_of(move)
        with self._position.consulting_rules():
            return form.action.note(self._position, self.seat, (*self._arguments(form), *picked_of(move))).strip()

    def arguments(self, move: Move) -> Locals:
        with self._position.consulting_rules():
            given: Locals = looks(self._arguments(offer_of(move)))
        return given

    def cards_in_play(self) -> list[Card]:
        return [looks(card) for zone in self.program.layout.zones_in_play for card in self._position.zones[zone]]

    def imagine(self, move: Move, seed: int) -> MoveBuilder | None:
        """The seat's next move after this one, in some deal of the cards that it cannot see; None if its turn ends."""
        position = self._sample(self._whole_game, self.seat, seed)
        with position.consulting_rules():
            frame = begin(position, self.seat, move)
        position.run(frame)
        return MoveBuilder(position, self.seat, self._sample) if self.seat in position.to_act else None

    def _arguments(self, form: Offer) -> Locals:
        return form.arguments_for(self._position, self.seat)

    def _sources(self, form: Offer, values: Locals) -> Sequence[int] | None:
        source = form.action.sources[len(values)]
        if not form.action.picks[len(values)].is_secret:
            return ()
        values = self._as_the_rules_hold(form, values)
        try:
            with (position := self._position.copy()).consulting_rules():
                zones = source(position, self.seat, (*self._arguments(form), *values))
        except RulesetError:
            return ()  # One of the action's conditions guards it, and does not hold.
        return (zones,) if isinstance(zones, int) else zones

    def _as_the_rules_hold(self, form: Offer, values: Locals) -> Locals:
        alike = (move for move in self.moves if offer_of(move) is form and values_of(move)[: len(values)] == values)
        model = next(alike, None) if values and form.action.may_pick_cards_in_play else None
        return picked_of(model)[: len(values)] if model else values

    def _each(self) -> Iterator[tuple[Move, _Begun]]:
        return ((move, begun) for move in self.moves if (begun := self._begun.get(offer_of(move).number)))

    def _unlisted(self, begun: _Begun) -> Move | None:
        """The move with a number from a range that is too long to list."""
        form, values, _ = begun
        is_whole = len(values) == len(form.action.picks) > 0 and form.action.picks[-1].is_range
        if is_whole and any(offer_of(move) is form for move in self.moves) and not self.refusal(form, values):
            move = self.program.move(form.number, (*self._as_the_rules_hold(form, values[:-1]), values[-1]))
            return FollowUp(move) if is_follow_up(self.moves[0]) else move
        return None

    def _why_not(self, begun: _Begun) -> Refusal:
        form, values, cards = begun
        if cards:
            # Too few cards would be refused for their number, so they are made up to a set that would have done.
            like = (values_of(move) for move in self.moves if offer_of(move) is form)
            model = next((Counter(picks[len(values)]) for picks in like if picks[: len(values)] == values), cards)
            filling = [*(model - cards).elements()][: max(model.total() - cards.total(), 0)]
            values = (*values, tuple(sorted([*cards.elements(), *filling])))
        if refusal := self.refusal(form, values):
            return refusal
        if any(form is other for other in self.question.last_resorts):
            return Refusal(sys.maxsize, f"'{form.action.name}' is only for a player with no other move")
        return Refusal(0, f"There is no way to finish '{form.action.name}' from there")


def sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


def _split(form: Offer, tokens: Sequence[Token]) -> _Begun | None:
    """None if the tokens are not of the kinds that this form picks."""
    picks, values, cards = form.action.picks, list[Any](), Counter[Any]()
    for token in tokens:
        pick = picks[len(values)] if len(values) < len(picks) else None
        if pick and pick.is_several and token == END:
            values.append(tuple(sorted(cards.elements())))
            cards.clear()
        elif not pick or token.kind != pick.item_kind.value:
            return None
        elif pick.is_several:
            cards[token.value] += 1
        else:
            values.append(token.value)
    return _Begun(form, tuple(values), cards)
