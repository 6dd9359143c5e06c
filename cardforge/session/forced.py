"""Whether a move may be made for a person without telling the others anything."""

from ..engine.layout import ONLOOKER
from ..errors import RulesetError
from ..knowledge.state import State, position_of

_MOST_DEALS = 400
"""Enough to try each of a hundred unseen cards in a hand of one, nearly always."""
_DEALS_A_CARD = 10


def is_plainly_forced(state: State, seat: int) -> bool:
    """Whether a spectator can tell that the seat has just one move, whatever it holds."""
    view, position = state.view(None), position_of(state)
    layout = position.program.layout
    unseen = sum(
        len(cards) for zone, cards in zip(layout.zones, position.zones, strict=True) if ONLOOKER not in zone.viewers
    )
    deals = _MOST_DEALS if layout.secrets else min(_DEALS_A_CARD * unseen, _MOST_DEALS)
    try:
        return all(len(view.sample(seed).moves(seat)) == 1 for seed in range(deals or 1))
    except RulesetError:  # A sample may hold a deal that play could never lead to.
        return False
