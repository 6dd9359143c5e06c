"""What another player's routes, trains and hand give away."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property

from cardforge import Card

from .atlas import NO_LINE
from .budget import GREY, LOCOMOTIVE, Price
from .holding import Holding

LAST_TRAINS = 2

# The pace of a game.
_CARDS_A_TURN = 1.7
_USEFUL_SHARE = 0.81
_TRAINS_A_CLAIM = 3.9

# How likely a player is to want a track.
_GAP_OF_ONE = 0.9
_GAP_OF_TWO = 0.5
_NEXT_TO_AN_END = 0.13

_MATCHING_SHARE = 0.3  # of the cards drawn unseen, those that could pay for a given route
_FEW_TRAINS = 10
_LATE_GAP = 0.5  # one that is still open when a player has few trains is less often wanted
_MOST_HARM = 20.0
_BROKEN_PATH = 0.31  # in points, for each train that a gap keeps out of a path


class Rival:
    def __init__(self, seat: int, holding: Callable[[], Holding]) -> None:
        self.seat, self._holding = seat, holding
        self._harms: dict[int, float] = {}

    @cached_property
    def holding(self) -> Holding:
        return self._holding()

    @cached_property
    def longest(self) -> int:
        return max(self.holding.lines.values(), default=NO_LINE).length

    @cached_property
    def aside(self) -> int:
        """The trains that are placed, and not in the longest path."""
        return int(sum([route.length for route in self.holding.routes])) - self.longest

    @cached_property
    def wants(self) -> dict[int, float]:
        """The chance that this player is after each track."""
        holding, ends = self.holding, set[str]()
        for track in holding.tracks:
            ends.symmetric_difference_update(holding.atlas.ends[track])
        wants = {track: _NEXT_TO_AN_END for city in ends for _, track in holding.atlas.exits[city]}
        return wants | {track: _GAP_OF_ONE if claims == 1 else _GAP_OF_TWO for track, claims in holding.gaps.items()}

    def is_blocked_by(self, track: int) -> bool:
        """Whether one claim takes away the track that would join two parts of this player's network."""
        holding = self.holding
        return holding.gaps.get(track) == 1 and (holding.atlas.doubles_close or len(holding.prices[track]) == 1)

    def harm(self, track: int, trains: int) -> float:
        """The points that a block is likely to cost this player."""
        if track not in self._harms:
            holding = self.holding
            detour = max(min(holding.way_round(holding.costs(holding.atlas.costs), track), _MOST_HARM), 0)
            cut_off = min(holding.lines[city].length for city in holding.atlas.ends[track])
            self._harms[track] = _GAP_OF_ONE * (detour + _BROKEN_PATH * cut_off * (detour > 1))
        return self._harms[track] * (1 if trains >= _FEW_TRAINS else _LATE_GAP)


def turns_to_finish(trains: int, cards: int) -> float:
    """Before the one in which a player sets off the last round."""
    to_place = max(trains - LAST_TRAINS, 0)
    return max(to_place / _TRAINS_A_CLAIM - 1, 0) + max(to_place - cards * _USEFUL_SHARE, 0) / _CARDS_A_TURN


def readiness(price: Price, known: Sequence[Card], cards: int) -> float:
    """From 0 to 1: how near a hand of this size, with these cards known to be in it, is to paying a price."""
    colors = [card.color for card in known]
    of_color = colors.count(price.color)
    if price.color == GREY:
        of_color = max([colors.count(color) for color in set(colors) - {LOCOMOTIVE}], default=0)
    likely = of_color + colors.count(LOCOMOTIVE) + (cards - len(colors)) * _MATCHING_SHARE
    return min((likely + 1) / (price.cards + price.locomotives + 1), 1) ** 2
