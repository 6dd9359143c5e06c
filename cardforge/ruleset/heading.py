"""Reads what a list of games needs from a ruleset, without the time that the whole of it takes."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ..errors import RulesetError
from .files import FileReader
from .nodes import Entries, Items, Node, Scalar
from .yaml_reader import read_yaml

_WANTED = re.compile(r"^(?:title|summary|players|plugins|extends):.*(?:\n+[ -].*)*", re.MULTILINE)
_MAX_BASES = 8


class Heading(NamedTuple):
    title: str
    summary: str
    players: str
    plugins: list[str]


def read_heading(path: Path, installed: Mapping[str, Path]) -> Heading | None:
    """None where the file is not written plainly enough, and only reading all of it will tell."""
    keys: dict[str, Node] = {}
    plugins: list[str] = []
    for _ in range(_MAX_BASES):
        try:
            own = read_yaml("\n".join(_WANTED.findall(FileReader().read(path))), str(path))
        except RulesetError:
            return None
        if not isinstance(own, Entries):
            return None
        named = own.get("plugins", Items(own.location))
        plugins += map(str, named if isinstance(named, Items) else [named])
        keys = {**own, **keys}
        if "extends" not in own:
            return _heading(keys, plugins)
        if str(own["extends"]) not in installed:
            return None
        path = installed[str(own["extends"])]
    return None


def _heading(keys: Mapping[str, Node], plugins: list[str]) -> Heading | None:
    title, summary, players = keys.get("title"), keys.get("summary"), keys.get("players")
    if isinstance(players, Entries):
        players = Scalar(f"{players.get('min')} to {players.get('max')}", players.location)
    if not (isinstance(title, Scalar) and isinstance(summary, Scalar) and isinstance(players, Scalar)):
        return None
    return (
        Heading(title.strip(), summary.strip(), str(players), plugins)
        if re.fullmatch(r"\d+( to \d+)?", players)
        else None
    )
