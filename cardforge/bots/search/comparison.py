"""Says in words how a move did against the next best, in the playouts that tried both."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean

from ...engine.moves import Move
from .judge import Judge, Outcome

Round = Mapping[Move, Outcome]

RIVALS = 2
FEWEST_ROUNDS = 8
_LEAST_POINTS = 0.05
_LEAST_SHARE = 0.005


def comparison(rounds: Sequence[Round], move: Move, judge: Judge, seat: int) -> str:
    """The moves that stayed longest in the search are the next best. Each pair had the same deal and the same luck."""
    rounds = [one for one in rounds if move in one and len(one) > 1]
    tries = Counter(other for one in rounds for other in one if other != move)
    others = [other for other, count in tries.most_common(RIVALS) if count >= FEWEST_ROUNDS]
    pairs = {other: [(one[move], one[other]) for one in rounds if other in one] for other in others}
    if not pairs:
        return ""
    were_played_out = all(end.winners is not None for of in pairs.values() for pair in of for end in pair)

    def wins(of: Sequence[tuple[Outcome, Outcome]]) -> float:
        return fmean(judge.share(own, seat) - judge.share(other, seat) for own, other in of)

    def points(of: Sequence[tuple[Outcome, Outcome]]) -> float:
        return fmean(judge.lead(own, seat) - judge.lead(other, seat) for own, other in of)

    if were_played_out and any(abs(wins(of)) >= _LEAST_SHARE for of in pairs.values()):
        won = fmean(judge.share(one[move], seat) for one in rounds)
        parts = [f"{min(max(won - wins(of), 0), 1):.0%} for '{other}'" for other, of in pairs.items()]
        return f"In {len(rounds)} imagined games it won {won:.0%}, against {' and '.join(parts)}."
    parts = [_points_against(other, points(of)) for other, of in pairs.items()]
    return f"In {len(rounds)} imagined deals it did {' and '.join(parts)}."


def _points_against(other: Move, gain: float) -> str:
    if abs(gain) < _LEAST_POINTS:
        return f"as well as '{other}'"
    return f"{abs(gain):.1f} points {'better' if gain > 0 else 'worse'} than '{other}'"
