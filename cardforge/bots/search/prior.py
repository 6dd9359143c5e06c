"""What a seat has come to believe about the hidden hands, and deals that go by it."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Sequence

from ...engine.cards import Card, deck_bit, listed_order
from ...engine.position import Position
from ...knowledge.memory import Memory
from ...knowledge.sightings import CardsMoved, Sighting
from ...knowledge.state import State, position_of
from ...knowledge.view import View, memory_of, sightings_of
from .clues import Clue, Replay, Turn, turns_in

_DOUBT = 0.01
"""The weight of a deal that goes against a fresh clue. A clue can be wrong, so no deal is ruled out."""
_SWAPS_PER_CARD = 25
_MOST_SWAPS = 300


class Prior:
    """What is likely to be in each hidden hand. It starts afresh on a view that does not follow from the last."""

    def __init__(self, seed: int) -> None:
        self._chance = random.Random(seed)
        self._last: View | None = None
        self._seen: list[Sighting] = []
        self._odds: dict[int, dict[Card, float]] = {}
        """By hand: how likely a card is to be there, beside one that nothing is known of."""
        self._needs: dict[int, set[frozenset[Card]]] = {}
        """By hand: sets of cards, of each of which it holds at least one."""
        self.moves_betray_hands = False
        """Whether a move has yet shown that somebody holds a kind of card, without showing the card."""

    def catch_up(self, view: View) -> None:
        last, before = self._last, self._seen
        self._last, self._seen = view, sightings_of(view)
        if last is None or last.seat != view.seat or self._seen[: len(before)] != before:
            self._odds, self._needs = {}, {}
        else:
            self._study(last, turns_in(self._seen[len(before) :]))

    def deal(self, view: View, seed: int) -> State:
        """A sample, whose unknown cards are then swapped about by the Metropolis rule."""
        state = view.sample(seed)
        if not any(self._odds.values()) and not any(self._needs.values()):
            return state
        position = position_of(state).copy()
        self._swap_about(position, memory := memory_of(view), random.Random(seed))
        if not memory.counts_hold(position.zones):
            return state
        for zone, cards in zip(position.program.layout.zones, position.zones, strict=True):
            if not zone.ordered:
                cards.sort(key=listed_order)
        return State(position) if position.question and position.question.ask_again(position) else state

    def _study(self, last: View, turns: Sequence[Turn]) -> None:
        memory, start = memory_of(last), position_of(last.sample(self._chance.getrandbits(48)))
        hands = [zone for zone in memory if start.program.layout.zones[zone].viewers]
        hidden = sorted({card for zone in memory for card in start.zones[zone]}, key=listed_order)
        suspects = {zone: [card for card in hidden if deck_bit(card) & memory[zone].decks] for zone in hands}
        sizes = {zone: len(start.zones[zone]) for zone in hands}
        position: Position | None = start
        for turn, next_to_act in zip(turns, [*(each.seat for each in turns[1:]), last.seat], strict=False):
            clues: list[Clue] = []
            if position and turn.move:
                position, clues = Replay(position, last.seat, turn, next_to_act, suspects, sizes).run(self._chance)
            else:
                position = None
            for zone, lacks, holds_one_of in clues:
                self._odds.setdefault(zone, {}).update(dict.fromkeys(lacks, _DOUBT))
                if holds_one_of:
                    self.moves_betray_hands = True
                    self._needs.setdefault(zone, set()).add(frozenset(holds_one_of))
            for moved in turn.moved:
                self._follow(moved, sizes)

    def _follow(self, moved: CardsMoved, sizes: dict[int, int]) -> None:
        _, source, target, size, faces, *_ = moved
        if source in sizes:
            sizes[source] -= size
            self._needs[source] = {cards for cards in self._needs.get(source, ()) if faces and cards.isdisjoint(faces)}
            if not sizes[source]:
                self._odds[source], self._needs[source] = {}, set()
        if target in sizes:
            sizes[target] += size
            odds = self._odds.get(target, {})
            for card in odds if size and not faces else ():
                odds[card] += (1 - odds[card]) * size / sizes[target]

    def _swap_about(self, position: Position, memory: Memory, chance: random.Random) -> None:
        zones, places = position.zones, _unknown_places(memory, position)
        odds = [self._odds.get(zone, {}) for zone in range(len(zones))]
        needs = [{card for need in self._needs.get(zone, ()) for card in need} for zone in range(len(zones))]
        doubted = [(zone, place) for zone, place in places if odds[zone] or needs[zone]]
        swaps = min(_SWAPS_PER_CARD * len(doubted), _MOST_SWAPS)

        is_bound = memory.strays or any(known.possible for known in memory.values())

        def gain_in_needs(zone: int, place: int, coming: Card) -> float:
            """How many times likelier the zone is with this card in that place, by what it must hold."""
            leaving, rest, ratio = zones[zone][place], zones[zone][:place] + zones[zone][place + 1 :], 1.0
            for need in self._needs[zone]:
                if (coming in need) != (leaving in need) and need.isdisjoint(rest):
                    ratio *= _DOUBT if leaving in need else 1 / _DOUBT
            return ratio

        draw, count = chance.random, len(doubted)
        for _ in range(swaps):
            (one, i), (other, j) = doubted[int(draw() * count)], places[int(draw() * len(places))]
            if one == other or (mine := zones[one][i]).deck != (theirs := zones[other][j]).deck:
                continue
            here, there = odds[one], odds[other]
            gain = here.get(theirs, 1) * there.get(mine, 1) / (here.get(mine, 1) * there.get(theirs, 1))
            if mine in needs[one] or theirs in needs[one]:
                gain *= gain_in_needs(one, i, theirs)
            if mine in needs[other] or theirs in needs[other]:
                gain *= gain_in_needs(other, j, mine)
            is_likely = gain >= 1 or gain > draw()
            if is_likely and (not is_bound or (memory.allows(theirs, one, i) and memory.allows(mine, other, j))):
                zones[one][i], zones[other][j] = theirs, mine


def _unknown_places(known: Memory, sample: Position) -> list[tuple[int, int]]:
    """The zone and place of each card that the sample made up."""
    found = []
    for zone, memory in known.items():
        remembered = Counter(memory.somewhere)
        for place, card in enumerate(sample.zones[zone]):
            if memory.places[place] is None:
                remembered[card] -= 1
                if remembered[card] < 0:
                    found.append((zone, place))
    return found
