"""Makes twins of a stretch: the same move in a game that differs only in what one seat cannot know."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from ...engine.cards import Card, deck_bit, listed_order
from ...engine.moves import Move, begin, picked_cards, picks_of
from ...engine.position import Position
from ...errors import RulesetError
from ...knowledge.memory import recall
from ...knowledge.sightings import CardSighting, MoveMade, SecretShown, SeenPick, Sighting
from .stretches import Stretch, Watched

_FEW = 0.2


class _Place(NamedTuple):
    """Where a card lies that the seat cannot know."""

    zone: int
    index: int  # type: ignore[assignment]
    decks: int
    """Those that the seat thinks it could be from."""


class TwinMaker:
    """Twins of one stretch, for one seat. Most leave alone the cards that it is about to see, or it could tell."""

    def __init__(self, stretch: Stretch, seat: int, sightings: Sequence[Sighting]) -> None:
        self._stretch = stretch
        self._seat = seat
        self._zones = stretch.before.program.layout.zones
        self._memory = recall(stretch.before, seat)
        self._moves_seen = [seen for seen in sightings if isinstance(seen, MoveMade)]
        self._values_to_be_seen = {seen.slot for seen in sightings if isinstance(seen, SecretShown) and seen.possible}
        taken_from_hiding = (one for one in sightings if isinstance(one, CardSighting) and one.source in self._memory)
        self._to_be_seen = {card for seen in taken_from_hiding for card in seen.cards}
        for pick, value, unseen in (one for seen in self._moves_seen for one in seen.picks):
            self._to_be_seen.update(
                picked_cards(value) if pick.is_secret and not unseen and stretch.mover != seat else ()
            )

    def twin(self, chance: Random) -> Watched | None:
        """The end of the stretch in some twin; None if that twin could not have been played as this game was."""
        before, mover, move, _ = self._stretch
        share = 1 if chance.random() < 0.5 else chance.random() ** 2
        kept = self._to_be_seen if share > _FEW else set()
        twin = Watched.copy_of(before)
        twin.seed += b" twin"
        twin.meddler = partial(self._meddle, chance, share, kept)
        self._mix_hidden_cards(twin, chance, share, kept)
        for slot, possible in self._memory.secrets.items():
            if chance.random() < share and not (kept is self._to_be_seen and slot in self._values_to_be_seen):
                twin.values[slot] = chance.choice(possible)
        if not self._memory.counts_hold(twin.zones):
            return None
        try:
            if move is not None and (move := self._choices_in(twin, move, chance)) is None:
                return None
            twin.play(mover, move)
        except RulesetError:
            return None  # An earlier rule may have made sure that this deal never comes here.
        # Everyone sees who is still choosing, and so whether a sealed choice has asked for more.
        return None if twin.sealed and twin.to_act != self._stretch.after.to_act else twin

    def _mix_hidden_cards(self, twin: Position, chance: Random, share: float, kept: set[Card]) -> None:
        zones, free = twin.zones, list[_Place]()
        for zone, known in self._memory.items():
            cards, is_ordered = zones[zone], self._zones[zone].ordered
            unplaced = [at for at, card in enumerate(cards) if known.places[at] is None and card not in kept]
            if is_ordered and known.somewhere and not known.possible:
                _mix(cards, unplaced, chance, share)
            remembered = known.somewhere.copy()
            for at in unplaced:
                if remembered.get(cards[at]):
                    remembered[cards[at]] -= 1
                else:
                    free.append(_Place(zone, at, known.decks))
        partners = {decks: [one for one in free if one.decks & decks] for decks in {one.decks for one in free}}
        for one in chance.sample(free, _how_many(len(free), share)):
            other = chance.choice(partners[one.decks])
            mine, theirs = zones[one.zone][one.index], zones[other.zone][other.index]
            if self._may_lie(mine, other) and self._may_lie(theirs, one):
                zones[one.zone][one.index], zones[other.zone][other.index] = theirs, mine
        for zone in self._memory:
            if not self._zones[zone].ordered:
                zones[zone].sort(key=listed_order)

    def _may_lie(self, card: Card, place: _Place) -> bool:
        return bool(deck_bit(card) & place.decks) and self._memory.allows(card, place.zone, place.index)

    def _meddle(
        self, chance: Random, share: float, kept: set[Card], twin: Position, earlier: int, order: list[Card]
    ) -> list[Card]:
        """A shuffle comes out as it did in the game itself as far as it can, and then its unseen cards are mixed."""
        outcomes = self._stretch.after.outcomes
        if earlier >= len(outcomes) or len(outcomes[earlier]) != len(order):
            return order
        if order and not isinstance(order[0], Card):
            return outcomes[earlier].copy() if kept is self._to_be_seen and chance.random() < 0.7 else order
        counts = Counter(order)
        spare, new = counts.copy(), (counts - Counter(outcomes[earlier])).elements()
        order = outcomes[earlier].copy()
        for at in reversed(range(len(order))):
            spare[order[at]] -= 1
            order[at] = order[at] if spare[order[at]] >= 0 else next(new)
        in_view = (cards for zone, cards in enumerate(twin.zones) if zone not in self._memory)
        if not any(len(cards) == len(order) and Counter(cards) == counts for cards in in_view):
            _mix(order, [at for at, card in enumerate(order) if card not in kept], chance, share)
        return order

    def _choices_in(self, twin: Position, move: Move, chance: Random) -> Move | None:
        """The twin's move. It and any sealed ones are changed in whatever the seat will not see of them."""
        assert twin.question is not None
        choices, unmatched = (*twin.sealed, (self._stretch.mover, move)), self._moves_seen.copy()
        twin.to_act, twin.sealed = tuple(sorted({*twin.to_act, *dict(choices)})), ()
        if not twin.question.ask_again(twin):
            return None
        for number, (chooser, chosen) in enumerate(choices, start=1):
            alike = twin.legal(chooser)
            if chooser == self._seat:
                alike = [one for one in alike if one == chosen]
            elif seen := next((seen for seen in unmatched if seen.seat == chooser), None):
                unmatched.remove(seen)
                alike = [one for one in alike if one.action == chosen.action and _looks_like(one, seen.picks)]
            if not alike:
                return None
            move = chance.choice(alike)
            if number < len(choices):
                with twin.consulting_rules():
                    if begin(twin, chooser, move):
                        return None
        return move


def _looks_like(move: Move, seen: Sequence[SeenPick]) -> bool:
    picks = picks_of(move)
    return len(picks) == len(seen) and all(
        pick == other and (pick.size(value) == unseen if unseen else value == shown)
        for (pick, value), (other, shown, unseen) in zip(picks, seen, strict=True)
    )


def _how_many(count: int, share: float) -> int:
    return min(count, 1 + int(count * share))


def _mix(cards: list[Card], places: Sequence[int], chance: Random, share: float) -> None:
    for at in chance.sample(places, _how_many(len(places), share)):
        other = chance.choice(places)
        cards[at], cards[other] = cards[other], cards[at]
