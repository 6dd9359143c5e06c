"""What the plugins of one loaded game registered."""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from itertools import count
from pathlib import Path
from traceback import walk_tb
from types import FrameType
from typing import Any

from ..errors import PluginError, suggestion
from .api import Plugin
from .discovery import installed_plugins

_module_numbers = count()


class Registry:
    def __init__(self) -> None:
        self._things: dict[str, dict[str, Any]] = defaultdict(dict)
        self._owners: dict[tuple[str, str], str] = {}
        self.plugin_names: list[str] = []

    def all(self, kind: str) -> dict[str, Any]:
        return self._things[kind]

    def add_file(self, path: Path) -> None:
        """A local plugin goes by its file's name, and stands in for an installed one of that name."""
        if not path.is_file():
            raise PluginError(f"there is no plugin file {path}")
        if path.stem in self.plugin_names:
            raise PluginError(f"two plugins are called '{path.stem}'; rename {path}")
        self._register(path.stem, partial(_import_file, path))

    def add_installed(self, name: str) -> None:
        if name in self.plugin_names:
            return
        installed = installed_plugins()
        if name not in installed:
            hint = suggestion(name, installed)
            raise PluginError(f"the plugin '{name}' is not installed, nor given with --plugin {name}.py{hint}")
        if len(installed[name]) > 1:
            modules = " and ".join(entry.value for entry in installed[name])
            raise PluginError(f"two installed plugins are called '{name}': {modules}")
        self._register(name, installed[name][0].load)

    def _register(self, name: str, load: Callable[[], object]) -> None:
        try:
            register = getattr(load(), "register", None)
            if not callable(register):
                raise PluginError(f"the plugin '{name}' has no function register(plugin)")
            register(Plugin(partial(self._add, name)))
        except PluginError:
            raise
        except (Exception, SystemExit) as error:
            raise PluginError(f"the plugin '{name}' failed to load: {describe_failure(error)}") from error
        self.plugin_names.append(name)

    def _add(self, plugin: str, kind: str, name: str, thing: object) -> None:
        """Of the things that have no name, such as renderers, the last one counts."""
        if name and self._owners.get((kind, name)) == plugin:
            raise PluginError(f"the plugin '{plugin}' registers the {kind} '{name}' twice")
        if name and name in self._things[kind]:
            raise PluginError(
                f"the plugins '{self._owners[kind, name]}' and '{plugin}' both register the {kind} '{name}'"
            )
        self._things[kind][name] = thing
        self._owners[kind, name] = plugin


def describe_failure(error: BaseException) -> str:
    """An exception in one line, with the last line of the plugin's own code that led to it."""
    if isinstance(error, PluginError):
        return str(error)
    if isinstance(error, SyntaxError) and error.filename:
        return f"{type(error).__name__}: {error.msg} ({error.filename}:{error.lineno})"
    frames = [(frame, line) for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename[:1] != "<"]
    own = [(frame, line) for frame, line in frames if not _is_library(frame)]
    places = [f" ({frame.f_code.co_filename}:{line})" for frame, line in own or frames]
    is_missing = isinstance(error, ImportError) and not own
    return f"{type(error).__name__}: {error}{places[-1] if places and not is_missing else ''}"


def _is_library(frame: FrameType) -> bool:
    package = str(frame.f_globals.get("__name__")).partition(".")[0]
    return package in ("cardforge", "rich") or package in sys.stdlib_module_names


def _import_file(path: Path) -> object:
    name = f"cardforge_local_plugin_{next(_module_numbers)}"
    loader = SourceFileLoader(name, str(path))
    spec = spec_from_loader(name, loader)
    assert spec is not None
    module = sys.modules[name] = module_from_spec(spec)
    exec(loader.source_to_code(path.read_bytes(), str(path)), module.__dict__)
    return module
