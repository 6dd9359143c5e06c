"""Finds installed rulesets and plugins by their entry points, importing no plugin."""

import os
import sys
from collections import ChainMap
from functools import lru_cache
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

RULESET_GROUP = "cardforge.rulesets"
PLUGIN_GROUP = "cardforge.plugins"


class RulesetPackage(NamedTuple):
    module: str
    folders: list[Path]
    """None at all if the entry point names no package."""

    def games(self) -> dict[str, Path]:
        """Each YAML file at the top of the package is a game."""
        return self._files("*.yaml")

    def parts(self) -> dict[str, Path]:
        """The files in its `parts` folder, which are only for `include`."""
        return self._files("parts/*.yaml")

    def _files(self, pattern: str) -> dict[str, Path]:
        return {path.stem: path for folder in self.folders for path in folder.glob(pattern) if "." not in path.stem}


def ruleset_packages() -> list[RulesetPackage]:
    """Of two files with one name, the earlier package's counts. Cardforge's own comes first."""
    modules = {entry.value.partition(":")[0].strip() for entry in _entries(RULESET_GROUP)}
    in_order = sorted(modules, key=lambda module: (module != "cardforge_rulesets", module))
    return [RulesetPackage(module, _folders(module)) for module in in_order]


def installed_games() -> dict[str, Path]:
    return dict(sorted(ChainMap(*(package.games() for package in ruleset_packages())).items()))


def includable() -> dict[str, Path]:
    """The games and the parts."""
    return dict(sorted(ChainMap(*(package.parts() | package.games() for package in ruleset_packages())).items()))


def installed_plugins(included: bool = True) -> dict[str, list[EntryPoint]]:
    """Without `included`, only those that do not come with Cardforge."""
    found: dict[str, list[EntryPoint]] = {}
    for entry in _entries(PLUGIN_GROUP):
        if not included and entry.module.partition(".")[0] == "cardforge_games":
            continue
        if entry.value not in [other.value for other in found.setdefault(entry.name, [])]:
            found[entry.name].append(entry)
    return found


def installed_version(plugin: str) -> str | None:
    if not (entries := installed_plugins().get(plugin)):
        return None
    return entries[0].dist.version if entries[0].dist else "unknown"


def _entries(group: str) -> list[EntryPoint]:
    """Installing a package changes a folder on the path, so until one changes the last search holds."""
    folders = tuple((folder, os.stat(folder).st_mtime_ns) for folder in sys.path if os.path.exists(folder))
    return [entry for entry in _all_entries(folders) if entry.group == group]


@lru_cache(maxsize=1)
def _all_entries(folders: object) -> list[EntryPoint]:
    found = entry_points()
    return [*found.select(group=RULESET_GROUP), *found.select(group=PLUGIN_GROUP)]


def _folders(module: str) -> list[Path]:
    # Given a dotted name, find_spec would import the packages above it.
    top, *inner = module.split(".")
    try:
        spec = find_spec(top)
    except Exception:  # One broken package must not take the other games down.
        return []
    folders = [Path(folder, *inner) for folder in (spec and spec.submodule_search_locations) or ()]
    return [folder for folder in folders if folder.is_dir()]
