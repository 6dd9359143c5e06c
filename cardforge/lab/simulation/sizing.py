"""How many games to play, where the user did not say. It goes by decisions and not by the clock, so runs repeat."""

from collections.abc import Sequence
from math import lcm

from ...game import plugins_of
from .plan import HEURISTIC, RANDOM, Plan
from .playing import ENDLESS
from .recording import sides_of
from .run import Run

TRIAL_GAMES = 10

_USUAL_GAMES = (1000, 500, 200)
_FEWEST_GAMES = 100
_DECISIONS = 300_000
_FEWEST_SKILL_GAMES = 8
_MOST_SKILL_GAMES = 400
_SLOW_BOT_GAMES = 20
_SLOW_BOT_DECISIONS = 1500


def mean_length(run: Run) -> float | None:
    """The mean decisions in the games so far, or None if none of them finished."""
    finished = [tally.stats["decisions"] for tally in run.tallies]
    if not (games := sum(stats.count for stats in finished)):
        return None
    endless = sum(failure.count for failure in run.failures.values() if failure.kind == ENDLESS)
    return (sum(stats.total for stats in finished) + endless * run.plan.request.max_decisions) / (games + endless)


def game_counts(plan: Plan, length: float | None) -> tuple[int, int]:
    """How many ordinary games and how many skill games to play of each variant, given their mean length."""
    games, skill_games = plan.request.games or default_games(length, plan.seats), plan.request.skill_games
    if skill_games is None:
        # A plugin's own heuristic is about as quick as chance; the general one tries moves out, which is slow.
        is_quick = plan.skill_bot == HEURISTIC and HEURISTIC in plugins_of(plan.variants[0]).bots
        skill_games = default_skill_games(length, games, is_quick)
        if plan.request.skill_bot is not None:
            skill_games = max(skill_games, _FEWEST_SKILL_GAMES)
        elif plan.request.matchups:
            skill_games = 0
        elif set(plan.seats) != {RANDOM} or skill_games < _FEWEST_SKILL_GAMES:
            skill_games = 0  # Only against random seats is the tested bot surely the stronger.
    turns = lcm(*(len(sides_of(game)) for game in plan.variants))
    return games, -(-skill_games // turns) * turns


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
