"""The table of Igels. It names no card: what a card does is read from its fields."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from enum import Enum, auto
from functools import partial
from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from cardforge import Card, Game, View

from ..display import Fitted, labelled_rows, listed, named, player, plural
from ..meanwhile import Deed, meanwhile
from ..phrases import Phrases
from .fight import Party, is_bagged, parties_in, power_in, prize_points, verdict

_STRENGTHS_SHOWN = 3


class _Cut(Enum):
    ONLY_PLAYABLE_CARDS_EXPLAINED = auto()
    NO_SLEEPERS = auto()
    HAND_UNEXPLAINED = auto()
    LEADERS_UNEXPLAINED = auto()
    NO_CAMP = auto()
    SHORT_PARTIES = auto()


def render(game: Game, view: View) -> RenderableType:
    unasked = [action for action, zone in (("draw", "den"), ("allow", "hand")) if not view.zone(zone).size]
    lately = list(meanwhile(view, partial(_deed, game), unasked))

    def draw(cuts: Collection[_Cut]) -> RenderableType:
        if view.result is not None:
            return _food(view)
        return Group(*_heading(view), _players(view, cuts), labelled_rows([*_own_rows(view, cuts), *lately]))

    return Fitted(draw, _Cut)


def _deed(game: Game, event: dict[str, Any]) -> Deed | None:
    """How players got ready is plain from the table."""
    match event:
        case {"kind": "move", "action": "event", "seat": seat, "picks": {"card": name}}:
            return Deed(seat, f"played {name}")
        case {"kind": "move", "action": "counter", "seat": seat}:
            return Deed(seat, "countered")
        case {"kind": "move", "action": "lay", "seat": seat}:
            return Deed(seat, "laid", 1, "card")
        case {"kind": "move", "action": "follow", "seat": seat}:
            return Deed(seat, "added", 1, "follower")
        case {"kind": "cards", "to": ["food", seat], "cards": names}:
            return Deed(seat, "won", sum(game.cards[name].points for name in names), "point")
    return None


def _heading(view: View) -> Iterator[Text]:
    food = view.zone("food_deck").size
    left = f"{food} more in the food deck" if food else "the last round"
    points = " + ".join(str(card.points) for card in view.zone("prize").cards)
    facts = f"   {left}; {player(view, view.var('starter'))} starts"
    yield Text.assemble((f"Prize {prize_points(view)}", "bold"), f" ({points})", (facts, "dim"))
    if standing := verdict(view, view.names):
        yield Text(standing, "bold")


def _food(view: View) -> Table:
    def won(seat: int) -> Text:
        points = sorted((card.points for card in view.zone("food", seat).cards), reverse=True)
        return Text(f"{_side(view, seat):<9}{view.scores[seat]:>3} = {' + '.join(map(str, points)) or 'no food'}")

    return labelled_rows((named(view, seat), won(seat)) for seat in range(len(view.names)))


def _players(view: View, cuts: Collection[_Cut]) -> Table:
    """During the battle, the parties need the room of what only matters before it."""
    parties, is_gathering = parties_in(view), view.phase == "gathering"
    headings = ["", "side", "pts", "hand", "den", "camp"] if is_gathering else ["", "pts", "hand", "camp"]
    grid = Table.grid(padding=(0, 1))
    for heading in headings:
        grid.add_column(justify="right" if heading in ("pts", "hand", "den") else "left", no_wrap=True)
    grid.add_column(overflow="fold")
    grid.add_row(*headings, "party" if is_gathering else "party (? is a card unseen by you)", style="dim")
    for seat in range(len(view.names)):
        cells = {
            "": named(view, seat),
            "side": Text(_side(view, seat)),
            "pts": Text(str(view.scores[seat])),
            "hand": Text(str(view.zone("hand", seat).size)),
            "den": Text(str(view.zone("den", seat).size)),
            "camp": _camp_strengths(view, seat),
        }
        party = _party(view, parties[seat], cuts) if seat in parties else _no_party(view, seat)
        grid.add_row(*(cells[heading] for heading in headings), party)
    return grid


def _side(view: View, seat: int) -> str:
    zones = [view.zone(name, seat) for name in ("camp", "party", "asleep", "den")]
    return next((str(card.species) for zone in zones for card in zone.cards + zone.known), "")


def _camp_strengths(view: View, seat: int) -> Text:
    strengths = sorted((card.strength for card in view.zone("camp", seat).cards), reverse=True)
    more = ".." if strengths[_STRENGTHS_SHOWN:] else ""
    return listed(map(str, strengths[:_STRENGTHS_SHOWN]), ",", empty="-").append(more)


def _own_rows(view: View, cuts: Collection[_Cut]) -> Iterator[tuple[str, RenderableType]]:
    if (camp := view.zone("camp").cards) and _Cut.NO_CAMP not in cuts:
        explains = view.phase == "gathering" and _Cut.LEADERS_UNEXPLAINED not in cuts
        yield "Camp", Phrases(_character(view, view.seat, card, explains) for card in camp)
    if (asleep := view.zone("asleep").cards) and _Cut.NO_SLEEPERS not in cuts:
        yield "Asleep", Phrases(_character(view, view.seat, card) for card in asleep)
    if view.var("pending") is not None:
        yield "Event", _pending_event(view)
    elif on_offer := [move.picks["card"] for move in view.moves() if move.action == "take"]:
        yield "On offer", listed(map(_name if _Cut.HAND_UNEXPLAINED in cuts else _card, on_offer), ", ")
    yield "Hand", _hand(view, cuts)


def _no_party(view: View, seat: int) -> Text:
    sleepers = view.zone("asleep", seat).size
    return Text(f"none; {sleepers} asleep" if sleepers else "none", "dim")


def _party(view: View, party: Party, cuts: Collection[_Cut]) -> Text:
    """The total, and the numbers that add up to it."""
    leader, *followers = party.members
    explains = _Cut.LEADERS_UNEXPLAINED not in cuts
    if _Cut.SHORT_PARTIES in cuts:
        terms = [Text(f"strength {party.strength}"), *([Text(f"cards{party.cards:+}")] if party.cards else [])]
        laid = [Text(f"{party.unseen}?")] if party.unseen else []
    else:
        terms = [_character(view, party.seat, leader, explains and not party.ability)]
        terms += [_character(view, party.seat, card) for card in followers]
        laid = [Text.assemble("laid ", _laid(party))] if party.laid else []
    if party.ability:
        ability = Text(f"ability{party.ability:+}")
        terms.append(_explained(ability, leader) if explains else ability)
    passed = [Text("passed", "bold")] if view.var("passed", party.seat) else []
    return listed([Text.assemble((str(party.total), "bold"), " = ", listed([*terms, *laid], ", ")), *passed], "; ")


def _laid(party: Party) -> Text:
    if is_bagged(party.laid):
        return Text(f"{plural(len(party.laid), 'card')}, all cancelled")
    return listed(
        ("?" if card is None else _with_power(card, power_in(party.members, card)) for card in party.laid), " "
    )


def _character(view: View, seat: int, card: Card, with_ability: bool = False) -> Text:
    text = Text(f"{card.kind} {card.strength}")
    for bound in view.zone(f"bound_{card.kind}", seat).cards:
        text = Text.assemble(text, " with ", _name(bound))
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
    return Text(card.name, "medium_purple") if card.power is None else _with_power(card, card.power)


def _with_power(card: Card, power: int) -> Text:
    return Text(f"{card.name}{power:+}", "green" if power > 0 else "red" if power < 0 else "")


def _explained(text: Text, card: Card) -> Text:
    return Text.assemble(text, (f" ({card.reminder})", "dim")) if card.reminder else text
