"""Whether a move may be made for a person without telling the others anything."""

from ..errors import RulesetError
from ..knowledge.state import State

_DEALS = 400
"""Enough to try each of a hundred unseen cards in a hand of one, nearly always."""


def is_plainly_forced(state: State, seat: int) -> bool:
    """Whether a spectator can tell that the seat has just one move, whatever it holds."""
    view = state.view(None)
    try:
        return all(len(view.sample(seed).moves(seat)) == 1 for seed in range(_DEALS))
    except RulesetError:  # A sample may hold a deal that play could never lead to.
        return False
