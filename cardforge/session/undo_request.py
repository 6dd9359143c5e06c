"""A wish to take a move back, which the other people must agree to."""

from collections.abc import Collection

from ..errors import IllegalMove
from .match import Match


class UndoRequest:
    """One seat's request to take a move back, and who has yet to agree.

    `others` are the people who play elsewhere. With none, the asker is asked whatever the match would ask. Nobody is
    asked about a move that is unfinished.
    """

    def __init__(self, match: Match, seat: int, others: Collection[int], asks: bool = True) -> None:
        if match.result:
            raise IllegalMove("The game is over, and its cards have been seen.")
        self.seat = seat
        self.reveals = match.undo_reveals(seat)
        asked = set(others) or ({seat} if match.undo_question(seat) else set())
        self.waiting_for = asked if asks and not match.is_mid_move(seat) else set()
        self.is_shared = bool(self.waiting_for - {seat})

    def agree(self, seats: Collection[int]) -> None:
        self.waiting_for -= {*seats}
