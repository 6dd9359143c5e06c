"""The bot's weights, by the number of players, fitted to games against random and skilled rivals."""

from __future__ import annotations

from typing import NamedTuple


class ByOutcome(NamedTuple):
    """A number for each way that a fight can end."""

    reward: float
    prison: float
    rival_reward: float
    rival_prison: float


class Place(NamedTuple):
    """What a Pay card of value v is worth there: v * (base + per_value * v + per_edge * the hand's edge)."""

    base: float
    per_value: float
    per_edge: float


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
    places: tuple[Place, Place, Place]
    edge: float
    """What the edge is worth with no pay at all. It is how far the fighting cards add up to more than average."""


EDGE_SQUARED = -0.00108  # each further point of edge is worth less

WEIGHTS = {
    2: Weights(
        par=8.6,
        rival_gem=5.0,
        rival_prison=3.0,
        spread=4.3,
        rates=ByOutcome(0.38, 0.02, 0.22, 0.38),
        usual_stakes=ByOutcome(0.20, -0.26, -0.14, 0.14),
        places=(Place(0.034, -0.029, -0.0055), Place(0.361, -0.017, 0.0061), Place(0.556, -0.010, 0.0121)),
        edge=-0.004,
    ),
    3: Weights(
        par=20.6,
        rival_gem=1.1,
        rival_prison=2.7,
        spread=5.4,
        rates=ByOutcome(0.33, 0.05, 0.37, 0.25),
        usual_stakes=ByOutcome(0.21, -0.33, -0.07, 0.07),
        places=(Place(0.006, -0.013, -0.0032), Place(0.341, 0.003, 0.0230), Place(0.135, 0.008, -0.0051)),
        edge=-0.068,
    ),
    4: Weights(
        par=27.5,
        rival_gem=3.1,
        rival_prison=1.7,
        spread=7.9,
        rates=ByOutcome(0.26, 0.12, 0.43, 0.19),
        usual_stakes=ByOutcome(0.22, -0.37, 0.0, 0.0),
        places=(Place(0.102, -0.004, -0.0028), Place(0.732, -0.007, 0.0164), Place(0.276, 0.0, 0.0036)),
        edge=-0.097,
    ),
}


def weights_for(players: int) -> Weights:
    return WEIGHTS[min(players, max(WEIGHTS))]
