"""Finds installed rulesets and plugins by their entry points, importing no plugin."""

from __future__ import annotations

from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path

RULESET_GROUP = "cardforge.rulesets"
PLUGIN_GROUP = "cardforge.plugins"


def installed_games() -> dict[str, Path]:
    """Each YAML file at the top of a ruleset package is a game."""
    return _files("*.yaml")


def includable() -> dict[str, Path]:
    """The games, and the files in each package's `parts` folder, which are only for `include`."""
    return _files("parts/*.yaml") | installed_games()


def installed_plugins() -> dict[str, list[EntryPoint]]:
    found: dict[str, list[EntryPoint]] = {}
    for entry in entry_points(group=PLUGIN_GROUP):
        if entry.value not in [other.value for other in found.setdefault(entry.name, [])]:
            found[entry.name].append(entry)
    return found


def _files(pattern: str) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for entry in sorted(entry_points(group=RULESET_GROUP), key=lambda entry: (entry.name != "cardforge", entry.name)):
        for folder in _folders(entry):
            for path in folder.glob(pattern):
                if "." not in path.stem:
                    found.setdefault(path.stem, path)
    return dict(sorted(found.items()))


def _folders(entry: EntryPoint) -> list[Path]:
    try:
        spec = find_spec(entry.module)
    except Exception:  # One broken package must not take the other games down.
        return []
    return [Path(folder) for folder in (spec and spec.submodule_search_locations) or ()]
