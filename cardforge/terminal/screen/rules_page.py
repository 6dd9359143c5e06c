"""How to play a game, from the words in its ruleset."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from ...compiler.setup.options import choices_of
from ...engine.cards import Card, fields_of
from ...engine.wording import label, spell
from ...game import Game, ruleset_of
from ...ruleset.model import Option, Scoring


def rules_page(game: Game) -> RenderableType:
    return Group(*_parts(game))


def _parts(game: Game) -> Iterator[RenderableType]:
    ruleset = ruleset_of(game)
    yield Text.assemble((game.title, "bold"), f", for {ruleset.players} players")
    yield from (Text(str(line)) for line in (ruleset.summary, ruleset.credits) if line)
    for heading, text in ruleset.rules.items():
        yield from _section(heading, Text(str(text)))
    if card_rows := list(_card_rows(game.cards.values())):
        yield from _section("Cards", _grid(card_rows))
    if ruleset.own_rules:
        yield from _section("Rules that are this version's own", _grid(("-", rule) for rule in ruleset.own_rules))
    if ruleset.actions:
        yield from _section("Moves", _grid(dict.fromkeys(_move_rows(game))))
    if ruleset.scoring and (scoring_rows := list(_scoring_rows(ruleset.scoring))):
        yield from _section("Scoring", _grid(scoring_rows))
    if ruleset.options:
        rows = (_option_row(name, option, game.options[name]) for name, option in ruleset.options.items())
        yield from _section("Options, set with --option KEY=VALUE", _grid(rows))


def _section(heading: str, body: RenderableType) -> Iterator[RenderableType]:
    yield Text(f"\n{heading}", "bold")
    yield Padding(body, (0, 0, 0, 2), expand=False)


def _grid(rows: Iterable[tuple[str, str]]) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="cyan", overflow="fold")
    grid.add_column(overflow="fold")
    for term, meaning in rows:
        grid.add_row(Text(str(term)), Text(str(meaning)))
    return grid


def _card_rows(cards: Iterable[Card]) -> Iterator[tuple[str, str]]:
    """Cards with the same `help` share a row. A last word in which alone their names differ is left out."""
    names: dict[str, list[str]] = {}
    for card in cards:
        if text := fields_of(card).get("help"):
            names.setdefault(spell(text), []).append(card.name)
    for text, alike in names.items():
        starts = {re.sub(r"[ _-][^ _-]*$", "", name) for name in alike}
        yield starts.pop() if len(starts) == 1 < len(alike) else ", ".join(alike), text


def _move_rows(game: Game) -> Iterator[tuple[str, str]]:
    for name, forms in game.spec.actions.items():
        for form in forms:
            yield " ".join([name, *(pick["name"].upper() for pick in form["picks"])]), form["help"]


def _scoring_rows(scoring: Scoring) -> Iterator[tuple[str, str]]:
    for name, line in scoring.lines.items():
        if line.help:
            yield label(name), line.help
    if (wins := scoring.wins or "highest") in ("highest", "lowest"):
        ties = "".join(f" Then: {tie[0].lower()}{tie[1:].rstrip('.')}." for tie in scoring.ties)
        yield "winner", f"The {wins} total.{ties} A tie{' after that' if ties else ''} is shared."


def _option_row(name: str, option: Option, value: object) -> tuple[str, str]:
    choices = f" One of: {spell(choices_of(option))}." if option.choices else ""
    return f"{name}={str(value).lower() if isinstance(value, bool) else value}", f"{option.help or ''}{choices}"
