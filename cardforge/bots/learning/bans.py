"""Something that a player must do without."""

from typing import NamedTuple

from ...engine.moves import Move, picked_cards, picks_of


class Ban(NamedTuple):
    """An action, or an action with one card. It gives way where no other move is legal."""

    action: str
    card: str = ""

    def allowed(self, moves: list[Move]) -> list[Move]:
        action, card = self
        return [m for m in moves if m.action != action or (card and card not in cards_in(m))] or moves

    def __str__(self) -> str:
        return f"{self.action} {self.card}".rstrip()


def cards_in(move: Move) -> list[str]:
    """The names of those in its first pick of cards, which are the ones that it uses; later ones are its targets."""
    return next(([card.name for card in picked_cards(value)] for pick, value in picks_of(move) if pick.is_cards), [])
