"""Who sits where at a new table, and which of them the host's browser plays."""

from collections.abc import Sequence

from ...saves.history import HUMAN, Seat
from ...session.seating import order_from, with_bots_named
from .records import new_secret

HERE = "at this browser"
FRIEND = "a friend"
"""Each has a space, which no bot's name can."""


def seated(wishes: Sequence[Seat], first: str = "P1", seed: int | None = None) -> tuple[list[Seat], list[str | None]]:
    """Seats and their secrets. A wish's kind is HERE, FRIEND or a bot's name."""
    own, order = new_secret(), order_from(first, wishes, seed)
    seats = with_bots_named([wish._replace(kind=HUMAN) if wish.kind in (HERE, FRIEND) else wish for wish in wishes])
    return [seats[number] for number in order], [own if wishes[number].kind == HERE else None for number in order]
