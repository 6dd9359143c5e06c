"""How to play a game, from the words in its ruleset."""

import re
from collections.abc import Iterable, Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from ...compiler.setup.options import choices_of
from ...engine.cards import Card, fields_of
from ...engine.wording import label, spell
from ...game import Game, ruleset_of
from ...ruleset.model import Option, Scoring
from .rows import labelled


def rules_page(game: Game) -> RenderableType:
    return Group(*_parts(game))


def _parts(game: Game) -> Iterator[RenderableType]:
    ruleset = ruleset_of(game)
    yield Text.assemble((game.title, "bold"), f", for {ruleset.players} players")
    yield from (Text(str(line)) for line in (ruleset.summary, ruleset.credits) if line)
    for heading, text in ruleset.rules.items():
        yield from _section(heading, str(text))
    yield from _section("Cards", _card_rows(game.cards.values()))
    yield from _section("Rules that are this version's own", (("-", str(rule)) for rule in ruleset.own_rules))
    yield from _section("Moves", _move_rows(game))
    yield from _section("Scoring", _scoring_rows(ruleset.scoring) if ruleset.scoring else ())
    options = (_option_row(name, option, game.options[name]) for name, option in ruleset.options.items())
    yield from _section("Options, set with --option KEY=VALUE", options)


def _section(heading: str, body: str | Iterable[tuple[str, str]]) -> Iterator[RenderableType]:
    """Nothing, if the body is empty."""
    if content := Text(body) if isinstance(body, str) else list(dict.fromkeys(body)):
        yield Text(f"\n{heading}", "bold")
        yield Padding(content if isinstance(content, Text) else labelled(content, "cyan"), (0, 0, 0, 2), expand=False)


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
            yield label(name), str(line.help)
    if (wins := scoring.wins or "highest") in ("highest", "lowest"):
        ties = "".join(f" Then: {tie[0].lower()}{tie[1:].rstrip('.')}." for tie in scoring.ties)
        yield "winner", f"The {wins} total.{ties} A tie{' after that' if ties else ''} is shared."


def _option_row(name: str, option: Option, value: object) -> tuple[str, str]:
    choices = f" One of: {spell(choices_of(option))}." if option.choices else ""
    return f"{name}={str(value).lower() if isinstance(value, bool) else value}", f"{option.help or ''}{choices}"
