"""The table of Ticket to Ride: The Card Game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from enum import Enum, auto
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from cardforge import Card, Game, View

from ..display import Fitted, colored, counted, labelled_rows, listed, named, plural
from ..meanwhile import Deed, meanwhile
from ..phrases import Phrases
from .settlement import LOCOMOTIVE
from .sheet import shortfall
from .standings import Standings

_DEEDS = {"hand": ("drew", "card"), "tickets": ("kept", "ticket"), "completed": ("completed", "ticket")}


class _Cut(Enum):
    SHORT_CARDS = auto()
    SHORT_PLAYERS = auto()
    ONLY_YOUR_CITIES_MARKED = auto()
    NO_OTHERS_STACKS = auto()
    TICKETS_RUN_ON = auto()
    NO_CITIES = auto()
    TICKETS_WITHOUT_CITIES = auto()
    NO_SHORTFALLS = auto()


def render(game: Game, view: View) -> RenderableType:
    lately = [] if view.result else list(meanwhile(view, _deed))
    return Fitted(lambda cuts: labelled_rows([*_rows(game, view, cuts), *lately]), _Cut)


def _deed(event: dict[str, Any]) -> Deed | None:
    match event:
        case {"kind": "cards", "to": [zone, seat], "count": count} if zone in _DEEDS:
            verb, thing = _DEEDS[zone]
            return Deed(seat, verb, count, thing)
        case {"kind": "cards", "from": ["hand", seat], "count": count}:
            return Deed(seat, "placed", count, "card")
    return None


def _rows(game: Game, view: View, cuts: Collection[_Cut]) -> Iterator[tuple[str | Text, RenderableType]]:
    is_settling, is_short = view.phase == "completing", _Cut.SHORT_CARDS in cuts
    shows_stacks = bool(game.options["memory_aid"])
    for seat in range(game.players):
        yield named(view, seat), _player(game, view, seat, _Cut.SHORT_PLAYERS in cuts)
        is_left_out = is_settling if seat == view.seat else _Cut.NO_OTHERS_STACKS in cuts
        if shows_stacks and not is_left_out and (known := view.zone("stack", seat).known):
            yield "  stack", _amounts(known, is_short)
    if _Cut.NO_CITIES not in cuts:
        yield "Cities", _big_cities(game, view, _Cut.ONLY_YOUR_CITIES_MARKED in cuts)
    if view.result is not None:
        return
    stack = view.zone("stack").known if is_settling or (shows_stacks and _Cut.NO_SHORTFALLS not in cuts) else None
    if tickets := view.zone("tickets").cards:
        with_cities = is_settling or _Cut.TICKETS_WITHOUT_CITIES not in cuts
        lines = [_ticket(ticket, stack, with_cities) for ticket in tickets]
        yield "Tickets", Phrases(lines, "; ") if _Cut.TICKETS_RUN_ON in cuts else listed(lines, "\n")
    if offered := view.zone("offer").cards:
        yield "On offer", listed((_ticket(ticket, stack) for ticket in offered), "\n")
    if is_settling:
        yield "Stack", _amounts(stack or (), is_short)
        return
    yield "Hand", _amounts(view.zone("hand").cards, is_short)
    face_up = listed(_train_card(card, is_short) for card in view.zone("display").cards)
    if is_short:
        yield "Face up", Phrases([face_up, *_progress(game, view, is_short).split("  ")], "  ")
    else:
        yield from (("Face up", face_up), ("", _progress(game, view, is_short)))


def _train_card(card: Card, is_short: bool) -> Text:
    return colored(card.color, "loco" if is_short and card.color == LOCOMOTIVE else None)


def _amounts(cards: Sequence[Card], is_short: bool) -> RenderableType:
    return Phrases(counted(cards, lambda card: _train_card(card, is_short)).split("  "), "  ")


def _player(game: Game, view: View, seat: int, is_short: bool) -> RenderableType:
    if view.result is not None:
        done, left = (view.zone(zone, seat).size for zone in ("completed", "tickets"))
        return Text(f"{plural(done, 'ticket')} completed, {left} unfinished")
    facts = [f"{zone} {view.zone(zone, seat).size}" for zone in ("hand", "tickets", "stack")]
    if view.zone("completed", seat).size:
        facts.append(plural(view.scores[seat], "point"))
    rows = [
        _row(color, cards) for color in game.data["colors"] if (cards := view.zone(f"railyard_{color}", seat).cards)
    ]
    if is_short:
        sizes = ", ".join(facts).replace(" point", " pt")
        return Text.assemble(sizes, (" | ", "dim"), listed(rows, " ", empty="no Railyard"))
    first, *others = rows or [Text("empty", "dim")]
    return Phrases([Text.assemble(", ".join(facts), ("  Railyard: ", "dim"), first), *others])


def _row(color: str, cards: Sequence[Card]) -> Text:
    """The whole length comes first, since that is what a robber must beat."""
    locomotives = sum(card.color == LOCOMOTIVE for card in cards)
    return Text.assemble(f"{len(cards)} ", colored(color), f" ({locomotives} wild)" if locomotives else "")


def _big_cities(game: Game, view: View, is_short: bool) -> RenderableType:
    return Phrases(Text(_big_city(game, view, row["city"], row["points"], is_short)) for row in game.data["big_cities"])


def _big_city(game: Game, view: View, city: str, points: int, is_short: bool) -> str:
    visits = Standings(game).visits(view, city)
    if is_short:
        return f"{city} {points}" + (" (you)" if 0 < visits[view.seat] == max(visits) else "")
    leaders = "/".join(view.names[seat] for seat, count in enumerate(visits) if count == max(visits))
    return f"{city} {points}" + (f" ({leaders}: {max(visits)})" if any(visits) else "")


def _ticket(ticket: Card, stack: Sequence[Card] | None, with_cities: bool = True) -> Text:
    title = f"{ticket.points:>2} {ticket.a}-{ticket.b}" if with_cities else str(ticket.points)
    line = Text.assemble((f"{title}: ", "bold"), listed(map(colored, ticket.colors), " "))
    if stack:
        line.append(f" ({shortfall(ticket, Counter(card.color for card in stack)) or 'in the stack'})", "dim")
    return line


def _progress(game: Game, view: View, is_short: bool) -> Text:
    tickets, of = ("tickets", "/") if is_short else ("ticket deck", " of ")
    facts = [f"deck {view.zone('deck').size}", f"{tickets} {view.zone('ticket_deck').size}"]
    if game.data["passes"] > 1:
        facts.append(f"pass {view.var('this_pass')}{of}{game.data['passes']}")
    line = Text.assemble((", ".join(facts), "dim"))
    if view.var("last_player") is not None:
        line.append("  This is your last turn." if view.seat in view.to_act else "  Last round.", "bold red")
    return line
