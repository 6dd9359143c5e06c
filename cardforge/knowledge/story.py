"""The log in words, as one seat witnessed it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..engine.cards import Card
from ..engine.log import CardEvent, Chosen, Event, Moved, Said, Scored, Shown, Shuffled, Taken, events_since
from ..engine.moves import Move, picked_cards
from ..engine.position import Position
from ..engine.program import Layout
from ..engine.wording import Hole, card_count, player_name, spell
from .memory import sees
from .picked import steps_with_pick, zones_of_pick

_MOST_NAMES_FOR_A_ZONE = 16


def tell_story(position: Position, seat: int) -> list[str]:
    return list(_Narrator(position.program.layout, seat, events_since(position.log)).lines())


class _Narrator:
    def __init__(self, layout: Layout, seat: int, events: list[Event]) -> None:
        self._layout = layout
        self._seat = seat
        self._events = events
        self._told: set[int] = set()
        """The events with picked cards that their move's own line stands for."""

    def lines(self) -> Iterator[str]:
        for index, event in enumerate(self._events):
            kind = event[1]
            if isinstance(kind, Said):
                yield kind.template.fill(event[2])
            elif isinstance(kind, Chosen) and not kind.quiet:
                yield self._choice(index)
            elif isinstance(kind, CardEvent):
                if kind.tell is not None:
                    yield kind.tell.fill(event[6], {"cards": self._cards(event)})
                elif kind.quiet or index in self._told:
                    continue
                elif not self._is_same_deal(self._events[index - 1], event):
                    yield self._card_event(index)
            elif isinstance(kind, Shuffled) and not kind.quiet:
                title = self._layout.zones[event[2]].title
                yield f"{title[0].upper()}{title[1:]} is shuffled."
            elif isinstance(kind, Scored) and not kind.quiet and event[3]:
                teams = self._layout.team_of_seat
                scorers = [player_name(seat) for seat, team in enumerate(teams) if team == teams[event[2]]]
                verb = "scores" if len(scorers) == 1 else "score"
                yield f"{' and '.join(scorers)} {verb} {event[3]} for {kind.line.replace('_', ' ')}."

    def _cards(self, event: Event) -> str:
        cards: Sequence[Card] = event[4]
        is_heap = event[1].taken is Taken.WHOLE_ZONE and not isinstance(event[1], Shown)
        if not sees(self._layout, self._seat, event) or (is_heap and len(cards) > _MOST_NAMES_FOR_A_ZONE):
            return card_count(len(cards))
        return spell(cards if self._layout.zones[event[3]].ordered else sorted(cards))

    def _is_same_deal(self, event: Event, following: Event) -> bool:
        """As many unseen cards again, by the same step from the same zone, share a line."""
        if event[1] is not following[1] or not isinstance(event[1], Moved) or event[2] != following[2]:
            return False
        is_unseen = not any(sees(self._layout, self._seat, one) for one in (event, following))
        return is_unseen and len(event[4]) == len(following[4]) and event[3] < following[3]

    def _card_event(self, index: int) -> str:
        event, end = self._events[index], index + 1
        while end < len(self._events) and self._is_same_deal(self._events[end - 1], self._events[end]):
            end += 1
        _, kind, source, _, _, seen_by, _ = event
        origin = self._layout.zones[source].title
        if isinstance(kind, Shown):
            audience = "" if len(seen_by) == self._layout.players else f" to {spell(seen_by, is_player=True)}"
            return f"Shown{audience} from {origin}: {self._cards(event)}."
        under = "the bottom of " if kind.to_place == 0 else ""
        targets = ", ".join(self._layout.zones[one[3]].title for one in self._events[index:end])
        return f"From {origin} to {under}{targets}: {self._cards(event)}{' each' if end > index + 1 else ''}."

    def _choice(self, index: int) -> str:
        _, kind, chooser, move, _, told = self._events[index]
        assert isinstance(move, Move)
        words = {}
        for number, (pick, value) in enumerate(zip(move._offer.action.picks, move._values, strict=True)):
            if not pick.is_secret:
                words[pick.name] = pick.spell(value)
            elif self._follow_pick(index, number, not kind.tell or Hole(secret=pick.name) in kind.tell.parts):
                words[pick.name] = spell(value) if kind.tell else pick.spell(value)
            else:
                words[pick.name] = card_count(len(picked_cards(value)))
        if kind.tell is not None:
            return str(kind.tell.fill(told, words))
        return " ".join(filter(None, [f"{player_name(chooser)}: {move.action}", *words.values()]))

    def _follow_pick(self, choice: int, number: int, is_mentioned: bool) -> bool:
        """Whether the seat saw all of its cards. Notes the events that need no line of their own."""
        events, zones = self._events, zones_of_pick(self._events[choice], number)
        steps = list(steps_with_pick(events, choice, number))
        seen = {index for step in steps for index in step if sees(self._layout, self._seat, events[index])}
        saw_all = (
            events[choice][2] == self._seat
            or (bool(zones) and all(self._seat in self._layout.zones[zone].viewers for zone in zones))
            or any(map(seen.issuperset, steps))
        )
        for step in steps:
            if is_mentioned or isinstance(events[step[0]][1], Moved):
                self._told.update(step if saw_all else set(step) - seen)
        return saw_all
