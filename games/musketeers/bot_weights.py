"""The bot's weights, by the number of players, fitted to games against random and skilled rivals."""

from __future__ import annotations

from typing import NamedTuple


class ByOutcome(NamedTuple):
    """A number for each way that a fight can end."""

    reward: float
    prison: float
    rival_reward: float
    rival_prison: float


class Worth(NamedTuple):
    """What an amount x is worth: x * (base + per_unit * x + per_edge * the edge of the fighting cards)."""

    base: float
    per_unit: float
    per_edge: float = 0

    def of(self, amount: float, edge: float) -> float:
        return amount * (self.base + self.per_unit * amount + self.per_edge * edge)


class Weights(NamedTuple):
    par: float
    """The silver that wins half the time, if no rival has a marker."""
    rival_gem: float
    """What each adds to par."""
    rival_prison: float
    """What each takes from par."""
    spread: float
    """The lead over par that multiplies the odds of winning by e."""
    rates: ByOutcome
    """How often to plan on each outcome. These are hopeful, since the bot can steer the fights that matter."""
    usual_stakes: ByOutcome
    """What each outcome tends to be worth in a later fight, however the markers lie now."""
    might: tuple[float, ...]
    """By value, what a card adds to the edge. The more rivals, the more it takes a top card to win a reward."""
    edge: Worth
    places: tuple[Worth, Worth, Worth]
    """Of a Pay card's value, in each place."""


WEIGHTS = {
    2: Weights(
        par=5.7,
        rival_gem=4.2,
        rival_prison=2.4,
        spread=5.2,
        rates=ByOutcome(0.37, 0.015, 0.185, 0.43),
        usual_stakes=ByOutcome(0.20, -0.25, -0.12, 0.13),
        might=(-0.5, -0.43, -0.34, -0.24, -0.14, -0.07, 0.02, 0.09, 0.27, 0.39, 0.5),
        edge=Worth(0.203, 0.062),
        places=(Worth(-0.060, -0.008, -0.012), Worth(0.396, -0.013, 0.118), Worth(0.483, -0.003, 0.066)),
    ),
    3: Weights(
        par=20.6,
        rival_gem=1.1,
        rival_prison=2.7,
        spread=5.4,
        rates=ByOutcome(0.33, 0.05, 0.37, 0.25),
        usual_stakes=ByOutcome(0.21, -0.33, -0.07, 0.07),
        might=(-0.5, -0.41, -0.36, -0.33, -0.28, -0.21, -0.13, -0.04, 0.10, 0.28, 0.5),
        edge=Worth(0.414, -0.163),
        places=(Worth(0.049, -0.003, -0.011), Worth(0.336, -0.005, 0.057), Worth(0.268, 0.002, 0.015)),
    ),
    4: Weights(
        par=27.5,
        rival_gem=3.1,
        rival_prison=1.7,
        spread=7.9,
        rates=ByOutcome(0.26, 0.12, 0.43, 0.19),
        usual_stakes=ByOutcome(0.22, -0.37, 0.0, 0.0),
        might=(-0.5, -0.44, -0.39, -0.35, -0.31, -0.27, -0.23, -0.16, -0.01, 0.21, 0.5),
        edge=Worth(-0.682, -0.394),
        places=(Worth(-0.017, -0.002, -0.063), Worth(0.265, 0.0, 0.042), Worth(0.724, -0.018, 0.045)),
    ),
}


def weights_for(players: int) -> Weights:
    return WEIGHTS[min(players, max(WEIGHTS))]
