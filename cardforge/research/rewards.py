"""What a game is worth to each seat."""

from collections.abc import Sequence
from statistics import fmean

from ..engine.position import Position
from ..errors import SetupError, whole_number
from ..game import Game, ruleset_of

KINDS = ("score", "lead", "win")


class Rewards:
    """Scores count for no more than `max_score` either way, if that is given."""

    def __init__(self, game: Game, kind: str | None, max_score: int | None = None) -> None:
        scoring = ruleset_of(game).scoring
        wins = str((scoring and scoring.wins) or "highest")
        self.has_rivals = len({*game.spec.teams}) > 1
        self._is_contest = self.has_rivals and wins in ("highest", "lowest")
        has_points = bool(scoring and scoring.lines) and (self._is_contest or not self.has_rivals)
        self.kind = ("score" if has_points else "win") if kind is None else kind
        if self.kind not in KINDS:
            raise SetupError(f"there is no reward {kind!r}; it is 'score', 'lead' or 'win'")
        if self.kind == "lead" and not self.has_rivals:
            raise SetupError(f"nobody can lead in {game.name}, which has one side; the reward is 'score' or 'win'")
        self._sign = -1 if wins == "lowest" else 1
        self._max_score = max_score
        self._seats = range(game.players)

    @property
    def is_zero_sum(self) -> bool:
        return self.kind == "lead" or (self.kind == "win" and self._is_contest)

    @property
    def bound(self) -> float:
        """No reward is further than this from nothing."""
        assert self._max_score is not None
        return {"win": 1, "score": self._max_score, "lead": 2 * self._max_score}[self.kind]

    def at_end(self, position: Position) -> list[float]:
        """For a game that is over, or that was cut short."""
        if self.kind == "win":
            return self._for_winning(position.result.winners) if position.result else [0.0 for _ in self._seats]
        scores = [self._sign * score for score in position.scores()]
        if (most := self._max_score) is not None:
            scores = [max(-most, min(score, most)) for score in scores]
        mean = fmean(scores) if self.kind == "lead" else 0.0
        return [score - mean for score in scores]

    def _for_winning(self, winners: Sequence[int]) -> list[float]:
        if not self._is_contest:
            return [1.0 if seat in winners else -1.0 for seat in self._seats]
        losers = len(self._seats) - len(winners)
        return [0.0 if not losers else 1 / len(winners) if seat in winners else -1 / losers for seat in self._seats]


def checked_limit(value: object, name: str) -> int:
    if (limit := whole_number(value, name)) < 1:
        raise SetupError(f"{name} is 1 or more, not {limit}")
    return limit
