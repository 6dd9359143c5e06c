"""What each installed game says of itself."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from .errors import RulesetError
from .plugins.discovery import includable, installed_games, installed_plugins, ruleset_packages
from .ruleset.nodes import Entries, Node, Scalar, is_nothing, listed, player_range
from .ruleset.reader import RulesetReader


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


def _listing(name: str, path: Path, files: Mapping[str, Path], installed: Collection[str]) -> Listing:
    """The few keys that it needs are laid over each other here, since the model takes longer to import than this."""
    shown, bounds, plugins = {"title": name, "summary": ""}, dict[str, object](), list[Node]()
    try:
        for layer in RulesetReader(lambda: files).layers(path, only=[*shown, "players", "plugins"]):
            shown |= {key: str(layer[key]).strip() for key in shown.keys() & layer if not is_nothing(layer[key])}
            plugins += listed(layer["plugins"]) if "plugins" in layer else []
            if isinstance(players := layer.get("players"), Scalar):
                bounds = dict(zip(("min", "max"), player_range(players), strict=True))
            bounds |= players if isinstance(players, Entries) else {}
    except RulesetError as error:
        return Listing(name, name, "", "", str(path), problem=str(error.problems[0]))
    missing = [f"the plugin '{plugin}' is not installed" for plugin in plugins if str(plugin) not in installed]
    span = " to ".join(dict.fromkeys(str(bounds.get(end, "?")) for end in ("min", "max")))
    return Listing(name, shown["title"], span, shown["summary"], str(path), "; ".join(missing) or None)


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
