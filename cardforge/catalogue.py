"""What each installed game says of itself."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from .compiler.options import player_range
from .errors import RulesetError
from .plugins.discovery import includable, installed_games
from .ruleset.reader import RulesetReader


class Listing(NamedTuple):
    name: str
    title: str
    players: str
    summary: str
    path: str
    problem: str | None = None
    """Why it cannot be read. One broken game does not hide the others."""


def catalogue() -> list[Listing]:
    installed = includable()
    return [_listing(name, path, RulesetReader(lambda: installed)) for name, path in installed_games().items()]


def _listing(name: str, path: Path, reader: RulesetReader) -> Listing:
    try:
        ruleset = reader.ruleset(path)
    except RulesetError as error:
        return Listing(name, name, "", "", str(path), problem=str(error.problems[0]))
    return Listing(name, str(ruleset.title or name), player_range(ruleset), str(ruleset.summary or ""), str(path))
