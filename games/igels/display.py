"""The table of Igels. It names no card: what a card does is read from its fields."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from enum import Enum, auto

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from cardforge import Card, Game, View

from ..display import Fitted, labelled_rows, listed, player, plural


class _Cut(Enum):
    ONLY_PLAYABLE_CARDS_EXPLAINED = auto()
    HAND_UNEXPLAINED = auto()
    LEADERS_UNEXPLAINED = auto()


def render(game: Game, view: View) -> RenderableType:
    return Fitted(
        lambda cuts: Group(_prize(view), _players(game, view, cuts), labelled_rows(_own_rows(view, cuts))), _Cut
    )


def _prize(view: View) -> Text:
    food = view.zone("food_deck").size
    left = f"{food} more in the food deck" if food else "the last round"
    prize = listed((card.name for card in view.zone("prize").cards), ", ")
    return Text.assemble(("Prize  ", "bold"), prize, (f"   {left}; {player(view, view.var('starter'))} starts", "dim"))


def _players(game: Game, view: View, cuts: Collection[_Cut]) -> Table:
    grid = Table.grid(padding=(0, 1))
    grid.add_column(style="bold", no_wrap=True)
    for _ in ("points", "hand", "den"):
        grid.add_column(justify="right", no_wrap=True)
    grid.add_column(no_wrap=True)
    grid.add_column(overflow="fold")
    grid.add_row("", "points", "hand", "den", "camp", "party (total without laid cards)", style="dim")
    for seat in range(game.players):
        counts = view.scores[seat], view.zone("hand", seat).size, view.zone("den", seat).size
        party = _party(view, seat, with_ability=_Cut.LEADERS_UNEXPLAINED not in cuts)
        grid.add_row(player(view, seat), *map(str, counts), _camp_strengths(view, seat), party)
    return grid


def _camp_strengths(view: View, seat: int) -> Text:
    strengths = sorted((card.strength for card in view.zone("camp", seat).cards), reverse=True)
    return listed(map(str, strengths), ",", empty="-")


def _own_rows(view: View, cuts: Collection[_Cut]) -> Iterator[tuple[str, RenderableType]]:
    if camp := view.zone("camp").cards:
        is_leading_next = view.phase == "gathering" and not view.zone("party").size
        yield "Camp", listed((_character(view, view.seat, card, is_leading_next) for card in camp), ", ")
    if asleep := view.zone("asleep").cards:
        yield "Asleep", listed((_character(view, view.seat, card) for card in asleep), ", ")
    if view.var("pending") is not None:
        yield "Event", _pending_event(view)
    elif on_offer := [move.picks["card"] for move in view.moves() if move.action == "take"]:
        yield "On offer", listed(map(_card, on_offer), ", ")
    yield "Hand", _hand(view, cuts)


def _party(view: View, seat: int, with_ability: bool) -> Text:
    if not view.zone("party", seat).size:
        sleepers = view.zone("asleep", seat).size
        return Text(f"none; {sleepers} asleep" if sleepers else "none", "dim")
    leader, *followers = view.zone("party", seat).cards
    members = [_character(view, seat, leader, with_ability), *(_character(view, seat, card) for card in followers)]
    parts = [Text.assemble((str(view.var("total", seat)), "bold"), " = ", listed(members, ", "))]
    laid = view.zone("laid", seat)
    if laid.size:
        faces = ("?" if card is None else _with_power(card) for card in laid.places)
        parts.append(Text.assemble("laid ", listed(faces, " ")))
    if view.var("passed", seat):
        parts.append(Text("passed", "bold"))
    return listed(parts, "; ")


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


def _hand(view: View, cuts: Collection[_Cut]) -> Text:
    held = Counter(view.zone("hand").cards)
    explained = set() if _Cut.HAND_UNEXPLAINED in cuts else set(held)
    if _Cut.ONLY_PLAYABLE_CARDS_EXPLAINED in cuts:
        explained &= {pick for move in view.moves() for pick in move.picks.values() if isinstance(pick, Card)}
    names = {card: _card(card) if card in explained else _name(card) for card in held}
    return listed((Text.assemble(f"{count}x " if count > 1 else "", names[card]) for card, count in held.items()), ", ")


def _card(card: Card) -> Text:
    return _explained(_name(card), card)


def _name(card: Card) -> Text:
    return Text(card.name, "medium_purple") if card.power is None else _with_power(card)


def _with_power(card: Card) -> Text:
    return Text(f"{card.name}{card.power:+}", "green" if card.power > 0 else "red" if card.power < 0 else "")


def _explained(text: Text, card: Card) -> Text:
    return Text.assemble(text, (f" ({card.reminder})", "dim")) if card.reminder else text
