"""The chance of winning, judged by where the Gems and Prisons lie and how they may yet move."""

from __future__ import annotations

import math
from array import array
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from operator import mul
from typing import NamedTuple

from .bot_weights import ByOutcome, weights_for
from .pay import PLACES

PRISON, BARE, GEM = 0, 1, 2
SUPPLY = 3  # of each kind of marker

Markers = tuple[int, ...]
"""What each of a player's Pay cards is multiplied by."""
Pay = tuple[int, ...]


class Standing(NamedTuple):
    markers: Markers
    rival_gems: int
    rival_prisons: int

    @classmethod
    def among(cls, own: Markers, rivals: Sequence[int]) -> Standing:
        """Where a variant has more markers than the usual supply, the rivals' extra ones are left out."""
        return cls(own, *(min(rivals.count(kind), SUPPLY - own.count(kind)) for kind in (GEM, PRISON)))

    def in_centre(self, kind: int) -> int:
        return SUPPLY - self.markers.count(kind) - (self.rival_gems if kind == GEM else self.rival_prisons)

    def with_own(self, index: int, marker: int) -> Standing:
        """The marker comes from a rival if the centre has none."""
        after = self._replace(markers=(*self.markers[:index], marker, *self.markers[index + 1 :]))
        return after if marker == BARE or self.in_centre(marker) else after.with_rivals(marker, -1)

    def with_rivals(self, kind: int, more: int) -> Standing:
        if kind == GEM:
            return self._replace(rival_gems=self.rival_gems + more)
        return self._replace(rival_prisons=self.rival_prisons + more)


class _Sequels(NamedTuple):
    """The standings, by number, that each outcome leads to: the player's to choose from, and rivals' with chances."""

    reward: list[int]
    prison: list[int]
    rival_reward: list[tuple[float, int]]
    rival_prison: list[tuple[float, int]]


_STANDINGS = [
    Standing(markers, gems, prisons)
    for markers in product((PRISON, BARE, GEM), repeat=len(PLACES))
    for gems in range(SUPPLY + 1 - markers.count(GEM))
    for prisons in range(SUPPLY + 1 - markers.count(PRISON))
]
_NUMBER = {standing: number for number, standing in enumerate(_STANDINGS)}


def outlook(pay: Pay, standing: Standing, fights: int, players: int) -> float:
    """The chance of winning with this many fights to come."""
    return _outlooks(pay, fights, players)[_NUMBER[standing]]


@lru_cache(maxsize=4096)
def stakes(pay: Pay, standing: Standing, fights: int, players: int) -> ByOutcome:
    """What each outcome of a fight adds to the outlook, with this many fights to follow."""
    number = _NUMBER[standing]
    return ByOutcome(*_stakes(_outlooks(pay, fights, players), number, _sequels(players - 1)[number]))


@cache
def _outlooks(pay: Pay, fights: int, players: int) -> Sequence[float]:
    weights = weights_for(players)
    if not fights:
        leads = (
            sum(map(mul, pay, markers)) - weights.par - weights.rival_gem * gems + weights.rival_prison * prisons
            for markers, gems, prisons in _STANDINGS
        )
        return array("d", (1 / (1 + math.exp(-lead / weights.spread)) for lead in leads))
    later = _outlooks(pay, fights - 1, players)
    all_stakes = (_stakes(later, number, sequels) for number, sequels in enumerate(_sequels(players - 1)))
    return array("d", (now + sum(map(mul, weights.rates, own)) for now, own in zip(later, all_stakes, strict=True)))


def _stakes(outlooks: Sequence[float], number: int, sequels: _Sequels) -> tuple[float, float, float, float]:
    now = outlooks[number]
    rewarded = punished = 0.0
    for chance, after in sequels.rival_reward:
        rewarded += chance * (outlooks[after] - now)
    for chance, after in sequels.rival_prison:
        punished += chance * (outlooks[after] - now)
    reward = max(map(outlooks.__getitem__, sequels.reward)) - now if sequels.reward else 0.0
    prison = max(map(outlooks.__getitem__, sequels.prison)) - now if sequels.prison else 0.0
    return reward, prison, rewarded, punished


@cache
def _sequels(rivals: int) -> list[_Sequels]:
    def choices(standing: Standing, changes: dict[int, int]) -> list[int]:
        places = enumerate(standing.markers)
        return [_NUMBER[standing.with_own(index, changes[old])] for index, old in places if old in changes]

    return [
        _Sequels(
            choices(standing, {BARE: GEM, PRISON: BARE}),
            choices(standing, {BARE if BARE in standing.markers else GEM: PRISON}),
            [(chance, _NUMBER[after]) for chance, after in _rival_is_rewarded(standing, rivals)],
            [(chance, _NUMBER[after]) for chance, after in _rival_is_punished(standing, rivals)],
        )
        for standing in _STANDINGS
    ]


def _rival_is_rewarded(standing: Standing, rivals: int) -> Iterator[tuple[float, Standing]]:
    frees = 0.0
    if standing.rival_prisons:
        frees = standing.rival_prisons / max(len(PLACES) * rivals - standing.rival_gems, standing.rival_prisons)
        yield frees, standing.with_rivals(PRISON, -1)
    for chance, after in _rival_fetches(GEM, standing, rivals):
        yield (1 - frees) * chance, after


def _rival_is_punished(standing: Standing, rivals: int) -> Iterator[tuple[float, Standing]]:
    if standing.rival_gems and standing.rival_gems + standing.rival_prisons >= len(PLACES) * rivals:
        standing = standing.with_rivals(GEM, -1)
    return _rival_fetches(PRISON, standing, rivals)


def _rival_fetches(kind: int, standing: Standing, rivals: int) -> Iterator[tuple[float, Standing]]:
    """From the centre, or else any that another player holds. One that passes between rivals changes nothing."""
    if standing.in_centre(kind):
        yield 1, standing.with_rivals(kind, 1)
        return
    own = [index for index, marker in enumerate(standing.markers) if marker == kind]
    within_reach = len(own) + (SUPPLY - len(own)) * (rivals - 1) / rivals
    for index in own:
        yield 1 / within_reach, standing.with_own(index, BARE).with_rivals(kind, 1)
