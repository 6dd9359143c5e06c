"""Says in words how a move did against the next best, in the playouts that tried both."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from ...engine.moves import Move
from .judge import Judge, Outcome

Round = Mapping[Move, Outcome]

_RIVALS = 2
_LEAST_POINTS = 0.05
_LEAST_SHARE = 0.005


def comparison(rounds: Sequence[Round], move: Move, judge: Judge, seat: int) -> str:
    """The moves that stayed longest in the search are the next best. Each pair had the same deal and the same luck."""
    rounds = [one for one in rounds if move in one and len(one) > 1]
    others = dict.fromkeys(other for one in reversed(rounds) for other in one if other != move)
    pairs = {other: [(one[move], one[other]) for one in rounds if other in one] for other in [*others][:_RIVALS]}
    if not pairs:
        return ""
    were_played_out = all(end.winners is not None for of in pairs.values() for pair in of for end in pair)

    def wins(of: Sequence[tuple[Outcome, Outcome]]) -> float:
        return fmean(judge.share(own, seat) - judge.share(other, seat) for own, other in of)

    def points(of: Sequence[tuple[Outcome, Outcome]]) -> float:
        return fmean(judge.lead(own, seat) - judge.lead(other, seat) for own, other in of)

    if were_played_out and any(abs(wins(of)) >= _LEAST_SHARE for of in pairs.values()):
        parts = [_wins_against(other, wins(of)) for other, of in pairs.items()]
        return f"In {len(rounds)} imagined games it won {' and '.join(parts)}."
    parts = [_points_against(other, points(of)) for other, of in pairs.items()]
    return f"In {len(rounds)} imagined deals it did {' and '.join(parts)}."


def _wins_against(other: Move, gain: float) -> str:
    if abs(gain) < _LEAST_SHARE:
        return f"as often as '{other}'"
    return f"{abs(gain):.0%} {'more' if gain > 0 else 'less'} often than '{other}'"


def _points_against(other: Move, gain: float) -> str:
    if abs(gain) < _LEAST_POINTS:
        return f"as well as '{other}'"
    return f"{abs(gain):.1f} points {'better' if gain > 0 else 'worse'} than '{other}'"
