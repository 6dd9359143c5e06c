"""Sets a variant against the first, on the seeds that both finished. The two may have different teams."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from attrs import frozen

from ....game import Game
from ..estimates import Mean, mean, rate_change, ratio
from ..measures import Measures
from ..plan import Plan
from ..playing import Played
from ..recording import FinishedGame, card_picks, sides_of, use_key
from ..tallies import RunningStats, StatsByKey
from .differences import differences

_MOST_CARDS = 12


@frozen
class Change:
    name: str
    pairs: int
    before: float
    after: float
    change: Mean


@frozen
class CardChange(Change):
    action: str
    pick: str


@frozen
class Changes:
    """A variant less the first, seed by seed. The lists leave out whatever only one of them has."""

    pairs: int
    wins: list[Mean]
    ties: Mean
    decisions: Mean
    score: Mean
    gap: Mean
    measures: list[Change]
    lines: list[Change]
    actions: list[Change]
    cards: list[CardChange]
    """The uses of the first few cards whose fields differ."""


class Comparison:
    """Counts the changes in a batch, and works out what all of them come to."""

    def __init__(self, old: Game, old_measures: Measures, new: Game, measures: Measures) -> None:
        self._players = new.players
        self._old_sides, self._sides = sides_of(old), sides_of(new)
        self._lines = [line for line in new.spec.scoring if line in old.spec.scoring]
        self._actions = [action for action in sorted(new.spec.actions) if action in old.spec.actions]
        picks = [pick for pick in card_picks(new) if pick in card_picks(old)]
        self._uses = [(card, *pick) for card in differences(old, new).changed_cards[:_MOST_CARDS] for pick in picks]
        self._measures = {
            name: measure
            for name, measure in measures.items()
            if (other := old_measures.get(name))
            and (other.is_flag, other.is_per_player) == (measure.is_flag, measure.is_per_player)
        }

    def count(self, first: Played, played: Played) -> StatsByKey:
        changes = defaultdict[object, list[int]](list)

        def note(key: object, before: int, after: int) -> None:
            changes[key].append(after - before)
            changes["before", key].append(before)

        def note_for_a_side(key: object, before: int, after: int) -> None:
            """A change in a side's mean is a whole number once it is multiplied by both counts of sides."""
            note(key, before * len(self._sides), after * len(self._old_sides))

        for old, new in zip(first, played, strict=True):
            if not (isinstance(old, FinishedGame) and isinstance(new, FinishedGame)):
                continue
            note("decisions", old.decisions, new.decisions)
            note("gap", old.gap, new.gap)
            note("tie", sum(old.won) > 1, sum(new.won) > 1)
            note_for_a_side("score", sum(old.scores), sum(new.scores))
            for side, seats in enumerate(self._sides):
                note(("win", side), seats[0] in old.result.winners, new.won[side])
            for line in self._lines:
                note_for_a_side(("line", line), *(sum(own[line] for own in game.points) for game in (old, new)))
            for action in self._actions:
                note_for_a_side(("action", action), _times(old.actions, action), _times(new.actions, action))
            for use in self._uses:
                note_for_a_side(use, _times(old.uses, use_key(*use)), _times(new.uses, use_key(*use)))
            for name in self._measures.keys() & old.measured.keys() & new.measured.keys():
                note(("measure", name), sum(old.measured[name]), sum(new.measured[name]))
        return StatsByKey({key: RunningStats.of(column) for key, column in changes.items()})

    def changes(self, stats: StatsByKey) -> Changes | None:
        if not stats["tie"].count:
            return None
        scale = len(self._old_sides) * len(self._sides)

        def figures(
            key: object, divisor: int = scale, estimate: Callable[[RunningStats, int], Mean] = mean
        ) -> tuple[int, float, float, Mean]:
            change, before = stats[key], stats["before", key].total
            among = change.count * divisor
            return change.count, ratio(before, among), ratio(before + change.total, among), estimate(change, divisor)

        def measures() -> Iterable[Change]:
            for name, measure in self._measures.items():
                if stats["measure", name].count:
                    seats = self._players if measure.is_per_player else 1
                    yield Change(name, *figures(("measure", name), seats, rate_change if measure.is_flag else mean))

        uses = [CardChange(use[0], *figures(use), *use[1:]) for use in self._uses]
        return Changes(
            pairs=stats["tie"].count,
            wins=[rate_change(stats["win", side]) for side in range(len(self._sides))],
            ties=rate_change(stats["tie"]),
            decisions=mean(stats["decisions"]),
            score=mean(stats["score"], scale),
            gap=mean(stats["gap"]),
            measures=[*measures()],
            lines=[Change(line, *figures(("line", line))) for line in self._lines],
            actions=[Change(action, *figures(("action", action))) for action in self._actions],
            cards=[use for use in uses if use.before or use.after],
        )


def comparison_in(plan: Plan, variant: int) -> Comparison | None:
    """None for the first variant, and for pairings of deck lists, which share no seeds."""
    if not variant or plan.request.matchups:
        return None
    return Comparison(plan.variants[0], plan.measures[0], plan.variants[variant], plan.measures[variant])


def _times(by_side: Sequence[list[str]], name: str) -> int:
    return sum(own.count(name) for own in by_side)
