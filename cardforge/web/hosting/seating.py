"""Who sits where at a new table."""

from collections.abc import Sequence

from ...saves.history import HUMAN, Seat
from .records import new_secret

HERE = "at this browser"
FRIEND = "a friend"
"""Each has a space, which no bot's name can."""

_BOT_NAMES = "Oak Elm Fir Yew Larch Pine Birch Willow Cedar Maple Spruce Teak Ginkgo Juniper Quince Alder".split()  # noqa: SIM905


def seated(wishes: Sequence[tuple[str, str | None]]) -> tuple[list[Seat], list[str | None]]:
    """Seats and their secrets, from who is to play each and their name. A bot with no name is called after a tree."""
    own, taken = new_secret(), {name[0].upper() for _, name in wishes if name}
    trees = iter(sorted(_BOT_NAMES, key=lambda tree: tree[0] in taken))
    seats = [
        Seat(HUMAN, name if who == HERE else None) if who in (HERE, FRIEND) else Seat(who, next(trees, None))
        for who, name in wishes
    ]
    return seats, [own if who == HERE else None for who, _ in wishes]
