"""The columns of a score sheet, and its last line."""

from collections.abc import Mapping, Sequence

from ..engine.result import Result
from ..engine.wording import player_name


def sides(lines: Sequence[Mapping[str, int]], team_of_seat: Sequence[int]) -> list[list[int]]:
    """The seats in each column. Partners share one if they share every line."""
    teams = [[seat for seat, team in enumerate(team_of_seat) if team == own] for own in dict.fromkeys(team_of_seat)]
    are_shared = all(lines[seat] == lines[team[0]] for team in teams for seat in team)
    return teams if are_shared else [[seat] for seat in range(len(lines))]


def verdict(result: Result) -> str:
    names = [player_name(seat) for seat in result.winners]
    if not names:
        return "Everyone loses." if len(result.scores) > 1 else f"{player_name(0)} loses."
    if len(names) == len(result.scores) > 1:
        return "Everyone shares the win."
    won = f"{names[0]} wins" if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]} win"
    return f"{won} on a tie-break: {result.tie_break}." if result.tie_break else f"{won}."
