"""Works out what a move gave away, by playing it again with other cards in the hidden hands."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...engine.cards import Card
from ...engine.log import Moved, Taken
from ...engine.moves import Move, PickKind, picks_of, texts_of
from ...engine.position import Position
from ...errors import IllegalMove, RulesetError
from ...knowledge.sightings import CardsMoved, MoveMade, Sighting, ZoneShuffled
from ...knowledge.state import State
from ...knowledge.witness import witness

_ATTEMPTS = 3
_FULL_HANDS = 3


class Turn(NamedTuple):
    """A move that was witnessed, and the cards that it moved."""

    seat: int
    move: Move | None
    """None if it cannot be played again: it was secret or sealed, or it led to a shuffle."""
    moved: list[CardsMoved]


def turns_in(sightings: Sequence[Sighting]) -> list[Turn]:
    """Whatever comes before the first move is left out."""
    turns: list[Turn] = []
    for seen in sightings:
        if isinstance(seen, MoveMade):
            turns.append(Turn(seen.seat, None if seen.was_sealed else seen.move, []))
        elif turns and isinstance(seen, CardsMoved):
            turns[-1].moved.append(seen)
        elif turns and isinstance(seen, ZoneShuffled):
            turns[-1] = turns[-1]._replace(move=None)
    return turns


class Clue(NamedTuple):
    """About one hand, just before the move."""

    zone: int
    lacks: Sequence[Card]
    holds_one_of: Sequence[Card]


class Replay:
    """A move played again, with each hidden hand holding only the cards seen to leave it and one or two on trial.

    `suspects` are the cards that each hand could hold, and `sizes` say how many it did.
    """

    def __init__(
        self,
        before: Position,
        seat: int,
        turn: Turn,
        next_to_act: int,
        suspects: Mapping[int, Sequence[Card]],
        sizes: Mapping[int, int],
    ) -> None:
        self._before = before.copy()
        self._seat = seat
        self._turn = turn
        self._outline = _outline(turn.moved)
        self._next_to_act = next_to_act
        self._given = {
            zone: [card for moved in turn.moved if moved.source == zone for card in moved.cards] for zone in suspects
        }
        self._room = {zone: sizes[zone] - len(given) for zone, given in self._given.items()}
        self._suspects = {
            zone: [card for card in cards if card not in self._given[zone]] if self._room[zone] > 0 else []
            for zone, cards in suspects.items()
        }

    def run(self, chance: random.Random) -> tuple[Position | None, list[Clue]]:
        """The position after the move, if it could be made to go as it did, and the clues."""
        involved = self._hands_involved()
        for _ in range(_ATTEMPTS):
            self._stack_the_piles(chance)
            extras = {zone: chance.sample(cards, min(len(cards), 1)) for zone, cards in self._suspects.items()}
            clues = [clue for zone in involved if (clue := self._examine(zone, extras, chance))]
            if after := self._replay(extras):
                return after, clues
        return None, []

    def _hands_involved(self) -> list[int]:
        """The mover's first, and then those of the players whom the move names."""
        seat, move, _ = self._turn
        picks = picks_of(move) if move else ()
        seats = [seat, *(value for pick, value in picks if pick.kind is PickKind.PLAYER)]
        zones = self._before.program.layout.zones
        return [*{zone: 0 for seat in seats for zone in self._suspects if seat in zones[zone].viewers}]

    def _stack_the_piles(self, chance: random.Random) -> None:
        """Each pile that nobody sees gets on top the cards that were seen to come off it."""
        for zone, (layout, cards) in enumerate(zip(self._before.program.layout.zones, self._before.zones, strict=True)):
            drawn = [each for each in self._turn.moved if each.source == zone]
            if drawn and not layout.viewers and all(each.step.taken is Taken.FROM_TOP for each in drawn):
                chance.shuffle(cards)
                faces = [face for each in drawn for face in each.cards or [None] * each.size]
                for depth, face in enumerate(faces[: len(cards)]):
                    cards[~depth] = face or cards[~depth]

    def _examine(self, zone: int, extras: dict[int, list[Card]], chance: random.Random) -> Clue | None:
        """It leaves in `extras` a card that fits."""

        def fits(*cards: Card) -> bool:
            return self._replay(extras | {zone: [*cards]}) is not None

        enough = [card for card in self._suspects[zone] if fits(card)]
        others = [card for card in self._suspects[zone] if card not in enough]
        if not (enough and others):
            return None
        extras[zone] = [chance.choice(enough)]
        lacks = [card for card in others if not fits(*extras[zone], card)]
        harmless = [card for card in others if card not in lacks]
        # Several cards together may do what none of them does alone.
        hands = (chance.sample(harmless, min(len(harmless), self._room[zone])) for _ in range(_FULL_HANDS))
        is_needed = bool(harmless) and not any(fits(*hand) for hand in hands)
        return Clue(zone, lacks, enough if is_needed else [])

    def _replay(self, extras: Mapping[int, list[Card]]) -> Position | None:
        position, (seat, move, _) = self._before.copy(), self._turn
        for zone, cards in extras.items():
            position.zones[zone] = self._given[zone] + cards
        try:
            if not (position.question and position.question.ask_again(position)):
                return None
            if (text := str(move)) not in (texts := texts_of(legal := position.legal(seat))):
                return None
            State(position).apply(legal[texts.index(text)], seat)
        except (RulesetError, IllegalMove):
            return None
        if self._next_to_act not in position.to_act:
            return None
        seen = witness(position, self._seat, self._before.log, only=(Moved,))
        return position if _outline(seen) == self._outline else None


def _outline(seen: Sequence[Sighting]) -> list[object]:
    """The order in which cards lay in a hand is not known."""
    return [(one.step, one.source, one.target, one.size, set(one.cards)) for one in seen if type(one) is CardsMoved]
