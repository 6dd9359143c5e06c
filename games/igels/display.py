"""The table of Igels. It names no card: what a card does is read from its fields."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from cardforge import Card, Game, View

from ..display import labelled_rows, listed, player, plural


def render(game: Game, view: View) -> RenderableType:
    return labelled_rows(_rows(game, view))


def _rows(game: Game, view: View) -> Iterator[tuple[str, RenderableType]]:
    prize = listed((card.name for card in view.zone("prize").cards), ", ")
    yield "Prize", Text.assemble(prize, (f"   {_rounds_left(view)}", "dim"))
    for seat in range(game.players):
        yield player(view, seat), _standing(view, seat)
        if view.zone("party", seat).size:
            yield "", _party(view, seat)
    if camp := view.zone("camp").cards:
        is_leading_next = view.phase == "gathering" and not view.zone("party").size
        yield "Camp", listed((_character(view, view.seat, card, is_leading_next) for card in camp), ", ")
    if asleep := view.zone("asleep").cards:
        yield "Asleep", listed((_character(view, view.seat, card) for card in asleep), ", ")
    if view.var("pending") is not None:
        yield "Event", _pending_event(view)
    elif on_offer := [move.picks["card"] for move in view.moves() if move.action == "take"]:
        yield "On offer", listed(map(_card, on_offer), ", ")
    yield "Hand", _hand(view)


def _rounds_left(view: View) -> str:
    food = view.zone("food_deck").size
    return f"{food} more in the food deck" if food else "the last round"


def _standing(view: View, seat: int) -> Text:
    counts = ", ".join(f"{zone} {view.zone(zone, seat).size}" for zone in ("hand", "camp", "asleep", "den"))
    food = f"{plural(view.scores[seat], 'point')} in {view.zone('food', seat).size} food"
    if view.zone("party", seat).size:
        status = "passed" if view.var("passed", seat) else ""
    else:
        status = "no party" if view.phase in ("battle", "answers") else ""
    return Text.assemble(food, (f"; {counts}", "dim"), (f"; {status}" if status else "", "bold"))


def _party(view: View, seat: int) -> Text:
    leader, *followers = view.zone("party", seat).cards
    members = [_character(view, seat, leader, with_ability=True), *(_character(view, seat, card) for card in followers)]
    text = Text.assemble((f"party {view.var('total', seat)}", "bold"), ": ", listed(members, ", "))
    laid = view.zone("laid", seat)
    if laid.size:
        faces = [*map(_with_power, laid.known), *["?"] * (laid.size - len(laid.known))]
        text = Text.assemble(text, "; laid ", listed(faces, " "))
    return text


def _character(view: View, seat: int, card: Card, with_ability: bool = False) -> Text:
    text = Text(f"{card.kind} {card.strength}")
    for bound in view.zone(f"bound_{card.kind}", seat).cards:
        text = Text.assemble(text, " with ", _with_power(bound))
    return _explained(text, card) if with_ability else text


def _pending_event(view: View) -> Text:
    event, alarms = view.var("pending"), view.var("alarms")
    aim = f" by {player(view, view.var('aimed_by'))} on {player(view, view.var('aimed_at'))}"
    countered = f", countered {plural(alarms, 'time')}" if alarms else ""
    outcome = "fails" if alarms % 2 else "happens"
    return Text.assemble(_card(event), aim, countered, (f". If allowed now, it {outcome}.", "bold"))


def _hand(view: View) -> Text:
    held = Counter(view.zone("hand").cards)
    return listed((Text.assemble(f"{count}x " if count > 1 else "", _card(card)) for card, count in held.items()), ", ")


def _card(card: Card) -> Text:
    return _explained(Text(card.name, "medium_purple") if card.power is None else _with_power(card), card)


def _with_power(card: Card) -> Text:
    return Text(f"{card.name}{card.power:+}", "green" if card.power > 0 else "red" if card.power < 0 else "")


def _explained(text: Text, card: Card) -> Text:
    return Text.assemble(text, (f" ({card.help})", "dim")) if card.help else text
