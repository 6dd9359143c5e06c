"""What the games of one variant show. These classes are the shape of the JSON."""

from __future__ import annotations

from collections.abc import Mapping
from math import sqrt

from attrs import frozen

from ...engine.cards import Card
from .estimates import Distribution, Mean, Rate, compare_rates, distribution, mean, rate, ratio, z_for
from .shape import Shape
from .tallies import Amounts, Spread, Tally, Usage


@frozen
class Side:
    """A seat, or a team."""

    name: str
    seats: tuple[int, ...]
    wins: Rate
    score: Mean
    lean: int
    """1 or -1 if it wins more or less than its share, beyond chance; else 0."""


@frozen
class Averages:
    """For one side in one game. None where there was no such side."""

    all: float
    winners: float | None
    others: float | None


@frozen
class Times(Averages):
    lean: int
    """1 or -1 if winners do it more or less often than the others in their game, beyond chance; else 0."""


@frozen
class Use:
    games: Rate
    wins: Rate | None
    """Of the sides that had it."""
    lean: int


@frozen
class Line:
    name: str
    games: Rate
    points: Averages


@frozen
class ActionUse:
    name: str
    taken: Use
    times: Times


@frozen
class CardUse:
    name: str
    deck: str
    picked: Use
    held: Use


@frozen
class SkillTest:
    bot: str
    wins: Rate
    lean: int


@frozen
class Findings:
    fair_share: float
    sides: list[Side]
    ties: Rate
    no_winner: Rate
    tie_breaks: dict[str, Rate]
    mean_decisions: Mean
    decisions: Distribution
    scores: Distribution
    winning_scores: Distribution | None
    gaps: Distribution
    lines: list[Line]
    actions: list[ActionUse]
    cards: list[CardUse]
    skill: SkillTest | None


def findings_of(tally: Tally, shape: Shape, cards: Mapping[str, Card], skill_bot: str) -> Findings | None:
    return _Reader(tally, shape).findings(cards, skill_bot) if tally.outcomes else None


def _togetherness(outcomes: Mapping[tuple[int, ...], int], sides: int) -> float:
    """The correlation between two sides' wins: 1 where all win or lose as one, and 0 among rivals."""
    games, wins = sum(outcomes.values()), sum(len(outcome) * times for outcome, times in outcomes.items())
    if sides == 1 or wins in (0, games * sides):
        return 1
    both = sum(len(outcome) * (len(outcome) - 1) * times for outcome, times in outcomes.items())
    share = wins / (games * sides)
    return max((both / (games * sides * (sides - 1)) - share**2) / (share - share**2), 0)


class _Reader:
    def __init__(self, tally: Tally, shape: Shape) -> None:
        self._tally = tally
        self._shape = shape
        self._games = tally.outcomes.total()
        self._sides = self._games * len(shape.sides)
        self._winners = sum(len(outcome) * times for outcome, times in tally.outcomes.items())
        self._fair_share = ratio(self._winners, self._sides)
        self._togetherness = _togetherness(tally.outcomes, len(shape.sides))

    def findings(self, cards: Mapping[str, Card], skill_bot: str) -> Findings:
        tally, shape, spreads, games = self._tally, self._shape, self._tally.spreads, self._games
        scores = Spread()
        for side in range(len(shape.sides)):
            scores.update(spreads["score", side])
        return Findings(
            fair_share=self._fair_share,
            sides=[self._side(side) for side in range(len(shape.sides))],
            ties=rate(sum(times for outcome, times in tally.outcomes.items() if len(outcome) > 1), games),
            no_winner=rate(tally.outcomes[()], games),
            tie_breaks={label: rate(times, games) for label, times in sorted(tally.tie_breaks.items())},
            mean_decisions=mean(spreads["decisions"]),
            decisions=distribution(spreads["decisions"]),
            scores=distribution(scores),
            winning_scores=distribution(spreads["winning score"]) if self._winners else None,
            gaps=distribution(spreads["gap"]),
            lines=[
                Line(name, rate(tally.scored[name], games), self._averages(tally.points, name)) for name in shape.lines
            ],
            actions=[ActionUse(name, self._use(tally.actions, name), self._times(name)) for name in shape.actions],
            cards=[
                CardUse(str(name), str(card.deck), self._use(tally.picked, name), self._use(tally.held, name))
                for name, card in cards.items()
            ],
            skill=self._skill(skill_bot) if tally.skill else None,
        )

    def _side(self, side: int) -> Side:
        outcomes, count = self._tally.outcomes, len(self._shape.sides)
        wins = sum(times for outcome, times in outcomes.items() if side in outcome)
        # If seats made no difference, each game's winners would be any of the sides alike.
        variance = sum(times * len(outcome) * (count - len(outcome)) for outcome, times in outcomes.items()) / count**2
        excess = wins - self._winners / count
        is_clear = abs(excess) - 0.5 > z_for(count if count > 2 else 1) * sqrt(variance)
        return Side(
            self._shape.side_name(side),
            self._shape.sides[side],
            rate(wins, self._games),
            mean(self._tally.spreads["score", side]),
            lean=0 if not is_clear else 1 if excess > 0 else -1,
        )

    def _averages(self, amounts: Amounts, name: str) -> Averages:
        winners, others = amounts.winners[name], amounts.others[name]
        return Averages(
            ratio(winners + others, self._sides),
            ratio(winners, self._winners) if self._winners else None,
            ratio(others, self._sides - self._winners) if self._winners < self._sides else None,
        )

    def _times(self, action: str) -> Times:
        tally, times = self._tally, self._averages(self._tally.moves, action)
        excess, variance = tally.excess[action], tally.chance[action] / max(len(self._shape.sides) - 1, 1)
        is_clear = abs(excess) > z_for(len(tally.actions.sides)) * sqrt(variance)
        is_enough = self._is_enough(tally.moves.winners[action] + tally.moves.others[action])
        return Times(times.all, times.winners, times.others, (1 if excess > 0 else -1) if is_clear and is_enough else 0)

    def _is_enough(self, cases: float) -> bool:
        """With only a win or two expected, one lucky game would pass for a finding."""
        return cases * min(self._fair_share, 1 - self._fair_share) >= 5

    def _use(self, usage: Usage, name: str) -> Use:
        games, sides, winners = rate(usage.games[name], self._games), usage.sides[name], usage.winners[name]
        if not sides:
            return Use(games, None, 0)
        # Sides that win and lose together are fewer cases than their number (Kish's design effect).
        overcount = 1 + (sides / games.count - 1) * self._togetherness
        strict = rate(winners, sides, z_for(len(usage.sides)) * sqrt(overcount))
        lean = (strict.low > self._fair_share) - (strict.high < self._fair_share)
        wins = rate(winners, sides, z_for() * sqrt(overcount))
        return Use(games, wins, lean if self._is_enough(sides / overcount) else 0)

    def _skill(self, bot: str) -> SkillTest:
        wins = rate(self._tally.skill[True], self._tally.skill.total())
        return SkillTest(bot, wins, compare_rates(wins, rate(self._winners, self._sides)))
