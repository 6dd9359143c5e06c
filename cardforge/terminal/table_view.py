"""Draws the table from a view: by the game's own renderer, or in a general way that suits any ruleset."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from ..engine.cards import Card
from ..engine.view import View
from ..engine.wording import card_count, player_name, spell
from ..errors import PluginError
from ..game import Game
from ..plugins.registry import describe_failure

_MOST_CARDS_LISTED = 20
_TOP_CARDS_LISTED = 3


def show_table(console: Console, game: Game, view: View) -> None:
    render = game._registry.all("renderer").get("")
    if render is None:
        console.print(general_table(game, view))
        return
    try:
        console.print(render(game, view))
    except BrokenPipeError:
        raise
    except Exception as error:
        raise PluginError(f"the renderer of {game.name} failed: {describe_failure(error)}") from error


def general_table(game: Game, view: View) -> RenderableType:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold", no_wrap=True)
    grid.add_column(overflow="fold")
    if shared := [*_zones(game, view, None), *_variables(game, view, None)]:
        grid.add_row("Table", Text("   ").join(shared))
    for seat in [*range(view.seat + 1, game.players), *range(view.seat + 1)]:
        facts = [_fact("score", str(view.scores[seat])), *_variables(game, view, seat), *_zones(game, view, seat)]
        is_own = seat == view.seat
        grid.add_row(f"{player_name(seat)}{' (you)' if is_own else ''}", Text("\n" if is_own else "   ").join(facts))
    return grid


def _fact(name: str, value: str) -> Text:
    return Text.assemble((f"{name.replace('_', ' ')}: ", "dim"), value)


def _variables(game: Game, view: View, seat: int | None) -> Iterator[Text]:
    layout = game._program.layout
    for name in layout.shown_variables:
        family = layout.variable_slots[name]
        if (next(iter(family.values())).owner_of_seat is None) == (seat is None):
            by_key = {key: view.var(name, seat, key) for key in family}
            if (value := by_key.get(None, by_key)) not in (None, (), ""):
                yield _fact(name, spell(value, name in game._program.player_variables))


def _zones(game: Game, view: View, seat: int | None) -> Iterator[Text]:
    layout = game._program.layout
    for name, slots in layout.zone_slots.items():
        if (slots.owner_of_seat is None) != (seat is None) or not (zone := view.zone(name, seat)).size:
            continue
        described = layout.zones[slots.of(seat or 0)]
        if zone.cards and (zone.size <= _MOST_CARDS_LISTED or not described.ordered):
            yield _fact(name, spell(zone.cards) if described.ordered else _tallied(zone.cards))
        elif zone.cards:
            yield _fact(name, f"{card_count(zone.size)}, ending {spell(zone.cards[-_TOP_CARDS_LISTED:])}")
        elif described.memory_aid and 0 < len(zone.known) <= _MOST_CARDS_LISTED and not described.start:
            yield _fact(name, f"{card_count(zone.size)} (known: {_tallied(sorted(zone.known))})")
        else:
            yield _fact(name, card_count(zone.size))


def _tallied(cards: Sequence[Card]) -> str:
    return ", ".join(f"{card} x{count}" if count > 1 else card.name for card, count in Counter(cards).items())
