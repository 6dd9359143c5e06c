"""The words for cards and for unfinished tickets, in the log and on the final sheet."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from cardforge import Card, Table

from .settlement import LOCOMOTIVE, lacking


def by_color(cards: Sequence[Card]) -> str:
    """Such as `2 red, 1 locomotive`."""
    return _amounts([card.color for card in sorted(cards)]) or "no cards"


def unfinished_tickets(table: Table, seat: int) -> Iterator[tuple[str, int]]:
    """Each loses its points, and says what the cards left in the stack lack for it."""
    left = Counter(card.color for card in table.cards("stack", seat))
    for ticket in table.cards("tickets", seat):
        yield f"{ticket}: {shortfall(ticket, left) or 'not completed, though the cards were there'}", -ticket.points


def shortfall(ticket: Card, held: Counter[str]) -> str:
    """Such as `missing 1 red`; empty if these cards can complete the ticket."""
    lacked = lacking(ticket.colors, held)
    short = len(lacked) - held[LOCOMOTIVE]
    if short <= 0:
        return ""
    if short == len(lacked):
        return f"missing {_amounts(lacked)}"
    return f"missing any {short} of {_amounts(lacked)}"


def _amounts(colors: Sequence[str]) -> str:
    counts = Counter(colors).items()
    return ", ".join(f"{count} {color}{'s' if color == LOCOMOTIVE and count > 1 else ''}" for color, count in counts)
