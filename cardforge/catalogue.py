"""What each installed game says of itself."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from .errors import RulesetError
from .plugins.discovery import includable, installed_games, installed_plugins, ruleset_packages
from .ruleset.heading import Heading, read_heading


class Listing(NamedTuple):
    name: str
    title: str
    players: str
    summary: str
    path: str
    problem: str | None = None
    """Why it cannot be played by its name. One broken game does not hide the others."""


def catalogue() -> list[Listing]:
    games, files, plugins = installed_games(), includable(), installed_plugins()
    listings = [_listing(name, path, files, plugins) for name, path in games.items()]
    return [*listings, *_out_of_reach(games)]


def _listing(name: str, path: Path, files: Mapping[str, Path], plugins: Collection[str]) -> Listing:
    try:
        heading = read_heading(path, files) or _heading_of_whole(path, files)
    except RulesetError as error:
        return Listing(name, name, "", "", str(path), problem=str(error.problems[0]))
    missing = [f"the plugin '{plugin}' is not installed" for plugin in heading.plugins if plugin not in plugins]
    return Listing(name, heading.title, heading.players, heading.summary, str(path), "; ".join(missing) or None)


def _heading_of_whole(path: Path, files: Mapping[str, Path]) -> Heading:
    from .ruleset.reader import RulesetReader  # Importing the model takes longer than listing every game.

    ruleset = RulesetReader(lambda: files).ruleset(path)
    title, summary = str(ruleset.title or ruleset.name), str(ruleset.summary or "")
    return Heading(title, summary, str(ruleset.players), [*map(str, ruleset.plugins)])


def _out_of_reach(games: Mapping[str, Path]) -> Iterator[Listing]:
    """Packages that are not there, and games whose name an earlier package has taken."""
    owners: dict[str, str] = {}
    for package in ruleset_packages():
        if not package.folders:
            problem = f"the ruleset package '{package.module}' is registered, but no such package is installed"
            yield Listing(package.module, package.module, "", "", "", problem)
        for name, path in sorted(package.games().items()):
            owner = owners.setdefault(name, package.module)
            if path != games[name]:
                problem = f"'{owner}' and '{package.module}' both have a game '{name}'; play this one as {path}"
                yield Listing(f"{package.module}/{name}", name, "", "", str(path), problem)
