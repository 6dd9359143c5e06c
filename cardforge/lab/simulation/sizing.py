"""How many games to play, where the user did not say. It goes by decisions and not by the clock, so runs repeat."""

from __future__ import annotations

from collections.abc import Sequence

from .playing import ENDLESS
from .run import Totals

TRIAL_GAMES = 10
FEWEST_SKILL_GAMES = 8

_USUAL_GAMES = (1000, 500, 200)
_FEWEST_GAMES = 100
_DECISIONS = 300_000
_MOST_SKILL_GAMES = 400
_SLOW_BOT_GAMES = 20
_SLOW_BOT_DECISIONS = 1500


def trial_length(totals: Totals, max_decisions: int) -> float | None:
    """The mean decisions in the games so far, or None if none of them finished."""
    finished = [tally.spreads["decisions"] for tally in totals.tallies]
    if not (games := sum(spread.count for spread in finished)):
        return None
    endless = sum(totals.failure_counts[key] for key, (_, why) in totals.first_failures.items() if why.kind == ENDLESS)
    return (sum(spread.total for spread in finished) + endless * max_decisions) / (games + endless)


def default_games(length: float | None, seats: Sequence[str]) -> int:
    if length is None:
        return TRIAL_GAMES
    if any(name.partition(":")[0] == "search" for name in seats):
        return _FEWEST_GAMES
    return next((games for games in _USUAL_GAMES if games * length <= _DECISIONS), _FEWEST_GAMES)


def default_skill_games(length: float | None, games: int, is_quick: bool) -> int:
    if length is None:
        return 0
    wanted = min(games // 10, _MOST_SKILL_GAMES)
    affordable = max(games // 50, _SLOW_BOT_GAMES, int(_SLOW_BOT_DECISIONS / max(length, 1)))
    return wanted if is_quick else min(wanted, affordable)
