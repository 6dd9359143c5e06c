"""What a move of Ticket to Ride: The Card Game achieves, for a hint. Remembering the stack is left to the player."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence

from cardforge import Card, Move, View

from ..display import plural
from ..wording import seat_word
from .settlement import LOCOMOTIVE
from .sheet import by_color


def explain(view: View, move: Move) -> str:
    match move.action:
        case "draw":
            return "tries the deck, where a locomotive counts as only one of your two cards"
        case "take":
            return _taking(view, move.picks["card"].color)
        case "place":
            return _placing(view, move.picks["cards"])
        case "tickets":
            count = min(view.zone("ticket_deck").size, 4)
            return f"shows you {plural(count, 'ticket')} at no risk, since you need keep none"
        case "keep":
            return _keeping(view, move.picks["tickets"])
        case "complete":
            return f"scores {move.picks['ticket'].points} points"
        case "done" if tickets := view.zone("tickets").size:
            return f"leaves {plural(tickets, 'ticket')} unfinished"
    return ""


def _ticket_with(view: View, colors: Collection[str]) -> str:
    """The most valuable ticket that asks for any of these."""
    tickets = [ticket for ticket in view.zone("tickets").cards if set(colors) & set(ticket.colors)]
    best = max(tickets, key=lambda ticket: ticket.points, default=None)
    return f"{best.a}-{best.b}" if best else ""


def _taking(view: View, color: str) -> str:
    if color == LOCOMOTIVE:
        return "gains a card that counts as any colour"
    held = 1 + sum(card.color == color for card in view.zone("hand").cards)
    ticket = _ticket_with(view, [color])
    return f"gives you {held} {color} in hand" + (f", a colour on {ticket}" if ticket else "")


def _placing(view: View, cards: Sequence[Card]) -> str:
    colors = {card.color for card in cards} - {LOCOMOTIVE}
    rows = [(seat, view.zone(f"railyard_{color}", seat).cards) for seat in range(len(view.scores)) for color in colors]
    deeds = [f"robs {seat_word(seat)} of {by_color(row)}" for seat, row in rows if row]
    if view.var("last_player") is not None:
        return deeds[0] if deeds else "comes too late for the cards to reach your stack"
    ticket = _ticket_with(view, colors)
    deeds.append(f"starts {len(cards)} cards towards your stack" + (f", for {ticket}" if ticket else ""))
    return ", and ".join(deeds)


def _keeping(view: View, tickets: Sequence[Card]) -> str:
    if not tickets:
        return "risks no points on new tickets"
    needed = Counter(color for ticket in tickets for color in ticket.colors)
    held = (needed & Counter(card.color for card in view.zone("hand").cards)).total()
    points = sum(ticket.points for ticket in tickets)
    return f"plays for {points} points with {plural(needed.total(), 'card')}, of which your hand has {held}"
