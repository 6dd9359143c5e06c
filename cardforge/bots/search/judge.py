"""Says how well a playout went for each seat, from the ruleset's scoring alone."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from ...errors import RulesetError
from ...game import Game, program_of, ruleset_of
from ...knowledge.state import State, position_of

Scores = Sequence[float]

_MARGIN_WEIGHT = 0.25
_LEAST_SPREAD = 0.5


class Outcome(NamedTuple):
    scores: Scores
    winners: tuple[int, ...] | None
    """None for a playout that stopped before the game did."""


class Judge:
    """A playout is worth the chance of winning that it leaves, plus a little for the margin.

    Margins are measured against how far they usually move in a playout, so no game needs its own scale.
    """

    def __init__(self, game: Game) -> None:
        program, scoring = program_of(game), ruleset_of(game).scoring
        wins = scoring.wins if scoring and scoring.wins else "highest"
        lines = scoring.lines if scoring else {}
        self.ranks_by_score = wins in ("highest", "lowest")
        self.scores_as_it_goes = self.ranks_by_score and any(line.live for line in lines.values())
        self._sign = -1 if wins == "lowest" else 1
        self._teams = program.layout.team_of_seat
        self._seats = range(game.players)
        self._rivals = [[other for other in self._seats if self._teams[other] != team] for team in self._teams]
        self._line_points = program.line_points
        per_team = {str(name) for name, line in lines.items() if line.per_team}
        self._formulas = [
            (index, formula, range(max(self._teams) + 1) if name in per_team else self._seats)
            for index, (name, formula) in enumerate(zip(program.line_names, program.line_formulas, strict=True))
            if formula
        ]
        self._spread = 0.0
        self._rounds = 0
        self._scores_of: dict[bool, list[float]] = {True: [0, 0], False: [0, 0]}
        """The count and the total of winners' scores, and of losers'."""

    def banked(self, state: State) -> list[int]:
        """The points on the lines that have formulas. When these change and cards are shuffled, a deal is over."""
        with (position := position_of(state)).consulting_rules():
            lines = [self._line_points(position, seat) for seat in self._seats]
        return [own[index] for own in lines for index, _, _ in self._formulas]

    def standing(self, state: State) -> Scores:
        return position_of(state).scores()

    def prospects(self, state: State) -> Scores:
        """The scores if every line with a formula were scored now."""
        position, pending = position_of(state), [0] * len(self._teams)
        try:
            with position.consulting_rules():
                for _, formula, seats in self._formulas:
                    for seat, (points, _) in zip(seats, formula(position, seats), strict=True):
                        pending[self._teams[seat]] += points
        except RulesetError:  # A formula need make sense only when the rules come to score it.
            return position.scores()
        return [score + pending[team] for score, team in zip(position.scores(), self._teams, strict=True)]

    def calibrate(self, start: Scores, outcomes: Sequence[Outcome]) -> None:
        """Learns the game's scale from one round of playouts, and which way scores point if the rules do not say."""
        if not self.ranks_by_score:
            self._learn_direction(outcomes)
        before = self._margins(start)
        moved = fmean([abs(a - b) for end in outcomes for a, b in zip(self._margins(end.scores), before, strict=True)])
        self._rounds += 1
        self._spread += (moved - self._spread) / min(self._rounds, 50)

    def values(self, outcome: Outcome) -> list[float]:
        spread = max(self._spread, _LEAST_SPREAD)
        margins = [margin / spread for margin in self._margins(outcome.scores)]
        if outcome.winners is None:
            chances = [0.5 + 0.5 * math.tanh(margin / 3) for margin in margins]
        else:
            chances = [self.share(outcome, seat) for seat in self._seats]
        weight = _MARGIN_WEIGHT if self.ranks_by_score else _MARGIN_WEIGHT / 5
        return [chance + weight * margin for chance, margin in zip(chances, margins, strict=True)]

    def share(self, outcome: Outcome, seat: int) -> float:
        """The seat's part of the win, in a game that was played out."""
        if seat not in (winners := outcome.winners or ()):
            return 0
        return 1 / len({self._teams[winner] for winner in winners}) if self.ranks_by_score else 1

    def lead(self, outcome: Outcome, seat: int) -> float:
        return self._margins(outcome.scores)[seat]

    def _margins(self, scores: Scores) -> list[float]:
        """Each seat's lead over its rivals, among whom the leader counts most."""
        own = [self._sign * score for score in scores]
        if not (self.ranks_by_score and self._rivals[0]):
            return own
        rivals = [[own[rival] for rival in seats] for seats in self._rivals]
        return [score - (max(of) + sum(of) / len(of)) / 2 for score, of in zip(own, rivals, strict=True)]

    def _learn_direction(self, outcomes: Sequence[Outcome]) -> None:
        for scores, winners in outcomes:
            for seat in self._seats if winners is not None else ():
                tally = self._scores_of[seat in (winners or ())]
                tally[0] += 1
                tally[1] += scores[seat]
        (wins, won), (losses, lost) = self._scores_of[True], self._scores_of[False]
        if wins and losses:
            self._sign = 1 if won / wins >= lost / losses else -1
