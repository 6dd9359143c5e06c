"""What the games of one variant show. These classes are the shape of the JSON."""

from math import sqrt

from attrs import frozen

from ...engine.wording import player_name
from ...game import Game
from .estimates import Distribution, Mean, Rate, compare_rates, distribution, mean, rate, ratio, sign_beyond, z_for
from .measured import Measured, measured
from .measures import Measures
from .recording import card_picks, sides_of, use_key
from .tallies import ActionCounts, Sums, Tally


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
    """The mean amount for one side in one game. None where there was no such side."""

    all: float
    winners: float | None
    others: float | None


@frozen
class Times(Averages):
    lean: int
    """1 or -1 if winners do it more or less often than the others in their game, beyond chance; else 0."""


@frozen
class Use:
    """How often an action or a card came up, and how that goes with winning."""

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
class CardAction(ActionUse):
    """One card in one action, which `name` names."""

    pick: str


@frozen
class CardUse:
    name: str
    deck: str
    picked: Use
    held: Use
    actions: list[CardAction]
    """Those that picked it."""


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
    measures: list[Measured]
    skill: SkillTest | None


class Analysis:
    """Works out the findings from the tally of a variant that has at least one finished game."""

    def __init__(self, tally: Tally, game: Game, measures: Measures) -> None:
        self._tally = tally
        self._game = game
        self._measures = measures
        self._picks = card_picks(game)
        self._sides = sides_of(game)
        self._games = tally.winner_counts.total()
        self._cases = self._games * len(self._sides)
        """One for each side of each game."""
        self._winners = tally.wins.total()
        self._fair_share = ratio(self._winners, self._cases)

    def findings(self, skill_bot: str) -> Findings:
        tally, spec, stats, games = self._tally, self._game.spec, self._tally.stats, self._games
        return Findings(
            fair_share=self._fair_share,
            sides=[self._side(side) for side in range(len(self._sides))],
            ties=rate(games - tally.winner_counts[0] - tally.winner_counts[1], games),
            no_winner=rate(tally.winner_counts[0], games),
            tie_breaks={label: rate(times, games) for label, times in sorted(tally.tie_breaks.items())},
            mean_decisions=mean(stats["decisions"]),
            decisions=distribution(stats["decisions"]),
            scores=distribution(stats["score"]),
            winning_scores=distribution(stats["winning score"]) if self._winners else None,
            gaps=distribution(stats["gap"]),
            lines=[
                Line(name, rate(tally.points.games[name], games), self._averages(tally.points, name))
                for name in spec.scoring
            ],
            actions=[ActionUse(name, *self._use_and_times(tally.actions, name)) for name in sorted(spec.actions)],
            cards=[self._card(str(name), str(card.deck)) for name, card in self._game.cards.items()],
            measures=measured(tally, self._measures, self._game.players),
            skill=self._skill(skill_bot) if tally.skill else None,
        )

    def _side(self, side: int) -> Side:
        tally, seats, count = self._tally, self._sides[side], len(self._sides)
        # If seats made no difference, each game's winners would be any of the sides alike.
        variance = sum(games * won * (count - won) for won, games in tally.winner_counts.items()) / count**2
        excess = tally.wins[side] - self._winners / count
        lean = sign_beyond(excess, 0.5 + z_for(count if count > 2 else 1) * sqrt(variance))
        name = "+".join(map(player_name, seats))
        return Side(name, seats, rate(tally.wins[side], self._games), mean(tally.stats["score", side]), lean)

    def _averages(self, sums: Sums, name: str) -> Averages:
        total, winners = sums.sides[name], sums.winners[name]
        return Averages(
            ratio(total, self._cases),
            ratio(winners, self._winners) if self._winners else None,
            ratio(total - winners, self._cases - self._winners) if self._winners < self._cases else None,
        )

    def _card(self, name: str, deck: str) -> CardUse:
        tally = self._tally
        actions = [
            CardAction(action, *self._use_and_times(tally.uses, key), pick)
            for action, pick in self._picks
            if (key := use_key(name, action, pick)) in tally.uses.taken.sides
        ]
        return CardUse(name, deck, self._use(tally.picked, name), self._use(tally.held, name), actions)

    def _use_and_times(self, counts: ActionCounts, name: str) -> tuple[Use, Times]:
        times = self._averages(counts.times, name)
        variance = counts.excess_variance[name] / max(len(self._sides) - 1, 1)
        lean = sign_beyond(counts.excess[name], z_for(len(counts.taken.sides)) * sqrt(variance))
        lean = lean if self._is_enough(counts.times.sides[name]) else 0
        return self._use(counts.taken, name), Times(times.all, times.winners, times.others, lean)

    def _is_enough(self, cases: float) -> bool:
        """With only a win or two expected, one lucky game would pass for a finding."""
        return cases * min(self._fair_share, 1 - self._fair_share) >= 5

    def _use(self, sums: Sums, name: str) -> Use:
        games, sides, winners = rate(sums.games[name], self._games), sums.sides[name], sums.winners[name]
        if not sides:
            return Use(games, None, 0)
        # Sides that win and lose together are fewer cases than their number (Kish's design effect).
        overcount = 1 + (sides / games.count - 1) * self._win_correlation()
        strict = rate(winners, sides, z_for(len(sums.sides)) * sqrt(overcount))
        lean = (strict.low > self._fair_share) - (strict.high < self._fair_share)
        wins = rate(winners, sides, z_for() * sqrt(overcount))
        return Use(games, wins, lean if self._is_enough(sides / overcount) else 0)

    def _win_correlation(self) -> float:
        """The correlation between two sides' wins: 1 where all win or lose as one, and 0 among rivals."""
        if len(self._sides) == 1 or self._winners in (0, self._cases):
            return 1
        both = sum(won * (won - 1) * games for won, games in self._tally.winner_counts.items())
        share = self._winners / self._cases
        return max((both / (self._cases * (len(self._sides) - 1)) - share**2) / (share - share**2), 0)

    def _skill(self, bot: str) -> SkillTest:
        wins = rate(self._tally.skill[True], self._tally.skill.total())
        return SkillTest(bot, wins, compare_rates(wins, rate(self._winners, self._cases)))
