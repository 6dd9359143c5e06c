"""Looks back over a game, showing no more than may be shown while it is unfinished."""

from ..engine.cards import Card
from ..engine.layout import Zone
from ..engine.wording import player_name
from ..errors import SetupError
from ..knowledge.state import open_view, position_of
from ..knowledge.view import View, lines_in
from ..saves.history import History
from .seating import seat_called


class Review:
    """A game from one side, or with every card open. A moment is a count of the moves made, from 0 to `last`."""

    def __init__(self, history: History, side: str | None = None, all_open: bool = False) -> None:
        self.history = history
        self.last = len(history.moves)
        self.is_over = history.states[-1].result is not None
        self.is_open = False
        if side is None and len(history.people) > 1 and not self.is_over:
            choices = " or ".join(f"--side {player_name(seat)}" for seat in history.people)
            raise SetupError(f"this game is not over, so say whose cards may be shown: {choices}")
        self.take_side(side or player_name(next(iter(history.people), 0)))
        if all_open:
            self.turn_cards()

    def take_side(self, side: str) -> None:
        names, people = [player_name(seat) for seat in range(self.history.game.players)], self.history.people
        if (seat := seat_called(side, self.history.seats)) is None:
            raise SetupError(f"there is no side {side!r}; the players are {', '.join(names)}")
        if people and seat not in people and not self.is_over:
            raise SetupError(f"this game is not over, so {names[seat]}'s cards stay hidden")
        self.seat = seat

    def turn_cards(self) -> None:
        if not self.is_over:
            raise SetupError("this game is not over, so its cards stay hidden")
        self.is_open = not self.is_open

    def view(self, moment: int) -> View:
        return self.history.states[moment].view(self.seat)

    def table_view(self, moment: int) -> View:
        """As `view`, with every card face up once they have been turned."""
        return open_view(self.history.states[moment], self.seat) if self.is_open else self.view(moment)

    def news(self, moment: int) -> list[str]:
        """The lines of the log that came with the move before this moment."""
        return lines_in(self.view(moment).events(len(self.view(moment - 1).events()) if moment else 0))

    def next_turn(self, moment: int) -> int:
        moves = self.history.moves
        return next((later for later in range(moment + 1, self.last) if moves[later].seat == self.seat), self.last)

    def hidden_cards(self, moment: int) -> list[tuple[Zone, list[Card]]]:
        """Each zone that this side does not see, with its cards."""
        if not self.is_open:
            raise SetupError("the hidden cards are listed only after 'open'")
        position = position_of(self.history.states[moment])
        zones = zip(position.program.layout.zones, position.zones, strict=True)
        return [(zone, cards) for zone, cards in zones if self.seat not in zone.viewers]
