"""The table of Ticket to Ride: The Card Game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.columns import Columns
from rich.console import RenderableType
from rich.text import Text

from cardforge import Card, Game, View

from ..display import colored, counted, labelled_rows, listed, player, plural
from .settlement import LOCOMOTIVE
from .sheet import shortfall


def render(game: Game, view: View) -> RenderableType:
    return labelled_rows(_rows(game, view))


def _rows(game: Game, view: View) -> Iterator[tuple[str, RenderableType]]:
    is_settling = view.phase == "completing"
    shows_stacks = bool(game.options["memory_aid"])
    for seat in range(game.players):
        yield player(view, seat), _player(game, view, seat)
        if shows_stacks and (known := view.zone("stack", seat).known) and not (is_settling and seat == view.seat):
            yield "  stack", _amounts(known)
    yield "Cities", listed((_big_city(game, view, row["city"], row["points"]) for row in game.data["big_cities"]), ", ")
    stack = view.zone("stack").known if shows_stacks or is_settling else None
    for label, zone in (("Tickets", "tickets"), ("On offer", "offer")):
        if tickets := view.zone(zone).cards:
            yield label, listed((_ticket(ticket, stack) for ticket in tickets), "\n")
    if is_settling:
        yield "Stack", _amounts(stack or ())
        return
    yield "Hand", _amounts(view.zone("hand").cards)
    yield "Face up", listed(map(_train_card, view.zone("display").cards))
    yield "", _progress(game, view)


def _train_card(card: Card) -> Text:
    return colored(card.color)


def _amounts(cards: Sequence[Card]) -> RenderableType:
    """In columns where they need two lines, so that no number is parted from its colour."""
    amounts = counted(cards, _train_card).split("  ")
    return Columns(amounts, padding=(0, 2))


def _player(game: Game, view: View, seat: int) -> Text:
    facts = [f"{zone} {view.zone(zone, seat).size}" for zone in ("hand", "tickets", "stack")]
    if view.zone("completed", seat).size:
        facts.append(plural(view.scores[seat], "point"))
    rows = [
        _row(color, cards) for color in game.data["colors"] if (cards := view.zone(f"railyard_{color}", seat).cards)
    ]
    return Text.assemble(", ".join(facts), ("  Railyard: ", "dim"), listed(rows, ", ", empty="empty"))


def _row(color: str, cards: Sequence[Card]) -> Text:
    """The whole length comes first, since that is what a robber must beat."""
    locomotives = sum(card.color == LOCOMOTIVE for card in cards)
    return Text.assemble(f"{len(cards)} ", colored(color), f" ({locomotives} wild)" if locomotives else "")


def _big_city(game: Game, view: View, city: str, points: int) -> str:
    visits = [
        sum(city in (ticket.a, ticket.b) for ticket in view.zone("completed", seat).cards)
        for seat in range(game.players)
    ]
    leaders = "/".join(f"P{seat + 1}" for seat, count in enumerate(visits) if count == max(visits))
    return f"{city} {points}" + (f" ({leaders}: {max(visits)})" if any(visits) else "")


def _ticket(ticket: Card, stack: Sequence[Card] | None) -> Text:
    line = Text.assemble(
        (f"{ticket.points:>2} {ticket.a}-{ticket.b}: ", "bold"), listed(map(colored, ticket.colors), " ")
    )
    if stack:
        line.append(f" ({shortfall(ticket, Counter(card.color for card in stack)) or 'in the stack'})", "dim")
    return line


def _progress(game: Game, view: View) -> Text:
    facts = [f"{name.replace('_', ' ')} {view.zone(name).size}" for name in ("deck", "ticket_deck")]
    if game.data["passes"] > 1:
        facts.append(f"pass {view.var('this_pass')} of {game.data['passes']}")
    line = Text.assemble((", ".join(facts), "dim"))
    if view.var("last_player") is not None and view.result is None:
        line.append("  This is your last turn." if view.seat in view.to_act else "  Last round.", "bold red")
    return line
