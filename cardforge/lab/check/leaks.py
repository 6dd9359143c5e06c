"""Searches one game for leaks, with enough twins at each of its rules to catch one that a single card sets off."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from ...engine.layout import ONLOOKER
from ...engine.moves import offer_of
from ...engine.program import MAX_STEPS
from ...engine.wording import player_name
from ...errors import Problem
from .asking import Asking, Difference
from .comparing import Witnessed, differ_fairly, difference_in_play
from .stretches import MOST_STEPS, Stretch, Watched
from .twins import TwinMaker

_FACES_A_TWIN = 3
"""Over 20 games, each rule then meets a given card at a given place about five times."""
_FEWEST_AT_A_RULE = 8
_MOST_AT_A_RULE = 60
_AT_ANY_MOMENT = 20
_TWINS_A_SEAT = 4
_TRIES_A_TWIN = 3
_STEPS_A_STRETCH = 200_000
_LONGEST_QUOTE = 100

_USUAL_FIX = "show the cards or the value first, or mark the step 'reveals: true' if this is meant"
_FIXES = {
    "moves": "use only what the player can see, such as me.hand and not hand; "
    "for an unseen card, pick from places(zone) and use zone[place - 1]",
    "kept values": "what a later step needs is public once anyone is asked, so work it out after the decision",
    **dict.fromkeys(("help", "notes", "refusals", "arguments"), "use only what the player who chooses can see"),
}


class Leak(NamedTuple):
    seat: int
    difference: Difference

    @property
    def problem(self) -> Problem:
        what, one, other, location = self.difference
        return Problem(
            *location,
            f"a secret is given away: in two deals that look the same to {player_name(self.seat)}, their {what} would "
            f"differ ('{one[:_LONGEST_QUOTE]}' or '{other[:_LONGEST_QUOTE]}'); {_FIXES.get(what, _USUAL_FIX)}",
        )


class Pair(NamedTuple):
    """Two ends of a stretch that the seat is not meant to tell apart."""

    stretch: Stretch
    seat: int
    game: Witnessed
    twin: Witnessed


class LeakSearch:
    def __init__(self, stretches: Sequence[Stretch], seed: int) -> None:
        self._stretches = stretches[:-1]  # What is told as the game ends can do no harm.
        self._chance = Random(seed)
        self._layout = stretches[0].after.program.layout

    def leaks(self) -> list[Leak]:
        """The first at each location."""
        found: dict[object, Leak] = {}
        asking: dict[Witnessed, Asking] = {}
        for stretch, seat, game, twin in self.pairs():
            difference = difference_in_play(stretch, seat, game, twin)
            if not difference and seat in game.end.to_act and not game.ends_revealing:
                asking = asking if game in asking else {game: Asking(game.end, seat, self._chance)}
                difference = asking[game].difference(twin.end)
            if difference:
                found.setdefault(difference.location, Leak(seat, difference))
        return [*found.values()]

    def pairs(self) -> Iterator[Pair]:
        memories: dict[object, object] = {}
        for index, wanted in sorted(self._plan().items()):
            stretch = self._stretches[index]
            stretch.before.caches = memories  # Each seat's memory goes on from the last that was worked out.
            for start in range(0, wanted, _TWINS_A_SEAT):
                is_asked = stretch.after.to_act and self._chance.random() < 0.5
                seat = self._chance.choice(stretch.after.to_act if is_asked else range(self._layout.players))
                yield from self._pairs_for(stretch, seat, min(wanted - start, _TWINS_A_SEAT))

    def _pairs_for(self, stretch: Stretch, seat: int, wanted: int) -> Iterator[Pair]:
        game = Witnessed(stretch.after, seat, stretch.before.log)
        maker = TwinMaker(stretch, seat, game.sightings)
        for _ in range(wanted * _TRIES_A_TWIN):
            if (end := maker.twin(self._chance)) and not differ_fairly(
                game, twin := Witnessed(end, seat, stretch.before.log)
            ):
                yield Pair(stretch, seat, game, twin)
                if not (wanted := wanted - 1):
                    return

    def _plan(self) -> Counter[int]:
        """How many twins each stretch gets. The rarest rules are served first, and their twins count for others too."""
        stretches_with, rules_of = defaultdict[object, list[int]](list), list[list[object]]()
        hidden = [at for at, zone in enumerate(self._layout.zones) if ONLOOKER not in zone.viewers]
        faces = {card for stretch in self._stretches[:2] for at in hidden for card in stretch.after.zones[at]}
        for index, (_, _, move, end) in enumerate(self._stretches):
            rules: list[object] = [move and offer_of(move).number, end.question]
            rules += (run.step for run in end.steps)
            rules += (offer_of(legal).action for seat in end.to_act for legal in end.legal(seat))
            rules_of.append([*dict.fromkeys(rules)])
            for rule in rules_of[-1]:
                stretches_with[rule].append(index)
        each = min(max(len(faces) // _FACES_A_TWIN, _FEWEST_AT_A_RULE), _MOST_AT_A_RULE)
        plan = Counter(self._chance.sample(range(len(rules_of)), min(len(rules_of), _AT_ANY_MOMENT)))
        served = Counter[object]()
        for rule, indexes in sorted(stretches_with.items(), key=lambda item: len(item[1])):
            while served[rule] < each:
                index = self._chance.choice(indexes)
                plan[index] += 2
                served.update(rules_of[index] * 2)
        return Counter(
            {index: min(wanted, _most_twins(self._stretches[index].after)) for index, wanted in plan.items()}
        )


def _most_twins(end: Watched) -> int:
    return 0 if len(end.steps) >= MOST_STEPS else 1 + _STEPS_A_STRETCH // (1 + MAX_STEPS - end.fuel)
