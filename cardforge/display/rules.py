"""How to play a game, from the words in its ruleset."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..compiler.setup.options import choices_of
from ..engine.cards import Card, fields_of
from ..engine.wording import label, spell
from ..game import Game, ruleset_of
from ..ruleset.model import Option, Scoring


class Section(NamedTuple):
    heading: str
    body: str | list[tuple[str, str]]
    """Text, or rows that each have a label."""


def introduction(game: Game) -> list[str]:
    return [str(line) for line in (ruleset_of(game).summary, ruleset_of(game).credits) if line]


def sections(game: Game, options_heading: str = "Options") -> list[Section]:
    ruleset = ruleset_of(game)
    rows: dict[str, Iterable[tuple[str, str]]] = {
        "Cards": _card_rows(game.cards.values()),
        "Rules that are this version's own": (("-", str(rule)) for rule in ruleset.own_rules),
        "Moves": _move_rows(game),
        "Scoring": scoring_rows(ruleset.scoring) if ruleset.scoring else (),
        options_heading: (_option_row(name, option, game.options[name]) for name, option in ruleset.options.items()),
    }
    written = [Section(str(heading), str(text)) for heading, text in ruleset.rules.items()]
    listed = [Section(heading, [*dict.fromkeys(body)]) for heading, body in rows.items()]
    return [section for section in (*written, *listed) if section.body]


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


def scoring_rows(scoring: Scoring) -> Iterator[tuple[str, str]]:
    for name, line in scoring.lines.items():
        if line.help:
            yield label(name), str(line.help)
    if (wins := scoring.wins or "highest") in ("highest", "lowest"):
        ties = "".join(f" Then: {tie[0].lower()}{tie[1:].rstrip('.')}." for tie in scoring.ties)
        yield "winner", f"The {wins} total.{ties} A tie{' after that' if ties else ''} is shared."


def _option_row(name: str, option: Option, value: object) -> tuple[str, str]:
    choices = f" One of: {spell(choices_of(option))}." if option.choices else ""
    return f"{name}={str(value).lower() if isinstance(value, bool) else value}", f"{option.help or ''}{choices}"
