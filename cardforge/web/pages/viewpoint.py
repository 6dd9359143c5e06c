"""Whose cards a page shows, when several people share it or when it looks back over a finished game."""

from collections.abc import Sequence

from ...knowledge.state import open_view
from ...knowledge.view import View
from ...session.match import Match
from ...session.review import Review


class Viewpoint:
    def __init__(self) -> None:
        self.seat: int | None = None
        self.next_seat: int | None = None
        """Who is to have the screen, once they say that they are alone with it."""
        self.review: Review | None = None
        self.moment = 0
        self._shown_at = 0

    def view(self, match: Match, seats: Sequence[int], is_test: bool) -> View:
        if self.review:
            return self.review.table_view(self.moment)
        to_act = [seat for seat in match.state.to_act if seat in seats and match.has_to_choose(seat)]
        self.seat = self.seat if self.seat in seats else None
        self.next_seat = None if self.seat in to_act and not is_test else next(iter(to_act), None)
        if len(seats) == 1 or is_test or (match.result and self.seat is None):
            candidates = (self.next_seat, self.seat, *seats)
            self.seat, self.next_seat = next((seat for seat in candidates if seat is not None), None), None
        elif self.next_seat is not None and not self._has_news(match):
            self.seat = None
        if self.seat in to_act:
            self._shown_at = len(match.history.moves)
        return open_view(match.state, self.seat) if is_test and seats else match.view(self.seat)

    def hand_over(self) -> None:
        """First the cards are covered, and then the next person's are shown."""
        self.seat = self.next_seat if self.seat is None else None

    def _has_news(self, match: Match) -> bool:
        """Whether whoever has the screen has drawn cards since they last chose, which they will want to see."""
        return self.seat is not None and match.has_seen_cards(self.seat, self._shown_at)
