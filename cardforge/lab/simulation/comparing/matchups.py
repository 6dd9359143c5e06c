"""Deck lists against each other. Each pairing has seeds of its own, so its games can be pooled with any other's."""

from collections.abc import Sequence
from itertools import product
from math import comb, sqrt

from attrs import frozen

from ..estimates import Rate, rate, sign_beyond, z_for
from ..tallies import Tally


@frozen
class Matchup:
    """How a list does against one other, or against all the others. A rate is None where no game finished."""

    list: str
    against: str | None
    wins: Rate | None
    first_seat: Rate | None
    second_seat: Rate | None
    lean: int
    """1 or -1 if it wins more or less often than its opponents do, beyond chance; else 0."""


@frozen
class Matchups:
    options: Sequence[str]
    lists: list[str]
    overall: list[Matchup]
    pairs: list[Matchup]
    """Each list against each, row by row. Against itself, `wins` is None, since it is on both sides."""


def matchups_of(options: Sequence[str], lists: list[str], tallies: Sequence[Tally]) -> Matchups:
    """The tallies are in the order of `product`, with the first seat's list changing slowest."""
    by_seats = dict(zip(product(lists, repeat=2), tallies, strict=True))

    def matchup(own: str, against: str | None, comparisons: int) -> Matchup:
        rivals = [against] if against is not None else [name for name in lists if name != own]
        first, second = [(by_seats[own, name], 0) for name in rivals], [(by_seats[name, own], 1) for name in rivals]
        if own == against:
            return Matchup(own, against, None, _wins(first), _wins(second), 0)
        # The sign test: were the lists alike, a game with one winner would go to either as often.
        lead = sum(tally.wins[side] - tally.wins[1 - side] for tally, side in first + second)
        decided = sum(tally.winner_counts[1] for tally, _ in first + second)
        lean = sign_beyond(lead, 1 + z_for(comparisons) * sqrt(decided))
        return Matchup(own, against, _wins(first + second), _wins(first), _wins(second), lean)

    overall = [matchup(own, None, len(lists) if len(lists) > 2 else 1) for own in lists]
    return Matchups(options, lists, overall, [matchup(own, other, comb(len(lists), 2)) for own, other in by_seats])


def _wins(sides: Sequence[tuple[Tally, int]]) -> Rate | None:
    games = sum(tally.winner_counts.total() for tally, _ in sides)
    return rate(sum(tally.wins[side] for tally, side in sides), games) if games else None
