"""What one card or action is worth: the wins that a side loses when it alone must do without."""

import time
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from ...bots.learning.bans import Ban
from ...bots.learning.bot import LearnedBot
from ...bots.learning.evolution import Population, Rivals, evolve
from ...bots.learning.model import Model
from ...bots.learning.outcomes import Stakes
from ...game import Game
from ..simulation.estimates import Mean, paired_ends
from ..training.contest import play_game

_SHARE_FOR_CHOOSING = 0.15


class Usual(NamedTuple):
    """How one side did in one deal when nothing was banned."""

    deal: int
    side: int
    share: float
    lead: float
    did_it: bool


class Loss(NamedTuple):
    """Against the same deal with nothing banned."""

    share: float
    lead: float


def losses(
    game: Game, stakes: Stakes, best: Model, ban: Ban, adapted: Model | None, usual: Sequence[Usual], seconds: float
) -> list[Loss]:
    """For as many of the deals as there is time for. The same player loses nothing where it never did the thing."""
    rival, until, found = LearnedBot(game, best), time.monotonic() + seconds, []
    player = LearnedBot(game, adapted or best, ban=ban)
    for deal, side, share, lead, did_it in usual:
        if not (did_it or adapted):
            found.append(Loss(0, 0))
            continue
        played = play_game(game, stakes, [player if team == side else rival for team in stakes.teams], deal, side)
        assert played
        found.append(Loss(share - played.share, lead - played.lead))
        if time.monotonic() > until:
            break
    return found


def adapt(game: Game, stakes: Stakes, best: Model, ban: Ban, usual: Sequence[Usual], seconds: float) -> Model | None:
    """Preferences that have learnt to do without, if they are better than those that only go without."""
    trial, start = seconds * _SHARE_FOR_CHOOSING, Population.of(best, best)
    adapted = evolve(game, stakes, start, seconds - 2 * trial, usual[0].deal, Rivals(best, ban)).model
    before, after = (
        fmean(loss.share + loss.lead / stakes.spread for loss in losses(game, stakes, best, ban, one, usual, trial))
        for one in (None, adapted)
    )
    return adapted if after < before else None


def effect_of(found: Sequence[Loss]) -> Mean:
    shares = [loss.share for loss in found]
    low, high = paired_ends(sum(shares), sum(share**2 for share in shares), len(shares))
    value = fmean(shares or [0])
    return Mean(value, min(low, value), max(high, value))
