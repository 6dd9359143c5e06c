"""Builds a move from clicks: what may be clicked next, what each click comes to, and why one is refused."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from functools import cached_property

from ..engine.moves import Move, PickKind, offer_of, values_of
from ..engine.wording import label
from ..errors import IllegalMove, UnreadableMove
from ..knowledge.view import View, builder_of
from ..moves.builder import MoveBuilder, NextPick, Refusal, Token, refused, tokens_for
from .display import Display
from .places import indexes_of
from .spots import Meanings, Spot

Click = Sequence[Spot]
"""All that lay under the pointer, the outermost first: perhaps a seat, a zone and a card."""


class Way:
    """An action that the clicks so far could be leading to."""

    def __init__(self, action: str, builder: MoveBuilder, meanings: Meanings, is_in_doubt: bool = False) -> None:
        self.action = action
        self.is_in_doubt = is_in_doubt
        """The last click stood for each of its tokens, as a card may for its colour and its number."""
        self.builder = builder
        self._meanings = meanings

    @cached_property
    def tokens(self) -> dict[Token, None]:
        return dict.fromkeys(self.builder.next_tokens())

    @cached_property
    def coming(self) -> list[NextPick]:
        return self.builder.next_picks(self.action) if self.builder.tokens else []

    @cached_property
    def endings(self) -> dict[Token, Move]:
        """The move that each token would complete."""
        last = self.builder.picks_made
        moves = (move for move in self.builder.moves if self.builder.tokens and len(values_of(move)) == last + 1)
        return {tokens_for(offer_of(move).action.picks[last], values_of(move)[last])[-1]: move for move in moves}

    def meanings(self, spot: Spot) -> Iterator[Token]:
        if not self.builder.tokens and self._meanings.starts(self.action, spot):
            yield Token("action", self.action)
        yield from filter(None, (self._meanings.token(self.action, coming, spot) for coming in self.coming))
        yield from filter(None, [self._typed_number(spot)])

    @cached_property
    def takes_any_number(self) -> bool:
        return any(one.pick.is_range for one in self.coming)

    def _typed_number(self, spot: Spot) -> Token | None:
        if not (self.takes_any_number and re.fullmatch("-?[0-9]{1,15}", digits := spot.text.rpartition(" ")[2])):
            return None
        return token if Spot.button(self.action, token := Token("number", int(digits))) == spot else None

    def token_at(self, spot: Spot) -> Token | None:
        """The legal token that a click there would add."""
        if (number := self._typed_number(spot)) and not isinstance(self.builder.try_adding(number), list):
            return number
        if spot.kind == "token":
            return next((token for token in self.tokens if Spot.button(self.action, token) == spot), None)
        return next((token for token in self.meanings(spot) if token in self.tokens), None)

    def leads_to(self, move: Move, token: Token) -> bool:
        return move.action == self.action and any(move is legal for legal in self.builder.add(token).moves)

    def plus(self, token: Token) -> Way:
        return Way(self.action, self.builder.add(token), self._meanings)

    def after(self, spot: Spot) -> Way | None:
        if (token := self.token_at(spot)) is None:
            return None
        if len(tokens := dict.fromkeys(one for one in self.meanings(spot) if one in self.tokens)) < 2:
            return self.plus(token)
        moves = [move for one in tokens for move in self.builder.add(one).moves]
        return Way(self.action, self.builder.among(moves), self._meanings, is_in_doubt=True)

    def forced_token(self) -> Token | None:
        """The only one that can come next. Several things are always the player's to choose and confirm."""
        is_among_several = any(coming.pick.is_several for coming in self.coming)
        return (
            next(iter(self.tokens)) if len(self.tokens) == 1 and not (is_among_several or self.builder.move) else None
        )


class Clicks:
    """One seat's decision, as far as it has been clicked. It never changes: `after` gives another, or the move."""

    def __init__(self, display: Display, view: View) -> None:
        self.whole = builder_of(view)
        self._display = display
        self._meanings = Meanings(display, view.seat)
        self._start = self
        self.made: tuple[tuple[Click, Sequence[Spot]], ...] = ()
        """Each click, with those of its spots that counted."""
        self._take_up([self._first_way(action) for action in self.whole.actions])

    @property
    def chosen(self) -> list[Spot]:
        return [spot for _, used in self.made for spot in used]

    def touches(self, zone: int) -> bool:
        """Whether anything in the zone could glow, or has been chosen."""
        return zone in self._zones_in_play or None in self._zones_in_play

    def reach(self, spot: Spot) -> list[tuple[Way, Token]]:
        """What a click there would add. If there is anything, the spot glows."""
        if spot.kind in ("zone", "card") and not self.touches(spot.number):
            return []
        return [(way, token) for way in self.ways if (token := way.token_at(spot))]

    def after(self, click: Click) -> Clicks | Move:
        """An IllegalMove names the rule that the click breaks; an UnreadableMove means that it stands for nothing."""
        if click and (last := click[-1]).kind == "move" and 0 <= last.number < len(self.whole.moves):
            return self.whole.moves[last.number]
        again = [spot for spot in self.chosen if spot in click]
        if (not again or again[-1].kind != "card") and (further := self._further(self, click)):
            return self._settled(further)
        alike = [spot for spot in self.chosen if any(_is_same_card(spot, other) for other in click)]
        if dropped := (alike if self._is_stacked(click) else again[-1:]) or alike:
            return self._without(dropped)
        is_gathering = len(self.made) > 1 and any(way.builder.is_among_cards for way in self.ways)
        if not is_gathering and (afresh := self._further(self._start, click)):
            return self._settled(afresh)
        raise self._refusal(click)

    def _take_up(self, ways: list[Way]) -> None:
        self.ways = ways
        coming = [one.zones for way in ways for one in way.coming]
        self._zones_in_play = {zone for zones in coming for zone in ([None] if zones is None else zones)}
        self._zones_in_play |= {spot.number for spot in self.chosen if spot.kind in ("zone", "card")}
        actions = {way.action for way in ways}
        hinted = {family for key, family in self._display.clicks.items() if key.split(".")[0] in actions}
        names = (name for family in hinted for name in self._display.layout.zone_families[family].values())
        self._zones_in_play.update(*(indexes_of(self._display.layout, name) for name in names))

    def _first_way(self, action: str) -> Way:
        moves = [move for move in self.whole.moves if move.action == action]
        way = Way(action, self.whole.among(moves), self._meanings)
        if action in self._display.clicks or not any(map(values_of, moves)):
            return way
        way = way.plus(Token("action", action))
        # With one opponent, nobody expects to have to point at them first.
        if (token := way.forced_token()) and token.kind == "player" and token not in way.endings:
            return way.plus(token)
        return way

    @staticmethod
    def _further(clicks: Clicks, click: Click) -> Clicks | None:
        ways, used = [], list[Spot]()
        for first in clicks.ways:
            way = first
            for spot in click:
                if further_way := way.after(spot):
                    way = further_way
                    used += [spot] * (spot not in used)
            if way is not first:
                while token := way.forced_token():
                    way = way.plus(token)
                ways.append(way)
        if not ways:
            return None
        further = copy(clicks)
        further.made = (*clicks.made, (click, used))
        further._take_up(ways)  # noqa: SLF001
        return further

    def _settled(self, clicks: Clicks) -> Clicks | Move:
        """The move, if just one is meant. One card is confirmed where it might have been meant as the first of many."""
        way, *others = clicks.ways
        if others or way.tokens or not (move := way.builder.move):
            return clicks
        last = clicks.chosen[-1]
        several = (one for first in self._start.ways for one in first.coming if one.pick.kind is PickKind.CARDS)
        return clicks if last.kind == "card" and any(last.number in (one.zones or ()) for one in several) else move

    def _is_stacked(self, click: Click) -> bool:
        """Whether it is on cards that lie as one, and so are all put back together."""
        name, _ = self._display.layout.zone_names.get(click[-1].number, ("", None)) if click else ("", None)
        return bool(name) and click[-1].kind == "card" and self._display.places[name].shape in ("stacks", "chips")

    def _without(self, dropped: Sequence[Spot]) -> Clicks:
        clicks = self._start
        for click, used in self.made:
            if not any(spot in dropped for spot in used):
                clicks = self._further(clicks, click) or clicks
        return clicks

    def _refusal(self, click: Click) -> IllegalMove:
        offered = (*self.whole.question.offers, *self.whole.question.last_resorts)
        afresh = [self._unchecked_way(action) for action in dict.fromkeys(form.action.name for form in offered)]
        for ways in (self.ways if self.made else [], afresh):
            for spot in reversed(click):
                if refusals := [refusal for way in ways for refusal in self._refusals(way, spot)]:
                    return refused(refusals)
        return UnreadableMove(f"Not now. You can: {', '.join(label(way.action) for way in self.ways)}.")

    def _unchecked_way(self, action: str) -> Way:
        """The start of an action that may have no legal move."""
        way = Way(action, self.whole, self._meanings)
        way.coming = [] if action in self._display.clicks else self.whole.next_picks(action)
        return way

    def _refusals(self, way: Way, spot: Spot) -> Iterator[Refusal]:
        for token in way.meanings(spot):
            start = [] if way.builder.tokens or token.kind == "action" else [Token("action", way.action)]
            with suppress(UnreadableMove):
                if isinstance(refusals := way.builder.try_adding(*start, token), list):
                    yield from refusals


def _is_same_card(one: Spot, other: Spot) -> bool:
    return one.kind == "card" and bool(one.text) and one._replace(place=0) == other._replace(place=0)
