"""Draws a view, or a game, with no help from a front end: in plain text, and in HTML for a notebook."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING, Any, NamedTuple

from ..engine.cards import Card, fields_of
from ..engine.wording import counted, label, player_name, spell
from .view import OpenView, View, game_of

if TYPE_CHECKING:
    from ..game import Game

_SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_MOST_CARDS = 60
_MOST_MOVES = 20
_MOST_POSSIBLE = 10
_LAST_LINES = 8


class Chip(NamedTuple):
    """A card as it is drawn, or several equal ones that lie together."""

    text: str
    copies: int
    is_red: bool
    color: str
    help: str


class Item(NamedTuple):
    """A zone, with its cards from bottom to top, or a variable."""

    label: str
    words: str = ""
    seen: Sequence[Card] = ()
    remembered: Sequence[Card] = ()

    def __str__(self) -> str:
        known = _listed(self.remembered)
        parts = [self.words, _listed(self.seen), known and f"known to have {known}"]
        return f"{self.label}: {'; '.join(filter(None, parts))}"


def status(view: View) -> str:
    if (result := view.result) is not None:
        return f"over, won by {spell(result.winners, is_player=True)}, with scores {spell(result.scores)}"
    waiting = f"{spell(view.to_act, is_player=True)} to act" if view.to_act else "stopped by a rule that failed"
    return f"{label(view.phase)}, {waiting}" if view.phase else waiting


def table_text(view: View) -> str:
    lines = [f"{_heading(view)}: {status(view)}"]
    for owner, items in _rows(view):
        lines += [owner, *(f"  {item}" for item in items)]
    return "\n".join(lines)


def table_html(view: View) -> str:
    moves = [*map(str, view.moves())]
    more = [f"and {len(moves) - _MOST_MOVES:,} more"] * (len(moves) > _MOST_MOVES)
    told = view.log()[-_LAST_LINES:]
    return str(_macros().table(_heading(view), status(view), [*_rows(view)], moves[:_MOST_MOVES] + more, told))


def game_html(game: Game, summary: str | None) -> str:
    decks: dict[str, list[Card]] = {}
    for card in game.cards.values():
        decks.setdefault(card.deck, []).append(card)
    options = [Item(name, spell(value)) for name, value in game.options.items() if value != ""]
    cards = [Item(label(deck), seen=alike) for deck, alike in decks.items()]
    moves = [
        Item(" ".join([name, *(pick["name"].upper() for pick in form["picks"])]), form["help"])
        for name, forms in game.spec.actions.items()
        for form in forms
    ]
    rows = [row for row in [("Options", options), ("Cards", cards), ("Moves", [*dict.fromkeys(moves)])] if row[1]]
    return str(_macros().game(f"{game.title} for {game.players}", summary or "", rows))


def _heading(view: View) -> str:
    who = "a spectator" if view.seat is None else player_name(view.seat)
    return f"{game_of(view).title}, " + ("with every card seen" if isinstance(view, OpenView) else f"as {who} sees it")


def _rows(view: View) -> Iterator[tuple[str, list[Item]]]:
    """What is shared, and then what each seat has. A team's things are in each member's row."""
    if shared := [*_zones(view, None), *_variables(view, None)]:
        yield "Table", shared
    for seat, score in enumerate(view.scores):
        sealed = [Item("sealed", str(view.sealed))] if seat == view.seat and view.sealed else []
        items = [Item("score", str(score)), *_zones(view, seat), *_variables(view, seat), *sealed]
        yield player_name(seat), items


def _zones(view: View, seat: int | None) -> Iterator[Item]:
    for name, described in game_of(view).spec.zones.items():
        if (described["per"] == "table") == (seat is None) and (zone := view.zone(name, seat)):
            is_open = len(zone.cards) == zone.size <= _MOST_CARDS
            yield Item(label(name), "" if is_open else counted(zone.size, "card"), zone.cards, zone.known)
            for place, could_be in enumerate(zone.possible if not zone.cards else (), start=1):
                if len(could_be) <= _MOST_POSSIBLE:
                    yield Item(f"{label(name)} {place}", "could be", could_be)


def _variables(view: View, seat: int | None) -> Iterator[Item]:
    """One that is false, empty or secret is left out."""
    for name, described in game_of(view).spec.vars.items():
        if not described["shown"] or (described["per"] == "table") != (seat is None):
            continue
        is_player = described["kind"] == "player"
        values = {key: view.var(name, seat, key) for key in described["keys"] or [None]}
        told = {key: value for key, value in values.items() if value is not False and value not in (None, (), "")}
        words = [("" if key is None else f"{spell(key)} ") + spell(value, is_player) for key, value in told.items()]
        if words:
            yield Item(label(name), ", ".join(words))


def _listed(cards: Sequence[Card]) -> str:
    runs = ((card, len([*alike])) for card, alike in groupby(cards))
    return ", ".join(f"{card} x{count}" if count > 1 else str(card) for card, count in runs)


def _chips(cards: Iterable[Card]) -> list[Chip]:
    return [_chip(card, fields_of(card), len([*alike])) for card, alike in groupby(cards)]


def _chip(card: Card, fields: Mapping[str, Any], copies: int) -> Chip:
    suit, color = str(fields.get("suit")), str(fields.get("color") or fields.get("colour") or "")
    is_playing_card = suit in _SUITS and str(card) == f"{fields.get('rank')}{suit}"
    text = f"{fields['rank']}{_SUITS[suit]}" if is_playing_card else str(card)
    color = color if color.isascii() and color.isalpha() else ""  # It goes into a style, where only a name is safe.
    return Chip(text, copies, is_playing_card and suit in "DH", color, spell(fields.get("help") or ""))


@cache
def _macros() -> Any:
    import jinja2  # Only a notebook pays for this import.

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, ""),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(chips=_chips, MOST_CARDS=_MOST_CARDS)
    return templates.get_template("notebook.html").module
